//! What one seat knows of the table.

use super::cards::{self, Meld};
use super::{DrawEvent, DrawTable};
use crate::table::PerSeat;
use misdeal::{Card, Seat, Seats};
use std::array;

/// What one seat knows of a [`DrawTable`]. The phase and the turn are in the game's
/// [`Status`](misdeal::Status), which is no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DrawView<const N: usize> {
    /// Whose view it is.
    pub seat: Seat,
    /// The deal's number.
    pub deal: u32,
    /// Whose deal it is.
    pub dealer: Seat,
    /// Whether play goes to the right.
    pub is_reversed: bool,
    /// This seat's cards, sorted.
    pub hand: Vec<Card>,
    /// How many cards each seat holds.
    pub hand_sizes: PerSeat<usize, N>,
    /// Each hand that is face up.
    pub revealed: PerSeat<Option<Vec<Card>>, N>,
    /// How many cards the stock holds.
    pub stock_size: usize,
    /// With the top card last.
    pub discards: Vec<Card>,
    /// In the order that they were laid down.
    pub melds: Vec<Meld>,
    /// For each seat, its side's total.
    pub scores: PerSeat<i32, N>,
    /// Nobody, until the match is over.
    pub winners: Seats,
}

impl<const N: usize> DrawTable<N> {
    /// What this seat knows.
    pub fn view(&self, seat: Seat) -> DrawView<N> {
        DrawView {
            seat,
            deal: self.deal,
            dealer: self.dealer,
            is_reversed: self.is_reversed,
            hand: self.hands[seat].clone(),
            hand_sizes: PerSeat(array::from_fn(|index| self.hands.0[index].len())),
            revealed: PerSeat(array::from_fn(|index| {
                let is_face_up = self.revealed.iter().any(|seat| seat.index() == index);
                is_face_up.then(|| self.hands.0[index].clone())
            })),
            stock_size: self.stock.len(),
            discards: self.discards.clone(),
            melds: self.melds.clone(),
            scores: self.scores,
            winners: self.winners,
        }
    }
}

impl<const N: usize> DrawView<N> {
    /// Takes in an event as this seat was shown it. The game's own change nothing here.
    pub fn update<E>(&mut self, event: &DrawEvent<E>) {
        match *event {
            DrawEvent::Dealt { seat, ref cards } => self.draw(seat, cards.len(), cards),
            DrawEvent::DealtUnseen { seat, count } => self.draw(seat, count, &[]),
            DrawEvent::Drew { seat, card } => self.draw(seat, 1, card.as_slice()),
            DrawEvent::TurnedUp { card } => {
                self.stock_size -= 1;
                self.discards.push(card);
            }
            DrawEvent::Took { seat, card } => {
                self.discards.pop();
                self.gain(seat, 1, &[card]);
            }
            DrawEvent::Played { seat, card } | DrawEvent::Discarded { seat, card } => {
                self.lose(seat, &[card]);
                self.discards.push(card);
            }
            DrawEvent::Melded { seat, ref cards } => {
                self.lose(seat, cards);
                self.melds.push(Meld { owner: seat, cards: cards.clone() });
            }
            DrawEvent::LaidOff { seat, card, meld } => {
                self.lose(seat, &[card]);
                self.melds[meld].cards.push(card);
            }
            DrawEvent::Revealed { seat, ref cards } => self.revealed[seat] = Some(cards.clone()),
            DrawEvent::Reshuffled { count } => {
                self.discards.drain(..count);
                self.stock_size += count;
            }
            DrawEvent::Reversed => self.is_reversed = !self.is_reversed,
            DrawEvent::Scored { side, total, .. } => {
                side.iter().for_each(|seat| self.scores[seat] = total)
            }
            DrawEvent::NextDeal { deal, dealer } => {
                (self.deal, self.dealer) = (deal, dealer);
                self.gather();
            }
            DrawEvent::Wins { side, .. } => {
                self.winners = self.winners | side;
                self.gather();
            }
            DrawEvent::Skipped { .. } | DrawEvent::Own(_) => {}
        }
    }

    fn draw(&mut self, seat: Seat, count: usize, seen: &[Card]) {
        self.stock_size -= count;
        self.gain(seat, count, seen);
    }

    fn gain(&mut self, seat: Seat, count: usize, seen: &[Card]) {
        self.hand_sizes[seat] += count;
        self.revealed[seat] = None;
        if seat == self.seat {
            cards::add(&mut self.hand, seen);
        }
    }

    fn lose(&mut self, seat: Seat, cards: &[Card]) {
        self.hand_sizes[seat] -= cards.len();
        self.revealed[seat].iter_mut().for_each(|hand| cards::take(hand, cards));
        if seat == self.seat {
            cards::take(&mut self.hand, cards);
        }
    }

    fn gather(&mut self) {
        let melded: usize = self.melds.iter().map(|meld| meld.cards.len()).sum();
        self.stock_size += self.hand_sizes.0.iter().sum::<usize>() + self.discards.len() + melded;
        (self.hand, self.hand_sizes, self.revealed, self.discards, self.melds, self.is_reversed) =
            Default::default();
    }
}
