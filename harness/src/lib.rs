//! Plays whole seeded matches of a card game and checks the engine after every action.
#![allow(dead_code, unused_imports)]
mod bots;
mod contract;
mod laws;
mod spec;

pub use contract::*;
pub use laws::*;
pub use spec::*;
