//! `repeat`: the same steps give the same match.

use super::probe::Probe;
use crate::engine::{Difference, Origin, Pair};
use crate::laws::Broken;
use crate::spec::About;

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    if probe.samples(16, 32) {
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
