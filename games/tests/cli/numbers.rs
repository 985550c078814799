//! Scores that are floats, and actions that are integers.

use crate::editing::{with_edited, with_own};
use crate::{Folder, Ran};
use serde_json::{Value, json};

/// Three seats, of which P1 picks a number once. `ending` is given how many matches the process has begun.
fn toy(
    laws: Value,
    ending: impl Fn(u32) -> Value + Clone + Send + Sync + 'static,
    folder: &Folder,
    args: &str,
) -> Ran {
    let mut matches = 0;
    with_own(folder, args, move |request| {
        let scores = json!({"P1": 0.0, "P2": -0.0, "P3": 0});
        match request["type"].as_str() {
            None => {
                json!({"protocol": 1, "game": "toy", "phases": ["a", "b", "c"], "laws": laws, "supports": ["bot"]})
            }
            Some("new") => {
                matches += 1;
                json!({"turn": "deal", "phase": "a", "seats": ["P1", "P2", "P3"], "draw": {"P1": 1}, "scores": scores})
            }
            Some("deal") => {
                json!({"turn": "P1", "phase": "b", "legal": [-1, 7, "pass"], "may": {"P2": [30]}, "scores": scores})
            }
            Some("bot") => json!({"action": 7}),
            _ if !request["action"].is_i64() && request["action"] != "pass" => {
                json!({"error": {"type": "TypeError"}})
            }
            _ => {
                let mut over = ending(matches);
                (over["turn"], over["phase"]) = ("over".into(), "c".into());
                over
            }
        }
    })
}

fn ending(scores: [f64; 3], winners: &[&str]) -> Value {
    json!({"scores": {"P1": scores[0], "P2": scores[1], "P3": scores[2]}, "winners": winners})
}

#[test]
fn integer_actions_are_sent_back_as_integers_even_from_a_file() {
    let (folder, over) = (Folder::new(), |_| ending([0.5, 0.25, 0.0], &["P1"]));
    toy(json!({}), over, &folder, "run --matches 20 --checks deep").is(0, "ok, 20 matches");
    toy(json!({}), over, &folder, "replay 0 --bots engine --record a.yaml")
        .is(0, "P1 0.5, P2 0.25");
    toy(json!({}), over, &folder, "check a.yaml").is(0, "1 passed");
    toy(json!({}), |_| ending([0.0, 0.25, 0.0], &["P1"]), &folder, "check a.yaml").is(1, "0.5");
}

#[test]
fn the_laws_of_totals_go_by_fractions_and_allow_for_rounding() {
    let (third, noisy) = (f64::from(1.0_f32 / 3.0), 0.1 + 0.2);
    for (laws, scores, winners, fault) in [
        (json!({"points_per_deal": [1]}), [third; 3], &["P1"][..], ""),
        (json!({"points_per_deal": [0]}), [-1.0, 0.5, 0.5], &["P2"], ""),
        (
            json!({"points_per_deal": [0]}),
            [0.1, 0.2, 0.0],
            &["P2"],
            "found 0.3, from P1 0.1, P2 0.2, P3 0",
        ),
        (json!({"wins": "highest"}), [0.3, noisy, 0.0], &["P1"], ""),
        (json!({"wins": "highest"}), [0.25, 0.5, 0.0], &["P1"], "at P1 0.25, P2 0.5, P3 0"),
        (json!({"target": 1}), [0.999_999_999_999_999_9, 0.0, 0.0], &["P1"], ""),
        (json!({"target": 1}), [0.75, 0.0, 0.0], &["P1"], "that it is over, at P1 0.75"),
    ] {
        toy(laws, move |_| ending(scores, winners), &Folder::new(), "run --seeds 0")
            .is(i32::from(!fault.is_empty()), fault);
    }
}

#[test]
fn a_sum_with_a_fraction_gives_no_hint_of_points_per_deal() {
    let hints = |second: f64| {
        let over =
            move |matches| ending([if matches == 2 { second } else { 1.0 }, 0.0, 0.0], &["P1"]);
        toy(json!({}), over, &Folder::new(), "run --matches 100 --jobs 1 --checks fast --verbose")
            .is(0, "ok")
            .out
            .clone()
    };
    assert!(hints(1.0).contains("points_per_deal"));
    assert!(!hints(1.5).contains("points_per_deal"));
}

#[test]
fn a_second_playing_shows_a_change_of_a_half() {
    let drifting = |matches| ending([f64::from(matches % 2) / 2.0, 0.0, 0.0], &["P1"]);
    toy(json!({}), drifting, &Folder::new(), "run --seeds 0 --checks deep").is(1, "toy: repeat");
}

fn with_scores(args: &str, change: fn(f64) -> f64) -> Ran {
    with_edited(&format!("run --matches 2 --rule target=5 {args}"), "euchre", move |_, answer| {
        for (_, total) in
            answer.get_mut("scores").and_then(Value::as_object_mut).into_iter().flatten()
        {
            *total = change(total.as_f64().unwrap()).into();
        }
    })
}

#[test]
fn a_whole_float_is_an_integer_and_a_fraction_is_a_difference() {
    let digest = |result: Value| result["games"][0]["digest"].clone();
    assert_eq!(
        digest(with_scores("--json -", |total| total).is(0, "ok").json()),
        digest(Folder::new().json("run euchre --matches 2 --rule target=5"))
    );
    with_scores("--plain", |total| if total > 0.0 { total + 0.5 } else { total })
        .is(1, "euchre: engine-scores")
        .is(1, ".5 (the engine's)");
    with_scores("", |_| 1e19).is(1, "expected a number within");
}

#[test]
fn a_reference_may_have_fractions_too() {
    let script = |total: &str| {
        let positions = format!(
            r#"*new*) echo '{{"turn":"deal","phase":"a","seats":["P1"],"draw":{{"P1":1}},"scores":{{"P1":0}}}}';;
            *cards*) echo '{{"turn":"P1","phase":"b","legal":[1],"scores":{{"P1":0}}}}';;
            *'"action":1'*) echo '{{"turn":"over","phase":"c","scores":{{"P1":{total}}}}}';; *) exit;;"#
        );
        format!(
            r#"echo '{{"protocol":1,"game":"toy","phases":["a","b","c"]}}'; while read -r it; do case $it in {positions} esac; done"#
        )
    };
    let run = |total| {
        Folder::new().run_with(
            "run --matches 2",
            &["--engine", &script(total), "--reference", &script("0.5")],
        )
    };
    run("0.5").is(0, "ok");
    run("0.75").is(1, "a total of 0.5 for P1").is(1, "found 0.75");
    run("0").is(1, "engine-scores");
}
