//! Steps as a transcript words them, and what is suggested for one that is no action.

use crate::{Folder, GAMES, Ran};

fn check(head: &str, steps: &str) -> Ran {
    let text = format!("finish: false\ngame: {head}\nsteps:\n  - {steps}");
    Folder::new().write("a.yaml", text).run("check a.yaml")
}

/// Each line of a transcript that begins with an action, with those that it runs on to.
fn action_lines(transcript: &str) -> Vec<Vec<String>> {
    let deal = |deal: &str| {
        let lines = deal.replace(",\n", ",");
        let is_action = |line: &&str| {
            [" is dealt", " total ", "board ", "; ", "'s"].iter().all(|it| !line.contains(it))
        };
        let is_numbered = |line: &&str| line.trim_start().starts_with(char::is_numeric);
        lines.lines().skip(1).filter(is_numbered).filter(is_action).map(String::from).collect()
    };
    transcript.split("\nDeal ").skip(1).map(deal).collect()
}

#[test]
fn a_transcripts_lines_play_the_same_deal_again() {
    for (game, rule) in GAMES.into_iter().zip([
        "blind_nil=true",
        "passing=true",
        "defend_alone=true",
        "honours=true",
        "hook=true",
        "players=3",
        "big_gin=true",
    ]) {
        for seed in 0..2 {
            let folder = Folder::new();
            let replay = folder.run(&format!(
                "replay {game} {seed} --plain --bots random --rule {rule} --force --record a.yaml"
            ));
            let record = folder.read("a.yaml");
            let (head, steps) = record.split_once("steps:\n  - ").unwrap();
            let deal = steps.split("\n  - ").next().unwrap();
            let lines = action_lines(&replay.out).swap_remove(0);
            let worded = format!("{head}steps:\n  - {deal}\n  - {}\n", lines.join("\n  - "));
            let again = folder.write("b.yaml", &worded).run("replay b.yaml");
            assert_eq!(action_lines(&again.is(0, "").out)[0], lines, "{worded}");
        }
    }
}

#[test]
fn wording_is_held_to_what_happens_and_rotates() {
    let hand = "deal: {N: 9C TC QC KC AC, E: JH JD AH KH QH, S: 9S TS JS QS KS, upcard: 9H}\n  - E orders hearts alone, N picks up 9H, N discards 9C\n  - E plays JH, S 9S, N plays 9H, E wins trick 1";
    check("euchre\nrotate: true", hand).is(0, "1 passed");
    check("euchre", &hand.replace("hearts", "clubs"))
        .is(2, "could go on `E passes` or `E orders hearts` or");
    check("euchre", &hand.replace("E wins", "N wins"))
        .is(2, "a.yaml:6: unknown action `wins trick 1`");
    check("euchre", &hand.replace("N plays 9H", "N plays AC")).is(1, "a.yaml:6: step");
}

#[test]
fn a_card_or_a_bid_needs_no_verb() {
    let auction = "deal: {E: 2H}\n  - N bids 1♥, E passes, S 2H, W pass\n  - refuse: N 2H\n  - N pass, E pass, E 2H\n  - expect: {phase: playing, turn: S}";
    check("bridge", auction).is(0, "");
    check("spades", "E 3\n  - expect: {log: [E bids 3]}").is(0, "1 passed");
    check("bridge", "N 8H").is(2, "unknown action `8H`");
}

#[test]
fn a_suggestion_never_changes_the_suit_the_card_or_the_number() {
    for (game, step, advice) in [
        ("euchre", "E cal diamonds", "did you mean `call D`?"),
        ("euchre", "E pas", "did you mean `pass`?"),
        ("euchre", "E paly AH", "did you mean `play AH`?"),
        ("bridge", "N bod 1♥", "did you mean `bid 1H`?"),
        ("euchre", "E play 2C", "in this game `2C` can't follow `play`"),
        ("euchre", "E play ZZ", "in this game `ZZ` can't follow `play`"),
        ("bridge", "N bid 8NT", "in this game `8NT` can't follow `bid`"),
        ("spades", "E bid 14", "in this game `14` can't follow `bid`"),
        ("hearts", "E shoot", "an action begins with one of: pass, play"),
        ("oh_hell", "P9 bid 1", "choose from"),
    ] {
        check(game, step).is(2, advice);
    }
}
