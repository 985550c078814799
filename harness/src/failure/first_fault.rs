//! A match's faults as a failure, and the first fault that a seed has at `deep`.

use super::explain::by_seed;
use crate::checks::{can_differ, is_difference};
use crate::contract::Seating;
use crate::driver::{Played, is_probe};
use crate::engine::{Checks, Fault, Recording};
use crate::results::{Doubt, Evidence, FailureResult, Subject};

/// The subject as a run plays it: on past differences, and past the faults that are accepted.
pub(crate) fn as_in_a_run(subject: &Subject) -> Subject {
    let whole = subject.clone();
    subject.overlooking(move |it| is_difference(it) || whole.accepts(it))
}

/// Of some faults of one law, of which there must be one. A scenario lets an interrupted run save it.
pub(crate) fn failure_of(
    subject: &Subject,
    played: &Played,
    faults: &[&Fault],
    with_scenario: bool,
) -> FailureResult {
    let (first, seed) = (faults[0], played.plan.seed);
    let mut failure = FailureResult::new(first.clone(), Some(seed));
    if !first.is_fatal() {
        failure.evidence = Evidence::of(seed, faults, &subject.game.about);
    }
    if with_scenario {
        let seating = played.seating.unwrap_or(Seating::COMPASS);
        failure.account.absorb_account(by_seed(subject, played.plan.clone(), seating, first));
    }
    failure
}

/// Sends each seed's first fault, until one goes wrong as it did in the run.
pub(crate) fn settle(subject: &Subject, (like, seeds): &Doubt, send: &dyn Fn(FailureResult)) {
    let subject = &as_in_a_run(subject);
    for (seed, step) in seeds {
        let Some(first) = first_fault(subject, *seed, *step, &like.law) else { return };
        let is_own = like.covers(&first.account.fault);
        send(first);
        if is_own {
            return;
        }
    }
}

/// None if that is no fault to blame another on: an accepted one must hide nothing.
fn first_fault(
    subject: &Subject,
    seed: u64,
    step: Option<u64>,
    law: &str,
) -> Option<FailureResult> {
    // Second playings find a fault only once its match is over, and nothing after it is blamed.
    let deep_steps = step.filter(|_| is_probe(law) && subject.game.about.is_process());
    let conditions = subject.conditions(Checks::Deep, Recording::Off);
    let played = subject.game.play(subject.plan(seed), conditions, &mut |live| {
        live.play_on(deep_steps.unwrap_or(u64::MAX))?;
        live.set_deep(false);
        live.finish()
    });
    let fault = played.fault.as_ref().filter(|it| {
        !subject.accepts(it)
            && !it.is_fatal()
            && !can_differ(&it.law)
            && it.adapter_mistake().is_none()
    })?;
    Some(failure_of(subject, &played, &[fault], true))
}
