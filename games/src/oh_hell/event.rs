//! What happens in Oh Hell, and who is told.

use crate::table::TableEvent;
use misdeal::{Card, Seat, Suit};
use std::fmt;

/// An event in Oh Hell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// Dealing, play and scores.
    Table(TableEvent),
    /// The card that names trumps is turned. With `None` there are no trumps.
    TurnedUp { card: Option<Card> },
    /// A seat bids.
    Bid { seat: Seat, tricks: u8 },
    /// The deal's number names trumps.
    Trumps { suit: Suit },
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
            Event::TurnedUp { .. } | Event::Bid { .. } | Event::Trumps { .. } => Some(*self),
        }
    }

    fn cards(&self, named: &mut Vec<Card>) {
        match *self {
            Event::Table(event) => event.cards(named),
            Event::TurnedUp { card } => named.extend(card),
            Event::Bid { .. } | Event::Trumps { .. } => {}
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Table(event) => event.fmt(f),
            Event::TurnedUp { card: Some(card) } => write!(f, "the upcard is {card}"),
            Event::TurnedUp { card: None } => f.write_str("there are no trumps"),
            Event::Bid { seat, tricks } => write!(f, "{seat} bids {tricks}"),
            Event::Trumps { suit } => write!(f, "{} are trumps", suit.name()),
        }
    }
}
