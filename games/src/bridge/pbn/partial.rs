//! Judging what a board does state, where that is too little for the engine to play it.

use super::auction::{self, Bidding};
use super::board::Board;
use super::deal::Hands;
use super::{holdings, outcome, stand_in};
use crate::bridge::Contract;
use misdeal::{Seats, Stop};

/// It holds if any contract that the board allows fits the rest.
pub(super) fn judge(
    board: &Board<'_>,
    hands: &Hands,
    bidding: Bidding,
    vulnerable: Seats,
) -> Result<(), Stop> {
    let fits = |contract: Option<Contract>| match contract {
        None => holdings::check_empty(board).and(outcome::passed_out(board, Default::default())),
        Some(contract) => {
            let progress = holdings::check(board, hands, Some(contract))?;
            outcome::played(board, None, contract, progress, vulnerable)
        }
    };
    if bidding.is_over() {
        auction::check_tags(board, bidding.contract())?;
        return fits(bidding.contract()).map(drop);
    }
    let verdicts = stand_in::endings(board, bidding)?.into_iter().map(|(_, it)| fits(it));
    match verdicts.reduce(|first, other| if other.is_ok() { other } else { first }) {
        Some(verdict) => verdict.map(drop),
        None => holdings::check(board, hands, None).and(outcome::check_readable(board)),
    }
}
