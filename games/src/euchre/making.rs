//! The outcome of the bidding in Euchre.

use crate::saving::serialize_as_list;
use misdeal::{Seat, Suit};
use serde::Deserialize;

/// How trumps were made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub struct Making {
    /// Who made them.
    pub maker: Seat,
    /// The suit.
    pub trumps: Suit,
    /// Whether it is the upcard's suit, ordered in the first round.
    pub ordered: bool,
    /// Whether the maker's partner sits out.
    pub alone: bool,
}

serialize_as_list!(Making: maker, trumps, ordered, alone);
