//! The options of Spades.

use crate::saving::serialize_as_list;
use misdeal::{Game, Key, Spec};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Rules {
    pub target: i32,
    pub floor: Option<i32>,
    pub bag_penalty: i32,
    pub cap_bids: bool,
    pub break_spades: bool,
    pub nil_tricks_count: bool,
    pub blind_nil: bool,
}

serialize_as_list!(Rules: target, floor, bag_penalty, cap_bids, break_spades, nil_tricks_count, blind_nil);

pub(super) fn declare<G: Game>(spec: Spec<G>) -> Spec<G> {
    let floor =
        Key::number("floor", -200, -10_000..=0).or_word("none").vary([-100, -500]).vary(["none"]);
    spec.option(
        Key::number("target", 500, 1..=10_000)
            .vary([100, 250])
            .about("the score that ends the match"),
    )
    .option(floor.about("a score this low also ends the match"))
    .option(Key::number("bag_penalty", 100, 0..=1_000).vary([0, 55]).about("what ten bags cost"))
    .option(Key::flag("cap_bids", false).about("a side's two bids may not add up to more than 13"))
    .option(
        Key::flag("break_spades", true).about("a spade may not be led until one has been played"),
    )
    .option(
        Key::flag("nil_tricks_count", false)
            .about("a failed nil's tricks count toward its side's contract"),
    )
    .option(
        Key::flag("blind_nil", false)
            .about("a side that trails by 100 may bid nil unseen, for 200"),
    )
}
