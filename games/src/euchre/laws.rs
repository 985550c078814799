//! What must hold in every match of Euchre.

use super::Euchre;
use super::rules::ThrownIn;
use crate::table::{self, Phase, TrickGame, TrickTable, partner};
use misdeal::{Game, Law, Seat, Seating, Seats, Verdict, ensure, same};

impl TrickGame<4> for Euchre {
    #[inline]
    fn table(&self) -> &TrickTable<4> {
        &self.table
    }

    fn is_dealt_again(&self) -> bool {
        self.rules.thrown_in == ThrownIn::SameDealer && self.table.completed == 0
    }
}

pub(super) fn all() -> [Law<Euchre>; 4] {
    [
        Law::always("idle-seat-has-no-turn", idle_seat_has_no_turn),
        Law::entering("scoring", "five-tricks", |_, after: &Euchre| {
            same("tricks", if after.making.is_some() { 5 } else { 0 }, after.table.completed)?;
            idle(after).iter().try_for_each(|seat| {
                same("cards in an idle hand", 5, after.table.hands[seat].len())
            })
        }),
        Law::leaving("scoring", "one-side-scores", one_side_scores),
        table::ending(|_, after: &Euchre| {
            Seat::COMPASS
                .into_iter()
                .filter(|seat| after.table.scores[*seat] >= after.rules.target)
                .collect()
        }),
    ]
}

/// Who sits out, going by the bidding and not by the table's own list.
#[inline]
fn idle(game: &Euchre) -> Seats {
    let lone_maker = game.making.filter(|making| making.alone).map(|making| making.maker);
    let sitting_out = |loner: Option<Seat>| loner.map_or(Seats::NONE, |seat| partner(seat).into());
    sitting_out(lone_maker) | sitting_out(game.lone_defender)
}

fn idle_seat_has_no_turn(game: &Euchre) -> Verdict {
    let idle = idle(game);
    same("the active seats", Seating::PARTNERS.all() - idle, game.table.active)?;
    let holds = !idle.contains(game.table.turn)
        || game.status().turn.seats().is_empty()
        || (game.rules.idle_dealer_discards && game.table.phase == Phase::Discarding);
    ensure(holds, "no turn for a seat that sits out", || {
        format!("{}'s turn", game.table.turn.name())
    })
}

fn one_side_scores(before: &Euchre, after: &Euchre) -> Verdict {
    let points =
        [Seat::N, Seat::E].map(|seat| after.table.scores[seat] - before.table.scores[seat]);
    let holds = match points {
        [0, 0] => before.making.is_none(),
        [0, points] | [points, 0] => matches!(points, 1 | 2 | 4) && before.making.is_some(),
        _ => false,
    };
    ensure(holds, "1, 2 or 4 points for one side, if the deal is played", || {
        format!("{} and {}", points[0], points[1])
    })
}
