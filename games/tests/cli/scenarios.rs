//! What the steps of a scenario mean, and the ways that people spell them.

use crate::{Folder, Ran};

#[test]
fn a_sequence_of_words_is_read_in_any_spelling_and_within_its_length() {
    let check = |cycle: &str| {
        let steps = "[deal: {E: AS}, E pass AS, expect: {log: [E passes AS to N]}]";
        let text = format!(
            "game: hearts\nstart: {{deal: 5}}\nrules:\n  pass_cycle: {cycle}\nsteps: {steps}"
        );
        Folder::new().write("one.yaml", text).run("check one.yaml")
    };
    for cycle in ["hold right left", "Hold,  RIGHT, left", "[hold, right, left]"] {
        check(cycle).is(0, "1 passed");
    }
    check("left rihgt")
        .is(2, "one.yaml:4: unknown value for `pass_cycle`: `rihgt`; did you mean `right`?");
    check("[]").is(2, "it takes 1 to 8 of left, right, across, hold");
    check(&"left ".repeat(9)).is(2, "it takes 1 to 8 of");
}

const LONER: &str = "game: euchre
about: Café rules
rules: {stick_the_dealer: false}
start: {dealer: N, scores: {NS: 9, EW: 6}}
rotate: true
steps:
  - deal: {N: 9C TC QC KC AC, E: JH JD AH KH QH, S: 9S TS JS QS KS, W: 9D TD QD KD AD, upcard: 9H}
  - E order alone
  - N discard 9C
  - E play JH, S play 9S
  - expect: {phase: playing, turn: N, chooser: N, legal: [play 9H], winners: [], log: [E plays JH, S plays 9S]}
  - refuse: W play 9D
  - N play 9H
  - expect: {phase: collecting, legal: [], tricks: {E: 0}}
  - expect: {tricks: {E: 1, N: 0}, counters: {dealer: N, tricks: {S: 0}}}
  - E play JD, S play TS, N play TC, E play AH, S play JS, N play QC
  - E play KH, S play QS, N play KC, E play QH, S play KS, N play AC
  - expect: {phase: scoring, tricks: {E: 5}, scores: {EW: 6}}
  - expect: {phase: over, winners: [EW], scores: {NS: 9, EW: 10}}
";

fn check(text: impl AsRef<[u8]>) -> Ran {
    Folder::new().write("a.yaml", text).run("check a.yaml --json -")
}

#[test]
fn each_demand_fails_at_its_own_line() {
    check(LONER).is(0, "1 passed");
    for (old, new, failure) in [
        ("N discard 9C", "N discard 9S", "a.yaml:9: step"),
        ("refuse: W play 9D", "refuse: N play 9H", "a.yaml:12: refuse"),
        (
            "phase: playing",
            "phase: bidding",
            "a.yaml:11: expect expected phase: bidding found playing",
        ),
        ("turn: N", "turn: W", "a.yaml:11: expect expected turn: W found N"),
        ("chooser: N", "chooser: S", "a.yaml:11: expect"),
        ("[play 9H]", "[play 9H, play AC]", "without play AC"),
        ("[play 9H]", "[]", "with play 9H"),
        ("winners: []", "winners: [EW]", "a.yaml:11: expect"),
        ("S plays 9S]", "S plays TS]", "a.yaml:11: expect"),
        ("E: 1, N: 0", "E: 1, N: 1", "a.yaml:15: expect"),
        ("dealer: N, tricks", "dealer: S, tricks", "a.yaml:15: expect expected dealer: S found N"),
        ("{S: 0}", "{S: 2}", "a.yaml:15: expect expected tricks of S: 2 found 0"),
        ("EW: 10", "EW: 11", "a.yaml:19: expect expected score of EW: 11 found 10"),
    ] {
        check(LONER.replace(old, new)).is(1, failure);
    }
}

#[test]
fn a_counter_that_is_not_shown_is_a_mistake_in_the_file() {
    let expecting =
        |counters| check(format!("game: hearts\nsteps:\n  - expect: {{counters: {counters}}}"));
    expecting("{Broken: no}").is(0, "1 passed");
    expecting("{broken: yes}").is(1, "expected broken: yes found false");
    expecting("{brokn: no}").is(2, "a.yaml:3: unknown counter `brokn`; did you mean `broken`?");
    expecting("{tricks: {}}").is(2, "must be a single value");
}

#[test]
fn the_scores_are_those_after_the_steps_and_not_the_bots() {
    let result = check(format!("{LONER}---\ngame: euchre\nstart: {{scores: {{EW: 2}}}}")).json();
    assert_eq!(result["cases"][0]["scores"], serde_json::json!({"NS": 9, "EW": 10}));
    assert_eq!(result["cases"][1]["scores"], serde_json::json!({"NS": 0, "EW": 2}));
    assert_eq!(
        (&result["cases"][1]["index"], &result["cases"][1]["line"]),
        (&2.into(), &21.into())
    );
}

