//! Saying in a line how two states, views or lists of actions differ.

use super::play::Match;
use crate::contract::{Card, Game, Seat, Table};
use crate::laws::Broken;
use crate::spec::Likeness;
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

#[cold]
pub(super) fn action_lists_differ<A: Display>(seat: Seat, expected: &[A], found: &[A]) -> Broken {
    let texts = |actions: &[A]| actions.iter().map(A::to_string).collect::<Vec<_>>();
    legal_sets_differ(seat, &texts(expected), &texts(found))
}

pub(crate) fn legal_sets_differ(seat: Seat, expected: &[String], found: &[String]) -> Broken {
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
        .filter_map(|word| word.parse::<Card>().ok());
    Broken::new(
        format_args!("{} to be offered {}", seat.name(), listed(expected)),
        format_args!("a list {}", parts.join(", and ")),
    )
    .cards(cards)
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

impl<T> Likeness<T> {
    /// Where two values first differ, if they do.
    #[inline]
    pub(super) fn difference(&self, expected: &T, found: &T) -> Option<String> {
        (!(self.equal)(expected, found))
            .then(|| first_difference(&(self.print)(expected), &(self.print)(found)))
    }
}

/// Compares two `{:#?}` printouts, and names the field where they part.
fn first_difference(expected: &str, found: &str) -> String {
    let depth = |line: &str| line.len() - line.trim_start().len();
    let field = |line: &str| line.trim().split_once(": ").map(|(name, _)| name.to_string());
    let mut path: Vec<(usize, usize, String)> = Vec::new();
    for (number, (one, other)) in expected.lines().zip(found.lines()).enumerate() {
        if let Some(name) = field(one) {
            path.retain(|(outer, ..)| *outer < depth(one));
            path.push((depth(one), number, name));
        }
        if one == other {
            continue;
        }
        let Some((indent, first_line, _)) = path.last() else {
            return format!("{} became {}", one.trim(), other.trim());
        };
        let value = |text: &str| {
            let mut lines = text.lines().skip(*first_line);
            let head =
                lines.next().map(|line| line.split_once(": ").map_or(line, |(_, value)| value));
            let inner = lines.take_while(|line| {
                depth(line) > *indent || (depth(line) == *indent && field(line).is_none())
            });
            let words: Vec<&str> = head.into_iter().chain(inner).map(str::trim).collect();
            let text = words
                .join(" ")
                .replace("( ", "(")
                .replace(", )", ")")
                .replace("[ ", "[")
                .replace(", ]", "]")
                .replace(", }", " }");
            text.trim_end_matches(',').to_string()
        };
        let names: Vec<&str> = path.iter().map(|(.., name)| name.as_str()).collect();
        return format!("`{}` is {}, not {}", names.join("."), value(found), value(expected));
    }
    "a difference that `Debug` doesn't show".into()
}

impl<G: Game> Match<'_, G> {
    /// How a state differs from the one expected: by equality, or else by all that the game shows.
    pub(super) fn difference(&self, expected: &G, found: &G) -> Option<String> {
        if let Some(states) = &self.book.spec.probes.states {
            return states.difference(expected, found);
        }
        let shown = |game: &G| {
            let mut table = Table::default();
            game.show(table.reset(true));
            (
                table,
                self.engine.status(game),
                self.seating.seats().map(|seat| game.score(seat)).collect::<Vec<_>>(),
            )
        };
        (shown(expected) != shown(found)).then(|| {
            let changes = self.picture_of(expected).changes_to(&self.picture_of(found));
            if changes.is_empty() {
                "another turn, or cards in another order".into()
            } else {
                changes.join(", ")
            }
        })
    }
}
