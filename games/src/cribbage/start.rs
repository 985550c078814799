//! Where a match of Cribbage may start, and how long it may take.

use super::Cribbage;
use crate::table::start;
use misdeal::{Game, Rng, Settings, Spec};

pub(super) fn declare(spec: Spec<Cribbage>) -> Spec<Cribbage> {
    let spec = start::keys().into_iter().fold(spec, Spec::start_key);
    spec.boundary(|game| {
        start::at(game.seating(), game.deal as i32, game.dealer, |seat| game.scores[seat])
    })
    .near_end(near_end)
    // Four cards go to the crib, and each seat plays four.
    .deal_budget(|game| 4 + 4 * game.rules.players.unsigned_abs())
    .match_budget(match_budget)
}

fn near_end(game: &Cribbage, rng: &mut Rng) -> Settings {
    let spread = *rng.pick(&[2, 8, 24]);
    start::with_any_dealer(game.seating(), rng.between(2, 12), rng, |_, rng| {
        (game.rules.target - rng.between(1, spread)).max(0)
    })
}

/// The last card of each deal scores for somebody.
fn match_budget(game: &Cribbage) -> u32 {
    game.seating().seats().map(|seat| game.rules.target.abs_diff(game.scores[seat])).sum()
}
