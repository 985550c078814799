//! Decisions per second on one core, beside OpenSpiel and the `hearts` crate.
//!
//! `cargo bench --bench peers` needs `pip install open_spiel==2.0.2`. Each round measures
//! everything once, so that a busy moment hits all alike, and each figure is its best round.

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::process::Command;
use std::time::Instant;

const GAMES: [&str; 5] = ["spades", "hearts", "euchre", "bridge", "oh_hell"];
const ROUNDS: usize = 3;

/// A level, the matches to time it on, and what it must reach: a multiple of one of OpenSpiel's figures.
const LEVELS: [(&str, u32, f64, usize); 3] =
    [("fast", 12_000, 3.0, 0), ("standard", 4_000, 1.0, 0), ("deep", 300, 5.0, 1)];

/// The rate of a whole run of the binary, from its start to its exit.
fn misdeal(args: &str) -> f64 {
    let begun = Instant::now();
    let output = Command::new(env!("CARGO_BIN_EXE_misdeal"))
        .args(args.split(' '))
        .args(["--json", "-"])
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

fn best<const N: usize>(mut round: impl FnMut() -> [f64; N]) -> [f64; N] {
    (0..ROUNDS).fold([0.0; N], |best, _| {
        let rates = round();
        std::array::from_fn(|index| best[index].max(rates[index]))
    })
}

fn row(what: &str, rate: f64, peer: &str, peer_rate: f64, target: f64) {
    let verdict = if rate >= target * peer_rate { "" } else { " MISSED" };
    println!(
        "| {what} | {:.2} | {peer} | {:.3} | {:.1}{verdict} | {target:.1} |",
        rate / 1e6,
        peer_rate / 1e6,
        rate / peer_rate
    );
}

fn main() {
    println!(
        "| misdeal run | million/s | beside | million/s | ratio | target |\n|---|--:|---|--:|--:|--:|"
    );
    let [ours, theirs] = best(|| {
        [
            misdeal("run hearts --jobs 1 --matches 25000 --checks none --plain --bots random"),
            hearts_crate(),
        ]
    });
    row("`hearts --checks none --plain --bots random`", ours, "the `hearts` crate", theirs, 1.0);
    for game in GAMES {
        let rates = best(|| {
            let [fast, standard, deep] = LEVELS.map(|(level, matches, ..)| {
                misdeal(&format!("run {game} --jobs 1 --matches {matches} --checks {level}"))
            });
            let [unchecked, tested] = openspiel(game);
            [fast, standard, deep, unchecked, tested]
        });
        for (rate, (level, _, target, peer)) in rates.into_iter().zip(LEVELS) {
            row(
                &format!("`{game} --checks {level}`"),
                rate,
                ["OpenSpiel unchecked", "OpenSpiel's simulation test"][peer],
                rates[3 + peer],
                target,
            );
        }
    }
    let [two, one] =
        best(|| [2, 1].map(|jobs| misdeal(&format!("run hearts --matches 15000 --jobs {jobs}"))));
    row("`hearts --jobs 2`", two, "`--jobs 1`", one, 1.8);
}
