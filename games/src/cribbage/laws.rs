//! What must hold in every match of Cribbage.

use super::Cribbage;
use super::phase::Phase;
use misdeal::{Game, Law, Verdict, ensure, same};

pub(super) fn all() -> [Law<Cribbage>; 4] {
    [
        Law::entering("cutting", "four-cards-each", |_, game: &Cribbage| {
            same("cards in the crib", 4, game.cards.crib().len())?;
            let mut sizes = game.seating().seats().map(|seat| game.cards.hands[seat].len());
            sizes.try_for_each(|size| same("cards in a hand", 4, size))
        }),
        Law::entering("collecting", "count-ends-by-31", count_ends_by_31),
        Law::entering("showing", "all-cards-played", |_, game: &Cribbage| {
            let mut sizes = game.seating().seats().map(|seat| game.cards.played[seat].len());
            sizes.try_for_each(|size| same("cards that a seat has played", 4, size))
        }),
        Law::each_step("first-to-target-wins", first_to_target_wins),
    ]
}

/// A count ends only when nobody can add to it.
fn count_ends_by_31(_: &Cribbage, game: &Cribbage) -> Verdict {
    let (pile, count) = (game.cards.pile, game.cards.pile.count());
    ensure(count <= 31, "a count of at most 31", || count)?;
    game.cards.hands.0.into_iter().map(|hand| pile.playable(hand)).try_for_each(|cards| {
        ensure(cards.is_empty(), "no card left that fits", || format!("{cards}, at {count}"))
    })
}

fn first_to_target_wins(before: &Cribbage, after: &Cribbage) -> Verdict {
    let holds = before.at_target().is_empty()
        || (after.phase == Phase::Over && after.scores == before.scores);
    ensure(holds, "the match to end as soon as a side reaches the target", || {
        format!("more {}, with {} there", before.phase.name(), before.at_target())
    })
}
