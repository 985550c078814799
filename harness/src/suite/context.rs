//! What the trials of a suite share.

use crate::driver::AnyGame;
use crate::report::{Commands, Line, Terminal};
use crate::results::Flags;
use crate::run::{CaseFile, Host, read_accepted};
use libtest_mimic::{Completion, Trial};
use std::io::{IsTerminal, stdout};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub(super) struct Context {
    pub games: Vec<AnyGame>,
    pub root: Option<PathBuf>,
    pub seeds: Range<u64>,
    pub accepted: Vec<PathBuf>,
    /// The seeds of `MISDEAL_SEEDS`.
    pub chosen_seeds: Option<Range<u64>>,
    /// Found when first needed, since that takes a call to Cargo.
    pub commands: OnceLock<Result<Commands, String>>,
    pub flags: OnceLock<Result<Flags, String>>,
}

/// Why a trial fails.
pub(super) struct Report(pub Vec<Line>);

impl From<String> for Report {
    fn from(cause: String) -> Report {
        Report(vec![cause.into()])
    }
}

impl Context {
    pub fn host(&self) -> Host<'_> {
        Host { games: &self.games, isolated: true, engine: None }
    }

    pub fn commands(&self) -> Result<&Commands, String> {
        self.commands
            .get_or_init(|| commands_at(self.root.as_deref()))
            .as_ref()
            .map_err(String::clone)
    }

    /// With the causes that the suite accepts.
    pub fn flags(&self) -> Result<Flags, String> {
        let read = || {
            let root = self.root.clone().unwrap_or_default();
            let paths = self.accepted.iter().map(|it| std::path::absolute(root.join(it)));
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

    pub fn trial(
        self: &Arc<Self>,
        name: String,
        run: impl FnOnce(&Context) -> Result<Completion, Report> + Send + 'static,
    ) -> Trial {
        let context = self.clone();
        let render = |report: Report| Terminal::from_env(stdout().is_terminal()).render(&report.0);
        Trial::ignorable_test(name, move || run(&context).map_err(|report| render(report).into()))
    }
}

pub(super) fn commands_at(root: Option<&Path>) -> Result<Commands, String> {
    Commands::for_test(root.unwrap_or("".as_ref()), true)
}
