//! The `misdeal` command line, over this crate's games.

fn main() -> std::process::ExitCode {
    misdeal::cli::main(misdeal_games::all())
}
