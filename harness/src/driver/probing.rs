//! Calling the probes that the table has for a position, and putting their questions to an engine.

use crate::checks::{Check, Finding, Probe, Question, Run};
use crate::contract::{Rng, Stream};
use crate::engine::{Engine, Pair, Position, Site, Standing};
use crate::laws::{Checked, Verdict};

/// How many times over a saved failure's own probe is tried.
const ATTEMPTS_ON_A_SUSPECT: u64 = 16;

/// Each try of a check at this position, with its stream.
#[inline]
pub(super) fn attempts(
    check: Check,
    position: &Position<'_>,
) -> impl Iterator<Item = (u64, Rng)> + use<> {
    let is_suspect = position.conditions.suspect.is_some_and(|law| law == check.law());
    let (seed, step) = (position.plan.seed, position.counts.steps);
    let count = if is_suspect { ATTEMPTS_ON_A_SUSPECT } else { 1 };
    (0..count)
        .map(move |attempt| (attempt, Rng::stream(seed, Stream::Checks, step + (attempt << 48))))
}

/// What a check's probe asks at this position.
#[inline]
pub(super) fn questions(
    check: Check,
    position: &mut Position<'_>,
    leader: &dyn Engine,
    follower: Option<&Standing>,
) -> Vec<Question> {
    let (law, mut questions) = (check.law(), Vec::new());
    let Run::Probe(_, ask) = check.row().run else { return questions };
    for (attempt, rng) in attempts(check, position) {
        position.site = Site::Probe(law);
        let mut probe = Probe { law, position, leader, follower, attempt, rng, questions };
        ask(&mut probe);
        questions = probe.questions;
    }
    position.site = Site::Engine;
    questions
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
    let answers = requests.iter().map(|request| engine.ask(request)).collect::<Checked<Vec<_>>>();
    let finding = answers.and_then(|answers| judge(answers, engine, position));
    position.site = Site::Engine;
    match finding {
        Ok(Finding::Idle) => Ok(None),
        Ok(Finding::Compare(pair)) => Ok(Some(pair)),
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
