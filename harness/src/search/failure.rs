//! All the matches of a run that broke one law, and their causes.

use super::causes::{Piece, split};
use super::evidence::{Evidence, Facts};
use super::{GameResult, Transcript};
use crate::driver::{Cause, Fault, is_situation};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Some failing matches, told by the one with the lowest seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Told {
    #[serde(flatten)]
    pub fault: Fault,
    pub count: u64,
    /// None where the failure belongs to the whole run.
    pub seed: Option<u64>,
    /// Whether a fresh process shows it again, where that was tried.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub recurs: Option<bool>,
    /// If it doesn't: seeds that do show it, when one thread plays them in turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shown_by: Option<Range<u64>>,
    pub file: Option<String>,
    /// Why there is no file, if saving was tried.
    pub unsaved: Option<String>,
    pub scenario: Option<String>,
    /// The steps in the scenario, if it was shrunk.
    pub shrunk_steps: Option<u64>,
    pub scene: Option<Transcript>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FailureResult {
    #[serde(flatten)]
    pub told: Told,
    /// In order of their lowest seeds.
    #[serde(default)]
    pub causes: Vec<CauseResult>,
    /// Kept only in a shard.
    #[serde(default, skip_serializing_if = "Evidence::is_empty")]
    pub evidence: Evidence,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CauseResult {
    pub needs: Vec<String>,
    #[serde(flatten)]
    pub told: Told,
    /// What shrinking showed. Kept only in a shard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shrunk: Option<Shrunk>,
    /// Its scenario as played, for the run's page.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub film: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shrunk {
    pub facts: Facts,
    /// The options at whose other values its steps break no law.
    pub tied: Facts,
}

impl Told {
    pub fn new(fault: Fault, seed: Option<u64>) -> Told {
        Told { fault, count: 1, seed, ..Told::default() }
    }

    fn first(&self) -> (u64, Option<u64>) {
        (self.seed.unwrap_or(u64::MAX), self.fault.step)
    }
}

impl Piece<'_> {
    /// Whether this is an account of such a fault in its first match.
    pub fn is_told_by(&self, told: &Told) -> bool {
        let like = Cause { with: Facts::new(), without: Facts::new(), ..self.cause.clone() };
        told.seed == Some(self.sum.first.0) && like.covers(&told.fault)
    }

    /// With only what the counts know of it.
    pub fn untold(&self) -> CauseResult {
        let (Cause { law, kind, detail, .. }, (seed, step)) = (self.cause.clone(), self.sum.first);
        let found = format!("{kind} {}", detail.unwrap_or_default()).trim().into();
        let fault =
            Fault { law, step, expected: "no such fault".into(), found, ..Fault::default() };
        CauseResult { told: Told::new(fault, Some(seed)), ..CauseResult::default() }
    }

    /// Gives an account its count and its needs. An option is no need if its steps fail without it.
    pub fn complete(&self, mut account: CauseResult) -> CauseResult {
        let holds = |need: &&String| {
            is_situation(need) || account.shrunk.as_ref().is_none_or(|it| it.tied.contains(*need))
        };
        account.needs = self.needs.iter().filter(holds).cloned().collect();
        account.told.count = self.sum.matches;
        account
    }

    /// What `--accept` is to go by: all that its faults share, but for what shrinking did without.
    pub fn signature(&self, account: &CauseResult) -> Cause {
        let is_kept =
            |fact: &&String| account.shrunk.as_ref().is_none_or(|it| it.facts.contains(*fact));
        let with = self.usual.iter().filter(is_kept).chain(&account.needs).chain(&self.cause.with);
        Cause { with: with.cloned().collect(), ..self.cause.clone() }
    }
}

impl FailureResult {
    pub fn new(fault: Fault, seed: Option<u64>) -> FailureResult {
        FailureResult { told: Told::new(fault, seed), ..FailureResult::default() }
    }

    pub fn law(&self) -> &str {
        &self.told.fault.law
    }

    /// Finds its causes anew from its evidence. They take their accounts from the causes that it had.
    pub(super) fn find_causes(&mut self, game: &GameResult) {
        let whole = CauseResult { told: self.told.clone(), ..CauseResult::default() };
        let pieces = split(game, self.law(), &self.evidence);
        let account = |piece: &Piece<'_>| {
            let known = self.causes.iter().chain([&whole]).filter(|it| piece.is_told_by(&it.told));
            // An engine that doesn't repeat itself may have failed at another step when it was asked.
            let best = known.min_by_key(|it| it.told.first() != piece.sum.first);
            piece.complete(best.map_or_else(|| piece.untold(), Clone::clone))
        };
        if !pieces.is_empty() {
            self.causes = pieces.iter().map(account).collect();
        } else if self.causes.is_empty() {
            self.causes = vec![whole];
        }
    }

    /// Tells of the whole by the account of its first cause.
    pub(super) fn take_first_account(&mut self) {
        if let Some(cause) = self.causes.iter().find(|it| it.told.seed == self.told.seed) {
            self.told = Told { count: self.told.count, ..cause.told.clone() };
        }
    }
}

/// Keeps one failure for each law, in order of seed, with those of the whole run last.
pub(super) fn add_failure(failures: &mut Vec<FailureResult>, mut failure: FailureResult) {
    match failures.iter_mut().find(|known| known.law() == failure.law()) {
        None => failures.push(failure),
        Some(known) => {
            if failure.told.first() < known.told.first() {
                std::mem::swap(known, &mut failure);
            }
            known.told.count = known.told.count.saturating_add(failure.told.count);
            known.causes.extend(failure.causes);
            known.evidence.absorb(failure.evidence);
        }
    }
    failures.sort_by_key(|failure| failure.told.first());
}
