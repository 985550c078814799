//! The referee's record of an auction.

use super::contract::Contract;
use crate::bridge::{Action, Bid, Call, Doubling};
use crate::refereeing::{ByPartnership, same_side};
use misdeal::Seat;

#[derive(Default)]
pub(super) struct Auction {
    pub(super) calls_made: usize,
    passes_in_a_row: usize,
    /// For each side and strain, the seat that bid it first.
    first_to_name: ByPartnership<[Option<Seat>; 5]>,
    /// What would be played if everybody passed from here on.
    pub(super) contract: Option<Contract>,
}

impl Auction {
    pub(super) fn is_over(&self) -> bool {
        self.calls_made >= 4 && self.passes_in_a_row >= 3
    }

    pub(super) fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        actions.push(Action::Pass);
        let Some(contract) = self.contract else {
            return actions.extend_from_slice(&Action::BIDS);
        };
        match (contract.doubling, same_side(seat, contract.declarer)) {
            (Doubling::Undoubled, false) => actions.push(Action::Double),
            (Doubling::Doubled, true) => actions.push(Action::Redouble),
            _ => {}
        }
        let height = |bid: Bid| (bid.level, bid.strain as u8);
        let too_low = Bid::ALL.partition_point(|&bid| height(bid) <= height(contract.bid));
        actions.extend_from_slice(&Action::BIDS[too_low..]);
    }

    pub(super) fn call(&mut self, seat: Seat, call: Call) {
        self.calls_made += 1;
        self.passes_in_a_row = if call == Call::Pass { self.passes_in_a_row + 1 } else { 0 };
        match (call, &mut self.contract) {
            (Call::Bid(bid), _) => {
                let declarer = *self.first_to_name[seat][bid.strain as usize].get_or_insert(seat);
                self.contract = Some(Contract { bid, declarer, doubling: Doubling::Undoubled });
            }
            (Call::Double, Some(contract)) => contract.doubling = Doubling::Doubled,
            (Call::Redouble, Some(contract)) => contract.doubling = Doubling::Redoubled,
            _ => {}
        }
    }
}
