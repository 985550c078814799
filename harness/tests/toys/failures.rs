//! Each kind of failure: its report, its saved file, and what is kept when a process dies.

use crate::{Ran, assert_has, run_as, trial, trials};
use libtest_mimic::Trial;
use serde_json::Value;
use std::{fs, path::Path};
use tempfile::tempdir;

const KINDS: [(&str, &str); 17] = [
    ("one-point-a-deal", "toy --plant two-points"),
    ("conservation", "toy --plant card-stays"),
    ("transitions", "toy --plant skips-dealing"),
    ("stuck", "toy --plant no-action"),
    ("distinct-actions", "toy --plant listed-twice"),
    ("finished", "toy --plant offers-after-over"),
    ("actions", "toy --plant any-seat-plays"),
    ("draw", "toy --plant overdraws"),
    ("panic", "toy --plant panics"),
    ("looping", "toy --plant never-scores"),
    ("budget", "toy --plant never-ends"),
    ("budget", "toy --plant plays-on"),
    ("bot", "clumsy --bots cheat"),
    ("bot", "clumsy --bots nervous"),
    ("hang", "toy --plant hangs"),
    ("crash", "toy --plant overflows"),
    ("crash", "toy --plant aborts"),
];

pub fn all() -> Vec<Trial> {
    let mut all = trials![
        a_crash_keeps_earlier_failures_and_marks_the_run_incomplete,
        a_case_that_crashes_leaves_the_others_to_be_checked,
        what_an_engine_prints_stays_out_of_the_json,
        on_github_there_is_an_annotation_and_the_scenario_and_text_stays_text,
        a_saved_file_is_never_replaced_by_a_different_one,
        saved_files_are_capped_for_each_law,
        when_saving_fails_the_run_warns_and_prints_the_scenario,
    ];
    all.extend(KINDS.map(|(law, args)| {
        let name = args.rsplit(' ').next().unwrap();
        trial(&format!("report::{name}"), move || is_reported_and_saved(name, law, args))
    }));
    all
}

fn cli(folder: &Path, args: &str) -> Ran {
    let patience = if args.contains("hangs") { "1" } else { "60" };
    run_as("cli:faulty", folder, args, &[("MISDEAL_TIMEOUT", patience)])
}

fn failures(folder: &Path) -> Vec<Value> {
    let result: Value =
        serde_json::from_slice(&fs::read(folder.join("out.json")).unwrap()).unwrap();
    result["games"][0]["failures"].as_array().unwrap().clone()
}

/// Leaves out what differs between machines: a panic's place, how a process died, and the shell.
fn steady(report: &str) -> String {
    let word =
        |word: &str| if word.contains("game.rs:") { "FILE:LINE".to_string() } else { word.into() };
    let lines =
        report.lines().filter(|line| !line.contains("MISDEAL_SEEDS") && !line.contains(" mv "));
    let text = lines
        .map(|line| line.split(' ').map(word).collect::<Vec<_>>().join(" "))
        .collect::<Vec<_>>()
        .join("\n");
    match text.split_once("the process died").zip(text.split_once("\n  advice")) {
        Some(((before, _), (_, after))) => {
            format!("{before}the process died (HOW)\n  advice{after}")
        }
        None => text,
    }
}

fn is_reported_and_saved(name: &str, law: &str, args: &str) {
    let folder = tempdir().unwrap();
    let ran = cli(folder.path(), &format!("run {args} --matches 60 --jobs 1 --json out.json"));
    assert_eq!(ran.code, 1, "{}", ran.all);
    let game = args.split(' ').next().unwrap();
    let report = &ran.out[ran.out.find(&format!("FAILED {game}: {law},")).expect(&ran.out)..];
    let report = report.split("\n\nFAILED").next().unwrap();
    assert!(!report.contains('\x1b'), "{report}");
    assert_has(report.lines().last().unwrap(), &format!("replay {game} "));
    let snapshots = Path::new(env!("CARGO_MANIFEST_DIR")).join("../snapshots");
    insta::with_settings!({snapshot_path => snapshots, prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!(format!("report__{name}"), steady(&report.replace(&crate::own_name(), "toys")));
    });

    let failure =
        failures(folder.path()).into_iter().find(|failure| failure["law"] == law).unwrap();
    let file = failure["file"].as_str().unwrap();
    let plant = args.strip_prefix("toy").unwrap_or("");
    let again = cli(folder.path(), &format!("check {file} {plant} --json -"));
    assert_eq!(
        serde_json::from_str::<Value>(&again.out).unwrap()["cases"][0]["law"],
        law,
        "{}",
        again.all
    );
    if !plant.is_empty() {
        let fixed = cli(folder.path(), &format!("check {file}"));
        assert_eq!(fixed.code, 0, "{}", fixed.all);
    }
}

