//! The ready-made laws, which need no rule of the game but what it declares.

// From the bottom. Each imports only from those before it.
mod renaming;
mod station;

mod guesses;
mod opener;
mod second_match;
mod totals;
mod tricks;

mod recall;
mod symmetry;

mod bookkeeper;
mod variants;

pub(crate) use bookkeeper::Bookkeeper;
pub(crate) use second_match::SecondMatches;
pub(crate) use station::{READY_PARTS, ready_needs, ready_parts};
pub(crate) use variants::judge_variants;
