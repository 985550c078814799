//! The order of the cards in Euchre.

use crate::table::CardOrder;
use misdeal::{Card, CardSet, Rank, Suit};

/// The order with these trumps: their jack (the right bower) is highest, then the other jack of
/// that colour (the left bower), which is a trump for every purpose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bowers(pub Suit);

impl Bowers {
    /// The jack of trumps.
    #[inline]
    pub const fn right(self) -> Card {
        Card::new(Rank::Jack, self.0)
    }

    /// The other jack of the same colour.
    #[inline]
    pub const fn left(self) -> Card {
        let same_colour = match self.0 {
            Suit::Clubs => Suit::Spades,
            Suit::Diamonds => Suit::Hearts,
            Suit::Hearts => Suit::Diamonds,
            Suit::Spades => Suit::Clubs,
        };
        Card::new(Rank::Jack, same_colour)
    }
}

impl CardOrder for Bowers {
    #[inline]
    fn trumps(self) -> Option<Suit> {
        Some(self.0)
    }

    #[inline]
    fn suit_of(self, card: Card) -> Suit {
        if card == self.left() { self.0 } else { card.suit() }
    }

    #[inline]
    fn cards_of(self, suit: Suit) -> CardSet {
        let printed = CardSet::suit(suit);
        if suit == self.0 { printed.with(self.left()) } else { printed - CardSet::of(self.left()) }
    }

    #[inline]
    fn rank_of(self, card: Card) -> u8 {
        if card == self.right() {
            Rank::Ace as u8 + 2
        } else if card == self.left() {
            Rank::Ace as u8 + 1
        } else {
            card.rank() as u8
        }
    }
}
