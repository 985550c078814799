//! One failing seed, made short, written down and saved.

// From the bottom. Each imports only from those before it.
mod experiments;
mod landmark;
mod save;
mod smaller;

mod shrink;

mod explain;
mod find;
mod plays;

mod first_fault;

pub(crate) use explain::{Explained, as_scenario, confirm, explain};
pub(crate) use find::find;
pub(crate) use first_fault::{as_in_a_run, failure_of, settle};
pub(crate) use landmark::Landmark;
pub(crate) use plays::{Suspicion, Undeclared, find_plays};
pub(crate) use save::{Saver, Written, folder_of, write_atomically};
pub(crate) use shrink::SHRINKING_STEPS;
