//! Making the deal for a chance step: fair, skewed or scripted.

use crate::checks::Check;
use crate::contract::{Deal, Rng, Stream};
use crate::engine::{Dealt, Misfit, Position};
use crate::laws::{Broken, Checked};
use crate::spec::Stack;

/// Makes `deal` the one that its draw asks for, with the cards that are `named`. Says whether it was shuffled
/// fairly, with neither a skew nor a script.
#[inline]
pub(super) fn make(
    deal: &mut Deal,
    position: &Position<'_>,
    named: &Dealt,
) -> Checked<Result<bool, Misfit>> {
    let (wanted, pool) = (deal.draw.wanted(), deal.draw.pool.len());
    if wanted > pool {
        let found = format!("{wanted} cards asked of a pool of {pool}");
        return Err(Broken::of_kind("too-many-cards", "a draw that its pool can fill", found)
            .of_law(Check::Draw.law()));
    }
    let (plan, about) = (&position.plan, position.about);
    let rng = &mut Rng::stream(plan.seed, Stream::Chance, position.counts.chances);
    if *named != Dealt::default() {
        return Ok(named.complete(deal, rng, about).map(|()| false));
    }
    let is_skewed =
        plan.skew > 0 && deal.draw.seats().next().is_some() && rng.below(100) < plan.skew;
    if is_skewed {
        let skew = *rng.pick(&about.skews);
        let mut stack = Stack::new(&deal.draw, rng);
        skew(&mut stack);
        let fixed = stack.fixed;
        deal.complete(&fixed, rng);
    } else {
        deal.shuffle(rng);
    }
    Ok(Ok(!is_skewed))
}
