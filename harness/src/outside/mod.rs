//! Engines in other processes: following one of ours, or alone under the generic laws.
//!
//! Either way the result is an ordinary game, so the floors above treat it as any other.

// From the bottom. Each imports only from those before it.
mod children;
mod named_cards;
mod totals;

mod protocol;

mod extras;
mod link;
mod same_zones;

mod program;

mod loan;
mod reading;

mod process;

mod reruns;

mod playing;

mod group;
mod join;
mod serve;

pub(crate) use join::Outside;
pub(crate) use link::is_death;
pub(crate) use serve::serve;
