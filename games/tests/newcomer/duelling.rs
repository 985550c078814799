//! A game with no tricks gets everything that the five do.

use crate::duel::cards::{
    BASH, Basic, CardData, DEFEND, Effect, Pack, STRIKE, Step, Target, Trigger,
};
use crate::duel::spec::spec;
use crate::guides::{assert_shown, page};
use crate::programs::{assert_has, empty_folder, examples, exits, read, write};
use misdeal::{Checks, Simulation};

crate::trials![
    every_check_holds_and_every_situation_is_reached,
    a_lost_copy_breaks_conservation_and_shrinks_to_one_play,
    a_view_with_the_draw_order_breaks_secrets,
    a_scenario_plays_by_the_rules,
    find_gives_a_winning_line_that_check_passes,
    the_html_replay_names_the_custom_cards,
    a_card_added_from_outside_plays_and_passes,
];

/// A card that the example doesn't have, with a selector, a follow-up and a trigger.
const CLEAVE: CardData = CardData {
    name: "cleave",
    copies: 2,
    cost: 1,
    steps: &[Step {
        effect: Effect::Damage(13),
        target: Target::EveryMonster,
        on_kill: &[Effect::Block(2).on(Target::Hero)],
    }],
    triggers: &[(Trigger::TurnEnded, &[Effect::Block(1).on(Target::Hero)])],
};

#[derive(Clone, Debug, PartialEq)]
pub struct WithCleave;

impl Pack for WithCleave {
    const CARDS: &'static [CardData] = &[STRIKE, DEFEND, BASH, CLEAVE];
}

fn duels() -> Simulation {
    Simulation::new(spec::<Basic>("duel")).seeds(0..20).jobs(1)
}

#[track_caller]
fn assert_passes(scenario: &str) {
    let folder = empty_folder();
    write(folder.path().join("duel.yaml"), scenario);
    assert_has(&exits(0, &mut examples("cli", folder.path(), "check duel.yaml")), "1 passed");
}

fn every_check_holds_and_every_situation_is_reached() {
    let outcome = duels().checks(Checks::Deep).run().unwrap();
    assert!(outcome.passed() && outcome.unreached().is_empty(), "{outcome}");
}

fn a_lost_copy_breaks_conservation_and_shrinks_to_one_play() {
    let outcome = duels().plant("copies-vanish").run().unwrap();
    let [failure] = outcome.failures() else { panic!("expected one failure:\n{outcome}") };
    assert_eq!(failure.law, "conservation");
    assert_shown(&page("other-shapes.md"), "-- run --plant copies-vanish", &failure.report);

    // This seed's first plays lose no copy, so there is something to shrink.
    let late = (0..150).find_map(|seed| {
        let outcome = duels().plant("copies-vanish").seeds(seed..seed + 1).run().unwrap();
        outcome.failures().first().filter(|failure| failure.step == Some(5)).cloned()
    });
    let scenario = late.expect("some seed fails on its third action").scenario.unwrap();
    let (_, steps) = scenario.split_once("steps:").unwrap();
    assert_eq!(steps.matches("P1 ").count(), 1, "{scenario}");
}

fn a_view_with_the_draw_order_breaks_secrets() {
    let outcome = duels().plant("draw-order-shown").run().unwrap();
    assert!(outcome.failures().iter().any(|failure| failure.law == "secrets"), "{outcome}");
}

fn a_scenario_plays_by_the_rules() {
    assert_passes(
        "
game: duel
about: Bash weakens one of two monsters, and block takes the edge off both attacks
steps:
  - deal: {draw: bash defend strike strike bash}
  - refuse: P1 play strike 3
  - refuse: P1 play thorns
  - P1 play bash 2
  - expect: {legal: [play strike 1, play strike 2, play defend, end]}
  - P1 play defend, P1 end
  - expect: {phase: playing, scores: {P1: 39}}
",
    );
}

fn find_gives_a_winning_line_that_check_passes() {
    let line = exits(0, &mut examples("cli", empty_folder().path(), "find duel won"));
    assert_shown(&page("other-shapes.md"), "-- find duel won", &line);
    assert_passes(&format!("{line}  - expect: {{winners: [P1], legal: []}}\n"));
}

fn the_html_replay_names_the_custom_cards() {
    let folder = empty_folder();
    exits(0, &mut examples("cli", folder.path(), "replay duel 0 --html duel.html"));
    let html = read(folder.path().join("duel.html"));
    assert!(["thorns", "draw pile", "monster 1"].iter().all(|name| html.contains(name)));
    assert!(!html.contains("card3"), "a custom card is shown by its number");
}

fn a_card_added_from_outside_plays_and_passes() {
    assert_passes(
        "
game: cleave_duel
rules: {monsters: 3}
steps:
  - deal: {draw: cleave cleave}
  - P1 play cleave, P1 play cleave
  - expect: {winners: [P1]}
",
    );
    let outcome = Simulation::new(spec::<WithCleave>("cleave_duel")).seeds(0..20).run().unwrap();
    assert!(outcome.passed(), "{outcome}");
}
