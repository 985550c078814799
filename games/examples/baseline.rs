//! What a simple harness would catch: the command line, over the games with only their budgets
//! and their planted bugs. `docs/detection.md` sets it beside the whole harness.
//!
//! ```text
//! cargo run --release --example baseline -- run --plain --bots random --checks fast --plant never-broken
//! ```

fn main() -> std::process::ExitCode {
    misdeal::cli::main(misdeal_games::bare())
}
