//! What a run was asked for and what came of it, as plain data that adds up over threads and shards.

// From the bottom. Each imports only from those before it.
mod build;
mod evidence;
mod marking;
mod seeds;
mod transcript;
mod undeclared_laws;
mod worded;

mod accepted;
mod failure;
mod film;

mod blame;
mod flags;

mod claims;
mod plays;

mod game;

mod causes;

mod whole_run;

mod merge;

pub(crate) use accepted::{Accepted, AcceptedCause, AcceptedResult, add_accepted};
pub(crate) use blame::{Blame, Doubt, FirstFaults, doubts};
pub(crate) use build::Build;
pub(crate) use causes::{Piece, split};
pub(crate) use evidence::{Evidence, Facts};
pub(crate) use failure::{Account, CauseResult, FailureResult, Shrunk, add_failure};
pub(crate) use film::{MOST_FILMED_STEPS, credit, empty_film, film, seat_film};
pub(crate) use flags::{Flags, Subject, read_rules, validate};
pub(crate) use game::{GameResult, Gap, RunResult, Shard};
pub(crate) use merge::merge;
pub(crate) use plays::take_undeclared;
pub(crate) use transcript::{StepKind, Transcript, TranscriptStep, reference_name};
pub(crate) use undeclared_laws::UndeclaredLaws;
pub(crate) use worded::{is_worded, reworded};
