//! `--engine` and `serve`, tried on each other.

use crate::{Folder, GAMES, MISDEAL, Ran};

pub fn serve(args: &str) -> String {
    format!("\"{MISDEAL}\" serve {args}")
}

pub fn with_engine(folder: &Folder, args: &str, engine: &str) -> Ran {
    folder.command(args).args(["--engine", engine]).output().unwrap().into()
}

#[test]
fn every_game_agrees_with_itself_and_plays_the_same_matches() {
    let folder = Folder::new();
    for game in GAMES {
        let beside = with_engine(&folder, "run --matches 2 --jobs 1 --json -", &serve(game))
            .is(0, "ok")
            .json();
        assert_eq!(
            beside["games"][0]["digest"],
            folder.json(&format!("run {game} --matches 2"))["games"][0]["digest"]
        );
        assert!(beside["games"][0]["laws"]["engine-legal"].as_u64().unwrap() > 0);
        with_engine(&folder, "run --matches 1 --jobs 1 --laws-only --verbose", &serve(game))
            .is(0, "ok")
            .is(0, "It needs `transitions` in the greeting.");
    }
}

#[test]
fn both_modes_catch_a_trick_left_on_the_table() {
    let faulty = serve("hearts --plant last-trick-stays");
    with_engine(&Folder::new(), "replay 0 --plain", &faulty).is(1, "engine-empty-table");
    with_engine(&Folder::new(), "replay 0 --plain --laws-only", &faulty).is(1, ": conservation");
}

#[test]
fn both_modes_catch_a_doubled_card_and_save_a_file_that_needs_the_engine() {
    for mode in ["", "--laws-only"] {
        let (folder, faulty) = (Folder::new(), serve("hearts --plant duplicate-then-heal"));
        let result = with_engine(
            &folder,
            &format!(
                "run --seeds 0 --plain --rule passing=false --bots first --jobs 1 --json - {mode}"
            ),
            &faulty,
        )
        .is(1, "--engine")
        .json();
        let (law, file) = (
            result["games"][0]["failures"][0]["law"].as_str().unwrap(),
            result["games"][0]["failures"][0]["file"].as_str().unwrap(),
        );
        assert!(law.ends_with("conservation"), "{law}");
        with_engine(&folder, &format!("check {file} {mode}"), &faulty).is(1, law);
        with_engine(&folder, &format!("check {file} {mode}"), &serve("hearts")).is(0, "1 passed");
        folder.run(&format!("check {file}")).is(1, "needs --engine COMMAND").is(1, "1 failed");
    }
}

#[test]
fn a_disagreement_shows_both_answers_unless_it_is_waived() {
    let (folder, engine) = (Folder::new(), serve("bridge --plant dummy-chooses"));
    with_engine(&folder, "replay bridge 0 --plain", &engine)
        .is(1, "engine-chooser")
        .is(1, "(misdeal's answer)")
        .is(1, "(the engine's)");
    let waived =
        with_engine(&folder, "run bridge --seeds 0 --plain --ignore chooser --json -", &engine)
            .is(0, "waived chooser")
            .json();
    assert_eq!(waived["games"][0]["waived"], serde_json::json!(["chooser"]));
}

#[test]
fn each_comparison_and_optional_message_catches_its_bug() {
    let folder = Folder::new();
    folder
        .write("moon.yaml", include_str!("../../../seeds/hearts/moon.yaml"))
        .write("end.yaml", "game: oh_hell\nrules: {max_cards: 1}");
    for (args, engine, law) in [
        ("check moon.yaml", "hearts --plant moon-keeps-points", "engine-scores"),
        ("check end.yaml", "oh_hell --plant extra-deal", "engine-ending"),
        ("check end.yaml", "oh_hell --plant hook-accepted", "engine-refuses"),
        ("replay oh_hell 0 --plain", "oh_hell --plant refusal-mutates", "that a zone went from"),
        ("replay spades 0 --plain", "spades --plant never-broken", "engine-legal"),
        (
            "replay bridge 0 --plain --bots first",
            "bridge --plant pass-out-panics",
            "panic: a deal that is scored has a contract",
        ),
    ] {
        with_engine(&folder, args, &serve(engine)).is(1, law);
    }
    with_engine(&folder, "check moon.yaml", &serve("spades")).is(2, "the engine plays only spades");
    with_engine(&folder, "run hearts", &serve("spades")).is(2, "doesn't play this game");
}

#[test]
fn an_engine_that_does_not_greet_is_a_wrong_call() {
    with_engine(&Folder::new(), "run", "no-such-program-anywhere")
        .is(2, "expected a greeting, found that it exited");
    with_engine(&Folder::new(), "run", "echo hello").is(2, "the line `hello`");
}

/// These mock engines are shell scripts.
#[cfg(unix)]
mod mocks {
    use super::*;

    const GREET: &str = r#"echo '{"protocol":1,"game":"hearts"}'; read request"#;

    #[test]
    fn trouble_after_the_greeting_is_a_failure_that_names_the_seed() {
        for (then, law, found) in [
            (
                "echo oh no >&2; exit 3",
                "engine-crash",
                "exited with status 3; its standard error ends: oh no",
            ),
            ("sleep 600 & exit 3", "engine-crash", "exited with status 3"),
            (
                r#"echo '{"a":"a long way from where the trouble is, in a long line","legal":null,"turn":7}'; cat"#,
                "engine-protocol",
                r#""turn":7}` (invalid type"#,
            ),
            ("echo debugging; cat", "engine-protocol", "the line `debugging`"),
            ("while :; do printf %01000d 0; done", "engine-protocol", "longer than the limit"),
        ] {
            with_engine(&Folder::new(), "run --seeds 7", &format!("{GREET}; {then}"))
                .is(1, &format!("{law}, seed 7"))
                .is(1, found);
        }
    }

