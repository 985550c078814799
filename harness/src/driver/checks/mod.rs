//! The checkers. Each knows one thing and owns its state, and `order.rs` lists them all.

mod actions;
mod client;
mod conservation;
mod copies;
mod fair_deal;
mod game;
mod order;
mod outside;
mod referee;
mod refusal;
mod sampler;
mod secrets;
mod transitions;
mod turns;
mod twin;
mod undo;

pub(crate) use fair_deal::{DUE_UNIT, is_uneven, is_uneven_together};
pub(super) use game::GameChecks;
pub(super) use order::{Checkers, TypedChecks};
pub(crate) use outside::{EngineLaw, Feature, Field, IN_RUST, REFUSED, refused_step};
pub(super) use refusal::listed_but_refused;
pub(crate) use twin::reword;
