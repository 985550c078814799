//! The test suite, as a user's `cargo test` sees it.

use crate::{Ran, assert_has, own_name, run_as, trials};
use libtest_mimic::Trial;
use std::fs;
use tempfile::{TempDir, tempdir};

pub fn all() -> Vec<Trial> {
    trials![
        scenarios_are_found_and_named_after_their_game,
        a_failure_reads_the_same_as_under_run_and_its_file_becomes_a_test,
        a_saved_failure_that_cannot_be_run_fails_its_trial,
        an_accepted_cause_fails_no_trial,
        a_situation_never_reached_fails_unless_the_seeds_were_chosen,
        a_bug_that_nothing_catches_fails_its_trial,
        a_suite_that_cannot_run_says_why,
        a_changed_transcript_fails_its_snapshot,
        scenarios_with_like_names_have_a_snapshot_each,
        libtests_own_spellings_are_taken,
    ]
}

const EXAMPLE: &str =
    "game: toy\nsteps:\n  - deal: {P1: AS}\n  - refuse: P2 play AS\n  - P1 play AS\n";

fn project(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("seeds/toy")).unwrap();
    files
        .iter()
        .for_each(|(name, text)| fs::write(folder.path().join("seeds").join(name), text).unwrap());
    folder
}

fn test(games: &str, folder: &TempDir, args: &str, env: &[(&str, &str)]) -> Ran {
    run_as(&format!("suite:{games}"), folder.path(), args, env)
}

fn scenarios_are_found_and_named_after_their_game() {
    let folder = project(&[
        ("toy/one.yaml", EXAMPLE),
        ("two.YML", &format!("{EXAMPLE}---\n{EXAMPLE}")),
        ("toy/bad.yaml", "game: toy\nstep: []"),
    ]);
    let listed = test("sound", &folder, "--list --format terse", &[]);
    assert!(
        listed.all.lines().all(|line| line.starts_with("toy::") && line.ends_with(": test")),
        "{}",
        listed.all
    );
    for name in ["simulation", "planted::card-stays", "seeds::one", "seeds::two::2", "seeds::bad"] {
        assert_has(&listed.out, &format!("toy::{name}: test"));
    }
    // Each match with one of these bugs takes its whole budget.
    let ran = test("sound", &folder, "--skip planted::never-", &[]);
    assert_has(&ran.out, "seeds/toy/bad.yaml:2: unknown key `step`; did you mean `steps`?");
    assert_has(&ran.out, "14 passed; 1 failed");
}

fn a_failure_reads_the_same_as_under_run_and_its_file_becomes_a_test() {
    let folder = project(&[("toy/one.yaml", "game: toy\nfinish: false")]);
    let run = run_as("cli:broken", folder.path(), "run --matches 60", &[]);
    let report = &run.out[run.out.find("FAILED toy: short-matches").unwrap()..];
    let in_suite = test("broken", &folder, "simulation", &[]).out.replace(" --misdeal", "");
    report.lines().for_each(|line| assert_has(&in_suite, line));
    let replay = test("broken", &folder, "--misdeal replay toy 0 --plain --step 0", &[]);
    assert_has(&replay.out, "Table after step 0");

    let file = report.split_whitespace().find(|word| word.ends_with(".yaml")).unwrap();
    fs::rename(folder.path().join(file), folder.path().join("seeds/toy/kept.yaml")).unwrap();
    let kept = test("broken", &folder, "--exact toy::seeds::kept", &[]);
    assert_has(&kept.out, ": short-matches");
    assert_has(&kept.out, "0 passed; 1 failed");
    // With the law gone the file would pass while testing nothing.
    assert_has(&test("sound", &folder, "--exact toy::seeds::kept", &[]).out, ": stale");
}

fn a_saved_failure_that_cannot_be_run_fails_its_trial() {
    for (failure, needs) in [
        ("law: engine-turn, engine: compared", "so it needs --engine COMMAND"),
        ("law: save", "`save` needs .save()"),
        ("law: secrets, checks: [secret-cards]", "`secret-cards` needs .secrets()"),
    ] {
        let folder =
            project(&[("toy/kept.yaml", &format!("game: toy\nseed: 0\nfailure: {{{failure}}}"))]);
        let ran = test("sound", &folder, "--exact toy::seeds::kept", &[]);
        assert_has(&ran.out, needs);
        assert_has(&ran.out, "0 passed; 1 failed");
    }
}

fn an_accepted_cause_fails_no_trial() {
    let folder = project(&[]);
    run_as("cli:broken", folder.path(), "run --matches 60 --save seeds", &[]);
    let run = |env| test("broken", &folder, "--skip planted", env);
    assert_has(&run(&[]).out, "0 passed; 2 failed");
    let accepting = run(&[("TOYS_ACCEPT", "seeds/toy")]);
    assert_has(&accepting.out, "2 passed; 0 failed");
    assert_has(&accepting.all, "accepted     short-matches in ");
    assert_has(&run(&[("TOYS_ACCEPT", "gone")]).out, "can't accept gone");
}

