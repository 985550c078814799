//! The scenario file format: reading it, playing it and writing it.

mod cut_short;
mod expect;
mod lead_in;
mod model;
mod play;
mod playings;
mod read;
mod read_steps;
mod rehearsal;
mod routes;
mod saved;
mod seeds;
mod text;
mod tree;
mod untested;
mod way;
mod wording;
mod write;
mod yaml;

pub(crate) use model::Scenario;
pub(crate) use read::{find_game, holds_scenario};
pub(crate) use saved::{SavedFailure, rule_text, with_cause, with_undeclared};
pub(crate) use seeds::{SEED_LIMIT, read_seed, read_seeds};
#[cfg(fuzzing)]
pub(crate) use text::decode;
pub(crate) use text::{is_stream, read_file, read_start};
pub(crate) use write::{Ending, MOST_SAVED_LETTERS, Writer};
pub(crate) use yaml::{Document, MOST_SCENARIO_BYTES, documents};
