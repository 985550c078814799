//! Saying in a line how two states, views, totals or lists of actions differ.

use super::engine::State;
use super::picture::Picture;
use crate::contract::{Seat, Seats, Table, spelling};
use crate::laws::{Broken, Verdict};
use crate::spec::{About, Equality};
use std::fmt::Display;

/// Whether `scratch` holds the same actions as `actions`, which has no repeats. It may be reordered.
#[inline(always)]
pub(super) fn same_actions<A: Ord>(scratch: &mut Vec<A>, actions: &[A]) -> bool {
    scratch == actions || same_in_any_order(scratch, actions)
}

#[inline(never)]
fn same_in_any_order<A: Ord>(scratch: &mut Vec<A>, actions: &[A]) -> bool {
    scratch.sort_unstable();
    scratch.dedup();
    scratch.len() == actions.len()
        && actions.iter().all(|action| scratch.binary_search(action).is_ok())
}

pub(super) fn texts<A: Display>(actions: &[A]) -> Vec<String> {
    actions.iter().map(A::to_string).collect()
}

/// Holds if a seat is offered the actions expected, in any order.
pub(crate) fn same_legal(seat: Seat, expected: &[String], found: &[String]) -> Verdict {
    let within = |these: &[String], those: &[String]| these.iter().all(|it| those.contains(it));
    let is_same = within(expected, found) && within(found, expected);
    if is_same { Ok(()) } else { Err(other_legal(seat, expected, found)) }
}

pub(super) fn other_legal(seat: Seat, expected: &[String], found: &[String]) -> Broken {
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
        .filter_map(|word| spelling::card(word).or(spelling::joker(word)));
    let expected = format!("{} to be offered {}", seat.name(), listed(expected));
    let at_all = if found.is_empty() { ", which leaves nothing" } else { "" };
    Broken::new(expected, format_args!("a list {}{at_all}", parts.join(", and "))).cards(cards)
}

#[cold]
pub(super) fn other_total(side: Seats, expected: i64, found: impl Display) -> Broken {
    Broken::new(format_args!("a total of {expected} for {side}"), found)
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
    pub(super) fn difference(&self, expected: &T, found: &T) -> Option<String> {
        (!(self.equal)(expected, found))
            .then(|| first_difference(&(self.print)(expected), &(self.print)(found)))
    }
}

/// Compares two `{:#?}` printouts, and names the field where they part.
fn first_difference(expected: &str, found: &str) -> String {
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
        let [found, expected] = [found, expected].map(|text| value_at(text, first_line));
        return format!("{place} is {found}, not {expected}");
    }
    "a difference that `Debug` doesn't show".into()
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
pub(super) fn shown_difference(
    expected: &dyn State,
    found: &dyn State,
    about: &About,
) -> Option<String> {
    let shown = |state: &dyn State| {
        let mut table = Table::default();
        state.lay_out(&mut table, true);
        let scores: Vec<i64> = state.seating().seats().map(|seat| state.score(seat)).collect();
        (table, state.status(), scores)
    };
    (shown(expected) != shown(found)).then(|| {
        let changes = Picture::of(expected, about).changes_to(&Picture::of(found, about));
        if changes.is_empty() {
            "another turn, or cards in another order".into()
        } else {
            changes.join(", ")
        }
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
            |found: String| super::first_difference(&print(&[1, 2], None, Some(3)), &found);
        assert_eq!(differs(print(&[1], None, Some(3))), "`cards` is [1], not [1, 2]");
        assert_eq!(differs(print(&[1, 2, 3], None, Some(3))), "`cards` is [1, 2, 3], not [1, 2]");
        assert_eq!(differs(print(&[1, 2], Some(4), Some(3))), "`bid` is Some(4), not None");
        assert_eq!(differs(print(&[1, 2], None, None)), "a part is None, not Some(3)");
        assert_eq!(differs(print(&[1, 2], None, Some(5))), "a part is 5, not 3");
    }
}
