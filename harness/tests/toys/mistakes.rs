//! A newcomer's mistakes get a message that names the fix.

use crate::game::{self, HighCard, phases, plain};
use crate::{assert_has, trials};
use libtest_mimic::Trial;
use misdeal::{Bug, Checks, Law, Simulation, Spec};

pub fn all() -> Vec<Trial> {
    trials![
        a_sound_game_passes_and_is_told_what_goes_unchecked,
        an_undeclared_transition_names_the_call_that_declares_it,
        an_action_that_does_not_parse_back_is_named,
        a_budget_that_is_too_small_names_its_call,
        long_matches_are_cut_off_and_too_many_of_them_fail_the_run,
        mistakes_in_a_spec_are_found_before_any_match,
        a_put_that_does_nothing_cannot_pass_the_secrets_probe,
        a_loop_is_found_without_equality_too,
        the_law_blamed_does_not_depend_on_the_level,
    ]
}

/// What a run prints, with its line breaks undone.
fn printed(simulation: Simulation) -> String {
    simulation
        .seeds(0..40)
        .run()
        .unwrap()
        .to_string()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn a_sound_game_passes_and_is_told_what_goes_unchecked() {
    let text =
        printed(Simulation::new(plain("toy").fair_deals().secrets(game::put)).checks(Checks::Deep));
    assert_has(&text, "toy: ok, 40 matches");
    assert_has(
        &text,
        "not checked referee: whether the rules and the scores are right. It needs .referee(). \
         save: whether a saved match plays on the same. It needs .save(). \
         fresh-deal: whether something is left over from the deal before. It needs .boundary(). \
         client: whether",
    );
}

fn an_undeclared_transition_names_the_call_that_declares_it() {
    let spec = Spec::<HighCard>::new("toy")
        .phase("dealing", &["playing"])
        .parsed_actions(game::parse, game::sample);
    assert_has(
        &printed(Simulation::new(spec)),
        r#"declare it with `.phase("playing", &["scoring"])`"#,
    );
}

fn an_action_that_does_not_parse_back_is_named() {
    assert_has(
        &printed(Simulation::new(phases("toy").parsed_actions(game::parse, game::sample))),
        "toy: ok",
    );
    assert_has(
        &printed(Simulation::new(phases("toy").parsed_actions(|_| None, game::sample))),
        "make the parser in `.parsed_actions(..)`",
    );
    assert_has(
        &printed(Simulation::new(phases("toy").actions(game::parse("play AS")))),
        "add it to the list in `.actions(..)`",
    );
}

fn a_budget_that_is_too_small_names_its_call() {
    assert_has(
        &printed(Simulation::new(plain("toy").deal_budget(|_| 3))),
        "raise `.deal_budget(..)`",
    );
    assert_has(
        &printed(Simulation::new(plain("toy").match_budget(|_| 4))),
        "name a style that does with `.finishing(..)`",
    );
}

fn long_matches_are_cut_off_and_too_many_of_them_fail_the_run() {
    let cut_off = |percent| {
        printed(Simulation::new(plain("toy").match_budget(|_| 4).cut_off_long_matches(percent)))
    };
    assert_has(&cut_off(10), "toy: ok");
    assert_has(&cut_off(10), "matches at the budget");
    assert_has(&cut_off(99), "expected at least 99% of matches to finish");
}

fn mistakes_in_a_spec_are_found_before_any_match() {
    let holds = |_: &HighCard, _: &HighCard| Ok(());
    for (spec, fix) in [
        (Spec::new("toy"), "declare each with `.phase("),
        (phases("toy"), "add `.actions(..)`"),
        (plain("my toy"), "needs a name of letters"),
        (plain("toy").law(Law::entering("scorng", "x", holds)), "did you mean `scoring`?"),
        (plain("toy").law(Law::entering("scoring", "stuck", holds)), "already a law named `stuck`"),
        (plain("toy").law(Law::entering("scoring", "undo", holds)), "already a law named `undo`"),
        (plain("toy").bot("second", |_, legal, _| legal[0]), "named `second`"),
        (plain("toy").finishing("frist", 3), "did you mean `first`?"),
        (plain("toy").bugs([Bug::new("x", "conservaton")]), "did you mean `conservation`?"),
    ] {
        assert_has(&Simulation::new(spec).run().unwrap_err().to_string(), fix);
    }
}

fn a_put_that_does_nothing_cannot_pass_the_secrets_probe() {
    let peeking = |put| {
        Simulation::new(
            plain("toy").secrets(put).bugs([Bug::new("peeks", "secrets").view(game::peeking_view)]),
        )
        .plant("peeks")
    };
    assert_has(
        &printed(peeking(game::put)),
        "view to stay the same when cards hidden from it change places",
    );
    assert_has(&printed(peeking(|_, _, _| {})), "must handle every zone");
}

fn a_loop_is_found_without_equality_too() {
    let outcome = Simulation::new(plain("toy").bugs(game::bugs()))
        .plant("never-scores")
        .checks(Checks::Fast)
        .seeds(0..1)
        .run()
        .unwrap();
    assert_eq!(outcome.failures()[0].law, "looping");
}

fn the_law_blamed_does_not_depend_on_the_level() {
    // Unchecked, this bug shows only as a deal over budget or a panic, some steps later.
    let blamed = |checks| {
        let outcome = Simulation::new(plain("toy").bugs(game::bugs()))
            .plant("skips-dealing")
            .checks(checks)
            .seeds(0..20)
            .run()
            .unwrap();
        outcome
            .failures()
            .iter()
            .map(|failure| (failure.law.clone(), failure.count, failure.seed, failure.step))
            .collect::<Vec<_>>()
    };
    assert_eq!(blamed(Checks::None), [("transitions".to_string(), 20, Some(0), Some(6))]);
    assert_eq!(blamed(Checks::Deep), blamed(Checks::None));
}
