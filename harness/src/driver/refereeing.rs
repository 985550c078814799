//! Holding the engine against the game's referee.

use super::difference::{action_lists_differ, same_actions};
use super::fault::Checked;
use super::play::{Match, Site, Step};
use crate::contract::{Game, Turn};
use crate::laws::{Broken, Check};

impl<G: Game> Match<'_, G> {
    pub(super) fn seat_referee(&mut self) {
        self.site = Site::Referee;
        self.referee = self.book.spec.probes.referee.map(|new| new(&self.plan.setup));
        self.site = Site::Engine;
    }

    #[inline(always)]
    pub(super) fn check_with_referee(&mut self, step: Option<&Step<G::Action>>) -> Checked {
        let Some(referee) = &mut self.referee else { return Ok(()) };
        self.site = Site::Referee;
        match step {
            Some(Step::Chance) => referee.deal(&self.deal),
            Some(Step::Act(seat, action)) => referee.act(*seat, action),
            Some(Step::Table) | None => {}
        }
        let (referee, turn) = (&**referee, self.status.turn);
        for event in &self.events {
            self.tally.exercised(Check::RefereeEvents);
            referee.witness(event).map_err(|broken| broken.of(Check::RefereeEvents))?;
        }
        if turn == Turn::Table {
            return Ok(());
        }
        // Scores first: a wrong score explains a wrong ending, and not the other way round.
        self.tally.exercised(Check::RefereeScores);
        for seat in self.seating.seats() {
            let (expected, found) = (referee.score(seat), self.game.score(seat));
            if expected != found {
                let side = self.seating.side_of(seat);
                return Err(Broken::new(format_args!("a total of {expected} for {side}"), found)
                    .of(Check::RefereeScores));
            }
        }
        let expected = referee.turn();
        let is_ending = matches!(expected, Turn::Over(_)) || matches!(turn, Turn::Over(_));
        let check = if is_ending { Check::RefereeEnding } else { Check::RefereeTurn };
        self.tally.exercised(check);
        if expected != turn {
            return Err(Broken::new(expected, turn).of(check));
        }
        if turn.seats().is_empty() {
            return Ok(());
        }
        self.tally.exercised(Check::RefereeLegal);
        self.other_legal.clear();
        referee.legal(self.actor, &mut self.other_legal);
        if same_actions(&mut self.other_legal, &self.legal) {
            return Ok(());
        }
        Err(action_lists_differ(self.actor, &self.other_legal, &self.legal).of(Check::RefereeLegal))
    }
}
