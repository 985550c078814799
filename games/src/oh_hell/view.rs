//! What one seat knows in Oh Hell.

use super::{Action, Event, rules::MOST_PLAYERS};
use crate::table::{PerSeat, TableView};
use misdeal::{Card, Seating, Suit};

/// What one seat knows in Oh Hell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The cards and the scores.
    pub table: TableView<MOST_PLAYERS>,
    /// Who sits at the table.
    pub seating: Seating,
    /// The card that names trumps.
    pub upcard: Option<Card>,
    /// This deal's trumps, if it has any.
    pub trumps: Option<Suit>,
    /// The bids made so far.
    pub bids: PerSeat<Option<u8>, MOST_PLAYERS>,
}

impl View {
    /// Takes in an event as this seat was shown it.
    pub fn update(&mut self, event: &Event) {
        match *event {
            Event::TurnedUp { card } => (self.upcard, self.trumps) = (card, card.map(Card::suit)),
            Event::Trumps { suit } => self.trumps = Some(suit),
            Event::Bid { seat, tricks } => self.bids[seat] = Some(tricks),
            Event::Table(event) => {
                self.table.update(&event);
                if event.ends_deal() {
                    (self.upcard, self.trumps, self.bids) = Default::default();
                }
            }
        }
    }

    /// What this seat will see after its own action.
    pub fn predict(&self, action: &Action) -> Option<View> {
        let mut view = *self;
        match *action {
            Action::Bid(tricks) => view.bids[self.table.seat] = Some(tricks),
            Action::Play(card) => view.table = view.table.after_playing(card),
        }
        Some(view)
    }
}
