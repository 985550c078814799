//! Lists of cards that may hold copies.

use misdeal::{Card, Seat};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// Cards that a seat has laid face up together, with any that have been laid off on them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Meld {
    /// Who laid it down.
    pub owner: Seat,
    /// In the order that they were laid.
    pub cards: Vec<Card>,
}

/// A zone's name lasts for ever, so they are made once. Any further melds share the last.
pub(super) fn meld_name(index: usize) -> &'static str {
    static NAMES: LazyLock<Vec<String>> =
        LazyLock::new(|| (1..=128).map(|number| format!("meld {number}")).collect());
    &NAMES[index.min(NAMES.len() - 1)]
}

/// Adds cards to a list that is kept sorted.
pub(super) fn add(sorted: &mut Vec<Card>, cards: &[Card]) {
    sorted.extend_from_slice(cards);
    sorted.sort_unstable();
}

/// Takes out one copy of each card, if there is one.
pub(super) fn take(held: &mut Vec<Card>, cards: &[Card]) {
    for card in cards {
        if let Some(place) = held.iter().position(|it| it == card) {
            held.remove(place);
        }
    }
}

pub(super) fn includes(held: &[Card], cards: &[Card]) -> bool {
    let copies = |among: &[Card], card: &Card| among.iter().filter(|it| *it == card).count();
    cards.iter().all(|card| copies(cards, card) <= copies(held, card))
}

pub(super) fn text(cards: &[Card]) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}
