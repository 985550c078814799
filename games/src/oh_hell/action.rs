//! What a seat can do in Oh Hell.

use misdeal::{Card, CardSet};
use std::fmt;

/// An action in Oh Hell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `bid 3`.
    Bid(u8),
    /// `play AS`.
    Play(Card),
}

impl Action {
    pub(super) fn all() -> impl Iterator<Item = Action> {
        // Three players can hold 17 cards each.
        (0..=17).map(Action::Bid).chain(CardSet::FULL.iter().map(Action::Play))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Bid(tricks) => write!(f, "bid {tricks}"),
            Action::Play(card) => write!(f, "play {card}"),
        }
    }
}
