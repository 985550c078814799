//! `misdeal new`.

use super::Exit;
use crate::driver::AnyGame;

#[derive(clap::Args)]
pub(super) struct NewArgs {
    /// The game's name
    name: String,
}

pub(super) fn new(_games: &[AnyGame], args: &NewArgs) -> Result<Exit, String> {
    Err(format!("can't write {} yet", args.name))
}
