//! All the matches of a run that broke one law, and their causes.

use super::evidence::{Evidence, Facts};
use super::transcript::Transcript;
use crate::engine::Fault;
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, ops::Range};

/// Some failing matches, told by the one with the lowest seed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Account {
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
    /// What shows it again, given only as a result is written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// The undeclared options that it was found under, where those aren't the run's. Each as `KEY=VALUE`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found_under: Option<Vec<String>>,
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
    pub account: Account,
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
    /// The option that explains it, as `KEY=VALUE`. The run went on under that, and so counted no more of it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undeclared: Option<String>,
    #[serde(flatten)]
    pub account: Account,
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

impl Account {
    pub fn new(fault: Fault, seed: Option<u64>) -> Account {
        Account { fault, count: 1, seed, ..Account::default() }
    }

    /// The steps in the scenario, if they are fewer than the match took.
    pub fn shrunk_to(&self) -> Option<u64> {
        self.shrunk_steps.filter(|steps| self.fault.step.is_none_or(|step| *steps < step))
    }

    pub(super) fn first(&self) -> (u64, Option<u64>) {
        (self.seed.unwrap_or(u64::MAX), self.fault.step)
    }
}

impl FailureResult {
    pub fn new(fault: Fault, seed: Option<u64>) -> FailureResult {
        FailureResult { account: Account::new(fault, seed), ..FailureResult::default() }
    }

    pub fn law(&self) -> &str {
        &self.account.fault.law
    }

    /// The commonest first, as a report has them.
    pub fn ranked_causes(&self) -> Vec<&CauseResult> {
        let mut causes = Vec::from_iter(&self.causes);
        causes.sort_by_key(|cause| Reverse(cause.account.count));
        causes
    }

    /// Tells of the whole by the account of its first cause.
    pub(crate) fn take_first_account(&mut self) {
        if let Some(cause) = self.causes.iter().find(|it| it.account.seed == self.account.seed) {
            self.account = Account { count: self.account.count, ..cause.account.clone() };
        }
    }
}

/// Keeps one failure for each law, in order of seed, with those of the whole run last.
pub(crate) fn add_failure(failures: &mut Vec<FailureResult>, mut failure: FailureResult) {
    match failures.iter_mut().find(|known| known.law() == failure.law()) {
        None => failures.push(failure),
        Some(known) => {
            if failure.account.first() < known.account.first() {
                std::mem::swap(known, &mut failure);
            }
            known.account.count = known.account.count.saturating_add(failure.account.count);
            known.causes.extend(failure.causes);
            known.evidence.absorb(failure.evidence);
        }
    }
    failures.sort_by_key(|failure| failure.account.first());
}
