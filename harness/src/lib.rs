//! Plays whole seeded matches of a card game and checks the engine after every action.
#![allow(dead_code, unused_imports)]
mod contract;
mod laws;

pub use contract::*;
pub use laws::*;
