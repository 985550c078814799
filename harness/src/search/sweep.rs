//! Playing many seeds on threads.

use super::explain::by_seed;
use super::results::add_failure;
use super::worker::{Emit, Message, STACK_BYTES};
use super::{FailureResult, GameResult, Subject};
use crate::contract::Seating;
use crate::driver::{Checks, Conditions, Live, Played, Recording, Tally};
use crate::spec::Stop;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// A thread takes as many seeds as it can play in about this long, and reports them together.
const BATCH_TIME: Duration = Duration::from_millis(100);
const MOST_GROWTH: f64 = 8.0;
/// The last seeds are shared out down to batches of this size.
const SHARED_BATCH: u64 = 32;
/// How long after the time is up a batch may go on. A step that hangs is still waited for.
const OVERTIME: Duration = Duration::from_millis(300);
/// A match that has a deadline looks at the clock about this often, and within so many steps.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(10);
const MOST_STEPS: u64 = 256;

#[derive(Serialize, Deserialize)]
pub(super) struct Sweep {
    pub seeds: Range<u64>,
    /// 0 for as many as there are cores.
    pub threads: usize,
    /// On one thread, and announcing each seed before it is played.
    pub careful: bool,
    pub time: Option<Duration>,
}

struct Sweeper<'a> {
    subject: &'a Subject,
    emit: Emit<'a>,
    careful: bool,
    threads: u64,
    deadline: Option<Instant>,
    untaken: Mutex<Range<u64>>,
    is_ending: AtomicBool,
}

pub(super) fn sweep(subject: &Subject, sweep: Sweep, emit: Emit<'_>) -> Result<(), String> {
    let threads = match sweep.threads {
        _ if sweep.careful => 1,
        0 => thread::available_parallelism().map_or(1, usize::from),
        threads => threads,
    };
    let sweeper = &Sweeper {
        subject,
        emit,
        careful: sweep.careful,
        threads: threads as u64,
        deadline: sweep.time.map(|time| Instant::now() + time),
        untaken: Mutex::new(sweep.seeds),
        is_ending: AtomicBool::new(false),
    };
    thread::scope(|scope| {
        let start = |_| {
            let thread = thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn_scoped(scope, || sweeper.work()).map(drop)
        };
        (0..threads).try_for_each(start).inspect_err(|_| sweeper.is_ending.store(true, Relaxed))
    })
    .map_err(|error| format!("can't start {threads} threads: {error}"))
}

/// Some seeds in a row, played by one thread and not yet reported.
struct Part {
    seeds: Range<u64>,
    tally: Tally,
    failures: Vec<FailureResult>,
}

