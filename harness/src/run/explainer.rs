//! Giving each cause of a failure its account: blamed, shrunk, confirmed and saved.

use super::confirm::Confirmer;
use super::interrupt;
use super::message::{Job, Message, Task};
use super::stage::Stage;
use super::worker::{Host, is_time_to_stop};
use crate::driver::Signature;
use crate::engine::Checks;
use crate::failure::{SHRINKING_STEPS, Saver, Undeclared, Written};
use crate::results::{
    Account, Blame, CauseResult, FirstFaults, GameResult, Piece, Subject, doubts, split,
};
use crate::scenario::{with_cause, with_undeclared};
use std::{cmp::Reverse, ops::Range, time::Instant};

/// Shrinking takes a while, so of a law's causes only the first and so many of the commonest get a file.
const MOST_ACCOUNTS: usize = 16;

/// How a run's failures are explained.
#[derive(Clone, Copy)]
pub(crate) struct Terms<'a> {
    pub host: Host<'a>,
    pub saver: Option<&'a Saver>,
    /// When failures are kept as they are.
    pub until: Option<Instant>,
    /// Whether a page may be made of them.
    pub is_filmed: bool,
    pub tell: &'a dyn Fn(Stage<'_>),
}

/// A cause's account, before it is given the counts of the run.
struct Explanation {
    result: CauseResult,
    file: Option<Written>,
    /// What shrinking had to keep, and the steps that it was allowed and that it played.
    cause: Signature,
    budget: usize,
    spent: usize,
}

pub(super) struct Explainer<'a> {
    terms: Terms<'a>,
    subject: &'a Subject,
    firsts: FirstFaults,
    /// A long run explains its causes as it goes, so that an interrupt leaves them saved.
    made: Vec<Explanation>,
}

impl<'a> Explainer<'a> {
    pub fn new(terms: Terms<'a>, subject: &'a Subject) -> Self {
        Explainer { terms, subject, firsts: FirstFaults::new(), made: Vec::new() }
    }

    /// Moves the faults that follow from earlier ones to the laws of those.
    pub fn blame(&mut self, game: &mut GameResult) {
        let (doubts, Terms { host, until, tell, .. }) =
            (doubts(&game.failures, &self.firsts), self.terms);
        if !doubts.is_empty()
            && self.subject.flags.checks != Checks::Deep
            && !is_time_to_stop(until)
        {
            tell(Stage::Blaming);
            // If the engine hangs or aborts here, the rest are blamed as they were found.
            let _ = host.run(Job::of(self.subject, Task::Settle(doubts)), until, &mut |message| {
                if let Message::FirstFault(failure) = message {
                    self.firsts.extend(failure.account.seed.zip(Some(*failure)));
                }
            });
        }
        game.blame = Blame::new(&game.failures, self.firsts.clone());
        game.blame.apply(&mut game.failures);
    }

    /// Tells of an option by a fault that it explains. The subject plays all but that option.
    pub fn tell_undeclared(
        &self,
        Undeclared { rule, seed, fault, situations }: &Undeclared,
        playing_it: &Subject,
        place: (usize, usize),
    ) -> (CauseResult, Option<Written>) {
        let explain = |cause: &Signature| {
            let found = Account::new(fault.clone(), Some(*seed));
            self.explain(found, cause, SHRINKING_STEPS / place.1, place)
        };
        let mut told = explain(&Signature::like(fault));
        // Shrinking may have slid to a bug that goes wrong in the same way, under the option too.
        let confirmer = Confirmer { subject: playing_it, is_filmed: false, ..self.confirmer() };
        let scenario = told.result.account.scenario.as_ref().filter(|_| !situations.is_empty());
        if scenario
            .is_some_and(|it| confirmer.confirms(it, &told.cause, Checks::Fast).0 == Some(true))
        {
            self.discard_file(told.file);
            told = explain(&Signature { with: situations.clone(), ..told.cause });
        }
        let Explanation { mut result, file, cause, .. } = told;
        let account = &mut result.account;
        account.found_under = Some(self.subject.flags.plays.clone());
        account.scenario = account
            .scenario
            .take()
            .map(|it| with_undeclared(&with_cause(&it, &cause), &cause.law, rule));
        let written = self.save(account, file, MOST_ACCOUNTS);
        (CauseResult { undeclared: Some(rule.clone()), ..result }, written)
    }

    /// Takes back the files that it has saved.
    pub fn discard(&mut self) {
        for made in std::mem::take(&mut self.made) {
            self.discard_file(made.file);
        }
    }

    fn discard_file(&self, file: Option<Written>) {
        self.terms.saver.inspect(|saver| saver.discard(file));
    }

