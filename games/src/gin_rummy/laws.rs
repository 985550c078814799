//! What must hold in every match of Gin Rummy.

use super::GinRummy;
use super::engine::{SEATING, WALL, other};
use super::melds::{is_run, is_set};
use crate::draw::{DrawGame, DrawTable};
use misdeal::{CardSet, Law, Verdict, ensure, same};

impl DrawGame<2> for GinRummy {
    fn table(&self) -> &DrawTable<2> {
        &self.table
    }

    fn table_mut(&mut self) -> &mut DrawTable<2> {
        &mut self.table
    }
}

pub(super) fn all() -> [Law<GinRummy>; 4] {
    [
        Law::entering("drawing", "ten-cards-each", |_, game: &GinRummy| {
            game.table.hands.0.iter().try_for_each(|hand| same("cards in a hand", 10, hand.len()))
        }),
        Law::always("two-cards-stay", |game: &GinRummy| {
            let left = game.table.stock.len();
            ensure(left >= WALL, "at least two cards in the stock", || left)
        }),
        Law::entering("scoring", "knock-is-sound", |_, game: &GinRummy| knock_is_sound(game)),
        Law::leaving("scoring", "winner-gets-the-box", winner_gets_the_box),
    ]
}

/// Every meld is one, the knocker is within the limit, and nothing is laid off on gin.
fn knock_is_sound(game: &GinRummy) -> Verdict {
    let Some(knock) = game.knock else { return Ok(()) };
    let [kept, _] = game.deadwood_left(knock);
    ensure(kept <= game.knock_limit(), "deadwood within the limit", || kept)?;
    game.table.melds.iter().try_for_each(|meld| {
        let cards: CardSet = meld.cards.iter().copied().collect();
        ensure(is_set(cards) || is_run(cards), "a set or a run", || cards)?;
        let laid_off = cards & knock.hands[1];
        let is_allowed = laid_off.is_empty() || kept > 0 || meld.owner == other(knock.seat);
        ensure(is_allowed, "no card laid off on gin", || laid_off)
    })
}

/// A knock gives one seat a box, and until the match ends only that seat's total changes.
fn winner_gets_the_box(before: &GinRummy, after: &GinRummy) -> Verdict {
    let new_boxes = |seat| after.boxes[seat] - before.boxes[seat];
    same("new boxes", before.knock.is_some().into(), SEATING.seats().map(new_boxes).sum::<i32>())?;
    let mut losers =
        SEATING.seats().filter(|it| new_boxes(*it) == 0 && after.table.winners.is_empty());
    losers.try_for_each(|seat| {
        same(
            "the total of a seat that won nothing",
            before.table.scores[seat],
            after.table.scores[seat],
        )
    })
}
