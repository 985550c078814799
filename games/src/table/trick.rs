//! One trick.

use super::{CardOrder, PerSeat, next_active};
use crate::saving::serialize_as_list;
use misdeal::{Card, CardSet, Seat, Seats, Suit};
use serde::Deserialize;
use std::hint::select_unpredictable;

/// The cards on a table of at most `N` seats, played clockwise. It knows nothing of hands, so it
/// also suits a pack with duplicates: the first of equal cards wins.
///
/// ```
/// use misdeal::{Seat, Suit};
/// use misdeal_games::table::Trick;
///
/// let mut trick = Trick::<4>::default();
/// trick.play(Seat::W, "KH".parse()?);
/// trick.play(Seat::N, "AH".parse()?);
/// trick.play(Seat::E, "AH".parse()?);
/// assert_eq!(trick.suit_led(Suit::Spades), Some(Suit::Hearts));
/// assert_eq!(trick.winning(Suit::Spades), Some((Seat::N, "AH".parse()?)));
/// # Ok::<(), misdeal::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub struct Trick<const N: usize> {
    lead: Option<(Seat, Card)>,
    players: Seats,
    pub(super) cards: PerSeat<Option<Card>, N>,
}

serialize_as_list!(Trick<N>: lead, players, cards);

impl<const N: usize> Trick<N> {
    /// Lays a seat's card on the table.
    #[inline]
    pub fn play(&mut self, seat: Seat, card: Card) {
        self.lead.get_or_insert((seat, card));
        self.players = self.players | seat;
        self.cards[seat] = Some(card);
    }

    /// Whether nobody has led yet.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.lead.is_none()
    }

    /// The seats that have played to it.
    #[inline]
    pub fn players(&self) -> Seats {
        self.players
    }

    /// The card that this seat has played to it.
    #[inline]
    pub fn card_of(&self, seat: Seat) -> Option<Card> {
        self.cards[seat]
    }

    /// Its cards, in the order of the seats.
    #[inline]
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.cards.0.iter().flatten().copied()
    }

    /// The suit that the others must follow.
    #[inline]
    pub fn suit_led(&self, order: impl CardOrder) -> Option<Suit> {
        self.lead.map(|(_, card)| order.suit_of(card))
    }

    /// The cards of a hand that may be played to it: those of the suit led, or else any.
    #[inline]
    pub fn following(&self, hand: CardSet, order: impl CardOrder) -> CardSet {
        self.suit_led(order).map_or(hand, |led| (hand & order.cards_of(led)).or(hand))
    }

    /// The best card so far, and who played it.
    #[inline]
    pub fn winning(&self, order: impl CardOrder) -> Option<(Seat, Card)> {
        let mut best = self.lead?;
        let leader = best.0;
        let mut seat = next_active(self.players, leader);
        while seat != leader {
            if let Some(card) = self.cards[seat] {
                best = select_unpredictable(order.beats(card, best.1), (seat, card), best);
            }
            seat = next_active(self.players, seat);
        }
        Some(best)
    }
}
