//! Calling the probes that the table has for a position, and putting their questions to an engine.

use crate::checks::{Check, Finding, Probe, Question, Run};
use crate::contract::{Rng, Stream};
use crate::engine::fault::UNCONFIRMED;
use crate::engine::{Engine, Pair, Position, Site, Standing};
use crate::laws::{Broken, Checked, Verdict};

/// How many times over a saved failure's own probe is tried.
const ATTEMPTS_ON_A_SUSPECT: u64 = 16;

/// The stream that every probe of this position begins with.
#[inline]
pub(super) fn stream(position: &Position<'_>, attempt: u64) -> Rng {
    Rng::stream(position.plan.seed, Stream::Checks, position.counts.steps + (attempt << 48))
}

/// Makes each try of a check at this position, given the stream of the first.
#[inline(always)]
pub(super) fn attempt<'a>(
    check: Check,
    position: &mut Position<'a>,
    first: &Rng,
    mut each: impl FnMut(&mut Position<'a>, u64, Rng) -> Verdict,
) -> Verdict {
    let is_suspect = position.conditions.suspect.is_some_and(|law| law == check.law());
    position.site = Site::Probe(check.law());
    for attempt in 0..if is_suspect { ATTEMPTS_ON_A_SUSPECT } else { 1 } {
        let rng = if attempt == 0 { first.clone() } else { stream(position, attempt) };
        each(position, attempt, rng)?;
    }
    position.site = Site::Engine;
    Ok(())
}

/// Adds what a check's probe asks at this position.
#[inline(always)]
pub(super) fn add_questions(
    questions: &mut Vec<Question>,
    check: Check,
    position: &mut Position<'_>,
    (leader, follower): (&dyn Engine, Option<&Standing>),
    rng: &Rng,
) {
    let (law, Run::Probe(_, ask)) = (check.law(), check.row().run) else { return };
    _ = attempt(check, position, rng, |position, attempt, rng| {
        ask(&mut Probe { law, position, leader, follower, attempt, rng, questions });
        Ok(())
    });
}

/// Asks and judges, and counts the check. Gives the pair, if it takes a second playing to judge.
#[inline]
pub(super) fn put(
    check: Check,
    Question { requests, judge }: Question,
    engine: &mut dyn Engine,
    position: &mut Position<'_>,
) -> Checked<Option<Pair>> {
    position.site = Site::Probe(check.law());
    let mut answers = Vec::with_capacity(requests.len());
    let asked =
        requests.iter().try_for_each(|it| engine.ask(it).map(|answer| answers.push(answer)));
    let finding = asked.and_then(|()| judge(answers, engine, position));
    position.site = Site::Engine;
    match finding {
        Ok(Finding::Idle) => Ok(None),
        Ok(Finding::Compare(pair)) => Ok(Some(pair)),
        Ok(Finding::Ask(_)) if position.runs_ahead => {
            Err(Broken::of_kind(UNCONFIRMED, "an answer", "more to ask").of_law(check.law()))
        }
        Ok(Finding::Ask(further)) => put(check, further, engine, position),
        finding => check.judge(&mut position.tally, finding.map(drop)).map(|()| None),
    }
}

#[inline]
pub(super) fn compare(
    check: Check,
    pair: Pair,
    engine: &mut dyn Engine,
    position: &mut Position<'_>,
) -> Verdict {
    position.site = Site::Probe(check.law());
    let verdict = engine.compare(pair, position).map(|is_compared| is_compared.then_some(()));
    position.site = Site::Engine;
    check.judge(&mut position.tally, verdict.transpose())
}