fn a_crash_keeps_earlier_failures_and_marks_the_run_incomplete() {
    let folder = tempdir().unwrap();
    cli(folder.path(), "run toy --plant panics --matches 300 --json out.json");
    let lowest_seeds = |failures: Vec<Value>| {
        failures.iter().map(|failure| failure["seed"].clone()).collect::<Vec<_>>()
    };
    let expected = lowest_seeds(failures(folder.path()));
    let ran = cli(folder.path(), "run toy --plant aborts --matches 300 --jobs 2 --json out.json");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "Incomplete");
    let found = failures(folder.path());
    assert_eq!(
        found.iter().map(|failure| failure["law"].as_str().unwrap()).collect::<Vec<_>>(),
        ["one-point-a-deal", "crash"]
    );
    assert_eq!(lowest_seeds(found), expected);
}

fn a_case_that_crashes_leaves_the_others_to_be_checked() {
    let folder = tempdir().unwrap();
    let fine = "game: toy\nfinish: false\n";
    fs::write(
        folder.path().join("a.yaml"),
        format!("{fine}---\ngame: toy\nsteps:\n  - deal: {{P1: 7D}}\n  - P1 play 7D\n---\n{fine}"),
    )
    .unwrap();
    let ran = cli(folder.path(), "check a.yaml --plant aborts");
    assert_has(&ran.out, "FAILED a.yaml:4: crash");
    assert_has(&ran.out, "2 passed, 1 failed");
}

fn what_an_engine_prints_stays_out_of_the_json() {
    let ran = cli(tempdir().unwrap().path(), "run toy --plant chatters --matches 5 --json -");
    assert_eq!(serde_json::from_str::<Value>(&ran.out).unwrap()["games"][0]["matches"], 5);
    assert_has(&ran.all, "a debugging line");
}

fn on_github_there_is_an_annotation_and_the_scenario_and_text_stays_text() {
    let ran = run_as(
        "cli:faulty",
        tempdir().unwrap().path(),
        "run toy --plant panics --matches 60",
        &[("GITHUB_ACTIONS", "true")],
    );
    let commands: Vec<&str> =
        ran.out.lines().filter(|line| line.trim_start().starts_with("::")).collect();
    assert_eq!(commands.len(), 2, "one for each law: {}", ran.out);
    assert!(commands[1].starts_with("::error title=toy%3A panic::"), "{commands:?}");
    assert_has(commands[1], "seven</b>%0A::error::x");
    assert_has(&ran.out, "finish: false\nsteps:");
}

fn saved_files(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder.join("out/toy"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

fn a_saved_file_is_never_replaced_by_a_different_one() {
    let folder = tempdir().unwrap();
    let run = || cli(folder.path(), "run toy --plant skips-dealing --seeds 3 --save out");
    run();
    run();
    assert_eq!(saved_files(folder.path()), ["transitions-seed3.yaml"]);
    let file = folder.path().join("out/toy/transitions-seed3.yaml");
    fs::write(&file, "mine").unwrap();
    assert_has(&run().out, "transitions-seed3-2.yaml");
    assert_eq!(fs::read_to_string(file).unwrap(), "mine");
}

fn saved_files_are_capped_for_each_law() {
    let folder = tempdir().unwrap();
    let runs: Vec<Ran> = (0..11)
        .map(|seed| {
            cli(folder.path(), &format!("run toy --plant skips-dealing --seeds {seed} --save out"))
        })
        .collect();
    assert_eq!(saved_files(folder.path()).len(), 10);
    assert_has(&runs[10].out, "already holds 10 failures");
}

fn when_saving_fails_the_run_warns_and_prints_the_scenario() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("out"), "a file, not a folder").unwrap();
    let ran = cli(folder.path(), "run toy --plant skips-dealing --seeds 3 --save out");
    assert_eq!(ran.code, 1);
    assert_has(&ran.out, "warning: can't save");
    assert_has(&ran.out, "game: toy\nfailure:");
}
