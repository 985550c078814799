//! Decisions per second on one core, beside OpenSpiel and the `hearts` crate.
//!
//! `cargo bench --bench peers --features peers` needs `pip install open_spiel==2.0.2`. Each round
//! measures everything once, next to its peer, so that a busy moment hits both. A row shows the
//! round whose ratio is the median.

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::process::Command;
use std::time::Instant;

const GAMES: [&str; 5] = ["spades", "hearts", "euchre", "bridge", "oh_hell"];
const ROUNDS: usize = 11;

/// The rate of a whole run of the binary, from its start to its exit. One thread is the default.
fn misdeal(args: &str, matches: u32) -> f64 {
    let jobs = if args.contains("--jobs") { None } else { Some("--jobs=1") };
    let begun = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_misdeal"))
        .args(["run", "--json", "-", "--matches", &matches.to_string()])
        .args(args.split(' ').chain(jobs))
        .output()
        .expect("misdeal starts");
    let seconds = begun.elapsed().as_secs_f64();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let result: serde_json::Value =
        serde_json::from_slice(&output.stdout).expect("misdeal prints JSON");
    result["games"][0]["decisions"].as_f64().expect("the result counts decisions") / seconds
}

/// Unchecked, and under its simulation test.
fn openspiel(game: &str) -> [f64; 2] {
    let python = std::env::var("PYTHON").unwrap_or("python3".into());
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/openspiel_rates.py");
    let output = Command::new(python).args([script, game]).output().expect("Python starts");
    let rates: Vec<f64> = String::from_utf8_lossy(&output.stdout)
        .split_whitespace()
        .filter_map(|rate| rate.parse().ok())
        .collect();
    rates.try_into().unwrap_or_else(|_| {
        panic!("OpenSpiel didn't run:\n{}", String::from_utf8_lossy(&output.stderr))
    })
}

/// Whole matches of uniform random play. A pass counts as three decisions, as it does in misdeal.
fn hearts_crate() -> f64 {
    let pick = |cards: hearts::Hand, rng: &mut SmallRng| {
        cards.iter().nth(rng.random_range(0..cards.len())).expect("it is in range")
    };
    let (mut rng, mut decisions, begun) = (SmallRng::seed_from_u64(0), 0u32, Instant::now());
    for _ in 0..15_000 {
        let mut game = hearts::Game::new(hearts::Rules::new());
        while !game.is_over() {
            let mut round = game.deal(&mut rng);
            for seat in hearts::Seat::ALL {
                if round.phase() == hearts::Phase::Passing {
                    let mut passed = hearts::Hand::EMPTY;
                    (0..3)
                        .for_each(|_| _ = passed.insert(pick(round.hand(seat) - passed, &mut rng)));
                    round.pass(seat, passed).expect("any three cards may be passed");
                    decisions += 3;
                }
            }
            while let Some(seat) = round.turn() {
                round
                    .play(seat, pick(round.legal_plays(seat), &mut rng))
                    .expect("a legal play is accepted");
                decisions += 1;
            }
            game.record(round.result().expect("the round is over")).expect("the game is not");
        }
    }
    f64::from(decisions) / begun.elapsed().as_secs_f64()
}

/// A rate of misdeal's, the rate that it stands beside, and the multiple of that to be reached.
struct Row {
    run: String,
    rate: f64,
    peer: &'static str,
    peer_rate: f64,
    target: f64,
}

impl Row {
    /// Times `misdeal run` with these arguments.
    fn new(run: &str, matches: u32, (peer, peer_rate): (&'static str, f64), target: f64) -> Row {
        Row { run: run.into(), rate: misdeal(run, matches), peer, peer_rate, target }
    }

    fn ratio(&self) -> f64 {
        self.rate / self.peer_rate
    }
}

fn round() -> Vec<Row> {
    let unchecked = "hearts --checks none --plain --bots random";
    let mut rows = vec![Row::new(unchecked, 25_000, ("the `hearts` crate", hearts_crate()), 1.0)];
    for game in GAMES {
        let [unchecked, tested] = openspiel(game);
        let (unchecked, tested) =
            (("OpenSpiel unchecked", unchecked), ("OpenSpiel's simulation test", tested));
        rows.extend([
            Row::new(&format!("{game} --checks fast"), 12_000, unchecked, 3.5),
            Row::new(&format!("{game} --checks standard"), 4_000, unchecked, 1.25),
            Row::new(&format!("{game} --checks deep"), 300, tested, 5.0),
        ]);
    }
    rows.push(Row::new("hearts --jobs 2", 8_000, ("`--jobs 1`", misdeal("hearts", 8_000)), 1.8));
    rows
}

fn main() {
    let rounds: Vec<Vec<Row>> = (0..ROUNDS).map(|_| round()).collect();
    println!("| misdeal run | million/s | beside | million/s | ratio | all rounds | target |");
    println!("|---|--:|---|--:|--:|--:|--:|");
    for index in 0..rounds[0].len() {
        let mut rows: Vec<&Row> = rounds.iter().map(|round| &round[index]).collect();
        rows.sort_by(|one, other| one.ratio().total_cmp(&other.ratio()));
        let median @ Row { run, rate, peer, peer_rate, target } = rows[ROUNDS / 2];
        let (ours, theirs, ratio) = (rate / 1e6, peer_rate / 1e6, median.ratio());
        let spread = format!("{:.1} to {:.1}", rows[0].ratio(), rows[ROUNDS - 1].ratio());
        let verdict = if ratio >= *target { "" } else { " MISSED" };
        println!(
            "| `{run}` | {ours:.2} | {peer} | {theirs:.3} | {ratio:.2}{verdict} | {spread} | {target} |"
        );
    }
}
