//! Ranks as Cribbage and Gin Rummy take them: the ace is lowest, and a court card counts ten.

use misdeal::{Card, Rank};

/// 1 for the ace, up to 13 for the king.
#[inline]
pub(crate) fn place(card: Card) -> usize {
    if card.rank() == Rank::Ace { 1 } else { card.rank() as usize - Rank::Two as usize + 2 }
}

/// The rank at a place from 1 to 13.
#[inline]
pub(crate) fn rank_at(place: usize) -> Rank {
    Rank::ALL[(place + 11) % 13]
}

#[inline]
pub(crate) fn value(card: Card) -> i32 {
    place(card).min(10) as i32
}

#[inline]
pub(crate) fn sum(cards: impl IntoIterator<Item = Card>) -> i32 {
    cards.into_iter().map(value).sum()
}
