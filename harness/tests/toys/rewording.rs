//! An accepted cause goes by its kind, whatever its message says.

use crate::game::{HighCard, plain};
use crate::trials;
use libtest_mimic::Trial;
use misdeal::{Broken, Law, Simulation, Verdict, ensure};

pub fn all() -> Vec<Trial> {
    trials![
        a_law_that_is_reworded_and_moved_stays_accepted,
        a_kind_tells_apart_faults_that_are_worded_alike,
        a_panic_that_moves_stays_accepted_but_another_in_its_place_does_not,
    ]
}

type Rule = fn(&HighCard, &HighCard) -> Verdict;

/// Whether a game passes under the second rule, given the file that was saved under the first.
fn stays_accepted(saved_under: Rule, now: Rule) -> bool {
    let with =
        |rule| Simulation::new(plain("toy").law(Law::leaving("scoring", "own", rule))).seeds(0..20);
    let (first, file) = (with(saved_under).run().unwrap(), tempfile::tempdir().unwrap());
    let file = file.path().join("known.yaml");
    std::fs::write(&file, first.failures()[0].scenario.as_ref().unwrap()).unwrap();
    assert!(!with(now).run().unwrap().passed());
    with(now).accept(file).run().unwrap().passed()
}

fn a_law_that_is_reworded_and_moved_stays_accepted() {
    assert!(stays_accepted(
        |_, _| ensure(false, "no point for anybody", || "a point"),
        |_, _| ensure(false, "the totals to stand still", || "that one has moved by 1"),
    ));
}

fn a_kind_tells_apart_faults_that_are_worded_alike() {
    let early: Rule = |_, _| Err(Broken::new("no point", "a point").kind("early"));
    assert!(stays_accepted(early, |_, _| Err(Broken::new("other", "words").kind("early"))));
    assert!(!stays_accepted(early, |_, _| Err(Broken::new("no point", "a point").kind("late"))));
}

fn a_panic_that_moves_stays_accepted_but_another_in_its_place_does_not() {
    let known: Rule = |_, _| panic!("no dealer");
    assert!(stays_accepted(known, |_, _| panic!("no dealer")));
    assert!(!stays_accepted(known, |_, _| panic!("the stock is empty")));
}
