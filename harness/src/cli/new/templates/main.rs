//! The whole misdeal command line, for this game: try `cargo run -- run`.

fn main() -> std::process::ExitCode {
    misdeal::cli::main(vec![starter::spec().into()])
}
