//! The harness, tried on a toy game.
//!
//! With `TOYS` set, this program stands in for a user's binary or test suite, which is how its own
//! trials reach worker processes, exit codes and libtest-mimic's output.

#[path = "../../src/suite/arguments.rs"]
mod arguments;
mod causes;
mod claims;
mod compared;
mod each_check;
mod failures;
mod game;
mod knock;
mod mistakes;
mod peeping;
mod piles;
mod reaching;
mod ready_made;
mod rewording;
mod secrets;
mod suite;
mod together;
mod whisper;

use libtest_mimic::Trial;
use std::path::Path;
use std::process::{Command, ExitCode, Output};

/// What a run of this program printed, and its exit status.
struct Ran {
    code: i32,
    out: String,
    all: String,
}

/// This program, as a command names it.
fn own_name() -> String {
    let name = std::env::current_exe().unwrap().display().to_string();
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "_-./:=+".contains(c));
    if is_plain { name } else { format!("'{name}'") }
}

/// Runs this program in `folder` as `front_end:games`.
fn run_as(role: &str, folder: &Path, args: &str, env: &[(&str, &str)]) -> Ran {
    command_as(role, folder, args).envs(env.iter().copied()).output().unwrap().into()
}

fn command_as(role: &str, folder: &Path, args: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    for name in [
        "CI",
        "GITHUB_ACTIONS",
        "CARGO",
        "CARGO_TARGET_DIR",
        "MISDEAL_SEEDS",
        "MISDEAL_TIMEOUT",
        "INSTA_UPDATE",
        "RUST_BACKTRACE",
    ] {
        command.env_remove(name);
    }
    command
        .current_dir(folder)
        .args(args.split_whitespace())
        .env("TOYS", role)
        .env("MISDEAL_SHELL", "posix");
    command
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let out = String::from_utf8_lossy(&output.stdout).into_owned();
        Ran {
            code: output.status.code().unwrap(),
            all: out.clone() + &String::from_utf8_lossy(&output.stderr),
            out,
        }
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

fn trial(name: &str, test: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        test();
        Ok(())
    })
}

/// A trial for each function, under its own name.
macro_rules! trials {
    ($($test:ident),* $(,)?) => { vec![$(crate::trial(stringify!($test), $test)),*] };
}
use trials;

fn main() -> ExitCode {
    match std::env::var("TOYS").as_deref().map(|role| role.split_once(':')) {
        Ok(Some(("cli", games))) => misdeal::cli::main(game::list(games)),
        Ok(Some((_, games))) => {
            let suite =
                misdeal::Suite::new(game::list(games)).root(std::env::current_dir().unwrap());
            std::env::var("TOYS_ACCEPT")
                .into_iter()
                .fold(suite, misdeal::Suite::accept)
                .seeds(0..60)
                .run()
        }
        _ => {
            let trials = [
                causes::all(),
                claims::all(),
                compared::all(),
                each_check::all(),
                failures::all(),
                mistakes::all(),
                peeping::all(),
                piles::all(),
                reaching::all(),
                ready_made::all(),
                rewording::all(),
                secrets::all(),
                suite::all(),
                together::all(),
            ]
            .into_iter()
            .flatten()
            .collect();
            arguments::run(trials)
        }
    }
}
