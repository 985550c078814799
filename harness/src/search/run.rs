//! Supervising one game's run: gathering results, explaining failures and saving them.

use super::explain::Explained;
use super::results::add_failure;
use super::sweep::Sweep;
use super::worker::{Host, Job, Message, Task};
use super::{FailureResult, GameResult, Saver, Subject};
use crate::driver::{Fault, Tally};
use std::{collections::BTreeSet, ops::Range};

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
    pub should_stop: &'a dyn Fn() -> bool,
}

struct Gathered {
    result: GameResult,
    /// The seeds not yet reported, rising.
    left: Vec<Range<u64>>,
    explained: BTreeSet<String>,
    current_seed: Option<u64>,
}

impl Gathered {
    fn strike_off(&mut self, done: &Range<u64>) {
        let pieces = |seeds: &Range<u64>| {
            [seeds.start..seeds.end.min(done.start), seeds.start.max(done.end)..seeds.end]
        };
        self.left = self.left.iter().flat_map(pieces).filter(|seeds| !seeds.is_empty()).collect();
    }
}

impl<'a> Search<'a> {
    /// On every core, with failures explained and not saved.
    pub fn new(host: Host<'a>, subject: &'a Subject) -> Search<'a> {
        let (played, should_stop) = (&|_| {}, &|| false);
        Search { host, subject, threads: 0, explain: true, saver: None, played, should_stop }
    }

    /// Plays the seeds. The result has yet to be [judged](GameResult::judge) as a whole.
    pub fn run(&self, seeds: Range<u64>) -> Result<GameResult, String> {
        let result = GameResult::new(self.subject, &Tally::new(&self.subject.game.about));
        let mut gathered =
            Gathered { result, left: vec![seeds], explained: BTreeSet::new(), current_seed: None };
        if let Some(fault) = self.sweep(&mut gathered, false)? {
            // Which thread's seed it was is unknown, so what went unreported is played again one by one.
            if let Some(last) = gathered.left.last_mut() {
                last.end = last.end.min(last.start + CRASH_LOOKAHEAD);
            }
            let advice =
                Some("it didn't happen again when the seeds were played one by one".into());
            let failure = match self.sweep(&mut gathered, true)? {
                Some(again) => FailureResult::new(again, gathered.current_seed),
                None => FailureResult::new(Fault { advice, ..fault }, None),
            };
            add_failure(&mut gathered.result.failures, failure);
        }
        gathered.left.clear();
        self.explain_settled(&mut gathered);
        Ok(gathered.result)
    }

    fn sweep(&self, gathered: &mut Gathered, careful: bool) -> Result<Option<Fault>, String> {
        let sweep = Sweep { seeds: gathered.left.clone(), threads: self.threads, careful };
        // The seed of a crash is worth finding even when time is up.
        let should_stop = &|| !careful && (self.should_stop)();
        self.host.run(self.job(Task::Sweep(sweep)), should_stop, &mut |message| match message {
            Message::StartingSeed(seed) => gathered.current_seed = Some(seed),
            Message::Swept { seeds, result } => {
                seeds.iter().for_each(|done| gathered.strike_off(done));
                gathered.result.absorb(*result);
                (self.played)(gathered.result.matches);
                self.explain_settled(gathered);
            }
            _ => {}
        })
    }

    fn job(&self, task: Task) -> Job {
        Job::Play(self.subject.game.name().into(), self.subject.flags.clone(), task)
    }

    /// A failure is saved as soon as no lower seed can take its place.
    fn explain_settled(&self, gathered: &mut Gathered) {
        let limit = gathered.left.first().map_or(u64::MAX, |seeds| seeds.start);
        for failure in gathered.result.failures.iter_mut().filter(|_| self.explain) {
            if let Some(seed) = failure.seed.filter(|seed| *seed < limit)
                && gathered.explained.insert(failure.fault.law.clone())
            {
                self.explain(failure, seed);
            }
        }
    }

    fn explain(&self, failure: &mut FailureResult, seed: u64) {
        let (game, law) = (self.subject.game.name(), failure.fault.law.clone());
        let job = self.job(Task::Explain(seed, Box::new(failure.fault.clone())));
        let mut draft = None;
        // If shrinking runs into a hang or a crash, what was sent before it still stands.
        let outcome = self.host.run(job, &|| false, &mut |message| {
            let Message::Explained(explained) = message else { return };
            let Explained { scenario, scene, shrunk_steps, is_draft } = *explained;
            if is_draft {
                draft = self.saver.and_then(|saver| saver.draft(game, &law, seed, &scenario));
            }
            (failure.scenario, failure.shrunk_steps) = (Some(scenario), shrunk_steps);
            failure.scene = scene.or(failure.scene.take());
        });
        let Some(saver) = self.saver else { return };
        let scenario = failure
            .scenario
            .as_ref()
            .ok_or_else(|| outcome.err().unwrap_or("its set-up couldn't be written down".into()));
        match scenario.and_then(|scenario| saver.save(game, &law, seed, scenario, draft)) {
            Ok(file) => failure.file = Some(file),
            Err(why) => failure.unsaved = Some(why),
        }
    }
}
