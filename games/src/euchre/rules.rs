//! The options of Euchre, where a match may start, and how long it may take.

use super::{Euchre, scoring};
use crate::saving::serialize_as_list;
use crate::table::TrickTable;
use misdeal::{CardSet, Key, Rank, Rng, Seat, Seating, Settings, Setup, Spec};
use serde::Deserialize;

pub(super) const PACK: CardSet = CardSet::rank_and_up(Rank::Nine);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Rules {
    pub target: i32,
    pub stick_the_dealer: bool,
    pub lead_left_of_loner: bool,
    pub defend_alone: bool,
}

serialize_as_list!(Rules: target, stick_the_dealer, lead_left_of_loner, defend_alone);

pub(super) fn declare(spec: Spec<Euchre>) -> Spec<Euchre> {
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
    .boundary(|game| game.table.start())
    .near_end(near_end)
    // Two rounds of bidding and five full tricks. A discard or a lone hand only comes with fewer.
    .deal_budget(|_| 8 + 20)
    .match_budget(match_budget)
}

pub(super) fn new_match(Setup { rules, start, .. }: &Setup) -> Result<Euchre, String> {
    let rules = Rules {
        target: rules.number("target"),
        stick_the_dealer: rules.flag("stick_the_dealer"),
        lead_left_of_loner: rules.word("lone_lead") == "maker_left",
        defend_alone: rules.flag("defend_alone"),
    };
    let table = TrickTable::new(Seating::PARTNERS, PACK, start)?;
    if scoring::winners(&rules, &table).is_some() {
        return Err("with these `scores` the match is already over".into());
    }
    Ok(Euchre {
        rules,
        table,
        upcard: None,
        discard: None,
        passes: 0,
        making: None,
        lone_defender: None,
    })
}

fn near_end(game: &Euchre, rng: &mut Rng) -> Settings {
    game.table
        .any_start(rng.between(2, 12), rng, |_, rng| (game.rules.target - rng.between(1, 4)).max(0))
}

/// Each deal that is played scores a point or more, and sound bidders throw few in.
fn match_budget(game: &Euchre) -> u32 {
    let to_go = |seat| (game.rules.target - game.table.scores[seat]).max(0).unsigned_abs();
    100 + 3 * (to_go(Seat::N) + to_go(Seat::E))
}
