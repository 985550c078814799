// The page's example and links need the front ends.
#![cfg_attr(feature = "front-ends", doc = include_str!("front_page.md"))]
#![cfg_attr(not(feature = "front-ends"), doc = "The contract and the spec, for an engine's crate.")]
// Without the front ends nothing reads what a spec declares.
#![cfg_attr(not(feature = "front-ends"), allow(dead_code, unused_imports))]

// The floors, from the bottom. Each imports only from those before it.
mod contract;

mod bots;
mod laws;

mod spec;

#[cfg(feature = "front-ends")]
mod engine;

#[cfg(feature = "front-ends")]
mod checks;

#[cfg(feature = "front-ends")]
mod driver;

#[cfg(feature = "front-ends")]
mod process;
#[cfg(feature = "front-ends")]
mod rust;
#[cfg(feature = "front-ends")]
mod scenario;

#[cfg(feature = "front-ends")]
mod results;

#[cfg(feature = "front-ends")]
mod failure;

#[cfg(feature = "front-ends")]
mod run;

#[cfg(feature = "front-ends")]
mod report;

#[cfg(feature = "front-ends")]
pub mod cli;
#[cfg(fuzzing)]
pub mod fuzzing;
#[cfg(feature = "front-ends")]
mod simulation;
#[cfg(feature = "front-ends")]
mod suite;

pub use contract::{
    Card, CardSet, CardSetIter, Cards, Deal, Draw, Event, Game, NoEvent, ParseError, Pile, Rank,
    Refusal, Rng, Seat, Seating, Seats, Settings, Setup, Status, Suit, Table, Turn, Value, Zone,
};
pub use laws::{Broken, Law, Referee, Situation, Trumps, Verdict, ensure, same};
pub use spec::{Bug, Desk, Format, Key, Record, Spec, Stack, Stop, Supported};
#[cfg(feature = "front-ends")]
pub use {
    driver::AnyGame,
    engine::Checks,
    simulation::{Cause, Error, Failure, Outcome, Simulation},
    suite::Suite,
};
