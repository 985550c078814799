//! The options of Hearts, where a match may start, and how long it may take.

use super::{Hearts, scoring};
use crate::saving::serialize_as_list;
use crate::table::{PerSeat, TrickTable};
use misdeal::{CardSet, Key, Rng, Seating, Settings, Setup, Spec};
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

pub(super) fn declare(spec: Spec<Hearts>) -> Spec<Hearts> {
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
    .boundary(|game| game.table.start())
    .near_end(near_end)
    .deal_budget(|game| 52 + if game.rules.passing { 12 } else { 0 })
    .match_budget(match_budget)
}

pub(super) fn new_match(Setup { rules, start, .. }: &Setup) -> Result<Hearts, String> {
    let rules = Rules {
        target: rules.number("target"),
        passing: rules.flag("passing"),
        break_hearts: rules.flag("break_hearts"),
        queen_breaks_hearts: rules.flag("queen_breaks_hearts"),
        points_on_first_trick: rules.flag("points_on_first_trick"),
        jack_of_diamonds: rules.flag("jack_of_diamonds"),
        moon_subtracts: rules.word("moon") == "subtract",
        ties_share: rules.word("ties") == "share",
    };
    let table = TrickTable::new(Seating::COMPASS, CardSet::FULL, start)?;
    if scoring::winners(&rules, &table).is_some() {
        return Err("with these `scores` the match is already over".into());
    }
    Ok(Hearts { rules, table, passed: PerSeat::default(), broken: false })
}

fn near_end(game: &Hearts, rng: &mut Rng) -> Settings {
    // Level scores stay level when two seats take nothing, which makes a tie for lowest.
    let (deal, level, spread) =
        (rng.between(2, 13), game.rules.target - rng.between(1, 15), *rng.pick(&[0, 0, 2, 30]));
    game.table.any_start(deal, rng, |_, rng| level - rng.between(0, spread))
}

/// A deal without a moon adds at least 4 points to the average score.
fn match_budget(game: &Hearts) -> u32 {
    200 + 2 * (game.rules.target - game.table.bottom_score()).max(0).unsigned_abs()
}
