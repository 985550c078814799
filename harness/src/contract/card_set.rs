//! A set of cards in one machine word.

use super::{Card, ParseError, Rank, Suit, spelling};
use serde::{Deserialize, Serialize};
use std::{fmt, ops, str::FromStr};

/// A set of cards of the French pack, in one machine word. It iterates in [`Card`]'s order.
///
/// A pack with duplicates or custom cards keeps its cards in a `Vec<Card>` instead.
///
/// ```
/// use misdeal::{CardSet, Suit};
///
/// let hand: CardSet = "AS KS 2C".parse()?;
/// assert_eq!((hand & CardSet::suit(Suit::Spades)).to_string(), "AS KS");
/// assert_eq!((CardSet::FULL - hand).len(), 49);
/// # Ok::<(), misdeal::ParseError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CardSet(pub(crate) u64);

const TWOS: u64 = 0x0001_0001_0001_0001;
const CLUBS: u64 = 0x1fff;

impl CardSet {
    /// No cards.
    pub const EMPTY: CardSet = CardSet(0);
    /// All 52 cards.
    pub const FULL: CardSet = CardSet(CLUBS * TWOS);

    /// Just this card.
    ///
    /// # Panics
    /// On a custom card.
    #[inline]
    pub const fn of(card: Card) -> CardSet {
        assert!(card.0 < 64, "a CardSet can't hold a custom card: use a Vec<Card>");
        CardSet(1 << card.0)
    }

    /// The thirteen cards of a suit.
    #[inline]
    pub const fn suit(suit: Suit) -> CardSet {
        CardSet(CLUBS << (16 * suit as u32))
    }

    /// The four cards of a rank.
    #[inline]
    pub const fn rank(rank: Rank) -> CardSet {
        CardSet(TWOS << rank as u32)
    }

    /// Every card of this rank or a higher one.
    #[inline]
    pub const fn rank_and_up(rank: Rank) -> CardSet {
        CardSet((CLUBS >> (rank as u32) << (rank as u32)) * TWOS)
    }

    /// This set and one more card.
    #[inline]
    #[must_use]
    pub const fn with(self, card: Card) -> CardSet {
        CardSet(self.0 | CardSet::of(card).0)
    }

    /// How many cards it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds this card.
    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        card.0 < 64 && self.0 >> card.0 & 1 == 1
    }

    /// Adds a card.
    #[inline]
    pub fn insert(&mut self, card: Card) {
        *self = self.with(card);
    }

    /// Takes a card out, if it is there.
    #[inline]
    pub fn remove(&mut self, card: Card) {
        *self -= CardSet::of(card);
    }

    /// This set, or `fallback` if this one is empty: the shape of "if able".
    #[inline]
    #[must_use]
    pub const fn or(self, fallback: CardSet) -> CardSet {
        if self.is_empty() { fallback } else { self }
    }

    /// The cards, rising.
    #[inline]
    pub fn iter(self) -> CardSetIter {
        CardSetIter(self.0)
    }
}

/// The cards of a [`CardSet`], rising.
#[derive(Clone, Debug)]
pub struct CardSetIter(u64);

impl Iterator for CardSetIter {
    type Item = Card;

    #[inline]
    fn next(&mut self) -> Option<Card> {
        if self.0 == 0 {
            return None;
        }
        let card = Card(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(card)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count_ones() as usize;
        (left, Some(left))
    }
}

impl DoubleEndedIterator for CardSetIter {
    #[inline]
    fn next_back(&mut self) -> Option<Card> {
        let top = self.0.checked_ilog2()?;
        self.0 ^= 1u64.wrapping_shl(top);
        Some(Card(top as u8))
    }
}

impl ExactSizeIterator for CardSetIter {}

impl IntoIterator for CardSet {
    type Item = Card;
    type IntoIter = CardSetIter;

    #[inline]
    fn into_iter(self) -> CardSetIter {
        self.iter()
    }
}

impl FromIterator<Card> for CardSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> CardSet {
        cards.into_iter().fold(CardSet::EMPTY, CardSet::with)
    }
}

impl ops::BitOr for CardSet {
    type Output = CardSet;

    #[inline]
    fn bitor(self, other: CardSet) -> CardSet {
        CardSet(self.0 | other.0)
    }
}

impl ops::BitAnd for CardSet {
    type Output = CardSet;

    #[inline]
    fn bitand(self, other: CardSet) -> CardSet {
        CardSet(self.0 & other.0)
    }
}

impl ops::Sub for CardSet {
    type Output = CardSet;

    #[inline]
    fn sub(self, other: CardSet) -> CardSet {
        CardSet(self.0 & !other.0)
    }
}

impl ops::BitOrAssign for CardSet {
    #[inline]
    fn bitor_assign(&mut self, other: CardSet) {
        *self = *self | other;
    }
}

impl ops::SubAssign for CardSet {
    #[inline]
    fn sub_assign(&mut self, other: CardSet) {
        *self = *self - other;
    }
}

impl fmt::Display for CardSet {
    /// Spades first and high cards first, as a hand is written.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, card) in self.iter().rev().enumerate() {
            if place > 0 {
                f.write_str(" ")?;
            }
            fmt::Display::fmt(&card, f)?;
        }
        Ok(())
    }
}

impl fmt::Debug for CardSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}

impl FromStr for CardSet {
    type Err = ParseError;

    /// Reads cards separated by spaces or commas, and refuses one that is named twice.
    fn from_str(text: &str) -> Result<CardSet, ParseError> {
        spelling::words(text).try_fold(CardSet::EMPTY, |set, word| match word.parse()? {
            card if set.contains(card) => Err(ParseError(format!("{card} is named twice"))),
            card => Ok(set.with(card)),
        })
    }
}
