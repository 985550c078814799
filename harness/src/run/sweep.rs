//! Playing many seeds on threads.

use super::message::{Emit, Message, Sweep};
use crate::checks::is_difference;
use crate::contract::Seating;
use crate::driver::{Live, Played, is_probe};
use crate::engine::fault::UNCONFIRMED;
use crate::engine::{Checks, Conditions, Fault, Readiness, Recording, Tally};
use crate::failure::by_seed;
use crate::results::{
    AcceptedResult, Evidence, FailureResult, GameResult, Subject, add_accepted, add_failure,
};
use crate::spec::Stop;
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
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
    /// What is wrong with an adapter, which ends the run with no verdict.
    mistake: OnceLock<String>,
}

pub(super) fn sweep(subject: &Subject, sweep: Sweep, emit: Emit<'_>) -> Result<(), String> {
    let threads = match sweep.threads {
        _ if sweep.careful => 1,
        0 => thread::available_parallelism().map_or(1, usize::from),
        threads => threads,
    };
    let whole = subject.clone();
    let sweeper = &Sweeper {
        subject: &subject.overlooking(move |it| is_difference(it) || whole.accepts(it)),
        emit,
        careful: sweep.careful,
        until_fault: sweep.until_fault,
        threads: threads as u64,
        deadline: sweep.time.map(|time| Instant::now() + time),
        untaken: Mutex::new(sweep.seeds),
        is_ending: AtomicBool::new(false),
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
            if self.careful {
                (self.emit)(Message::StartingSeed(seed));
            }
            unreported.seeds.end += 1;
            let played = self.play_seed(seed, *runs_ahead, &mut unreported.tally).ok()?;
            // An engine that differed in one match is likely to in the next, which would be played twice.
            *runs_ahead = !played.needed_answers;
            if let Some(mistake) = played.fault.as_ref().and_then(Fault::adapter_mistake) {
                self.mistake.get_or_init(|| format!("seed {seed}: {mistake}"));
                self.is_ending.store(true, Relaxed);
                return None;
            }
            if self.count(&played, &mut unreported, laws_told) {
                self.is_ending.fetch_or(self.until_fault, Relaxed);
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
            let Some(first) = faults.first() else { continue };
            let mut failure = FailureResult::new(Fault::clone(first), Some(seed));
            if !first.is_fatal() {
                failure.evidence = Evidence::of(seed, &faults, &subject.game.about);
            }
            if laws_told.insert(law.clone()) {
                let seating = played.seating.unwrap_or(Seating::COMPASS);
                failure.account.absorb_account(by_seed(
                    subject,
                    played.plan.clone(),
                    seating,
                    first,
                ));
                has_news = true;
            }
            add_failure(&mut unreported.failures, failure);
        }
        has_news
    }

    /// It is an error if the time ran out in the middle of the match, which spoils the tally.
    fn play_seed(&self, seed: u64, runs_ahead: bool, tally: &mut Tally) -> Result<Played, Stop> {
        let (subject, until) = (self.subject, self.deadline.map(|deadline| deadline + OVERTIME));
        let play = |conditions: Conditions, deep_steps: Option<u64>, tally: &mut Tally| {
            let script = &mut |live: &mut dyn Live| {
                if let Some(steps) = deep_steps {
                    play_by(until, steps, live)?;
                    live.set_deep(false);
                }
                play_by(until, u64::MAX, live)
            };
            subject.game.play_into(tally, subject.plan(seed), conditions, script)
        };
        let usual = subject.conditions(subject.flags.checks, Recording::Off);
        let readiness = if subject.flags.guesses { Readiness::Guessing } else { usual.readiness };
        let mut conditions = Conditions { until, runs_ahead, readiness, ..usual };
        let may_run_ahead = subject.flags.tests_process() && subject.game.reference.is_some();
        let earlier = may_run_ahead.then(|| tally.clone());
        let mut played = play(conditions, None, tally);
        if let (None, Some(unfinished)) = (&played.fault, &played.stop) {
            return Err(unfinished.clone());
        }
        let mut may_deepen = conditions.checks != Checks::Deep;
        while let Some(fault) = played.fault.as_ref().filter(|fault| !fault.is_fatal()) {
            // Running ahead must not decide what is counted, nor sampling which law is blamed.
            let mut next = Conditions { runs_ahead: false, ..conditions };
            let is_unconfirmed = fault.kind == UNCONFIRMED && conditions.runs_ahead;
            let is_provisional = is_unconfirmed || (played.ran_past_fault && is_difference(fault));
            if may_deepen && !is_provisional && !subject.accepts(fault) {
                (next.checks, may_deepen) = (Checks::Deep, false);
            } else if !(played.ran_past_fault && conditions.runs_ahead) {
                break;
            }
            let mut recount = earlier.clone().unwrap_or_else(|| Tally::new(&subject.game.about));
            // Second playings find a fault only once its match is over, and nothing after it is blamed.
            let is_deepened = next.checks != conditions.checks
                && is_probe(&fault.law)
                && subject.game.about.is_process();
            let mut again = play(next, fault.step.filter(|_| is_deepened), &mut recount);
            // What `deep` finds first must not hide a fault of another law by being accepted.
            let hides = |first: &Fault| first.law != fault.law && subject.accepts(first);
            // An engine that takes simultaneous choices in another order only seems to differ.
            let is_explained = again.faults().next().is_some()
                || is_unconfirmed
                || (is_provisional && again.needed_answers);
            if let (None, Some(unfinished)) = (&again.fault, &again.stop) {
                return if is_provisional { Err(unfinished.clone()) } else { Ok(played) };
            } else if !is_explained {
                break;
            } else if next.checks != conditions.checks && again.fault.as_ref().is_none_or(hides) {
                continue;
            } else if may_run_ahead {
                *tally = recount;
            }
            // A fault that `deep` finds early in every match must not hide the differences behind it.
            if let Some(end) = again.fault.as_ref().filter(|_| next.checks != conditions.checks) {
                let later = played.overlooked.into_iter().filter(|it| it.step > end.step);
                again.overlooked.extend(later);
            }
            (played, conditions) = (again, next);
        }
        Ok(played)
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

/// Plays at most so many steps. Looks at the clock after every step of a slow engine, and seldom with a fast one.
fn play_by(until: Option<Instant>, mut left: u64, live: &mut dyn Live) -> Result<(), Stop> {
    let Some(until) = until else { return live.play_on(left) };
    let (mut steps, mut now) = (1, Instant::now());
    while now < until {
        live.play_on(steps.min(left))?;
        left = left.saturating_sub(steps);
        if live.is_done() || left == 0 {
            return Ok(());
        }
        let begun = std::mem::replace(&mut now, Instant::now());
        let growth = TIME_BETWEEN_LOOKS.div_duration_f64(now - begun).min(MOST_STEPS as f64);
        steps = ((steps as f64 * growth) as u64).clamp(1, MOST_STEPS);
    }
    Err(Stop::skipped(0, "the time is up"))
}