    /// Begins again on merged shards. A shard's file gives way where the whole run will save one for its seed.
    pub fn start_over(&self, game: &mut GameResult) {
        let mut failures = std::mem::take(&mut game.failures);
        for failure in failures.iter_mut().filter(|it| !it.evidence.is_empty()) {
            let pieces = split(game, failure.law(), &failure.evidence);
            let is_saved_again = |account: &&Account| {
                wanted(&pieces, &failure.account).any(|piece| piece.is_told_by(account))
            };
            let folder = self.terms.saver.map(|saver| saver.folder.join(&game.game));
            let accounts = failure.causes.iter().map(|it| &it.account).filter(is_saved_again);
            for file in accounts.filter_map(Account::file_at_hand) {
                if file.parent() == folder.as_deref() {
                    let _ = std::fs::remove_file(file);
                }
            }
            let Account { fault, seed, count, .. } = std::mem::take(&mut failure.account);
            failure.account = Account { count, ..Account::new(fault, seed) };
            failure.causes.clear();
        }
        game.failures = failures;
    }

    /// Tells the causes of each failure that has a seed, and has none told yet. The commonest comes
    /// first, since the steps and the time may run out and it leads the report.
    pub fn tell_all(&mut self, game: &mut GameResult, first_seed: u64) {
        let mut failures = std::mem::take(&mut game.failures);
        let untold = failures.iter().enumerate();
        let untold = untold.filter(|(_, it)| it.account.seed.is_some() && it.causes.is_empty());
        let split =
            Vec::from_iter(untold.map(|(at, it)| (at, split(game, it.law(), &it.evidence))));
        // A hang or a crash has no pieces.
        let mut queue = Vec::from_iter(split.iter().flat_map(|(at, pieces)| {
            let each = wanted(pieces, &failures[*at].account).map(Some);
            each.chain(pieces.is_empty().then_some(None)).map(|piece| (*at, piece, pieces.len()))
        }));
        queue.sort_by_key(|(_, piece, _)| piece.map(|it| Reverse(it.sum.count())));
        let (mut earlier, mut left) = (std::mem::take(&mut self.made), SHRINKING_STEPS);
        let mut causes = Vec::new();
        for (place, (at, piece, siblings)) in (1..).zip(&queue) {
            let (first, place) = (&failures[*at].account, (place, queue.len()));
            let budget = if place.0 == place.1 { left } else { left / 2 }.max(1);
            let mut made = match piece {
                Some(piece) => self.account_for(piece, first, &mut earlier, (budget, place)),
                None => self.explain(first.clone(), &Signature::like(&first.fault), budget, place),
            };
            let mut result = made.result.clone();
            if let Some(piece) = piece {
                result = piece.complete(result);
                let signature = piece.signature(&result);
                result.account.scenario =
                    result.account.scenario.map(|it| with_cause(&it, &signature));
            }
            made.file = self.save(&mut result.account, made.file.take(), (*siblings).max(1));
            left = left.saturating_sub(made.spent);
            self.made.push(made);
            causes.push((*at, result));
        }
        earlier.into_iter().for_each(|stale| self.discard_file(stale.file));
        causes.sort_by_key(|(_, cause)| (cause.account.seed, cause.account.fault.step));
        causes.into_iter().for_each(|(at, cause)| failures[at].causes.push(cause));
        let played = first_seed..game.seeds.end().unwrap_or(first_seed);
        for failure in &mut failures {
            self.find_seeds_that_show(&mut failure.causes, &played);
            failure.take_first_account();
        }
        game.failures = failures;
    }

    /// Takes over an earlier account of the piece, if that is as good as a new one would be.
    fn account_for(
        &self,
        piece: &Piece<'_>,
        first: &Account,
        earlier: &mut Vec<Explanation>,
        (budget, place): (usize, (usize, usize)),
    ) -> Explanation {
        let known = earlier.iter().position(|it| piece.is_told_by(&it.result.account));
        let known = known.map(|index| earlier.remove(index));
        let is_as_good = |known: &Explanation| {
            // A run that has no time limit must give the same result however long it takes.
            let is_same = known.cause == piece.cause
                && (known.budget == budget || 4 * known.spent < known.budget.min(budget));
            let fits = known.result.shrunk.as_ref().is_none_or(|it| piece.cause.fits(&it.facts));
            is_same || (fits && self.terms.until.is_some()) || is_time_to_stop(self.terms.until)
        };
        let account = if piece.is_told_by(first) { first.clone() } else { piece.untold().account };
        let Some(known) = known else { return self.explain(account, &piece.cause, budget, place) };
        if is_as_good(&known) {
            return known;
        }
        let made = self.explain(account, &piece.cause, budget, place);
        let is_cut_short = made.result.shrunk.is_none() && interrupt::is_raised();
        let (kept, dropped) = if is_cut_short { (known, made) } else { (made, known) };
        self.discard_file(dropped.file);
        kept
    }

