//! A run that is stopped, or split into shards, says as much of its causes and seeds as a whole one.

use crate::Folder;
use crate::outside::{serve, with_engine};
use serde_json::{Value, json};

fn causes(result: &Value) -> Vec<&Value> {
    let failures = result["games"][0]["failures"].as_array().unwrap().iter();
    failures.flat_map(|failure| failure["causes"].as_array().unwrap()).collect()
}

#[track_caller]
fn assert_each_command_shows_its_cause(folder: &Folder, result: &Value) {
    for cause in causes(result) {
        let text = |key: &str| cause[key].as_str().unwrap();
        let ran =
            crate::Ran::from(folder.program("sh").args(["-c", text("command")]).output().unwrap());
        ran.is(1, &format!("expected {}", text("expected")))
            .is(1, &format!("step {}", cause["step"]));
        assert!(!ran.out.contains("warning"), "{}", ran.out);
    }
}

/// Each runs in a folder of its own, as on a machine of its own.
fn shards(folder: &Folder, count: u64, run: impl Fn(&Folder, &str) -> crate::Ran) -> String {
    let shard = |index: u64| {
        let ran = run(&Folder::new(), &format!("--shard {index}/{count} --json -"));
        folder.write(&format!("{index}.json"), ran.out);
        format!("{index}.json")
    };
    format!("merge {} --json -", Vec::from_iter((1..=count).map(shard)).join(" "))
}

#[test]
fn a_merge_writes_what_one_run_would_though_no_shard_has_its_causes() {
    let run = |folder: &Folder, more: &str| {
        folder.run(&format!("run euchre --plant left-bower-suit --matches 40 {more}"))
    };
    let (whole, folder) = (run(&Folder::new(), "--json -"), Folder::new());
    let merged = folder.run(&shards(&folder, 5, run));
    // Only a run that plays tells of its first failure, in two lines.
    let report = whole.err.splitn(3, '\n').last().unwrap();
    assert_eq!((&merged.json(), &*merged.err), (&whole.json(), report));
    for cause in causes(&merged.json()) {
        assert_eq!(folder.read(cause["file"].as_str().unwrap()), cause["scenario"]);
    }
}

#[test]
fn a_merge_runs_an_outside_engine_only_if_it_is_given_the_command() {
    let engine = format!("echo >started; {}", serve("euchre --plant left-bower-suit"));
    let run = |folder: &Folder, more: &str| {
        with_engine(folder, &format!("run --matches 6 --plain --checks fast {more}"), &engine)
    };
    let (whole, folder) = (run(&Folder::new(), "--json -").json(), Folder::new());
    let merge = shards(&folder, 2, run);
    let merged = folder.run(&merge).json();
    assert!(!folder.path("started").exists());
    let told = |result: &Value| {
        let told = |it: &Value| {
            json!([it["seed"], it["step"], it["count"], it["kind"], it["expected"], it["found"]])
        };
        Vec::from_iter(causes(result).into_iter().map(told))
    };
    assert_eq!(told(&merged), told(&whole));
    assert_each_command_shows_its_cause(&folder, &merged);
    assert_eq!(with_engine(&folder, &merge, &engine).json(), whole);
    with_engine(&folder, &merge, "true").is(2, "the command that the shards were run with");
}

#[test]
fn a_cause_that_was_never_played_again_has_a_command_that_goes_past_earlier_differences() {
    let folder = Folder::new();
    let run = "run --seeds 1 --plain --rule scoring=chicago --checks fast --shard 1/1 --json -";
    let mut shard = with_engine(&folder, run, &serve("bridge --plant exact-hundred")).json();
    for failure in shard["games"][0]["failures"].as_array_mut().unwrap() {
        (failure["causes"], failure["seed"]) = (json!([]), json!(2));
    }
    shard["games"][0].as_object_mut().unwrap().remove("blame");
    let merged = folder.write("1.json", shard.to_string()).json("merge 1.json");
    // The engine's own law breaks at the very step at which its total differs.
    let mut found = Vec::from_iter(
        causes(&merged).into_iter().map(|it| json!([it["law"], it["step"], it["scene"]])),
    );
    found.sort_by_key(Value::to_string);
    assert_eq!(
        found,
        [json!(["engine-scores", 74, null]), json!(["hundred-makes-game", 74, null])]
    );
    assert_each_command_shows_its_cause(&folder, &merged);
}

#[test]
fn a_cause_that_the_first_release_kept_no_words_for_says_so() {
    let (folder, results) = (Folder::new(), "tests/release/files/2044855/results/causes");
    for name in ["1.json", "2.json"] {
        let file = format!("{}/{results}/{name}", env!("CARGO_MANIFEST_DIR"));
        let mut shard: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
        shard["games"][0]["failures"][0]["causes"] = json!([]);
        folder.write(name, shard.to_string());
    }
    let merged = folder.run("merge 1.json 2.json");
    merged.is(1, "expected `referee-legal` to hold found that it breaks at step");
    assert!(!merged.out.contains(" _"), "{}", merged.out);
}

/// The terminal, the JSON and the page give the same seeds, and those are as many as the matches.
#[track_caller]
fn assert_gives_seeds_played(folder: &Folder, printed: &str) -> Value {
    let result: Value = serde_json::from_str(&folder.read("r.json")).unwrap();
    let (game, edge) = (&result["games"][0], |it: &Value, key: &str| it[key].as_u64().unwrap());
    let played = Vec::from_iter(
        game["seeds"].as_array().unwrap().iter().map(|it| edge(it, "start")..edge(it, "end")),
    );
    assert_eq!(game["matches"], played.iter().map(|it| it.end - it.start).sum::<u64>());
    assert_eq!(result["seeds"], json!({"start": 5, "end": played.last().unwrap().end}));
    let text = Vec::from_iter(played.iter().map(|it| format!("{it:?}"))).join(", ");
    assert!(printed.contains(&format!("seeds played {text}\n")), "{printed}");
    let page = folder.read("r.html");
    assert!(page.contains(&format!(r#""seeds":"{text}""#)) && !page.contains("987654321"));
    result
}

const ENDLESS: &str =
    "run euchre --plant left-bower-suit --seeds 5..987654321 --json r.json --html r.html";

#[test]
fn a_run_that_time_ends_gives_the_seeds_played_and_a_command_for_each_cause() {
    let folder = Folder::new();
    let result =
        assert_gives_seeds_played(&folder, &folder.run(&format!("{ENDLESS} --time 1s")).out);
    assert_each_command_shows_its_cause(&folder, &result);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_run_gives_the_seeds_played_and_a_command_for_each_cause() {
    let folder = Folder::new();
    let script = format!(
        r#"env --default-signal "$0" {ENDLESS} &
           until ls target/misdeal/euchre/*[0-9].yaml >/dev/null 2>&1; do sleep 0.05; done
           sleep 0.5; kill -s INT $!; wait $!"#
    );
    let ran = crate::Ran::from(
        folder.program("sh").args(["-c", &script, crate::MISDEAL]).output().unwrap(),
    );
    let result = assert_gives_seeds_played(&folder, &ran.is(130, "interrupted").out);
    assert_each_command_shows_its_cause(&folder, &result);
    for cause in causes(&result) {
        ran.is(130, &format!("found {}", cause["found"].as_str().unwrap()));
    }
}
