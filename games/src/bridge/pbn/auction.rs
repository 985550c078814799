//! Replaying the Auction section, and holding Contract and Declarer to it.

use super::board::{Board, Tag, Text};
use super::values;
use crate::bridge::{Bid, Bridge, Call, Contract, Doubling};
use crate::table::Phase;
use misdeal::{Desk, Seat, Seating, Stop};
use std::borrow::Cow;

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
        return stand_in(board, desk);
    };
    let dealer = desk.game().table.dealer;
    if let Some(caller) = first_caller(board)?.filter(|caller| *caller != dealer) {
        return Err(entries[first]
            .fails(format!("is {caller}'s call, but the dealer {dealer} calls first")));
    }
    let is_open = |desk: &dyn Desk<Bridge>| desk.game().table.phase == Phase::Bidding;
    let mut entries_left = entries[first..=last].iter().peekable();
    while let Some(entry) = entries_left.next() {
        // `all pass` and `3 NT` are each one call, in two words.
        let is_call = |text: &str| values::is_all_pass(text) || values::call(text).is_some();
        let joined = |next: &Text<'_>| [entry.text, next.text].concat();
        let second = entries_left.next_if(|next| !is_call(entry.text) && is_call(&joined(next)));
        let text = second.map_or(Cow::from(entry.text), |second| joined(second).into());
        if values::is_all_pass(&text) {
            // Four passes end any auction, so a faulty engine can't keep this going.
            for _ in 0..4 {
                if is_open(desk) {
                    desk.act(entry.line, desk.game().table.turn, Call::Pass.into())?;
                }
            }
            continue;
        }
        let call = values::call(&text).ok_or_else(|| {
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

/// For a play with no auction, makes the shortest one that ends in the Contract and Declarer.
fn stand_in(board: &Board<'_>, desk: &mut dyn Desk<Bridge>) -> Result<Option<Contract>, Stop> {
    let skipped = |reason: &str| Err(Stop::skipped(board.line_of(Tag::Auction), reason));
    if board.play.entries.iter().all(|entry| entry.is_gap()) {
        return skipped("it has no auction");
    }
    let declarer = board.read(Tag::Declarer, values::seat, values::SEATS)?;
    let calls = match (read_contract(board)?, declarer) {
        (Some(None), _) => vec![Call::Pass; 4],
        (Some(Some((bid, doubling))), Some(declarer)) => {
            let seat = |places: &usize| Seating::COMPASS.left_of(desk.game().table.dealer, *places);
            let waiting = (0..4).take_while(|places| seat(places) != declarer).map(|_| Call::Pass);
            let doubles = [Call::Double, Call::Redouble].into_iter().take(doubling as usize);
            waiting.chain([Call::Bid(bid)]).chain(doubles).chain([Call::Pass; 3]).collect()
        }
        _ => return skipped("it has no auction, nor both a Contract and a Declarer"),
    };
    for call in calls {
        desk.act(board.line_of(Tag::Contract), desk.game().table.turn, call.into())?;
    }
    Ok(desk.game().auction.contract())
}

/// The inner `None` is a pass-out.
fn read_contract(board: &Board<'_>) -> Result<Option<Option<(Bid, Doubling)>>, Stop> {
    board.read(Tag::Contract, values::contract, "write it as 3NT, 4SX, 6DXX or Pass")
}

pub(super) fn check_tags(board: &Board<'_>, contract: Option<Contract>) -> Result<(), Stop> {
    let truth = || match contract {
        Some(contract) => format!("the auction ends in {contract}"),
        None => "the deal is passed out".into(),
    };
    let stated = read_contract(board)?;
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
