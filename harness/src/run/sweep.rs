//! Playing many seeds on threads.

use super::message::{Emit, Message, Sweep};
use crate::checks::is_difference;
use crate::driver::{Live, Played};
use crate::engine::fault::UNCONFIRMED;
use crate::engine::{Conditions, Fault, Readiness, Recording, Tally};
use crate::failure::{as_in_a_run, failure_of};
use crate::results::{
    AcceptedResult, FailureResult, GameResult, Subject, add_accepted, add_failure,
};
use crate::spec::Stop;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

/// As much as a main thread has on most systems, so that a seed overflows in a run as in a replay.
pub(super) const STACK_BYTES: usize = 8 << 20;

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

struct Sweeper<'a> {
    subject: &'a Subject,
    emit: Emit<'a>,
    careful: bool,
    until_fault: bool,
    threads: u64,
    deadline: Option<Instant>,
    untaken: Mutex<Range<u64>>,
    is_ending: AtomicBool,
    /// No seed above this one is wanted.
    last_seed: AtomicU64,
    /// What is wrong with an adapter, which ends the run with no verdict.
    mistake: OnceLock<String>,
}

pub(super) fn sweep(subject: &Subject, sweep: Sweep, emit: Emit<'_>) -> Result<(), String> {
    let threads = match sweep.threads {
        _ if sweep.careful => 1,
        0 => thread::available_parallelism().map_or(1, usize::from),
        threads => threads,
    };
    let sweeper = &Sweeper {
        subject: &as_in_a_run(subject),
        emit,
        careful: sweep.careful,
        until_fault: sweep.until_fault,
        threads: threads as u64,
        deadline: sweep.time.map(|time| Instant::now() + time),
        untaken: Mutex::new(sweep.seeds),
        is_ending: AtomicBool::new(false),
        last_seed: AtomicU64::new(u64::MAX),
        mistake: OnceLock::new(),
    };
    thread::scope(|scope| {
        let start = |_| {
            let thread = thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn_scoped(scope, || sweeper.work()).map(drop)
        };
        (0..threads).try_for_each(start).inspect_err(|_| sweeper.is_ending.store(true, Relaxed))
    })
    .map_err(|error| format!("can't start {threads} threads: {error}"))?;
    sweeper.mistake.get().cloned().map_or(Ok(()), Err)
}

/// Some seeds in a row, played by one thread and not yet reported.
struct Unreported {
    seeds: Range<u64>,
    tally: Tally,
    failures: Vec<FailureResult>,
    accepted: Vec<AcceptedResult>,
}

