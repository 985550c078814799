//! A table in a few lines: one for each seat, and one for the rest.

use super::layout::{counted, flow, wrap};
use crate::engine::Picture;
use crate::results::Transcript;

/// The first zone of a line is listed up to this many cards, and the others up to fewer.
const FIRST_ZONE_CARDS: usize = 26;
const OTHER_ZONE_CARDS: usize = 6;

/// Says whose a table is, where a match has two engines.
pub(super) fn table_name(transcript: &Transcript, is_of_engine: bool) -> String {
    match &transcript.reference {
        None => "Table".into(),
        Some(_) if is_of_engine => "The engine's table".into(),
        Some(reference) => format!("Table by {reference}"),
    }
}

/// Where a compared engine stands, if its turn or its totals aren't those of its reference's table.
pub(super) fn engine_lines(engine: &Picture, reference: &Picture) -> Vec<String> {
    let totals = Some(engine.totals_text()).filter(|it| !it.is_empty());
    if engine.turn == reference.turn && (totals.is_none() || engine.scores == reference.scores) {
        return Vec::new();
    }
    let totals = totals.map(|it| format!(". Scores: {it}")).unwrap_or_default();
    wrap("In the engine: ", &(engine.turn.clone() + &totals), 2)
}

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
