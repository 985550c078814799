//! What happens in Gin Rummy, beside what the table reports. Everybody is told all of it.

use crate::draw::DrawEvent;
use misdeal::{Card, Seat};
use std::fmt;

/// An event in Gin Rummy.
pub type Event = DrawEvent<Call>;

/// An event that only Gin Rummy has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Call {
    /// A seat declines the upcard.
    Passed { seat: Seat },
    /// A seat ends the deal with this discard, or with none for big gin.
    Knocked { seat: Seat, card: Option<Card> },
    /// What a seat has left, once the melds are down and the cards are laid off.
    Deadwood { seat: Seat, points: i32 },
    /// A seat wins the deal, and so a box.
    Won { seat: Seat, points: i32, by: Way },
    /// Nobody wins the deal.
    DeadHand,
    /// A seat has reached the target.
    GameBonus { seat: Seat, points: i32 },
    /// A seat is paid for the deals that it has won.
    BoxBonus { seat: Seat, points: i32 },
}

/// How a deal is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Way {
    Knock,
    Gin,
    BigGin,
    Undercut,
}

impl From<Call> for Event {
    fn from(call: Call) -> Event {
        DrawEvent::Own(call)
    }
}

impl misdeal::Event for Call {
    fn seen_by(&self, _: Seat) -> Option<Call> {
        Some(*self)
    }

    fn cards(&self, named: &mut Vec<Card>) {
        match *self {
            Call::Knocked { card, .. } => named.extend(card),
            Call::Passed { .. }
            | Call::Deadwood { .. }
            | Call::Won { .. }
            | Call::DeadHand
            | Call::GameBonus { .. }
            | Call::BoxBonus { .. } => {}
        }
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Call::Passed { seat } => write!(f, "{seat} passes"),
            Call::Knocked { seat, card: Some(card) } => write!(f, "{seat} knocks with {card}"),
            Call::Knocked { seat, card: None } => write!(f, "{seat} declares big gin"),
            Call::Deadwood { seat, points } => write!(f, "{seat} has {points} in deadwood"),
            Call::Won { seat, points, by } => write!(f, "{seat} wins {points} by {by}"),
            Call::DeadHand => f.write_str("the hand is dead"),
            Call::GameBonus { seat, points } => write!(f, "{seat} gets {points} for the game"),
            Call::BoxBonus { seat, points } => write!(f, "{seat} gets {points} for boxes"),
        }
    }
}

impl fmt::Display for Way {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Way::Knock => "a knock",
            Way::Gin => "gin",
            Way::BigGin => "big gin",
            Way::Undercut => "an undercut",
        })
    }
}
