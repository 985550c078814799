//! What must hold in every match of Hearts.

use super::Hearts;
use super::rules::{Moon, Pass, Ties};
use super::scoring::{HEARTS, POINT_CARDS};
use crate::table::{self, Phase, TrickGame, TrickTable};
use misdeal::{Law, Seat, Seating, Seats, Verdict, ensure, same};

impl TrickGame<4> for Hearts {
    #[inline]
    fn table(&self) -> &TrickTable<4> {
        &self.table
    }
}

pub(super) fn all() -> [Law<Hearts>; 5] {
    [
        Law::leaving("dealing", "every-fourth-deal-holds", |_, after: &Hearts| {
            let passes = after.rules.passing && scheduled_pass(after) != Pass::Hold;
            same(
                "the first phase",
                if passes { Phase::Passing } else { Phase::Playing },
                after.table.phase,
            )
        }),
        Law::leaving("passing", "passing-direction", passing_direction),
        Law::entering("scoring", "thirteen-hearts", |_, after: &Hearts| {
            same(
                "hearts taken",
                13,
                after.table.taken.0.iter().map(|taken| (*taken & HEARTS).len()).sum(),
            )
        }),
        Law::leaving("scoring", "twenty-six-points", twenty_six_points),
        table::ending(|_, after| winners(after)),
    ]
}

/// This deal's pass, found by counting round the cycle.
fn scheduled_pass(game: &Hearts) -> Pass {
    let mut passes = game.rules.pass_cycle.words().iter().cycle();
    *passes.nth(game.table.deal as usize - 1).expect("a cycle has no end")
}

fn passing_direction(before: &Hearts, after: &Hearts) -> Verdict {
    let clockwise = [Pass::Hold, Pass::Left, Pass::Across, Pass::Right];
    let pass = scheduled_pass(before);
    let places = clockwise.iter().take_while(|it| **it != pass).count();
    Seat::COMPASS.into_iter().try_for_each(|giver| {
        let (cards, receiver) = (before.passed[giver], Seating::COMPASS.left_of(giver, places));
        let arrived = (cards - after.table.hands[receiver]).is_empty();
        ensure(arrived, "cards to pass as the cycle says", || {
            format!("{} without {cards} from {}", receiver.name(), giver.name())
        })?;
        same("cards in a hand after the pass", 13, after.table.hands[receiver].len())
    })
}

fn twenty_six_points(before: &Hearts, after: &Hearts) -> Verdict {
    let takers =
        before.table.taken.0.iter().filter(|taken| !(**taken & POINT_CARDS).is_empty()).count();
    let points = match takers {
        1 if before.rules.moon == Moon::Subtract => -26,
        1 => 3 * 26,
        _ => 26,
    };
    let jack = if before.rules.jack_of_diamonds { -10 } else { 0 };
    let sum = |game: &Hearts| game.table.scores.0.iter().sum::<i32>();
    same("points in the deal", points + jack, sum(after) - sum(before))
}

fn winners(game: &Hearts) -> Seats {
    let scores = game.table.scores;
    let unbeaten = |seat: &Seat| scores.0.iter().all(|other| scores[*seat] <= *other);
    let lowest: Seats = Seat::COMPASS.into_iter().filter(unbeaten).collect();
    let plays_on = lowest.len() > 1 && game.rules.ties == Ties::PlayOn;
    if plays_on || scores.0.iter().all(|score| *score < game.rules.target) {
        Seats::NONE
    } else {
        lowest
    }
}
