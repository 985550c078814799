//! An outside engine's "ok" means checked: nothing that it says is dropped, and no check passes idly.

use crate::Folder;
use crate::editing::with_edited;
use crate::outside::{serve, with_engine};
use crate::relay::{Offer, names};
use crate::shedding::{Shedding, Slip, pack, run, run_in};
use serde_json::{Value, json};

fn rename(object: &mut Value, old: &str, new: &str) {
    if let Some(value) = object.as_object_mut().and_then(|it| it.remove(old)) {
        object[new] = value;
    }
}

fn set_on_talon(answer: &mut Value, key: &str, value: Value) {
    answer.pointer_mut("/zones/0").into_iter().for_each(|talon| talon[key] = value.clone());
}

#[test]
fn a_sound_engine_passes_with_keys_of_its_own() {
    let ran = run("--matches 6 --checks deep --json -", |_, request, answer| {
        let own = if request.is_null() { ["actions", "name"] } else { ["chosen", "score"] };
        own.into_iter().for_each(|key| answer[key] = 1.into());
        if answer["phase"] == "shedding" {
            (answer["winner"], answer["drawn"]) = ("P1".into(), true.into());
        }
        set_on_talon(answer, "size", 20.into());
    });
    let checks = &ran.is(0, "ok").json()["games"][0]["checks"];
    assert!(checks["secrets"].as_u64() > Some(0) && checks["save"].as_u64() > Some(0), "{checks}");
}

#[test]
fn a_key_that_is_nearly_known_is_a_mistake() {
    let slips: [(Slip, &str); 7] = [
        (|_, _, it| rename(it, "options", "optoins"), "`optoins`; did you mean `options`?"),
        (|_, _, it| rename(it, "supports", "support"), "did you mean `supports`?"),
        (|_, _, it| it["matchBudget"] = 5.into(), "did you mean `match_budget`?"),
        (|_, _, it| it["Broken"] = json!({"law": "x"}), "did you mean `broken`?"),
        (|_, _, it| rename(it, "refused", "refusal"), "did you mean `refused`?"),
        (|_, _, it| set_on_talon(it, "seen-by", json!([])), "`talon` has an unknown key `seen-by`"),
        (|_, _, it| rename(it, "view", "state"), "did you mean `view`?"),
    ];
    let folder = Folder::new();
    folder.write("a.yaml", "game: shedding\n");
    for (slip, said) in slips {
        run("--matches 2 --checks deep", slip).is(2, said);
        run_in(&folder, "check a.yaml", slip).is(2, said);
        run_in(&folder, "replay 0", slip).is(2, said);
    }
}

#[test]
fn a_known_key_that_makes_no_sense_is_never_dropped() {
    let slips: [(Slip, i32, &str); 6] = [
        (|_, _, it| it["broken"] = "a card is lost".into(), 1, "engine-protocol"),
        (
            |_, _, it| (it["situations"], it["reached"]) = (json!(["slam"]), json!(["salm"])),
            2,
            "unknown situation `salm`; did you mean `slam`?",
        ),
        (|_, _, it| it["options"] = json!({"target": 50}), 2, "`target` needs a list of values"),
        (|_, _, it| it["start"] = "dealer".into(), 2, "`start` needs a list of keys"),
        (|_, _, it| it["scores"]["p2"] = 0.into(), 1, "`scores` names P2 twice"),
        (
            |_, _, it| it["seats"] = (1..=20).map(|it| format!("P{it}")).collect(),
            1,
            "the limit is 16",
        ),
    ];
    for (slip, code, said) in slips {
        run("--matches 1", slip).is(code, said);
    }
    let compared = |slip: fn(&mut Value)| {
        with_edited("run --seeds 0 --plain --rule target=1", "euchre", move |_, answer| {
            slip(answer)
        })
    };
    compared(|it| it["scores"]["north-south"] = 0.into()).is(1, "`scores` names NS twice");
    compared(|it| it["scores"]["deal"] = 0.into()).is(1, "unknown side `deal`");
    compared(|it| it["winners"].as_array_mut().into_iter().for_each(|it| it.push("us".into())))
        .is(1, "unknown side `us`");
}

