//! A difference from the reference never ends the testing, and accepting one costs no coverage.

use crate::editing::{with_edited, with_own};
use crate::house::{House, Inner};
use crate::{Folder, Ran};
use serde_json::{Value, json};
use std::fs;

const RUN: &str = "run --jobs 1 --json - --matches";

fn from_the_third_deal(deal: u64, gain: i64) -> i64 {
    i64::from(deal >= 3 && gain > 0)
}

fn game(ran: &Ran) -> Value {
    ran.json()["games"][0].clone()
}

/// One for each cause, in order.
#[track_caller]
fn laws(game: &Value) -> Vec<&str> {
    let failures = game["failures"].as_array().unwrap().iter();
    let causes = failures.flat_map(|it| it["causes"].as_array().unwrap());
    let mut laws = Vec::from_iter(causes.map(|it| it["law"].as_str().unwrap()));
    laws.sort_unstable();
    laws
}

fn failure<'g>(game: &'g Value, law: &str) -> &'g Value {
    game["failures"].as_array().unwrap().iter().find(|it| it["law"] == law).unwrap()
}

/// Moves the files of a law's causes to the folder `known`.
fn accept(folder: &Folder, game: &Value, law: &str) {
    fs::create_dir_all(folder.path("known")).unwrap();
    for (index, cause) in failure(game, law)["causes"].as_array().unwrap().iter().enumerate() {
        folder.write(&format!("known/{law}-{index}.yaml"), cause["scenario"].as_str().unwrap());
    }
}

#[track_caller]
fn passes_in_full(ran: Ran) -> Value {
    let game = game(ran.is(0, ": ok"));
    assert_eq!(game["deals_compared"], game["deals"]);
    assert!(!ran.err.contains("cut off"), "{}", ran.err);
    game
}

#[test]
fn a_fault_behind_a_missing_action_shows_in_the_same_run_and_in_each_of_its_commands() {
    let (folder, sound) =
        (&Folder::new(), House { lacks: Some("call C alone"), ..House::of("euchre") });
    let faulty = House { overpays: Some(from_the_third_deal), ..sound.clone() };
    let first = game(&faulty.run(folder, &format!("{RUN} 12")));
    assert_eq!(laws(&first), ["engine-legal", "engine-scores"]);
    accept(folder, &first, "engine-legal");

    let second = game(&faulty.run(folder, &format!("{RUN} 12 --accept known")));
    assert_eq!(laws(&second), ["engine-scores"]);
    let Value::String(file) = &failure(&second, "engine-scores")["file"] else { panic!() };
    let command = failure(&second, "engine-scores")["causes"][0]["command"].as_str().unwrap();
    let (seed, digest) =
        (&failure(&second, "engine-scores")["seed"], command.rsplit(' ').next().unwrap());
    for args in [format!("replay {file}"), format!("check {file} --accept known")] {
        faulty.run(folder, &args).is(1, "engine-scores");
    }
    if command.contains("--digest") {
        faulty
            .run(folder, &format!("replay euchre {seed} --digest {digest}"))
            .is(1, "The digest matches");
    }

    sound.run(folder, &format!("check {file} --accept known")).is(0, "0 failed");
    let ran = sound.run(folder, &format!("{RUN} 12 --accept known"));
    ran.is(0, "deals in full");
    assert!(passes_in_full(ran)["longest_match"].as_u64() > Some(5));
}

#[test]
fn an_accepted_missing_action_hides_no_other_missing_action() {
    let (folder, lacking) =
        (&Folder::new(), |action| House { lacks: Some(action), ..House::of("bridge") });
    let args = format!("{RUN} 1 --plain --checks fast");
    accept(folder, &game(&lacking("bid 7NT").run(folder, &args)), "engine-legal");
    passes_in_full(lacking("bid 7NT").run(folder, &format!("{args} --accept known")));
    lacking("bid 7S").run(folder, &format!("{args} --accept known")).is(1, "without bid 7S");
}

