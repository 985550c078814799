//! What a seat can do in Bridge.

use crate::saving::serialize_as_list;
use misdeal::{Card, CardSet, Suit};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a bid names as trumps, in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Strain {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
    NoTrumps,
}

impl Strain {
    /// Every strain, rising.
    pub const ALL: [Strain; 5] =
        [Strain::Clubs, Strain::Diamonds, Strain::Hearts, Strain::Spades, Strain::NoTrumps];

    /// The trump suit, if there is one.
    #[inline]
    pub fn trumps(self) -> Option<Suit> {
        match self {
            Strain::Clubs => Some(Suit::Clubs),
            Strain::Diamonds => Some(Suit::Diamonds),
            Strain::Hearts => Some(Suit::Hearts),
            Strain::Spades => Some(Suit::Spades),
            Strain::NoTrumps => None,
        }
    }
}

impl From<Suit> for Strain {
    fn from(suit: Suit) -> Strain {
        Strain::ALL[suit as usize]
    }
}

impl fmt::Display for Strain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.trumps() {
            Some(suit) => suit.fmt(f),
            None => f.write_str("NT"),
        }
    }
}

/// A bid, from `1C` to `7NT`. A higher bid compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
pub struct Bid {
    /// Tricks beyond six, from 1 to 7.
    pub level: u8,
    /// Trumps, or none.
    pub strain: Strain,
}

serialize_as_list!(Bid: level, strain);

impl Bid {
    /// All 35, rising.
    pub const ALL: [Bid; 35] = {
        let mut all = [Bid { level: 1, strain: Strain::Clubs }; 35];
        let mut index = 0;
        while index < 35 {
            all[index] = Bid { level: index as u8 / 5 + 1, strain: Strain::ALL[index % 5] };
            index += 1;
        }
        all
    };
}

impl fmt::Display for Bid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.level, self.strain)
    }
}

/// An action in Bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
// A tag of its own makes actions quick to compare.
#[repr(u8)]
#[non_exhaustive]
pub enum Action {
    /// `pass`.
    Pass,
    /// `double`.
    Double,
    /// `redouble`.
    Redouble,
    /// `bid 3NT`.
    Bid(Bid),
    /// `play AS`.
    Play(Card),
}

impl Action {
    /// [`Bid::ALL`] as actions, so that a run of them is listed by one copy.
    pub(super) const BIDS: [Action; 35] = {
        let (mut all, mut index) = ([Action::Pass; 35], 0);
        while index < 35 {
            all[index] = Action::Bid(Bid::ALL[index]);
            index += 1;
        }
        all
    };

    pub(super) fn all() -> impl Iterator<Item = Action> {
        let calls = [Action::Pass, Action::Double, Action::Redouble]
            .into_iter()
            .chain(Bid::ALL.map(Action::Bid));
        calls.chain(CardSet::FULL.iter().map(Action::Play))
    }

    /// Bids at levels that there aren't, the nearest first.
    pub(super) fn off_the_scale() -> impl Iterator<Item = Action> {
        let bids = |level| Strain::ALL.map(|strain| Action::Bid(Bid { level, strain }));
        [0].into_iter().chain(8..=u8::MAX).flat_map(bids)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Pass => f.write_str("pass"),
            Action::Double => f.write_str("double"),
            Action::Redouble => f.write_str("redouble"),
            Action::Bid(bid) => write!(f, "bid {bid}"),
            Action::Play(card) => write!(f, "play {card}"),
        }
    }
}
