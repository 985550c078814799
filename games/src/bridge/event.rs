//! What happens in Bridge, and who is told.

use super::vulnerability::vulnerability_word;
use super::{Call, Contract};
use crate::table::TableEvent;
use misdeal::{Card, CardSet, Seat, Seats};
use std::fmt;

/// An event in Bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// Dealing, play and scores.
    Table(TableEvent),
    /// A deal begins. It comes before the hands.
    Board { number: u32, dealer: Seat, vulnerable: Seats },
    /// A seat calls.
    Called { seat: Seat, call: Call },
    /// The auction ends in a contract.
    Contract(Contract),
    /// The auction ends in four passes.
    PassedOut,
    /// Dummy's hand is laid down, after the opening lead.
    Dummy { seat: Seat, cards: CardSet },
    /// The declarer's side has taken so many tricks.
    Result { contract: Contract, tricks: u8 },
    /// A seat claims the honours that it was dealt.
    Honours { seat: Seat, points: i32 },
    /// A side's games or part-score have changed to these.
    BelowTheLine { side: Seats, games: i32, part_score: i32 },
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
            Event::Board { .. }
            | Event::Called { .. }
            | Event::Contract(_)
            | Event::PassedOut
            | Event::Dummy { .. }
            | Event::Result { .. }
            | Event::Honours { .. }
            | Event::BelowTheLine { .. } => Some(*self),
        }
    }

    fn cards(&self, named: &mut Vec<Card>) {
        match *self {
            Event::Table(event) => event.cards(named),
            Event::Dummy { cards, .. } => named.extend(cards),
            Event::Board { .. }
            | Event::Called { .. }
            | Event::Contract(_)
            | Event::PassedOut
            | Event::Result { .. }
            | Event::Honours { .. }
            | Event::BelowTheLine { .. } => {}
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Event::Table(event) => event.fmt(f),
            Event::Board { number, dealer, vulnerable } => {
                let who = vulnerability_word(vulnerable);
                write!(f, "board {number}, dealer {dealer}, {who} vulnerable")
            }
            Event::Called { seat, call: Call::Pass } => write!(f, "{seat} passes"),
            Event::Called { seat, call: Call::Double } => write!(f, "{seat} doubles"),
            Event::Called { seat, call: Call::Redouble } => write!(f, "{seat} redoubles"),
            Event::Called { seat, call: Call::Bid(bid) } => write!(f, "{seat} bids {bid}"),
            Event::Contract(contract) => write!(f, "the contract is {contract}"),
            Event::PassedOut => f.write_str("the deal is passed out"),
            Event::Dummy { seat, cards } => write!(f, "{seat} lays down {cards}"),
            Event::Result { contract, tricks } => {
                match i32::from(tricks) - i32::from(contract.tricks()) {
                    0 => write!(f, "{contract} is made"),
                    over @ 1.. => write!(f, "{contract} is made with {over} over"),
                    under => write!(f, "{contract} is down {}", -under),
                }
            }
            Event::Honours { seat, points } => write!(f, "{seat} has {points} for honours"),
            Event::BelowTheLine { side, games, part_score } => match games {
                0 => write!(f, "{side} has {part_score} toward game"),
                1 => write!(f, "{side} has a game, and {part_score} toward the next"),
                _ => write!(f, "{side} has {games} games"),
            },
        }
    }
}
