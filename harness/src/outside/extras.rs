//! What an engine says of its own laws and situations, and of who sees a zone.
//!
//! An adapter written before these keys meant anything may use them for something else, so a value
//! of another shape is passed over.

use super::protocol::plain;
use crate::contract::{Seating, Seats, spelling};
use crate::laws::Broken;
use crate::spec::is_reserved;
use serde_json::Value as Json;

const MOST_NAME_LETTERS: usize = 60;
const MOST_TEXT_LETTERS: usize = 1000;

/// Names end up in file names and commands, so all but letters, digits and `_` becomes `-`.
pub(super) fn plain_name(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
    match words.collect::<Vec<_>>().join("-") {
        name if name.is_empty() => "unnamed".into(),
        name => name.chars().take(MOST_NAME_LETTERS).collect(),
    }
}

/// The strings of a list.
pub(super) fn strings(list: Option<&Json>) -> impl Iterator<Item = &str> {
    list.and_then(Json::as_array).into_iter().flatten().filter_map(Json::as_str)
}

pub(super) fn read_broken(broken: &Json) -> Option<Broken> {
    let name = plain_name(broken.get("law")?.as_str()?);
    let law = if is_reserved(&name) { format!("own-{name}") } else { name };
    let text = |key: &str, otherwise: &str| match broken.get(key).filter(|it| !it.is_null()) {
        Some(value) => spelling::clipped(&plain(value), MOST_TEXT_LETTERS),
        None => otherwise.into(),
    };
    let (expected, found) = (text("expected", "the law to hold"), text("found", "that it fails"));
    Some(Broken::new(expected, found).of_law(&law))
}

pub(super) fn read_viewers(seen_by: &Json, seating: Seating) -> Option<Result<Seats, String>> {
    let seats = seen_by.as_array()?.iter().map(|seat| Some(seating.read_seat(seat.as_str()?)));
    seats.collect()
}
