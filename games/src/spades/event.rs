//! What happens in Spades, and who is told.

use crate::table::TableEvent;
use misdeal::{Card, CardSet, Seat, Seats};
use std::fmt;

/// An event in Spades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// Dealing, play and scores.
    Table(TableEvent),
    /// A seat declines a blind nil.
    Looked { seat: Seat },
    /// A seat bids nil without having seen its hand.
    BidBlind { seat: Seat },
    /// A seat sees the hand that lay face down. Nobody else is told.
    PickedUp { seat: Seat, cards: CardSet },
    /// A seat bids. Nil is 0.
    Bid { seat: Seat, tricks: u8 },
    /// A side takes bags, and carries so many into the next deal.
    Bags { side: Seats, taken: i32, carried: i32 },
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
            Event::PickedUp { seat, .. } => (seat == viewer).then_some(*self),
            Event::Looked { .. }
            | Event::BidBlind { .. }
            | Event::Bid { .. }
            | Event::Bags { .. } => Some(*self),
        }
    }

    fn cards(&self, named: &mut Vec<Card>) {
        match *self {
            Event::Table(event) => event.cards(named),
            Event::PickedUp { cards, .. } => named.extend(cards),
            Event::Looked { .. }
            | Event::BidBlind { .. }
            | Event::Bid { .. }
            | Event::Bags { .. } => {}
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Table(event) => event.fmt(f),
            Event::Looked { seat } => write!(f, "{seat} looks"),
            Event::BidBlind { seat } => write!(f, "{seat} bids blind nil"),
            Event::PickedUp { seat, cards } => write!(f, "{seat} picks up {cards}"),
            Event::Bid { seat, tricks: 0 } => write!(f, "{seat} bids nil"),
            Event::Bid { seat, tricks } => write!(f, "{seat} bids {tricks}"),
            Event::Bags { side, taken: 1, carried } => {
                write!(f, "{side} takes 1 bag, carries {carried}")
            }
            Event::Bags { side, taken, carried } => {
                write!(f, "{side} takes {taken} bags, carries {carried}")
            }
        }
    }
}
