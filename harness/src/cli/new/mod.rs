//! `misdeal new`: a small game that already passes, in the crate at hand or in a project of its own.

mod changes;
mod name;
mod own_crate;
mod project;
mod template;
mod user_crate;
mod workspace;

use super::{console::Console, exit::Exit};
use crate::report::{Shell, lines};
use changes::Changes;
use name::Name;
use own_crate::Dependency;
use std::path::PathBuf;
use template::Template;

#[derive(clap::Args)]
pub(super) struct NewArgs {
    /// The game's name, such as `whist` or `knock-out`
    name: String,
    /// The kind of game to start from
    #[arg(long, value_enum, default_value = "trick")]
    shape: Template,
    /// Make a crate that gets misdeal from this checkout
    #[arg(long, value_name = "DIR", conflicts_with = "git")]
    path: Option<PathBuf>,
    /// Make a crate that gets misdeal from this repository
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// Make a Python project, tested with pytest
    #[arg(long, conflicts_with_all = ["path", "git", "node"])]
    python: bool,
    /// Make a JavaScript project, tested with `npm test`
    #[arg(long, conflicts_with_all = ["path", "git"])]
    node: bool,
}

pub(super) fn new(args: &NewArgs) -> Result<Exit, String> {
    let shell = Shell::from_env()?;
    let (changes, next) = if args.python {
        project::python(&Name::for_project(&args.name)?, args.shape, shell)
    } else if args.node {
        project::node(&Name::for_project(&args.name)?, args.shape, shell)
    } else {
        in_rust(args, shell)?
    };
    changes.make()?;
    let ending = [String::new(), "Next:".into(), format!("  {next}")];
    Console::default().say(&lines(changes.summary().chain(ending)))?;
    Ok(Exit::Held)
}

/// The files, and the command to type next.
fn in_rust(args: &NewArgs, shell: Shell) -> Result<(Changes, String), String> {
    let name = Name::for_rust(&args.name)?;
    let here = std::env::current_dir()
        .and_then(std::fs::canonicalize)
        .map_err(|error| format!("can't find the current folder: {error}"))?;
    let source = match (&args.path, &args.git) {
        (Some(folder), _) => Some(Dependency::checkout(folder, &here)?),
        (_, Some(url)) => Some(Dependency::git(url)?),
        (None, None) => None,
    };
    if let Some(root) = workspace::around(&here).filter(|_| source.is_none()) {
        return Ok((
            workspace::add(&name, args.shape, &root)?,
            workspace::next_command(&name, &root, shell),
        ));
    } else if let Some(root) = user_crate::around(&here).filter(|_| source.is_none()) {
        return user_crate::add(&name, args.shape, &root, shell);
    }
    let source = source.map_or_else(|| Dependency::of_this_build(&here), Ok)?;
    Ok((own_crate::make(&name, args.shape, &source), shell.in_folder(&name.package, "cargo test")))
}
