//! The options of Oh Hell, where a match may start, and how long it takes.

use super::OhHell;
use super::scoring::{Schedule, Scoring};
use crate::saving::serialize_as_list;
use crate::table::{PerSeat, TrickTable};
use misdeal::{CardSet, Key, Rng, Seating, Settings, Setup, Spec};
use serde::Deserialize;

pub(super) const MOST_PLAYERS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Rules {
    pub max_cards: u8,
    pub schedule: Schedule,
    pub hook: bool,
    pub scoring: Scoring,
}

serialize_as_list!(Rules: max_cards, schedule, hook, scoring);

pub(super) fn declare(spec: Spec<OhHell>) -> Spec<OhHell> {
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
    .boundary(|game| game.table.start())
    .near_end(near_end)
    .deal_budget(|game| game.table.seating.count() as u32 * (1 + u32::from(game.rules.max_cards)))
    .match_budget(|game| (game.rules.deals() + 1).saturating_sub(game.table.deal))
}

pub(super) fn new_match(Setup { rules, start, .. }: &Setup) -> Result<OhHell, String> {
    let players = rules.number("players");
    if !(3..=MOST_PLAYERS as i32).contains(&players) {
        return Err(format!("there are 3 to {MOST_PLAYERS} `players`"));
    }
    let most = 52 / players;
    let max_cards = rules.maybe_number("max_cards").unwrap_or(most.min(10));
    if !(1..=most).contains(&max_cards) {
        return Err(format!(
            "`max_cards` can't be {max_cards}: {players} players can have 1 to {most} cards each"
        ));
    }
    let schedule = match rules.word("schedule") {
        "up_down" => Schedule::UpDown,
        "down" => Schedule::Down,
        "up" => Schedule::Up,
        _ => Schedule::DownUp,
    };
    let scoring = match rules.word("scoring") {
        "exact_only" => Scoring::ExactOnly,
        "penalty" => Scoring::Penalty,
        _ => Scoring::TricksPlusTen,
    };
    let rules = Rules { max_cards: max_cards as u8, schedule, hook: rules.flag("hook"), scoring };
    let table = TrickTable::new(Seating::numbered(players as usize), CardSet::FULL, start)?;
    if table.deal > rules.deals() {
        return Err(format!(
            "there is no `deal` {}: the schedule ends with deal {}",
            table.deal,
            rules.deals()
        ));
    }
    Ok(OhHell {
        rules,
        table,
        hand_size: rules.hand_size(table.deal),
        upcard: None,
        bids: PerSeat::default(),
    })
}

fn near_end(game: &OhHell, rng: &mut Rng) -> Settings {
    let deal = (game.rules.deals() as i32 - rng.between(0, 2)).max(1);
    let (level, spread) = (rng.between(0, 100), *rng.pick(&[0, 1, 12]));
    game.table.any_start(deal, rng, |_, rng| level + rng.between(0, spread))
}