    #[test]
    fn what_the_protocol_lacks_is_named() {
        let saying = |args, greeting: &str, answer: &str| {
            let greeting = format!(r#"{{"protocol":1,"game":"hearts",{greeting}}}"#);
            with_engine(
                &Folder::new(),
                args,
                &format!("echo '{greeting}'; while read l; do echo '{answer}'; done"),
            )
        };
        saying("run", r#""start":"yes""#, "").is(2, "`start` needs a list of keys, or true");
        let alone =
            |answer| saying("run --seeds 0 --laws-only --verbose", r#""phases":["a"]"#, answer);
        alone(r#"{"turn":"deal"}"#).is(1, "no `phase`");
        alone(r#"{"turn":"deal","phase":"a"}"#).is(1, "no `draw`");
        alone(r#"{"turn":"over","phase":"a","legal":null}"#)
            .is(2, "no seat made a decision in any match")
            .is(2, "It needs `save` in the greeting's `supports`.");
    }

    #[test]
    fn lists_may_come_in_any_order() {
        // Every other answer has its first two actions, and the first two cards of a zone, swapped.
        let swap = r#"sed -E 's/"(legal|cards)":\[("[^"]*"),("[^"]*")/"\1":[\3,\2/g'"#;
        let reorder =
            format!(r#"while read -r a; do echo "$a"; read -r b; echo "$b" | {swap}; done"#);
        for mode in ["", "--laws-only"] {
            let args = format!(
                "run --seeds 0 --plain --rule stick_the_dealer=true --checks standard --json - {mode}"
            );
            let result =
                with_engine(&Folder::new(), &args, &format!("{} | {reorder}", serve("euchre")))
                    .is(0, "ok")
                    .json();
            assert!(result["games"][0]["laws"]["engine-refuses"].as_u64().unwrap() > 0);
        }
    }

    #[test]
    fn a_hang_is_reported_with_the_seats_of_its_game() {
        let stalling = r#"while read -r line; do case $line in *'"act"'*) sleep 600;; esac; printf '%s\n' "$line"; done"#;
        let engine = format!("{stalling} | {}", serve("oh_hell"));
        let folder = Folder::new();
        let mut command = folder.command("run --seeds 7 --jobs 1 --json -");
        command.args(["--engine", &engine]).env("MISDEAL_TIMEOUT", "2");
        let result = Ran::from(command.output().unwrap()).is(1, "engine-hang").json();
        assert_eq!(result["games"][0]["failures"][0]["scene"]["seats"][0], "P1");
    }

    #[test]
    fn a_hang_ends_the_run_and_everything_that_the_engine_started() {
        let folder = Folder::new();
        // Whatever still lives keeps this pipe open, and so keeps `cat` from ending.
        assert!(
            std::process::Command::new("mkfifo")
                .arg(folder.path("alive"))
                .status()
                .unwrap()
                .success()
        );
        let mut witness =
            std::process::Command::new("cat").arg(folder.path("alive")).spawn().unwrap();
        let mut command = folder.command("run --seeds 7..1000 --jobs 1");
        let ran = Ran::from(
            command
                .args(["--engine", &format!("{GREET} && {{ sleep 600 >alive & wait; }}")])
                .env("MISDEAL_TIMEOUT", "1")
                .output()
                .unwrap(),
        );
        ran.is(1, "engine-hang, seed 7").is(1, "Incomplete");
        let has_ended = (0..3000).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            witness.try_wait().unwrap().is_some()
        });
        let _ = witness.kill().and_then(|()| witness.wait());
        assert!(has_ended);
    }

    #[test]
    fn variation_and_pins_stay_within_the_greeting() {
        let greeting = r#"{"protocol":1,"game":"hearts","single_deals":false,"options":{"target":[30],"moon":"any"},"start":["dealer"]}"#;
        let engine = format!(
            "echo '{greeting}'; tee -a requests | {} | {{ read -r own_greeting; cat; }}",
            serve("hearts")
        );
        let folder = Folder::new();
        with_engine(&folder, "run --matches 16 --jobs 1 --verbose", &engine).is(
            0,
            "engine-conservation, engine-empty-table: whether cards are lost or doubled. They need `zones`",
        );
        let requests = folder.read("requests");
        let new: Vec<&str> = requests.lines().filter(|line| line.contains(r#""new""#)).collect();
        assert!(
            new.iter().all(|line| line.contains(r#""target":30"#)
                && line.contains(r#""passing":true"#)
                && !line.contains("scores")),
            "{new:#?}"
        );
        assert!(
            new.iter().any(|line| line.contains("subtract"))
                && new.iter().any(|line| line.contains("dealer")),
            "{new:#?}"
        );
        with_engine(&folder, "run --rule passing=false", &engine)
            .is(2, "doesn't support passing=false");
        let check = |rest: &str| {
            let text = format!("game: hearts\nfinish: false\n{rest}");
            with_engine(folder.write("a.yaml", text), "check a.yaml", &engine)
        };
        check("").is(0, "1 passed");
        check("rotate: true").is(0, "1 passed");
        check("rules: {target: 100}").is(2, "doesn't support target=100");
    }
}