fn a_situation_never_reached_fails_unless_the_seeds_were_chosen() {
    let folder = project(&[("toy/one.yaml", EXAMPLE)]);
    let by_default = test("unreachable", &folder, "simulation", &[]);
    assert_ne!(by_default.code, 0);
    assert_has(&by_default.out, "never reached: situation four-points");
    assert_has(&by_default.out, "`.near_end(..)`");
    let chosen = test("unreachable", &folder, "simulation", &[("MISDEAL_SEEDS", "14")]);
    assert_eq!(chosen.code, 0);
    assert_has(&chosen.all, "passed 1 match, but");
    assert_has(&chosen.all, "not reached  situation four-points");
    let run = |flag: &str| {
        run_as("cli:unreachable", folder.path(), &format!("run --matches 50 {flag}"), &[]).code
    };
    assert_eq!((run(""), run("--require-situations")), (0, 1));
}

fn a_bug_that_nothing_catches_fails_its_trial() {
    let ran = test("uncaught", &project(&[("toy/one.yaml", EXAMPLE)]), "planted", &[]);
    assert_has(
        &ran.out,
        "expected `conservation` to catch the planted bug `harmless`, but nothing did",
    );
}

fn a_suite_that_cannot_run_says_why() {
    let (folder, empty) = (project(&[("toy/one.yaml", EXAMPLE)]), project(&[]));
    for (ran, cause) in [
        (
            test("sound", &folder, "", &[("MISDEAL_SEEDS", "ten")]),
            "MISDEAL_SEEDS: `ten` names no seeds",
        ),
        (test("sound", &folder, "", &[("MISDEAL_SEEDS", "5..5")]), "is empty"),
        (test("sound", &folder, "", &[("MISDEAL_TIMEOUT", "0")]), "MISDEAL_TIMEOUT must be"),
        (test("none", &folder, "", &[]), "nothing to run"),
        (test("sound", &empty, "", &[]), "holds no cases"),
        (test("twins", &folder, "", &[]), "two games are named `Toy`"),
    ] {
        assert_eq!(ran.code, 2, "{}", ran.all);
        assert_has(&ran.all, cause);
    }
}

fn a_changed_transcript_fails_its_snapshot() {
    let folder = project(&[("toy/one.yaml", &format!("snapshot: true\n{EXAMPLE}"))]);
    assert_ne!(test("sound", &folder, "snapshot", &[("INSTA_UPDATE", "no")]).code, 0);
    test("sound", &folder, "snapshot", &[("INSTA_UPDATE", "always")]);
    assert_has(&test("sound", &folder, "snapshot", &[]).out, "1 passed; 0 failed");
    fs::write(
        folder.path().join("seeds/toy/one.yaml"),
        format!("snapshot: true\n{}", EXAMPLE.replace("AS", "KS")),
    )
    .unwrap();
    let changed = test("sound", &folder, "snapshot", &[]).all;
    assert_has(&changed, &format!("INSTA_UPDATE=always {} --exact toy::snapshot::one", own_name()));
    assert!(changed.lines().any(|line| line.starts_with('+') && line.contains("KS")), "{changed}");
    assert!(!changed.contains("cargo insta"), "{changed}");
}

fn scenarios_with_like_names_have_a_snapshot_each() {
    let with = |card| format!("snapshot: true\n{}", EXAMPLE.replace("AS", card));
    let folder = project(&[
        ("toy/a_b.yaml", &with("AS")),
        ("toy/a.b.yaml", &with("KS")),
        ("toy/c.d.yaml", &with("QS")),
    ]);
    test("sound", &folder, "snapshot", &[("INSTA_UPDATE", "always")]);
    assert_has(&test("sound", &folder, "snapshot", &[]).out, "3 passed; 0 failed");
    for (file, card) in [("toy__a_b.snap", "play AS"), ("toy__c_d.snap", "play QS")] {
        let kept = fs::read_to_string(folder.path().join("snapshots").join(file)).unwrap();
        assert_has(&kept.replace("plays", "play"), card);
    }
}

fn libtests_own_spellings_are_taken() {
    let folder = project(&[("one.yaml", EXAMPLE), ("two.yaml", EXAMPLE), ("three.yaml", EXAMPLE)]);
    for (args, passed) in [
        ("--no-capture s::one", 1),
        ("s::one --test-threads 1 s::two", 2),
        ("s::one s::t --skip three", 2),
        ("--exact toy::seeds::one toy::seeds::t", 1),
    ] {
        assert_has(
            &test("sound", &folder, args, &[]).out,
            &format!("ok. {passed} passed; 0 failed"),
        );
    }
}
