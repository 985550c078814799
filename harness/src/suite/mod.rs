//! `cargo test` for any list of games.

mod arguments;
mod files;
mod simulations;
mod snapshots;

use crate::cli;
use crate::driver::AnyGame;
use crate::report::{AS_COMMAND_LINE, Commands, Line, Terminal};
use crate::results::{Flags, validate};
use crate::run::{CaseFile, DEFAULT_SEEDS, Host, patience, read_accepted, serve_if_worker};
use crate::scenario::read_seeds;
use libtest_mimic::{Completion, Trial};
use std::io::{IsTerminal, stdout};
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::{env, ops::Range, process::ExitCode};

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

/// What every trial shares.
struct Context {
    suite: Suite,
    /// The seeds of `MISDEAL_SEEDS`.
    chosen_seeds: Option<Range<u64>>,
    /// Found when first needed, since that takes a call to Cargo.
    commands: OnceLock<Result<Commands, String>>,
    flags: OnceLock<Result<Flags, String>>,
}

/// Why a trial fails.
struct Report(Vec<Line>);

impl From<String> for Report {
    fn from(cause: String) -> Report {
        Report(vec![cause.into()])
    }
}

impl Context {
    fn host(&self) -> Host<'_> {
        Host { games: &self.suite.games, isolated: true, engine: None }
    }

    fn commands(&self) -> Result<&Commands, String> {
        self.commands.get_or_init(|| self.suite.commands()).as_ref().map_err(String::clone)
    }

    /// With the causes that the suite accepts.
    fn flags(&self) -> Result<Flags, String> {
        let read = || {
            let root = self.suite.root.clone().unwrap_or_default();
            let paths = self.suite.accepted.iter().map(|it| std::path::absolute(root.join(it)));
            let paths = paths.collect::<Result<Vec<_>, _>>().map_err(|error| error.to_string())?;
            let shown = |file: &CaseFile| {
                self.commands().map_or(file.name.clone(), |it| it.shown(file.path()))
            };
            Ok(Flags {
                accept: read_accepted(self.host(), &paths, None, &shown)?,
                ..Flags::default()
            })
        };
        self.flags.get_or_init(read).clone()
    }

    fn trial(
        self: &Arc<Self>,
        name: String,
        run: impl FnOnce(&Context) -> Result<Completion, Report> + Send + 'static,
    ) -> Trial {
        let context = self.clone();
        let render = |report: Report| Terminal::from_env(stdout().is_terminal()).render(&report.0);
        Trial::ignorable_test(name, move || run(&context).map_err(|report| render(report).into()))
    }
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

    fn commands(&self) -> Result<Commands, String> {
        Commands::for_test(self.root.as_deref().unwrap_or("".as_ref()), true)
    }

    fn run_command_line(&self) -> Result<ExitCode, String> {
        let commands = self.commands()?;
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
        let context = Arc::new(Context { suite: self, chosen_seeds, commands, flags });
        Ok(simulations::trials(&context).into_iter().chain(files::trials(&context)?).collect())
    }
}
