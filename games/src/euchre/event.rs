//! What happens in Euchre, and who is told.

use super::Making;
use crate::table::TableEvent;
use misdeal::{Card, Seat};
use std::fmt;

/// An event in Euchre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// Dealing, play and scores.
    Table(TableEvent),
    /// The upcard is turned.
    TurnedUp { card: Card },
    /// A seat declines to make trumps, or to defend alone.
    Passed { seat: Seat },
    /// A seat orders or calls trumps.
    Made(Making),
    /// A defender's partner sits out.
    DefendsAlone { seat: Seat },
    /// The dealer takes the upcard.
    PickedUp { seat: Seat, card: Card },
    /// The dealer lays a card away.
    Discarded { seat: Seat, card: Card },
    /// `Discarded`, to one who can't see the card.
    DiscardedUnseen { seat: Seat },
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
            Event::Discarded { seat, .. } if seat != viewer => {
                Some(Event::DiscardedUnseen { seat })
            }
            Event::TurnedUp { .. }
            | Event::Passed { .. }
            | Event::Made(_)
            | Event::DefendsAlone { .. }
            | Event::PickedUp { .. }
            | Event::Discarded { .. }
            | Event::DiscardedUnseen { .. } => Some(*self),
        }
    }

    fn cards(&self, named: &mut Vec<Card>) {
        match *self {
            Event::Table(event) => event.cards(named),
            Event::TurnedUp { card }
            | Event::PickedUp { card, .. }
            | Event::Discarded { card, .. } => named.push(card),
            Event::Passed { .. }
            | Event::Made(_)
            | Event::DefendsAlone { .. }
            | Event::DiscardedUnseen { .. } => {}
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Table(event) => event.fmt(f),
            Event::TurnedUp { card } => write!(f, "the upcard is {card}"),
            Event::Passed { seat } => write!(f, "{seat} passes"),
            Event::Made(Making { maker, trumps, ordered, alone }) => {
                let (verb, alone) =
                    (if ordered { "orders" } else { "calls" }, if alone { " alone" } else { "" });
                write!(f, "{maker} {verb} {}{alone}", trumps.name())
            }
            Event::DefendsAlone { seat } => write!(f, "{seat} defends alone"),
            Event::PickedUp { seat, card } => write!(f, "{seat} picks up {card}"),
            Event::Discarded { seat, card } => write!(f, "{seat} discards {card}"),
            Event::DiscardedUnseen { seat } => write!(f, "{seat} discards"),
        }
    }
}
