//! What a deal of Euchre is worth, and when the match ends.

use super::{Making, rules::Rules};
use crate::table::TrickTable;
use misdeal::{Seat, Seating, Seats};

/// The points of this seat's side. A deal that was thrown in scores nothing.
pub(super) fn points(
    table: &TrickTable<4>,
    making: Option<Making>,
    lone_defender: Option<Seat>,
    seat: Seat,
) -> i32 {
    let Some(making) = making else { return 0 };
    let makers = Seating::PARTNERS.side_of(making.maker).contains(seat);
    match (makers, table.side_tricks(making.maker)) {
        (true, 3 | 4) => 1,
        (true, 5) if making.alone => 4,
        (true, 5) => 2,
        (false, 0..=2) if lone_defender.is_some() => 4,
        (false, 0..=2) => 2,
        _ => 0,
    }
}

/// What players call the way that a deal ended.
pub(super) fn outcome(table: &TrickTable<4>, making: Option<Making>) -> &'static str {
    match making.map(|making| table.side_tricks(making.maker)) {
        None => "thrown in",
        Some(0..=2) => "euchred",
        Some(3 | 4) => "made",
        Some(_) => "march",
    }
}

/// Who has won, if these scores end the match.
pub(super) fn winners(rules: &Rules, table: &TrickTable<4>) -> Option<Seats> {
    (table.top_score() >= rules.target).then(|| table.highest())
}
