//! A Rust [`Game`](crate::Game) as an engine, and the checks that need its types.

// From the bottom. Each imports only from those before it.
mod state;

mod moment;

mod client;
mod copies;
mod history;
mod laws;
mod referee;
mod secrets;
mod undo;

mod altered;
mod leak;
mod pile_order;

mod actions;

mod engine;

mod leader;

mod records;

mod rulebook;

mod against;
