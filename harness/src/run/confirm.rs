//! Showing a failure again in a fresh process, which is what its reader will do.

use super::message::{Job, Message, Sweep, Task};
use super::worker::{Host, is_time_to_stop};
use crate::driver::Signature;
use crate::engine::Checks;
use crate::results::{Account, Subject};
use std::{ops::Range, time::Instant};

/// Each attempt at a failure that needs earlier matches plays so many times more of them.
const WIDENING: u64 = 16;

/// A scenario, its steps if it is shrunk, and the level at which it fails.
pub(super) type Candidate = (String, Option<u64>, Checks);

pub(super) struct Confirmer<'a> {
    pub host: Host<'a>,
    pub subject: &'a Subject,
    pub until: Option<Instant>,
    pub is_filmed: bool,
}

impl Confirmer<'_> {
    /// The worker that shrank a failure has played many matches, and a file must fail without them.
    /// Gives the film of the account that is kept, if one is wanted.
    pub fn keep_best(
        &self,
        failure: &mut Account,
        cause: &Signature,
        accounts: Vec<Candidate>,
    ) -> Option<String> {
        for (scenario, shrunk_steps, checks) in accounts.into_iter().rev() {
            let (is_shown, film) = self.confirms(&scenario, cause, checks);
            // Without workers no process is fresh, so only a pass proves anything.
            failure.recurs = is_shown.filter(|is_shown| self.host.isolated || !is_shown);
            if is_shown != Some(false) {
                (failure.scenario, failure.shrunk_steps) = (Some(scenario), shrunk_steps);
                return film;
            }
            (failure.scenario, failure.shrunk_steps) = (None, None);
        }
        None
    }

    /// Whether a scenario breaks the law in a worker that has done nothing else, if there is time to ask.
    /// Also gives its film.
    pub fn confirms(
        &self,
        scenario: &str,
        cause: &Signature,
        checks: Checks,
    ) -> (Option<bool>, Option<String>) {
        if is_time_to_stop(self.until) {
            return (None, None);
        }
        let (scenario, is_filmed) = (scenario.into(), self.is_filmed);
        let task = Task::Confirm { scenario, cause: cause.clone(), checks, is_filmed };
        let job = Job::of(self.subject, task);
        let (mut shown, mut film) = (None, None);
        let fatal = self.host.run(job, self.until, &mut |message| match message {
            Message::Confirmed(is_shown) => shown = Some(is_shown),
            Message::Filmed(json) => film = Some(json),
            _ => {}
        });
        match (shown, fatal) {
            // Whatever becomes of the filming, the answer before it stands.
            (Some(true), _) | (_, Ok(None)) => (shown, film),
            (_, Ok(Some(fault))) => (Some(fault.law == cause.law), None),
            (_, Err(_)) => (None, None),
        }
    }

    /// Seeds of the run that break the law when a fresh worker plays them in turn. `seed` did in the run.
    pub fn seeds_that_show(&self, law: &str, seed: u64, run: &Range<u64>) -> Option<Range<u64>> {
        let mut reach = 1;
        while !is_time_to_stop(self.until) {
            let seeds = seed.saturating_sub(reach).max(run.start)..run.end.min(seed + reach);
            if let Some(last) = self.first_to_break(law, seeds.clone()) {
                return Some(seeds.start..last + 1);
            } else if seeds == *run {
                break;
            }
            reach = reach.saturating_mul(WIDENING).min(run.end);
        }
        None
    }

    fn first_to_break(&self, law: &str, seeds: Range<u64>) -> Option<u64> {
        let time = self.until.map(|until| until.saturating_duration_since(Instant::now()));
        let sweep = Sweep { seeds, threads: 1, careful: true, time, until_fault: false };
        let (mut current, mut first) = (None, None);
        let job = Job::of(self.subject, Task::Sweep(sweep));
        let fatal = self.host.run(job, self.until, &mut |message| match message {
            Message::StartingSeed(seed) => current = Some(seed),
            Message::Swept { result, .. } => {
                first = first.or(result.failures.iter().find(|it| it.law() == law).and(current));
            }
            _ => {}
        });
        first.or(fatal.ok()?.filter(|fault| fault.law == law).and(current))
    }
}