#[test]
fn an_engine_that_lists_nothing_and_refuses_an_action_is_offered_another() {
    let greets = json!({"lists_legal": false});
    let house = House { lacks: Some("order alone"), greets, ..House::of("euchre") };
    let faulty = House { overpays: Some(from_the_third_deal), ..house };
    let game = game(&faulty.run(&Folder::new(), &format!("{RUN} 8 --bots random --checks fast")));
    let mut laws = laws(&game);
    laws.dedup();
    assert_eq!(laws, ["engine-refused", "engine-scores"]);
    assert_eq!(game["deals_compared"], game["deals"]);
}

#[test]
fn a_dealer_who_never_changes_is_one_fault_and_each_deal_is_still_compared() {
    let house =
        House { dealer: Some("N"), overpays: Some(from_the_third_deal), ..House::of("euchre") };
    let game = game(&house.run(&Folder::new(), &format!("{RUN} 12 --checks fast")));
    assert_eq!(laws(&game), ["engine-scores", "engine-turn"]);
    assert_eq!(game["deals_compared"], game["deals"]);
}

#[test]
fn an_engine_that_its_reference_cannot_follow_finishes_the_deal_alone() {
    let house = House::of("euchre --plant partner-gets-turn");
    let (folder, house) = (&Folder::new(), House { overpays: Some(from_the_third_deal), ..house });
    let game = game(&house.run(folder, &format!("{RUN} 20 --bots random --checks fast")));
    let mut laws = laws(&game);
    laws.dedup();
    // The trick has no place for the idle seat's card, which is then lost.
    assert_eq!(laws, ["engine-conservation", "engine-scores", "engine-turn"]);
    assert!(game["deals_compared"].as_u64() < game["deals"].as_u64());
    assert!(game["failures"].as_array().unwrap().iter().all(|it| it["recurs"] == true));

    let file = failure(&game, "engine-conservation")["file"].as_str().unwrap();
    let shown = house.run(folder, &format!("replay {file}"));
    shown.is(1, "engine-conservation").is(1, "(engine alone)").is(1, " hand -");
}

#[test]
fn a_lost_card_explains_its_own_absence_from_the_actions_and_nothing_else() {
    fn loses_a_card(_: &mut Inner, _: &Value, position: &mut Value) {
        if position["phase"] == "playing" {
            for zone in position["zones"].as_array_mut().unwrap() {
                zone["cards"].as_array_mut().unwrap().retain(|card| card != "4C");
            }
            let legal = position["legal"].as_array_mut().unwrap();
            if legal.len() > 1 {
                legal.retain(|action| action != "play 4C");
            }
        }
    }
    let house = House { edits: Some(loses_a_card), ..House::of("spades") };
    let (folder, args) = (&Folder::new(), format!("{RUN} 3 --checks fast --bots sound"));
    accept(folder, &game(&house.run(folder, &args)), "engine-conservation");
    let accepting = format!("{args} --accept known");
    let passed = game(house.run(folder, &accepting).is(0, ": ok"));
    assert!(passed["deals_compared"].as_u64() < passed["deals"].as_u64());
    let lacking = House { lacks: Some("bid 13"), ..house };
    assert_eq!(laws(&game(&lacking.run(folder, &accepting))), ["engine-legal"]);
}

#[test]
fn a_stuck_dealer_is_offered_the_pass_that_the_seat_before_has_just_said() {
    fn lets_pass(inner: &mut Inner, request: &Value, position: &mut Value) {
        let is_on_turn = request["seat"] == inner.last["turn"] && inner.last["phase"] == "bidding";
        if is_on_turn && request["action"] == "pass" {
            position["refused"] = Value::Null;
        }
    }
    let house = House { edits: Some(lets_pass), ..House::of("euchre") };
    let game = game(&house.run(&Folder::new(), &format!("{RUN} 10 --checks deep")));
    assert_eq!(laws(&game), ["engine-refuses"]);
}

#[test]
fn an_engine_that_names_no_winners_is_told_so() {
    fn unjudged(_: &mut Inner, _: &Value, position: &mut Value) {
        position.as_object_mut().unwrap().remove("winners");
    }
    let house = House { edits: Some(unjudged), ..House::of("euchre") };
    house.run(&Folder::new(), &format!("{RUN} 1 --checks fast")).is(1, "no `winners` were given");
}

