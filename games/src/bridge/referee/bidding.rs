//! The referee's record of an auction.

use super::contract::Contract;
use crate::bridge::{Action, Auction as Seen, Bid, Call, Doubling};
use crate::refereeing::{ByPartnership, Viewer, same_side};
use misdeal::{Seat, Verdict};

#[derive(Clone, Copy, Default)]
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
        actions.extend(self.doubling_open_to(seat));
        let too_low = Bid::ALL.partition_point(|&bid| self.is_too_low(bid));
        actions.extend_from_slice(&Action::BIDS[too_low..]);
    }

    /// The double or the redouble, if this seat has one to make.
    pub(super) fn doubling_open_to(&self, seat: Seat) -> Option<Action> {
        let contract = self.contract?;
        match (contract.doubling, same_side(seat, contract.declarer)) {
            (Doubling::Undoubled, false) => Some(Action::Double),
            (Doubling::Doubled, true) => Some(Action::Redouble),
            _ => None,
        }
    }

    pub(super) fn is_too_low(&self, bid: Bid) -> bool {
        let height = |bid: Bid| (bid.level, bid.strain as u8);
        self.contract.is_some_and(|contract| height(bid) <= height(contract.bid))
    }

    pub(super) fn must_be_seen(&self, viewer: Viewer, seen: &Seen) -> Verdict {
        let Seen { contract, passes, first_to_name } = *seen;
        viewer.must_see("contract", self.contract.map(Contract::announced), contract)?;
        viewer.must_see("passes", self.passes_in_a_row, passes.into())?;
        [Seat::N, Seat::E].into_iter().try_for_each(|side| {
            viewer.must_see_for(
                "first_to_name",
                side,
                self.first_to_name[side],
                first_to_name[side],
            )
        })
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