    /// For the causes that a fresh process doesn't show.
    fn find_seeds_that_show(&self, causes: &mut [CauseResult], played: &Range<u64>) {
        let (accounts, mut shown_by) = (causes.iter_mut().map(|it| &mut it.account), None);
        for account in accounts.filter(|it| it.recurs == Some(false)) {
            let Some(seed) = account.seed else { continue };
            let run = played.start..played.end.max(seed + 1);
            let find = || self.confirmer().seeds_that_show(&account.fault.law, seed, &run);
            account.shown_by = shown_by.get_or_insert_with(find).clone();
        }
    }

    /// Its file holds it as it was found. It is the cause at this `place` among so many.
    fn explain(
        &self,
        mut account: Account,
        cause: &Signature,
        budget: usize,
        place: (usize, usize),
    ) -> Explanation {
        let Terms { host, saver, until, tell, .. } = self.terms;
        // The hang or the crash that used up the time still needs its set-up written down.
        let until = until.filter(|_| !account.fault.is_fatal() || account.scenario.is_some());
        let (game, seed) = (self.subject.game.name(), account.seed.unwrap_or_default());
        let fault = Box::new(account.fault.clone());
        let task = Task::Explain { seed, fault, cause: cause.clone(), budget };
        let (mut file, mut accounts, mut shrunk, mut spent) = (None, Vec::new(), None, 0);
        let mut take_account = |message| {
            let Message::Explained(mut result) = message else { return };
            if result.is_draft {
                file = saver.and_then(|it| it.draft(game, &cause.law, seed, &result.scenario));
            }
            (shrunk, spent) = (result.shrunk.take(), result.spent);
            accounts.push((result.scenario.clone(), result.shrunk_steps, result.checks));
            account.absorb_account(*result);
        };
        tell(Stage::Shrinking(&cause.law, place));
        // If shrinking is stopped, or runs into a hang or a crash, what was sent before still stands.
        let outcome = match is_time_to_stop(until) {
            true => Err("`--time` or an interrupt ended the run before this failure was saved; run its seed alone to save it".into()),
            false => host.run(Job::of(self.subject, task), until, &mut take_account),
        };
        accounts.dedup();
        tell(Stage::Confirming(&cause.law, place));
        let film = self.confirmer().keep_best(&mut account, cause, accounts);
        if saver.is_some() && account.scenario.is_none() && account.recurs != Some(false) {
            account.unsaved = outcome.err().or(Some("its set-up couldn't be written down".into()));
        }
        let result = CauseResult { account, shrunk, film, ..CauseResult::default() };
        Explanation { result, file, cause: cause.clone(), budget, spent }
    }

    /// Saves its scenario, if it has one, in place of an earlier file. Gives the file if it is new.
    fn save(
        &self,
        account: &mut Account,
        earlier: Option<Written>,
        causes: usize,
    ) -> Option<Written> {
        let (saver, game) = (self.terms.saver?, self.subject.game.name());
        let Some((scenario, seed)) = account.scenario.as_ref().zip(account.seed) else {
            account.file = None;
            saver.discard(earlier);
            return None;
        };
        let saved = saver.save(game, &account.fault.law, seed, scenario, earlier.clone(), causes);
        (account.file, account.unsaved) =
            (saved.as_ref().ok().map(|it| it.0.clone()), saved.as_ref().err().cloned());
        // A file that already held this text is still the run's own, if the earlier one was.
        saved.ok()?.1.or(earlier)
    }

    fn confirmer(&self) -> Confirmer<'a> {
        let Terms { host, until, is_filmed, .. } = self.terms;
        Confirmer { host, subject: self.subject, until, is_filmed }
    }
}

/// The pieces of a failure that get an account of their own.
fn wanted<'p, 'e>(
    pieces: &'p [Piece<'e>],
    first: &'p Account,
) -> impl Iterator<Item = &'p Piece<'e>> {
    let mut ranked = Vec::from_iter(pieces);
    ranked.sort_by_key(|piece| Reverse(piece.sum.count()));
    let is_wanted =
        |(rank, piece): &(usize, &Piece<'_>)| *rank < MOST_ACCOUNTS || piece.is_told_by(first);
    ranked.into_iter().enumerate().filter(is_wanted).map(|(_, piece)| piece)
}
