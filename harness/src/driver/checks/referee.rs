//! Holding the engine against the game's referee.

use crate::contract::{Game, Table, Turn};
use crate::driver::difference::{other_legal, other_total, same_actions, texts};
use crate::driver::engine::{Engine, State};
use crate::driver::game_engine::{GamePosition, GameStep};
use crate::driver::plan::Checks;
use crate::driver::position::Site;
use crate::driver::trace::Step;
use crate::laws::{Broken, Check, Referee, Verdict, unless_abstained};

pub(super) struct Refereeing<G: Game> {
    referee: Box<dyn Referee<G>>,
    legal: Vec<G::Action>,
    /// The events since the last deal or action, while the table is still taking its steps.
    earlier: Vec<G::Event>,
    text: String,
    table: Table,
}

impl<G: Game> Refereeing<G> {
    pub fn new(position: &mut GamePosition<'_, '_, G>) -> Option<Refereeing<G>> {
        let new = position.engine.spec.probes.referee?;
        position.site = Site::Referee;
        let referee = new(&position.plan.setup);
        position.site = Site::Engine;
        let (legal, earlier, text, table) = Default::default();
        Some(Refereeing { referee, legal, earlier, text, table })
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
            position.tally.judge(Check::RefereeEvents, unless_abstained(referee.witness(event)))?;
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

    /// Judges what the players are told and shown. A fault in the play itself explains one here.
    #[inline(always)]
    pub fn review(&mut self, position: &mut GamePosition<'_, '_, G>, is_sampled: bool) -> Verdict {
        position.site = Site::Referee;
        let is_settled = position.status.turn != Turn::Table;
        let events = if is_settled && self.earlier.is_empty() {
            &position.events
        } else {
            self.earlier.extend_from_slice(&position.events);
            &self.earlier
        };
        if is_settled && position.counts.steps > 0 {
            let verdict = unless_abstained(self.referee.witness_all(events));
            position.tally.judge(Check::RefereeEvents, verdict)?;
            self.earlier.clear();
        }
        if is_sampled { self.review_sample(position, is_settled) } else { Ok(()) }
    }

    #[inline(never)]
    fn review_sample(
        &mut self,
        position: &mut GamePosition<'_, '_, G>,
        is_settled: bool,
    ) -> Verdict {
        let GamePosition { engine, events, seating, checks, plan, site, tally, .. } = position;
        // Who may see a card explains who is told of it.
        if is_settled {
            engine.lay_out(&mut self.table, false);
            for (zone, cards) in self.table.zones().filter(|(_, cards)| !cards.is_empty()) {
                let zone = zone.seen_by(seating.all() - (seating.all() - zone.viewers));
                let verdict = self.referee.witness_zone(zone, cards);
                tally.judge(Check::RefereeZones, unless_abstained(verdict))?;
            }
        }
        let reader = seating.seat((plan.seed % seating.count() as u64) as usize);
        for seat in seating.seats().filter(|seat| *checks == Checks::Deep || *seat == reader) {
            for event in &*events {
                *site = Site::Engine;
                let text = engine.text_for(event, seat, &mut self.text);
                *site = Site::Referee;
                let verdict = self.referee.witness_text(event, seat, text);
                tally.judge(Check::RefereeText, unless_abstained(verdict))?;
            }
        }
        Ok(())
    }
}
