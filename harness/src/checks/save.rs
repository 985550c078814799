//! `save`: a state that is saved and restored is the same, and plays on the same.

use super::needs::Fit;
use super::probe::{Finding, Probe};
use crate::engine::{Difference, Origin, Pair, Request};
use crate::laws::Broken;
use crate::spec::About;

/// A process plays the rest of the deal again from each save, so even `deep` saves only some positions.
const POSITIONS_PER_SAVE: u32 = 700;
const DEEP_POSITIONS_PER_SAVE: u32 = 6;

pub(super) fn needs(about: &About) -> Fit {
    Fit::declared(about, about.tested.saves, ".save()", "`save` from the engine")
}

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let one_in =
        if probe.position.is_deep() { DEEP_POSITIONS_PER_SAVE } else { POSITIONS_PER_SAVE };
    if probe.about().is_process() && !probe.rng.one_in(one_in) {
        return;
    }
    let (law, step) = (probe.law, probe.position.counts.steps);
    probe.ask(vec![Request::Save], move |mut answers, _, _| {
        let origin = Origin::Saved(answers.remove(0).text);
        Ok(Finding::Compare(Pair { law, step, origin, blame }))
    });
}

fn blame(_: &Pair, difference: &Difference, _: &About) -> Broken {
    let found = format!("that afterwards {difference}");
    let broken = difference.broken("a state to be the same when saved and read back", found);
    broken.advice("look for a field that saving leaves out, or that restoring passes over")
}
