//! A table in a few lines: one for each seat, and one for the rest.

use super::layout::{counted, flow};
use crate::engine::Picture;

/// The first zone of a line is listed up to this many cards, and the others up to fewer.
const FIRST_ZONE_CARDS: usize = 26;
const OTHER_ZONE_CARDS: usize = 6;

/// With a `viewer`, only what that seat can see. Cards `at_fault` are listed even in a large zone.
pub(super) fn table_lines(
    picture: &Picture,
    seats: &[String],
    viewer: Option<&str>,
    at_fault: &[String],
) -> Vec<String> {
    let width = seats.iter().map(String::len).max().unwrap_or(0);
    let row = |owner: Option<&String>| {
        let belongs = |to: &Option<String>| to.as_ref().filter(|to| seats.contains(to)) == owner;
        let zones =
            picture.zones.iter().filter(|zone| belongs(&zone.owner) && !zone.cards.is_empty());
        let zones = zones.enumerate().map(|(place, zone)| {
            let (name, count) = (&zone.name, counted(zone.cards.len() as u64, "card"));
            let marked: Vec<&str> = zone
                .cards
                .iter()
                .filter(|card| at_fault.contains(card))
                .take(OTHER_ZONE_CARDS)
                .map(String::as_str)
                .collect();
            if viewer.is_some_and(|viewer| !zone.viewers.iter().any(|seat| seat == viewer)) {
                format!("{name} {count} unseen")
            } else if zone.cards.len()
                <= if place == 0 { FIRST_ZONE_CARDS } else { OTHER_ZONE_CARDS }
            {
                format!("{name} {}", zone.cards.join(" "))
            } else if marked.is_empty() {
                format!("{name} {count}")
            } else {
                format!("{name} {count}, with {}", marked.join(" "))
            }
        });
        let counters = picture
            .counters
            .iter()
            .chain(&picture.scores)
            .filter(|counter| belongs(&counter.owner))
            .map(|counter| {
                let side = counter
                    .owner
                    .as_ref()
                    .filter(|_| owner.is_none())
                    .map(|side| format!("{side} "));
                format!("{}{} {}", side.unwrap_or_default(), counter.name, counter.value)
            });
        flow(
            &format!("  {:width$}  ", owner.map_or("", String::as_str)),
            zones.chain(counters),
            " | ",
            3,
        )
    };
    seats
        .iter()
        .map(Some)
        .chain([None])
        .flat_map(row)
        .filter(|line| !line.trim().is_empty())
        .collect()
}
