//! The checks that have an outside engine play some of a match again.

use crate::Folder;
use crate::outside::{serve, with_engine};

/// Holds that a run finds only this law broken, and that the file it saves shows the same.
fn is_caught(run: &str, game: &str, bug: &str, law: &str) {
    let (folder, faulty) = (Folder::new(), serve(&format!("{game} --plant {bug}")));
    let result = with_engine(&folder, &format!("run --json - {run}"), &faulty).is(1, law).json();
    let [failure] = &result["games"][0]["failures"].as_array().unwrap()[..] else {
        panic!("{bug}: {result}")
    };
    assert_eq!(failure["law"], law, "{bug}");
    let Some(file) = failure["file"].as_str() else { return assert_eq!(law, "fair-deal") };
    let check =
        format!("check {file} {}", if run.contains("--laws-only") { "--laws-only" } else { "" });
    with_engine(&folder, &check, &faulty).is(1, law);
    with_engine(&folder, &check, &serve(game)).is(0, "1 passed");
}

#[test]
fn a_twin_shows_a_leak_in_a_view_an_event_or_a_refusal() {
    let deep = |more| format!("--matches 2 --jobs 1 --plain --checks deep {more}");
    let one_board = deep("--rule scoring=duplicate --rule boards=1");
    is_caught(&one_board, "bridge", "dummy-shown-early", "secrets");
    is_caught(&deep("--rule target=1"), "hearts", "refusal-names-holder", "secrets");
    is_caught("--matches 60 --rule target=1", "euchre", "discard-shown", "secrets");
    is_caught("--matches 2 --checks deep --laws-only", "euchre", "discard-shown", "secrets");
}

#[test]
fn a_restored_state_must_play_on_the_same() {
    is_caught("--matches 8 --checks deep --rule target=1", "euchre", "save-drops-alone", "save");
}

#[test]
fn an_engines_own_shuffle_must_be_fair() {
    is_caught(
        "--matches 100 --bots first --rule scoring=duplicate",
        "bridge",
        "biased-deal",
        "fair-deal",
    );
}

#[test]
fn what_is_counted_of_failing_seeds_is_the_same_for_any_jobs() {
    let faulty = serve("euchre --plant partner-gets-turn");
    let [one, two] = [1, 2].map(|jobs| {
        let args = format!("run --seeds 10..16 --jobs {jobs} --json -");
        with_engine(&Folder::new(), &args, &faulty).is(1, "engine-turn").json()["games"][0].take()
    });
    assert_eq!(one, two);
    let in_step = "run --seeds 10..16 --ignore chooser --json -";
    let in_step = with_engine(&Folder::new(), in_step, &faulty).json();
    assert_eq!(one["decisions"], in_step["games"][0]["decisions"]);
}
