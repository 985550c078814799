//! Holding the engine against the game's referee.

use super::moment::Moment;
use crate::checks::Check;
use crate::contract::{Game, Rng, Seat, Stream, Turn};
use crate::driver::Taken;
use crate::engine::difference::{other_legal, other_total, same_actions, texts, verb};
use crate::engine::{Position, Site, Step};
use crate::laws::{Broken, Referee, Verdict, unless_abstained};

pub(super) struct Refereeing<G: Game> {
    referee: Box<dyn Referee<G>>,
    legal: Vec<G::Action>,
    /// The events since the last deal or action, while the table is still taking its steps.
    earlier: Vec<G::Event>,
    text: String,
}

impl<G: Game> Refereeing<G> {
    pub fn new(moment: &Moment<'_, G>, position: &mut Position<'_>) -> Option<Refereeing<G>> {
        let new = moment.state.spec.probes.referee?;
        position.site = Site::Referee;
        let referee = new(&position.plan.setup);
        position.site = Site::Engine;
        let (legal, earlier) = (Vec::with_capacity(64), Vec::with_capacity(16));
        Some(Refereeing { referee, legal, earlier, text: String::with_capacity(128) })
    }

    #[inline(always)]
    pub fn check(
        &mut self,
        moment: &Moment<'_, G>,
        position: &mut Position<'_>,
        step: Taken<'_, G::Action>,
    ) -> Verdict {
        position.site = Site::Referee;
        match step {
            Some(Step::Deal(deal)) => self.referee.deal(deal),
            Some(Step::Act(seat, action)) => {
                if position.about.tested.lists_some {
                    self.check_allowed(position, seat, action, true)?;
                }
                self.referee.act(seat, action);
            }
            Some(Step::Table) | None => {}
        }
        let (referee, turn, seating) = (&*self.referee, position.status.turn, position.seating);
        for event in &moment.events {
            Check::RefereeEvents
                .judge(&mut position.tally, unless_abstained(referee.witness(event)))?;
        }
        if turn == Turn::Table {
            return Ok(());
        }
        // Scores first: a wrong score explains a wrong ending, and not the other way round.
        Check::RefereeScores.count(&mut position.tally);
        if let Some(seat) = referee.first_other_score(&moment.state.game, seating) {
            let (expected, found) = (referee.score(seat), moment.state.game.score(seat));
            return Err(other_total(seating.side_of(seat), expected, Some(found))
                .of_law(Check::RefereeScores.law()));
        }
        let expected = referee.turn();
        let is_ending = matches!(expected, Turn::Over(_)) || matches!(turn, Turn::Over(_));
        let check = if is_ending { Check::RefereeEnding } else { Check::RefereeTurn };
        let other_turn = || {
            let kind = format!("{}-for-{}", sort_of(turn), sort_of(expected));
            Broken::of_kind(&kind, expected.text(seating), turn.text(seating))
        };
        check.judge(
            &mut position.tally,
            if expected == turn { Ok(()) } else { Err(other_turn()) },
        )?;
        if turn.seats().is_empty() {
            return Ok(());
        }
        if position.about.tested.lists_some {
            return self.check_sample(moment, position);
        }
        self.legal.clear();
        referee.legal(position.actor, &mut self.legal);
        let verdict = match same_actions(&mut self.legal, &moment.legal) {
            true => Ok(()),
            false => Err(other_legal(position.actor, &texts(&self.legal), &texts(&moment.legal))),
        };
        Check::RefereeLegal.judge(&mut position.tally, verdict)
    }

    #[inline(never)]
    fn check_sample(&self, moment: &Moment<'_, G>, position: &mut Position<'_>) -> Verdict {
        let mut rng = Rng::stream(position.plan.seed, Stream::Checks, position.counts.steps);
        let (seat, mut actions) = (position.actor, moment.legal.clone());
        position.site = Site::Engine;
        moment.state.sample(seat, &mut rng, &mut actions);
        actions.iter().try_for_each(|action| {
            position.site = Site::Engine;
            let is_legal = moment.state.allows(seat, action);
            self.check_allowed(position, seat, action, is_legal)
        })
    }

    #[inline(never)]
    fn check_allowed(
        &self,
        position: &mut Position<'_>,
        seat: Seat,
        action: &G::Action,
        is_legal: bool,
    ) -> Verdict {
        position.site = Site::Referee;
        let kind = |how: &str| format!("{how}-{}", verb(&action.to_string()));
        let verdict = self.referee.allows(seat, action).map(|allowed| match (allowed, is_legal) {
            (true, false) => Err(Broken::of_kind(
                &kind("bars"),
                format!("`{seat} {action}` to be legal"),
                "that it is barred",
            )),
            (false, true) => Err(Broken::of_kind(
                &kind("allows"),
                format!("`{seat} {action}` to be barred"),
                "that it is legal",
            )),
            _ => Ok(()),
        });
        Check::RefereeLegal.judge(&mut position.tally, verdict)
    }

    /// Judges all the events since the last deal or action, once the table has taken its steps.
    #[inline(always)]
    pub fn check_events(&mut self, moment: &Moment<'_, G>, position: &mut Position<'_>) -> Verdict {
        position.site = Site::Referee;
        let is_settled = position.status.turn != Turn::Table;
        let events = if is_settled && self.earlier.is_empty() {
            &moment.events
        } else {
            moment.events.iter().for_each(|event| self.earlier.push(event.clone()));
            &self.earlier
        };
        if is_settled && position.counts.steps > 0 {
            let verdict = unless_abstained(self.referee.witness_all(events));
            Check::RefereeEvents.judge(&mut position.tally, verdict)?;
            self.earlier.clear();
        }
        Ok(())
    }

    #[inline(never)]
    pub fn check_zones(&self, position: &mut Position<'_>) -> Verdict {
        // The referee has already taken the steps that the table is yet to.
        if position.status.turn == Turn::Table {
            return Ok(());
        }
        let seated = position.seating.all();
        position.table.zones().filter(|(_, cards)| !cards.is_empty()).try_for_each(
            |(zone, cards)| {
                let verdict = self
                    .referee
                    .witness_zone(zone.seen_by(seated - (seated - zone.viewers)), cards);
                Check::RefereeZones.judge(&mut position.tally, unless_abstained(verdict))
            },
        )
    }

    /// At `standard`, a match has one reader, whom the seed picks.
    #[inline(never)]
    pub fn check_text(&mut self, moment: &Moment<'_, G>, position: &mut Position<'_>) -> Verdict {
        let (is_deep, Moment { state, events, .. }) = (position.is_deep(), moment);
        let Position { seating, plan, site, tally, .. } = position;
        let reader = seating.seat((plan.seed % seating.count() as u64) as usize);
        for seat in seating.seats().filter(|seat| is_deep || *seat == reader) {
            for event in events {
                *site = Site::Engine;
                let text = state.text_for(event, seat, &mut self.text);
                *site = Site::Referee;
                let verdict = self.referee.witness_text(event, seat, text);
                Check::RefereeText.judge(tally, unless_abstained(verdict))?;
            }
        }
        Ok(())
    }
}

fn sort_of(turn: Turn) -> &'static str {
    match turn {
        Turn::Chance => "deal",
        Turn::Table => "table",
        Turn::Seat { seat, chooser } if seat != chooser => "dummy",
        Turn::Seat { .. } | Turn::Any(_) => "seat",
        Turn::Over(_) => "over",
    }
}
