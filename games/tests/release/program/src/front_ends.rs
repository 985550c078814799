//! The command line, the suite and a simulation.

use crate::{AutoTraits, Serde, is};
use clap::ValueEnum;
use misdeal::cli::main;
use misdeal::{AnyGame, Checks, Error, Failure, Game, Outcome, Simulation, Spec, Suite};
use std::fmt::{Debug, Display};
use std::ops::Range;
use std::path::PathBuf;
use std::process::ExitCode;

const _: fn(Vec<AnyGame>) -> ExitCode = main;

implements!(AnyGame: Clone + Debug + Send + Sync + Unpin);

fn any_game_functions() {
    let _: fn(&AnyGame) -> &str = AnyGame::name;
}

implements!(Checks: Copy + Debug + Ord + Serde + ValueEnum + AutoTraits);
numbered!(Checks from 0: None Fast Standard Deep);

implements!(Error: Clone + Debug + Eq + Display + std::error::Error + AutoTraits);

implements!(Failure: Clone + Debug + Eq + AutoTraits);

fn failure_fields(failure: Failure) {
    is::<String>(failure.law);
    is::<u64>(failure.count);
    is::<Option<u64>>(failure.seed);
    is::<Option<u64>>(failure.step);
    is::<String>(failure.report);
    is::<Option<String>>(failure.scenario);
}

implements!(Outcome: Clone + Debug + Display + AutoTraits);

fn outcome_functions() {
    let _: fn(&Outcome) -> bool = Outcome::passed;
    let _: fn(&Outcome) -> &[Failure] = Outcome::failures;
    let _: fn(&Outcome) -> u64 = Outcome::matches;
    let _: fn(&Outcome) -> u64 = Outcome::decisions;
    let _: fn(&Outcome) -> String = Outcome::digest;
    let _: fn(&Outcome, &str) -> Option<u64> = Outcome::reached;
    let _: fn(&Outcome) -> Vec<String> = Outcome::unreached;
}

implements!(Simulation: Clone + Debug + Send + Sync + Unpin);

fn simulation_functions() {
    let _: fn(Simulation, Range<u64>) -> Simulation = Simulation::seeds;
    let _: fn(Simulation, usize) -> Simulation = Simulation::jobs;
    let _: fn(Simulation, Checks) -> Simulation = Simulation::checks;
    let _: fn(Simulation, &str) -> Simulation = Simulation::bots;
    let _: fn(Simulation) -> Simulation = Simulation::plain;
    let _: fn(Simulation, &str) -> Simulation = Simulation::plant;
    let _: fn(&Simulation) -> Result<Outcome, Error> = Simulation::run;
}

fn simulation_new(game: impl Into<AnyGame>) -> Simulation {
    Simulation::new(game)
}

fn simulation_rule(simulation: Simulation, option: &str, value: impl Display) -> Simulation {
    Simulation::rule(simulation, option, value)
}

implements!(Suite: Debug + Send + Sync + Unpin);

fn suite_functions() {
    let _: fn(Vec<AnyGame>) -> Suite = Suite::new;
    let _: fn(Suite, Range<u64>) -> Suite = Suite::seeds;
    let _: fn(Suite) -> ExitCode = Suite::run;
}

fn suite_root(suite: Suite, folder: impl Into<PathBuf>) -> Suite {
    Suite::root(suite, folder)
}

fn any_game_from<G: Game>(spec: Spec<G>) -> AnyGame {
    AnyGame::from(spec)
}
