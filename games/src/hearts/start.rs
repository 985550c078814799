//! Where a match of Hearts may start, and how long it may take.

use super::Hearts;
use misdeal::{Rng, Settings, Spec};

pub(super) fn declare(spec: Spec<Hearts>) -> Spec<Hearts> {
    spec.boundary(|game| game.table.start())
        .near_end(near_end)
        .deal_budget(|game| 52 + if game.rules.passing { 12 } else { 0 })
        .match_budget(match_budget)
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
