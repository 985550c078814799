//! The game's simulation, planted bugs, scenarios and snapshots.

fn main() -> std::process::ExitCode {
    let games = vec![starter::spec().into()];
    misdeal::Suite::new(games).root(env!("CARGO_MANIFEST_DIR")).run()
}
