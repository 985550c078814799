//! Many seeds on threads, coverage, shrinking, and checks over a whole run.

mod cases;
mod explain;
mod find;
mod merge;
mod request;
mod results;
mod run;
mod save;
mod shrink;
mod sweep;
mod transcript;
mod watchdog;
mod whole_run;
mod worker;

pub(crate) use cases::{Case, CaseFile, Status, case_files, check_files, with_case};
pub(crate) use explain::{Replayed, replay};
pub(crate) use find::find;
pub(crate) use merge::merge;
pub(crate) use request::{Request, Subject, validate};
pub(crate) use results::{Finding, GameResult, RunResult, Shard};
pub(crate) use run::{Listener, Search, Silent};
pub(crate) use save::{Saver, write_atomically};
pub(crate) use transcript::{Kind, Transcript, TranscriptStep};
pub(crate) use watchdog::{patience, watch};
pub(crate) use worker::{Host, exit, hang, serve_if_worker};

/// The seeds that are played unless others are asked for.
pub(crate) const DEFAULT_SEEDS: std::ops::Range<u64> = 0..4000;
