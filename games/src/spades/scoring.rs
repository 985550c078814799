//! What a deal of Spades is worth, and when the match ends.

use super::{Spades, rules::Rules};
use crate::table::{TrickTable, partner};
use misdeal::{Seat, Seats};

/// What a deal brings one side.
#[derive(Clone, Copy)]
pub(super) struct SideResult {
    /// With bags and their penalties.
    pub points: i32,
    /// Taken in this deal.
    pub bags: i32,
    /// The bags that go on to the next deal.
    pub carried: i32,
}

/// The result of this seat's side, once the last trick is in.
pub(super) fn result(game: &Spades, seat: Seat) -> SideResult {
    let (mut points, mut bags, mut contract, mut toward_contract) = (0, 0, 0, 0);
    for seat in [seat, partner(seat)] {
        let (bid, tricks) =
            (i32::from(game.bids[seat].unwrap_or(0)), i32::from(game.table.tricks[seat]));
        contract += bid;
        if bid == 0 {
            let nil = if game.blind.contains(seat) { 200 } else { 100 };
            points += if tricks == 0 { nil } else { -nil };
        }
        if bid == 0 && !game.rules.nil_tricks_count {
            bags += tricks;
        } else {
            toward_contract += tricks;
        }
    }
    if toward_contract >= contract {
        points += 10 * contract;
        bags += toward_contract - contract;
    } else {
        points -= 10 * contract;
    }
    let held = game.bags[seat] + bags;
    SideResult {
        points: points + bags - held / 10 * game.rules.bag_penalty,
        bags,
        carried: held % 10,
    }
}

/// Who has won, if these scores end the match.
pub(super) fn winners(rules: &Rules, table: &TrickTable<4>) -> Option<Seats> {
    let (top, bottom) = (table.top_score(), table.bottom_score());
    let at_an_end = top >= rules.target || rules.floor.is_some_and(|floor| bottom <= floor);
    (at_an_end && top != bottom).then(|| table.highest())
}
