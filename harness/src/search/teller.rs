//! Giving each cause of a failure its account: shrunk, confirmed and saved.

use super::causes::{Piece, split};
use super::confirm::Confirmer;
use super::save::Written;
use super::worker::{Host, Job, Message, Task, is_time_to_stop};
use super::{CauseResult, FailureResult, GameResult, Saver, Subject, Told};
use crate::driver::Cause;
use crate::scenario::with_cause;
use std::{collections::BTreeMap, ops::Range, time::Instant};

/// Shrinking takes a while, so of a law's causes only so many get a file.
const MOST_ACCOUNTS: usize = 16;

pub(super) struct Teller<'a> {
    host: Host<'a>,
    subject: &'a Subject,
    saver: Option<&'a Saver>,
    /// When failures are kept as they are.
    until: Option<Instant>,
    /// By law: the account of its first fault, made before its causes are known, and its file.
    early: BTreeMap<String, (CauseResult, Option<Written>)>,
    /// Accounts of further causes, made while there was time.
    prepared: Vec<CauseResult>,
}

impl<'a> Teller<'a> {
    pub fn new(
        host: Host<'a>,
        subject: &'a Subject,
        saver: Option<&'a Saver>,
        until: Option<Instant>,
    ) -> Self {
        Teller { host, subject, saver, until, early: BTreeMap::new(), prepared: Vec::new() }
    }

    /// Saves a law's first fault as soon as it is counted, so that nothing can lose it.
    pub fn tell_early(&mut self, failure: &mut FailureResult) {
        if failure.told.seed.is_none() || self.early.contains_key(failure.law()) {
            return;
        }
        // The hang or the crash that used up the time still needs its set-up written down.
        let until = self.until.filter(|_| failure.told.scenario.is_some());
        let (mut account, draft) =
            self.explain(failure.told.clone(), &Cause::like(&failure.told.fault), until);
        let written = self.save(&mut account.told, draft, MOST_ACCOUNTS);
        failure.told = account.told.clone();
        self.early.insert(failure.law().into(), (account, written));
    }

    /// Explains the further causes so far, for a run that will have no time for that at its end.
    pub fn prepare(&mut self, game: &GameResult) {
        for failure in &game.failures {
            for piece in
                split(game, failure.law(), &failure.evidence).iter().take(MOST_ACCOUNTS).skip(1)
            {
                let (account, draft) = self.explain(piece.untold().told, &piece.cause, self.until);
                self.saver.inspect(|saver| saver.discard(draft));
                self.prepared.push(account);
            }
        }
    }

    /// `played` are the seeds of the run.
    pub fn tell_causes(
        &mut self,
        failure: &mut FailureResult,
        game: &GameResult,
        played: &Range<u64>,
    ) {
        let Some((first, mut first_file)) = self.early.remove(failure.law()) else { return };
        let pieces = split(game, failure.law(), &failure.evidence);
        let mut causes = Vec::new();
        let told_early = pieces.iter().position(|piece| piece.is_told_by(&first.told));
        for (index, piece) in pieces.iter().enumerate().take(MOST_ACCOUNTS) {
            let is_first = told_early == Some(index);
            let mut prepared = self.prepared.iter().filter(|it| piece.is_told_by(&it.told));
            let (mut account, draft) = match prepared.find(|it| fits(it, piece)) {
                _ if is_first && (fits(&first, piece) || is_time_to_stop(self.until)) => {
                    (first.clone(), None)
                }
                _ if is_first => self.explain(first.told.clone(), &piece.cause, self.until),
                Some(prepared) => (prepared.clone(), None),
                None => self.explain(piece.untold().told, &piece.cause, self.until),
            };
            account = piece.complete(account);
            let signature = piece.signature(&account);
            account.told.scenario = account.told.scenario.map(|it| with_cause(&it, &signature));
            let earlier = first_file.take_if(|_| is_first);
            self.saver.inspect(|saver| saver.discard(draft.clone().filter(|_| earlier.is_some())));
            self.save(&mut account.told, earlier.or(draft), pieces.len());
            causes.push(account);
        }
        if pieces.is_empty() {
            causes.push(CauseResult {
                told: Told { count: failure.told.count, ..first.told },
                ..first
            });
        }
        let mut shown_by = None;
        for told in causes.iter_mut().map(|it| &mut it.told).filter(|it| it.recurs == Some(false)) {
            let Some(seed) = told.seed else { continue };
            let run = played.start..played.end.max(seed + 1);
            let find = || self.confirmer().seeds_that_show(&told.fault.law, seed, &run);
            told.shown_by = shown_by.get_or_insert_with(find).clone();
        }
        failure.causes = causes;
        failure.take_first_account();
    }

    /// Also gives the file that holds it as it was found.
    fn explain(
        &self,
        mut told: Told,
        cause: &Cause,
        until: Option<Instant>,
    ) -> (CauseResult, Option<Written>) {
        let (game, seed) = (self.subject.game.name(), told.seed.unwrap_or_default());
        let task = Task::Explain(seed, Box::new(told.fault.clone()), cause.clone());
        let (mut draft, mut accounts, mut shrunk) = (None, Vec::new(), None);
        let mut take_account = |message| {
            let Message::Explained(mut account) = message else { return };
            if account.is_draft {
                draft =
                    self.saver.and_then(|it| it.draft(game, &cause.law, seed, &account.scenario));
            }
            shrunk = account.shrunk.take();
            accounts.push((account.scenario.clone(), account.shrunk_steps, account.checks));
            told.absorb_account(*account);
        };
        // If shrinking is stopped, or runs into a hang or a crash, what was sent before still stands.
        let outcome = match is_time_to_stop(until) {
            true => Err("the run was stopped before it could be written down".into()),
            false => self.host.run(Job::of(self.subject, task), until, &mut take_account),
        };
        accounts.dedup();
        let film = self.confirmer().keep_best(&mut told, cause, accounts);
        if self.saver.is_some() && told.scenario.is_none() && told.recurs != Some(false) {
            told.unsaved = outcome.err().or(Some("its set-up couldn't be written down".into()));
        }
        (CauseResult { needs: Vec::new(), told, shrunk, film }, draft)
    }

    /// Saves its scenario, if it has one, in place of an earlier file. Gives the file if it is new.
    fn save(&self, told: &mut Told, earlier: Option<Written>, causes: usize) -> Option<Written> {
        let (saver, game) = (self.saver?, self.subject.game.name());
        let Some((scenario, seed)) = told.scenario.as_ref().zip(told.seed) else {
            told.file = None;
            saver.discard(earlier);
            return None;
        };
        let saved = saver.save(game, &told.fault.law, seed, scenario, earlier, causes);
        (told.file, told.unsaved) =
            (saved.as_ref().ok().map(|it| it.0.clone()), saved.as_ref().err().cloned());
        saved.ok()?.1
    }

    fn confirmer(&self) -> Confirmer<'a> {
        Confirmer { host: self.host, subject: self.subject, until: self.until }
    }
}

/// Shrinking may have lost what a cause then turned out to need.
fn fits(account: &CauseResult, piece: &Piece<'_>) -> bool {
    account.shrunk.as_ref().is_none_or(|shrunk| piece.cause.fits(&shrunk.facts))
}
