//! One match: its plan, then pick, apply and check within the budget.

// From the bottom. Each imports only from those before it.
mod budget;
mod leader;
mod mistakes;
mod mix;
mod played;
mod sampler;
mod signature;
mod support;

mod dealer;
mod inspection;
mod live;
mod probing;
mod recorder;
mod waiting;
mod watching;
mod whims;

pub(crate) mod replay;
mod source;

mod alone;
mod outing;
mod restart;

mod comparison;

mod examiner;

mod solo;

mod outsider;

mod order;

mod stepping;

mod scripted;

mod play;

mod any_game;

mod refusals;

mod variation;

pub use any_game::AnyGame;
pub(crate) use leader::{Leader, Taken};
pub(crate) use live::{Live, Script};
pub(crate) use play::play;
pub(crate) use played::{Frame, Played};
pub(crate) use signature::{Signature, cues, is_phase, is_probe, is_situation};
pub(crate) use source::{Inputs, Judged, Opening, Source};
pub(crate) use stepping::Match;
pub(crate) use support::Support;
pub(crate) use variation::Pins;
