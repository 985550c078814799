//! Bots for Hearts, and the deals that suit them.

use super::engine::NO_TRUMPS;
use super::scoring::{HEARTS, POINT_CARDS, QUEEN_OF_SPADES};
use super::{Action, Hearts, View};
use crate::table::tactics;
use misdeal::{Card, CardSet, Rank, Rng, Seats, Spec, Stack, Suit};

pub(super) fn declare(spec: Spec<Hearts>) -> Spec<Hearts> {
    spec.bot("sound", sound)
        .bot("moon_shooter", moon_shooter)
        .finishing("sound", 20)
        .skew(only_point_cards)
        .skew(point_cards_and_an_ace)
}

#[inline]
fn cards(legal: &[Action]) -> CardSet {
    legal.iter().map(|(Action::Pass(card) | Action::Play(card))| *card).collect()
}

fn sound(view: &View, legal: &[Action], _: &mut Rng) -> Action {
    let (cards, trick) = (cards(legal), &view.table.trick);
    match legal[0] {
        only if legal.len() == 1 => only,
        Action::Pass(_) => Action::Pass(tactics::highest(cards, NO_TRUMPS)),
        Action::Play(card) if trick.suit_led(NO_TRUMPS).is_some_and(|led| led != card.suit()) => {
            let worst = (cards & CardSet::of(QUEEN_OF_SPADES)).or(cards & HEARTS).or(cards);
            Action::Play(tactics::highest(worst, NO_TRUMPS))
        }
        Action::Play(_) => Action::Play(tactics::duck(cards, trick, NO_TRUMPS)),
    }
}

/// Keeps its point cards and its high cards, and wins what it can.
fn moon_shooter(view: &View, legal: &[Action], _: &mut Rng) -> Action {
    let cards = cards(legal);
    let plain = (cards - POINT_CARDS).or(cards);
    match legal[0] {
        Action::Pass(_) => Action::Pass(tactics::lowest(plain, NO_TRUMPS)),
        Action::Play(_) => {
            Action::Play(tactics::take(plain, &view.table.trick, NO_TRUMPS, Seats::NONE))
        }
    }
}

fn only_point_cards(stack: &mut Stack<'_>) {
    let seat = stack.any_seat();
    stack.give(seat, POINT_CARDS, 13);
}

/// The ace wins the lead while hearts are unbroken.
fn point_cards_and_an_ace(stack: &mut Stack<'_>) {
    let seat = stack.any_seat();
    stack.give(seat, CardSet::of(Card::new(Rank::Ace, Suit::Clubs)), 1);
    let rest = *stack.rng().pick(&[HEARTS, POINT_CARDS]);
    stack.give(seat, rest, 12);
}
