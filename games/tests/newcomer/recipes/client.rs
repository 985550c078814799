//! What a seat does, is told and knows.

use misdeal::{Card, CardSet, Seat};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lay(pub Card);

impl fmt::Display for Lay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "lay {}", self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Dealt(Seat, CardSet),
    Laid(Seat, Card),
    LaidUnseen,
    Shown([Card; 2]),
}

impl misdeal::Event for Event {
    fn seen_by(&self, seat: Seat) -> Option<Event> {
        match *self {
            Event::Dealt(owner, _) if owner != seat => None,
            Event::Laid(owner, _) if owner != seat => Some(Event::LaidUnseen),
            _ => Some(self.clone()),
        }
    }

    fn cards(&self, cards: &mut Vec<Card>) {
        match *self {
            Event::Dealt(_, hand) => cards.extend(hand),
            Event::Laid(_, card) => cards.push(card),
            Event::LaidUnseen => {}
            Event::Shown(both) => cards.extend(both),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:?}")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub hand: CardSet,
    pub cards_laid: usize,
    pub scores: [i32; 2],
}

impl View {
    pub fn update(&mut self, event: &Event) {
        match *event {
            Event::Dealt(_, hand) => self.hand = hand,
            Event::Laid(_, card) => {
                self.hand.remove(card);
                self.cards_laid += 1;
            }
            Event::LaidUnseen => self.cards_laid += 1,
            Event::Shown([first, second]) => {
                self.scores[usize::from(second > first)] += 1;
                self.cards_laid = 0;
            }
        }
    }

    pub fn predict(&self, lay: &Lay) -> Option<View> {
        let hand = self.hand - CardSet::of(lay.0);
        (self.cards_laid == 0).then_some(View { hand, cards_laid: 1, ..*self })
    }
}
