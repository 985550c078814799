//! Running one game from an ordinary `#[test]`, or from any other code.

use crate::driver::AnyGame;
use crate::engine::Checks;
use crate::report::{Commands, Terminal, failure_report, summary};
use crate::results::{CauseResult, Flags, GameResult, validate};
use crate::run::{DEFAULT_SEEDS, Host, Search, read_accepted};
use crate::scenario::read_seeds;
use std::{fmt, ops::Range, path::PathBuf};

/// What `misdeal run GAME` does, as a call.
///
/// It plays in this process and saves no file, so unlike the [`Suite`](crate::Suite) and the command
/// line it can't report an engine that hangs or aborts.
///
/// `spec` is the example of [`Game`](crate::Game).
///
/// ```
/// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
/// # use gamble::*;
/// use misdeal::{Checks, Simulation};
///
/// let outcome = Simulation::new(spec()).seeds(0..100).checks(Checks::Deep).run()?;
/// assert!(outcome.passed(), "{outcome}");
/// assert_eq!(outcome.decisions(), 100);
/// # Ok::<(), misdeal::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Simulation {
    game: AnyGame,
    seeds: Range<u64>,
    flags: Flags,
    jobs: usize,
    accepted: Vec<PathBuf>,
}

impl Simulation {
    /// Seeds 0..4000 at `standard`, with full variation, on every core.
    pub fn new(game: impl Into<AnyGame>) -> Simulation {
        let (flags, accepted) = (Flags::default(), Vec::new());
        Simulation { game: game.into(), seeds: DEFAULT_SEEDS, flags, jobs: 0, accepted }
    }

    /// As `--seeds`.
    pub fn seeds(self, seeds: Range<u64>) -> Simulation {
        Simulation { seeds, ..self }
    }

    /// As `--jobs`.
    pub fn jobs(self, jobs: usize) -> Simulation {
        Simulation { jobs, ..self }
    }

    /// As `--checks`.
    pub fn checks(mut self, checks: Checks) -> Simulation {
        self.flags.checks = checks;
        self
    }

    /// As `--rule`.
    pub fn rule(mut self, option: &str, value: impl fmt::Display) -> Simulation {
        self.flags.rules.push(format!("{option}={value}"));
        self
    }

    /// As `--bots`.
    pub fn bots(mut self, style: &str) -> Simulation {
        self.flags.bots = Some(style.into());
        self
    }

    /// As `--plain`.
    pub fn plain(mut self) -> Simulation {
        self.flags.plain = true;
        self
    }

    /// As `--plant`.
    pub fn plant(mut self, bug: &str) -> Simulation {
        self.flags.plant = Some(bug.into());
        self
    }

    /// As `--accept`. Cargo runs a test in its package's folder.
    pub fn accept(mut self, file: impl Into<PathBuf>) -> Simulation {
        self.accepted.push(file.into());
        self
    }

    /// Plays the seeds. A broken law is part of the outcome; an error is a wrong call or spec,
    /// or a run in which no seat ever made a decision.
    pub fn run(&self) -> Result<Outcome, Error> {
        self.play().map_err(Error)
    }

    fn play(&self) -> Result<Outcome, String> {
        let games = std::slice::from_ref(&self.game);
        validate(games)?;
        let (host, plant) = (Host { games, isolated: false, engine: None }, &self.flags.plant);
        let accept = read_accepted(host, &self.accepted, plant.as_deref(), &|it| it.name.clone())?;
        let subject = Flags { accept, ..self.flags.clone() }.apply_to(&self.game)?;
        let seeds = read_seeds(&format!("{:?}", self.seeds))?;
        let search = Search { threads: self.jobs, ..Search::new(host, &subject) };
        let mut result = search.run(seeds.clone())?;
        result.judge(false);
        result.emptiness().map_or(Ok(()), Err)?;
        if result.failures.is_empty() {
            return Ok(Outcome { failures: Vec::new(), result });
        }
        let commands = Commands::for_test("".as_ref(), false)?;
        let failures = result.failures.iter().map(|failure| Failure {
            law: failure.law().into(),
            count: failure.account.count,
            seed: failure.account.seed,
            step: failure.account.fault.step,
            report: Terminal::default()
                .render(&failure_report(&result, failure, &seeds, &commands)),
            scenario: failure.account.scenario.clone(),
            causes: failure.causes.iter().map(Cause::of).collect(),
        });
        Ok(Outcome { failures: failures.collect(), result })
    }
}

/// What a [`Simulation`] found. It prints as `misdeal run` would.
#[derive(Clone, Debug)]
pub struct Outcome {
    result: GameResult,
    failures: Vec<Failure>,
}

impl Outcome {
    /// Whether no law broke, but for causes that are accepted.
    pub fn passed(&self) -> bool {
        self.failures.is_empty()
    }

    /// One failure for each broken law, in order of their lowest seeds.
    pub fn failures(&self) -> &[Failure] {
        &self.failures
    }

    /// How many matches were played.
    pub fn matches(&self) -> u64 {
        self.result.matches
    }

    /// How many actions seats chose.
    pub fn decisions(&self) -> u64 {
        self.result.decisions
    }

    /// A sum of every deal and action of every match.
    pub fn digest(&self) -> String {
        format!("{:016x}", self.result.digest)
    }

    /// How many matches reached a situation, if the game has one of this name.
    pub fn reached(&self, situation: &str) -> Option<u64> {
        self.result.situations.get(situation).copied()
    }

    /// The situations, transitions and laws that no match exercised, each as a phrase.
    pub fn unreached(&self) -> Vec<String> {
        self.result.unreached()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Terminal::default().render(&summary(&self.result, true)))?;
        self.failures.iter().try_for_each(|failure| write!(f, "\n{}", failure.report))
    }
}

/// All the matches of a [`Simulation`] that broke one law.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Failure {
    /// The law's name.
    pub law: String,
    /// How many matches broke it.
    pub count: u64,
    /// The lowest seed that did, unless the failure belongs to the whole run.
    pub seed: Option<u64>,
    /// The step of that seed's match.
    pub step: Option<u64>,
    /// The report, in one screen.
    pub report: String,
    /// The shrunk scenario, as the text of a file.
    pub scenario: Option<String>,
    /// Its causes, in order of their lowest seeds. The rest tells of the first.
    pub causes: Vec<Cause>,
}

/// Those matches of a [`Failure`] that went wrong in one way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cause {
    /// What it comes only with: `OPTION=VALUE`, or a situation's name.
    pub needs: Vec<String>,
    /// How many matches had it.
    pub count: u64,
    /// The lowest seed that did, unless the failure belongs to the whole run.
    pub seed: Option<u64>,
    /// The shrunk scenario, as the text of a file that [`Simulation::accept`] takes.
    pub scenario: Option<String>,
}

impl Cause {
    fn of(CauseResult { needs, account, .. }: &CauseResult) -> Cause {
        let scenario = account.scenario.clone();
        Cause { needs: needs.clone(), count: account.count, seed: account.seed, scenario }
    }
}

/// Why a [`Simulation`] couldn't be run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
