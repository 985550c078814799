//! A saved failure fails while its bug is there, and passes once it is fixed.

use crate::Folder;

/// These lie in the dealing or outside the match, where explicit deals and actions can't show them.
const UNSCRIPTABLE: [&str; 4] = ["biased-deal", "no-card-stays", "same-deal-again", "unrepeatable"];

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
        let run = |step: u32| {
            folder.json(&format!(
                "run {game} --plant {bug} --jobs 1 --seeds {}..{}",
                (1 << step) - 1,
                (2 << step) - 1
            ))
        };
        let failure = (0..12)
            .map(|step| run(step)["games"][0]["failures"][0].clone())
            .find(|failure| !failure.is_null())
            .expect(bug);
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
