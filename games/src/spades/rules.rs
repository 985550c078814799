//! The options of Spades, where a match may start, and how long it may take.

use super::{Spades, scoring};
use crate::saving::serialize_as_list;
use crate::table::{PerSeat, PerSide, TrickTable};
use misdeal::{CardSet, Key, Rng, Seat, Seating, Seats, Settings, Setup, Spec};
use serde::Deserialize;

/// Above this, bags can cost a side all that it wins, so only a near floor is sure to end a match.
const MILD_PENALTY: i32 = 200;
const NEAR: i32 = 1_000;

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

pub(super) fn declare(spec: Spec<Spades>) -> Spec<Spades> {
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
    .start_key(Key::by_side("bags", 0..=9).about("the bags that each side carries"))
    .boundary(|game| game.table.start().with("bags", game.bags))
    .near_end(near_end)
    .deal_budget(|game| 4 + 52 + if game.rules.blind_nil { 2 } else { 0 })
    .match_budget(match_budget)
}

pub(super) fn new_match(Setup { rules, start, .. }: &Setup) -> Result<Spades, String> {
    let rules = Rules {
        target: rules.number("target"),
        floor: rules.maybe_number("floor"),
        bag_penalty: rules.number("bag_penalty"),
        cap_bids: rules.flag("cap_bids"),
        break_spades: rules.flag("break_spades"),
        nil_tricks_count: rules.flag("nil_tricks_count"),
        blind_nil: rules.flag("blind_nil"),
    };
    if rules.bag_penalty > MILD_PENALTY
        && (rules.target > NEAR || rules.floor.is_none_or(|floor| floor < -NEAR))
    {
        return Err(format!(
            "a `bag_penalty` over {MILD_PENALTY} needs a target and a floor within {NEAR} of 0, or a match may never end"
        ));
    }
    let table = TrickTable::new(Seating::PARTNERS, CardSet::FULL, start)?;
    if scoring::winners(&rules, &table).is_some() {
        return Err("with these `scores` the match is already over".into());
    }
    let bags = PerSide::read(start, "bags");
    if bags.0.iter().any(|bags| !(0..=9).contains(bags)) {
        return Err("a side carries 0 to 9 `bags`".into());
    }
    Ok(Spades {
        rules,
        table,
        bags,
        bids: PerSeat::default(),
        blind: Seats::NONE,
        face_down: Seats::NONE,
        broken: false,
    })
}

fn near_end(game: &Spades, rng: &mut Rng) -> Settings {
    let Rules { target, floor, .. } = game.rules;
    let mut bags = PerSide::from_fn(|_| if rng.one_in(2) { 9 } else { rng.between(0, 9) });
    let (north, gap) = match rng.below(10) {
        // Thirteen tricks can't split evenly, so sides that bid alike end level from a point apart.
        0 | 1 => {
            bags = PerSide::default();
            (target - rng.between(2, 20), *rng.pick(&[-1, 1]))
        }
        // Sides that both bid 26 lose 260 each, and stay level at or past the target.
        2..=6 => (target + *rng.pick(&[260, 400]), 0),
        7 => (floor.unwrap_or(-200) + rng.between(1, 60), rng.between(0, 1) * 100),
        _ => (target - rng.between(1, 150), *rng.pick(&[-300, -101, -100, -99, -10, 0, 99, 100])),
    };
    let deal = rng.between(2, 12);
    game.table
        .any_start(deal, rng, |seat, _| if seat == Seat::N { north } else { north + gap })
        .with("bags", bags)
}

/// Sound bidders gain over 10 points a deal, once they have made good what other styles lost.
fn match_budget(game: &Spades) -> u32 {
    let to_go = (game.rules.target - game.table.top_score()).max(0).unsigned_abs();
    let wandering = if game.rules.bag_penalty > MILD_PENALTY { 3_000 } else { 0 };
    1_000 + to_go / 4 + wandering
}
