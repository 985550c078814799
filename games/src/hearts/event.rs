//! What happens in Hearts, and who is told.

use crate::table::TableEvent;
use misdeal::{Card, CardSet, Seat};
use std::fmt;

/// An event in Hearts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// Dealing, play and scores.
    Table(TableEvent),
    /// A seat lays a card aside for another.
    Passed { seat: Seat, to: Seat, card: Card },
    /// `Passed`, to one who can't see the card.
    PassedUnseen { seat: Seat, to: Seat },
    /// A seat picks up the three cards passed to it. Nobody else is told.
    Received { seat: Seat, cards: CardSet },
    /// A seat has taken all 26 points.
    ShotTheMoon { seat: Seat },
}

impl From<TableEvent> for Event {
    #[inline]
    fn from(event: TableEvent) -> Event {
        Event::Table(event)
    }
}

impl misdeal::Event for Event {
    fn seen_by(&self, viewer: Seat) -> Option<Event> {
        match *self {
            Event::Table(event) => event.seen_by(viewer).map(Event::Table),
            Event::Passed { seat, to, .. } if seat != viewer => {
                Some(Event::PassedUnseen { seat, to })
            }
            Event::Received { seat, .. } => (seat == viewer).then_some(*self),
            Event::Passed { .. } | Event::PassedUnseen { .. } | Event::ShotTheMoon { .. } => {
                Some(*self)
            }
        }
    }

    fn cards(&self, named: &mut Vec<Card>) {
        match *self {
            Event::Table(event) => event.cards(named),
            Event::Passed { card, .. } => named.push(card),
            Event::Received { cards, .. } => named.extend(cards),
            Event::PassedUnseen { .. } | Event::ShotTheMoon { .. } => {}
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Table(event) => event.fmt(f),
            Event::Passed { seat, to, card } => write!(f, "{seat} passes {card} to {to}"),
            Event::PassedUnseen { seat, to } => write!(f, "{seat} passes a card to {to}"),
            Event::Received { seat, cards } => write!(f, "{seat} receives {cards}"),
            Event::ShotTheMoon { seat } => write!(f, "{seat} shoots the moon"),
        }
    }
}
