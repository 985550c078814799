//! Playing many seeds or files in a worker process, and supervising that.

// From the bottom. Each imports only from those before it.
mod case;
pub(crate) mod interrupt;
mod stage;
mod watchdog;

mod message;

// What a worker does.
mod cases;
mod sweep;

mod worker;

// What its supervisor does.
mod check;
mod confirm;

mod accept;
mod explainer;

mod plays;

mod search;

pub(crate) use accept::read_accepted;
pub(crate) use case::{Case, CaseFile, CaseStatus, case_files};
pub(crate) use cases::play_case;
pub(crate) use check::check_files;
pub(crate) use explainer::Terms;
pub(crate) use search::Search;
pub(crate) use stage::Stage;
pub(crate) use watchdog::watch;
pub(crate) use worker::{Host, hang, serve_if_worker};

/// The seeds that are played unless others are asked for.
pub(crate) const DEFAULT_SEEDS: std::ops::Range<u64> = 0..4000;
