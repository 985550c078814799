//! Habits of Cribbage and Gin Rummy engines that are no differences, and their neighbours that are.

use crate::editing::with_edited;
use crate::outside::{serve, with_engine};
use crate::{Folder, Ran};
use serde_json::{Value, json};

/// Cribbage with each side's last total changed. `edit` is told whether the side has won.
fn ending_with(args: &str, edit: fn(i64, bool) -> i64) -> Ran {
    with_edited(&format!("run --jobs 1 --rule target=61 {args}"), "cribbage", move |_, answer| {
        let winners = answer["winners"].as_array().cloned().unwrap_or_default();
        let totals = answer["scores"].as_object_mut().filter(|_| !winners.is_empty());
        for (side, total) in totals.into_iter().flatten() {
            *total = edit(total.as_i64().unwrap(), winners.contains(&side.as_str().into())).into();
        }
    })
}

#[test]
fn a_cribbage_winner_may_stop_at_the_target_or_count_on() {
    ending_with("--matches 12", |total, _| total.min(61)).is(0, "cribbage: ok, 12 matches");
    ending_with("--matches 4", |total, has_won| total + i64::from(has_won)).is(0, "cribbage: ok");
}

#[test]
fn a_cribbage_winner_below_the_target_and_a_loser_who_counts_on_are_wrong() {
    ending_with("--matches 1", |total, _| total.min(60)).is(1, "found 60 (the engine's)");
    let both =
        ending_with("--matches 1 --json -", |total, has_won| total + 1 + 8 * i64::from(has_won));
    let failure = &both.json()["games"][0]["failures"][0];
    assert_eq!((&failure["law"], &failure["detail"]), (&"engine-scores".into(), &"by 1".into()));
    assert_eq!(failure["causes"].as_array().unwrap().len(), 1, "{failure:#}");
}

/// P1 can't play on 27, and P2 goes on to 29.
const A_GO: &str = "game: cribbage
finish: false
steps:
  - deal: {P1: KS KH QS QH 9C 9D, P2: 8S 9S 2C JH 3D 4D, starter: 6C}
  - P2 discard 3D, P2 discard 4D, P1 discard 9C, P1 discard 9D
  - P2 play 8S, P1 play KS, P2 play 9S, P2 play 2C, P1 play KH
";

/// With a point more for P2 after this card.
fn pegging_after(card: &'static str, scenario: &str) -> Ran {
    let folder = Folder::new();
    folder.write("a.yaml", scenario);
    let args = format!("check {} --checks fast", folder.path("a.yaml").display());
    with_edited(&args, "cribbage", move |request, answer| {
        if request["action"] == card {
            answer["scores"]["P2"] = (answer["scores"]["P2"].as_i64().unwrap() + 1).into();
            if answer["scores"]["P2"] == 121 {
                *answer = json!({"turn": "over", "scores": answer["scores"], "winners": ["P2"]});
            }
        }
    })
}

#[test]
fn the_go_may_be_pegged_as_soon_as_it_is_sure_and_no_sooner() {
    pegging_after("play 9S", A_GO).is(0, "1 passed");
    let to_the_win = A_GO.split(", P2 play 2C").next().unwrap();
    pegging_after("play 9S", &format!("start: {{scores: {{P2: 120}}}}\n{to_the_win}"))
        .is(0, "1 passed");
    pegging_after("play KS", A_GO).is(1, "expected a total of 0 for P2");
    pegging_after("play 2C", A_GO).is(1, "expected a total of 1 for P2");
}

