//! Games on a `DrawTable`: the starter, Crazy Eights, and a Rummy whose melds are sampled.

use crate::crazy_eights::{self, Eights};
use crate::guides::{assert_shown, blocks, page};
use crate::programs::{assert_has, empty_folder, examples, exits, new, read, write};
use crate::rummy::{self, Action, Rummy, likely_melds};
use misdeal::{Bug, Checks, Failure, Game, Outcome, Refusal, Simulation, Spec};
use misdeal_games::draw::DrawGame;

crate::trials![
    a_new_draw_game_passes_its_simulation_scenario_and_snapshot,
    crazy_eights_passes_with_every_probe_and_each_planted_bug_is_caught,
    the_guides_scenario_passes_and_fails_if_a_card_goes_elsewhere,
    each_of_the_tables_laws_can_fail,
    a_failure_shrinks_to_fewer_players_and_smaller_hands,
    a_style_that_would_never_end_a_deal_gives_way_and_shrinking_cuts_its_cycle,
    sampled_melds_are_played_and_the_whole_list_is_not_claimed,
    apply_is_held_to_the_judge_of_a_sample,
    a_referee_catches_a_wrong_rule_that_the_judge_shares,
    a_failure_that_needs_a_sampled_action_keeps_it_when_shrunk,
    a_scenario_takes_any_legal_meld_and_counts_copies,
    what_needs_the_whole_list_is_refused,
    a_wrong_zone_in_a_scenario_is_named,
];

/// This seed of Rummy has a long meld within its first turns, which leaves little to shrink.
const LONG_MELD: u64 = 8;

fn run<G: Game>(spec: Spec<G>, bug: Option<Bug<G>>) -> Outcome {
    run_seed(1, spec, bug)
}

fn run_seed<G: Game>(seed: u64, spec: Spec<G>, bug: Option<Bug<G>>) -> Outcome {
    let has_bug = bug.is_some();
    let simulation = Simulation::new(spec.bugs(bug)).seeds(seed..seed + 1).checks(Checks::Deep);
    if has_bug { simulation.plant("planted") } else { simulation }.run().unwrap()
}

#[track_caller]
fn failure(outcome: &Outcome, law: &str) -> Failure {
    let found = outcome.failures().iter().find(|failure| failure.law == law);
    found.unwrap_or_else(|| panic!("{law} held:\n{outcome}")).clone()
}

#[track_caller]
fn check(status: i32, scenario: &str) -> String {
    let folder = empty_folder();
    write(folder.path().join("case.yaml"), scenario);
    exits(status, &mut examples("cli", folder.path(), "check case.yaml"))
}

fn a_new_draw_game_passes_its_simulation_scenario_and_snapshot() {
    let folder = empty_folder();
    let written = exits(0, &mut new(folder.path(), &["switch", "--shape", "draw"]));
    assert_shown(&page("draw-games.md"), "$ misdeal new switch", &written);
    assert_has(&read(folder.path().join("switch/src/lib.rs")), "DrawTable");
    exits(0, &mut new(folder.path(), &["starter", "--shape", "draw"]));
    let mut suite = examples("suite", &folder.path().join("starter"), "starter::");
    assert_has(&exits(0, suite.env(crate::SHAPE, "draw")), "3 passed");
}

fn crazy_eights_passes_with_every_probe_and_each_planted_bug_is_caught() {
    let folder = empty_folder();
    write(
        folder.path().join("seeds/crazy_eights/two.yaml"),
        blocks(&page("draw-games.md"), "yaml")[0],
    );
    let report = exits(0, &mut examples("suite", folder.path(), "crazy_eights::"));
    assert_has(&report, "6 passed");
    assert!(!report.contains("not checked"), "{report}");
}

