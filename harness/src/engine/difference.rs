//! Saying in a line how two states, views, totals or lists of actions differ.

use super::fault::LEAVES_NOTHING;
use super::picture::Picture;
use super::scene::Scene;
use super::total::Total;
use crate::contract::{Seat, Seats, read_card, read_joker};
use crate::laws::{Broken, Verdict};
use crate::spec::{About, Equality};
use std::collections::BTreeSet;
use std::fmt::{self, Display};

/// Where two playings of a match part.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    State,
    Turn,
    Draw,
    Events,
    Actions,
    Refusal,
    View,
    Choice,
}

/// How one playing differs from another. It prints as a phrase.
#[derive(Clone, Debug)]
pub(crate) struct Difference {
    pub part: Part,
    /// The field that differs, where there is one.
    pub place: String,
    pub text: String,
    /// The two things that differ, in full, where they are at hand.
    pub sides: Vec<String>,
}

impl Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Difference {
    #[cold]
    pub fn new(part: Part, text: impl Display) -> Difference {
        Difference { part, place: String::new(), text: text.to_string(), sides: Vec::new() }
    }

    /// What reaches a seat in a match, and then in its twin. `how` leads up to those.
    #[cold]
    pub fn in_twin(part: Part, how: &str, [real, twin]: [String; 2]) -> Difference {
        let text = format!("{how} {real}, and with the two swapped {twin}");
        Difference { sides: vec![real, twin], ..Difference::new(part, text) }
    }

    /// As a fault whose kind is the part, and whose detail is the place.
    pub fn broken(&self, expected: impl Display, found: impl Display) -> Broken {
        let kind = match self.part {
            Part::State => "other-state",
            Part::Turn => "other-turn",
            Part::Draw => "other-draw",
            Part::Events => "other-events",
            Part::Actions => "other-actions",
            Part::Refusal => "other-refusal",
            Part::View => "other-view",
            Part::Choice => "other-choice",
        };
        Broken::of_kind(kind, expected, found).detail(&self.place)
    }
}

/// A difference in two lists of actions, where those are the optional ones.
pub(crate) fn as_optional(mut broken: Broken) -> Broken {
    broken.0.expected.insert_str(0, "among the optional actions, ");
    broken.0.kind.insert_str(0, "optional-");
    broken
}

/// What an action does, whichever card, suit or number it does that with.
pub(crate) fn verb(action: &str) -> &str {
    let first = action.split(' ').next().unwrap_or_default();
    if first.chars().all(char::is_alphabetic) && read_card(first).is_none() { first } else { "" }
}

/// Whether `scratch` holds the same actions as `actions`, which has no repeats. It may be reordered.
#[inline(always)]
pub(crate) fn same_actions<A: Ord>(scratch: &mut Vec<A>, actions: &[A]) -> bool {
    scratch == actions || same_in_any_order(scratch, actions)
}

#[inline(never)]
fn same_in_any_order<A: Ord>(scratch: &mut Vec<A>, actions: &[A]) -> bool {
    scratch.sort_unstable();
    scratch.dedup();
    scratch.len() == actions.len()
        && actions.iter().all(|action| scratch.binary_search(action).is_ok())
}

pub(crate) fn texts<A: Display>(actions: &[A]) -> Vec<String> {
    actions.iter().map(A::to_string).collect()
}

/// Holds if a seat is offered the actions expected, in any order.
pub(crate) fn same_legal(seat: Seat, expected: &[String], found: &[String]) -> Verdict {
    let within = |these: &[String], those: &[String]| these.iter().all(|it| those.contains(it));
    let is_same = within(expected, found) && within(found, expected);
    if is_same { Ok(()) } else { Err(other_legal(seat, expected, found)) }
}

pub(crate) fn other_legal(seat: Seat, expected: &[String], found: &[String]) -> Broken {
    let only_in = |these: &[String], those: &[String]| {
        these.iter().filter(|it| !those.contains(it)).cloned().collect::<Vec<_>>()
    };
    let (missing, extra) = (only_in(expected, found), only_in(found, expected));
    let parts = [("without", &missing), ("with", &extra)]
        .into_iter()
        .filter(|(_, actions)| !actions.is_empty());
    let parts: Vec<String> =
        parts.map(|(how, actions)| format!("{how} {}", listed(actions))).collect();
    let cards = missing
        .iter()
        .chain(&extra)
        .flat_map(|action| action.split(' '))
        .filter_map(|word| read_card(word).or(read_joker(word)));
    let expected = format!("{} to be offered {}", seat.name(), listed(expected));
    let at_all = if found.is_empty() { ", which leaves nothing" } else { "" };
    let kinds = [("lacks", &missing), ("adds", &extra)].into_iter().flat_map(|(how, actions)| {
        actions.iter().map(move |action| format!("{how}-{}", verb(action)))
    });
    let kinds = kinds.chain(found.is_empty().then(|| LEAVES_NOTHING.into()));
    let kind = Vec::from_iter(BTreeSet::from_iter(kinds)).join("+");
    let suits = BTreeSet::from_iter(cards.clone().map(|card| card.suit().name()));
    Broken::of_kind(&kind, expected, format_args!("a list {}{at_all}", parts.join(", and ")))
        .detail(Vec::from_iter(suits).join(" "))
        .cards(cards)
}

