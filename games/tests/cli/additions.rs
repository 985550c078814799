//! The optional parts of the protocol, tried on `serve` with its answers edited.

use crate::Folder;
use crate::editing::with_edited;
use crate::outside::{serve, with_engine};
use serde_json::{Value, json};

fn rename(answer: &mut Value, old: &str, new: &str) {
    *answer = answer.to_string().replace(&format!("{old:?}"), &format!("{new:?}")).parse().unwrap();
}

#[test]
fn an_engine_that_only_validates_is_judged_by_its_refusals() {
    let run = |args: &str, game| {
        with_edited(&format!("run --matches 2 --jobs 1 {args}"), game, |request, answer| {
            answer.as_object_mut().unwrap().remove("legal");
            if request.is_null() {
                answer["lists_legal"] = false.into();
            }
        })
    };
    run("--rule target=1 --verbose", "euchre")
        .is(0, "legal actions are the right ones. It needs `legal` in each position.");
    run("--rule target=1 --checks deep", "euchre --plant left-bower-suit")
        .is(1, "FAILED euchre: engine-refuse");
    run("--laws-only", "euchre").is(2, "nobody else can say what is legal");
}

#[test]
fn an_engine_has_its_own_laws_and_situations() {
    let run = "run --seeds 0 --rule target=5 --jobs 1";
    let breaking = |law: &'static str| {
        with_edited(run, "euchre", move |request, answer| {
            if request.to_string().contains("play") {
                answer["broken"] = json!({"law": law, "expected": 5, "found": "four tricks"});
            }
        })
    };
    breaking("five tricks/../x").is(1, "five-tricks-x, seed 0").is(1, "found four tricks");
    breaking("hang").is(1, "own-hang, seed 0");
    let ran = with_edited(&format!("{run} --plain --verbose --json -"), "euchre", |_, answer| {
        rename(answer, "left-bower-wins", "jack");
        rename(answer, "thrown-in", "never");
    });
    assert_eq!(ran.is(0, "situation never").json()["games"][0]["situations"]["jack"], 1);
}

#[test]
fn a_view_may_be_missing_or_vary_by_itself() {
    let secrets = |view: fn(u32) -> Value| {
        let (args, mut count) = ("run --seeds 0 --plain --checks deep --rule target=1 --json -", 0);
        let ran = with_edited(args, "euchre", move |request, answer| {
            count += 1;
            if request["type"] == "view" {
                *answer = json!({"view": view(count)});
            }
        });
        ran.is(0, "ok").json()["games"][0]["checks"]["secrets"].as_u64().unwrap()
    };
    assert_eq!(secrets(|_| Value::Null), 0);
    assert!(secrets(Value::from) > 0);
}

#[test]
fn a_bot_that_peeks_is_shown_by_its_twin() {
    let (args, mut table) =
        ("run --matches 3 --jobs 1 --plain --checks deep --rule target=1", String::new());
    let ran = with_edited(args, "euchre", move |request, answer| {
        if !answer["zones"].is_null() {
            table = answer.to_string();
        }
        // In the first round of bidding its choice hangs on the whole table.
        if request["type"] == "bot" && table.contains("order alone") {
            let hash = table.bytes().fold(0, |hash, byte| (hash * 31 + u32::from(byte)) % 65_521);
            *answer = json!({"action": if hash % 2 == 0 { "pass" } else { "order alone" }});
        }
    });
    ran.is(1, "bot to choose the same wherever");
}

#[test]
fn a_match_must_repeat_and_a_deal_begin_afresh() {
    // `is_odd` is given the number of the match in its process, and its `new` request.
    let run = |target: u32, is_odd: fn(u32, &Value) -> bool| {
        let args = format!("run --seeds 0 --plain --checks deep --rule target={target}");
        let (mut matches, mut renames) = (0, false);
        with_edited(&args, "euchre", move |request, answer| {
            if request.is_null() {
                // The probes that need the rest would only add requests.
                answer["supports"] = json!(["zones"]);
            } else if request["type"] == "new" {
                matches += 1;
                renames = is_odd(matches, request);
            }
            if renames {
                let zones = answer.get_mut("zones").and_then(Value::as_array_mut).into_iter();
                let upcard = zones.flatten().filter(|zone| zone["name"] == "upcard");
                upcard.for_each(|zone| zone["name"] = "kitty".into());
            }
        })
    };
    run(1, |number, _| number % 2 == 0).is(1, "euchre: repeat");
    run(3, |_, new| new["start"]["dealer"].is_string()).is(1, "euchre: fresh-deal");
}

#[test]
fn long_answers_to_requests_sent_ahead_fill_no_pipe() {
    let folder = Folder::new();
    folder.write("padding", format!(r#""padding":"{}","#, "x".repeat(70_000)));
    // It takes no request until its last answer is written, and has no buffer but the pipes.
    let engine = format!(
        r#"mkfifo in$$ out$$; {} <in$$ >out$$ & exec 3>in$$ 4<out$$; padding=$(cat padding)
        while read -r line <&4; do
            printf '%s\n' "{{$padding${{line#?}}"
            read -r request || exit; printf '%s\n' "$request" >&3
        done"#,
        serve("euchre")
    );
    with_engine(&folder, "run --seeds 0 --plain --rule target=1", &engine).is(0, "ok");
}

#[test]
fn each_match_has_a_seed_of_its_own_that_repeats() {
    let seeds = || {
        let folder = Folder::new();
        let engine = format!("tee requests | {}", serve("euchre"));
        with_engine(&folder, "run --matches 3 --checks fast --jobs 1", &engine).is(0, "ok");
        let requests = folder.read("requests");
        let requests = requests.lines().map(|it| it.parse::<serde_json::Value>().unwrap());
        Vec::from_iter(
            requests.filter(|it| it["type"] == "new").map(|it| it["seed"].as_u64().unwrap()),
        )
    };
    let first = seeds();
    assert_eq!(first, seeds());
    assert!(std::collections::BTreeSet::from_iter(&first).len() >= 3, "{first:?}");
    assert!(first.iter().all(|seed| *seed < 1 << 53));
}
