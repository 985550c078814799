//! Shows that the time and memory of `misdeal check` grow in step with a PBN file.
//!
//! `cargo bench --bench reading`. It needs GNU `time`, which also counts the worker process.
//! `MISDEAL` in the environment names another build of the program to measure.

use std::process::{Command, ExitCode, Stdio};
use std::{env, error::Error, fs, path::Path};

const DISTINCT_BOARDS: usize = 500;
const SIZES: [usize; 2] = [10_000, 100_000];
/// How much more a board may cost in the large file than in the small one.
const TOLERANCE: f64 = 1.5;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    // `cargo test --all-targets` runs this too, but without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let program = env::var("MISDEAL").unwrap_or(env!("CARGO_BIN_EXE_misdeal").into());
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("boards.pbn");
    let sample = played_boards(&program, &file)?;

    println!(" boards  file MB  CPU s  peak MB  µs a board");
    let mut costs = Vec::new();
    for boards in SIZES {
        let text = sample.repeat(boards / DISTINCT_BOARDS);
        fs::write(&file, &text)?;
        let (seconds, peak) = measure(&program, &file, boards)?;
        let (size, each) = (text.len() as f64 / 1e6, seconds * 1e6 / boards as f64);
        println!("{boards:7}  {size:7.1}  {seconds:5.2}  {peak:7.1}  {each:10.0}");
        costs.push((seconds, peak));
    }
    let input = (SIZES[1] / SIZES[0]) as f64;
    let (time, memory) = (costs[1].0 / costs[0].0, costs[1].1 / costs[0].1);
    println!(
        "{input} times the input takes {time:.1} times the time, {memory:.1} times the memory"
    );
    Ok(if time.max(memory) <= input * TOLERANCE { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// A match of duplicate, played by bots to the last card of every board.
fn played_boards(program: &str, file: &Path) -> Result<String, Box<dyn Error>> {
    let status = Command::new(program)
        .args(["replay", "bridge", "0", "--plain", "--rule", "scoring=duplicate", "--rule"])
        .arg(format!("boards={DISTINCT_BOARDS}"))
        .arg("--record")
        .arg(file)
        .stdout(Stdio::null())
        .status()?;
    if !status.success() {
        return Err(format!("the boards could not be written: {status}").into());
    }
    Ok(fs::read_to_string(file)? + "\n")
}

/// The CPU seconds and the peak megabytes of checking a file, all of whose boards must pass.
fn measure(program: &str, file: &Path, boards: usize) -> Result<(f64, f64), Box<dyn Error>> {
    let output = Command::new("time")
        .args(["-f", "%U %S %M", program, "check", "--checks", "fast"])
        .arg(file)
        .output()
        .map_err(|error| format!("GNU `time` could not be run: {error}"))?;
    let (said, figures) = (String::from_utf8(output.stdout)?, String::from_utf8(output.stderr)?);
    match figures.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>().as_deref() {
        Ok([user, system, kibibytes]) if said.starts_with(&format!("{boards} passed")) => {
            Ok((user + system, kibibytes * 1024.0 / 1e6))
        }
        _ => Err(format!("the check went wrong:\n{said}{figures}").into()),
    }
}
