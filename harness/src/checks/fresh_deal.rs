//! `fresh-deal`: between deals, a match is the same as a new one that starts there.

use super::needs::Fit;
use super::probe::Probe;
use crate::engine::{Difference, Origin, Pair, Part};
use crate::laws::Broken;
use crate::spec::About;

const SEEDS_PER_SITUATION: u64 = 64;

pub(super) fn needs(about: &About) -> Fit {
    let tested = &about.tested;
    if !about.is_process() {
        return Fit::declared(about, tested.starts, ".boundary()", "");
    }
    // Only a Rust reference can say what a deal starts from.
    (if about.start_keys.is_empty() || about.takes_any_text() { Fit::IN_RUST } else { Fit::Runs })
        .and(Fit::given(!tested.single_deals, "whole matches, and not `single_deals`"))
        .and(Fit::given(tested.waived.is_empty(), "a run without --ignore"))
        .and(Fit::given(tested.starts, "`start` in the greeting, with every key"))
}

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    // A process has just been sent this very start.
    let is_known = probe.about().is_process() && probe.position.counts.deals == 0;
    if probe.position.at_boundary()
        && !is_known
        && (probe.samples(4, 32) || probe.position.aim.picks_deal(SEEDS_PER_SITUATION))
        && let Some(start) = probe.leader.start()
    {
        probe.compare(Origin::Start(start), blame);
    }
}

fn blame(pair: &Pair, difference: &Difference, about: &About) -> Broken {
    let Origin::Start(start) = &pair.origin else { unreachable!("the probe made this pair") };
    let advice = match difference.part {
        Part::Refusal => {
            "accept it in `new`, or leave out `.boundary(..)` if the engine can't begin there"
        }
        _ => {
            "clear it when the deal is scored; if it should carry over, make it a `start` key that `.boundary(..)` returns, or declare it with `.history(..)`"
        }
    };
    let expected = format!("the state between deals to equal a new match from {start}");
    difference.broken(expected, format_args!("that {difference}")).advice(about.advice(
        advice,
        "look for something that is left over from the deal before, or a `start` key that is ignored",
    ))
}
