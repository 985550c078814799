//! Bot styles: a game's own, and those that every game gets.

use crate::contract::{Game, Rng};

/// Picks among the legal actions, given the chooser's view.
pub(crate) type Bot<G> = dyn Fn(&<G as Game>::View, &[<G as Game>::Action], &mut Rng) -> <G as Game>::Action
    + Send
    + Sync;

/// A game's own styles are numbered after these. `random` plays in a game that names no other.
pub(crate) const COMMON_STYLES: [&str; 7] =
    ["random", "first", "last", "near_first", "near_last", "second", "mixed"];
/// Plays one of the styles before it, chosen for each phase and seat.
pub(crate) const MIXED: usize = 6;
/// The common styles that a seed gives to a seat. The rest come by way of `mixed`.
pub(crate) const DRAWN_STYLES: [usize; 5] = [0, 1, 2, MIXED, MIXED];

/// How many actions are near an end of the list.
const NEAR: usize = 3;

/// What a common style chooses. These need no view, so none is built for them.
#[inline(always)]
pub(crate) fn common_choice<'a, A>(style: usize, legal: &'a [A], rng: &mut Rng) -> Option<&'a A> {
    match style {
        0 => Some(rng.pick(legal)),
        1 => legal.first(),
        2 => legal.last(),
        3 => Some(rng.pick(&legal[..legal.len().min(NEAR)])),
        4 => Some(rng.pick(&legal[legal.len().saturating_sub(NEAR)..])),
        5 => legal.get(1).or(legal.first()),
        _ => None,
    }
}

/// One style for everybody, one for each of two teams, or one for each seat.
pub(crate) fn seat_styles(rng: &mut Rng, mut draw: impl FnMut(&mut Rng) -> usize) -> [usize; 16] {
    let period = *rng.pick(&[1, 1, 2, 16]);
    let mut styles = [0; 16];
    for seat in 0..16 {
        styles[seat] = seat.checked_sub(period).map_or_else(|| draw(rng), |alike| styles[alike]);
    }
    styles
}
