//! Which suit a card belongs to, and which card beats which.

use misdeal::{Card, CardSet, Suit};
use std::hint::select_unpredictable;

/// How cards rank in a deal. A [`Suit`] is the order with those trumps, and `Option<Suit>` allows
/// for none. A game with bowers or permanent trumps implements it for a type of its own.
///
/// ```
/// use misdeal::Suit;
/// use misdeal_games::table::CardOrder;
///
/// assert!(Suit::Spades.beats("2S".parse()?, "AH".parse()?));
/// assert!(!None.beats("2S".parse()?, "AH".parse()?));
/// # Ok::<(), misdeal::ParseError>(())
/// ```
pub trait CardOrder: Copy {
    /// The trump suit, if there is one.
    fn trumps(self) -> Option<Suit>;

    /// The suit that a card counts as.
    #[inline]
    fn suit_of(self, card: Card) -> Suit {
        card.suit()
    }

    /// All the cards that count as this suit. It must agree with [`suit_of`](CardOrder::suit_of).
    #[inline]
    fn cards_of(self, suit: Suit) -> CardSet {
        CardSet::suit(suit)
    }

    /// A card's place in its suit: the higher wins.
    #[inline]
    fn rank_of(self, card: Card) -> u8 {
        card.rank() as u8
    }

    /// Whether `card` takes a trick from `best`, which was winning it. An equal card does not.
    #[inline]
    fn beats(self, card: Card, best: Card) -> bool {
        select_unpredictable(
            self.suit_of(card) == self.suit_of(best),
            self.rank_of(card) > self.rank_of(best),
            Some(self.suit_of(card)) == self.trumps(),
        )
    }
}

impl CardOrder for Option<Suit> {
    #[inline]
    fn trumps(self) -> Option<Suit> {
        self
    }
}

impl CardOrder for Suit {
    #[inline]
    fn trumps(self) -> Option<Suit> {
        Some(self)
    }
}
