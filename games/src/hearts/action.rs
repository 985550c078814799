//! What a seat can do in Hearts.

use misdeal::{Card, CardSet};
use std::fmt;

/// An action in Hearts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `pass QS`: one of the three cards passed.
    Pass(Card),
    /// `play AS`.
    Play(Card),
}

impl Action {
    pub(super) fn all() -> impl Iterator<Item = Action> {
        CardSet::FULL.iter().flat_map(|card| [Action::Pass(card), Action::Play(card)])
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Pass(card) => write!(f, "pass {card}"),
            Action::Play(card) => write!(f, "play {card}"),
        }
    }
}
