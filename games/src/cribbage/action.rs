//! What a seat can do in Cribbage.

use misdeal::{Card, CardSet};
use std::fmt;

/// An action in Cribbage. A seat that can't play has no choice, so the table says "go" for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `discard 9C`: lay a card away to the crib.
    Discard(Card),
    /// `play 5H`.
    Play(Card),
}

impl Action {
    pub(super) fn all() -> impl Iterator<Item = Action> {
        CardSet::FULL.iter().flat_map(|card| [Action::Discard(card), Action::Play(card)])
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Discard(card) => write!(f, "discard {card}"),
            Action::Play(card) => write!(f, "play {card}"),
        }
    }
}
