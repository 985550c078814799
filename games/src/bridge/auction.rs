//! The auction, and the contract that comes of it.

use super::{Action, Bid};
use crate::saving::serialize_as_list;
use crate::table::{PerSide, partner};
use misdeal::{Refusal, Seat};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a seat says in the auction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Call {
    Pass,
    Double,
    Redouble,
    Bid(Bid),
}

impl From<Call> for Action {
    fn from(call: Call) -> Action {
        match call {
            Call::Pass => Action::Pass,
            Call::Double => Action::Double,
            Call::Redouble => Action::Redouble,
            Call::Bid(bid) => Action::Bid(bid),
        }
    }
}

/// Whether a bid stands doubled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Doubling {
    Undoubled,
    Doubled,
    Redoubled,
}

/// What a side undertakes. It prints as `4SX by N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Contract {
    /// The last bid.
    pub bid: Bid,
    /// Whether it was doubled.
    pub doubling: Doubling,
    /// The first of the side to have named the strain.
    pub declarer: Seat,
}

serialize_as_list!(Contract: bid, doubling, declarer);

impl Contract {
    /// The declarer's partner.
    #[inline]
    pub fn dummy(self) -> Seat {
        partner(self.declarer)
    }

    /// Whether this seat is the declarer or dummy.
    #[inline]
    pub fn belongs_to(self, seat: Seat) -> bool {
        seat == self.declarer || seat == self.dummy()
    }

    /// The tricks that make it.
    pub fn tricks(self) -> u8 {
        6 + self.bid.level
    }
}

impl fmt::Display for Contract {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{} by {}", self.bid, ["", "X", "XX"][self.doubling as usize], self.declarer)
    }
}

/// As much of the calls so far as the rules need. All of it is public knowledge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct Auction {
    pub(super) contract: Option<Contract>,
    /// Since the last other call.
    pub(super) passes: u8,
    /// For each side and strain, who named it first.
    pub(super) first_to_name: PerSide<[Option<Seat>; 5]>,
}

serialize_as_list!(Auction: contract, passes, first_to_name);

impl Auction {
    /// The contract, if all pass from here.
    #[inline]
    pub fn contract(&self) -> Option<Contract> {
        self.contract
    }

    /// Whether three passes have followed another call, or four have opened the auction.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.passes == if self.contract.is_some() { 3 } else { 4 }
    }

    fn may_double(&self, seat: Seat) -> bool {
        self.contract.is_some_and(|contract| {
            contract.doubling == Doubling::Undoubled && !contract.belongs_to(seat)
        })
    }

    fn may_redouble(&self, seat: Seat) -> bool {
        self.contract.is_some_and(|contract| {
            contract.doubling == Doubling::Doubled && contract.belongs_to(seat)
        })
    }

    pub(super) fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        actions.push(Action::Pass);
        actions.extend(self.may_double(seat).then_some(Action::Double));
        actions.extend(self.may_redouble(seat).then_some(Action::Redouble));
        let used = |Contract { bid, .. }| 5 * usize::from(bid.level - 1) + bid.strain as usize + 1;
        actions.extend_from_slice(&Action::BIDS[self.contract.map_or(0, used)..]);
    }

    #[inline]
    pub(super) fn check(&self, seat: Seat, call: Call) -> Result<(), Refusal> {
        match call {
            Call::Pass => Ok(()),
            Call::Double => Refusal::unless(
                self.may_double(seat),
                "{seat} has no undoubled bid of the other side to double",
            ),
            Call::Redouble => Refusal::unless(
                self.may_redouble(seat),
                "{seat} has no double by the other side to redouble",
            ),
            Call::Bid(bid) => {
                Refusal::unless(
                    (1..=7).contains(&bid.level),
                    "{seat} must bid at a level from 1 to 7",
                )?;
                let higher = self.contract.is_none_or(|contract| bid > contract.bid);
                Refusal::unless(higher, "{seat} must bid higher than the last bid")
            }
        }
    }

    pub(super) fn call(&mut self, seat: Seat, call: Call) {
        self.passes = if call == Call::Pass { self.passes + 1 } else { 0 };
        self.contract = match call {
            Call::Pass => self.contract,
            Call::Double => {
                self.contract.map(|contract| Contract { doubling: Doubling::Doubled, ..contract })
            }
            Call::Redouble => {
                self.contract.map(|contract| Contract { doubling: Doubling::Redoubled, ..contract })
            }
            Call::Bid(bid) => {
                let declarer = *self.first_to_name[seat][bid.strain as usize].get_or_insert(seat);
                Some(Contract { bid, doubling: Doubling::Undoubled, declarer })
            }
        };
    }
}