#[test]
fn a_refusal_of_a_set_up_or_a_deal_fails() {
    let ran = run("--matches 20", |_, request, answer| {
        if request["rules"]["wild"] == true {
            answer["refused"] = "no wild cards yet".into();
        }
    });
    ran.is(1, "engine-refused").is(1, "no wild cards yet");
    let ran = run("--matches 1", |game, request, answer| {
        if request["type"] == "deal" && game.deals == 2 {
            answer["refused"] = "one deal only".into();
        }
    });
    ran.is(1, "engine-refused").is(1, "one deal only");
}

#[test]
fn a_dealt_pile_that_views_depend_on_must_say_who_sees_it() {
    fn shows_talon(game: &mut Shedding, request: &Value, answer: &mut Value) {
        if request["type"] == "view" {
            answer["view"]["talon"] = json!(game.talon);
        }
    }
    run("--matches 20", shows_talon).is(2, "zone `talon`").is(2, "`seen_by`");
    let hidden: Slip = |game, request, answer| {
        shows_talon(game, request, answer);
        set_on_talon(answer, "seen_by", json!([]));
    };
    run("--matches 20", hidden).is(1, "shedding: secrets");
    let open: Slip = |game, request, answer| {
        shows_talon(game, request, answer);
        set_on_talon(answer, "seen_by", "all".into());
    };
    run("--matches 4 --checks deep", open).is(0, "ok");
}

#[test]
fn an_engine_must_take_the_cards_that_it_is_dealt() {
    let ran = run("--matches 2", |game, request, answer| {
        if request["type"] == "deal" {
            let pack = pack();
            game.deals -= 1;
            game.deal(&json!({"P1": pack[..4], "P2": pack[4..8], "P3": pack[8..12]}));
            *answer = game.position();
        }
    });
    ran.is(1, "takes-deal").is(1, "to hold the cards that it was dealt");
}

#[test]
fn a_restored_match_must_show_the_same_views() {
    let ran = run("--matches 3 --checks deep", |game, request, _| {
        game.last.take_if(|_| request["type"] == "restore");
    });
    ran.is(1, "shedding: save").is(1, "`view/last`");
    let in_another_order: Slip = |game, request, answer| {
        if request["type"] == "restore" {
            game.shed.reverse();
        } else if request["type"] == "view" {
            answer["view"]["clock"] = format!("{:?}", std::time::Instant::now()).into();
        }
    };
    run("--matches 3 --checks deep", in_another_order).is(0, "ok");
}

#[test]
fn each_kind_of_illegal_action_is_tried() {
    /// Takes back a refusal if the test holds of the seat's hand and of the cards that it named.
    fn allows(
        game: &Shedding,
        request: &Value,
        answer: &mut Value,
        test: fn(bool, &[String], &[String]) -> bool,
    ) {
        let (Some(seat), Some(action)) = (request["seat"].as_str(), request["action"].as_str())
        else {
            return;
        };
        let (seat, cards) = (seat[1..].parse::<usize>().unwrap() - 1, action.split(' ').skip(1));
        let cards = Vec::from_iter(cards.map(String::from));
        if answer["phase"] == "shedding" && test(seat == game.turn, &game.hands[seat], &cards) {
            answer["refused"].take();
        }
    }
    let slips: [(Slip, &str); 6] = [
        // The seat before the one on turn sheds a card of its own.
        (
            |game, request, answer| {
                if request["seat"] == format!("P{}", (game.turn + 2) % 3 + 1) {
                    allows(game, request, answer, |_, hand, it| {
                        it.len() == 1 && hand.contains(&it[0])
                    })
                }
            },
            "which is out of turn",
        ),
        (
            |game, request, answer| {
                let is_again = json!(game.last) == json!([request["seat"], request["action"]]);
                if is_again && answer["phase"] == "shedding" {
                    answer["refused"].take();
                }
            },
            "which is out of turn",
        ),
        (
            |game, request, answer| {
                allows(game, request, answer, |is_on_turn, hand, it| {
                    is_on_turn && it.len() == 2 && it[0] == it[1] && hand.contains(&it[0])
                })
            },
            "which is not listed as legal",
        ),
        (
            |game, request, answer| {
                allows(game, request, answer, |is_on_turn, hand, it| {
                    is_on_turn && it.len() == 2 && hand.contains(&it[0]) && !hand.contains(&it[1])
                })
            },
            "which is not listed as legal",
        ),
        (
            |_, _, it| _ = (it["turn"] == "deal").then(|| it["refused"].take()),
            "which is out of turn",
        ),
        (
            |_, _, it| _ = (it["turn"] == "over").then(|| it["refused"].take()),
            "which is out of turn",
        ),
    ];
    for (slip, said) in slips {
        run("--matches 100", slip).is(1, "shedding: engine-refuses").is(1, said);
    }
}