impl Sweeper<'_> {
    fn work(&self) -> Option<()> {
        let (mut size, mut laws_told, mut runs_ahead) = (1, BTreeSet::new(), true);
        loop {
            let (batch, begun) = (self.take(size)?, Instant::now());
            self.play(batch, &mut laws_told, &mut runs_ahead)?;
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
    fn play(
        &self,
        batch: Range<u64>,
        laws_told: &mut BTreeSet<String>,
        runs_ahead: &mut bool,
    ) -> Option<()> {
        let mut unreported = self.none_from(batch.start);
        for seed in batch {
            if seed > self.last_seed.load(Relaxed) {
                return None;
            }
            if self.careful {
                (self.emit)(Message::StartingSeed(seed));
            }
            unreported.seeds.end += 1;
            let played = self.play_seed(seed, *runs_ahead, &mut unreported.tally).ok()?;
            // An engine that failed in one match is likely to in the next, which would be played twice.
            *runs_ahead = !played.needed_answers && played.fault.is_none();
            if let Some(mistake) = played.fault.as_ref().and_then(Fault::adapter_mistake) {
                self.mistake.get_or_init(|| format!("seed {seed}: {mistake}"));
                self.is_ending.store(true, Relaxed);
                return None;
            }
            if self.count(&played, &mut unreported, laws_told) {
                if self.until_fault {
                    self.last_seed.fetch_min(seed, Relaxed);
                }
                self.report(std::mem::replace(&mut unreported, self.none_from(seed + 1)));
            }
            // An outside engine that hangs would cost the whole timeout for every further seed.
            if played.fault.is_some_and(|fault| fault.is_fatal()) {
                self.is_ending.store(true, Relaxed);
                return None;
            }
        }
        self.report(unreported);
        Some(())
    }

    /// Counts a match's faults, and says whether one is this thread's first of its law. That is told
    /// at once, and with a scenario, for an interrupt to keep.
    fn count(
        &self,
        played: &Played,
        unreported: &mut Unreported,
        laws_told: &mut BTreeSet<String>,
    ) -> bool {
        let (subject, seed, mut has_news) = (self.subject, played.plan.seed, false);
        for law in BTreeSet::from_iter(played.faults().map(|fault| &fault.law)) {
            let of_law = played.faults().filter(|fault| fault.law == *law);
            let (known, faults): (Vec<&Fault>, _) = of_law.partition(|it| subject.accepts(it));
            let is_stopped = played.fault.as_ref().is_some_and(|last| known.contains(&last));
            let accepted = AcceptedResult::of(seed, &known, is_stopped, &subject.flags.accept);
            accepted.into_iter().for_each(|it| add_accepted(&mut unreported.accepted, it));
            if !faults.is_empty() {
                let is_news = laws_told.insert(law.clone());
                add_failure(
                    &mut unreported.failures,
                    failure_of(subject, played, &faults, is_news),
                );
                has_news |= is_news;
            }
        }
        has_news
    }

    /// It is an error if the time ran out in the middle of the match, which spoils the tally.
    fn play_seed(&self, seed: u64, runs_ahead: bool, tally: &mut Tally) -> Result<Played, Stop> {
        let (subject, until) = (self.subject, self.deadline.map(|deadline| deadline + OVERTIME));
        let usual = subject.conditions(subject.flags.checks, Recording::Off);
        let readiness = if subject.flags.guesses { Readiness::Guessing } else { usual.readiness };
        let play = |runs_ahead: bool, tally: &mut Tally| {
            let conditions = Conditions { until, runs_ahead, readiness, ..usual };
            let script = &mut |live: &mut dyn Live| play_by(until, live);
            let played = subject.game.play_into(tally, subject.plan(seed), conditions, script);
            match (&played.fault, &played.stop) {
                (None, Some(unfinished)) => Err(unfinished.clone()),
                _ => Ok(played),
            }
        };
        let runs_ahead =
            runs_ahead && subject.flags.tests_process() && subject.game.reference.is_some();
        let earlier = runs_ahead.then(|| tally.clone());
        let played = play(runs_ahead, tally)?;
        let overrun = played.fault.as_ref().filter(|it| played.ran_past_fault && !it.is_fatal());
        let Some((fault, mut recount)) = overrun.zip(earlier) else { return Ok(played) };
        // Running ahead must not decide what is counted.
        let is_unconfirmed = fault.kind == UNCONFIRMED;
        let again = match play(false, &mut recount) {
            Err(_) if !is_unconfirmed && !is_difference(fault) => return Ok(played),
            again => again?,
        };
        // An engine that takes simultaneous choices in another order only seems to differ.
        let is_explained = again.faults().next().is_some()
            || is_unconfirmed
            || (is_difference(fault) && again.needed_answers);
        if !is_explained {
            return Ok(played);
        }
        *tally = recount;
        Ok(again)
    }

    fn none_from(&self, seed: u64) -> Unreported {
        let tally = Tally::new(&self.subject.game.about);
        Unreported { seeds: seed..seed, tally, failures: Vec::new(), accepted: Vec::new() }
    }

    fn report(&self, Unreported { seeds, tally, failures, accepted }: Unreported) {
        if !seeds.is_empty() {
            let result = GameResult { failures, accepted, ..GameResult::new(self.subject, &tally) };
            (self.emit)(Message::Swept { seeds, result: Box::new(result) });
        }
    }
}

/// Looks at the clock after every step of a slow engine, and seldom with a fast one.
fn play_by(until: Option<Instant>, live: &mut dyn Live) -> Result<(), Stop> {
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
