//! One match: its plan, then pick, apply and check within the budget.

// From the bottom. Each imports only from those before it.
pub(crate) mod guard;

mod edges;
mod fault;
mod plan;
mod sightings;
mod support;
mod tally;
mod trace;

mod cause;
mod log;

mod engine;

mod picture;
mod pool;
mod position;

pub(crate) mod difference;
mod played;

mod any_engine;
mod game_engine;

mod hosted;
mod live;
mod playable;

mod budget;
mod checks;
mod dealer;
mod mix;
mod recorder;

pub(crate) mod replay;

mod play;

mod alone;
mod records;
mod rulebook;

mod any_game;

mod against;
mod variation;

pub(crate) use any_engine::AnyEngine;
pub use any_game::AnyGame;
pub(crate) use cause::{Cause, cues, is_phase, is_situation};
pub(crate) use checks::{
    DUE_UNIT, EngineLaw, Feature, Field, IN_RUST, REFUSED, is_uneven, is_uneven_together,
    refused_step, reword,
};
pub(crate) use edges::Edges;
pub(crate) use engine::{DEAL, Engine, Errand, OVER, Standing, State, Tried};
pub(crate) use fault::{ENGINE_CRASH, ENGINE_HANG, ENGINE_PROTOCOL, Fault};
pub(crate) use hosted::{Hosted, News};
pub(crate) use live::{Live, Script};
pub(crate) use log::{Blame, Exchange, Logged, Move, Review};
pub(crate) use picture::{Counter, Picture, without};
pub use plan::Checks;
pub(crate) use plan::{Conditions, Plan, Recording};
pub(crate) use play::play;
pub(crate) use playable::{Inputs, Judged, Opening, Playable};
pub(crate) use played::{Frame, Played};
pub(crate) use pool::Place;
pub(crate) use support::Support;
pub(crate) use tally::Tally;
pub(crate) use trace::{Dealt, Step, Trace};
pub(crate) use variation::Pins;