#[test]
fn an_illegal_action_that_is_taken_in_every_deal_hides_no_later_difference() {
    fn takes_any_bid(_: &mut Inner, _: &Value, position: &mut Value) {
        if position["phase"] == "bidding" {
            position["refused"] = Value::Null;
        }
    }
    let house = House { dealer: Some("N"), edits: Some(takes_any_bid), ..House::of("euchre") };
    let (folder, args) = (&Folder::new(), format!("{RUN} 12 --bots sound"));
    let game = game(&house.run(folder, &args));
    let mut laws = laws(&game);
    laws.dedup();
    assert_eq!(laws, ["engine-refuses", "engine-turn"]);
    let hidden = &failure(&game, "engine-turn")["causes"][0];
    let both = [&hidden["count"], &failure(&game, "engine-refuses")["count"]];
    assert!(both.iter().filter_map(|it| it.as_u64()).sum::<u64>() > 12, "no match showed both");
    house.paste(folder, hidden["command"].as_str().unwrap()).is(1, "FAILED euchre: engine-turn");
}

#[test]
fn passes_may_begin_with_any_seat_and_a_leak_among_them_is_still_found() {
    let greets = json!({"supports": ["zones", "refuse", "view"]});
    let house = House { dealer: Some("S"), greets, ..House::of("hearts") };
    let args = format!("{RUN} 3 --plain --rule target=100");
    let game = passes_in_full(house.run(&Folder::new(), &args));
    let ours = Folder::new().json("run hearts --matches 3 --plain");
    assert_eq!(game["digest"], ours["games"][0]["digest"]);

    let leaky = House { serves: "hearts --plant pass-suit-told", ..house };
    leaky.run(&Folder::new(), "replay 1 --plain").is(1, "secrets");
}

#[test]
fn twin_deals_go_on_past_passes_that_came_in_another_order() {
    let greets = json!({"supports": ["zones", "view"], "options": {"target": [1]}});
    let house = House { dealer: Some("S"), greets, ..House::of("hearts") };
    let game = game(&house.run(&Folder::new(), &format!("{RUN} 4 --plain --checks deep")));
    // Only half as many would get past the last pass if it led where it does in the reference's order.
    assert!(game["checks"]["secrets"].as_u64() > Some(10), "{}", game["checks"]);
}

#[test]
fn a_report_does_not_say_where_cards_went_that_the_engine_no_longer_shows() {
    fn breaks_at_the_end(request: &Value, position: &mut Value) {
        if request["type"] == "act" && position["turn"] == "deal" {
            position.as_object_mut().unwrap().remove("zones");
            position["broken"] = json!({"law": "mine"});
        }
    }
    let args = "run --laws-only --matches 1 --jobs 1 --checks fast";
    let ran = with_edited(args, "spades", breaks_at_the_end);
    assert!(!ran.is(1, "Changed by that step").out.contains("stock +"), "{}", ran.out);
}

/// Hearts in which every seat that has yet to pass is on turn.
fn passing_at_once() -> impl FnMut(&Value) -> Value + Clone + Send + Sync + 'static {
    let (mut inner, mut hands, mut passed) = (Inner::default(), json!({}), Vec::<Value>::new());
    move |request| {
        if request.is_null() {
            let phases = &inner.spawn("hearts")["phases"];
            let phases = if phases.is_null() { json!([]) } else { phases.clone() };
            return json!({"protocol": 1, "game": "hearts", "phases": phases, "supports": ["refuse"],
                "options": {"target": [20]}});
        }
        let mut refused = Value::Null;
        if request["type"] != "act" || inner.last["phase"] != "passing" {
            (inner.last, passed) = (inner.ask(request), Vec::new());
            hands = request["cards"].clone();
        } else if offered(&hands, &passed)[request["seat"].as_str().unwrap()]
            .as_array()
            .is_some_and(|actions| actions.contains(&request["action"]))
        {
            passed.push(request.clone());
        } else {
            refused = "that can't be passed".into();
        }
        while passed.len() == 12 && inner.last["phase"] == "passing" {
            let seat = inner.last["turn"].clone();
            for step in passed.iter().filter(|step| step["seat"] == seat) {
                inner.last = inner.ask(step);
            }
        }
        let mut position = inner.last.clone();
        if position["phase"] == "passing" {
            position["legal"] = offered(&hands, &passed);
            position["turn"] =
                position["legal"].as_object().unwrap().keys().rev().cloned().collect();
            (position["refused"], position["chooser"]) = (refused, Value::Null);
        }
        position
    }
}