fn the_guides_scenario_passes_and_fails_if_a_card_goes_elsewhere() {
    let guide = page("draw-games.md");
    let scenario = blocks(&guide, "yaml")[0];
    assert_has(&check(0, scenario), "1 passed");
    for (right, same) in [
        ("P3: 4S 5S AD KD", "p3: KD, AD, 5S, 4S"),
        ("{P2: 9C, ", "{P2: [9C], "),
        ("discards: 7H", "Discards: 7h"),
    ] {
        assert_has(&check(0, &scenario.replace(right, same)), "1 passed");
    }
    let report = check(1, &scenario.replace("4S 5S AD KD", "4S 5S AD QD"));
    assert_has(&report, "P3's hand to hold 4S 5S AD QD");
    assert_has(&report, "that it lacks QD, and also has KD");
    assert_has(&check(1, &scenario.replace("discards: 7H", "discards: none")), "also has 7H");
}

fn each_of_the_tables_laws_can_fail() {
    let spoilt = |law: &'static str, advance| {
        let bug = Bug::new("planted", law).advance(advance);
        failure(&run(crazy_eights::spec(), Some(bug)), law);
    };
    spoilt("deal-moves-on", |game: &mut Eights, events| {
        game.advance(events);
        game.table_mut().deal -= 1;
    });
    spoilt("cards-gathered", |game, events| {
        game.advance(events);
        let table = game.table_mut();
        table.discards.extend(table.stock.pop());
    });
    let reversed =
        Bug::new("planted", "hands-stay-sorted").deal(|game: &mut Eights, deal, events| {
            game.deal(deal, events);
            game.table_mut().hands.0[0].reverse();
        });
    failure(&run(crazy_eights::spec(), Some(reversed)), "hands-stay-sorted");
}

/// Only going out shows this bug, which takes dozens of steps at the default table.
fn a_failure_shrinks_to_fewer_players_and_smaller_hands() {
    let bug = Bug::new("planted", "only-going-out-scores").advance(|game: &mut Eights, events| {
        game.advance(events);
        game.table_mut().scores.0.iter_mut().for_each(|score| *score += 1);
    });
    let simulation = Simulation::new(crazy_eights::spec().bugs([bug])).plant("planted");
    let found = failure(&simulation.plain().seeds(0..1).run().unwrap(), "only-going-out-scores");
    let scenario = found.scenario.unwrap();
    assert!(found.step > Some(30), "{scenario}");
    assert_has(&scenario, "rules: {players: 2, hand_size: 1}");
    let (_, steps) = scenario.split_once("steps:").unwrap();
    assert!(steps.matches(" play ").count() <= 3, "{scenario}");
}

fn a_style_that_would_never_end_a_deal_gives_way_and_shrinking_cuts_its_cycle() {
    let bug =
        Bug::new("planted", "conservation").apply(|game: &mut Rummy, seat, action, events| {
            game.apply(seat, action, events)?;
            game.table_mut().stock.pop_if(|_| *action == Action::Draw);
            Ok(())
        });
    let taker = rummy::spec().bugs([bug]).bot("taker", |_, legal, _| {
        legal.iter().rfind(|it| matches!(it, Action::Take | Action::Discard(_))).unwrap().clone()
    });
    let simulation = Simulation::new(taker).bots("taker").seeds(0..1);
    let outcome = simulation.run().unwrap();
    assert!(outcome.passed() && outcome.decisions() > 500, "{outcome}");
    let found = failure(&simulation.plant("planted").run().unwrap(), "conservation");
    assert!(found.step > Some(500) && found.scenario.unwrap().matches(" take").count() < 10);
}

fn sampled_melds_are_played_and_the_whole_list_is_not_claimed() {
    let outcome = run(rummy::spec(), None);
    assert!(outcome.passed() && outcome.unreached().is_empty(), "{outcome}");
    assert_has(&outcome.to_string(), "all-actions");
}

