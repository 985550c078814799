//! `cargo test` for any list of games.

mod arguments;
mod context;
mod files;
mod simulations;
mod snapshots;

use crate::cli;
use crate::driver::AnyGame;
use crate::engine::guard::patience;
use crate::report::AS_COMMAND_LINE;
use crate::results::validate;
use crate::run::{DEFAULT_SEEDS, serve_if_worker};
use crate::scenario::read_seeds;
use context::{Context, commands_at};
use libtest_mimic::Trial;
use std::{env, ops::Range, path::PathBuf, process::ExitCode, sync::Arc};

/// The `main` of a test target with `harness = false`, under `cargo test` or `cargo nextest run`.
///
/// For each game it has the trial `GAME::simulation`, and `GAME::planted::BUG` for each planted
/// bug. With a [`root`](Suite::root) it adds a trial for each scenario under `seeds/`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     # let games = Vec::new();
///     misdeal::Suite::new(games).root(env!("CARGO_MANIFEST_DIR")).run()
/// }
/// ```
#[derive(Debug)]
#[must_use]
pub struct Suite {
    games: Vec<AnyGame>,
    root: Option<PathBuf>,
    seeds: Range<u64>,
    accepted: Vec<PathBuf>,
}

impl Suite {
    /// A suite over these games.
    pub fn new(games: Vec<AnyGame>) -> Suite {
        Suite { games, root: None, seeds: DEFAULT_SEEDS, accepted: Vec::new() }
    }

    /// Names the folder that holds `seeds/` and `snapshots/`.
    pub fn root(self, folder: impl Into<PathBuf>) -> Suite {
        Suite { root: Some(folder.into()), ..self }
    }

    /// The seeds to simulate when `MISDEAL_SEEDS` isn't set. By default 0..4000.
    pub fn seeds(self, seeds: Range<u64>) -> Suite {
        Suite { seeds, ..self }
    }

    /// Names a saved failure, or a folder of them, whose cause is known and fails no simulation or
    /// scenario. The path is from the [`root`](Suite::root), if there is one.
    pub fn accept(mut self, file: impl Into<PathBuf>) -> Suite {
        self.accepted.push(file.into());
        self
    }

    /// Runs the trials that the command line selects. With `--misdeal` as its first argument, the
    /// rest is a [`misdeal` command](crate::cli::main) over these games.
    ///
    /// Call it first thing in `main`, and always with the same games: it plays matches in a second
    /// copy of the program, so that a hang or an abort in an engine can be reported.
    pub fn run(self) -> ExitCode {
        if let Some(code) = serve_if_worker(&self.games) {
            return code;
        }
        let outcome = match env::args_os().nth(1).is_some_and(|first| first == AS_COMMAND_LINE) {
            true => self.run_command_line(),
            false => self.trials().map(arguments::run),
        };
        outcome.unwrap_or_else(|cause| {
            cli::complain(&cause);
            ExitCode::from(2)
        })
    }

    fn run_command_line(&self) -> Result<ExitCode, String> {
        let commands = commands_at(self.root.as_deref())?;
        // Paths are typed from the reader's folder, which Cargo has left.
        commands.folder.iter().try_for_each(env::set_current_dir).map_err(|it| it.to_string())?;
        Ok(cli::main_in_suite(&self.games, &commands))
    }

    fn trials(self) -> Result<Vec<Trial>, String> {
        patience().and(validate(&self.games))?;
        read_seeds(&format!("{:?}", self.seeds))?;
        let chosen =
            std::env::var_os("MISDEAL_SEEDS").map(|text| read_seeds(&text.to_string_lossy()));
        let chosen_seeds = chosen.transpose().map_err(|cause| format!("MISDEAL_SEEDS: {cause}"))?;
        let (commands, flags) = Default::default();
        let Suite { games, root, seeds, accepted } = self;
        let context =
            Arc::new(Context { games, root, seeds, accepted, chosen_seeds, commands, flags });
        Ok(simulations::trials(&context).into_iter().chain(files::trials(&context)?).collect())
    }
}