#[test]
fn not_checked_says_what_this_author_can_turn_on_and_why() {
    let lacking = |package: Option<&'static str>| {
        let ran =
            with_edited("run --matches 2 --rule target=1", "euchre", move |request, answer| {
                if request.is_null() {
                    (answer["supports"], answer["misdeal_package"]) =
                        (json!(["zones"]), package.into());
                }
            });
        ran.is(0, "not checked secrets: whether a seat learns of hidden cards. It needs");
        assert!(
            !["Rust", "client", "referee", "notation"].iter().any(|it| ran.out.contains(it)),
            "{}",
            ran.out
        );
        ran
    };
    lacking(None).is(0, "get through. It needs `refuse` in the greeting's `supports`.");
    lacking(Some("python")).is(0, "It needs the method `try_act`.");
    lacking(Some("javascript")).is(0, "It needs the method `tryAct`.");
}

#[test]
fn advice_to_an_adapter_names_piles_and_shuffles() {
    with_edited("run --matches 2 --rule target=1", "euchre", |_, answer| {
        (answer["supports"], answer["misdeal_package"]) = (json!([]), "python".into());
    })
    .is(0, "the method `piles` or `zones`.");
    Offer::of(|game, seat| names(&game.hands[seat]))
        .run(&Folder::new(), "run --matches 10")
        .is(0, "whose `piles` are the engine's own lists.")
        .is(0, "an adapter's `deal` or `shuffles`");
}

#[test]
fn a_process_is_not_credited_with_predictions() {
    let folder = Folder::new();
    assert!(
        folder.json("run oh_hell --matches 1")["games"][0]["situations"]["action-predicted"]
            .is_u64()
    );
    for mode in ["", "--laws-only"] {
        let ran = with_engine(
            &folder,
            &format!("run --matches 1 --checks fast -v {mode}"),
            &serve("oh_hell"),
        );
        assert!(!ran.is(0, "situations").out.contains("action-predicted"), "{}", ran.out);
    }
}

#[test]
fn a_check_that_could_not_have_failed_is_not_counted() {
    let counts = |slip| {
        run("--matches 2 --checks deep --json -", slip).is(0, "ok").json()["games"][0].take()
    };
    let blank = counts(|_, request, answer| {
        if request["type"] == "view" {
            answer["view"] = Value::Null;
        }
    });
    assert_eq!(blank["checks"]["secrets"], 0);
    // It leaves out its zones when a deal is due.
    assert!(blank["unchecked"]["engine-empty-table"].is_string(), "{blank}");
}

const CALLS: [&str; 7] =
    ["Knock", "knock", "move(1,2)", "give P2, P3 each", " wait ", "", "say \"no\"\n#"];

#[test]
fn an_action_is_any_text_and_is_saved_as_written() {
    fn calling(game: &mut Shedding, request: &Value, _: &mut Value) {
        if request.is_null() {
            game.calls = CALLS.map(String::from).into();
        }
    }
    run("--matches 6 --checks deep", calling).is(0, "ok");
    let each_is_a_law: Slip = |game, request, answer| {
        calling(game, request, answer);
        let call = game.last.as_ref().and_then(|(_, it)| CALLS.iter().position(|call| call == it));
        answer["broken"] = call.map(|call| json!({"law": format!("call-{call}")})).into();
    };
    let folder = Folder::new();
    run_in(&folder, "run --matches 60 --bots random --checks fast --save saved", each_is_a_law)
        .is(1, "call-");
    let cases = run_in(&folder, "check saved --json -", each_is_a_law).json()["cases"].take();
    let mut laws = Vec::from_iter(cases.as_array().unwrap().iter().map(|it| it["law"].to_string()));
    laws.sort();
    assert_eq!(laws, Vec::from_iter((0..CALLS.len()).map(|call| format!("\"call-{call}\""))));
    run_in(&folder, "check saved", calling).is(0, "7 passed");

    let typed = "game: shedding\nsteps:\n  - deal: {P1: 7C 8C 9C TC, P2: AS}\n  - refuse: P1 KNOCK\n  - P1 move(1,2), P1 Shed 10c, P2 shed A\u{2660}\n";
    run_in(folder.write("typed.yaml", typed), "check typed.yaml", calling).is(0, "1 passed");
}