fn apply_is_held_to_the_judge_of_a_sample() {
    let judged_by = |judge| {
        let outcome =
            run_seed(LONG_MELD, rummy::unrefereed().sampled_actions(likely_melds, judge), None);
        failure(&outcome, "actions").report.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let no_long_melds = judged_by(|game, seat, action| {
        game.check(seat, action).is_ok() && !matches!(action, Action::Meld(it) if it.len() > 3)
    });
    assert_has(&no_long_melds, "which is judged illegal, to be refused");
    let pairs_too = judged_by(|game, seat, action| {
        game.check(seat, action).is_ok() || matches!(action, Action::Meld(it) if it.len() == 2)
    });
    assert_has(&pairs_too, "which is judged legal, to be accepted");
    let no_taking =
        judged_by(|game, seat, action| game.check(seat, action).is_ok() && *action != Action::Take);
    assert_has(&no_taking, "which `legal` lists, to be judged legal");
}

fn a_referee_catches_a_wrong_rule_that_the_judge_shares() {
    fn is_long(action: &Action) -> bool {
        matches!(action, Action::Meld(cards) if cards.len() > 3)
    }
    let spec = rummy::spec().sampled_actions(likely_melds, |game, seat, it| {
        game.check(seat, it).is_ok() && !is_long(it)
    });
    let bug =
        Bug::new("planted", "referee-legal").apply(|game: &mut Rummy, seat, action, events| {
            Refusal::unless(!is_long(action), "too long")?;
            game.apply(seat, action, events)
        });
    assert_has(
        &failure(&run_seed(LONG_MELD, spec, Some(bug)), "referee-legal").report,
        "that it is barred",
    );
}

fn a_failure_that_needs_a_sampled_action_keeps_it_when_shrunk() {
    let bug =
        Bug::new("planted", "conservation").apply(|game: &mut Rummy, seat, action, events| {
            game.apply(seat, action, events)?;
            if let Action::LayOff(_) = action {
                game.table_mut().melds[0].cards.pop();
            }
            Ok(())
        });
    let scenario = failure(&run(rummy::spec(), Some(bug)), "conservation").scenario.unwrap();
    let (_, steps) = scenario.split_once("steps:").unwrap();
    assert_eq!([" meld ", " lay off "].map(|it| steps.matches(it).count()), [1, 1], "{scenario}");
}

const MELDING: &str = "
game: rummy
finish: false
steps:
  - deal: {P2: 7H 7H 7S 7C 7D 2C 2D 3C 3D 4C, upcard: KS}
  - P2 take
  - refuse: P2 meld 7H 7H 7H
  - refuse: P2 meld 2C 2D
  - P2 meld 7S 7H 7C 7H, P2 lay off 7D, P2 discard 4C
  - expect: {turn: P1, zones: {meld 1: {P2: 7H 7H 7S 7C 7D}, hand: {P2: 2C 2D 3C 3D KS}, upcard: 4C}}
";

fn a_scenario_takes_any_legal_meld_and_counts_copies() {
    assert_has(&check(0, MELDING), "1 passed");
    assert_has(&check(1, &MELDING.replace("{P2: 7H 7H 7S 7C 7D}", "7H 7S 7C 7D")), "also has 7H");
    for nothing in ["none", "[]", ""] {
        let expected = format!("P2 take\n  - expect: {{zones: {{upcard: {nothing}}}}}");
        assert_has(&check(0, &MELDING.replace("P2 take", &expected)), "1 passed");
    }
}

fn what_needs_the_whole_list_is_refused() {
    let why = "needs a whole list of legal actions, and rummy gives a sample";
    assert_has(&check(2, &MELDING.replace("turn: P1", "legal: [draw, take]")), why);
    assert_has(&exits(2, &mut examples("cli", empty_folder().path(), "serve rummy")), why);
    let follower = Simulation::new(rummy::spec().against(rummy::spec()));
    assert_has(&follower.seeds(0..1).run().unwrap_err().to_string(), why);
}

fn a_wrong_zone_in_a_scenario_is_named() {
    assert_has(&check(2, &MELDING.replace("upcard: 4C", "upcrad: 4C")), "did you mean `upcard`?");
    assert_has(&check(2, &MELDING.replace("upcard: 4C", "upcard: {P1: 4C}")), "is no seat's");
    assert_has(&check(2, &MELDING.replace("1: {P2", "1: {P3")), "P3");
}
