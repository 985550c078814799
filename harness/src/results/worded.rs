//! Opening what version 0.1 stored. It knew a cause only by an outline of its message, so its accepted files and
//! its shards can be matched only by that. Nothing else reads a message, and nothing new is written this way.

use crate::checks::{Check, Lack, leak::HOLDERS};
use crate::contract::{Seat, Suit, read_card, read_joker, spelling};
use crate::driver::Signature;
use crate::engine::Fault;
use crate::engine::difference::{TOO_HIGH, TOO_LOW};
use crate::engine::fault::{ENGINE_BOT, ENGINE_CRASH, ENGINE_PROTOCOL, PANIC};
use std::collections::BTreeSet;

const MOST_WORDS: usize = 16;
/// So many words of what was found said which way a check failed, and as many more how.
const OPENING_WORDS: usize = 4;
/// The laws whose causes had no phase.
const PROBES: [&str; 9] = [
    "actions",
    "secrets",
    "client",
    "save",
    "undo",
    "repeat",
    "fresh-deal",
    "fair-deal",
    "notation",
];

/// Whether a cause's kind is such an outline. No kind has a space in it now, but for the two of totals.
pub(crate) fn is_worded(Signature { law, kind, .. }: &Signature) -> bool {
    let is_total = [TOO_HIGH, TOO_LOW].contains(&&**kind)
        && [Check::EngineScores, Check::RefereeScores].iter().any(|check| check.law() == law);
    let is_last_word =
        [ENGINE_CRASH, ENGINE_PROTOCOL].contains(&&**law) && !kind.contains(['-', ':']);
    (kind.contains(' ') && !is_total) || is_last_word
}

pub(super) fn covers(cause: &Signature, fault: &Fault) -> bool {
    let is_alike = |fault: &Fault| {
        let (kind, detail) = outline_in_phase(fault);
        kind == cause.kind && cause.detail.as_ref().is_none_or(|own| *own == detail)
    };
    cause.law == fault.law
        && cause.fits(&fault.facts)
        && (is_alike(fault) || as_once_worded(fault).iter().any(is_alike))
}

/// The cause in today's words, if a game has reworded its own law since. Its file `saved` the first fault,
/// and its steps show the second today.
pub(crate) fn reworded(cause: &Signature, saved: &Fault, today: &Fault) -> Option<Signature> {
    let is_games = Check::of_law(&cause.law).is_none_or(|it| {
        [Check::RefereeEvents, Check::RefereeText, Check::RefereeZones].contains(&it)
    });
    let saved =
        Fault { expected: saved.expected.clone(), found: saved.found.clone(), ..today.clone() };
    let is_unedited = outline_in_phase(&saved).0 == cause.kind;
    // Other numbers mean another fault, and not other words for the same one.
    let [then, now] = [&saved, today].map(numbers);
    let (kind, detail) = outline_in_phase(today);
    (is_games && is_unedited && (then.is_subset(&now) || now.is_subset(&then))).then(|| Signature {
        kind,
        detail: cause.detail.as_ref().map(|_| detail),
        ..cause.clone()
    })
}

/// Gives a fault of a stored shard the kind that the shard's sums have it under.
pub(super) fn give_kind(fault: &mut Fault) {
    // That stood in for the words of a cause that was never played again.
    if fault.expected == "no such fault" {
        return *fault = wordless(&fault.law, fault.step);
    }
    (fault.kind, fault.detail) = outline_of(fault);
}

/// A fault of which a stored shard has only the seed and the step.
pub(super) fn wordless(law: &str, step: Option<u64>) -> Fault {
    let at = step.map(|step| format!(" at step {step}")).unwrap_or_default();
    let found = format!("that it breaks{at}. Version 0.1 stored no more, so replay the seed");
    Fault { law: law.into(), step, expected: format!("`{law}` to hold"), found, ..Fault::default() }
}

/// The sort of thing that a stored result says that a check needs.
pub(super) fn lack(needs: &str) -> Lack {
    match needs {
        "an engine in Rust" => Lack::Rust,
        "a match that reaches it" | "dealt cards that a seat can't see" => Lack::Occasion,
        _ if needs.starts_with("Referee::") => Lack::Occasion,
        _ if needs.starts_with("--") => Lack::Level,
        _ if needs.starts_with('.') => Lack::Call,
        _ => Lack::Other,
    }
}

