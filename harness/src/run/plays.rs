//! What a run has learned of the options that its engine plays without declaring them.

use super::explainer::{Explainer, Terms};
use super::message::{Job, Message, Task};
use super::stage::Stage;
use super::worker::is_time_to_stop;
use crate::failure::{Suspicion, Undeclared, Written};
use crate::results::{CauseResult, GameResult, Subject, read_rules, split};
use std::collections::BTreeSet;
use std::time::Instant;

/// How often a run begins again under other options.
const MOST_CHANGES: usize = 4;
/// How many of its failing seeds are looked into at once.
const MOST_SUSPECTS: usize = 16;

pub(super) struct Plays<'a> {
    terms: Terms<'a>,
    declared: &'a Subject,
    /// Each option's cause, and its file.
    found: Vec<(CauseResult, Option<Written>)>,
    /// The seeds that have been looked into under those options.
    examined: BTreeSet<u64>,
    changes: usize,
    /// Whether a failing seed was left unexamined for want of time.
    pub was_stopped: bool,
}

impl<'a> Plays<'a> {
    pub fn new(terms: Terms<'a>, declared: &'a Subject) -> Self {
        let (found, examined) = Default::default();
        Plays { terms, declared, found, examined, changes: 0, was_stopped: false }
    }

    /// Whether a failure might change them.
    pub fn may_change(&self) -> bool {
        self.changes < MOST_CHANGES && self.declared.open_options().next().is_some()
    }

    /// The subject, playing what has been found.
    pub fn subject(&self) -> Result<Subject, String> {
        self.playing(&self.rules())
    }

    pub fn causes(self) -> Vec<CauseResult> {
        self.found.into_iter().map(|(cause, _)| cause).collect()
    }

    /// Looks into the first failing seed, which is the same on any number of threads. Says whether
    /// the engine plays other options than was thought.
    pub fn change_by_first(&mut self, game: &GameResult, run: (u64, Option<Instant>)) -> bool {
        let first = game.failures.iter().filter_map(|it| it.account.seed).min();
        self.change_by(first.into_iter().collect(), run)
    }

    /// The same, for the first seed of each cause. A rare option shows only among the rare causes.
    pub fn change_by_causes(&mut self, game: &GameResult, run: (u64, Option<Instant>)) -> bool {
        let pieces = game.failures.iter().flat_map(|it| split(game, it.law(), &it.evidence));
        let mut pieces = Vec::from_iter(pieces.map(|it| (it.sum.matches, it.sum.first.0)));
        pieces.sort_unstable();
        self.change_by(pieces.into_iter().map(|(_, seed)| seed).collect(), run)
    }

    /// `run` is the run's first seed, and when it stops playing.
    fn change_by(
        &mut self,
        mut suspects: Vec<u64>,
        (first_seed, until): (u64, Option<Instant>),
    ) -> bool {
        let is_first = self.changes == 0 && self.examined.is_empty();
        suspects.retain(|seed| self.examined.insert(*seed));
        suspects.truncate(MOST_SUSPECTS);
        self.was_stopped |= !suspects.is_empty() && is_time_to_stop(until);
        if suspects.is_empty() || is_time_to_stop(until) {
            return false;
        }
        // Half of the time is kept for playing.
        let until = until.map(|end| end - end.saturating_duration_since(Instant::now()) / 2);
        let suspicion = Suspicion { found: self.rules(), suspects, is_first, first_seed };
        let mut options = None;
        (self.terms.tell)(Stage::FindingOptions);
        // If the engine hangs or aborts here, the run goes on as it was, and meets that itself or doesn't.
        let _ = self.terms.host.run(
            Job::of(self.declared, Task::FindPlays(suspicion)),
            until,
            &mut |message| {
                if let Message::Plays(all) = message {
                    options = Some(all);
                }
            },
        );
        self.was_stopped |= options.is_none() && is_time_to_stop(until);
        options.is_some_and(|all| self.adopt(&all).is_ok())
    }

    fn adopt(&mut self, options: &[Undeclared]) -> Result<(), String> {
        let all_but = |own: &Undeclared| {
            let rules = options.iter().map(|it| it.rule.clone()).filter(|it| *it != own.rule);
            self.playing(&Vec::from_iter(rules))
        };
        let subjects = options.iter().map(all_but).collect::<Result<Vec<_>, _>>()?;
        let playing_all =
            self.playing(&Vec::from_iter(options.iter().map(|it| it.rule.clone())))?;
        for (_, file) in std::mem::take(&mut self.found) {
            self.terms.saver.inspect(|saver| saver.discard(file));
        }
        for (place, (option, subject)) in (1..).zip(options.iter().zip(&subjects)) {
            let explainer = Explainer::new(self.terms, subject);
            self.found.push(explainer.tell_undeclared(
                option,
                &playing_all,
                (place, options.len()),
            ));
        }
        self.examined.clear();
        self.changes += 1;
        Ok(())
    }

    fn rules(&self) -> Vec<String> {
        self.found.iter().filter_map(|(cause, _)| cause.undeclared.clone()).collect()
    }

    fn playing(&self, rules: &[String]) -> Result<Subject, String> {
        self.declared.playing(&read_rules(&self.declared.game.about, rules)?)
    }
}