#[test]
fn an_expect_causes_no_deal_and_an_action_does() {
    check("game: spades\nsteps:\n  - expect: {phase: dealing, turn: none}\n  - E bid 3\n  - expect: {turn: S}").is(0, "1 passed");
}

#[test]
fn seeds_make_a_partial_deal_a_property_of_all_that_fit_it() {
    let leads = |deal: &str| {
        check(format!(
            "game: hearts\nrules: {{passing: no}}\nseeds: 0..30\nfinish: false\nsteps:\n  - deal: {deal}\n  - expect: {{turn: W}}"
        ))
    };
    leads("{W: 2C}").is(0, "1 passed");
    leads("{W: AS}").is(1, "with seed");
}

#[test]
fn only_symmetric_rules_rotate() {
    // Chicago's second deal makes the dealer's side vulnerable, so it is symmetric; boards are not.
    check(
        "game: bridge\nrules: {scoring: chicago}\nstart: {deal: 2}\nrotate: true\nsteps: [E pass]",
    )
    .is(0, "1 passed");
    check("game: bridge\nrules: {scoring: duplicate}\nrotate: true")
        .is(2, "a.yaml:3: `rotate` needs rules that treat every seat alike");
}

#[test]
fn spelling_and_encoding_change_nothing() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let with_mark = format!("\u{feff}{}", LONER.replace('\n', "\r\n"));
    let mut files = vec![
        with_mark.clone().into_bytes(),
        utf16(&with_mark, u16::to_le_bytes),
        utf16(&with_mark, u16::to_be_bytes),
    ];
    files.push(LONER.chars().map(|c| c as u8).collect());
    let loner = LONER.replace(", log: [E plays JH, S plays 9S]", "");
    files.extend(
        [
            loner.to_lowercase(),
            loner.to_uppercase(),
            format!("{loner}---\n"),
            format!("{loner}...\n"),
            format!("{loner}```\n"),
        ]
        .map(String::into_bytes),
    );
    for (old, new) in [
        ("TC", "10c"),
        ("AH", "A♥"),
        ("TS", "♠10"),
        ("N play", "North   play"),
        ("turn: N", "turn: north"),
        ("stick_the_dealer: false", "Stick The Dealer: no"),
        ("9C TC QC KC AC", "[9C, TC, QC, KC, AC]"),
        ("9C TC QC KC AC", "9C, TC, QC, KC, AC"),
        ("9C TC QC KC AC", "'9C,TC, QC KC\u{a0}AC '"),
        ("NS: 9", "n-s: '9'"),
        ("rotate: true", "rotate: Yes  "),
        ("\n", "\r"),
        ("\n", "\r\r\n"),
        ("N play", "N\u{b}play"),
    ] {
        files.push(loner.replace(old, new).into_bytes());
    }
    let expected = check(LONER).json();
    for file in files {
        assert_eq!(check(&file).json(), expected, "{}", String::from_utf8_lossy(&file));
    }
    check("game: Spades\nsteps: [E bid nil, 'refuse': S blind]").is(0, "1 passed");
    check("game: Bridge\nsteps: [N bid 1N, E X, S bid 2♠, refuse: W bid 2h]").is(0, "1 passed");
    Folder::new().write("a.yml", "game: Oh Hell").run("check .").is(0, "1 passed");
    Folder::new()
        .run("run Oh-Hell --matches 1 --rule Max-Cards=2 --rule hook=NO --bots First --checks FAST")
        .is(0, "3 deals");
}

#[cfg(unix)]
#[test]
fn a_scenario_is_read_from_standard_input_be_it_a_pipe_or_a_file() {
    use std::process::{Command, Stdio};

    let folder = Folder::new();
    folder.write("case.yaml", LONER);
    let mut cat =
        Command::new("cat").arg(folder.path("case.yaml")).stdout(Stdio::piped()).spawn().unwrap();
    let file = std::fs::File::open(folder.path("case.yaml")).unwrap();
    let named = folder.run("check case.yaml");
    for input in [Stdio::from(cat.stdout.take().unwrap()), file.into()] {
        let ran = Ran::from(folder.command("check /dev/stdin").stdin(input).output().unwrap());
        ran.is(0, named.out.trim());
    }
    cat.wait().unwrap();
    folder.write("wrong", LONER.replace("turn: N", "turn: W"));
    for args in ["check -", "replay -"] {
        let input = std::fs::File::open(folder.path("wrong")).unwrap();
        let ran = Ran::from(folder.command(args).stdin(input).output().unwrap());
        assert!(!ran.is(1, "-:11").out.contains("Replay it"), "there is no file to replay");
    }
}
