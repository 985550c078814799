//! What one seat knows in Spades.

use super::{Action, Event};
use crate::table::{PerSeat, PerSide, TableView};
use misdeal::Seats;

/// What one seat knows in Spades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The cards and the scores. The hand is empty while it lies face down.
    pub table: TableView<4>,
    /// The bids made so far. Nil is 0.
    pub bids: PerSeat<Option<u8>, 4>,
    /// The seats whose nil is blind.
    pub blind: Seats,
    /// The bags that each side carries.
    pub bags: PerSide<i32>,
    /// Whether the pack has the jokers.
    pub jokers: bool,
}

impl View {
    /// Takes in an event as this seat was shown it.
    pub fn update(&mut self, event: &Event) {
        match *event {
            Event::Table(event) => {
                self.table.update(&event);
                if event.ends_deal() {
                    (self.bids, self.blind) = Default::default();
                }
            }
            Event::Looked { .. } => {}
            Event::BidBlind { seat } => {
                (self.bids[seat], self.blind) = (Some(0), self.blind | seat)
            }
            Event::PickedUp { cards, .. } => self.table.hand = cards,
            Event::Bid { seat, tricks } => self.bids[seat] = Some(tricks),
            Event::Bags { side, carried, .. } => {
                side.iter().for_each(|seat| self.bags[seat] = carried)
            }
        }
    }

    /// What this seat will see after playing a card. Other actions are not predicted.
    pub fn predict(&self, action: &Action) -> Option<View> {
        let Action::Play(card) = *action else { return None };
        Some(View { table: self.table.after_playing(card), ..*self })
    }
}