fn offered(hands: &Value, passed: &[Value]) -> Value {
    let offer = |(seat, cards): (&String, &Value)| {
        let own =
            Vec::from_iter(passed.iter().filter(|it| it["seat"] == **seat).map(|it| &it["action"]));
        let actions = cards
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!(format!("pass {}", it.as_str().unwrap())));
        (own.len() < 3)
            .then(|| (seat.clone(), Value::from_iter(actions.filter(|it| !own.contains(&it)))))
    };
    Value::Object(hands.as_object().unwrap().iter().filter_map(offer).collect())
}

#[test]
fn a_turn_may_be_a_list_of_seats_with_or_without_a_reference() {
    for checks in ["standard", "deep"] {
        let args = format!("{RUN} 2 --checks {checks}");
        passes_in_full(with_own(&Folder::new(), &args, passing_at_once()));
        with_own(&Folder::new(), &format!("{args} --laws-only"), passing_at_once()).is(0, ": ok");
    }
}

#[test]
fn a_list_of_seats_is_a_fault_where_seats_take_turns_or_its_actions_are_unclear() {
    let listing = |legal: fn(&str, Value) -> Value| {
        with_edited("run --matches 1 --plain --jobs 1 --checks fast", "spades", move |_, answer| {
            if answer["turn"] == "E" {
                answer["turn"] = json!(["S", "E"]);
                answer["legal"] = legal("E", answer["legal"].take());
            }
        })
    };
    listing(|seat, legal| json!({seat: legal, "S": []})).is(0, ": ok");
    listing(|seat, legal| json!({seat: legal, "S": ["bid 1"]})).is(1, "that S may act too");
    listing(|_, legal| legal).is(1, "one list in `legal`, though `turn` has several seats");
    listing(|seat, legal| json!({seat: legal, "W": ["bid 1"]})).is(1, "who is not in `turn`");
}

#[test]
fn an_engine_with_other_sides_is_told_which_it_has() {
    with_edited("run --matches 1 --jobs 1 --checks fast", "euchre", |request, answer| {
        if !request.is_null() {
            answer["scores"] = json!({"N": 0, "E": 0, "S": 0, "W": 0});
        }
    })
    .is(1, "the engine's sides are E, N, S, W");
}

/// A side that bids two nils takes no bags.
fn double_nil_is_free(inner: &mut Inner, request: &Value, position: &mut Value) {
    let bids = Vec::from_iter(inner.steps.iter().skip(1).take(4).map(|it| it["action"] == "bid 0"));
    let is_alone =
        [[true, false, true, false], [false, true, false, true]].iter().any(|it| bids == it);
    let start = |deal: u64, scores: &Value| {
        let bags = |side: &str| scores[side].as_i64().unwrap().rem_euclid(10);
        json!({"deal": deal, "scores": scores, "bags": {"NS": bags("NS"), "EW": bags("EW")}})
    };
    if inner.steps.len() == 5
        && is_alone
        && position["refused"].is_null()
        && request["type"] == "act"
    {
        inner.begin(start(inner.deals, &inner.before), json!({"failed_nil_bags": false}));
        inner.steps.clone().iter().for_each(|step| _ = inner.ask(step));
    } else if is_alone && position["turn"] == "deal" {
        inner.begin(start(inner.deals + 1, &position["scores"]), Value::Null);
    }
}

