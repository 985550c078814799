//! What happens in Cribbage, and who is told.

use crate::table::TableEvent;
use misdeal::{Card, CardSet, Seat};
use std::fmt;

/// An event in Cribbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A hand is dealt, a card is played, the next deal is due or the match is won.
    Table(TableEvent),
    /// A seat lays a card away to the crib.
    Discarded { seat: Seat, card: Card },
    /// `Discarded`, to one who can't see the card.
    DiscardedUnseen { seat: Seat },
    /// The starter is turned.
    Cut { card: Card },
    /// A seat holds cards, and can play none of them.
    Go { seat: Seat },
    /// The cards of a count are turned over.
    CountEnds,
    /// A seat's four cards are counted.
    Shown { seat: Seat, cards: CardSet },
    /// The dealer's crib is turned up and counted.
    CribShown { seat: Seat, cards: CardSet },
    /// A seat scores, and its side has this total.
    Pegged { seat: Seat, points: i32, reason: Reason, total: i32 },
}

/// What points are pegged for. In the show, all the fifteens are pegged together, and so are the runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Reason {
    Heels,
    Fifteen,
    ThirtyOne,
    Pairs,
    Run,
    Go,
    Fifteens,
    Runs,
    Flush,
    Nobs,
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
            Event::Discarded { .. }
            | Event::DiscardedUnseen { .. }
            | Event::Cut { .. }
            | Event::Go { .. }
            | Event::CountEnds
            | Event::Shown { .. }
            | Event::CribShown { .. }
            | Event::Pegged { .. } => Some(*self),
        }
    }

    fn cards(&self, named: &mut Vec<Card>) {
        match *self {
            Event::Table(event) => event.cards(named),
            Event::Discarded { card, .. } | Event::Cut { card } => named.push(card),
            Event::Shown { cards, .. } | Event::CribShown { cards, .. } => named.extend(cards),
            Event::DiscardedUnseen { .. }
            | Event::Go { .. }
            | Event::CountEnds
            | Event::Pegged { .. } => {}
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Table(event) => event.fmt(f),
            Event::Discarded { seat, card } => write!(f, "{seat} discards {card}"),
            Event::DiscardedUnseen { seat } => write!(f, "{seat} discards"),
            Event::Cut { card } => write!(f, "the starter is {card}"),
            Event::Go { seat } => write!(f, "{seat} says go"),
            Event::CountEnds => f.write_str("the count ends"),
            Event::Shown { seat, cards } => write!(f, "{seat} shows {cards}"),
            Event::CribShown { seat, cards } => write!(f, "{seat}'s crib is {cards}"),
            // With no comma, the line of a transcript can be pasted into a scenario.
            Event::Pegged { seat, points, reason, total } => {
                write!(f, "{seat} pegs {points} for {reason} (total {total})")
            }
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Reason::Heels => "his heels",
            Reason::Fifteen => "fifteen",
            Reason::ThirtyOne => "thirty-one",
            Reason::Pairs => "pairs",
            Reason::Run => "a run",
            Reason::Go => "the go",
            Reason::Fifteens => "fifteens",
            Reason::Runs => "runs",
            Reason::Flush => "a flush",
            Reason::Nobs => "his nobs",
        })
    }
}
