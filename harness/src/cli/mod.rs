//! The command line, for any list of games.

mod args;
mod check;
mod console;
mod exit;
mod find;
mod list;
mod new;
mod outputs;
mod replay;
mod replay_page;
mod run;
mod serve;

use crate::driver::AnyGame;
use crate::engine::guard::patience;
use crate::report::Commands;
use crate::results::validate;
use crate::run::{interrupt, serve_if_worker};
use args::{Arguments, Command, EngineArgs};
use clap::Parser;
use exit::Exit;
use std::process::ExitCode;

pub(crate) use console::complain;

/// Runs the whole `misdeal` command line over these games.
///
/// Call it first thing in `main`, and always with the same games: it plays matches in a second
/// copy of the program, so that a hang or an abort in an engine can be reported.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     # let games = Vec::new();
///     misdeal::cli::main(games)
/// }
/// ```
pub fn main(games: Vec<AnyGame>) -> ExitCode {
    if let Some(code) = serve_if_worker(&games) {
        return code;
    }
    obey(&games, Arguments::parse(), &Commands::for_command_line)
}

/// The command line, inside a test suite. Its arguments come after the one that asks for it.
pub(crate) fn main_in_suite(games: &[AnyGame], commands: &Commands) -> ExitCode {
    let arguments = ["misdeal".into()].into_iter().chain(std::env::args_os().skip(2));
    obey(games, Arguments::parse_from(arguments), &|| Ok(commands.clone()))
}

fn obey(
    games: &[AnyGame],
    Arguments { command, end_with_input }: Arguments,
    commands: &dyn Fn() -> Result<Commands, String>,
) -> ExitCode {
    if end_with_input {
        // The workers and the engines end when this process does.
        std::thread::spawn(|| {
            let _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
            std::process::exit(Exit::Interrupted as i32);
        });
    }
    let joined = |engine: &EngineArgs| joined(games, engine);
    let outcome = patience().and(validate(games)).and_then(|()| match command {
        Command::Run(args) => run::run(&joined(&args.engine)?, &args, &commands()?),
        Command::Merge(args) => run::merge(games, &args, &commands()?),
        Command::Replay(args) => replay::replay(&joined(&args.engine)?, &args, &commands()?),
        Command::Check(args) if end_with_input && args.paths.contains(&"-".into()) => {
            Err("`-` can't be read here, since standard input is kept open: name a file".into())
        }
        Command::Check(args) => check::check(&joined(&args.engine)?, &args, &commands()?),
        Command::List(args) => list::list(games, &args),
        Command::New(args) => new::new(&args),
        Command::Serve(args) => serve::serve(games, &args),
        Command::Find(args) => find::find(games, &args),
    });
    let exit = outcome.unwrap_or_else(|cause| {
        complain(&cause);
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}

/// The games, with one of them standing for the outside engine if there is one.
fn joined(games: &[AnyGame], args: &EngineArgs) -> Result<Vec<AnyGame>, String> {
    interrupt::exit_at_once();
    let Some(engine) = args.flags().engine else { return Ok(games.to_vec()) };
    engine.join(games, patience()?, false).inspect_err(|_| _ = interrupt::explains_death())
}
