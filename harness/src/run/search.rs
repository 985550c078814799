//! Supervising one game's run: gathering results, and finding the seed of a hang or a crash.

use super::accept::film_accepted;
use super::explainer::{Explainer, Terms};
use super::interrupt;
use super::message::{Job, Message, Sweep, Task};
use super::plays::Plays;
use super::stage::Stage;
use super::worker::{Host, is_time_to_stop};
use crate::engine::{Fault, Tally};
use crate::results::{
    AcceptedResult, FailureResult, GameResult, Subject, add_accepted, add_failure, take_undeclared,
};
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::{Duration, Instant};

/// After a crash, how far beyond the last seed reported it is looked for.
const CRASH_LOOKAHEAD: u64 = 100_000;
/// With so much playing still to come, a failure is explained without waiting for the end.
const LONG_WAIT: Duration = Duration::from_secs(30);
/// The pace of a run is known once it has played for so long, and its reader has been told of it.
const TIME_TO_TELL: Duration = Duration::from_secs(2);

/// One game's run over some seeds.
pub(crate) struct Search<'a> {
    pub subject: &'a Subject,
    /// 0 for as many as there are cores.
    pub threads: usize,
    /// Whether failures are shrunk and written down.
    pub explain: bool,
    pub terms: Terms<'a>,
    /// Whether it ends with the lowest seed that fails.
    pub fail_fast: bool,
    /// When no more seeds are begun.
    pub play_until: Option<Instant>,
}

/// Results count in the order of their seeds, so a run that is stopped has no gaps.
struct Gathered<'a> {
    result: GameResult,
    first_seed: u64,
    uncounted: Range<u64>,
    /// By its first seed: the end and the result of each part that has come early.
    early: BTreeMap<u64, (u64, GameResult)>,
    /// Whether nothing is counted beyond the first failing seed.
    until_fault: bool,
    explainer: Explainer<'a>,
    /// How many laws had failed when the causes were last explained.
    laws_explained: usize,
    first_report: Option<Instant>,
    half_time: Option<Instant>,
    current_seed: Option<u64>,
}

impl Gathered<'_> {
    fn add(&mut self, seeds: Range<u64>, mut part: GameResult) {
        part.seeds = seeds.clone().into();
        self.early.insert(seeds.start, (seeds.end, part));
        while !self.has_enough()
            && let Some((end, part)) = self.early.remove(&self.uncounted.start)
        {
            self.uncounted.start = end;
            self.result.absorb(part);
        }
    }

    fn has_enough(&self) -> bool {
        self.until_fault && !self.result.failures.is_empty()
    }

    fn has_failures(&self) -> bool {
        let mut parts = self.early.values().map(|(_, part)| part).chain([&self.result]);
        parts.any(|part| !part.failures.is_empty())
    }

    /// A gap is better than a lost failure.
    fn add_failures_past_gap(&mut self) {
        for (_, part) in std::mem::take(&mut self.early).into_values() {
            if !part.failures.is_empty() && !self.has_enough() {
                self.result.absorb(part);
            }
        }
    }

    /// Explains each law that fails in a long run. One against the clock will have little time at its end.
    fn explain_if_due(&mut self) {
        let (now, laws) = (Instant::now(), self.result.failures.len());
        let so_far = now - *self.first_report.get_or_insert(now);
        let to_come = (self.uncounted.end - self.uncounted.start) as f64;
        let is_long = so_far >= TIME_TO_TELL
            && so_far.as_secs_f64() * to_come
                > LONG_WAIT.as_secs_f64() * self.result.matches as f64;
        let is_half_time = self.half_time.take_if(|half| now >= *half).is_some();
        if (is_long && laws > self.laws_explained) || (is_half_time && laws > 0) {
            let mut copy = self.result.clone();
            self.explainer.blame(&mut copy);
            self.explainer.tell_all(&mut copy, self.first_seed);
            self.laws_explained = laws;
        }
    }
}

