//! `cargo test` for any list of games.

mod files;
mod simulations;

use crate::driver::AnyGame;
use crate::report::{Commands, Reporter, Style};
use crate::scenario::read_seeds;
use crate::search::{DEFAULT_SEEDS, Host, patience, serve_if_worker, validate};
use libtest_mimic::{Arguments, Failed, Trial};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::{ops::Range, process::ExitCode, sync::Arc};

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
}

/// What every trial shares.
struct Context {
    suite: Suite,
    /// The seeds of `MISDEAL_SEEDS`.
    chosen_seeds: Option<Range<u64>>,
    reporter: Reporter,
}

impl Context {
    fn host(&self) -> Host<'_> {
        Host { games: &self.suite.games, isolated: true, engine: None }
    }

    fn trial(
        self: &Arc<Self>,
        name: String,
        run: impl FnOnce(&Context) -> Result<(), String> + Send + 'static,
    ) -> Trial {
        let context = self.clone();
        Trial::test(name, move || run(&context).map_err(Failed::from))
    }
}

impl Suite {
    /// A suite over these games.
    pub fn new(games: Vec<AnyGame>) -> Suite {
        Suite { games, root: None, seeds: DEFAULT_SEEDS }
    }

    /// Names the folder that holds `seeds/` and `snapshots/`, and where commands are typed.
    /// Failures are saved under its `target/`.
    pub fn root(self, folder: impl Into<PathBuf>) -> Suite {
        Suite { root: Some(folder.into()), ..self }
    }

    /// The seeds to simulate when `MISDEAL_SEEDS` isn't set. By default 0..4000.
    pub fn seeds(self, seeds: Range<u64>) -> Suite {
        Suite { seeds, ..self }
    }

    /// Runs the trials that the command line selects.
    ///
    /// Call it first thing in `main`, and always with the same games: it plays matches in a second
    /// copy of the program, so that a hang or an abort in an engine can be reported.
    pub fn run(self) -> ExitCode {
        if let Some(code) = serve_if_worker(&self.games) {
            return code;
        }
        let arguments = Arguments::from_args();
        match self.trials() {
            Ok(trials) => libtest_mimic::run(&arguments, trials).exit_code(),
            Err(cause) => {
                eprintln!("error: {cause}");
                ExitCode::from(2)
            }
        }
    }

    fn trials(self) -> Result<Vec<Trial>, String> {
        patience().and(validate(&self.games))?;
        read_seeds(&format!("{:?}", self.seeds))?;
        let chosen =
            std::env::var_os("MISDEAL_SEEDS").map(|text| read_seeds(&text.to_string_lossy()));
        let chosen_seeds = chosen.transpose().map_err(|cause| format!("MISDEAL_SEEDS: {cause}"))?;
        let commands = Commands::through_cargo(self.root.clone().unwrap_or_default());
        let reporter =
            Reporter { style: Style::from_env(std::io::stdout().is_terminal()), commands };
        let context = Arc::new(Context { suite: self, chosen_seeds, reporter });
        Ok(simulations::trials(&context).into_iter().chain(files::trials(&context)?).collect())
    }
}
