//! The CPU time of a default run that passes, as a share of that of the same run with a planted bug.
//!
//! `cargo bench --bench failing`. It needs GNU `time`, which also counts the worker processes. Each
//! round runs the sound game and then the bug, and a bug's figure is that of its median round.

mod chosen;

use chosen::is_chosen;
use serde_json::Value;
use std::process::{Command, ExitCode};
use std::{env, error::Error, path::Path};

const MISDEAL: &str = env!("CARGO_BIN_EXE_misdeal");
const ROUNDS: usize = 5;
const TARGET: f64 = 0.5;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    Command::new(env!("CARGO"))
        .args(["build", "-q", "--release", "--example", "rummy"])
        .status()?;
    let rummy = Path::new(MISDEAL).with_file_name("examples").join("rummy");
    println!("| game | costliest bug | passing to failing |\n|---|---|--:|");
    let mut least = f64::MAX;
    for program in [Path::new(MISDEAL), &rummy] {
        let listing = Command::new(program).args(["list", "--json", "-"]).output()?;
        let listing: Value = serde_json::from_slice(&listing.stdout)?;
        for game in listing["games"].as_array().into_iter().flatten() {
            let name = game["game"].as_str().ok_or("a game has a name")?;
            if !is_chosen(name) {
                continue;
            }
            let mut shares = Vec::new();
            for bug in game["bugs"].as_array().into_iter().flatten().filter_map(Value::as_str) {
                shares.push((share(program, name, bug)?, bug));
            }
            let (share, bug) =
                shares.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).ok_or("no bug")?;
            println!("| {name} | `{bug}` | {share:.2} |");
            least = least.min(share);
        }
    }
    Ok(if least >= TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn share(program: &Path, game: &str, bug: &str) -> Result<f64, Box<dyn Error>> {
    let round =
        |_| Ok(seconds(program, &[game], 0)? / seconds(program, &[game, "--plant", bug], 1)?);
    let mut shares = (0..ROUNDS).map(round).collect::<Result<Vec<f64>, Box<dyn Error>>>()?;
    shares.sort_by(f64::total_cmp);
    Ok(shares[ROUNDS / 2])
}

/// Of a run that must end with this status.
fn seconds(program: &Path, arguments: &[&str], status: i32) -> Result<f64, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut time = Command::new("time");
    time.current_dir(&folder).env_remove("CARGO").args(["-f", "%U %S"]).arg(program);
    let output = time.arg("run").args(arguments).output()?;
    let errors = String::from_utf8(output.stderr)?;
    if output.status.code() != Some(status) {
        return Err(format!("`run {}` went wrong:\n{errors}", arguments.join(" ")).into());
    }
    let figures = errors.lines().last().unwrap_or_default().split(' ').map(str::parse::<f64>);
    Ok(figures.sum::<Result<f64, _>>()?)
}
