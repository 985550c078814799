//! Judging the deals that an engine makes for itself.

use super::due::shuffle_seeds;
use crate::contract::Draw;
use crate::driver::any_engine::AnyEngine;
use crate::driver::checks::fair_deal::has_many_outcomes;
use crate::driver::trace::Dealt;
use crate::laws::{Broken, Checked, Verdict, ensure};
use crate::spec::About;

/// Holds that a deal is the one that the draw asks for.
pub(super) fn check_fits(dealt: &Dealt, draw: &Draw, about: &About) -> Verdict {
    dealt.fit(draw, about).map_err(|misfit| {
        Broken::new("a shuffle to deal from the pack", format_args!("that {}", misfit.cause))
    })?;
    ensure(dealt.fills(draw), "a shuffle to fill every hand", || "too few cards")
}

/// Gives the deal that the seed makes.
pub(super) fn check_shuffle(
    engine: &mut dyn AnyEngine,
    draw: &Draw,
    seed: u64,
    is_thorough: bool,
    about: &About,
) -> Checked<Dealt> {
    let mut shuffle = |seed: u64| -> Checked<Dealt> {
        let mut dealt = engine.own_shuffle(draw, seed)?;
        dealt.piles.iter_mut().for_each(|(_, cards)| cards.sort_unstable());
        check_fits(&dealt, draw, about).map(|()| dealt)
    };
    let [seed, same_seed, other_seed] = shuffle_seeds(seed);
    let first = shuffle(seed)?;
    if !is_thorough {
        return Ok(first);
    }
    let (again, other) = (shuffle(same_seed)?, shuffle(other_seed)?);
    ensure(first == again, "one seed to give one deal", || {
        format!("two different deals from seed {seed}")
    })?;
    let may_be_chance = !has_many_outcomes(&draw.pool, first.piles.iter().map(|(_, it)| it.len()));
    ensure(may_be_chance || first != other, "another seed to give another deal", || {
        format!("one deal from seeds {seed} and {other_seed}")
    })?;
    Ok(first)
}
