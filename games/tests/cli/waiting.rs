//! What a run says while it goes on, and the work that a failing one spares itself.

use crate::house_rules::house;
use crate::outside::serve;
use crate::{Folder, Ran};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

fn counts(failures: &Value) -> Vec<(&str, u64)> {
    let each = failures.as_array().unwrap().iter();
    let mut counts =
        Vec::from_iter(each.map(|it| (it["law"].as_str().unwrap(), it["count"].as_u64().unwrap())));
    counts.sort_unstable();
    counts
}

/// Runs an engine that does something before it takes each request, which is in `$line`.
fn start(
    folder: &Folder,
    args: &str,
    before: &str,
    game: &str,
) -> (Child, impl Iterator<Item = String> + use<>) {
    let engine = format!(
        r#"while read -r line; do {before}; printf '%s\n' "$line"; done | {}"#,
        serve(game)
    );
    let mut command = folder.command(args);
    command.args(["--engine", &engine]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stderr.take().unwrap()).lines();
    (child, lines.map(Result::unwrap))
}

#[test]
fn the_first_failure_is_told_before_any_match_is_played_again() {
    let folder = Folder::new();
    let second_match_waits = r#"case $line in *'"type":"new"'*)
        until [ ! -e begun ] || [ -e go ]; do sleep 0.01; done; echo >begun;; esac"#;
    let run = "run --seeds 0 --plain --laws-only --checks fast --json -";
    let (child, mut lines) =
        start(&folder, run, second_match_waits, "hearts --plant last-trick-stays");
    let news = "hearts: seed 0 breaks conservation. A report will follow. To see it now:";
    assert_eq!(lines.next().unwrap(), news);
    let command = lines.next().unwrap();
    folder.write("go", "");
    let result = Ran::from(child.wait_with_output().unwrap()).json();
    assert!(result["games"][0]["failures"][0]["causes"][0]["shrunk_steps"].is_u64(), "{result}");
    Ran::from(folder.program("sh").args(["-c", &command]).output().unwrap()).is(1, "conservation");
}

#[test]
fn a_slow_engine_is_told_how_long_its_run_will_take() {
    let (folder, run) = (Folder::new(), "--end-with-input run --checks fast --plain");
    let (mut child, mut lines) = start(&folder, run, "sleep 0.002", "euchre");
    let forecast = format!("{} {}", lines.next().unwrap(), lines.next().unwrap().trim());
    assert!(forecast.starts_with("euchre: 4,000 matches "), "{forecast}");
    assert!(forecast.contains("For a shorter run, give `--matches 1"), "{forecast}");
    child.wait().unwrap();
}

