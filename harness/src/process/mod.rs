//! A command as an engine, and the protocol: following one of ours, or alone under the generic laws.
//!
//! Either way the result is an ordinary game, so the floors above treat it as any other.

// From the bottom. Each imports only from those before it.
mod action;
#[cfg(any(windows, test))]
mod for_cmd;
mod keys;
mod lingering;
mod named_cards;
mod names;
mod scores;
mod stack_trace;
mod viewers;

mod group;
mod last_words;
mod offered;

mod children;

mod protocol;

mod raised;

mod link;
mod same_zones;

mod program;

mod loan;
mod reading;

mod rerun;

mod restored_views;

mod pairs;
mod twin;
mod unclear;

mod engine;

mod source;

mod greeted;
mod serve;

mod reference;

mod join;

pub(crate) use join::Outside;
pub(crate) use lingering::{lingering, note_lingering};
pub(crate) use link::is_death;
pub(crate) use protocol::to_json;
pub(crate) use serve::serve;
