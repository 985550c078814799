//! Twin matches find leaks in a game that opts into nothing, and leave rightful telling alone.

use crate::whisper::{self, LEAKS, RIGHTFUL, Whisper};
use crate::{assert_has, trial, trials};
use libtest_mimic::Trial;
use misdeal::{Checks, Outcome, Simulation, Spec};

pub fn all() -> Vec<Trial> {
    let mut all = trials![
        a_declared_announcement_is_no_leak_and_hides_no_other,
        a_view_is_compared_once_the_game_allows_it,
        a_bot_shows_a_leak_in_a_view_that_cannot_be_compared,
    ];
    all.extend(LEAKS.map(|quirk| trial(&format!("leak::{quirk}"), move || is_a_leak(quirk))));
    all.extend(RIGHTFUL.map(|it| trial(&format!("no_leak::{it}"), move || is_no_leak(it))));
    all
}

fn run(spec: Spec<Whisper>, quirk: &str) -> Outcome {
    // Few deals have a marriage to tell of.
    let seeds = if quirk == "marriage" { 200 } else { 60 };
    Simulation::new(spec).rule("quirk", quirk).checks(Checks::Deep).seeds(0..seeds).run().unwrap()
}

#[track_caller]
fn report_of_leak(outcome: &Outcome) -> String {
    let [failure] = outcome.failures() else { panic!("{outcome}") };
    assert_eq!(failure.law, "secrets", "{outcome}");
    assert_has(failure.scenario.as_ref().unwrap(), "finish: false");
    failure.report.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_a_leak(quirk: &str) {
    let channel = match quirk {
        "holder-named" => "refused with `that is in the stock`",
        "stock-narrows-choice" | "spades-order-choice" => "with the two swapped",
        _ => "declare that with `.announces(..)`",
    };
    assert_has(&report_of_leak(&run(whisper::spec(), quirk)), channel);
}

fn is_no_leak(quirk: &str) {
    let outcome = run(whisper::spec(), quirk);
    assert!(outcome.passed(), "{outcome}");
    assert!(!outcome.to_string().contains("secrets 0"), "{outcome}");
}

fn a_declared_announcement_is_no_leak_and_hides_no_other() {
    let declared = || whisper::spec().announces(|told| told.0.contains("melds"));
    assert!(run(declared(), "marriage").passed());
    report_of_leak(&run(declared(), "suit-told"));
}

fn a_view_is_compared_once_the_game_allows_it() {
    assert_has(
        &run(whisper::spec(), "none").to_string(),
        "secret-views: whether a view holds hidden cards. It needs .views().",
    );
    // Its view is only a count of the other seat's spades.
    let report = run(whisper::spec().views(), "none").to_string();
    assert_has(&report, "in its view, with the two swapped");
    assert_has(&report, "FAILED whisper: shows-hand");
}

fn a_bot_shows_a_leak_in_a_view_that_cannot_be_compared() {
    let spec = whisper::spec().bot("peeker", |spades, legal, _| legal[spades % legal.len()]);
    assert_has(&report_of_leak(&run(spec, "none")), "the `peeker` bot chooses");
}
