//! The referee's scoring table, from the Laws.

use crate::bridge::{Bid, Contract as Announced, Doubling, Strain};
use misdeal::Seat;

/// A type of the referee's own, so that it can't borrow the engine's arithmetic.
#[derive(Clone, Copy)]
pub(super) struct Contract {
    pub(super) bid: Bid,
    pub(super) declarer: Seat,
    pub(super) doubling: Doubling,
}

impl Contract {
    /// The same contract, as an event has it.
    pub(super) fn announced(self) -> Announced {
        Announced { bid: self.bid, doubling: self.doubling, declarer: self.declarer }
    }

    /// An undoubled trick, other than the first at no trumps.
    fn trick_value(self) -> i64 {
        match self.bid.strain {
            Strain::Clubs | Strain::Diamonds => 20,
            Strain::Hearts | Strain::Spades | Strain::NoTrumps => 30,
        }
    }

    pub(super) fn trick_points(self) -> i64 {
        let first = if self.bid.strain == Strain::NoTrumps { 40 } else { self.trick_value() };
        let undoubled = first + (i64::from(self.bid.level) - 1) * self.trick_value();
        match self.doubling {
            Doubling::Undoubled => undoubled,
            Doubling::Doubled => 2 * undoubled,
            Doubling::Redoubled => 4 * undoubled,
        }
    }

    pub(super) fn overtrick(self, vulnerable: bool) -> i64 {
        match (self.doubling, vulnerable) {
            (Doubling::Undoubled, _) => self.trick_value(),
            (Doubling::Doubled, false) => 100,
            (Doubling::Doubled, true) | (Doubling::Redoubled, false) => 200,
            (Doubling::Redoubled, true) => 400,
        }
    }

    /// The penalty for one undertrick, counted from 1.
    pub(super) fn undertrick(self, nth: i64, vulnerable: bool) -> i64 {
        let doubled = match (nth, vulnerable) {
            (1, false) => 100,
            (2 | 3, false) | (1, true) => 200,
            _ => 300,
        };
        match (self.doubling, vulnerable) {
            (Doubling::Undoubled, false) => 50,
            (Doubling::Undoubled, true) => 100,
            (Doubling::Doubled, _) => doubled,
            (Doubling::Redoubled, _) => 2 * doubled,
        }
    }

    pub(super) fn slam_bonus(self, vulnerable: bool) -> i64 {
        match (self.bid.level, vulnerable) {
            (6, false) => 500,
            (6, true) => 750,
            (7, false) => 1000,
            (7, true) => 1500,
            _ => 0,
        }
    }

    pub(super) fn doubled_bonus(self) -> i64 {
        match self.doubling {
            Doubling::Undoubled => 0,
            Doubling::Doubled => 50,
            Doubling::Redoubled => 100,
        }
    }
}
