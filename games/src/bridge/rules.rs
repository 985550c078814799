//! The options of Bridge.

use crate::saving::serialize_as_list;
use misdeal::{Game, Key, Spec};
use serde::{Deserialize, Serialize};

/// The three forms of the game, which differ in scoring and in length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Form {
    Rubber,
    Chicago,
    Duplicate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Rules {
    pub form: Form,
    /// The number of the last deal. A rubber has none.
    pub last_deal: Option<u32>,
    pub honours: bool,
}

serialize_as_list!(Rules: form, last_deal, honours);

pub(super) fn declare<G: Game>(spec: Spec<G>) -> Spec<G> {
    spec.option(
        Key::word("scoring", &["rubber", "chicago", "duplicate"]).about("the form of the game"),
    )
    .option(
        Key::number("boards", 16, 1..=10_000)
            .vary([1, 4, 20])
            .about("duplicate: the last board's number"),
    )
    .option(
        Key::flag("honours", true)
            .about("rubber and Chicago: a hand with the top trumps or all aces scores"),
    )
}
