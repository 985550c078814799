//! The cards of the count in progress.

use crate::ace_low;
use misdeal::{Card, CardSet};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Four aces, four twos, four threes and a four.
const MOST_CARDS: usize = 13;

/// The cards that have been played since the count was last 0, in their order.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<Card>", try_from = "Vec<Card>")]
pub struct Pile {
    /// Filled up with one card, so that equal piles compare equal.
    cards: [Card; MOST_CARDS],
    size: usize,
}

impl Pile {
    pub(super) const EMPTY: Pile = Pile { cards: [Card::BIG_JOKER; MOST_CARDS], size: 0 };

    /// With the latest last.
    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.size]
    }

    /// What the cards add up to.
    #[inline]
    pub fn count(&self) -> i32 {
        ace_low::sum(self.cards().iter().copied())
    }

    /// The cards of a hand that keep the count within 31.
    #[inline]
    pub fn playable(&self, hand: CardSet) -> CardSet {
        let room = 31 - self.count();
        hand.iter().filter(|card| ace_low::value(*card) <= room).collect()
    }

    #[inline]
    pub(super) fn with(mut self, card: Card) -> Pile {
        self.cards[self.size] = card;
        self.size += 1;
        self
    }

    #[inline]
    pub(super) fn set(&self) -> CardSet {
        self.cards().iter().copied().collect()
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().fmt(f)
    }
}

impl From<Pile> for Vec<Card> {
    fn from(pile: Pile) -> Vec<Card> {
        pile.cards().into()
    }
}

impl TryFrom<Vec<Card>> for Pile {
    type Error = &'static str;

    fn try_from(cards: Vec<Card>) -> Result<Pile, Self::Error> {
        let fits = cards.len() <= MOST_CARDS;
        fits.then(|| cards.into_iter().fold(Pile::EMPTY, Pile::with)).ok_or("too many cards for 31")
    }
}
