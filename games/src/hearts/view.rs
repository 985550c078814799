//! What one seat knows in Hearts.

use super::{Action, Event};
use crate::table::TableView;
use misdeal::CardSet;

/// What one seat knows in Hearts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The cards and the scores.
    pub table: TableView<4>,
    /// The cards that this seat has laid aside, until they arrive.
    pub passed: CardSet,
}

impl View {
    /// Takes in an event as this seat was shown it.
    pub fn update(&mut self, event: &Event) {
        match *event {
            Event::Table(event) => self.table.update(&event),
            Event::Passed { card, .. } => {
                self.table.hand.remove(card);
                self.passed.insert(card);
            }
            Event::Received { cards, .. } => {
                self.table.hand |= cards;
                self.passed = CardSet::EMPTY;
            }
            Event::PassedUnseen { .. } | Event::ShotTheMoon { .. } => {}
        }
    }

    /// What this seat will see after playing a card. A pass is not predicted.
    pub fn predict(&self, action: &Action) -> Option<View> {
        match *action {
            Action::Play(card) => Some(View { table: self.table.after_playing(card), ..*self }),
            Action::Pass(_) => None,
        }
    }
}
