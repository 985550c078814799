//! What one seat knows in Bridge.

use super::{Action, Auction, Event};
use crate::table::{PerSide, TableEvent, TableView};
use misdeal::{CardSet, Seat, Seats};

/// What one seat knows in Bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The cards and the scores.
    pub table: TableView<4>,
    /// Who is vulnerable in this deal.
    pub vulnerable: Seats,
    /// Where the auction stands, or how it ended.
    pub auction: Auction,
    /// Dummy's seat and cards, after the opening lead.
    pub dummy: Option<(Seat, CardSet)>,
    /// Each side's games in this rubber.
    pub games: PerSide<i32>,
    /// Each side's trick points toward the next game.
    pub part_scores: PerSide<i32>,
}

impl View {
    /// Takes in an event as this seat was shown it.
    pub fn update(&mut self, event: &Event) {
        match *event {
            Event::Table(event) => {
                if let (TableEvent::Played { card, .. }, Some((_, cards))) =
                    (event, &mut self.dummy)
                {
                    cards.remove(card);
                } else if event.ends_deal() {
                    (self.vulnerable, self.auction, self.dummy) = Default::default();
                }
                self.table.update(&event);
            }
            Event::Board { vulnerable, .. } => self.vulnerable = vulnerable,
            Event::Called { seat, call } => self.auction.call(seat, call),
            Event::Dummy { seat, cards } => self.dummy = Some((seat, cards)),
            Event::BelowTheLine { side, games, part_score } => {
                side.iter().for_each(|seat| {
                    (self.games[seat], self.part_scores[seat]) = (games, part_score)
                });
            }
            Event::Contract(_)
            | Event::PassedOut
            | Event::Result { .. }
            | Event::Honours { .. } => {}
        }
    }

    /// What this seat will see after playing a card, its own or dummy's. Calls are not predicted,
    /// nor is the opening lead, which brings dummy into view.
    pub fn predict(&self, action: &Action) -> Option<View> {
        let (Action::Play(card), Some((dummy, cards))) = (*action, self.dummy) else { return None };
        let seat = if cards.contains(card) { dummy } else { self.table.seat };
        let mut view = *self;
        view.update(&TableEvent::Played { seat, card }.into());
        Some(view)
    }
}
