//! Other totals than misdeal's that are right too, because they come of how a table pegs.

use super::Cribbage;
use super::phase::Phase;
use misdeal::Game;

pub(super) fn allowing(before: &Cribbage, after: &Cribbage, totals: &[i64]) -> Option<Cribbage> {
    let mut game = match after.phase {
        Phase::Over => *before,
        Phase::Playing => with_early_go(after)?,
        _ => return None,
    };
    // Engines stop the winner's peg at the target, after the points that passed it, or later still.
    if let Some(winner) = game.at_target().first() {
        let total = i32::try_from(totals[winner.index()]).ok()?;
        (total >= game.rules.target).then_some(())?;
        game.set_total(winner, total);
        game.clear_away(&mut Vec::new());
    }
    let is_theirs = game.seating().seats().zip(totals).all(|(seat, it)| game.score(seat) == *it);
    (is_theirs || after.phase == Phase::Over).then_some(game)
}

/// Once nobody else can play, the seat on turn is sure of the go. Some tables peg it there and then,
/// and add just one more for 31.
fn with_early_go(game: &Cribbage) -> Option<Cribbage> {
    let (mut early, cards, seat) = (*game, &game.cards, game.turn);
    let mut others = game.seating().seats().filter(|other| *other != seat);
    others.all(|other| cards.pile.playable(cards.hands[other]).is_empty()).then_some(())?;
    early.set_total(seat, game.scores[seat] + 1);
    Some(early)
}
