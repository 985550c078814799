//! The checkers. Each knows one thing and owns its state, and `order.rs` lists them all.

mod actions;
mod client;
mod compare;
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

pub(crate) use compare::{Field, REFUSED, refused_step};
pub(crate) use fair_deal::{DUE_UNIT, is_uneven, is_uneven_together};
pub(super) use game::GameChecks;
pub(super) use order::{Checkers, TypedChecks};
pub(crate) use outside::{FEATURES, IN_RUST};
pub(super) use refusal::listed_but_refused;
