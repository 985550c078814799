//! How each planted bug's failures are split, and whether the options that they need are needed.

mod chosen;

use chosen::is_chosen;
use serde_json::Value;
use std::process::Command;

/// A value that so few matches have is a far one, and no seed's usual choice.
const FEWEST_MATCHES: u64 = 100;

fn games(args: &[&str]) -> Vec<Value> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_misdeal"));
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    command.current_dir(&folder).args(args).args(["--json", "-"]);
    let output = command.output().expect("misdeal starts");
    // A pin that the game refuses gives no result.
    let result: Value = serde_json::from_slice(&output.stdout).unwrap_or_default();
    items(&result["games"]).cloned().collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().into_iter().flatten()
}

/// The other values of the option with which the bug is found all the same.
fn found_otherwise(run: &[&str], result: &Value, need: &str) -> Vec<String> {
    let Some((option, needed)) = need.split_once('=') else { return Vec::new() };
    let values = result["options"][option].as_object().into_iter().flatten();
    let others = values.filter(|(value, matches)| {
        ![needed, "unset"].contains(&value.as_str()) && matches.as_u64() >= Some(FEWEST_MATCHES)
    });
    let fails = |pin: &String| {
        let pinned = games(&[run, &["--rule", pin]].concat());
        pinned.iter().any(|game| items(&game["failures"]).next().is_some())
    };
    others.map(|(value, _)| format!("{option}={value}")).filter(fails).collect()
}

fn main() {
    println!("| bug | causes of each law | needs | but found with |\n|---|---|---|---|");
    let (mut bugs, mut whole, mut stated, mut untrue) = (0, 0, 0, 0);
    for game in games(&["list"]).iter().filter(|it| it["game"].as_str().is_some_and(is_chosen)) {
        for bug in items(&game["bugs"]).filter_map(Value::as_str) {
            let run = ["run", game["game"].as_str().expect("a game has a name"), "--plant", bug];
            let result = games(&run).remove(0);
            let causes = items(&result["failures"]).map(|failure| items(&failure["causes"]));
            let counts = Vec::from_iter(causes.clone().map(Iterator::count));
            let needs = causes.flatten().flat_map(|cause| items(&cause["needs"]));
            let mut needs = Vec::from_iter(needs.filter_map(Value::as_str));
            needs.sort_unstable();
            needs.dedup();
            let others =
                Vec::from_iter(needs.iter().flat_map(|it| found_otherwise(&run, &result, it)));
            println!("| `{bug}` | {counts:?} | {} | {} |", needs.join(", "), others.join(", "));
            bugs += 1;
            whole += usize::from(!counts.is_empty() && counts.iter().all(|count| *count == 1));
            stated += needs.iter().filter(|need| need.contains('=')).count();
            untrue += others.len();
        }
    }
    println!(
        "\n{whole} of {bugs} have one cause for each law. {stated} options are needs; {untrue} pins refute one."
    );
}
