//! What a seat can do in Euchre.

use misdeal::{Card, CardSet, Suit};
use std::fmt;

/// An action in Euchre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// A tag of its own makes actions quick to compare.
#[repr(u8)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Action {
    /// `pass`.
    Pass,
    /// `order` or `order alone`: make the upcard's suit trumps.
    Order { alone: bool },
    /// `call H` or `call H alone`: name another suit in the second round.
    Call { suit: Suit, alone: bool },
    /// `defend alone`.
    DefendAlone,
    /// `discard 9C`.
    Discard(Card),
    /// `play AS`.
    Play(Card),
}

impl Action {
    pub(super) fn all(pack: CardSet) -> impl Iterator<Item = Action> {
        let makings = [false, true].into_iter().flat_map(|alone| {
            let calls = Suit::ALL.map(|suit| Action::Call { suit, alone });
            calls.into_iter().chain([Action::Order { alone }])
        });
        let cards = pack.iter().flat_map(|card| [Action::Discard(card), Action::Play(card)]);
        [Action::Pass, Action::DefendAlone].into_iter().chain(makings).chain(cards)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Pass => f.write_str("pass"),
            Action::Order { alone: false } => f.write_str("order"),
            Action::Order { alone: true } => f.write_str("order alone"),
            Action::Call { suit, alone: false } => write!(f, "call {suit}"),
            Action::Call { suit, alone: true } => write!(f, "call {suit} alone"),
            Action::DefendAlone => f.write_str("defend alone"),
            Action::Discard(card) => write!(f, "discard {card}"),
            Action::Play(card) => write!(f, "play {card}"),
        }
    }
}
