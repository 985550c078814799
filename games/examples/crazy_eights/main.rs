//! Crazy Eights on a `DrawTable`, with every probe and a referee:
//! `cargo run --example crazy_eights -- run`
//!
//! The dealer's left begins. A seat matches the upcard's suit or rank, and only if it can't, draws
//! a card and ends its turn. An eight is wild and names the suit to match. A two makes the next seat
//! draw two and miss its turn, a queen skips it, and an ace reverses play. The first upcard and a
//! seat's last card do none of that. When a card is owed and the stock is empty, the discards under
//! the upcard are shuffled into a new stock. If there are none, the card is not drawn.
//!
//! The first seat out scores what the others hold: 50 for an eight, 10 for a court card, 1 for an
//! ace, and the pips of the rest. The deal passes to the left until a seat has reached the target.

mod engine;
mod referee;
mod spec;

fn main() -> std::process::ExitCode {
    misdeal::cli::main(vec![spec::spec().into()])
}
