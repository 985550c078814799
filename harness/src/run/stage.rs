//! What a run is doing, for somebody who is waiting for it.

use crate::results::GameResult;

#[derive(Clone, Copy)]
pub(crate) enum Stage<'a> {
    /// With all that has been counted so far.
    Playing(&'a GameResult),
    /// Looking for options that the engine plays without declaring them.
    FindingOptions,
    /// Playing a few failing seeds again at `deep`.
    Blaming,
    /// Each with the law, and which cause of how many it is.
    Shrinking(&'a str, (usize, usize)),
    Confirming(&'a str, (usize, usize)),
}