pub(crate) const TOO_HIGH: &str = "a total too high";
pub(crate) const TOO_LOW: &str = "a total too low";

#[cold]
pub(crate) fn other_total(side: Seats, expected: Total, found: Option<Total>) -> Broken {
    let total = format!("a total of {expected} for {side}");
    let Some(found) = found else { return Broken::of_kind("no-total", total, "none") };
    let kind = if found > expected { TOO_HIGH } else { TOO_LOW };
    Broken::of_kind(kind, total, found).detail(format_args!("by {}", found.gap(expected)))
}

/// `play 2C 5C 9D` for actions that share a first word, and otherwise with commas.
pub(crate) fn listed(actions: &[String]) -> String {
    let Some(first) = actions.first() else { return "nothing".into() };
    let verb =
        first.split_inclusive(' ').next().filter(|verb| verb.ends_with(' ')).unwrap_or_default();
    let objects: Option<Vec<&str>> = actions
        .iter()
        .map(|action| action.strip_prefix(verb).filter(|rest| !rest.contains(' ')))
        .collect();
    match objects {
        Some(objects) if !verb.is_empty() => format!("{verb}{}", objects.join(" ")),
        _ => actions.join(", "),
    }
}

impl<T> Equality<T> {
    /// Where two values first differ, if they do.
    #[inline]
    pub(crate) fn difference(&self, expected: &T, found: &T) -> Option<Difference> {
        (!(self.equal)(expected, found))
            .then(|| first_difference(&(self.print)(expected), &(self.print)(found)))
    }
}

/// Compares two `{:#?}` printouts, and names the field where they part.
pub(crate) fn first_difference(expected: &str, found: &str) -> Difference {
    let field = |line: &str| line.trim().split_once(": ").map(|(name, _)| name.to_string());
    let mut path: Vec<(usize, usize, String)> = Vec::new();
    for (number, (one, other)) in expected.lines().zip(found.lines()).enumerate() {
        path.retain(|(outer, ..)| *outer < depth(one).max(depth(other)));
        path.extend(field(one).map(|name| (depth(one), number, name)));
        if one == other {
            continue;
        }
        let first_line = path.last().map_or(number, |(_, line, _)| *line);
        let names: Vec<&str> = path.iter().map(|(.., name)| name.as_str()).collect();
        let place =
            if names.is_empty() { "a part".into() } else { format!("`{}`", names.join(".")) };
        let sides = vec![expected.into(), found.into()];
        let [found, expected] = [found, expected].map(|text| value_at(text, first_line));
        let text = format!("{place} is {found}, not {expected}");
        return Difference { part: Part::State, place: names.join("."), text, sides };
    }
    Difference::new(Part::State, "a difference that `Debug` doesn't show")
}

fn depth(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The value that begins at this line of a `{:#?}` printout, on one line.
fn value_at(printout: &str, first_line: usize) -> String {
    let mut lines = printout.lines().skip(first_line).peekable();
    let head = lines.next().unwrap_or_default();
    let mut words = vec![head.split_once(": ").map_or(head, |(_, value)| value).trim()];
    if words[0].starts_with([')', ']', '}']) {
        return "missing".into();
    }
    words.extend(std::iter::from_fn(|| lines.next_if(|line| depth(line) > depth(head))));
    if words.len() > 1 {
        words.extend(lines.next());
    }
    let text = words.iter().map(|word| word.trim()).collect::<Vec<_>>().join(" ");
    let joints = [("( ", "("), (", )", ")"), ("[ ", "["), (", ]", "]"), (", }", " }")];
    let text = joints.iter().fold(text, |text, (open, closed)| text.replace(open, closed));
    text.trim_end_matches(',').into()
}

/// How a state differs from the one expected, in all that it shows.
pub(crate) fn shown_difference(expected: Scene, found: Scene, about: &About) -> Option<Difference> {
    (expected != found).then(|| {
        let changes = Picture::of(expected, about).changes_to(&Picture::of(found, about));
        let text = match changes.is_empty() {
            true => "another turn, or cards in another order".into(),
            false => changes.join(", "),
        };
        Difference::new(Part::State, text)
    })
}

#[cfg(test)]
mod tests {
    #[derive(Debug)]
    #[allow(dead_code)]
    struct Hand {
        cards: Vec<u8>,
        bid: Option<u8>,
    }

    #[test]
    fn a_difference_is_laid_at_its_own_field() {
        let print = |cards: &[u8], bid, upcard: Option<u8>| {
            format!("{:#?}", (Hand { cards: cards.into(), bid }, upcard, 9))
        };
        let differs =
            |found: String| super::first_difference(&print(&[1, 2], None, Some(3)), &found).text;
        assert_eq!(differs(print(&[1], None, Some(3))), "`cards` is [1], not [1, 2]");
        assert_eq!(differs(print(&[1, 2, 3], None, Some(3))), "`cards` is [1, 2, 3], not [1, 2]");
        assert_eq!(differs(print(&[1, 2], Some(4), Some(3))), "`bid` is Some(4), not None");
        assert_eq!(differs(print(&[1, 2], None, None)), "a part is None, not Some(3)");
        assert_eq!(differs(print(&[1, 2], None, Some(5))), "a part is 5, not 3");
    }
}
