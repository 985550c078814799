//! Bot styles: a game's own, and the three that every game gets.

use crate::contract::{Game, Rng};

/// Picks among the legal actions, given the chooser's view.
pub(crate) type Bot<G> = dyn Fn(&<G as Game>::View, &[<G as Game>::Action], &mut Rng) -> <G as Game>::Action
    + Send
    + Sync;

/// A game's own styles are numbered after these. `random` plays in a game that names no other.
pub(crate) const COMMON_STYLES: [&str; 3] = ["random", "first", "last"];

/// What a common style chooses. These need no view, so none is built for them.
#[inline(always)]
pub(crate) fn common_choice<'a, A>(style: usize, legal: &'a [A], rng: &mut Rng) -> Option<&'a A> {
    match style {
        0 => Some(rng.pick(legal)),
        1 => legal.first(),
        2 => legal.last(),
        _ => None,
    }
}
