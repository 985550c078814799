//! Spades, Hearts, Euchre, Bridge and Oh Hell for the [`misdeal`] harness.
//!
//! Each game's module has its engine, actions, events and view, and a `spec()` with its options,
//! laws, bots, referee and planted bugs. [`table`] has the parts that they share, for building
//! another trick-taking game.

pub mod bridge;
pub mod euchre;
pub mod hearts;
pub mod oh_hell;
mod refereeing;
pub mod spades;
pub mod table;

/// Every game of this crate, for the command line and the test suite.
pub fn all() -> Vec<misdeal::AnyGame> {
    vec![
        // One line for each game.
        spades::spec().into(),
        hearts::spec().into(),
        euchre::spec().into(),
        bridge::spec().into(),
        oh_hell::spec().into(),
    ]
}
