//! What cards are worth in Cribbage, counted the long way.

use crate::cribbage::Reason;
use misdeal::{Card, CardSet, Rank};

/// From 1 for an ace to 13 for a king.
fn place(card: Card) -> i32 {
    match card.rank() {
        Rank::Ace => 1,
        rank => rank as i32 - Rank::Two as i32 + 2,
    }
}

/// What a card adds to a count or to a fifteen.
pub(super) fn pips(card: Card) -> i32 {
    place(card).min(10)
}

fn sum(cards: impl IntoIterator<Item = Card>) -> i32 {
    cards.into_iter().map(pips).sum()
}

/// Three or more cards, whose ranks follow one another in some order.
fn is_run(cards: CardSet) -> bool {
    let places = || cards.iter().map(place);
    cards.len() >= 3
        && places().min().is_some_and(|lowest| {
            (lowest..).take(cards.len()).all(|next| places().any(|place| place == next))
        })
}

/// What the last card of a pile scores, in the order in which it is pegged.
pub(super) fn points_in_play(pile: &[Card]) -> [(Reason, i32); 4] {
    let two_for = |count| if sum(pile.iter().copied()) == count { 2 } else { 0 };
    let latest = |number| pile.iter().rev().take(number).copied().collect::<CardSet>();
    let rank = pile.last().map(|card| card.rank());
    let pairs = match pile.iter().rev().take_while(|card| Some(card.rank()) == rank).count() {
        2 => 2,
        3 => 6,
        4 => 12,
        _ => 0,
    };
    let run = (1..=pile.len()).rfind(|&number| is_run(latest(number))).unwrap_or(0);
    [
        (Reason::Fifteen, two_for(15)),
        (Reason::ThirtyOne, two_for(31)),
        (Reason::Pairs, pairs),
        (Reason::Run, run as i32),
    ]
}

/// What a hand or a crib scores, in the order in which it is pegged.
pub(super) fn points_in_show(
    hand: CardSet,
    starter: Card,
    four_make_a_flush: bool,
) -> [(Reason, i32); 5] {
    let five = hand.with(starter);
    let (mut fifteens, mut pairs, mut runs) = (0, 0, 0);
    for cards in combinations(five) {
        if sum(cards) == 15 {
            fifteens += 2;
        }
        if cards.len() == 2 && all_share(cards, Card::rank) {
            pairs += 2;
        }
        if is_run(cards) && !(five - cards).iter().any(|other| is_run(cards.with(other))) {
            runs += cards.len() as i32;
        }
    }
    let flush = match (all_share(five, Card::suit), all_share(hand, Card::suit)) {
        (true, _) => 5,
        (_, true) if four_make_a_flush => 4,
        _ => 0,
    };
    let has_nobs = hand.contains(Card::new(Rank::Jack, starter.suit()));
    [
        (Reason::Fifteens, fifteens),
        (Reason::Pairs, pairs),
        (Reason::Runs, runs),
        (Reason::Flush, flush),
        (Reason::Nobs, has_nobs.into()),
    ]
}

fn all_share<T: PartialEq>(cards: CardSet, feature: impl Fn(Card) -> T) -> bool {
    cards.iter().zip(cards.iter().skip(1)).all(|(card, next)| feature(card) == feature(next))
}

/// Every way to choose among five cards: each card doubles the choices of those before it.
fn combinations(five: CardSet) -> [CardSet; 32] {
    let mut choices = [CardSet::EMPTY; 32];
    for (earlier_cards, card) in five.iter().enumerate() {
        let so_far = 1 << earlier_cards;
        for choice in 0..so_far {
            choices[so_far + choice] = choices[choice].with(card);
        }
    }
    choices
}
