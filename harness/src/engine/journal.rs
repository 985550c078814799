//! A match's steps and where each led, kept for the laws that play it again in another way.

use super::total::Total;
use super::trace::Move;
use crate::contract::{Card, Seat, Turn};
use smol_str::SmolStr;

/// A position at which a seat must act, a deal is due or the match is over.
#[derive(Clone)]
pub(crate) struct Visit {
    /// That of the step which led to it.
    pub number: u64,
    /// Nothing led to the first.
    pub step: Option<Move>,
    pub is_boundary: bool,
    /// Kept for `symmetric`.
    pub snapshot: Option<Snapshot>,
}

/// What a symmetry must leave as it is, but for the names.
#[derive(Clone, PartialEq)]
pub(crate) struct Snapshot {
    pub turn: Turn,
    /// By seat.
    pub totals: Vec<Total>,
    /// Every action that a seat must choose among or may take.
    pub offers: Vec<(Seat, SmolStr)>,
    /// The cards that seats own or see, each with its owner. Sorted.
    pub cards: Vec<(Option<Seat>, Card)>,
}
