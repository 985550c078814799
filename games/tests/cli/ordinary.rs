//! Scenarios on an ordinary engine, which takes no `start` and no options.

use crate::outside::{serve, with_engine};
use crate::{Folder, Ran};
use serde_json::Value;
use std::{fs, path::Path};

/// `serve`, with these keys alone in its greeting.
fn greeting_with(args: &str, keys: &str) -> String {
    let game = args.split(' ').next().unwrap();
    let greeting = format!(r#"{{"protocol":1,"game":"{game}"{keys}}}"#);
    format!("{} | {{ read -r it; echo '{greeting}'; exec cat; }}", serve(args))
}

fn ordinary(args: &str) -> String {
    greeting_with(args, r#","supports":["zones","refuse"]"#)
}

/// A folder with a file `a.yaml` of this text.
fn holding(text: &str) -> Folder {
    let folder = Folder::new();
    folder.write("a.yaml", text);
    folder
}

fn check(text: &str, engine: &str) -> Ran {
    with_engine(&holding(text), "check a.yaml --checks fast", engine)
}

/// A game's examples, each played once and only as far as its own steps, which is far quicker.
fn examples(game: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../seeds").join(game);
    let mut paths = Vec::from_iter(fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|it| it == "yaml"));
    paths.sort();
    let once = |example: &str| {
        let is_kept =
            |line: &&str| !["seeds:", "rotate:", "finish:"].iter().any(|key| line.starts_with(key));
        Vec::from_iter(example.lines().filter(is_kept)).join("\n") + "\nfinish: false\n"
    };
    let texts = Vec::from_iter(paths.iter().map(|path| fs::read_to_string(path).unwrap()));
    texts.iter().flat_map(|text| text.split("---\n")).map(once).collect()
}

fn cases(examples: &[String], args: &str, engine: Option<&str>) -> Vec<Value> {
    let (folder, args) =
        (holding(&examples.join("---\n")), format!("check a.yaml --json - {args}"));
    let ran = engine.map_or_else(|| folder.run(&args), |it| with_engine(&folder, &args, it));
    ran.json()["cases"].as_array().unwrap().clone()
}

fn count(cases: &[Value], status: &str) -> usize {
    cases.iter().filter(|case| case["status"] == status).count()
}

/// `bugs` are those that break a rule of the default game where an engine's answers show it.
fn most_examples_run_and_catch(game: &str, bugs: &[&str]) {
    let examples = examples(game);
    let sound = cases(&examples, "--checks fast", Some(&ordinary(game)));
    assert_eq!(count(&sound, "failed"), 0, "{sound:#?}");
    assert!(2 * count(&sound, "passed") > examples.len(), "{sound:#?}");
    for bug in bugs {
        // Each example that the bug fails on our own engine fails here too, unless it is skipped.
        let own = cases(&examples, &format!("--checks standard --plant {bug}"), None);
        let runs = |index: &usize| {
            own[*index]["status"] == "failed" && sound[*index]["status"] == "passed"
        };
        let failing = (0..examples.len()).filter(runs).take(4).map(|index| examples[index].clone());
        let failing = Vec::from_iter(failing);
        assert!(!failing.is_empty(), "no example that runs catches {bug}");
        let planted =
            cases(&failing, "--checks fast", Some(&ordinary(&format!("{game} --plant {bug}"))));
        assert_eq!(count(&planted, "failed"), failing.len(), "{bug}: {planted:#?}");
    }
}

#[test]
fn most_examples_of_hearts_run_and_catch_its_bugs() {
    most_examples_run_and_catch(
        "hearts",
        &["last-trick-stays", "moon-keeps-points", "all-points-stuck"],
    );
}

#[test]
fn most_examples_of_spades_run_and_catch_its_bugs() {
    let bugs = [
        "tie-ends-match",
        "never-broken",
        "only-spades-stuck",
        "one-bag-penalty",
        "bags-from-score",
        "deal-score-ends",
    ];
    most_examples_run_and_catch("spades", &bugs);
}

#[test]
fn most_examples_of_euchre_run_and_catch_its_bugs() {
    most_examples_run_and_catch(
        "euchre",
        &["partner-gets-turn", "idle-dealer-discards", "left-bower-suit"],
    );
}

#[test]
fn most_examples_of_bridge_run_and_catch_its_bugs() {
    most_examples_run_and_catch(
        "bridge",
        &["exact-hundred", "pass-out-panics", "last-bidder-declares"],
    );
}

#[test]
fn most_examples_of_oh_hell_run_and_catch_its_bugs() {
    most_examples_run_and_catch("oh_hell", &["hook-accepted", "extra-deal"]);
}

#[test]
fn most_examples_of_cribbage_run_and_catch_its_bugs() {
    let bugs =
        ["crib-four-flush", "nobs-for-the-starter", "run-or-thirty-one", "pair-at-a-distance"];
    most_examples_run_and_catch("cribbage", &bugs);
}

#[test]
fn most_examples_of_gin_rummy_run_and_catch_its_bugs() {
    let bugs =
        ["draws-the-last-cards", "run-does-not-grow", "lay-off-on-gin", "tie-goes-to-knocker"];
    most_examples_run_and_catch("gin_rummy", &bugs);
}

/// East takes all five tricks alone.
fn lone_march(setup: &str, expected: &str) -> String {
    format!(
        "game: euchre\n{setup}\nfinish: false\nsteps:
  - deal: {{N: AC KC QC TC 9C, E: JH JD AH KH QH, S: AS KS QS TS 9S, upcard: 9H}}
  - E order alone, N discard 9H
  - E play JH, S play 9S, N play 9C, E play JD, S play TS, N play TC
  - E play AH, S play QS, N play QC, E play KH, S play KS, N play KC
  - E play QH, S play AS, N play AC
  - expect: {{{expected}}}\n"
    )
}

/// `ordinary`, but that it plays Euchre to another target without saying so.
#[cfg(target_os = "linux")]
fn playing_to(target: u32) -> String {
    format!(r#"sed -u 's/"target":10/"target":{target}/' | {}"#, ordinary("euchre"))
}

#[cfg(target_os = "linux")]
#[test]
fn totals_on_a_margin_are_reached_exactly() {
    let nine = lone_march("start: {scores: {NS: 2, EW: 5}}", "phase: dealing, scores: {EW: 9}");
    check(&nine, &playing_to(10)).is(0, "1 passed");
    check(&nine, &playing_to(9)).is(1, "engine-ending");
    let ten = lone_march("start: {scores: {NS: 2, EW: 6}}", "winners: [EW]");
    check(&ten, &playing_to(10)).is(0, "1 passed");
    check(&ten, &playing_to(11)).is(1, "engine-ending");
}

#[test]
fn totals_that_no_play_leads_to_serve_by_their_gain_unless_they_are_on_a_margin() {
    let gain = lone_march("start: {scores: {NS: -20, EW: -30}}", "scores: {NS: -20, EW: -26}");
    check(&gain, &ordinary("euchre")).is(0, "1 passed");
    // Level totals beyond the target would let any win pass for this one.
    let on_target = examples("spades").into_iter().find(|it| it.contains("{NS: 430, EW: 439}"));
    check(&on_target.unwrap(), &ordinary("spades")).is(2, "the engine can't take");
}

#[test]
fn a_mistake_in_a_scenario_is_shown_though_its_start_is_reached_by_play() {
    let wrong = lone_march("start: {deal: 3, dealer: N}", "tricks: {E: 4}, phase: scoring");
    check(&wrong, &ordinary("euchre")).is(1, "expect, rotated 2 to the left, with 2 earlier deals");
}

#[test]
fn an_option_is_left_out_only_where_it_makes_no_difference() {
    let engine = ordinary("euchre");
    check(&lone_march("rules: {stick_the_dealer: false}", "scores: {EW: 4}"), &engine)
        .is(0, "1 passed");
    check(&lone_march("rules: {target: 4}", "scores: {EW: 4}"), &engine)
        .is(2, "doesn't support target=4");
    check("game: euchre\nrules: {stick_the_dealer: false}", &engine).is(2, "doesn't support");
}

#[test]
fn an_engine_whose_options_tell_the_seats_apart_plays_a_scenario_unrotated() {
    let duplicate = greeting_with("bridge", r#","options":{"scoring":["duplicate"]}"#);
    let text = "game: bridge\nrotate: true\nfinish: false\nsteps: [N bid 1C, E double]\n";
    check(text, &duplicate).is(0, "1 passed");
    check(&format!("{text}rules: {{scoring: duplicate}}"), &duplicate).is(2, "`rotate` needs");
}

const NO_PASS: &str = "game: hearts\nrules: {passing: false}\nseeds: 0..3\nfinish: false\nsteps:
  - deal: {S: 2C, W: QS AH KH QH JH TH 9H 8H 7H 6H 5H 4H 3H}
  - S play 2C, W play QS\n";

#[test]
fn a_deal_that_a_scenario_does_not_name_may_stand_in_for_an_option() {
    check(NO_PASS, &ordinary("hearts")).is(0, "1 passed");
    let faulty = "hearts --plant all-points-stuck";
    check(NO_PASS, &ordinary(faulty)).is(1, "seed 0, without passing=false, with 3 earlier deals");
    check(NO_PASS, &greeting_with(faulty, r#","start":true"#))
        .is(1, "without passing=false, as deal 4");
    check(&format!("{NO_PASS}start: {{deal: 1}}"), &ordinary("hearts")).is(2, "passing=false");
}

#[test]
fn a_replay_and_its_record_have_the_deals_that_were_really_played() {
    let (folder, faulty) = (holding(NO_PASS), ordinary("hearts --plant all-points-stuck"));
    with_engine(&folder, "replay a.yaml --record b.yaml", &faulty).is(1, "Deal 1").is(1, "Deal 4");
    let record = folder.read("b.yaml");
    assert!(record.matches("- deal:").count() == 4 && !record.contains("passing"), "{record}");
    with_engine(&folder, "check b.yaml --checks fast", &faulty).is(1, "1 failed");
    with_engine(&folder, "check b.yaml --checks fast", &ordinary("hearts")).is(0, "1 passed");
}

#[test]
fn the_cards_that_a_seed_fills_in_are_the_same_after_earlier_deals() {
    let folder =
        holding("game: spades\nstart: {deal: 2}\nseed: 5\nfinish: false\nsteps: [S bid 1]");
    let hand = |ran: Ran| {
        ran.out.lines().rfind(|line| line.contains("S is dealt")).unwrap().trim().to_string()
    };
    assert_eq!(
        hand(with_engine(&folder, "replay a.yaml", &ordinary("spades"))),
        hand(folder.run("replay a.yaml"))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn each_rotation_that_play_leads_to_is_played() {
    let faulty =
        format!(r#"{} | sed -u '/"turn":"W"/s/"order alone"/"pass"/'"#, ordinary("euchre"));
    let text = "game: euchre\nfinish: false\nsteps: [E order]\n";
    check(text, &faulty).is(0, "1 passed");
    check(&format!("{text}rotate: true"), &faulty).is(1, "to the left, with");
}

#[test]
fn a_fault_in_the_earlier_deals_is_told_apart_and_once_accepted_lets_nothing_pass() {
    let folder = holding("game: spades\nstart: {deal: 4}\nfinish: false\nsteps: [N bid 1]");
    let run = |args: &str| {
        let faulty = ordinary("spades --plant never-broken");
        with_engine(&folder, &format!("{args} --checks fast"), &faulty)
    };
    run("check a.yaml").is(1, "engine-legal, with 3 earlier deals, before its own steps");
    run("run --matches 2 --plain --save known").is(1, "engine-legal");
    run("check a.yaml --accept known").is(2, "an accepted fault keeps the engine from reaching");
}