impl Sweeper<'_> {
    fn work(&self) -> Option<()> {
        let (mut size, mut laws_told) = (1, BTreeSet::new());
        loop {
            let (batch, begun) = (self.take(size)?, Instant::now());
            self.play(batch, &mut laws_told)?;
            if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                return None;
            }
            let growth = BATCH_TIME.div_duration_f64(begun.elapsed()).min(MOST_GROWTH);
            size = if self.careful { 1 } else { ((size as f64 * growth) as u64).max(1) };
        }
    }

    fn take(&self, size: u64) -> Option<Range<u64>> {
        let mut untaken = self.untaken.lock().ok().filter(|_| !self.is_ending.load(Relaxed))?;
        let left = untaken.end - untaken.start;
        let size = size.min((left / self.threads).max(SHARED_BATCH)).min(left);
        untaken.start += size;
        (size > 0).then(|| untaken.start - size..untaken.start)
    }

    /// Gives `None` if the batch was left unfinished.
    fn play(&self, batch: Range<u64>, laws_told: &mut BTreeSet<String>) -> Option<()> {
        let mut part = self.part_from(batch.start);
        for seed in batch {
            if self.careful {
                (self.emit)(Message::StartingSeed(seed));
            }
            part.seeds.end += 1;
            let Played { fault, plan, seating, .. } = self.play_seed(seed, &mut part.tally).ok()?;
            let Some(fault) = fault else { continue };
            // A law's first failure is told at once, and with a scenario, for an interrupt to keep.
            let (is_news, is_fatal) = (laws_told.insert(fault.law.clone()), fault.is_fatal());
            let mut failure = FailureResult::new(fault, Some(seed));
            if is_news {
                let seating = seating.unwrap_or(Seating::COMPASS);
                failure.absorb_account(by_seed(self.subject, plan, seating, &failure.fault));
            }
            add_failure(&mut part.failures, failure);
            if is_news {
                self.report(std::mem::replace(&mut part, self.part_from(seed + 1)));
            }
            // An outside engine that hangs would cost the whole timeout for every further seed.
            if is_fatal {
                self.is_ending.store(true, Relaxed);
                return None;
            }
        }
        self.report(part);
        Some(())
    }

    /// It is an error if the time ran out in the middle of the match, which spoils the tally.
    fn play_seed(&self, seed: u64, tally: &mut Tally) -> Result<Played, Stop> {
        let (subject, checks) = (self.subject, self.subject.flags.checks);
        let play = |checks: Checks, in_step_from: u64, tally: &mut Tally| {
            let until = self.deadline.map(|deadline| deadline + OVERTIME);
            let usual = subject.conditions(checks, Recording::Off);
            let conditions = Conditions { until, in_step_from, ..usual };
            let script = &mut |live: &mut dyn Live| finish_by(until, live);
            subject.game.play_into(tally, subject.plan(seed), conditions, script)
        };
        let may_run_ahead = subject.flags.engine.is_some() && subject.game.follower.is_some();
        let earlier = may_run_ahead.then(|| tally.clone());
        let (mut played, mut is_deep) = (play(checks, u64::MAX, tally), checks == Checks::Deep);
        if let (None, Some(unfinished)) = (&played.fault, &played.stop) {
            return Err(unfinished.clone());
        }
        // Sampling must not decide which law is blamed, nor running ahead what is counted, so a seed
        // that fails is played again at `deep`, and in step from its fault on.
        let mut in_step_from = u64::MAX;
        while let Some(fault) = played.fault.as_ref().filter(|fault| !fault.is_fatal())
            && (played.ran_past_fault || !is_deep)
        {
            in_step_from = fault.step.filter(|_| played.ran_past_fault).unwrap_or(in_step_from);
            let mut recount = earlier.clone().unwrap_or_else(|| Tally::new(&subject.game.about));
            let again = play(Checks::Deep, in_step_from, &mut recount);
            if again.fault.is_none() {
                break;
            } else if may_run_ahead {
                *tally = recount;
            }
            (played, is_deep) = (again, true);
        }
        Ok(played)
    }

    fn part_from(&self, seed: u64) -> Part {
        let tally = Tally::new(&self.subject.game.about);
        Part { seeds: seed..seed, tally, failures: Vec::new() }
    }

    fn report(&self, Part { seeds, tally, failures }: Part) {
        if !seeds.is_empty() {
            let result = GameResult { failures, ..GameResult::new(self.subject, &tally) };
            (self.emit)(Message::Swept { seeds, result: Box::new(result) });
        }
    }
}

/// Looks at the clock after every step of a slow engine, and seldom with a fast one.
fn finish_by(until: Option<Instant>, live: &mut dyn Live) -> Result<(), Stop> {
    let Some(until) = until else { return live.finish() };
    let (mut steps, mut now) = (1, Instant::now());
    while now < until {
        live.play_on(steps)?;
        if live.is_done() {
            return Ok(());
        }
        let begun = std::mem::replace(&mut now, Instant::now());
        let growth = TIME_BETWEEN_LOOKS.div_duration_f64(now - begun).min(MOST_STEPS as f64);
        steps = ((steps as f64 * growth) as u64).clamp(1, MOST_STEPS);
    }
    Err(Stop::skipped(0, "the time is up"))
}
