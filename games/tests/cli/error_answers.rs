//! An outside engine that answers with `error`, and lives on.

use crate::crashes::{assert_accepted, dying, python};
use crate::editing::with_edited;
use crate::outside::{serve, with_engine};
use crate::relay::{Offer, names};
use crate::{Folder, Ran};
use serde_json::{Value, json};

const NODE: &str = "RangeError: no 3\n    at lead (/a/rules.js:8:1)\n    at go (/a/node_modules/misdeal/src/loop.js:1:1)";

/// It notes each start of its process, and answers every request with the file `answer`.
const RAISING: &str = r#"echo >>starts; echo '{"protocol":1,"game":"hearts","phases":["a"]}'; read -r answer <answer; while read -r request; do printf '%s\n' "$answer"; done"#;

fn raising(folder: &Folder, error: &Value, args: &str) -> Ran {
    with_engine(folder.write("answer", json!({"error": error}).to_string()), args, RAISING)
}

fn key_error() -> Value {
    json!({"type": "KeyError", "message": "'QS'", "stack": python(8, "KeyError: 'QS'")})
}

fn range_error() -> Value {
    json!({"type": "RangeError", "message": "no 3", "stack": NODE})
}

fn failure(ran: &Ran) -> Value {
    ran.is(1, "engine-crash").json()["games"][0]["failures"][0].take()
}

#[test]
fn any_stack_gives_the_type_the_message_and_the_engines_frames() {
    let quoting = "see\n    at other (b.js:1:1)\nTypeError: x\n    at other (b.js:2:1)";
    for (message, stack, place, frames) in [
        ("no", json!(python(8, "rules.Bad: no")), "rules.py:8", "\nat lead (rules.py:8)"),
        ("no", json!(["  File \"a.py\", line 2, in f\n    x\n"]), "a.py:2", "\nat f (a.py:2)"),
        ("no", json!(["Error: no", "    at f (a.js:2:1)"]), "a.js:2", "\nat f (a.js:2)"),
        ("no", json!("    at f (a.js:2:1)"), "a.js:2", "\nat f (a.js:2)"),
        ("no", json!("a.rb:2:in 'f'\nb.rb:3:in 'g'"), "a.rb:2", "\nat a.rb:2\nat b.rb:3"),
        ("in a.txt:3", json!("Bad: in a.txt:3\n#0 main"), "no-frame", ""),
        ("no", Value::Null, "no-frame", ""),
        ("no", json!({"depth": 3}), "no-frame", ""),
        (
            quoting,
            json!(format!("Bad: {quoting}\n    at f (a.js:2:1)")),
            "a.js:2",
            "\nat f (a.js:2)",
        ),
    ] {
        let error = json!({"type": "Bad", "message": message, "stack": stack});
        let failure = failure(&raising(&Folder::new(), &error, "run --seeds 0 --json -"));
        let words = Vec::from_iter(message.split_whitespace()).join(" ");
        assert_eq!(failure["kind"], format!("Bad-at-{place}"), "{error}");
        assert_eq!(failure["found"], format!("Bad: {words}{frames}"), "{error}");
    }
}

#[test]
fn a_crash_that_was_accepted_as_an_exit_is_accepted_as_an_answer() {
    for (error, other) in [(key_error(), range_error()), (range_error(), key_error())] {
        let folder = Folder::new();
        dying(&folder, error["stack"].as_str().unwrap(), "--save known").is(1, "engine-crash");
        assert_accepted(&raising(&folder, &error, "run --seeds 0 --accept known"), true);
        assert_accepted(&raising(&folder, &other, "run --seeds 0 --accept known"), false);
    }
}

#[test]
fn a_crash_that_a_release_accepted_by_its_last_line_is_accepted_as_an_answer() {
    for (kind, error, other) in [
        ("KeyError _", key_error(), range_error()),
        ("RangeError no _ at lead a rules js _", range_error(), key_error()),
    ] {
        let folder = Folder::new();
        let cause = format!("{{law: engine-crash, cause: {{kind: {kind}, detail: ''}}}}");
        folder.write("old.yaml", format!("game: hearts\nfailure: {cause}"));
        assert_accepted(&raising(&folder, &error, "run --seeds 0 --accept old.yaml"), true);
        assert_accepted(&raising(&folder, &other, "run --seeds 0 --accept old.yaml"), false);
    }
}

#[test]
fn more_crashes_start_no_more_processes() {
    for mode in ["", "--laws-only"] {
        let [few, many] = [20, 60].map(|matches| {
            let (folder, args) =
                (Folder::new(), format!("run --jobs 1 --matches {matches} {mode}"));
            raising(&folder, &key_error(), &args).is(1, &format!("({matches} of {matches} match"));
            folder.read("starts").len()
        });
        assert_eq!(few, many);
    }
}

#[test]
fn any_request_may_raise_and_the_next_match_is_played() {
    for kind in ["deal", "act", "bot", "shuffle", "view", "save", "restore"] {
        let (args, mut raises, mut has_raised) = (
            "run --seeds 0..2 --jobs 1 --plain --rule target=1 --checks deep --json -",
            false,
            false,
        );
        let mut first_seed = Value::Null;
        let ran = with_edited(args, "euchre", move |request, answer| {
            if request["type"] == "new" {
                first_seed =
                    [&first_seed, &request["seed"]][usize::from(first_seed.is_null())].clone();
                (raises, has_raised) = (request["seed"] == first_seed, false);
            }
            has_raised |= raises && request["type"] == kind && request["swap"].is_null();
            if has_raised {
                *answer = json!({"error": key_error()});
            }
        });
        let failure = failure(ran.is(1, "(1 of 2 matches)"));
        assert_eq!(failure["kind"], "KeyError-at-rules.py:8", "{kind}");
        assert!(failure["expected"].as_str().unwrap().contains(kind), "{failure}");
    }
}

#[test]
fn a_references_error_is_blamed_on_the_reference() {
    let folder = Folder::new();
    folder.write("answer", json!({"error": key_error()}).to_string());
    let args = ["--engine", &serve("hearts"), "--reference", RAISING];
    let failure = failure(&folder.run_with("run --seeds 0 --json -", &args));
    assert_eq!(failure["kind"], "reference-KeyError-at-rules.py:8");
}

#[test]
fn an_error_for_a_swapped_view_proves_nothing() {
    let mut offer = Offer::of(|game, seat| names(&game.hands[seat])).swapping();
    offer.edit = |request, answer| {
        if request["swap"].is_array() {
            *answer = json!({"error": key_error()});
        }
    };
    offer.run(&Folder::new(), "run --matches 4 --checks deep").is(0, "ok, 4 matches");
}

#[test]
fn an_answer_may_have_a_key_of_its_own_called_error() {
    for own in [json!("none"), json!({"code": 0}), key_error()] {
        with_edited("run --seeds 0 --rule target=1 --checks deep", "euchre", move |_, answer| {
            answer["error"] = own.clone();
        })
        .is(0, "ok");
    }
}

#[test]
fn an_error_in_place_of_the_greeting_is_a_wrong_call() {
    let folder = Folder::new();
    folder.write("answer", format!("{}\n", json!({"error": key_error()})));
    with_engine(&folder, "run", "cat answer -").is(2, "expected a greeting, found KeyError: 'QS'");
}