#[test]
fn a_deal_of_gin_rummy_that_chance_cannot_end_is_left() {
    let mut is_alone = false;
    let endless = move |request: &Value, answer: &mut Value| {
        is_alone = request["type"] == "act" || (is_alone && request["type"] != "new");
        if request.is_null() {
            *answer = json!({"protocol": 1, "game": "gin_rummy"});
        } else if is_alone {
            *answer = json!({"turn": "P2", "legal": ["pass"], "scores": {"P1": 0, "P2": 0}});
        }
    };
    let json =
        with_edited("run --matches 1 --plain --bots first --json -", "gin_rummy", endless).json();
    let failures = json["games"][0]["failures"].as_array().unwrap();
    assert_eq!(Vec::from_iter(failures.iter().map(|it| &it["law"])), ["engine-turn"]);
}

/// 7H fits the set or the run. In the set it keeps 8H from being laid off, which is worth 8.
const TWO_WAYS: &str = "game: gin_rummy
finish: false
steps:
  - deal: {P1: 8H KD KC 9S TS JS 2C 3C 4C 5C, P2: 7C 7D 7S 5H 6H 4H AC 2D AS KS, upcard: 7H}
  - P2 take, P2 knock KS
  - deal: {}
  - P1 pass, P2 pass
";

fn knocker_scoring(points: i64) -> Ran {
    let folder = Folder::new();
    let args = format!(
        "check {} --checks fast",
        folder.write("a.yaml", TWO_WAYS).path("a.yaml").display()
    );
    with_edited(&args, "gin_rummy", move |_, answer| {
        if answer["scores"]["P2"] == 24 {
            answer["scores"]["P2"] = points.into();
        }
    })
}

#[test]
fn a_gin_rummy_engine_may_choose_either_of_two_best_arrangements() {
    knocker_scoring(16).is(0, "1 passed");
    knocker_scoring(20).is(1, "expected a total of 24 for P2");
}

#[test]
fn an_engine_that_draws_from_the_wrong_end_is_told_so() {
    let mut ends = None::<[Value; 2]>;
    let upside_down = move |request: &Value, answer: &mut Value| {
        if let Some(stock) = request["cards"]["stock"].as_array() {
            ends = Some([stock[0].clone(), stock[stock.len() - 1].clone()]);
        }
        if let Some([top, bottom]) =
            ends.as_ref().map(|it| it.each_ref().map(|it| it.as_str().unwrap()))
        {
            let text = answer.to_string().replace(top, "??").replace(bottom, top);
            *answer = text.replace("??", bottom).parse().unwrap();
        }
    };
    with_edited("run --matches 1 --plain --checks fast", "gin_rummy", upside_down)
        .is(1, "which by the deal is still in the stock. A deal lists its `stock` from the top");
}

#[test]
fn a_box_that_goes_with_a_wrong_deal_is_no_second_fault_when_the_match_ends() {
    let engine = serve("gin_rummy --plant tie-goes-to-knocker");
    let ran = with_engine(&Folder::new(), "run --seeds 0..200 --checks fast --json -", &engine);
    let json = ran.json();
    let failures = json["games"][0]["failures"].as_array().unwrap();
    let scores = failures.iter().find(|it| it["law"] == "engine-scores").unwrap();
    let causes = scores["causes"].as_array().unwrap();
    assert!(causes.iter().all(|it| it["kind"] == "a total too low"), "{scores:#}");
}

#[test]
fn a_point_that_is_pegged_wrongly_is_no_second_fault_when_the_deal_ends() {
    let mut has_played = false;
    let one_more = move |request: &Value, answer: &mut Value| {
        let is_play = request["action"].as_str().is_some_and(|it| it.starts_with("play"));
        has_played = is_play || (has_played && request["type"] != "new");
        if request.is_null() {
            *answer = json!({"protocol": 1, "game": "cribbage"});
        } else if has_played {
            answer["scores"]["P2"] = (answer["scores"]["P2"].as_i64().unwrap() + 1).into();
        }
    };
    let json = with_edited("run --matches 1 --plain --json -", "cribbage", one_more).json();
    let causes = json["games"][0]["failures"][0]["causes"].as_array().unwrap();
    assert_eq!(Vec::from_iter(causes.iter().map(|it| &it["detail"])), ["by 1"], "{causes:#?}");
}
