//! A saved failure fails while its bug is there, and passes once it is fixed.

use crate::Folder;

/// These lie in the dealing or outside the match, where explicit deals and actions can't show them.
const UNSCRIPTABLE: [&str; 4] = ["biased-deal", "no-card-stays", "same-deal-again", "unrepeatable"];

/// A seed that shows each bug, where seed 0 does not.
const SEEDS: &[(&str, u64)] = &[
    ("tie-ends-match", 63),
    ("only-spades-stuck", 11),
    ("one-bag-penalty", 76),
    ("deal-score-ends", 2),
    ("blind-sees-hand", 3),
    ("moon-keeps-points", 4),
    ("all-points-stuck", 41),
    ("option-ignored", 26),
    ("partner-gets-turn", 12),
    ("idle-dealer-discards", 1),
    ("discard-shown", 2),
    ("save-drops-alone", 1),
    ("dummy-shown-early", 2),
    ("exact-hundred", 1),
    ("pass-out-panics", 3),
    ("late-boards-not-vulnerable", 36),
    ("hook-accepted", 1),
    ("full-pack-stuck", 6),
    ("client-misses-event", 5),
];

/// A failure in scoring shows the table that was scored, and winners by side.
const REPORTED: &[(&str, &str)] = &[
    ("exact-hundred", "Table before that step. Now"),
    ("exact-hundred", "N taken 28 cards | tricks 7"),
    ("exact-hundred", "contract 3NT by N"),
    ("exact-hundred", "NS part-score 0 -> 100"),
    ("tie-ends-match", "won by NS and EW"),
    ("tie-ends-match", "bid 4"),
];

fn each_bug_saves_one_short_deal(game: &str) {
    let folder = Folder::new();
    let list = folder.json(&format!("list {game}"));
    for bug in list["games"][0]["bugs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|bug| bug.as_str().unwrap())
        .filter(|bug| !UNSCRIPTABLE.contains(bug))
    {
        let seed = SEEDS.iter().find(|(name, _)| *name == bug).map_or(0, |(_, seed)| *seed);
        let ran =
            folder.run(&format!("run {game} --plant {bug} --checks deep --seeds {seed} --json -"));
        let result = ran.json();
        let failure = &result["games"][0]["failures"][0];
        assert!(
            failure.is_object(),
            "seed {seed} doesn't show {bug}: put one that does in `SEEDS`"
        );
        for (_, said) in REPORTED.iter().filter(|(name, _)| *name == bug) {
            ran.is(1, said);
        }
        let file = failure["file"].as_str().unwrap();
        assert_eq!(
            folder.json(&format!("check {file} --plant {bug}"))["cases"][0]["law"],
            failure["law"],
            "{bug}"
        );
        folder.run(&format!("check {file}")).is(0, "1 passed");
        assert!(folder.read(file).matches("- deal:").count() <= 1, "{}", folder.read(file));
        assert!(folder.read(file).contains("finish: false"), "{}", folder.read(file));
    }
}

#[test]
fn spades_bugs() {
    each_bug_saves_one_short_deal("spades");
}

#[test]
fn hearts_bugs() {
    each_bug_saves_one_short_deal("hearts");
}

#[test]
fn euchre_bugs() {
    each_bug_saves_one_short_deal("euchre");
}

#[test]
fn bridge_bugs() {
    each_bug_saves_one_short_deal("bridge");
}

#[test]
fn oh_hell_bugs() {
    each_bug_saves_one_short_deal("oh_hell");
}

const SAVED: &str = "format: 1
game: oh_hell
failure: {law: actions, seed: 3, step: 4, plant: hook-accepted, expected: a refusal, found: none}
rules: {players: 3, max_cards: 1}
seed: 3
finish: false
steps:
  - deal: {P1: AS, P2: KS, P3: QS, upcard: 2C}
  - P2 bid 0
  - try: P3 bid 0
";

#[test]
fn a_saved_failure_is_probed_whatever_the_level() {
    let folder = Folder::new();
    folder
        .write("a.yaml", SAVED)
        .run("check a.yaml --plant hook-accepted --checks none")
        .is(1, "a.yaml:10: actions");
    folder.run("check a.yaml").is(0, "1 passed");
    folder.run("replay a.yaml").is(0, "was found with `--plant hook-accepted`");
}

#[test]
fn a_saved_failure_whose_steps_no_longer_apply_is_stale() {
    for (old, new) in [
        ("P2 bid 0", "P2 bid 2"),
        ("max_cards: 1", "max_cards: 2"),
        ("players: 3", "players: 4"),
        ("  - deal", "  # deal"),
    ] {
        Folder::new()
            .write("a.yaml", SAVED.replace(old, new))
            .run("check a.yaml")
            .is(1, ": stale")
            .is(1, "delete it and save a new one");
    }
}