fn numbers(Fault { expected, found, .. }: &Fault) -> BTreeSet<&str> {
    let words =
        [expected, found].into_iter().flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
    words.filter(|word| word.contains(|c: char| c.is_ascii_digit())).collect()
}

/// Version 0.1 had other words for some faults, which depended on the kind of engine.
fn as_once_worded(fault: &Fault) -> Vec<Fault> {
    let worded = |expected: &str, found: &str| Fault {
        expected: expected.into(),
        found: found.into(),
        ..fault.clone()
    };
    let after = |text: &str, start: &str| text.strip_prefix(start).unwrap_or(text).to_string();
    let quoted = |text: &str| text.split('`').nth(1).unwrap_or_default().to_string();
    match &*fault.law {
        "secrets" | ENGINE_BOT if fault.found.contains(HOLDERS) => {
            vec![worded(&fault.expected, fault.found.split(HOLDERS).next().unwrap_or_default())]
        }
        "save" => {
            let change = after(&fault.found, "that afterwards ");
            vec![
                worded(
                    "a state that was saved and read back to play on the same",
                    &format!("that {change}"),
                ),
                worded(
                    "the state that was saved at step 1 to play on the same",
                    &format!("that once restored {change}"),
                ),
            ]
        }
        "fresh-deal" => {
            let start =
                after(&fault.expected, "the state between deals to equal a new match from ");
            let change = after(&fault.found, "that ");
            vec![worded(
                &format!("the deal to go the same in a new match from {start}"),
                &format!("that there {change}"),
            )]
        }
        ENGINE_CRASH | ENGINE_PROTOCOL if !fault.once_found.is_empty() => {
            vec![worded(&fault.expected, &fault.once_found)]
        }
        "fair-deal" => vec![worded("this deal to differ from the one before it", &fault.found)],
        "engine-refuses" if fault.kind.starts_with("accepts-") => {
            vec![worded(
                &format!("the engine to refuse `{}`", quoted(&fault.expected)),
                "that it accepts it",
            )]
        }
        ENGINE_BOT if fault.kind == "illegal-choice" => {
            vec![worded("the engine's bot to choose a legal action", &quoted(&fault.found))]
        }
        _ => Vec::new(),
    }
}

fn outline_in_phase(fault: &Fault) -> (String, String) {
    let (kind, detail) = outline_of(fault);
    let phase = fault.phase.iter().filter(|_| !PROBES.contains(&&*fault.law));
    (phase.fold(kind, |kind, phase| format!("{kind}, in {phase}")), detail)
}

/// How a fault goes wrong, in words that hold for any cards, seats and numbers, and then more closely.
fn outline_of(fault: &Fault) -> (String, String) {
    let (expected, found) = (outline(&fault.expected, fault), outline(&fault.found, fault));
    if let Some(excess) = excess(fault) {
        let kind = if excess > 0 { TOO_HIGH } else { TOO_LOW };
        (kind.into(), format!("by {}", excess.unsigned_abs()))
    } else if fault.found.starts_with("a list with") {
        let cards = fault.cards.iter().filter_map(|it| read_card(it).or(read_joker(it)));
        let suits = BTreeSet::from_iter(cards.map(|card| card.suit().name()));
        (found, Vec::from_iter(suits).join(" "))
    } else if fault.law == PANIC {
        (found, String::new())
    } else if [ENGINE_CRASH, ENGINE_PROTOCOL].contains(&&*fault.law) {
        // What is expected quotes the request. What is found ends with the engine's own last words.
        let last_words = fault.found.rsplit(" | ").next().unwrap_or_default();
        (outline(last_words, fault), String::new())
    } else {
        let opening = |count: usize| Vec::from_iter(found.split(' ').take(count)).join(" ");
        (format!("{expected}, found {}", opening(OPENING_WORDS)), opening(2 * OPENING_WORDS))
    }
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
