//! How often seeds catch each planted bug and reach each situation, beside a simple harness.

mod chosen;

use chosen::is_chosen;
use misdeal::{AnyGame, Checks, Outcome, Simulation};
use serde_json::Value;
use std::process::Command;

const FEW_SEEDS: u64 = 400;
const MANY_SEEDS: u64 = 20_000;
const BASELINE_SEEDS: u64 = 4_000;

/// The names that `misdeal list` gives under this key.
fn listed(game: &AnyGame, key: &str) -> Vec<String> {
    let mut list = Command::new(env!("CARGO_BIN_EXE_misdeal"));
    let output = list.args(["list", game.name(), "--json", "-"]).output().expect("misdeal starts");
    let mut listing: Value = serde_json::from_slice(&output.stdout).expect("misdeal prints JSON");
    serde_json::from_value(listing["games"][0][key].take()).expect("it is a list of names")
}

fn run(simulation: &Simulation, seeds: u64) -> Outcome {
    simulation.clone().seeds(0..seeds).run().expect("the call is right")
}

fn percent(count: u64, outcome: &Outcome) -> f64 {
    100.0 * count as f64 / outcome.matches() as f64
}

/// The law that most seeds break, and the share of seeds that fail.
fn catch(outcome: &Outcome) -> (String, f64) {
    let failures = outcome.failures().iter();
    let commonest = failures.clone().max_by_key(|failure| failure.count);
    let seeds = failures.filter(|failure| failure.seed.is_some()).map(|failure| failure.count);
    (
        commonest.map_or("nothing".into(), |it| format!("`{}`", it.law)),
        percent(seeds.sum(), outcome),
    )
}

fn bug_row(game: &AnyGame, bare: &AnyGame, bug: &str) {
    let planted = Simulation::new(game.clone()).plant(bug);
    let (mut law, mut rate) = catch(&run(&planted, FEW_SEEDS));
    if rate < 10.0 {
        (law, rate) = catch(&run(&planted, MANY_SEEDS));
    }
    let simple = baseline(bare).plant(bug);
    let outcome = run(&simple, BASELINE_SEEDS);
    // `finished` comes with `fast`, but a simple loop stops at the end without looking.
    let simple_rate = match catch(&outcome) {
        (law, _) if outcome.passed() || law == "`finished`" => "missed".into(),
        (_, rate) => format!("{rate:.2}"),
    };
    let rate =
        if rate == 0.0 && law != "nothing" { "the run".into() } else { format!("{rate:.2}") };
    println!("| {} | `{bug}` | {law} | {rate} | {simple_rate} |", game.name());
}

fn baseline(bare: &AnyGame) -> Simulation {
    Simulation::new(bare.clone()).plain().bots("random").checks(Checks::Fast)
}

fn main() {
    println!("| game | bug | mostly caught by | % of seeds | baseline % |\n|---|---|---|--:|--:|");
    let games = misdeal_games::all().into_iter().zip(misdeal_games::bare());
    let games = Vec::from_iter(games.filter(|(game, _)| is_chosen(game.name())));
    for (game, bare) in &games {
        assert!(run(&baseline(bare), BASELINE_SEEDS).passed(), "the baseline cries wolf");
        listed(game, "bugs").iter().for_each(|bug| bug_row(game, bare, bug));
    }
    println!("\n| game | situations | the rarest, with % of seeds |\n|---|--:|---|");
    for (game, _) in games {
        let outcome = run(&Simulation::new(game.clone()).checks(Checks::Fast), 5 * MANY_SEEDS);
        let mut counts: Vec<(u64, String)> = listed(&game, "situations")
            .into_iter()
            .map(|name| (outcome.reached(&name).unwrap_or(0), name))
            .collect();
        counts.sort();
        let rate =
            |(count, name): &(u64, String)| format!("`{name}` {:.2}", percent(*count, &outcome));
        let rarest: Vec<String> = counts.iter().take(3).map(rate).collect();
        println!("| {} | {} | {} |", game.name(), counts.len(), rarest.join(", "));
    }
}
