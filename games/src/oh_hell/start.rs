//! Where a match of Oh Hell may start, and how long it takes.

use super::{OhHell, scoring};
use misdeal::{Rng, Settings, Spec};

pub(super) fn declare(spec: Spec<OhHell>) -> Spec<OhHell> {
    spec.boundary(|game| game.table.start())
        .near_end(near_end)
        .deal_budget(|game| {
            game.rules.players as u32 * (1 + u32::from(scoring::max_cards(&game.rules)))
        })
        .match_budget(|game| (scoring::deals(&game.rules) + 1).saturating_sub(game.table.deal))
}

fn near_end(game: &OhHell, rng: &mut Rng) -> Settings {
    let deal = (scoring::deals(&game.rules) as i32 - rng.between(0, 2)).max(1);
    let (level, spread) = (rng.between(0, 100), *rng.pick(&[0, 1, 12]));
    game.table.any_start(deal, rng, |_, rng| level + rng.between(0, spread))
}
