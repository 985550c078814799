//! Who sees a zone of an engine that plays alone.

use crate::contract::{Seat, Seating, Seats};
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

/// A zone's `seen_by`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged, expecting = "`seen_by` must be a list of seats, or \"all\"")]
pub(super) enum SeenBy {
    Seats(Vec<SmolStr>),
    Word(All),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum All {
    All,
}

impl SeenBy {
    pub fn read(&self, seating: Seating) -> Result<Seats, String> {
        match self {
            SeenBy::Seats(seats) => seats.iter().map(|seat| seating.read_seat(seat)).collect(),
            SeenBy::Word(All::All) => Ok(Seats::EVERYBODY),
        }
    }
}

/// Who sees a zone that has no `seen_by`, if its name says. Any other lies open, unless a deal fills it.
pub(super) fn viewers_by_name(zone: &str, owner: Option<Seat>) -> Option<Seats> {
    match (zone, owner) {
        ("hand", Some(owner)) => Some(owner.into()),
        ("stock", _) => Some(Seats::NONE),
        _ => None,
    }
}
