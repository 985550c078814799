//! The cards of Spades, and their order.

use super::rules::Rules;
use crate::table::CardOrder;
use misdeal::{Card, CardSet, Rank, Suit};

pub(super) const JOKERS: CardSet = CardSet::of(Card::LITTLE_JOKER).with(Card::BIG_JOKER);
pub(super) const SPADES: CardSet =
    CardSet::suit(Suit::Spades).with(Card::LITTLE_JOKER).with(Card::BIG_JOKER);

pub(super) fn pack(rules: &Rules) -> CardSet {
    let twos = [Suit::Clubs, Suit::Diamonds].map(|suit| Card::new(Rank::Two, suit));
    if rules.jokers { (CardSet::FULL - CardSet::from_iter(twos)) | JOKERS } else { CardSet::FULL }
}

/// Spades are trumps, and any jokers are the highest of them.
#[derive(Clone, Copy)]
pub(super) struct Trumps;

impl CardOrder for Trumps {
    #[inline]
    fn trumps(self) -> Option<Suit> {
        Some(Suit::Spades)
    }

    #[inline]
    fn cards_of(self, suit: Suit) -> CardSet {
        if suit == Suit::Spades { SPADES } else { CardSet::suit(suit) }
    }

    #[inline]
    fn rank_of(self, card: Card) -> u8 {
        // A joker has the rank of an ace.
        card.rank() as u8 + u8::from(JOKERS.contains(card)) + u8::from(card == Card::BIG_JOKER)
    }
}
