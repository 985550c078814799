//! The options of Euchre.

use crate::saving::serialize_as_list;
use misdeal::{Game, Key, Spec};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Rules {
    pub target: i32,
    pub stick_the_dealer: bool,
    pub lead_left_of_loner: bool,
    pub defend_alone: bool,
}

serialize_as_list!(Rules: target, stick_the_dealer, lead_left_of_loner, defend_alone);

pub(super) fn declare<G: Game>(spec: Spec<G>) -> Spec<G> {
    spec.option(
        Key::number("target", 10, 1..=1_000).vary([5, 11]).about("the score that wins the match"),
    )
    .option(
        Key::flag("stick_the_dealer", true).about("the dealer may not pass in the second round"),
    )
    .option(
        Key::word("lone_lead", &["dealer_left", "maker_left"])
            .about("who leads against a lone maker"),
    )
    .option(
        Key::flag("defend_alone", false).about("a defender may play alone against a lone maker"),
    )
}
