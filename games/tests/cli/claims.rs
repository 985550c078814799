//! A call that checks nothing is no pass, and a result claims only what was tried.

use crate::{Folder, MISDEAL};
use serde_json::Value;

fn names(map: &Value) -> Vec<&str> {
    map.as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn an_outside_engine_is_not_credited_with_what_ran_on_its_reference() {
    let (folder, engine) = (Folder::new(), format!("\"{MISDEAL}\" serve euchre"));
    let ran = folder.run_with("run --matches 20 --json - --engine", &[engine]);
    let (own, outside) = (folder.json("run euchre --matches 20"), ran.is(0, "ok").json());
    let (own, outside) = (&own["games"][0], &outside["games"][0]);
    assert!(names(&outside["laws"]).iter().all(|law| law.starts_with("engine-")), "{outside}");
    assert!(outside["laws"]["engine-legal"].as_u64() > Some(0));
    let of_a_process = ["fair-deal", "fresh-deal", "repeat", "save", "secrets", "shows-hand"];
    assert_eq!(names(&outside["checks"]), of_a_process);
    for name in names(&own["laws"]).into_iter().chain(names(&own["checks"])) {
        let is_tried = outside["checks"][name].as_u64() > Some(0);
        let is_within_secrets = name.starts_with("secret-");
        assert!(outside["unchecked"][name].is_string() != is_tried || is_within_secrets, "{name}");
    }
}

#[test]
fn what_a_level_leaves_out_is_unchecked() {
    let game = |level| {
        Folder::new().json(&format!("run euchre --matches 50 --checks {level}"))["games"][0].take()
    };
    let (none, fast, standard) = (game("none"), game("fast"), game("standard"));
    assert!(names(&none["laws"]).is_empty() && names(&none["checks"]).is_empty());
    assert_eq!(none["unchecked"]["five-tricks"], "--checks fast");
    assert_eq!(fast["unchecked"]["save"], "--checks standard");
    assert!(fast["checks"]["save"].is_null() && names(&standard["unchecked"]).is_empty());
}

#[test]
fn shards_in_which_a_check_was_idle_merge_to_the_whole() {
    let (folder, run) = (Folder::new(), "run euchre --matches 12");
    let mut was_idle = 0;
    for shard in 1..=12 {
        folder.run(&format!("{run} --shard {shard}/12 --json {shard}.json")).is(0, "ok");
        was_idle +=
            u32::from(folder.read(&format!("{shard}.json")).contains(r#""repeat": "more matches"#));
    }
    let files: Vec<String> = (1..=12).map(|shard| format!("{shard}.json")).collect();
    assert_eq!(folder.json(&format!("merge {}", files.join(" "))), folder.json(run));
    assert!((1..12).contains(&was_idle), "{was_idle}");
}

#[test]
fn a_plant_that_applies_to_no_case_is_no_pass() {
    let folder = Folder::new();
    folder.write("a.yaml", "game: euchre\n").write("b.yaml", "game: hearts\nfinish: false\n");
    folder.run("check a.yaml --plant moon-keeps-points").is(2, "--plant checked nothing");
    folder.run("check a.yaml b.yaml --plant moon-keeps-points").is(0, "2 passed");
}

#[test]
fn a_skipped_case_is_no_pass_by_itself() {
    let folder = Folder::new();
    folder.write("a.pbn", "[Board \"1\"]\n[Deal \"?\"]\n").write("b.yaml", "game: euchre\n");
    folder.run("check a.pbn").is(2, "every case was skipped");
    folder.run("replay a.pbn").is(2, "nothing was checked");
    folder.run("check a.pbn b.yaml").is(0, "1 passed, 0 failed, 1 skipped");
}

#[test]
fn an_action_outside_the_list_must_be_refused() {
    let folder = Folder::new();
    for (game, step) in [
        ("spades", "E bid 14"),
        ("oh_hell", "P2 bid 200"),
        ("bridge", "N bid 8NT"),
        ("euchre", "E play 2C"),
    ] {
        folder.write("a.yaml", format!("game: {game}\nsteps:\n  - refuse: {step}\n"));
        folder.run("check a.yaml").is(0, "1 passed");
        folder.write("a.yaml", format!("game: {game}\nsteps:\n  - {step}\n"));
        folder.run("check a.yaml").is(2, "unknown action");
    }
    folder.write("a.yaml", "game: spades\nsteps:\n  - refuse: E bid 14\n");
    folder.run("check a.yaml --checks fast --plant bid-out-of-range").is(1, "`E bid 14`");
    let engine = format!("\"{MISDEAL}\" serve spades --plant bid-out-of-range");
    for mode in ["", "--laws-only"] {
        let ran =
            folder.run_with(&format!("run --matches 1 --checks deep {mode} --engine"), &[&engine]);
        ran.is(1, "engine-refuses").is(1, "bid 14`");
    }
}
