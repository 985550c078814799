//! The record of a case that fails, fails alike.

use crate::Folder;

const OPENING: &str = "game: oh_hell
rules: {players: 3, max_cards: 1}
finish: false
steps:
  - deal: {P1: AS, P2: KS, P3: QS, upcard: 2C}
  - P2 bid 0
";

#[test]
fn a_record_keeps_the_line_that_fails() {
    let saved = OPENING.replace("rules", "failure: {law: gone}\nrules");
    for (text, law) in [
        (format!("{OPENING}  - P3 bid 0, P1 bid 1"), "step"),
        (format!("{OPENING}  - expect: {{turn: P1}}"), "expect"),
        (format!("{OPENING}  - expect: {{log: [P2 bids 1]}}"), "expect"),
        (format!("{OPENING}  - refuse: P3 bid 0"), "refuse"),
        (saved, "stale"),
    ] {
        let folder = Folder::new();
        folder.write("a.yaml", format!("{OPENING}---\n{text}\n---\n{OPENING}"));
        folder.run("replay a.yaml --index 2 --record b.yaml").is(1, "");
        let [first, again] = [("a", 1), ("b", 0)]
            .map(|(name, case)| folder.json(&format!("check {name}.yaml"))["cases"][case].take());
        assert_eq!((&again["law"], &again["message"]), (&law.into(), &first["message"]));
    }
}

#[test]
fn a_scenario_that_breaks_a_law_is_recorded_as_a_saved_failure() {
    let folder = Folder::new();
    folder.write("a.yaml", format!("{OPENING}  - P3 bid 0"));
    folder.run("replay a.yaml --plant hook-accepted --record b.yaml").is(1, "");
    assert!(folder.read("b.yaml").contains("law: actions"));
    folder.run("check b.yaml --plant hook-accepted").is(1, ": actions");
}

#[test]
fn a_record_that_would_lose_the_failure_is_not_written() {
    let deal = "[Deal \"N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432\"]";
    let folder = Folder::new();
    folder.write("a.pbn", format!("{deal} [Contract \"2S\"] [Auction \"N\"] 1S AP"));
    for name in ["b.pbn", "b.yaml"] {
        folder
            .run(&format!("replay a.pbn --record {name}"))
            .is(2, "it would pass")
            .is(2, "Contract is `2S`");
        assert!(!folder.path(name).exists());
    }
}
