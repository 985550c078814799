//! Making the deal for a chance step: fair, skewed or scripted.

use super::engine::Engine;
use super::position::Position;
use super::trace::{Dealt, Misfit};
use crate::contract::{Deal, Rng, Stream};
use crate::laws::{Broken, Check, Checked};
use crate::spec::Stack;

/// Makes `deal` the one that is due, with the cards that are `named`.
pub(super) fn make<E: Engine>(
    deal: &mut Deal,
    position: &mut Position<'_, E>,
    named: &Dealt,
) -> Checked<Result<(), Misfit>> {
    position.engine.draw(&mut deal.draw);
    let (wanted, pool) = (deal.draw.wanted(), deal.draw.pool.len());
    if wanted > pool {
        let found = format!("{wanted} cards asked of a pool of {pool}");
        return Err(Broken::new("a draw that its pool can fill", found).of(Check::Draw));
    }
    let (plan, about) = (&position.plan, position.about);
    let rng = &mut Rng::stream(plan.seed, Stream::Chance, position.counts.chances);
    position.was_fair_deal = false;
    if *named != Dealt::default() {
        return Ok(named.complete(deal, rng, about));
    }
    if plan.skew > 0 && deal.draw.seats().next().is_some() && rng.below(100) < plan.skew {
        let skew = *rng.pick(&about.skews);
        let mut stack = Stack::new(&deal.draw, rng);
        skew(&mut stack);
        let fixed = stack.fixed;
        deal.complete(&fixed, rng);
    } else {
        deal.shuffle(rng);
        position.was_fair_deal = position.at_boundary();
    }
    position.engine.spoil(deal, plan.seed);
    Ok(Ok(()))
}

/// Makes `deal` the one that a follower has made for itself. It keeps the seed, for a replay to send.
pub(super) fn copy<E: Engine>(
    deal: &mut Deal,
    position: &mut Position<'_, E>,
    own: &Dealt,
) -> Checked<Result<(), Misfit>> {
    let made = make(deal, position, own)?;
    deal.draw.seed();
    Ok(made)
}
