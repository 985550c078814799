//! `repeat`: the same steps give the same match.

use super::probe::Probe;
use crate::engine::{Difference, Origin, Pair};
use crate::laws::Broken;
use crate::spec::About;

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    // Going by the seed, and not by chance, gives every short run its share.
    let one_in = if probe.about().is_outside() { 32 } else { 16 };
    if probe.position.plan.seed % one_in == one_in / 2 || probe.position.is_deep() {
        probe.compare(Origin::New, blame);
    }
}

/// For a deal that was the match's first to reach some situation.
#[inline]
pub(super) fn probe_deal(probe: &mut Probe<'_, '_>) {
    let one_in = if probe.about().is_outside() { 256 } else { 32 };
    if probe.position.at_boundary()
        && probe.position.counts.deals > 0
        && probe.position.aim.picks_deal(one_in)
    {
        probe.compare(Origin::New, blame);
    }
}

fn blame(_: &Pair, difference: &Difference, about: &About) -> Broken {
    let found = format!("that the second time {difference}");
    difference.broken("the same match when it is played again", found).advice(about.advice(
        "look for a `HashMap`'s order, a clock, a global or a generator in the engine",
        "look for something that `new` doesn't reset, a clock, or a generator that isn't seeded from the `seed` of `new`",
    ))
}
