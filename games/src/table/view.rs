//! What one seat knows of the table.

use super::{PerSeat, TableEvent, Trick, TrickTable};
use misdeal::{Card, CardSet, Seat, Seats};
use std::mem;

/// What one seat knows of a [`TrickTable`]. The phase and the turn are in the game's
/// [`Status`](misdeal::Status), which is no secret.
///
/// ```
/// use misdeal::{CardSet, Seat, Seating, Settings};
/// use misdeal_games::table::{TableEvent, TrickTable};
///
/// let mut table = TrickTable::<4>::new(Seating::PARTNERS, CardSet::FULL, &Settings::new()).unwrap();
/// let (mut view, mut events) = (table.view(Seat::N), Vec::<TableEvent>::new());
/// table.next_deal(&mut events);
/// events.iter().for_each(|event| view.update(event));
/// assert_eq!((view, view.deal), (table.view(Seat::N), 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TableView<const N: usize> {
    /// Whose view it is.
    pub seat: Seat,
    /// The deal's number.
    pub deal: u32,
    /// Whose deal it is.
    pub dealer: Seat,
    /// This seat's cards.
    pub hand: CardSet,
    /// The cards on the table.
    pub trick: Trick<N>,
    /// The cards of the tricks that each seat has won in this deal.
    pub taken: PerSeat<CardSet, N>,
    /// How many tricks each seat has won in this deal.
    pub tricks: PerSeat<u8, N>,
    /// For each seat, its side's total.
    pub scores: PerSeat<i32, N>,
    /// Nobody, until the match is over.
    pub winners: Seats,
}

impl<const N: usize> TrickTable<N> {
    /// What this seat knows.
    #[inline]
    pub fn view(&self, seat: Seat) -> TableView<N> {
        let TrickTable { deal, dealer, trick, taken, tricks, scores, winners, .. } = *self;
        TableView {
            seat,
            deal,
            dealer,
            hand: self.hands[seat],
            trick,
            taken,
            tricks,
            scores,
            winners,
        }
    }
}

impl<const N: usize> TableView<N> {
    /// Takes in an event as this seat was shown it.
    #[inline]
    pub fn update(&mut self, event: &TableEvent) {
        match *event {
            TableEvent::Dealt { cards, .. } => self.hand = cards,
            TableEvent::DealtUnseen { .. } => {}
            TableEvent::Played { seat, card } => {
                self.hand.remove(card);
                self.trick.play(seat, card);
            }
            TableEvent::Won { seat, .. } => {
                self.taken[seat] |= mem::take(&mut self.trick).cards().collect();
                self.tricks[seat] += 1;
            }
            TableEvent::Scored { side, total, .. } => {
                side.iter().for_each(|seat| self.scores[seat] = total)
            }
            TableEvent::NextDeal { deal, dealer } => {
                (self.deal, self.dealer) = (deal, dealer);
                self.gather();
            }
            TableEvent::Wins { side, .. } => {
                self.winners = self.winners | side;
                self.gather();
            }
        }
    }

    /// What this seat will see once it has played a card from its own hand.
    #[must_use]
    pub fn after_playing(mut self, card: Card) -> Self {
        self.update(&TableEvent::Played { seat: self.seat, card });
        self
    }

    fn gather(&mut self) {
        (self.hand, self.taken, self.tricks) = Default::default();
    }
}

impl TableEvent {
    /// Whether the cards have been gathered, so that a view forgets the deal.
    #[inline]
    pub fn ends_deal(&self) -> bool {
        matches!(self, TableEvent::NextDeal { .. } | TableEvent::Wins { .. })
    }
}
