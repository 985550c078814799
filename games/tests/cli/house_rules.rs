//! Options that an engine plays without declaring them, and accepting what an engine does.

use crate::Folder;
use crate::house::{House, Inner, RUN};
use serde_json::{Value, json};

pub fn house(game: &'static str, declares: Value, plays: Value) -> House {
    House { greets: json!({"options": declares, "supports": []}), plays, ..House::of(game) }
}

fn in_the_second_deal(deal: u64, gain: i64) -> i64 {
    i64::from(deal == 2 && gain > 0)
}

fn causes(game: &Value) -> Vec<&Value> {
    let failures = game["failures"].as_array().unwrap().iter();
    failures.flat_map(|failure| failure["causes"].as_array().unwrap()).collect()
}

fn text<'v>(cause: &'v Value, key: &str) -> &'v str {
    cause[key].as_str().unwrap_or_else(|| panic!("no `{key}` in {cause}"))
}

/// Holds that a run finds just the options that the engine plays, each as one cause.
#[track_caller]
fn is_worked_out(game: &'static str, declares: Value, plays: Value) {
    let result = house(game, declares, plays.clone()).result(&Folder::new(), "--matches 6", 1);
    assert_eq!(result["plays"], plays);
    assert_eq!(causes(&result).len(), plays.as_object().unwrap().len(), "{}", result["failures"]);
}

fn two_hearts_options() -> House {
    let plays = json!({"break_hearts": false, "jack_of_diamonds": true});
    house("hearts", json!({"target": [1, 20], "moon": "any"}), plays)
}

#[test]
fn a_search_that_runs_out_of_time_says_so() {
    /// The search begins matches without end, where the run begins only a few.
    fn slow_to_begin(_: &mut Inner, request: &Value, _: &mut Value) {
        if request["type"] == "new" {
            std::thread::sleep(std::time::Duration::from_millis(1500));
        }
    }
    let quick = house("hearts", json!({"target": [1]}), json!({"passing": false}));
    let (folder, slow) = (Folder::new(), House { edits: Some(slow_to_begin), ..quick.clone() });
    slow.run(&folder, &format!("{RUN} --matches 1 --time 6s")).is(1, "cut short the search");
    assert!(!quick.run(&folder, &format!("{RUN} --matches 1")).err.contains("cut short"));
}

#[test]
fn an_engine_that_takes_illegal_cards_still_has_its_target_worked_out() {
    fn takes_any_card(_: &mut Inner, request: &Value, position: &mut Value) {
        if request["action"].as_str().is_some_and(|it| it.starts_with("play")) {
            position.as_object_mut().unwrap().remove("refused");
        }
    }
    let (greets, plays) = (json!({"lists_legal": false}), json!({"target": 3}));
    let engine = House { greets, plays, edits: Some(takes_any_card), ..House::of("euchre") };
    assert_eq!(engine.result(&Folder::new(), "--matches 2", 1)["plays"], engine.plays);
}

#[test]
fn a_dealer_who_never_changes_is_not_taken_for_the_winner_or_the_loser() {
    fn keeps_the_dealer(inner: &mut Inner, request: &Value, position: &mut Value) {
        if request["type"] == "act" && position["turn"] == "deal" {
            *position = inner.begin(json!({"scores": position["scores"]}), json!({}));
        }
    }
    let engine = House {
        edits: Some(keeps_the_dealer),
        overpays: Some(in_the_second_deal),
        ..house("gin_rummy", json!({}), json!({}))
    };
    let plays = &engine.result(&Folder::new(), "--matches 4 --bots sound", 1)["plays"];
    assert_eq!(plays.as_object().unwrap().get("next_dealer"), None);
}

#[test]
fn an_accepted_cause_is_not_said_to_need_the_only_value_that_was_played() {
    let declares = json!({"target": [1], "passing": [false]});
    let engine = House { lacks: Some("play AS"), ..house("hearts", declares, json!({})) };
    let folder = Folder::new();
    engine.run(&folder, &format!("{RUN} --matches 1 --save known")).is(1, "engine-legal");
    let ran = engine.run(&folder, &format!("{RUN} --matches 1 --accept known"));
    assert_ne!(
        ran.is(0, "accepted").json()["games"][0]["accepted"][0]["causes"][0]["needs"],
        json!([])
    );
    assert!(!ran.err.contains("only with"), "{}", ran.err);
}

