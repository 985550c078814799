//! What one seat knows in Gin Rummy.

use super::{Call, Event};
use crate::draw::{DrawEvent, DrawView};
use crate::table::PerSeat;
use misdeal::Card;

/// What one seat knows in Gin Rummy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The cards and the scores.
    pub table: DrawView<2>,
    /// How many deals each seat has won.
    pub boxes: PerSeat<i32, 2>,
    /// The card that was turned in this deal, wherever it lies now.
    pub first_upcard: Option<Card>,
    /// The upcard that the seat on turn has taken, until that seat discards.
    pub taken: Option<Card>,
}

impl View {
    /// Takes in an event as this seat was shown it.
    pub fn update(&mut self, event: &Event) {
        self.table.update(event);
        match *event {
            DrawEvent::TurnedUp { card } => self.first_upcard = Some(card),
            DrawEvent::Took { card, .. } => self.taken = Some(card),
            DrawEvent::Discarded { .. } | DrawEvent::Own(Call::Knocked { .. }) => self.taken = None,
            DrawEvent::Own(Call::Won { seat, .. }) => self.boxes[seat] += 1,
            _ if event.ends_deal() => self.first_upcard = None,
            _ => {}
        }
    }
}