impl<'a> Search<'a> {
    /// On every core, with failures explained and not saved.
    pub fn new(host: Host<'a>, subject: &'a Subject) -> Search<'a> {
        let terms = Terms { host, saver: None, until: None, is_filmed: false, tell: &|_| {} };
        Search { subject, threads: 0, explain: true, terms, fail_fast: false, play_until: None }
    }

    /// Plays the seeds. The result has yet to be [judged](GameResult::judge) as a whole.
    pub fn run(&self, mut seeds: Range<u64>) -> Result<GameResult, String> {
        let mut plays = Plays::new(self.terms, self.subject);
        let mut result = loop {
            let subject = &plays.subject()?;
            if let Some(result) = (Search { subject, ..*self }).attempt(&mut seeds, &mut plays)? {
                break result;
            }
        };
        result.may_play_more = plays.was_stopped && !result.failures.is_empty();
        result.add_undeclared(plays.causes());
        for file in &self.subject.flags.accept {
            let option = AcceptedResult::of_option(file, seeds.start, result.matches);
            option.into_iter().for_each(|it| add_accepted(&mut result.accepted, it));
        }
        if self.terms.is_filmed {
            film_accepted(self.terms, self.subject, &mut result.accepted);
        }
        Ok(result)
    }

    /// Gives None if the engine turns out to play other options, under which the seeds must be played again.
    fn attempt(
        &self,
        seeds: &mut Range<u64>,
        plays: &mut Plays<'_>,
    ) -> Result<Option<GameResult>, String> {
        let may_change = self.explain && plays.may_change();
        let mut gathered = Gathered {
            result: GameResult::new(self.subject, &Tally::new(&self.subject.game.about)),
            first_seed: seeds.start,
            uncounted: seeds.clone(),
            early: BTreeMap::new(),
            // An undeclared option may explain the first failure, and with it most of the rest.
            until_fault: may_change || self.fail_fast,
            explainer: Explainer::new(self.terms, self.subject),
            laws_explained: 0,
            first_report: None,
            half_time: self
                .play_until
                .map(|end| end - end.saturating_duration_since(Instant::now()) / 2),
            current_seed: None,
        };
        let mut fatal = self.sweep(&mut gathered, false, self.play_until)?;
        gathered.until_fault = self.fail_fast;
        if gathered.has_enough() {
            (fatal, gathered.uncounted.end) = (None, gathered.uncounted.start);
            seeds.end = gathered.uncounted.end;
        }
        if may_change && gathered.has_failures() {
            let run = (seeds.start, self.play_until);
            let goes_on = |it: &Gathered<'_>, fatal: &Option<Fault>| {
                fatal.is_none() && !it.result.was_cut_short()
            };
            if goes_on(&gathered, &fatal) && plays.change_by_first(&gathered.result, run) {
                return Ok(None);
            }
            // A run against the clock would have no time at its end to look into its causes.
            let pause = gathered.half_time.or(self.play_until);
            self.go_on(&mut gathered, &mut fatal, pause)?;
            if goes_on(&gathered, &fatal) && plays.change_by_causes(&gathered.result, run) {
                gathered.explainer.discard();
                return Ok(None);
            }
            self.go_on(&mut gathered, &mut fatal, self.play_until)?;
        }
        if let Some(fault) = fatal {
            let failure = self.find_seed_of(fault, &mut gathered)?;
            if !gathered.has_enough() {
                add_failure(&mut gathered.result.failures, failure);
            }
        }
        gathered.add_failures_past_gap();
        let Gathered { mut result, mut explainer, .. } = gathered;
        (self.terms.tell)(Stage::Playing(&result));
        explainer.blame(&mut result);
        if self.explain {
            explainer.tell_all(&mut result, seeds.start);
        }
        Ok(Some(result))
    }

    /// Plays the seeds that are left, unless a hang or a crash has ended the run.
    fn go_on(
        &self,
        gathered: &mut Gathered<'_>,
        fatal: &mut Option<Fault>,
        until: Option<Instant>,
    ) -> Result<(), String> {
        let is_ended = fatal.is_some() || gathered.result.was_cut_short() || is_time_to_stop(until);
        if !is_ended && !gathered.uncounted.is_empty() {
            gathered.early.clear();
            *fatal = self.sweep(gathered, false, until)?;
        }
        Ok(())
    }

    /// Explains the failures of merged shards as one run would have, since the whole may have other causes.
    pub fn explain_anew(&self, merged: &mut GameResult, first_seed: u64) {
        let mut explainer = Explainer::new(self.terms, self.subject);
        let undeclared = take_undeclared(&mut merged.failures);
        explainer.start_over(merged);
        explainer.tell_all(merged, first_seed);
        merged.add_undeclared(undeclared);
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
        // The seed of a crash is worth finding even when time is up.
        Ok(match self.sweep(gathered, true, None)? {
            Some(again) => FailureResult::new(again, gathered.current_seed),
            None if interrupt::is_raised() => FailureResult::new(fault, None),
            None => FailureResult::new(Fault { advice, ..fault }, None),
        })
    }

    fn sweep(
        &self,
        gathered: &mut Gathered<'_>,
        careful: bool,
        until: Option<Instant>,
    ) -> Result<Option<Fault>, String> {
        let time = until.map(|until| until.saturating_duration_since(Instant::now()));
        let (seeds, until_fault) = (gathered.uncounted.clone(), gathered.until_fault);
        let sweep = Sweep { seeds, threads: self.threads, careful, time, until_fault };
        let job = Job::of(self.subject, Task::Sweep(sweep));
        self.terms.host.run(job, None, &mut |message| match message {
            Message::StartingSeed(seed) => gathered.current_seed = Some(seed),
            Message::Swept { seeds, result } => {
                gathered.add(seeds, *result);
                (self.terms.tell)(Stage::Playing(&gathered.result));
                if self.explain && !until_fault && !careful {
                    gathered.explain_if_due();
                }
            }
            _ => {}
        })
    }
}
