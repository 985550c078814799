//! The phases of a trick-taking game.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Where a deal stands. A game uses only the opening phases that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phase {
    /// A deal is due.
    Dealing,
    /// Seats bid, or choose trumps.
    Bidding,
    /// Seats pass cards to each other.
    Passing,
    /// A seat lays cards away.
    Discarding,
    /// Seats play to a trick.
    Playing,
    /// The table takes in a full trick.
    Collecting,
    /// The table scores the deal and clears it away.
    Scoring,
    /// The match has ended.
    Over,
}

impl Phase {
    /// Its name in a [`Status`](misdeal::Status) and in scenario files.
    #[inline]
    pub const fn name(self) -> &'static str {
        // A static gives each name one address, which makes names quick to compare.
        static NAMES: [&str; 8] = [
            "dealing",
            "bidding",
            "passing",
            "discarding",
            "playing",
            "collecting",
            "scoring",
            "over",
        ];
        NAMES[self as usize]
    }

    /// What to tell a seat whose action belongs to another phase.
    #[inline]
    pub(super) const fn refusal(self) -> &'static str {
        match self {
            Phase::Dealing => "{seat} must wait for the deal",
            Phase::Bidding => "{seat} can't do that during the bidding",
            Phase::Passing => "{seat} can't do that while cards are being passed",
            Phase::Discarding => "{seat} can't do that before the discard",
            Phase::Playing => "{seat} can't do that once play has begun",
            Phase::Collecting => "{seat} must wait for the trick to be taken in",
            Phase::Scoring => "{seat} must wait for the deal to be scored",
            Phase::Over => "the match is over",
        }
    }
}

impl fmt::Display for Phase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
