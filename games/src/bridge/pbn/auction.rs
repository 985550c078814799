//! Replaying the Auction section, and holding Contract and Declarer to it.

use super::board::{Board, Tag, Text};
use super::values;
use crate::bridge::{Auction, Bid, Call, Contract, Doubling};
use misdeal::{Seat, Seating, Stop};
use std::borrow::Cow;

/// An auction as far as it has gone.
#[derive(Clone, Copy)]
pub(super) struct Bidding {
    auction: Auction,
    pub turn: Seat,
}

impl Bidding {
    pub fn is_over(self) -> bool {
        self.auction.is_over()
    }

    pub fn contract(self) -> Option<Contract> {
        self.auction.contract()
    }

    /// Or why the call is illegal.
    pub fn after(mut self, call: Call) -> Result<Bidding, String> {
        self.auction.check(self.turn, call).map_err(|refusal| refusal.told_to(self.turn))?;
        self.auction.call(self.turn, call);
        Ok(Bidding { turn: Seating::COMPASS.left_of(self.turn, 1), ..self })
    }
}

/// Who the section says calls first: its tag's seat, moved on by each `-` before the first call.
pub(super) fn first_caller(board: &Board<'_>) -> Result<Option<Seat>, Stop> {
    let first_column = board.read(Tag::Auction, values::seat, values::SEATS)?;
    let gaps = board.auction.entries.iter().position(|entry| !entry.is_gap());
    Ok(first_column.zip(gaps).map(|(seat, gaps)| Seating::COMPASS.left_of(seat, gaps)))
}

/// Makes every call that is given, and hands each to `make` with its line and its seat.
pub(super) fn replay(
    board: &Board<'_>,
    dealer: Seat,
    make: &mut dyn FnMut(usize, Seat, Call) -> Result<(), Stop>,
) -> Result<Bidding, Stop> {
    let (entries, mut bidding) =
        (&board.auction.entries, Bidding { auction: Auction::default(), turn: dealer });
    let pause = entries.iter().position(|entry| entry.is_pause());
    let after_pause = |entries: &[Text<'_>]| match entries.iter().find(|entry| !entry.is_gap()) {
        Some(entry) => {
            Err(entry.fails("comes after the `+` that marks where the auction is to go on"))
        }
        None => Ok(()),
    };
    let (entries, later) = entries.split_at(pause.unwrap_or(entries.len()));
    after_pause(later)?;
    let first = entries.iter().position(|entry| !entry.is_gap()).unwrap_or(0);
    let end = entries.iter().rposition(|entry| !entry.is_gap()).map_or(0, |last| last + 1);
    if end > 0
        && let Some(caller) = first_caller(board)?.filter(|caller| *caller != dealer)
    {
        return Err(entries[first]
            .fails(format!("is {caller}'s call, but the dealer {dealer} calls first")));
    }
    let mut entries_left = entries[first..end].iter().peekable();
    while let Some(entry) = entries_left.next() {
        // `all pass` and `3 NT` are each one call, in two words.
        let is_call = |text: &str| values::is_all_pass(text) || values::call(text).is_some();
        let joined = |next: &Text<'_>| [entry.text, next.text].concat();
        let second = entries_left.next_if(|next| !is_call(entry.text) && is_call(&joined(next)));
        let text = second.map_or(Cow::from(entry.text), |second| joined(second).into());
        let mut after = |bidding: Bidding, call| {
            make(entry.line, bidding.turn, call)?;
            bidding.after(call).map_err(|why| entry.fails(format!("is illegal: {why}")))
        };
        if values::is_all_pass(&text) {
            while !bidding.is_over() {
                bidding = after(bidding, Call::Pass)?;
            }
            continue;
        }
        let call = values::call(&text).ok_or_else(|| {
            entry.fails("is not a call: write Pass, X, XX, AP or a bid from 1C to 7NT")
        })?;
        if bidding.is_over() {
            return Err(entry.fails("comes after the end of the auction"));
        }
        bidding = after(bidding, call)?;
    }
    if pause.is_some() && !bidding.is_over() {
        after_pause(&board.play.entries)?;
    }
    Ok(bidding)
}

/// Why a board whose auction hasn't ended is skipped, unless its tags stand in.
pub(super) fn unfinished(board: &Board<'_>, bidding: Bidding) -> Stop {
    match board.auction.entries.iter().rfind(|entry| !entry.is_gap()) {
        Some(last) => Stop::skipped(
            last.line,
            format!("its auction is unfinished: {} is to call", bidding.turn),
        ),
        None => Stop::skipped(board.line_of(Tag::Auction), "it has no auction"),
    }
}

/// The inner `None` is a pass-out.
pub(super) fn read_contract(board: &Board<'_>) -> Result<Option<Option<(Bid, Doubling)>>, Stop> {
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
