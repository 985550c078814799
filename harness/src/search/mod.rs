//! Many seeds on threads, coverage, shrinking, and checks over a whole run.

mod accepted;
mod cases;
mod causes;
mod claims;
mod confirm;
mod evidence;
mod experiments;
mod explain;
mod failure;
mod film;
mod find;
mod flags;
pub(crate) mod interrupt;
mod merge;
mod origin;
mod results;
mod run;
mod save;
mod shrink;
mod smaller;
mod sweep;
mod teller;
mod transcript;
mod watchdog;
mod whole_run;
mod worker;

pub(crate) use accepted::{Accepted, read_accepted};
pub(crate) use cases::{Case, CaseFile, CaseStatus, case_files, check_files, play_case};
pub(crate) use claims::idle_needs;
pub(crate) use explain::as_scenario;
pub(crate) use failure::{CauseResult, FailureResult, Told};
pub(crate) use film::film;
pub(crate) use find::find;
pub(crate) use flags::{Flags, Subject, validate};
pub(crate) use merge::merge;
pub(crate) use origin::Origin;
pub(crate) use results::{GameResult, RunResult, Shard};
pub(crate) use run::Search;
pub(crate) use save::{Saver, folder_of, write_atomically};
pub(crate) use transcript::{StepKind, Transcript, TranscriptStep};
pub(crate) use watchdog::{patience, watch};
pub(crate) use worker::{Host, hang, serve_if_worker};

/// The seeds that are played unless others are asked for.
pub(crate) const DEFAULT_SEEDS: std::ops::Range<u64> = 0..4000;
