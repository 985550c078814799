//! The phases of Cribbage.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Phase {
    Dealing,
    Discarding,
    Cutting,
    Playing,
    Collecting,
    Showing,
    Clearing,
    Over,
}

impl Phase {
    #[inline]
    pub fn name(self) -> &'static str {
        // A static gives each name one address, which makes names quick to compare.
        static NAMES: [&str; 8] = [
            "dealing",
            "discarding",
            "cutting",
            "playing",
            "collecting",
            "showing",
            "clearing",
            "over",
        ];
        NAMES[self as usize]
    }

    /// What to tell a seat whose action belongs to another phase.
    #[inline]
    pub fn refusal(self) -> &'static str {
        match self {
            Phase::Dealing => "{seat} must wait for the deal",
            Phase::Discarding => "{seat} can't do that before the discard",
            Phase::Cutting => "{seat} must wait for the starter",
            Phase::Playing => "{seat} can't do that once play has begun",
            Phase::Collecting => "{seat} must wait for the count to begin again",
            Phase::Showing | Phase::Clearing => "{seat} must wait for the deal to be scored",
            Phase::Over => "the match is over",
        }
    }
}
