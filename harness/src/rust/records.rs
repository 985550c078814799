//! Playing a record of one of a game's own formats, such as a PBN board.

use super::engine::GameEngine;
use crate::contract::{CardSet, Game, Pile, Seat, Seats};
use crate::driver::{Match, replay};
use crate::engine::{Dealt, Step, guard};
use crate::spec::{Desk, Record, Stop};

pub(super) type GameMatch<'a, G> = Match<'a, GameEngine<'a, G>>;

impl<G: Game> Desk<G> for GameMatch<'_, G> {
    fn game(&self) -> &G {
        &self.engine.moment.state.game
    }

    fn deal(&mut self, line: usize, piles: &[(Pile, CardSet)]) -> Result<(), Stop> {
        let piles = piles.iter().map(|(pile, cards)| (pile.to_string(), cards.iter().collect()));
        let step = Step::Deal(Dealt { piles: piles.collect(), ..Dealt::default() });
        replay::strictly(self, &[step]).map_err(|stop| stop.at(line))
    }

    fn act(&mut self, line: usize, seat: Seat, action: G::Action) -> Result<(), Stop> {
        replay::strictly(self, &[Step::Act(seat, action.to_string())]).map_err(|stop| stop.at(line))
    }
}

/// Gives each side's total, if the record holds.
pub(super) fn play_record<G: Game>(
    live: &mut GameMatch<'_, G>,
    record: &dyn Record<G>,
) -> Result<Vec<(Seats, i64)>, Stop> {
    replay::settle(live, None)?;
    read_safely(record.line(), || record.play(live))
}

pub(super) fn read_safely<T>(
    line: usize,
    read: impl FnOnce() -> Result<T, Stop>,
) -> Result<T, Stop> {
    guard::catch(read).map_err(|it| Stop::malformed(line, format!("the reader panicked: {it}")))?
}
