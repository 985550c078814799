//! The `misdeal` binary, used as people use it.

#[cfg(unix)]
mod additions;
mod bad_input;
mod causes;
mod claims;
#[cfg(unix)]
mod crashes;
#[cfg(unix)]
mod differences;
mod docs;
#[cfg(unix)]
mod editing;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod error_answers;
mod failing_records;
#[cfg(unix)]
mod house;
#[cfg(unix)]
mod house_rules;
#[cfg(unix)]
mod leaks;
#[cfg(unix)]
mod leeway;
mod minimum_bid;
#[cfg(unix)]
mod numbers;
mod one_screen;
mod one_seat;
#[cfg(unix)]
mod ordinary;
mod outputs;
mod outside;
mod overwriting;
mod pbn;
#[cfg(unix)]
mod printing;
#[cfg(unix)]
mod relay;
mod release;
mod replay;
mod reruns;
mod run;
mod saved_failures;
mod scenarios;
#[cfg(unix)]
mod shedding;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(unix)]
mod stopped;
mod untested;
#[cfg(unix)]
mod verdicts;
#[cfg(unix)]
mod waiting;
mod wording;

use serde_json::Value;
use std::process::{Command, Output};
use std::{fs, path::PathBuf};

const MISDEAL: &str = env!("CARGO_BIN_EXE_misdeal");
const GAMES: [&str; 7] =
    ["spades", "hearts", "euchre", "bridge", "oh_hell", "cribbage", "gin_rummy"];

/// An empty folder to run commands in.
struct Folder(tempfile::TempDir);

struct Ran {
    code: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Folder {
        Folder(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Folder {
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, args: &str) -> Command {
        let mut command = self.program(MISDEAL);
        command.args(args.split_whitespace());
        command
    }

    fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path());
        for name in ["CI", "GITHUB_ACTIONS", "CARGO", "CARGO_TARGET_DIR", "MISDEAL_TIMEOUT"] {
            command.env_remove(name);
        }
        command
    }

    fn run(&self, args: &str) -> Ran {
        self.command(args).output().unwrap().into()
    }

    /// Runs `args`, and then `whole` without splitting those at their spaces.
    fn run_with(&self, args: &str, whole: &[impl AsRef<std::ffi::OsStr>]) -> Ran {
        self.command(args).args(whole).output().unwrap().into()
    }

    fn json(&self, args: &str) -> Value {
        self.run(&format!("{args} --json -")).json()
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

impl Ran {
    /// Holds that it exited so, and said this somewhere, however its lines were broken.
    #[track_caller]
    fn is(&self, code: i32, said: &str) -> &Ran {
        let all = self
            .out
            .split_whitespace()
            .chain(self.err.split_whitespace())
            .collect::<Vec<_>>()
            .join(" ");
        assert!(
            self.code == code && all.contains(said),
            "wanted {code} and `{said}`, got {}:\n{}{}",
            self.code,
            self.out,
            self.err
        );
        self
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}:\n{}{}", self.out, self.err))
    }
}
