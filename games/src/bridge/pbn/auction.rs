//! Replaying the Auction section, and holding Contract and Declarer to it.

use super::board::{Board, Tag};
use super::values;
use crate::bridge::{Bridge, Call, Contract};
use crate::table::Phase;
use misdeal::{Desk, Seat, Seating, Stop};

/// Who the section says calls first: its tag's seat, moved on by each `-` before the first call.
pub(super) fn first_caller(board: &Board<'_>) -> Result<Option<Seat>, Stop> {
    let first_column = board.read(Tag::Auction, values::seat, values::SEATS)?;
    let gaps = board.auction.entries.iter().position(|entry| !entry.is_gap());
    Ok(first_column.zip(gaps).map(|(seat, gaps)| Seating::COMPASS.left_of(seat, gaps)))
}

/// Makes every call, and gives the contract unless the deal is passed out.
pub(super) fn replay(
    board: &Board<'_>,
    desk: &mut dyn Desk<Bridge>,
) -> Result<Option<Contract>, Stop> {
    let entries = &board.auction.entries;
    let (Some(first), Some(last)) = (
        entries.iter().position(|entry| !entry.is_gap()),
        entries.iter().rposition(|entry| !entry.is_gap()),
    ) else {
        return Err(Stop::skipped(board.line_of(Tag::Auction), "it has no auction"));
    };
    let dealer = desk.game().table.dealer;
    if let Some(caller) = first_caller(board)?.filter(|caller| *caller != dealer) {
        return Err(entries[first]
            .fails(format!("is {caller}'s call, but the dealer {dealer} calls first")));
    }
    let is_open = |desk: &dyn Desk<Bridge>| desk.game().table.phase == Phase::Bidding;
    for entry in &entries[first..=last] {
        if values::is_all_pass(entry.text) {
            // Four passes end any auction, so a faulty engine can't keep this going.
            for _ in 0..4 {
                if is_open(desk) {
                    desk.act(entry.line, desk.game().table.turn, Call::Pass.into())?;
                }
            }
            continue;
        }
        let call = values::call(entry.text).ok_or_else(|| {
            entry.fails("is not a call: write Pass, X, XX, AP or a bid from 1C to 7NT")
        })?;
        if !is_open(desk) {
            return Err(entry.fails("comes after the end of the auction"));
        }
        desk.act(entry.line, desk.game().table.turn, call.into())?;
    }
    if is_open(desk) {
        let reason = format!("its auction is unfinished: {} is to call", desk.game().table.turn);
        return Err(Stop::skipped(entries[last].line, reason));
    }
    Ok(desk.game().auction.contract())
}

pub(super) fn check_tags(board: &Board<'_>, contract: Option<Contract>) -> Result<(), Stop> {
    let truth = || match contract {
        Some(contract) => format!("the auction ends in {contract}"),
        None => "the deal is passed out".into(),
    };
    let stated =
        board.read(Tag::Contract, values::contract, "write it as 3NT, 4SX, 6DXX or Pass")?;
    if stated.is_some_and(|stated| stated != contract.map(|it| (it.bid, it.doubling))) {
        return Err(board.contradicted(Tag::Contract, truth()));
    }
    // Programs that must name a seat do so on a pass-out too, where it means nothing.
    let declarer = board.read(Tag::Declarer, values::seat, values::SEATS)?;
    if declarer.zip(contract).is_some_and(|(seat, contract)| seat != contract.declarer) {
        return Err(board.contradicted(Tag::Declarer, truth()));
    }
    Ok(())
}
