//! What the referees share: a score sheet, a record of the cards played, and the ways to judge
//! events, their wording, the zones and counters of the table, views and refusals.
//!
//! This repeats things that `table` also knows, on purpose: a rule that the engine and its referee
//! took from the same code could be wrong in both, and they would still agree.

mod card_play;
mod counters;
mod due;
mod refusals;
mod score_sheet;
mod seats;
mod views;
mod wording;
mod zones;

pub(crate) use card_play::CardPlay;
pub(crate) use counters::{Counter, Counters};
pub(crate) use due::Due;
pub(crate) use refusals::{Objections, Part};
pub(crate) use score_sheet::ScoreSheet;
pub(crate) use seats::{ByPartnership, BySeat, left_of, partner, same_side};
pub(crate) use views::Viewer;
pub(crate) use wording::Line;
pub(crate) use zones::{Contents, witness_contents, witness_zone};

use crate::table::TableEvent;
use misdeal::Verdict;

/// Judges what an engine says about a trick's winner, a deal's score and the match's winners.
#[inline(always)]
pub(crate) fn witness(event: &TableEvent, cards: &CardPlay, sheet: &ScoreSheet) -> Verdict {
    match *event {
        TableEvent::Won { seat, trick } => cards.witness_trick(seat, trick.into()),
        TableEvent::Scored { side, points, total } => {
            sheet.witness_score(side, points.into(), total.into())
        }
        TableEvent::Wins { side, shared } => sheet.witness_win(side, shared),
        _ => Ok(()),
    }
}
