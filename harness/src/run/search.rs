//! Supervising one game's run: gathering results, and finding the seed of a hang or a crash.

use super::explainer::Explainer;
use super::interrupt;
use super::message::{Job, Message, Sweep, Task};
use super::worker::Host;
use crate::engine::{Fault, Tally};
use crate::failure::Saver;
use crate::results::{FailureResult, GameResult, Subject, add_failure};
use std::collections::BTreeMap;
use std::{ops::Range, time::Instant};

/// After a crash, how far beyond the last seed reported it is looked for.
const CRASH_LOOKAHEAD: u64 = 100_000;

/// One game's run over some seeds.
pub(crate) struct Search<'a> {
    pub host: Host<'a>,
    pub subject: &'a Subject,
    /// 0 for as many as there are cores.
    pub threads: usize,
    /// Whether failures are played again, shrunk and written down, and where they are then saved.
    pub explain: bool,
    pub saver: Option<&'a Saver>,
    /// Told how many matches have been played.
    pub played: &'a dyn Fn(u64),
    /// When no more seeds are begun, and when failures are kept as they are.
    pub play_until: Option<Instant>,
    pub shrink_until: Option<Instant>,
}

/// Results count in the order of their seeds, so a run that is stopped has no gaps.
struct Gathered<'a> {
    result: GameResult,
    uncounted: Range<u64>,
    /// By its first seed: the end and the result of each part that has come early.
    early: BTreeMap<u64, (u64, GameResult)>,
    explainer: Explainer<'a>,
    half_time: Option<Instant>,
    current_seed: Option<u64>,
}

impl Gathered<'_> {
    fn add(&mut self, seeds: Range<u64>, mut part: GameResult) {
        part.seeds = seeds.clone().into();
        self.early.insert(seeds.start, (seeds.end, part));
        while let Some((end, part)) = self.early.remove(&self.uncounted.start) {
            self.uncounted.start = end;
            self.result.absorb(part);
        }
    }

    /// A gap is better than a lost failure.
    fn add_failures_past_gap(&mut self) {
        let parts = std::mem::take(&mut self.early).into_values().map(|(_, part)| part);
        parts.filter(|part| !part.failures.is_empty()).for_each(|part| self.result.absorb(part));
    }
}

impl<'a> Search<'a> {
    /// On every core, with failures explained and not saved.
    pub fn new(host: Host<'a>, subject: &'a Subject) -> Search<'a> {
        let (played, play_until, shrink_until) = (&|_| {}, None, None);
        Search {
            host,
            subject,
            threads: 0,
            explain: true,
            saver: None,
            played,
            play_until,
            shrink_until,
        }
    }

    /// Plays the seeds. The result has yet to be [judged](GameResult::judge) as a whole.
    pub fn run(&self, seeds: Range<u64>) -> Result<GameResult, String> {
        let mut gathered = Gathered {
            result: GameResult::new(self.subject, &Tally::new(&self.subject.game.about)),
            uncounted: seeds.clone(),
            early: BTreeMap::new(),
            explainer: Explainer::new(self.host, self.subject, self.saver, self.shrink_until),
            half_time: self
                .play_until
                .map(|end| end - end.saturating_duration_since(Instant::now()) / 2),
            current_seed: None,
        };
        if let Some(fault) = self.sweep(&mut gathered, false)? {
            let failure = self.find_seed_of(fault, &mut gathered)?;
            add_failure(&mut gathered.result.failures, failure);
        }
        gathered.add_failures_past_gap();
        self.explain_new(&mut gathered);
        gathered.explainer.tell_all(&mut gathered.result, seeds.start);
        Ok(gathered.result)
    }

    /// Explains the failures of merged shards as one run would have, since the whole may have other causes.
    pub fn explain_anew(&self, merged: &mut GameResult, first_seed: u64) {
        let mut explainer = Explainer::new(self.host, self.subject, self.saver, None);
        explainer.start_over(merged);
        explainer.tell_all(merged, first_seed);
    }

    /// Which thread hung or crashed is unknown, so what wasn't counted is played again one by one.
    fn find_seed_of(
        &self,
        fault: Fault,
        gathered: &mut Gathered<'_>,
    ) -> Result<FailureResult, String> {
        let Gathered { early, uncounted, .. } = gathered;
        let reported =
            std::mem::take(early).pop_last().map_or(uncounted.start, |(_, (end, _))| end);
        uncounted.end = uncounted.end.min(reported + CRASH_LOOKAHEAD);
        let advice = Some("it didn't happen again when the seeds were played one by one".into());
        Ok(match self.sweep(gathered, true)? {
            Some(again) => FailureResult::new(again, gathered.current_seed),
            None if interrupt::is_raised() => FailureResult::new(fault, None),
            None => FailureResult::new(Fault { advice, ..fault }, None),
        })
    }

    fn sweep(&self, gathered: &mut Gathered<'_>, careful: bool) -> Result<Option<Fault>, String> {
        // The seed of a crash is worth finding even when time is up.
        let until = self.play_until.filter(|_| !careful);
        let time = until.map(|until| until.saturating_duration_since(Instant::now()));
        let sweep =
            Sweep { seeds: gathered.uncounted.clone(), threads: self.threads, careful, time };
        self.host.run(Job::of(self.subject, Task::Sweep(sweep)), None, &mut |message| match message
        {
            Message::StartingSeed(seed) => gathered.current_seed = Some(seed),
            Message::Swept { seeds, result } => {
                gathered.add(seeds, *result);
                (self.played)(gathered.result.matches);
                self.explain_new(gathered);
            }
            _ => {}
        })
    }

    /// No lower seed can take the place of a failure that has been counted.
    fn explain_new(&self, gathered: &mut Gathered<'_>) {
        for failure in gathered.result.failures.iter_mut().filter(|_| self.explain) {
            gathered.explainer.tell_early(failure);
        }
        if gathered.half_time.take_if(|half| self.explain && Instant::now() >= *half).is_some() {
            gathered.explainer.prepare(&gathered.result);
        }
    }
}
