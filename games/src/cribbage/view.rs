//! What one seat knows in Cribbage.

use super::{Event, Pile};
use crate::table::{PerSeat, TableEvent};
use misdeal::{Card, CardSet, Seat, Seating, Seats};

/// What one seat knows in Cribbage. Between deals it holds no cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// Whose view it is.
    pub seat: Seat,
    /// Who sits here, and which of them share a score.
    pub seating: Seating,
    /// The deal's number.
    pub deal: u32,
    /// Whose deal it is, and so whose crib.
    pub dealer: Seat,
    /// The cards that this seat has yet to discard or play.
    pub hand: CardSet,
    /// The cards of the crib that this seat knows: its own discards, and all four once they are shown.
    pub crib: CardSet,
    /// Once it is turned.
    pub starter: Option<Card>,
    /// All that each seat has played in this deal.
    pub played: PerSeat<CardSet, 4>,
    /// The count in progress.
    pub pile: Pile,
    /// The seats that have said "go" in that count.
    pub said_go: Seats,
    /// For each seat, its side's total.
    pub scores: PerSeat<i32, 4>,
    /// Nobody, until the match is over.
    pub winners: Seats,
}

impl View {
    /// Takes in an event as this seat was shown it.
    pub fn update(&mut self, event: &Event) {
        match *event {
            Event::Table(TableEvent::Dealt { cards, .. }) => self.hand = cards,
            Event::Table(TableEvent::Played { seat, card }) => {
                self.hand.remove(card);
                self.played[seat].insert(card);
                self.pile = self.pile.with(card);
            }
            Event::Table(TableEvent::NextDeal { deal, dealer }) => {
                (self.deal, self.dealer) = (deal, dealer);
                self.forget_cards();
            }
            Event::Table(TableEvent::Wins { side, .. }) => {
                self.winners = side;
                self.forget_cards();
            }
            Event::Discarded { card, .. } => {
                self.hand.remove(card);
                self.crib.insert(card);
            }
            Event::Cut { card } => self.starter = Some(card),
            Event::Go { seat } => self.said_go = self.said_go | seat,
            Event::CountEnds => (self.pile, self.said_go) = (Pile::EMPTY, Seats::NONE),
            Event::CribShown { cards, .. } => self.crib = cards,
            Event::Pegged { seat, total, .. } => {
                self.seating.side_of(seat).iter().for_each(|seat| self.scores[seat] = total)
            }
            Event::Table(_) | Event::DiscardedUnseen { .. } | Event::Shown { .. } => {}
        }
    }

    fn forget_cards(&mut self) {
        (self.hand, self.crib, self.starter, self.played) = Default::default();
        (self.pile, self.said_go) = (Pile::EMPTY, Seats::NONE);
    }
}
