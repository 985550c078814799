//! Every game's simulation, planted bugs, scenarios and snapshots.

use std::{path::Path, process::ExitCode};

fn main() -> ExitCode {
    let workspace =
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the crate is inside the workspace");
    misdeal::Suite::new(misdeal_games::all()).root(workspace).run()
}
