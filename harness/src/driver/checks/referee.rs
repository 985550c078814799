//! Holding the engine against the game's referee.

use crate::contract::{Game, Turn};
use crate::driver::difference::{other_legal, other_total, same_actions, texts};
use crate::driver::game_engine::{GamePosition, GameStep};
use crate::driver::position::Site;
use crate::driver::trace::Step;
use crate::laws::{Broken, Check, Referee, Verdict};

pub(super) struct Refereeing<G: Game> {
    referee: Box<dyn Referee<G>>,
    legal: Vec<G::Action>,
}

impl<G: Game> Refereeing<G> {
    pub fn new(position: &mut GamePosition<'_, '_, G>) -> Option<Refereeing<G>> {
        let new = position.engine.spec.probes.referee?;
        position.site = Site::Referee;
        let referee = new(&position.plan.setup);
        position.site = Site::Engine;
        Some(Refereeing { referee, legal: Vec::new() })
    }

    #[inline(always)]
    pub fn check(
        &mut self,
        position: &mut GamePosition<'_, '_, G>,
        step: GameStep<'_, G>,
    ) -> Verdict {
        position.site = Site::Referee;
        match step {
            Some(Step::Deal(deal)) => self.referee.deal(deal),
            Some(Step::Act(seat, action)) => self.referee.act(seat, action),
            Some(Step::Table) | None => {}
        }
        let (referee, turn, seating) = (&*self.referee, position.status.turn, position.seating);
        for event in &position.events {
            position.tally.exercised(Check::RefereeEvents);
            referee.witness(event).map_err(|broken| broken.of(Check::RefereeEvents))?;
        }
        if turn == Turn::Table {
            return Ok(());
        }
        // Scores first: a wrong score explains a wrong ending, and not the other way round.
        position.tally.exercised(Check::RefereeScores);
        for seat in seating.seats() {
            let (expected, found) = (referee.score(seat), position.engine.game.score(seat));
            if expected != found {
                return Err(
                    other_total(seating.side_of(seat), expected, found).of(Check::RefereeScores)
                );
            }
        }
        let expected = referee.turn();
        let is_ending = matches!(expected, Turn::Over(_)) || matches!(turn, Turn::Over(_));
        let check = if is_ending { Check::RefereeEnding } else { Check::RefereeTurn };
        position.judge(
            check,
            if expected == turn { Ok(()) } else { Err(Broken::new(expected, turn)) },
        )?;
        if turn.seats().is_empty() {
            return Ok(());
        }
        self.legal.clear();
        referee.legal(position.actor, &mut self.legal);
        let verdict = match same_actions(&mut self.legal, &position.legal) {
            true => Ok(()),
            false => Err(other_legal(position.actor, &texts(&self.legal), &texts(&position.legal))),
        };
        position.judge(Check::RefereeLegal, verdict)
    }
}
