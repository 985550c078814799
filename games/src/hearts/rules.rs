//! The options of Hearts.

use crate::saving::serialize_as_list;
use misdeal::{Game, Key, Spec};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Rules {
    pub target: i32,
    pub passing: bool,
    pub break_hearts: bool,
    pub queen_breaks_hearts: bool,
    pub points_on_first_trick: bool,
    pub jack_of_diamonds: bool,
    pub moon_subtracts: bool,
    pub ties_share: bool,
}

serialize_as_list!(Rules: target, passing, break_hearts, queen_breaks_hearts, points_on_first_trick, jack_of_diamonds, moon_subtracts, ties_share);

pub(super) fn declare<G: Game>(spec: Spec<G>) -> Spec<G> {
    spec.option(
        Key::number("target", 100, 1..=10_000)
            .vary([26, 50])
            .about("the score that ends the match"),
    )
    .option(
        Key::flag("passing", true)
            .about("three cards are passed left, right, across, then not at all"),
    )
    .option(
        Key::flag("break_hearts", true).about("a heart may not be led until one has been played"),
    )
    .option(Key::flag("queen_breaks_hearts", false).about("playing QS also allows heart leads"))
    .option(
        Key::flag("points_on_first_trick", false)
            .about("hearts and QS may be thrown on the first trick"),
    )
    .option(Key::flag("jack_of_diamonds", false).about("taking JD is worth -10"))
    .option(
        Key::word("moon", &["add", "subtract"])
            .about("a moon adds 26 to the others, or takes 26 off"),
    )
    .option(Key::word("ties", &["play_on", "share"]).about("what a tie for lowest at the end does"))
}
