//! Blaming a fault on an earlier one that sampling went past.
//!
//! Playing every failing seed again at `deep` would cost many times the run. So only the lowest seeds of each
//! way of going wrong are played again. If every one of those fails earlier in another way, the rest are taken to.

use super::evidence::Group;
use super::failure::{Account, FailureResult, add_failure};
use crate::checks::can_differ;
use crate::driver::Signature;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// By seed: its first fault at `deep`, as the failure of that one match.
pub(crate) type FirstFaults = BTreeMap<u64, FailureResult>;

/// A way of going wrong, and the seeds and steps of the faults that are yet to be played again.
pub(crate) type Doubt = (Signature, Vec<(u64, Option<u64>)>);

/// What a merge needs, to blame its shards' faults as one run would have.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Blame {
    as_found: Vec<FailureResult>,
    firsts: FirstFaults,
}

/// A match goes on after a difference, so each is blamed as it is. A hang or a crash has no evidence.
fn is_in_doubt(failure: &FailureResult) -> bool {
    !failure.evidence.is_empty() && !can_differ(failure.law())
}

/// What has yet to be played again before these failures can be blamed.
pub(crate) fn doubts(failures: &[FailureResult], firsts: &FirstFaults) -> Vec<Doubt> {
    let groups = failures.iter().filter(|it| is_in_doubt(it));
    let doubt = |(like, group): (Signature, &Group)| {
        let (earlier, own) = hearing(&like, group, firsts);
        let left = Vec::from_iter(group.lowest.iter().skip(earlier.len()).copied());
        (own.is_none() && !left.is_empty()).then_some((like, left))
    };
    groups.flat_map(|it| it.evidence.groups(it.law())).filter_map(doubt).collect()
}

/// Those of a group's lowest seeds that fail earlier in another way, up to the first that doesn't.
fn hearing<'f>(
    like: &Signature,
    group: &Group,
    firsts: &'f FirstFaults,
) -> (Vec<&'f FailureResult>, Option<&'f FailureResult>) {
    let mut heard = group.lowest.iter().map_while(|(seed, _)| firsts.get(seed));
    let earlier = Vec::from_iter(heard.clone().take_while(|it| !like.covers(&it.account.fault)));
    let own = heard.nth(earlier.len());
    (earlier, own)
}

impl Blame {
    pub fn new(failures: &[FailureResult], firsts: FirstFaults) -> Blame {
        Blame { as_found: failures.iter().filter(|it| is_in_doubt(it)).cloned().collect(), firsts }
    }

    pub fn is_empty(&self) -> bool {
        self.as_found.is_empty()
    }

    pub(super) fn absorb(&mut self, other: Blame) {
        other.as_found.into_iter().for_each(|failure| add_failure(&mut self.as_found, failure));
        self.firsts.extend(other.firsts);
    }

    /// Puts the failures as they are blamed in place of those in doubt, whose causes they keep.
    pub fn apply(&self, failures: &mut Vec<FailureResult>) {
        let known =
            Vec::from_iter(failures.extract_if(.., |it| !self.is_empty() && is_in_doubt(it)));
        for part in self.as_found.iter().cloned().flat_map(|failure| self.share_out(failure)) {
            add_failure(failures, part);
        }
        for told in known {
            if let Some(failure) = failures.iter_mut().find(|it| it.law() == told.law()) {
                failure.causes = told.causes;
                failure.take_first_account();
            }
        }
    }

    /// What is left of a failure, if anything, and the earlier faults that the rest are blamed on.
    fn share_out(&self, mut failure: FailureResult) -> Vec<FailureResult> {
        let (law, mut parts) = (failure.law().to_string(), Vec::new());
        let mut accounts = vec![failure.account.clone()];
        failure.evidence.retain(&law, |like, group| {
            let (earlier, own) = hearing(&like, group, &self.firsts);
            let (gone, first) = (earlier.len(), parts.len());
            if own.is_none() && (gone == 0 || gone < group.lowest.len()) {
                return true;
            }
            parts.extend(earlier.into_iter().cloned());
            let Some(own) = own else {
                let alike = group.all.matches.saturating_sub(gone as u64);
                parts[first].account.count += alike;
                parts[first].evidence.add_alike(alike);
                return false;
            };
            own.evidence.groups(&law).iter().for_each(|it| group.begin_with(it.1, gone as u64));
            accounts.push(own.account.clone());
            true
        });
        let groups = failure.evidence.groups(&law);
        let first = groups.iter().map(|(_, group)| &group.all).min_by_key(|sum| sum.first);
        if let Some((first, Some(fault))) = first.map(|sum| (sum.first, sum.fault.clone())) {
            let gone = parts.iter().map(|part| part.account.count).sum();
            let account = accounts.into_iter().rfind(|it| it.first() == first);
            let account = account.unwrap_or_else(|| Account::new(fault, Some(first.0)));
            failure.account =
                Account { count: failure.account.count.saturating_sub(gone), ..account };
            parts.push(failure);
        }
        parts
    }
}
