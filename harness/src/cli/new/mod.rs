//! `misdeal new`: a small game that already passes, in this workspace or in a crate of its own.

mod changes;
mod name;
mod own_crate;
mod workspace;

use super::{Exit, console::Console};
use crate::report::{Shell, lines};
use changes::Changes;
use name::Name;
use own_crate::Source;
use std::path::PathBuf;

/// The game's name in the templates, which makes each of them a working file as it stands.
const PLACEHOLDER: &str = "starter";
const GAME: &str = include_str!("templates/game.rs");
const SCENARIO: &str = include_str!("templates/first-trick.yaml");
const SNAPSHOT: &str = include_str!("templates/first-trick.snap.in");

#[derive(clap::Args)]
pub(super) struct NewArgs {
    /// The game's name, such as `whist` or `knock-out`
    name: String,
    /// Make a crate that gets misdeal from this checkout
    #[arg(long, value_name = "DIR", conflicts_with = "git")]
    path: Option<PathBuf>,
    /// Make a crate that gets misdeal from this repository
    #[arg(long, value_name = "URL")]
    git: Option<String>,
}

pub(super) fn new(args: &NewArgs) -> Result<Exit, String> {
    let name = Name::read(&args.name)?;
    let here = std::env::current_dir()
        .and_then(std::fs::canonicalize)
        .map_err(|error| format!("can't find the current folder: {error}"))?;
    let source = match (&args.path, &args.git) {
        (Some(folder), _) => Some(Source::checkout(folder, &here)?),
        (_, Some(url)) => Some(Source::git(url)?),
        (None, None) => None,
    };
    let shell = Shell::from_env()?;
    let (changes, next) = match workspace::around(&here).filter(|_| source.is_none()) {
        Some(root) => (workspace::add(&name, &root)?, workspace::next_command(&name, &root, shell)),
        None => (
            own_crate::make(&name, &source.map_or_else(|| Source::of_this_build(&here), Ok)?),
            shell.in_folder(&name.package, "cargo test"),
        ),
    };
    changes.make()?;
    let ending = [String::new(), "Next:".into(), format!("  {next}")];
    Console::default().say(&lines(changes.summary().chain(ending)))?;
    Ok(Exit::Held)
}

/// Adds the scenario and its snapshot, which lie in the same place in either kind of project.
fn add_scenario(changes: &mut Changes, name: &Name) {
    let game = &name.game;
    changes.file(&format!("seeds/{game}/first-trick.yaml"), name.fill(SCENARIO));
    changes.file(&format!("snapshots/{game}__first-trick.snap"), name.fill(SNAPSHOT));
}
