//! What one seat knows in Euchre.

use super::{Action, Event, Making};
use crate::table::TableView;
use misdeal::{Card, Seat};

/// What one seat knows in Euchre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The cards and the scores.
    pub table: TableView<4>,
    /// The upcard, until the dealer takes it.
    pub upcard: Option<Card>,
    /// The dealer's discard, if this seat is the dealer.
    pub discard: Option<Card>,
    /// How trumps were made, once they are.
    pub making: Option<Making>,
    /// The defender whose partner sits out.
    pub lone_defender: Option<Seat>,
}

impl View {
    /// Takes in an event as this seat was shown it.
    pub fn update(&mut self, event: &Event) {
        match *event {
            Event::Table(event) => {
                if event.ends_deal() {
                    (self.upcard, self.discard, self.making, self.lone_defender) =
                        Default::default();
                }
                self.table.update(&event);
            }
            Event::TurnedUp { card } => self.upcard = Some(card),
            Event::Made(making) => self.making = Some(making),
            Event::DefendsAlone { seat } => self.lone_defender = Some(seat),
            Event::PickedUp { seat, card } => {
                self.upcard = None;
                if seat == self.table.seat {
                    self.table.hand.insert(card);
                }
            }
            Event::Discarded { card, .. } => {
                self.table.hand.remove(card);
                self.discard = Some(card);
            }
            Event::Passed { .. } | Event::DiscardedUnseen { .. } => {}
        }
    }

    /// What this seat will see after playing or discarding a card. Bids are not predicted.
    pub fn predict(&self, action: &Action) -> Option<View> {
        let mut view = *self;
        match *action {
            Action::Play(card) => view.table = view.table.after_playing(card),
            Action::Discard(card) => view.update(&Event::Discarded { seat: self.table.seat, card }),
            _ => return None,
        }
        Some(view)
    }
}
