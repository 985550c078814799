//! How many matches it takes to catch each planted bug with default settings, in Rust and through the protocol.

mod chosen;

use chosen::is_chosen;
use serde_json::Value;
use std::process::Command;

const MISDEAL: &str = env!("CARGO_BIN_EXE_misdeal");
/// Ten ranges of seeds, which begin so far apart.
const RANGES: u64 = 10;
const APART: u64 = 10_007;
/// A run that finds nothing is followed by one twice as long.
const FEWEST_MATCHES: u64 = 25;
const MOST_MATCHES: u64 = 6_400;

fn misdeal(words: &str, more: &[String]) -> Value {
    let folder = tempfile::tempdir().expect("there is room for a folder");
    let mut command = Command::new(MISDEAL);
    command.current_dir(&folder).args(words.split(' ')).args(more).args(["--json", "-"]);
    let output = command.output().expect("misdeal starts");
    assert!(output.status.code() < Some(2), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("misdeal prints JSON")
}

fn matches_to_catch(game: &str, planted: &[String], first: u64) -> Option<u64> {
    let lengths = std::iter::successors(Some(FEWEST_MATCHES), |it| Some(it * 2));
    lengths.take_while(|it| *it <= MOST_MATCHES).find_map(|length| {
        // The time only cuts shrinking short: a run that it stops before a failure is played again in full.
        let run = |time: &str| {
            let words = format!("run {game} --seeds {first}..{} --jobs 1{time}", first + length);
            misdeal(&words, planted)["games"][0].take()
        };
        let is_sure = |it: &Value| it["matches"] == length || it["failures"][0].is_object();
        let result = Some(run(" --time 1s")).filter(is_sure).unwrap_or_else(|| run(""));
        // A failure of the whole run has no seed.
        let failures = result["failures"].as_array()?.iter();
        failures.map(|it| it["seed"].as_u64().map_or(length, |seed| seed + 1 - first)).min()
    })
}

/// The fifth and the ninth of the ten counts, in order of size.
fn cell(game: &str, planted: &[String]) -> String {
    let counts = (0..RANGES).map(|range| matches_to_catch(game, planted, range * APART));
    let Some(mut counts) = counts.collect::<Option<Vec<u64>>>() else { return "missed".into() };
    counts.sort_unstable();
    format!("{} / {}", counts[4], counts[8])
}

fn main() {
    println!("| game | bug | in Rust | through the protocol |\n|---|---|--:|--:|");
    for game in misdeal_games::all().iter().filter(|game| is_chosen(game.name())) {
        let (game, listing) = (game.name(), misdeal(&format!("list {}", game.name()), &[]));
        for bug in
            listing["games"][0]["bugs"].as_array().into_iter().flatten().filter_map(Value::as_str)
        {
            let served = format!("\"{MISDEAL}\" serve {game} --plant {bug}");
            let [in_rust, served] = [["--plant", bug], ["--engine", &served]]
                .map(|planted| cell(game, &planted.map(String::from)));
            println!("| {game} | `{bug}` | {in_rust} | {served} |");
        }
    }
}