#[test]
fn an_options_failure_is_not_shrunk_into_a_bug_that_goes_wrong_in_the_same_way() {
    fn pegs_no_opening_pair(inner: &mut Inner, _: &Value, position: &mut Value) {
        let rank = |step: &Value| step["action"].as_str()?.strip_prefix("play ")?.chars().next();
        let plays = Vec::from_iter(inner.steps.iter().filter_map(|it| Some((rank(it)?, it))));
        if let [(one, _), (other, step)] = plays[..]
            && one == other
        {
            let total = &mut position["scores"][step["seat"].as_str().unwrap()];
            *total = (total.as_i64().unwrap() - 2).into();
        }
    }
    let no_heels = house("cribbage", json!({}), json!({"heels": false}));
    let engine = House { edits: Some(pegs_no_opening_pair), ..no_heels };
    let game = engine.result(&Folder::new(), "--seeds 1", 1);
    let own = causes(&game).into_iter().find(|it| it["undeclared"] == "heels=false").unwrap();
    assert!(text(own, "scenario").contains("starter: J"), "{}", own["scenario"]);
}

#[test]
fn two_options_are_found_at_once_and_the_greeting_that_is_printed_passes() {
    let (folder, engine) = (Folder::new(), two_hearts_options());
    let ran = engine.run(&folder, &format!("{RUN} --matches 4"));
    let game =
        &ran.is(1, "plays `break_hearts: false`, `jack_of_diamonds: true`").json()["games"][0];
    assert_eq!((&game["plays"], causes(game).len()), (&engine.plays, 2));
    let line = ran.err.lines().find(|line| line.trim().starts_with(r#""options""#)).unwrap();
    let declares = format!("{{{line}}}").parse::<Value>().unwrap()["options"].take();
    assert_eq!((&declares["target"], &declares["moon"]), (&json!([1, 20]), &json!("any")));
    let declared = house("hearts", declares, engine.plays.clone());
    assert_eq!(declared.result(&folder, "--matches 4", 0)["plays"], json!({}));

    for cause in causes(game) {
        let (found, file) = (text(cause, "found"), text(cause, "file"));
        engine.paste(&folder, text(cause, "command")).is(1, found).is(1, "digest matches");
        engine.run(&folder, &format!("check {file}")).is(1, text(cause, "law"));
    }
    declared.run(&folder, "check target").is(0, "2 passed");
    let mended = House { plays: json!({}), ..engine };
    mended.run(&folder, "check target").is(0, "2 passed");
}

#[test]
fn shards_and_threads_find_the_same_options_and_causes() {
    let told = |game: &Value| {
        let each =
            causes(game).into_iter().map(|it| json!([it["undeclared"], it["seed"], it["step"]]));
        json!([game["plays"], game["digest"], Vec::from_iter(each)])
    };
    let (folder, engine) =
        (Folder::new(), house("euchre", json!({"target": [2]}), json!({"defend_alone": true})));
    let whole = engine.result(&Folder::new(), "--matches 12", 1);
    for shard in 1..=2 {
        let run = format!(
            "run --checks fast --matches 12 --jobs 3 --shard {shard}/2 --json {shard}.json"
        );
        engine.run(&folder, &run).is(1, "defend_alone");
    }
    assert_eq!(told(&folder.json("merge 2.json 1.json")["games"][0]), told(&whole));
}

#[test]
fn a_sequence_that_no_list_has_is_worked_out() {
    is_worked_out("hearts", json!({"target": [60]}), json!({"pass_cycle": "across right right"}));
}

#[test]
fn numbers_that_no_list_has_are_worked_out() {
    is_worked_out("spades", json!({"target": [100]}), json!({"nil_bonus": 73}));
    is_worked_out("euchre", json!({}), json!({"target": 3}));
}

#[test]
fn options_that_change_the_deal_are_worked_out() {
    is_worked_out("oh_hell", json!({}), json!({"max_cards": 2, "schedule": "up_down"}));
    is_worked_out("oh_hell", json!({"max_cards": [1]}), json!({"players": 6, "trumps": "none"}));
}

#[test]
fn an_engine_that_deals_as_many_cards_as_it_likes_shows_its_schedule() {
    fn takes_what_it_needs(inner: &Inner, request: &mut Value) {
        let hands = request["cards"].as_object_mut().into_iter().flatten();
        for (_, cards) in hands {
            cards.as_array_mut().unwrap().truncate(inner.deals as usize + 1);
        }
    }
    let plays = json!({"max_cards": 4, "schedule": "up"});
    let engine = House { takes: Some(takes_what_it_needs), ..house("oh_hell", json!({}), plays) };
    // With this fault, no options make a whole match agree.
    let engine = House { dealer: Some("P1"), ..engine };
    assert_eq!(engine.result(&Folder::new(), "--matches 2", 1)["plays"], engine.plays);
}

#[test]
fn an_option_that_decides_who_deals_next_is_worked_out() {
    let declares = json!({"stick_the_dealer": [false], "target": [3]});
    let engine = house("euchre", declares, json!({"thrown_in": "same_dealer"}));
    assert_eq!(engine.result(&Folder::new(), "--matches 30", 1)["plays"], engine.plays);
}

#[test]
fn a_dealer_who_never_changes_hides_no_option() {
    let engine = house("euchre", json!({}), json!({"target": 6}));
    let engine = House { dealer: Some("E"), ..engine };
    assert_eq!(engine.result(&Folder::new(), "--matches 4", 1)["plays"], engine.plays);
}

#[test]
fn options_that_show_only_together_are_worked_out() {
    let plays = json!({"min_contract": 5, "must_bid_minimum": true});
    is_worked_out("spades", json!({"target": [1], "floor": [-1]}), plays);
}

#[test]
fn an_option_is_not_advised_for_a_bug_that_only_looks_like_it() {
    fn forgets_moon(_: &mut Inner, _: &Value, position: &mut Value) {
        let totals = position["scores"].as_object_mut().unwrap();
        if totals.values().filter(|it| **it == 26).count() == 3 {
            totals.values_mut().for_each(|it| *it = (26 - it.as_i64().unwrap()).into());
        }
    }
    let one_deal = house("hearts", json!({"target": [1], "ties": ["share"]}), json!({}));
    let engine = House { edits: Some(forgets_moon), ..one_deal };
    let game = engine.result(&Folder::new(), "--matches 40", 1);
    assert_eq!(game["plays"], json!({}));
    assert!(causes(&game).iter().all(|it| it["advice"].is_null()));
}

/// With the first two accepted it fails for the bug alone, and without the bug it passes in full.
#[track_caller]
fn shows_all_three(game: &'static str, declares: Value, plays: Value, lacks: &'static str) {
    let (folder, lacks) = (Folder::new(), Some(lacks));
    let engine =
        House { lacks, overpays: Some(in_the_second_deal), ..house(game, declares, plays) };
    let first = engine.result(&folder, "--matches 8", 1);
    assert_eq!(first["plays"], engine.plays);
    let is_bug = |it: &&Value| it["law"] == "engine-scores" && it["undeclared"].is_null();
    let (bugs, known): (Vec<&Value>, Vec<_>) = causes(&first).into_iter().partition(is_bug);
    assert!(!bugs.is_empty() && known.iter().any(|it| it["undeclared"].is_null()));

    let accept = known.iter().map(|it| format!(" --accept {}", text(it, "file")));
    let again = format!("--matches 8{}", String::from_iter(accept));
    let second = engine.result(&folder, &again, 1);
    assert!(causes(&second).iter().all(is_bug) && second["no_longer_occurs"] == json!([]));
    let bug = causes(&second)[0];
    let shown = engine.paste(&folder, text(bug, "command"));
    shown.is(1, text(bug, "expected")).is(1, "digest matches").is(1, "Accepted on the way");

    let mended = House { overpays: None, ..engine };
    let third = mended.result(&folder, &again, 0);
    assert_eq!((&third["deals_compared"], &third["plays"]), (&third["deals"], &mended.plays));
}

#[test]
fn one_run_of_spades_shows_a_missing_action_an_option_and_a_scoring_bug() {
    shows_all_three("spades", json!({"target": [150]}), json!({"break_spades": false}), "bid 13");
}

#[test]
fn one_run_of_hearts_shows_a_missing_action_an_option_and_a_scoring_bug() {
    shows_all_three(
        "hearts",
        json!({"target": [30]}),
        json!({"jack_of_diamonds": true}),
        "pass QS",
    );
}

#[test]
fn one_run_of_euchre_shows_a_missing_action_an_option_and_a_scoring_bug() {
    shows_all_three(
        "euchre",
        json!({"target": [3]}),
        json!({"stick_the_dealer": false}),
        "C alone",
    );
}

#[test]
fn one_run_of_oh_hell_shows_a_missing_action_an_option_and_a_scoring_bug() {
    shows_all_three("oh_hell", json!({"max_cards": [2]}), json!({"exact_bonus": 7}), "bid 2");
}

#[test]
fn one_run_of_bridge_shows_a_missing_action_an_option_and_a_scoring_bug() {
    shows_all_three("bridge", json!({"scoring": ["duplicate"]}), json!({"boards": 3}), "7NT");
}

#[test]
fn accepting_an_option_accepts_no_more_than_that_option() {
    let folder = Folder::new();
    let with = |plays| house("hearts", json!({"target": [1]}), plays);
    let queen = with(json!({"queen_breaks_hearts": true}));
    let file =
        text(causes(&queen.result(&folder, "--matches 20 --save known", 1))[0], "file").to_string();
    let accept = "--matches 20 --accept known";
    assert_eq!(queen.result(&folder, accept, 0)["accepted"][0]["file"], file);
    queen.run(&folder, "check known --accept known").is(0, "1 accepted");
    queen
        .run(&folder, &format!("replay {file} --accept known"))
        .is(0, "`queen_breaks_hearts: true`, as in");

    let any_time = with(json!({"break_hearts": false})).result(&folder, accept, 1);
    assert_eq!(causes(&any_time)[0]["undeclared"], "break_hearts=false");
    let mended = with(json!({})).result(&folder, accept, 0);
    assert_eq!((&mended["no_longer_occurs"], &mended["plays"]), (&json!([file]), &json!({})));
}

#[test]
fn a_file_whose_bug_is_mended_accepts_no_other_bug() {
    let folder = Folder::new();
    folder
        .run("run spades --plant bags-from-score --matches 100 --save known")
        .is(1, "referee-events");
    let other = folder.json("run spades --plant one-bag-penalty --matches 500 --accept known");
    let game = &other["games"][0];
    assert!(game["accepted"] == json!([]) && !causes(game).is_empty(), "{}", game["accepted"]);
}

#[test]
fn a_file_is_mended_though_its_steps_meet_another_difference() {
    let (folder, short) = (Folder::new(), json!({"max_cards": [2]}));
    let engine = House {
        lacks: Some("bid 2"),
        overpays: Some(in_the_second_deal),
        ..house("oh_hell", short, json!({}))
    };
    let first = engine.result(&folder, "--matches 6 --save known", 1);
    let bug = causes(&first).into_iter().find(|it| it["law"] == "engine-scores").unwrap();
    let mended = House { overpays: None, ..engine };
    let accept = format!("--matches 1 --accept {}", text(bug, "file"));
    assert!(mended.result(&folder, &accept, 1)["settings"]["accept"][0]["cause"].is_null());
}

#[test]
fn a_failure_behind_an_accepted_probe_is_shown_by_its_command_and_its_file() {
    let (folder, plant) = (Folder::new(), "--plant broken-carries-over");
    let run = format!("run hearts {plant} --matches 10 --plain");
    folder.run(&format!("{run} --save known")).is(1, "fresh-deal");
    let result = folder.json(&format!("{run} --accept known"));
    let cause = causes(&result["games"][0])[0];
    let command = text(cause, "command").split_once(" replay ").unwrap().1;
    folder.run(&format!("replay {command}")).is(1, "referee-legal").is(1, "digest matches");
    let file = format!("replay {} --accept known", text(cause, "file"));
    folder.run(&format!("{file} {plant}")).is(1, "FAILED hearts: referee-legal");
    folder.run(&file).is(0, "");
}

#[test]
fn plays_is_refused_where_it_can_mean_nothing() {
    let folder = Folder::new();
    folder.run("replay hearts 0 --plays target=50").is(2, "use --rule");
    two_hearts_options().run(&folder, "replay 0 --plays target=50").is(2, "no choice of `target`");
    two_hearts_options()
        .run(&folder, "replay 0 --plays pasing=false")
        .is(2, "did you mean `passing`?");
    folder.write(
        "known.yaml",
        "game: hearts\nfailure: {law: engine-legal, undeclared: {ties: never}}",
    );
    folder.run("run hearts --accept known.yaml").is(2, "can't accept known.yaml");
}
