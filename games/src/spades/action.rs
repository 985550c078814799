//! What a seat can do in Spades.

use super::pack::JOKERS;
use misdeal::{Card, CardSet};
use std::fmt;

/// An action in Spades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `look`: decline a blind nil, and see the hand.
    Look,
    /// `blind`: bid nil without having seen the hand.
    Blind,
    /// `bid 3`. Nil is 0.
    Bid(u8),
    /// `play AS`.
    Play(Card),
}

impl Action {
    pub(super) fn all() -> impl Iterator<Item = Action> {
        let bids = [Action::Look, Action::Blind].into_iter().chain((0..=13).map(Action::Bid));
        bids.chain((CardSet::FULL | JOKERS).iter().map(Action::Play))
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Look => f.write_str("look"),
            Action::Blind => f.write_str("blind"),
            Action::Bid(tricks) => write!(f, "bid {tricks}"),
            Action::Play(card) => write!(f, "play {card}"),
        }
    }
}
