//! Bot styles, and the three that every game gets.

use crate::contract::{Game, Rng};

type Chooser<G> = dyn Fn(&<G as Game>::View, &[<G as Game>::Action], &mut Rng) -> <G as Game>::Action
    + Send
    + Sync;

/// How a bot picks among the legal actions. The first three need no view, so none is built for them.
pub(crate) enum Style<G: Game> {
    Random,
    First,
    Last,
    Own(Box<Chooser<G>>),
}

/// The styles that every game gets. `random` is first, as the style of a game that names no other.
pub(crate) fn common_styles<G: Game>() -> Vec<(&'static str, Style<G>)> {
    vec![("random", Style::Random), ("first", Style::First), ("last", Style::Last)]
}
