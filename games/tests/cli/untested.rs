//! A saved failure doesn't pass unless its bug had the chance to show.

use crate::Folder;
use crate::outside::{serve, with_engine};

const PASSING: &str = "game: oh_hell\nfinish: false\n";

/// A saved failure of one bid. `failure` is what that key holds, and `more` further keys.
fn saved(failure: &str, more: &str) -> Folder {
    let folder = Folder::new();
    let steps = "steps:\n  - deal: {P1: AS, P2: KS, P3: QS, upcard: 2C}\n  - try: P2 bid 0";
    let rules = "rules: {players: 3, max_cards: 1}";
    folder.write("a.yaml", format!("{PASSING}failure: {{{failure}}}\n{rules}\n{more}\n{steps}"));
    folder.write("b.yaml", PASSING);
    folder
}

#[test]
fn one_that_needs_another_engine_fails_and_says_which() {
    let folder = saved("law: engine-legal, engine: compared", "");
    for command in ["check a.yaml b.yaml", "replay a.yaml"] {
        folder
            .run(command)
            .is(1, "can't be run: it was found in an outside engine, so it needs --engine");
    }
    let check = |flags: &str, game| {
        with_engine(&folder, &format!("check a.yaml b.yaml {flags}"), &serve(game))
    };
    check("", "oh_hell").is(0, "2 passed");
    check("--laws-only", "oh_hell").is(1, "needs --engine COMMAND without --laws-only");
    check("", "hearts").is(1, "it needs an engine for oh_hell").is(1, "1 failed, 1 skipped");
    check("--ignore legal", "oh_hell").is(1, "`engine-legal` needs a run without --ignore");
}

#[cfg(unix)]
#[test]
fn one_that_needs_what_the_engine_has_dropped_fails_and_says_what() {
    for (law, more, edit, needs) in [
        ("save", "", r#"s/,"save"//"#, "`save` needs `save` in the greeting's `supports`"),
        ("secrets", "", r#"s/,"view","swap"//"#, "`secrets` needs `view` in the greeting's"),
        ("engine-refuses", "", r#"s/"refuse",//"#, "needs `refuse` in the greeting's"),
        (
            "engine-turn",
            "start: {dealer: P1}",
            r#"s/"start":true/"start":false/"#,
            "can't take `dealer`",
        ),
    ] {
        let folder = saved(&format!("law: {law}, engine: compared"), more);
        let sound = serve("oh_hell");
        with_engine(&folder, "check a.yaml b.yaml", &sound).is(0, "2 passed");
        let edited = format!(r#"{sound} | {{ read -r it; echo "$it" | sed '{edit}'; cat; }}"#);
        with_engine(&folder, "check a.yaml b.yaml", &edited)
            .is(1, needs)
            .is(1, "1 passed, 1 failed");
    }
}

#[test]
fn one_whose_check_is_not_for_this_engine_fails() {
    saved("law: engine-scores", "")
        .run("check a.yaml")
        .is(1, "the kind of engine on which `engine-scores`");
    with_engine(&saved("law: client", ""), "check a.yaml", &serve("oh_hell"))
        .is(1, "needs an engine in Rust");
}

#[test]
fn one_whose_probe_has_nothing_to_judge_fails() {
    with_engine(&saved("law: fresh-deal, engine: compared", ""), "check a.yaml", &serve("oh_hell"))
        .is(1, "`fresh-deal` had nothing to judge");
}

#[test]
fn one_that_an_accepted_fault_stops_early_fails() {
    let folder = Folder::new();
    let plant = "--plant hook-accepted";
    let steps =
        "deal: {P1: AS, P2: KS, P3: QS, upcard: 2C}\n  - P2 bid 0, P3 bid 0\n  - try: P1 bid 0";
    for law in ["actions", "conservation"] {
        let head = format!("{PASSING}failure: {law}\nrules: {{players: 3, max_cards: 1}}");
        folder.write(&format!("{law}.yaml"), format!("{head}\nsteps:\n  - {steps}"));
    }
    let check = |file| folder.run(&format!("check {file} {plant} --accept actions.yaml"));
    check("actions.yaml").is(0, "1 accepted");
    check("conservation.yaml").is(0, "1 accepted");

    // Nothing can play on past a panic.
    let suit =
        |suit| String::from_iter("AKQJT98765432".chars().map(|rank| format!(" {rank}{suit}")));
    let deal =
        format!("deal: {{N:{}, E:{}, S:{}, W:{}}}", suit('S'), suit('H'), suit('D'), suit('C'));
    for law in ["panic", "conservation"] {
        let head = format!("game: bridge\nfinish: false\nfailure: {law}\nsteps:");
        let text = format!("{head}\n- {deal}\n- N pass, E pass, S pass, W pass\n- {deal}");
        folder.write(&format!("{law}.yaml"), text);
    }
    let ran = folder.run("check conservation.yaml --plant pass-out-panics --accept panic.yaml");
    ran.is(1, "an accepted fault of `panic` stops it early");
}

/// Holds that no start of a saved failure passes, and that it doesn't once any step is gone.
fn no_part_passes(run: &str, plant: &str) {
    let folder = Folder::new();
    let result = folder.json(&format!("run {run} --checks deep --plant {plant}"));
    let text = folder.read(result["games"][0]["failures"][0]["file"].as_str().unwrap());
    folder.write("whole.yaml", &text).run("check whole.yaml").is(0, "1 passed");
    let ends = (text.find("failure:").unwrap() + 1..text.len() - 1)
        .filter(|end| text.is_char_boundary(*end));
    let steps = text.lines().filter(|line| line.starts_with("  - "));
    let parts = ends.map(|end| text[..end].to_string()).chain(steps.map(|it| text.replace(it, "")));
    let parts = Vec::from_iter(parts);
    let result = folder
        .write("parts.yaml", parts.join("\n---\n"))
        .json(&format!("check parts.yaml --plant {plant}"));
    for (case, part) in result["cases"].as_array().unwrap().iter().zip(&parts) {
        assert!(case["status"] == "failed", "this passes:\n{part}");
    }
}

#[test]
fn one_that_is_cut_short_anywhere_fails() {
    no_part_passes("euchre --seeds 1", "save-drops-alone");
    no_part_passes("hearts --seeds 10", "same-deal-again");
}

#[test]
fn one_from_an_earlier_release_that_has_lost_lines_fails() {
    let as_before = |text: &str| {
        let is_new = |line: &&str| ["  length:", "  last:"].iter().any(|key| line.starts_with(key));
        text.split_inclusive('\n').filter(|line| !is_new(line)).collect()
    };
    let folder = Folder::new();
    let result = folder.json("run euchre --seeds 0 --plant left-bower-suit");
    let text: String =
        as_before(&folder.read(result["games"][0]["failures"][0]["file"].as_str().unwrap()));
    folder.write("a.yaml", &text).run("check a.yaml").is(0, "1 passed");
    for (end, loss) in [
        ("  - try", "lacks the `try` step"),
        ("  - deal", "`steps` are empty"),
        ("finish", "neither `steps` nor `bots`"),
    ] {
        let part = text.split_once(end).unwrap().0;
        folder.write("a.yaml", part).run("check a.yaml").is(1, loss);
    }
}
