//! Self-contained pages for a replay and for a run.

use super::Reporter;
use crate::search::{RunResult, Transcript};

/// A card table to step through. It opens at `step` if given, in `seat`'s view if given.
pub(crate) fn replay_page(
    transcript: &Transcript,
    seat: Option<&str>,
    step: Option<usize>,
) -> String {
    serde_json::json!({ "transcript": transcript, "seat": seat, "step": step }).to_string()
}

/// Each game's phase diagram, situations and failures.
pub(crate) fn run_page(result: &RunResult, _reporter: &Reporter) -> String {
    serde_json::json!(result).to_string()
}
