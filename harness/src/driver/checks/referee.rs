//! Holding the engine against the game's referee.

use crate::contract::{Game, Rng, Seat, Stream, Table, Turn};
use crate::driver::difference::{other_legal, other_total, same_actions, texts};
use crate::driver::engine::Engine;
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
}

impl<G: Game> Refereeing<G> {
    pub fn new(position: &mut GamePosition<'_, '_, G>) -> Option<Refereeing<G>> {
        let new = position.engine.spec.probes.referee?;
        position.site = Site::Referee;
        let referee = new(&position.plan.setup);
        position.site = Site::Engine;
        let (legal, earlier) = (Vec::with_capacity(64), Vec::with_capacity(16));
        Some(Refereeing { referee, legal, earlier, text: String::with_capacity(128) })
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
            Some(Step::Act(seat, action)) => {
                if position.about.samples_actions {
                    self.check_allowed(position, seat, action, true)?;
                }
                self.referee.act(seat, action);
            }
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
        let other_turn = || Broken::new(expected.text(seating), turn.text(seating));
        position.judge(check, if expected == turn { Ok(()) } else { Err(other_turn()) })?;
        if turn.seats().is_empty() {
            return Ok(());
        }
        if position.about.samples_actions {
            return self.check_sample(position);
        }
        self.legal.clear();
        referee.legal(position.actor, &mut self.legal);
        let verdict = match same_actions(&mut self.legal, &position.legal) {
            true => Ok(()),
            false => Err(other_legal(position.actor, &texts(&self.legal), &texts(&position.legal))),
        };
        position.judge(Check::RefereeLegal, verdict)
    }

    #[inline(never)]
    fn check_sample(&self, position: &mut GamePosition<'_, '_, G>) -> Verdict {
        let mut rng = Rng::stream(position.plan.seed, Stream::Checks, position.counts.steps);
        let (seat, mut actions) = (position.actor, position.legal.clone());
        position.site = Site::Engine;
        position.engine.sample(seat, &mut rng, &mut actions);
        actions.iter().try_for_each(|action| {
            position.site = Site::Engine;
            let is_legal = position.allows(seat, action);
            self.check_allowed(position, seat, action, is_legal)
        })
    }

    #[inline(never)]
    fn check_allowed(
        &self,
        position: &mut GamePosition<'_, '_, G>,
        seat: Seat,
        action: &G::Action,
        is_legal: bool,
    ) -> Verdict {
        position.site = Site::Referee;
        let verdict = self.referee.allows(seat, action).map(|allowed| match (allowed, is_legal) {
            (true, false) => {
                Err(Broken::new(format!("`{seat} {action}` to be legal"), "that it is barred"))
            }
            (false, true) => {
                Err(Broken::new(format!("`{seat} {action}` to be barred"), "that it is legal"))
            }
            _ => Ok(()),
        });
        position.tally.judge(Check::RefereeLegal, verdict)
    }

    /// Judges all the events since the last deal or action, once the table has taken its steps.
    #[inline(always)]
    pub fn check_events(&mut self, position: &mut GamePosition<'_, '_, G>) -> Verdict {
        position.site = Site::Referee;
        let is_settled = position.status.turn != Turn::Table;
        let events = if is_settled && self.earlier.is_empty() {
            &position.events
        } else {
            position.events.iter().for_each(|event| self.earlier.push(event.clone()));
            &self.earlier
        };
        if is_settled && position.counts.steps > 0 {
            let verdict = unless_abstained(self.referee.witness_all(events));
            position.tally.judge(Check::RefereeEvents, verdict)?;
            self.earlier.clear();
        }
        Ok(())
    }

    #[inline(never)]
    pub fn check_zones(&self, position: &mut GamePosition<'_, '_, G>, table: &Table) -> Verdict {
        // The referee has already taken the steps that the table is yet to.
        if position.status.turn == Turn::Table {
            return Ok(());
        }
        let seated = position.seating.all();
        table.zones().filter(|(_, cards)| !cards.is_empty()).try_for_each(|(zone, cards)| {
            let verdict =
                self.referee.witness_zone(zone.seen_by(seated - (seated - zone.viewers)), cards);
            position.tally.judge(Check::RefereeZones, unless_abstained(verdict))
        })
    }

    /// At `standard`, a match has one reader, whom the seed picks.
    #[inline(never)]
    pub fn check_text(&mut self, position: &mut GamePosition<'_, '_, G>) -> Verdict {
        let GamePosition { engine, events, seating, checks, plan, site, tally, .. } = position;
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