#[test]
fn a_slow_replay_or_check_says_that_it_is_still_at_work() {
    let folder = Folder::new();
    folder.write("match.yaml", "game: euchre\n");
    folder.run("run euchre --plant left-bower-suit --seeds 0 --save known");
    let waits = [
        ("replay 0", "replaying under every check"),
        ("replay match.yaml", "replaying under every check"),
        ("check match.yaml", "checking the files"),
        ("check match.yaml --accept known", "replaying the accepted files"),
    ];
    let slow = |args| start(&folder, &format!("--end-with-input {args}"), "sleep 1", "euchre");
    for ((mut child, mut lines), doing) in waits.map(|(args, doing)| (slow(args), doing)) {
        let line = lines.next().unwrap();
        assert!(line.starts_with(&format!("still {doing}, after ")), "{line}");
        child.wait().unwrap();
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_has_a_line_that_changes_and_is_gone_before_the_report() {
    let (folder, run) = (Folder::new(), "run euchre --time 2s --jobs 1");
    let mut script = folder.program("script");
    script
        .args(["-qec", &format!("\"{}\" {run}", crate::MISDEAL), "/dev/null"])
        .env("NO_COLOR", "1");
    let shown = Ran::from(script.output().unwrap()).out;
    let (progress, report) = shown.rsplit_once("\x1b[2K").unwrap();
    assert!(progress.matches("euchre: played ").count() > 1 && !progress.contains('\n'), "{shown}");
    assert!(report.starts_with("euchre: ok"), "{shown}");
    assert!(!folder.run(run).err.contains('\x1b'));
}

#[test]
fn fail_fast_reports_the_lowest_failing_seed_alone_on_any_number_of_threads() {
    let (folder, run) = (Folder::new(), "run spades --plant one-bag-penalty --seeds 8..400");
    let all = folder.json(run);
    let failures = all["games"][0]["failures"].as_array().unwrap();
    let lowest = failures.iter().map(|it| it["seed"].as_u64().unwrap()).min().unwrap();
    assert!(lowest > 8 && failures[0]["count"].as_u64() > Some(1));
    let results = [1, 5].map(|jobs| {
        let ran = Folder::new().run(&format!("{run} --fail-fast --jobs {jobs} --json -"));
        ran.is(1, "Incomplete: the run was stopped at its first failure.").json()
    });
    let (result, game) = (&results[0], &results[0]["games"][0]);
    assert_eq!(result, &results[1]);
    assert_eq!(result["seeds"], json!({"start": 8, "end": lowest + 1}));
    assert_eq!((&result["complete"], &game["matches"]), (&json!(false), &json!(lowest - 7)));
    assert_eq!(game["failures"][0]["count"], 1);
    assert!(folder.path(game["failures"][0]["file"].as_str().unwrap()).exists());
}

#[test]
fn fail_fast_changes_nothing_that_passes_and_skips_the_games_after_a_failure() {
    let (folder, run) = (Folder::new(), "run euchre hearts --matches 2");
    assert_eq!(folder.json(&format!("{run} --fail-fast")), folder.json(run));
    let failing = format!("{run} --require-situations --fail-fast");
    assert_eq!(folder.json(&failing)["games"].as_array().unwrap().len(), 1);
}

#[test]
fn fail_fast_still_names_a_house_rule() {
    let engine = house("euchre", json!({"target": [2]}), json!({"defend_alone": true}));
    engine.run(&Folder::new(), "run --checks fast --matches 12 --fail-fast").is(1, "defend_alone");
}

#[test]
fn a_failure_is_filmed_only_for_a_page() {
    let (folder, run) = (Folder::new(), "run euchre --plant left-bower-suit --matches 2");
    let is_filmed = |more: &str| {
        folder.json(&format!("{run} {more}"))["games"][0]["failures"][0]["causes"][0]["film"]
            .is_string()
    };
    assert_eq!(["", "--html r.html", "--shard 1/1"].map(is_filmed), [false, true, true]);
}

#[test]
fn a_few_seeds_are_played_again_to_blame_many_on_an_earlier_fault() {
    let run = "run hearts --plant refusal-names-holder --matches 200 --shard 1/1";
    let game = &Folder::new().json(run)["games"][0];
    let (found, blamed) = (counts(&game["blame"]["as_found"]), counts(&game["failures"]));
    let [(_, refusals), ("secrets", leaks)] = found[..] else { panic!("{found:?}") };
    let moved = blamed[1].1 - leaks;
    let played_again = game["blame"]["firsts"].as_object().unwrap().len() as u64;
    assert!(moved > 2 * played_again, "{moved} by {played_again}");
    // Some refusals are the first fault of their match, and so they stay a failure of their own.
    assert_eq!(blamed[0], ("referee-refusals", refusals - moved));
    assert!(moved < refusals);
}

#[test]
fn shards_are_blamed_as_one_run_would_be() {
    for bug in ["spades --plant bags-from-score", "hearts --plant refusal-names-holder"] {
        let (folder, run) = (Folder::new(), format!("run {bug} --matches 200"));
        for shard in 1..=3 {
            folder.run(&format!("{run} --shard {shard}/3 --json {shard}.json"));
        }
        assert_eq!(folder.json("merge 3.json 1.json 2.json"), Folder::new().json(&run), "{bug}");
    }
}
