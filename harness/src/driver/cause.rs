//! What tells one fault from another of the same law.

use super::fault::{ENGINE_CRASH, ENGINE_PROTOCOL, Fault};
use crate::contract::{Seat, Suit, spelling};
use crate::laws::Check;
use crate::spec::About;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

const MOST_WORDS: usize = 16;
/// So many words of what was found say which way a check failed, and as many more how.
const OPENING_WORDS: usize = 4;

/// The faults of one law that go wrong in the same way, and come with the same facts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cause {
    pub law: String,
    pub kind: String,
    /// None where it varies.
    pub detail: Option<String>,
    pub with: BTreeSet<String>,
    pub without: BTreeSet<String>,
}

impl Cause {
    /// All faults of this one's kind and detail.
    pub fn like(fault: &Fault) -> Cause {
        let (kind, detail) = nature(fault);
        Cause { law: fault.law.clone(), kind, detail: Some(detail), ..Cause::default() }
    }

    pub fn covers(&self, fault: &Fault) -> bool {
        let is_alike = || {
            let (kind, detail) = nature(fault);
            kind == self.kind && self.detail.as_ref().is_none_or(|own| *own == detail)
        };
        self.law == fault.law && self.fits(&fault.facts) && is_alike()
    }

    pub fn fits(&self, facts: &BTreeSet<String>) -> bool {
        self.with.is_subset(facts) && self.without.is_disjoint(facts)
    }
}

/// Whether a fact is a situation's name, and not `OPTION=VALUE` or `after PHASE`.
pub(crate) fn is_situation(fact: &str) -> bool {
    !fact.contains(['=', ' '])
}

pub(crate) fn is_phase(fact: &str) -> bool {
    fact.starts_with("after ")
}

/// The facts that may set a fault apart: its situations, and the options that a seed has varied.
pub(crate) fn cues(fault: &Fault, about: &About) -> BTreeSet<String> {
    let is_cue = |fact: &&String| {
        let Some((name, value)) = fact.split_once('=') else { return is_situation(fact) };
        let key = about.options.iter().find(|key| key.name == name);
        key.is_some_and(|key| key.variations.iter().any(|it| it.to_string() == value))
    };
    fault.facts.iter().filter(is_cue).cloned().collect()
}

/// How a fault goes wrong, in words that hold for any cards, seats and numbers, and then more closely.
fn nature(fault: &Fault) -> (String, String) {
    let (expected, found) = (outline(&fault.expected, fault), outline(&fault.found, fault));
    let (kind, detail) = if let Some(excess) = excess(fault) {
        let kind = if excess > 0 { "a total too high" } else { "a total too low" };
        (kind.into(), format!("by {}", excess.unsigned_abs()))
    } else if fault.found.starts_with("a list with") {
        let cards = fault.cards.iter().filter_map(|it| spelling::card(it).or(spelling::joker(it)));
        let suits = BTreeSet::from_iter(cards.map(|card| card.suit().name()));
        (found, Vec::from_iter(suits).join(" "))
    } else if fault.is(Check::Panic) {
        (found, String::new())
    } else if [ENGINE_CRASH, ENGINE_PROTOCOL].contains(&&*fault.law) {
        // What is expected quotes the request. What is found ends with the engine's own last words.
        let last_words = fault.found.rsplit(" | ").next().unwrap_or_default();
        (outline(last_words, fault), String::new())
    } else {
        let opening = |count: usize| Vec::from_iter(found.split(' ').take(count)).join(" ");
        (format!("{expected}, found {}", opening(OPENING_WORDS)), opening(2 * OPENING_WORDS))
    };
    // A probe finds the same fault in whichever phase it is next tried.
    let phase = fault.phase.iter().filter(|_| !Check::PROBES.iter().any(|probe| fault.is(*probe)));
    (phase.fold(kind, |kind, phase| format!("{kind}, in {phase}")), detail)
}

/// By how much a total is too high.
fn excess(fault: &Fault) -> Option<i128> {
    let first_number = |text: &str| text.split(' ').next()?.parse::<i64>().ok().map(i128::from);
    Some(first_number(&fault.found)? - first_number(fault.expected.strip_prefix("a total of ")?)?)
}

/// A text's first words, each once, with `_` for whatever names a card, a suit, a seat or a number.
fn outline(text: &str, fault: &Fault) -> String {
    let text = text.trim_end_matches(" (misdeal's answer)").trim_end_matches(" (the engine's)");
    // What led up to it is no part of what went wrong.
    let text = text.split_once(" after `").map_or(text, |(what, _)| what);
    let is_particular = |word: &str| {
        word.contains(|c: char| c.is_ascii_digit())
            || (word.len() <= 4 && word.chars().all(|c| c.is_ascii_uppercase()))
            || ["None", "Some"].contains(&word)
            || Seat::COMPASS.iter().any(|seat| seat.name() == word)
            || Suit::ALL.iter().any(|suit| suit.name().eq_ignore_ascii_case(word))
            || fault.cards.iter().any(|card| card == word)
    };
    let mut words: Vec<&str> = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric()).filter(|it| !["", "s"].contains(it)) {
        match is_particular(word) {
            _ if words.len() == MOST_WORDS => break,
            false if word == "and" && words.ends_with(&["won", "by", "_"]) => {}
            true if words.last() != Some(&"_") => words.push("_"),
            false if !words.contains(&word) => words.push(word),
            _ => {}
        }
    }
    spelling::clipped(&words.join(" "), 200)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(expected: &str, found: &str, facts: &[&str]) -> Fault {
        let facts = facts.iter().map(|fact| fact.to_string()).collect();
        Fault { expected: expected.into(), found: found.into(), facts, ..Fault::default() }
    }

    #[test]
    fn a_cause_covers_other_seats_and_totals_but_not_another_amount() {
        let cause = Cause::like(&fault("a total of 2 for NS", "3 (the engine's)", &[]));
        assert!(cause.covers(&fault("a total of -7 for EW", "-6", &["march"])));
        assert!(!cause.covers(&fault("a total of 2 for NS", "4", &[])));
        assert!(!cause.covers(&fault("a total of 2 for NS", "1", &[])));
    }

    #[test]
    fn a_cause_covers_other_cards_but_not_other_words() {
        let cause = Cause::like(&fault("the pack of 52", "AS is in both N's hand and stock", &[]));
        assert!(cause.covers(&fault("the pack of 24", "9H is in both W's hand and stock", &[])));
        assert!(!cause.covers(&fault("the pack of 24", "9H is nowhere", &[])));
    }

    #[test]
    fn a_cause_covers_only_faults_with_all_of_its_facts_and_none_that_it_bars() {
        let (with, without) = (["nil".to_string()].into(), ["bags".to_string()].into());
        let cause = Cause { with, without, ..Cause::like(&fault("a", "b", &[])) };
        let covers = |facts: &[&str]| cause.covers(&fault("a", "b", facts));
        assert!(covers(&["nil", "tie"]) && !covers(&["tie"]) && !covers(&["nil", "bags"]));
    }
}
