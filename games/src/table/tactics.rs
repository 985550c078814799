//! Simple card play, for bots. Each function picks one of `cards`, and panics if there are none.

use super::{CardOrder, Trick};
use misdeal::{Card, CardSet, Seats};
use std::hint::select_unpredictable;

/// Any trump is worth more than any other card.
#[inline]
fn worth(card: Card, order: impl CardOrder) -> u32 {
    u32::from(Some(order.suit_of(card)) == order.trumps()) << 8 | u32::from(order.rank_of(card))
}

/// Goes through the cards, and takes each whose worth `replaces` that of the one in hand.
#[inline]
fn pick(cards: CardSet, order: impl CardOrder, replaces: impl Fn(u32, u32) -> bool) -> Card {
    let valued = cards.iter().map(|card| (worth(card, order), card));
    let picked =
        valued.reduce(|held, next| select_unpredictable(replaces(next.0, held.0), next, held));
    picked.expect("there is a card to pick").1
}

/// The card of least worth: the lowest, and a trump only if all are.
#[inline]
pub fn lowest(cards: CardSet, order: impl CardOrder) -> Card {
    pick(cards, order, |next, held| next < held)
}

/// The card of most worth: the highest trump, or else the highest card.
#[inline]
pub fn highest(cards: CardSet, order: impl CardOrder) -> Card {
    pick(cards, order, |next, held| next >= held)
}

#[inline]
fn beating(best: Card, cards: CardSet, order: impl CardOrder) -> CardSet {
    let with =
        |all: CardSet, card| select_unpredictable(order.beats(card, best), all.with(card), all);
    cards.iter().fold(CardSet::EMPTY, with)
}

/// Tries to win the trick, unless one of the `friends` is winning it: leads high, follows high,
/// trumps low, and otherwise throws the lowest card.
///
/// ```
/// use misdeal::{Seat, Seats, Suit};
/// use misdeal_games::table::{Trick, tactics};
///
/// let mut trick = Trick::<4>::default();
/// trick.play(Seat::N, "AH".parse()?);
/// assert_eq!(tactics::take("KS 2S 3C".parse()?, &trick, Suit::Spades, Seats::EW), "2S".parse()?);
/// # Ok::<(), misdeal::ParseError>(())
/// ```
#[inline]
pub fn take<const N: usize>(
    cards: CardSet,
    trick: &Trick<N>,
    order: impl CardOrder,
    friends: Seats,
) -> Card {
    let Some((winner, best)) = trick.winning(order) else { return highest(cards, order) };
    let winners =
        if friends.contains(winner) { CardSet::EMPTY } else { beating(best, cards, order) };
    match winners.iter().next() {
        Some(card) if Some(order.suit_of(card)) == trick.suit_led(order) => highest(winners, order),
        _ => lowest(winners.or(cards), order),
    }
}

/// Tries to lose the trick, with the highest card that does.
#[inline]
pub fn duck<const N: usize>(cards: CardSet, trick: &Trick<N>, order: impl CardOrder) -> Card {
    let losers = trick
        .winning(order)
        .map_or(CardSet::EMPTY, |(_, best)| cards - beating(best, cards, order));
    if losers.is_empty() { lowest(cards, order) } else { highest(losers, order) }
}

/// The cards that `card` finds among the legal actions.
#[inline]
pub fn cards_among<A: Copy>(legal: &[A], card: impl Fn(A) -> Option<Card>) -> CardSet {
    legal.iter().filter_map(|action| card(*action)).collect()
}
