//! The phases of a draw-and-discard game.

use serde::{Deserialize, Serialize};
use std::fmt;

/// Where a deal stands. A seat acts in each from `Opening` to `LayingOff`, and a game uses only
/// those that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Phase {
    /// A deal is due.
    Dealing,
    /// Something comes before the first turn, such as an offer of the upcard.
    Opening,
    /// A seat draws.
    Drawing,
    /// A seat plays, or takes a turn that has only one part.
    Playing,
    /// A seat makes a choice that a card calls for.
    Choosing,
    /// A seat lays down melds.
    Melding,
    /// A seat discards.
    Discarding,
    /// A seat adds to melds.
    LayingOff,
    /// The discards are to become the stock. Only the [status](super::DrawTable::status) says this:
    /// the table's `phase` is the one that follows.
    Reshuffling,
    /// The table scores the deal and clears it away.
    Scoring,
    /// The match has ended.
    Over,
}

impl Phase {
    /// Its name in a [`Status`](misdeal::Status), in laws and in scenario files.
    #[inline]
    pub const fn name(self) -> &'static str {
        // A static gives each name one address, which makes names quick to compare.
        static NAMES: [&str; 11] = [
            "dealing",
            "opening",
            "drawing",
            "playing",
            "choosing",
            "melding",
            "discarding",
            "laying-off",
            "reshuffling",
            "scoring",
            "over",
        ];
        NAMES[self as usize]
    }

    /// What to tell a seat whose action belongs to another phase.
    pub(super) const fn refusal(self) -> &'static str {
        match self {
            Phase::Dealing => "{seat} must wait for the deal",
            Phase::Opening => "{seat} can't do that before play has begun",
            Phase::Drawing => "{seat} can't do that before the draw",
            Phase::Playing => "{seat} can't do that during the play",
            Phase::Choosing => "{seat} can't do that before the choice is made",
            Phase::Melding => "{seat} can't do that during the melding",
            Phase::Discarding => "{seat} can't do that before the discard",
            Phase::LayingOff => "{seat} can't do that while cards are laid off",
            Phase::Reshuffling => "{seat} must wait for the reshuffle",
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
