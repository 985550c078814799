//! `run`, `merge`, `list` and `find`.

use crate::{Folder, GAMES, MISDEAL, Ran};
use serde_json::Value;

fn each(result: &Value, key: &str) -> Vec<Value> {
    result["games"].as_array().unwrap().iter().map(|game| game[key].clone()).collect()
}

#[test]
fn a_seed_is_the_same_match_at_every_level_and_no_other_seed_is() {
    let digests = |args: &str| each(&Folder::new().json(&format!("run {args}")), "digest");
    let unchecked = digests("--matches 6 --checks none");
    for level in ["fast", "standard", "deep"] {
        assert_eq!(digests(&format!("--matches 6 --checks {level}")), unchecked);
    }
    assert!(
        digests("--seeds 1..7 --checks none")
            .iter()
            .zip(&unchecked)
            .all(|(one, other)| one != other)
    );
}

#[test]
fn threads_and_shards_change_nothing() {
    let (folder, run) = (Folder::new(), "run euchre --seeds 10..110 --plant idle-dealer-discards");
    let whole = folder.json(&format!("{run} --jobs 1"));
    assert!(whole["games"][0]["failures"][0]["count"].as_u64().unwrap() > 1);
    assert_eq!(folder.json(&format!("{run} --jobs 3")), whole);
    (1..=3)
        .for_each(|index| _ = folder.run(&format!("{run} --shard {index}/3 --json {index}.json")));
    assert_eq!(folder.json("merge 3.json 1.json 2.json"), whole);
    folder.run("merge 1.json 2.json 3.json").is(1, "FAILED euchre");
}

#[test]
fn merge_refuses_shards_that_are_not_the_whole_of_one_run() {
    let folder = Folder::new();
    let shard = |name: &str, args: &str| {
        _ = folder.run(&format!("run hearts --json {name} {args}")).is(0, "ok")
    };
    shard("1.json", "--matches 4 --shard 1/2");
    shard("2.json", "--matches 4 --shard 2/2");
    shard("plain.json", "--matches 4 --shard 2/2 --plain");
    shard("more.json", "--matches 6 --shard 2/2");
    folder.write(
        "cut.json",
        folder.read("2.json").replace("\"complete\": true", "\"complete\": false"),
    );
    folder
        .write("later.json", folder.read("2.json").replace("\"format\": 1", "\"format\": 2"))
        .write("junk.json", "[1,");
    for (second, cause) in [
        ("", "shard 2/2 is missing"),
        ("1.json", "shard 1/2 is repeated"),
        ("cut.json", "incomplete"),
        ("plain.json", "differ in their settings"),
        ("more.json", "differ in their seeds"),
        ("later.json", "results format 2"),
        ("junk.json", "junk.json:1: this is not the JSON result"),
    ] {
        folder.run(&format!("merge 1.json {second}")).is(2, cause);
    }
    folder.run("merge 1.json 2.json --require-situations").is(1, "never reached");
}

#[test]
fn merge_refuses_shards_of_another_engine_or_build_and_annotates_for_all() {
    let folder = Folder::new();
    let shard = |index: u32, plant: &str| {
        let mut run =
            folder.command(&format!("run --matches 2 --shard {index}/2 --json {index}.json"));
        let served = if cfg!(windows) { "%SERVED%" } else { "$SERVED" };
        run.args(["--engine", &format!("\"{MISDEAL}\" serve {served}")]);
        Ran::from(
            run.env("SERVED", format!("euchre {plant}"))
                .env("GITHUB_ACTIONS", "true")
                .output()
                .unwrap(),
        )
    };
    assert!(!shard(1, "--plant left-bower-suit").is(1, "FAILED").out.contains("::error"));
    shard(2, "");
    folder.run("merge 1.json 2.json").is(2, "differ in their engine's greeting");
    shard(2, "--plant left-bower-suit");
    let merged = folder.command("merge 1.json 2.json").env("GITHUB_ACTIONS", "true").output();
    assert_eq!(Ran::from(merged.unwrap()).out.matches("::error").count(), 1);

    let rebuilt = |program: &str, sources: Value| {
        for (name, program) in [("1.json", "one"), ("2.json", program)] {
            let mut shard: Value = serde_json::from_str(&folder.read(name)).unwrap();
            assert!(shard["origin"]["program"].is_string());
            (shard["origin"]["program"], shard["origin"]["sources"]) =
                (program.into(), sources.clone());
            folder.write(name, shard.to_string());
        }
        folder.run("merge 1.json 2.json")
    };
    rebuilt("other", "same".into()).is(1, "FAILED");
    rebuilt("other", Value::Null).is(2, "differ in their build");
}

#[test]
fn a_timed_run_plays_seeds_with_no_gaps() {
    let folder = Folder::new();
    let timed = folder.json("run oh_hell --time 200ms --jobs 2");
    assert_eq!(timed["complete"], true);
    assert_eq!(
        folder.json(&format!("run oh_hell --matches {}", timed["games"][0]["matches"]))["games"],
        timed["games"]
    );
}

#[cfg(unix)]
#[test]
fn an_interrupt_keeps_the_results_so_far() {
    use std::process::{Command, Stdio};
    let folder = Folder::new();
    let mut command = folder
        .command("run euchre --matches 1000000000 --plant save-drops-alone --save out --json -");
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A failure is saved as soon as it is found, so its folder shows that the run is under way.
    let begun = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        folder.path("out/euchre").exists()
    });
    Command::new("sh").args(["-c", &format!("kill -TERM {}", child.id())]).status().unwrap();
    let ran = crate::Ran::from(child.wait_with_output().unwrap());
    assert!(begun);
    let result = ran.is(130, "Incomplete").json();
    assert_eq!(
        (&result["complete"], &result["games"][0]["failures"][0]["law"]),
        (&false.into(), &"save".into())
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Folder::new().command("replay hearts 14").stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn list_names_what_each_game_has() {
    let list = Folder::new().json("list");
    assert_eq!(each(&list, "game")[..GAMES.len()], GAMES);
    for game in &list["games"].as_array().unwrap()[..5] {
        let names = |key: &str| game[key].as_array().unwrap();
        assert!(
            names("situations").len() >= 10
                && names("bugs").len() >= 5
                && names("unchecked").is_empty(),
            "{game}"
        );
        assert!(
            names("laws").contains(&"conservation".into())
                && names("bots").contains(&"random".into()),
            "{game}"
        );
    }
    Folder::new().run("list spades").is(0, "target=500");
}

#[test]
fn with_no_game_named_a_pin_selects_the_games_that_have_it() {
    let games = |args: &str| each(&Folder::new().json(&format!("run --matches 1 {args}")), "game");
    assert_eq!(games("--rule scoring=chicago"), ["bridge"]);
    assert_eq!(games("--plant extra-deal"), ["oh_hell"]);
}

#[test]
fn find_prints_one_deal_that_reaches_the_situation() {
    let folder = Folder::new();
    let found = folder.run("find hearts moon");
    assert_eq!(found.is(0, "about: Reaches moon").out.matches("- deal:").count(), 1);
    let scores =
        folder.write("moon.yaml", &found.out).json("check moon.yaml")["cases"][0]["scores"].clone();
    assert_eq!(
        scores.as_object().unwrap().values().filter(|score| **score == 26).count(),
        3,
        "{}",
        found.out
    );
    folder.run("find spades blind-nil-made --plain --seeds 0..20").is(1, "No seed in 0..20");
}
