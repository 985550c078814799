//! The options of Oh Hell.

use crate::saving::serialize_as_list;
use misdeal::{Game, Key, Spec};
use serde::{Deserialize, Serialize};

pub(super) const MOST_PLAYERS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Scoring {
    TricksPlusTen,
    ExactOnly,
    Penalty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Schedule {
    DownUp,
    UpDown,
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Rules {
    pub max_cards: u8,
    pub schedule: Schedule,
    pub hook: bool,
    pub scoring: Scoring,
}

serialize_as_list!(Rules: max_cards, schedule, hook, scoring);

pub(super) fn declare<G: Game>(spec: Spec<G>) -> Spec<G> {
    // Only four hands of 13 use the whole pack.
    let max_cards = Key::maybe_number("max_cards", 1..=17).vary([1, 3, 7, 13, 13]);
    spec.option(
        Key::number("players", 4, 3..=7).vary([3, 5, 6, 7]).about("how many sit at the table"),
    )
    .option(
        max_cards.about("the largest hand: by default 10, or 8 for six players and 7 for seven"),
    )
    .option(
        Key::word("schedule", &["down_up", "up_down", "down", "up"])
            .about("how the hand size moves"),
    )
    .option(
        Key::flag("hook", true).about("the dealer may not make the bids add up to the hand size"),
    )
    .option(
        Key::word("scoring", &["tricks_plus_ten", "exact_only", "penalty"])
            .about("what a deal is worth"),
    )
}