#[test]
fn bags_that_the_reference_cannot_know_make_no_further_cause() {
    let house = House { edits: Some(double_nil_is_free), ..House::of("spades") };
    let game = game(&house.run(&Folder::new(), &format!("{RUN} 60 --checks fast")));
    assert_eq!(laws(&game), ["engine-scores"], "{:#}", game["failures"][0]["causes"]);
    let saved = game["failures"][0]["causes"][0]["scenario"].as_str().unwrap();
    assert!(saved.contains("double-nil"), "{saved}");
}

#[test]
fn an_accepted_floor_of_zero_hides_no_other_total_that_is_too_high() {
    fn floor(_: &mut Inner, _: &Value, position: &mut Value) {
        let totals = position["scores"].as_object_mut().into_iter().flatten();
        totals.for_each(|(_, total)| *total = total.as_i64().unwrap().max(0).into());
    }
    let greets = json!({"options": {"jack_of_diamonds": [true], "target": [1]}});
    let (folder, house) =
        (&Folder::new(), House { edits: Some(floor), greets, ..House::of("hearts") });
    let args = format!("{RUN} 40 --checks fast");
    accept(folder, &game(&house.run(folder, &args)), "engine-scores");
    house.run(folder, &format!("{args} --accept known")).is(0, ": ok");

    fn also_overpays(inner: &mut Inner, request: &Value, position: &mut Value) {
        floor(inner, request, position);
        let totals = position["scores"].as_object_mut().into_iter().flatten();
        totals.filter(|(_, total)| **total == 13).for_each(|(_, total)| *total = 23.into());
    }
    let house = House { edits: Some(also_overpays), ..house };
    house.run(folder, &format!("{args} --accept known")).is(1, "found 23");
}

#[test]
fn an_accepted_illegal_action_cuts_no_match_off() {
    let (folder, house) = (&Folder::new(), House::of("oh_hell --plant hook-accepted"));
    let args = format!("{RUN} 6 --plain");
    accept(folder, &game(&house.run(folder, &args)), "engine-refuses");
    let game = passes_in_full(house.run(folder, &format!("{args} --accept known")));
    assert_eq!(
        game["digest"],
        folder.json("run oh_hell --matches 6 --plain")["games"][0]["digest"]
    );
    assert!(game["accepted"][0]["count"].as_u64() > Some(0));
}

#[test]
fn a_seat_with_no_action_is_one_failure_and_shrinks_to_one_deal_though_the_engine_takes_no_start() {
    let greets = json!({"start": [], "options": {}, "supports": []});
    let house = House { greets, ..House::of("spades --plant only-spades-stuck") };
    let game = game(&house.run(&Folder::new(), &format!("{RUN} 20")));
    assert_eq!(laws(&game), ["engine-legal"]);
    let failure = failure(&game, "engine-legal");
    let deal = failure["scene"]["steps"].as_array().unwrap().last().unwrap()["deal"].as_u64();
    assert_ne!(deal.unwrap() % 4, 1, "the seed should fail under another dealer than the first");
    // It is the seed's own deal with the seats moved round, and not another that was searched for.
    let found = failure["found"].as_str().unwrap();
    assert!(failure["scenario"].as_str().unwrap().contains(found), "{found}");
    assert_eq!(failure["scenario"].as_str().unwrap().matches("- deal:").count(), 1, "{failure}");
}

#[test]
fn only_a_total_that_moves_before_the_reference_scores_has_advice_to_wait() {
    let advice = |name, side: &'static str, turn: &'static str| {
        let ran = with_edited(&format!("{RUN} 1 --plain"), name, move |request, answer| {
            if request["type"] == "act" && answer["turn"] == turn {
                answer["scores"][side] = json!(answer["scores"][side].as_i64().unwrap() + 1);
            }
        });
        failure(&game(&ran), "engine-scores")["advice"].clone()
    };
    assert!(advice("hearts", "N", "N").as_str().unwrap().contains("deal began"));
    assert_eq!(
        [advice("hearts", "N", "deal"), advice("cribbage", "P1", "P1")],
        [Value::Null, Value::Null]
    );
}
