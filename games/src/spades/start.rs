//! Where a match of Spades may start, and how long it may take.

use super::Spades;
use super::engine::MILD_PENALTY;
use super::rules::Rules;
use crate::table::PerSide;
use misdeal::{Key, Rng, Seat, Settings, Spec};

pub(super) fn declare(spec: Spec<Spades>) -> Spec<Spades> {
    spec.start_key(Key::by_side("bags", 0..=9).about("the bags that each side carries"))
        .boundary(|game| game.table.start().with("bags", game.bags))
        .near_end(near_end)
        .deal_budget(|game| 4 + 52 + if game.rules.blind_nil { 4 } else { 0 })
        .match_budget(match_budget)
}

fn near_end(game: &Spades, rng: &mut Rng) -> Settings {
    // Half of the draws are level, and a level match is never over.
    std::iter::repeat_with(|| unless_over(game, rng)).flatten().next().unwrap_or_default()
}

fn unless_over(game: &Spades, rng: &mut Rng) -> Option<Settings> {
    let Rules { target, floor, blind_nil_behind, .. } = game.rules;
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
        _ => {
            let far = blind_nil_behind.unwrap_or(100);
            let gaps = [-300, -far - 1, -far, 1 - far, -10, 0, far - 1, far];
            (target - rng.between(1, 150), *rng.pick(&gaps))
        }
    };
    let deal = rng.between(2, 12);
    let score = |seat, _: &mut Rng| if seat == Seat::N { north } else { north + gap };
    let start = game.table.any_start(deal, rng, score).with("bags", bags);
    let is_at_an_end = |score: i32| score >= target || Some(score) <= floor;
    (gap == 0 || !(is_at_an_end(north) || is_at_an_end(north + gap))).then_some(start)
}

/// Sound bidders gain over 10 points a deal, once they have made good what other styles lost.
fn match_budget(game: &Spades) -> u32 {
    let to_go = (game.rules.target - game.table.top_score()).max(0).unsigned_abs();
    let wandering = if game.rules.bag_penalty > MILD_PENALTY { 3_000 } else { 0 };
    1_000 + to_go / 4 + wandering
}
