//! Playing many seeds on threads.

use super::results::add_failure;
use super::worker::{Emit, Message, STACK_BYTES};
use super::{FailureResult, GameResult, Subject};
use crate::driver::{Checks, Recording, Tally};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

/// Seeds that a thread takes at once. It finishes them before it stops, so a run leaves no gaps.
const BATCH: u64 = 32;
/// The clock decides only when results are handed on, never what they are.
const REPORT_EVERY: Duration = Duration::from_millis(200);

#[derive(Serialize, Deserialize)]
pub(super) struct Sweep {
    pub seeds: Vec<Range<u64>>,
    /// 0 for as many as there are cores.
    pub threads: usize,
    /// On one thread, and announcing each seed before it is played.
    pub careful: bool,
}

pub(super) fn sweep(
    subject: &Subject,
    Sweep { seeds, threads, careful }: Sweep,
    stop: &AtomicBool,
    emit: Emit<'_>,
) -> Result<(), String> {
    // An outside engine is slow enough that a whole batch would hold up Ctrl-C.
    let size = if careful || subject.flags.engine.is_some() { 1 } else { BATCH };
    let queue = Mutex::new(VecDeque::from(seeds));
    let next_batch = || {
        let mut queue = queue.lock().ok().filter(|_| !stop.load(Relaxed))?;
        let seeds = queue.pop_front()?;
        let end = seeds.end.min(seeds.start + size);
        if end < seeds.end {
            queue.push_front(end..seeds.end);
        }
        Some(seeds.start..end)
    };
    let work = || {
        let mut part = Part::new(subject);
        while let Some(batch) = next_batch() {
            if careful {
                emit(Message::StartingSeed(batch.start));
            }
            part.play(batch, stop);
            if careful || part.begun.elapsed() >= REPORT_EVERY {
                emit(std::mem::replace(&mut part, Part::new(subject)).into_message());
            }
        }
        emit(part.into_message());
    };
    let threads = match threads {
        _ if careful => 1,
        0 => thread::available_parallelism().map_or(1, usize::from),
        threads => threads,
    };
    thread::scope(|scope| {
        let start =
            |_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).map(drop);
        (0..threads).try_for_each(start).inspect_err(|_| stop.store(true, Relaxed))
    })
    .map_err(|error| format!("can't start {threads} threads: {error}"))
}

/// What one thread has played since it last reported.
struct Part<'a> {
    subject: &'a Subject,
    begun: Instant,
    seeds: Vec<Range<u64>>,
    tally: Tally,
    failures: Vec<FailureResult>,
}

impl<'a> Part<'a> {
    fn new(subject: &'a Subject) -> Part<'a> {
        Part {
            subject,
            begun: Instant::now(),
            seeds: Vec::new(),
            tally: Tally::new(&subject.game.about),
            failures: Vec::new(),
        }
    }

    fn play(&mut self, seeds: Range<u64>, stop: &AtomicBool) {
        let (subject, checks) = (self.subject, self.subject.flags.checks);
        for seed in seeds.clone() {
            let Some(mut fault) = subject.simulate(seed, checks, &mut self.tally) else { continue };
            // Sampling must not decide which law is blamed, so the seed is played again at `deep`.
            if checks != Checks::Deep && !fault.is_fatal() {
                fault = subject.replay(seed, Recording::Off).fault.unwrap_or(fault);
            }
            let ends_run = fault.is_fatal();
            add_failure(&mut self.failures, FailureResult::new(fault, Some(seed)));
            // An outside engine that hangs would cost the whole timeout for every further seed.
            if ends_run {
                stop.store(true, Relaxed);
                return self.seeds.push(seeds.start..seed + 1);
            }
        }
        self.seeds.push(seeds);
    }

    fn into_message(self) -> Message {
        let result =
            GameResult { failures: self.failures, ..GameResult::new(self.subject, &self.tally) };
        Message::Swept { seeds: self.seeds, result: Box::new(result) }
    }
}
