//! A one-player deck-building duel, with no tricks, seats round a table or French cards.
//!
//! `cargo run --example duel -- find duel won`

mod cards;
mod engine;
mod moves;
mod spec;

fn main() -> std::process::ExitCode {
    misdeal::cli::main(vec![spec::spec::<cards::Basic>("duel").into()])
}
