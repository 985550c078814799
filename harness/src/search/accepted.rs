//! Known causes: reading them from saved failures, and counting their faults apart.

use super::cases::{CaseFile, case_files, check_files};
use super::worker::Host;
use super::{Flags, GameResult};
use crate::contract::spelling::clipped;
use crate::driver::{Cause, Checks, Fault, is_phase};
use crate::scenario::{SavedFailure, documents, find_game};
use crate::spec::Stop;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

/// A saved failure whose cause fails nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Accepted {
    pub file: String,
    pub game: String,
    /// None if the file doesn't say, and no longer fails.
    pub cause: Option<Cause>,
}

impl Accepted {
    pub fn covers(&self, fault: &Fault) -> bool {
        self.cause.as_ref().is_some_and(|cause| cause.covers(fault))
    }
}

/// Reads the saved failures that these files and folders hold. `shown` names a file for the reader.
pub(crate) fn read_accepted(
    host: Host<'_>,
    paths: &[PathBuf],
    plant: Option<&str>,
    shown: &dyn Fn(&CaseFile) -> String,
) -> Result<Vec<Accepted>, String> {
    let mut all = Vec::new();
    for path in paths {
        let (files, known) = (case_files(host.games, path), all.len());
        for file in files.map_err(|it| format!("can't accept {}: {}", it.file, it.message))? {
            let file = file.clone().named(shown(&file));
            all.extend(read_file(host, &file, plant).map_err(
                |Stop { line, reason, .. }| {
                    let line = if line == 0 { String::new() } else { format!(":{line}") };
                    format!("can't accept {}{line}: {reason}", clipped(&file.name, 1000))
                },
            )?);
        }
        if all.len() == known {
            return Err(format!(
                "can't accept {}: it holds no saved failure, which has a `failure` key",
                clipped(&path.to_string_lossy(), 1000)
            ));
        }
    }
    all.sort_by(|one, other| one.file.cmp(&other.file));
    all.dedup();
    Ok(all)
}

fn read_file(host: Host<'_>, file: &CaseFile, plant: Option<&str>) -> Result<Vec<Accepted>, Stop> {
    let text = file.read().map_err(|cause| Stop::malformed(0, cause))?;
    let mut all = Vec::new();
    let documents = documents(&text).filter(|_| file.format(host.games, &text).is_none());
    for (index, document) in (1..).zip(documents) {
        let wrong = |cause: String| Stop::malformed(document.line(), cause);
        let Some(SavedFailure { game, law, cause }) = SavedFailure::read(document)? else {
            continue;
        };
        let game = find_game(host.games, &game).map_err(wrong)?.name().into();
        if (Fault { law: law.clone(), ..Fault::default() }).is_fatal() {
            return Err(wrong(format!("`{law}` ends a run, which would then check too little")));
        }
        let cause = match cause {
            Some(cause) => Some(cause),
            None => shown_cause(host, file.clone().only(index), &law, plant).map_err(wrong)?,
        };
        all.push(Accepted { file: file.name.clone(), game, cause });
    }
    Ok(all)
}

/// For a file that doesn't say: the narrowest cause that covers its own fault.
fn shown_cause(
    host: Host<'_>,
    file: CaseFile,
    law: &str,
    plant: Option<&str>,
) -> Result<Option<Cause>, String> {
    let flags = Flags { checks: Checks::Deep, plant: plant.map(String::from), ..Flags::default() };
    let mut outcome = Ok(None);
    check_files(host, vec![file], &flags, &mut |case| {
        let cause = case.cause.filter(|cause| cause.law == law);
        outcome = if case.invalid { Err(case.message) } else { Ok(cause) };
    })?;
    outcome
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct AcceptedCause {
    pub needs: Vec<String>,
    pub count: u64,
    pub seed: u64,
    pub file: String,
}

impl AcceptedResult {
    /// Of one match's accepted faults of one law.
    pub(super) fn of(
        seed: u64,
        faults: &[&Fault],
        is_stopped: bool,
        all: &[Accepted],
    ) -> Option<Self> {
        let used = all.iter().filter(|it| faults.iter().any(|fault| it.covers(fault)));
        let cause = |it: &Accepted| {
            let needs = it.cause.iter().flat_map(|cause| cause.with.clone());
            let needs = needs.filter(|fact| !is_phase(fact)).collect();
            AcceptedCause { needs, count: 1, seed, file: it.file.clone() }
        };
        let causes: Vec<AcceptedCause> = used.map(cause).collect();
        let (fault, file) = (Fault::clone(faults.first()?), causes.first()?.file.clone());
        Some(AcceptedResult { fault, count: 1, seed, file, stopped: is_stopped.into(), causes })
    }
}

/// Keeps one for each law, in order of seed.
pub(super) fn add_accepted(all: &mut Vec<AcceptedResult>, mut more: AcceptedResult) {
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

impl GameResult {
    /// The accepted files whose causes no match had.
    pub(super) fn unused_files(&self) -> Vec<String> {
        let causes = || self.accepted.iter().flat_map(|it| &it.causes);
        let mut files = Vec::from_iter(self.settings.accept.iter().map(|it| it.file.clone()));
        files.retain(|file| causes().all(|cause| cause.file != *file));
        files.dedup();
        files
    }
}
