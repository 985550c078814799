//! A deal that is played at several tables, where only the first gives its cards.

use super::auction::first_caller;
use super::board::{Board, Tag, Text};
use super::values;
use std::collections::HashMap;

/// The tags that every table of a deal shares.
const SHARED: [Tag; 4] = [Tag::Board, Tag::Dealer, Tag::Vulnerable, Tag::Deal];

type Heading<'t> = [Option<Text<'t>>; SHARED.len()];

#[derive(Default)]
pub(super) struct Tables<'t> {
    /// Of the board just before, if it has a deal, and of the last with each number that has.
    last: Option<Heading<'t>>,
    by_number: HashMap<&'t str, Heading<'t>>,
}

impl<'t> Tables<'t> {
    /// Gives a further table what it leaves out of its first table's heading.
    pub fn complete(&mut self, board: &mut Board<'t>) {
        let number = board.value(Tag::Board).map(|number| number.text);
        let first = number.map_or(self.last, |number| self.by_number.get(number).copied());
        if let Some(first) = first.filter(|first| is_further_table(board, first)) {
            for (tag, value) in SHARED.into_iter().zip(first) {
                board.tags[tag as usize] = board.value(tag).or(value);
            }
        }
        self.last = board.value(Tag::Deal).map(|_| SHARED.map(|tag| board.value(tag)));
        self.by_number.extend(number.zip(self.last));
    }
}

fn is_further_table(board: &Board<'_>, [_, dealer, vulnerable, _]: &Heading<'_>) -> bool {
    fn agree<T: PartialEq>(one: Option<T>, other: Option<T>) -> bool {
        one.zip(other).is_none_or(|(one, other)| one == other)
    }
    let seat = |value: Option<Text<'_>>| values::seat(value?.text);
    let sides = |value: Option<Text<'_>>| values::vulnerable(value?.text);
    // An auction that another seat opens may be a game of its own, but cards can't do without a deal.
    let opener = first_caller(board).ok().flatten().filter(|_| !board.play.has_moves());
    board.tags[Tag::Deal as usize].is_none()
        && (board.auction.has_moves()
            || board.play.has_moves()
            || board.value(Tag::Contract).is_some())
        && agree(seat(board.value(Tag::Dealer)).or(opener), seat(*dealer))
        && agree(sides(board.value(Tag::Vulnerable)), sides(*vulnerable))
}
