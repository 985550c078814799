//! Known causes, and counting their faults apart.

use super::worded::{self, is_worded};
use crate::driver::Signature;
use crate::engine::{Fault, fault::is_mark};
use serde::{Deserialize, Serialize};

/// A saved failure whose cause fails nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Accepted {
    pub file: String,
    pub game: String,
    /// None if the file no longer fails, or if an option explains it.
    pub cause: Option<Signature>,
    /// The option that is played in its place, as `KEY=VALUE`, and the fault that the file tells of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub option: Option<(String, Fault)>,
    /// Its text, for a page to carry. Only the process that read the file has it.
    #[serde(skip)]
    pub scenario: String,
}

impl Accepted {
    /// One that no longer occurs is of no use to a command.
    pub fn is_in_force(&self) -> bool {
        self.cause.is_some() || self.option.is_some()
    }

    /// The situations and options that its cause needs.
    fn needs(&self) -> Vec<String> {
        let with = self.cause.iter().flat_map(|cause| cause.with.clone());
        with.filter(|fact| !is_mark(fact)).collect()
    }

    /// Whether a result counts it as this cause of this law.
    pub fn is_counted_as(&self, law: &str, counted: &AcceptedCause) -> bool {
        self.file == counted.file
            && self.needs() == counted.needs
            && self.cause.as_ref().is_none_or(|cause| cause.law == law)
            && self.option.as_ref().map(|(rule, _)| rule) == counted.undeclared.as_ref()
    }

    pub fn covers(&self, fault: &Fault) -> bool {
        self.cause.as_ref().is_some_and(|cause| match is_worded(cause) {
            true => worded::covers(cause, fault),
            false => {
                let plain = |(kind, detail)| Fault { kind, detail, ..fault.clone() };
                cause.covers(fault)
                    || fault.plainly.clone().is_some_and(|it| cause.covers(&plain(it)))
            }
        })
    }
}

/// The matches with an accepted fault of one law, told by the one with the lowest seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AcceptedResult {
    #[serde(flatten)]
    pub fault: Fault,
    pub count: u64,
    pub seed: u64,
    pub file: String,
    /// Those of the matches that went no further.
    pub stopped: u64,
    pub causes: Vec<AcceptedCause>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct AcceptedCause {
    pub needs: Vec<String>,
    pub count: u64,
    pub seed: u64,
    pub file: String,
    /// The option that the matches were played under, as `KEY=VALUE`, if one explains it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undeclared: Option<String>,
    /// The accepted failure, and that as played, for the run's page.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scenario: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub film: Option<String>,
}

impl AcceptedResult {
    /// Of so many matches from this seed on, if they were played under a file's option.
    pub(crate) fn of_option(accepted: &Accepted, seed: u64, count: u64) -> Option<Self> {
        let ((rule, fault), file) = (accepted.option.clone()?, accepted.file.clone());
        let cause = AcceptedCause {
            count,
            seed,
            file: file.clone(),
            undeclared: Some(rule),
            ..AcceptedCause::default()
        };
        Some(AcceptedResult { fault, count, seed, file, stopped: 0, causes: vec![cause] })
    }

    /// Of one match's accepted faults of one law.
    pub(crate) fn of(
        seed: u64,
        faults: &[&Fault],
        is_stopped: bool,
        all: &[Accepted],
    ) -> Option<Self> {
        let used = all.iter().filter(|it| faults.iter().any(|fault| it.covers(fault)));
        let cause = |it: &Accepted| {
            let (needs, file) = (it.needs(), it.file.clone());
            AcceptedCause { needs, count: 1, seed, file, ..AcceptedCause::default() }
        };
        let causes: Vec<AcceptedCause> = used.map(cause).collect();
        let (fault, file) = (Fault::clone(faults.first()?), causes.first()?.file.clone());
        Some(AcceptedResult { fault, count: 1, seed, file, stopped: is_stopped.into(), causes })
    }
}

/// Keeps one for each law, in order of seed.
pub(crate) fn add_accepted(all: &mut Vec<AcceptedResult>, mut more: AcceptedResult) {
    match all.iter_mut().find(|known| known.fault.law == more.fault.law) {
        None => all.push(more),
        Some(known) => {
            if more.seed < known.seed {
                std::mem::swap(known, &mut more);
            }
            known.count = known.count.saturating_add(more.count);
            known.stopped = known.stopped.saturating_add(more.stopped);
            for cause in more.causes {
                let is_same =
                    |it: &&mut AcceptedCause| it.file == cause.file && it.needs == cause.needs;
                match known.causes.iter_mut().find(is_same) {
                    None => known.causes.push(cause),
                    Some(it) => {
                        (it.count, it.seed) =
                            (it.count.saturating_add(cause.count), it.seed.min(cause.seed))
                    }
                }
            }
            known
                .causes
                .sort_by(|one, other| (one.seed, &one.file).cmp(&(other.seed, &other.file)));
        }
    }
    all.sort_by_key(|it| (it.seed, it.fault.step));
}
