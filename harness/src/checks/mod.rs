//! The checks, each written once for every kind of engine, and the table that lists them.

// From the bottom. Each imports only from those before it.
mod needs;
mod probe;

pub(crate) mod leak;
pub(crate) mod offers;
mod other_actions;

pub(crate) mod agreement;
pub(crate) mod bot;
pub(crate) mod conservation;
pub(crate) mod dealt_pile;
mod fresh_deal;
pub(crate) mod illegal;
pub(crate) mod reading;
pub(crate) mod ready;
mod repeat;
mod save;
pub(crate) mod shows_hand;
mod stakes;
pub(crate) mod stock;
mod swapping;
mod takes_deal;
pub(crate) mod transitions;
pub(crate) mod turns;
mod twin;

pub(crate) mod fair_deal;

pub(crate) mod shuffle;

mod table;

mod leak_methods;
mod muting;

pub(crate) use leak_methods::{LEAK_METHODS, LeakMethod, READING, TWINS};
pub(crate) use needs::{Fit, Lack};
pub(crate) use probe::{Finding, Probe, Question};
pub(crate) use stakes::stake;
pub(crate) use table::{Check, Run, SCRIPT_LAWS, When, can_differ, is_difference, is_reserved};
