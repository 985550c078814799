//! Where the auction is missing or breaks off, calls that lead on to the Contract and the Declarer.

use super::auction::{Bidding, read_contract};
use super::board::{Board, Tag};
use super::values;
use crate::bridge::{Bid, Call, Contract};
use misdeal::{Seat, Seating, Stop};

/// One way for the auction to end: the calls that are lacking, and the contract unless it is passed out.
pub(super) type Ending = (Vec<Call>, Option<Contract>);

/// An ending for each declarer that the board allows, and none if it names no Contract.
pub(super) fn endings(board: &Board<'_>, bidding: Bidding) -> Result<Vec<Ending>, Stop> {
    let mut declarer = board.read(Tag::Declarer, values::seat, values::SEATS)?;
    if declarer.is_none() && board.play.has_moves() {
        let leader = board.read(Tag::Play, values::seat, values::SEATS)?;
        declarer = leader.map(|leader| Seating::COMPASS.left_of(leader, 3));
    }
    let Some(stated) = read_contract(board)? else { return Ok(Vec::new()) };
    let contracts = match stated {
        None => vec![None],
        Some((bid, doubling)) => {
            let seats =
                Seat::COMPASS.into_iter().filter(|seat| declarer.is_none_or(|it| it == *seat));
            seats.map(|declarer| Some(Contract { bid, doubling, declarer })).collect()
        }
    };
    let ending = |contract| Some((calls_to(contract, bidding, true)?, contract));
    let endings = Vec::from_iter(contracts.into_iter().filter_map(ending));
    if endings.is_empty() {
        let by = declarer.filter(|_| stated.is_some()).map(|seat| format!(" by {seat}"));
        let truth =
            format!("the calls that are given can't lead to that{}", by.unwrap_or_default());
        return Err(board.contradicted(Tag::Contract, truth));
    }
    Ok(endings)
}

/// One other bid is all that it can take to give the declarer another turn.
fn calls_to(goal: Option<Contract>, bidding: Bidding, may_bid_lower: bool) -> Option<Vec<Call>> {
    let standing = bidding.contract();
    if bidding.is_over() {
        return (standing == goal).then(Vec::new);
    }
    let mut calls = vec![Call::Pass];
    match (goal, standing) {
        (None, None) => {}
        (Some(goal), Some(now)) if (now.bid, now.declarer) == (goal.bid, goal.declarer) => {
            if (now.doubling as u8) < goal.doubling as u8 {
                calls = vec![Call::Double, Call::Redouble, Call::Pass];
            }
        }
        (Some(goal), now) if now.is_none_or(|now| now.bid < goal.bid) => {
            let is_between = |bid: &Bid| *bid < goal.bid && now.is_none_or(|now| now.bid < *bid);
            // Of two bids in a row, one doesn't name the goal's strain.
            let lower = Bid::ALL.into_iter().filter(|bid| may_bid_lower && is_between(bid)).take(2);
            calls = vec![Call::Bid(goal.bid), Call::Pass, Call::Double, Call::Redouble];
            calls.extend(lower.map(Call::Bid));
        }
        _ => return None,
    }
    calls.into_iter().find_map(|call| {
        let may_bid_lower = may_bid_lower && !matches!(call, Call::Bid(_));
        let rest = calls_to(goal, bidding.after(call).ok()?, may_bid_lower)?;
        Some([vec![call], rest].concat())
    })
}
