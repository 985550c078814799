//! What a played card, a hand and a crib are worth in Cribbage.

use super::{Pile, Reason};
use crate::ace_low::{place, value};
use misdeal::{Card, CardSet, Rank};

/// The points of a hand of four cards in the show.
///
/// ```
/// let best = misdeal_games::cribbage::hand_points("5C 5D 5H JS".parse()?, "5S".parse()?);
/// assert_eq!(best, 29);
/// # Ok::<(), misdeal::ParseError>(())
/// ```
pub fn hand_points(hand: CardSet, starter: Card) -> i32 {
    total(for_show(hand, starter, true))
}

/// The points of a crib, in which a flush needs the starter too.
pub fn crib_points(crib: CardSet, starter: Card) -> i32 {
    total(for_show(crib, starter, false))
}

pub(super) fn total<const N: usize>(points: [(Reason, i32); N]) -> i32 {
    points.iter().map(|(_, points)| points).sum()
}

/// What the pile's last card scores.
pub(super) fn for_play(pile: &Pile) -> [(Reason, i32); 4] {
    let (cards, count) = (pile.cards(), pile.count());
    let last = cards[cards.len() - 1];
    let alike = cards.iter().rev().take_while(|card| card.rank() == last.rank()).count() as i32;
    let run = (3..=cards.len()).rev().find(|size| is_run(&cards[cards.len() - size..]));
    [
        (Reason::Fifteen, if count == 15 { 2 } else { 0 }),
        (Reason::ThirtyOne, if count == 31 { 2 } else { 0 }),
        (Reason::Pairs, pairs_among(alike)),
        (Reason::Run, run.unwrap_or(0) as i32),
    ]
}

/// In any order.
fn is_run(cards: &[Card]) -> bool {
    let places = cards.iter().fold(0_u32, |places, card| places | 1 << place(*card));
    places >> places.trailing_zeros() == (1 << cards.len()) - 1
}

/// Two points for each pair that so many cards of one rank make.
fn pairs_among(alike: i32) -> i32 {
    alike * (alike - 1)
}

/// What four cards score with the starter.
pub(super) fn for_show(hand: CardSet, starter: Card, four_flush: bool) -> [(Reason, i32); 5] {
    let cards = hand.with(starter);
    let mut by_place = [0; 14];
    cards.iter().for_each(|card| by_place[place(card)] += 1);
    let is_of = |card: Card| (hand - CardSet::suit(card.suit())).is_empty();
    let flush = match hand.iter().next().is_some_and(is_of) {
        true if is_of(starter) => 5,
        true if four_flush => 4,
        _ => 0,
    };
    [
        (Reason::Fifteens, 2 * fifteens(cards)),
        (Reason::Pairs, by_place.into_iter().map(pairs_among).sum()),
        (Reason::Runs, by_place.split(|alike| *alike == 0).map(runs_through).sum()),
        (Reason::Flush, flush),
        (Reason::Nobs, hand.contains(Card::new(Rank::Jack, starter.suit())).into()),
    ]
}

/// In how many ways some of the cards add up to fifteen.
fn fifteens(cards: CardSet) -> i32 {
    let mut ways = [0; 16];
    ways[0] = 1;
    for value in cards.iter().map(|card| value(card) as usize) {
        (value..=15).rev().for_each(|sum| ways[sum] += ways[sum - value]);
    }
    ways[15]
}

/// Given how many cards there are of each of some ranks in a row: each way to pick one of each is a run.
fn runs_through(alike: &[i32]) -> i32 {
    if alike.len() < 3 { 0 } else { alike.len() as i32 * alike.iter().product::<i32>() }
}
