//! Bots for Cribbage, and the deals that suit them.

use super::{Action, Cribbage, View, scoring};
use crate::ace_low::{place, rank_at, value};
use misdeal::{Card, CardSet, Rank, Spec, Stack, Suit};

pub(super) fn declare(spec: Spec<Cribbage>) -> Spec<Cribbage> {
    spec.bot("sound", |view, legal, _| sound(view, legal))
        .finishing("sound", 20)
        .skew(twenty_nine)
        .skew(one_suit)
        .skew(few_ranks)
}

/// Lays away the card that goes with the fewest others, and plays the card that pegs the most.
fn sound(view: &View, legal: &[Action]) -> Action {
    let merit = |action: &&Action| match **action {
        Action::Discard(card) => -view.hand.iter().map(|it| affinity(card, it)).sum::<i32>(),
        Action::Play(card) => scoring::total(scoring::for_play(&view.pile.with(card))),
    };
    *legal.iter().max_by_key(merit).expect("a seat on turn has an action")
}

/// Roughly what two cards earn by staying together.
fn affinity(one: Card, other: Card) -> i32 {
    let for_fifteen = if value(one) + value(other) == 15 { 2 } else { 0 };
    for_fifteen + 2 - place(one).abs_diff(place(other)).min(2) as i32
}

fn twenty_nine(stack: &mut Stack<'_>) {
    let (seat, suit) = (stack.any_seat(), *stack.rng().pick(&Suit::ALL));
    stack.give("starter", CardSet::of(Card::new(Rank::Five, suit)), 1);
    stack.give(seat, CardSet::rank(Rank::Five).with(Card::new(Rank::Jack, suit)), 4);
}

/// With two players, the crib is a flush whatever they lay away.
fn one_suit(stack: &mut Stack<'_>) {
    let suit = CardSet::suit(*stack.rng().pick(&Suit::ALL));
    if stack.rng().one_in(2) {
        stack.give("starter", suit, 1);
    }
    stack.seats().into_iter().for_each(|seat| stack.give(seat, suit, 6));
}

/// Low ranks in a row, which make long counts that are full of pairs and runs.
fn few_ranks(stack: &mut Stack<'_>) {
    let (lowest, more) = (stack.rng().between(1, 5) as usize, stack.rng().between(2, 6) as usize);
    let cards = (lowest..=lowest + more).flat_map(|it| CardSet::rank(rank_at(it))).collect();
    stack.give("starter", cards, 1);
    stack.seats().into_iter().for_each(|seat| stack.give(seat, cards, 6));
}
