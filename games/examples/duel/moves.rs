//! What the hero can do, what happens, and what the hero knows.

use misdeal::{Card, Seat};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A card with its name, since a custom `Card` by itself prints only as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Named(pub Card, pub &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// `play defend`, or `play strike 2` at the second monster, whose index is 1.
    Play(Named, Option<usize>),
    End,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Play(Named(_, name), None) => write!(f, "play {name}"),
            Action::Play(Named(_, name), Some(index)) => write!(f, "play {name} {}", index + 1),
            Action::End => f.write_str("end"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Who {
    Hero,
    Monster(usize),
}

impl fmt::Display for Who {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Who::Hero => f.write_str("the hero"),
            Who::Monster(index) => write!(f, "monster {}", index + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub hp: u8,
    pub block: u8,
    pub weak: u8,
    pub energy: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The discards become the draw pile, in an order that nobody is told.
    Shuffled,
    Drew(Named),
    Played(Named),
    /// The cards in the hand are discarded.
    TurnEnded,
    Changed(Who, Fighter),
}

impl misdeal::Event for Event {
    fn seen_by(&self, _: Seat) -> Option<Event> {
        match self {
            Event::Shuffled
            | Event::Drew(_)
            | Event::Played(_)
            | Event::TurnEnded
            | Event::Changed(..) => Some(*self),
        }
    }

    fn cards(&self, cards: &mut Vec<Card>) {
        match self {
            Event::Drew(Named(card, _)) | Event::Played(Named(card, _)) => cards.push(*card),
            Event::Shuffled | Event::TurnEnded | Event::Changed(..) => {}
        }
    }
}

impl fmt::Display for Fighter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} hp", self.hp)?;
        let extras = [(self.block, "block"), (self.weak, "weak"), (self.energy, "energy")];
        let mut extras = extras.into_iter().filter(|(amount, _)| *amount > 0);
        extras.try_for_each(|(amount, name)| write!(f, " {amount} {name}"))
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Event::Shuffled => f.write_str("the discards are shuffled"),
            Event::Drew(Named(_, name)) => write!(f, "the hero draws {name}"),
            Event::Played(Named(_, name)) => write!(f, "the hero plays {name}"),
            Event::TurnEnded => f.write_str("the turn ends"),
            Event::Changed(who, fighter) => write!(f, "{who} has {fighter}"),
        }
    }
}

/// The hero knows which cards are left to draw, but not their order, so each list is sorted.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub hero: Fighter,
    pub monsters: Vec<Fighter>,
    pub hand: Vec<Card>,
    pub draw: Vec<Card>,
    pub discards: Vec<Card>,
}
