//! Playing many seeds on threads.

use super::results::add_finding;
use super::run::is_fatal;
use super::worker::{Emit, Message, STACK_BYTES};
use super::{Finding, GameResult, Subject};
use crate::driver::{Checks, Fault, Recording, Tally};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Seeds that a thread takes at once. It finishes them before it stops, so a run leaves no gaps.
const BATCH: u64 = 32;
/// The clock decides only when results are handed on, never what they are.
const REPORT_EVERY: Duration = Duration::from_millis(200);

pub(super) fn sweep(
    subject: &Subject,
    seeds: Vec<Range<u64>>,
    threads: usize,
    careful: bool,
    stop: &AtomicBool,
    emit: Emit<'_>,
) -> Result<(), String> {
    // An outside engine is slow enough that a whole batch would hold up Ctrl-C.
    let size = if careful || subject.request.engine.is_some() { 1 } else { BATCH };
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
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(if careful { 1 } else { threads })
        .stack_size(STACK_BYTES)
        .build();
    pool.map_err(|error| format!("can't start {threads} threads: {error}"))?.broadcast(|_| {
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
    });
    Ok(())
}

/// What one thread has played since it last reported.
struct Part<'a> {
    subject: &'a Subject,
    begun: Instant,
    seeds: Vec<Range<u64>>,
    tally: Tally,
    findings: Vec<Finding>,
}

impl<'a> Part<'a> {
    fn new(subject: &'a Subject) -> Part<'a> {
        Part {
            subject,
            begun: Instant::now(),
            seeds: Vec::new(),
            tally: Tally::new(subject.game.0.about()),
            findings: Vec::new(),
        }
    }

    fn play(&mut self, seeds: Range<u64>, stop: &AtomicBool) {
        let conditions = self.subject.conditions(self.subject.request.checks, Recording::Off);
        for seed in seeds.clone() {
            if let Err(fault) =
                self.subject.game.0.simulate(self.subject.plan(seed), conditions, &mut self.tally)
            {
                let fault = self.blame(seed, fault);
                let ends_run = is_fatal(&fault);
                add_finding(&mut self.findings, Finding::new(*fault, Some(seed)));
                // An outside engine that hangs would cost the whole timeout for every further seed.
                if ends_run {
                    stop.store(true, Relaxed);
                    return self.seeds.push(seeds.start..seed + 1);
                }
            }
        }
        self.seeds.push(seeds);
    }

    /// Sampling must not decide which law is blamed, so the seed is played again under every check.
    fn blame(&self, seed: u64, fault: Box<Fault>) -> Box<Fault> {
        if self.subject.request.checks == Checks::Deep || is_fatal(&fault) {
            return fault;
        }
        let (game, deep) =
            (&self.subject.game.0, self.subject.conditions(Checks::Deep, Recording::Off));
        game.simulate(self.subject.plan(seed), deep, &mut Tally::new(game.about()))
            .err()
            .unwrap_or(fault)
    }

    fn into_message(self) -> Message {
        let result =
            GameResult { failures: self.findings, ..GameResult::new(self.subject, &self.tally) };
        Message::Swept { seeds: self.seeds, result: Box::new(result) }
    }
}
