//! The loop: pick a step, take it, and check where it leads.

use super::budget::Budget;
use super::dealer;
use super::leader::Leader;
use super::mix::{MOST_ACTIONS, Mix, give_way};
use super::order::Checkers;
use super::recorder::Recorder;
use super::solo::Solo;
use super::watching;
use super::whims::Whims;
use crate::bots::{MIXED, common_choice};
use crate::checks::{Check, bot, illegal, turns};
use crate::contract::{Deal, Rng, Seat, Stream, Turn};
use crate::engine::fault::{BOT, in_reference};
use crate::engine::guard::{self, Pulse};
use crate::engine::{Checks, Dealt, Edges, Fault, Misfit, Position, Recording, Step};
use crate::laws::{Checked, Verdict};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub(crate) struct Match<'a, E: Leader> {
    pub engine: E,
    pub(super) position: Position<'a>,
    pub(super) checkers: Checkers<'a, E>,
    pub(super) recorder: Recorder,
    pub(super) budget: Budget,
    bot_streams: Vec<Rng>,
    mix: Mix,
    /// Only where the engine that plays can have optional actions.
    whims: Option<Whims>,
    /// The last deal, whose buffers the next one uses.
    deal: Deal,
    pulse: Arc<Pulse>,
    pub(super) fault: Option<Fault>,
    /// Whether a reference ran ahead of its process, and so counted steps beyond the fault.
    pub(super) ran_past_fault: bool,
}

impl<'a, E: Leader> Match<'a, E> {
    pub(super) fn new(engine: E, position: Position<'a>, edges: &'a Edges) -> Self {
        let (seed, seats) = (position.plan.seed, 0..position.seating.count() as u64);
        Match {
            checkers: Checkers::new(&position, &engine, edges),
            recorder: Recorder::default(),
            budget: Budget::new(engine.deal_budget(), engine.about().tested.compares_states),
            bot_streams: seats.map(|seat| Rng::stream(seed, Stream::Bot, seat)).collect(),
            mix: Mix::default(),
            whims: engine.about().tested.has_optional.then(|| Whims::new(seed)),
            deal: Deal::default(),
            pulse: guard::pulse(),
            fault: None,
            ran_past_fault: false,
            position,
            engine,
        }
    }

    /// Lets bots and chance play so many steps, or to the end.
    #[inline(never)]
    pub(super) fn auto_play(&mut self, steps: u64) -> Verdict {
        self.budget.take_over(&self.position, || self.engine.match_budget());
        for _ in 0..steps {
            let turn = self.position.status.turn;
            match turn {
                _ if self.position.is_done() => break,
                Turn::Table => self.table_step()?,
                _ if self.whims.is_some() && self.optional_step()? => {}
                Turn::Chance if self.budget.allows_deal(&mut self.position)? => {
                    let _always_fits = self.chance_step(&Dealt::default())?;
                }
                _ if self.position.overlooked.is_alone => {
                    let deal_budget = self.engine.deal_budget();
                    self.alone(|solo, rng| solo.play(deal_budget, rng))?
                }
                Turn::Seat { .. } | Turn::Any(_)
                    if self.budget.allows_action(&mut self.position)? =>
                {
                    let mut action = self.bot_choice()?;
                    if !self.position.overlooked.shunned.is_empty() {
                        action = self.unless_shunned(action);
                    }
                    self.action_step(self.position.actor, &action)?;
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// Says whether a seat has chosen to take an action that it needn't.
    #[inline(never)]
    fn optional_step(&mut self) -> Checked<bool> {
        let whims = self.whims.as_mut().filter(|_| !self.position.overlooked.is_alone);
        let Some((seat, text)) = whims.and_then(|it| it.choose(&self.engine, &self.position))
        else {
            return Ok(false);
        };
        let Some(action) = self.engine.notation().read_offer(&text) else {
            return Err(
                turns::unreadable(self.engine.notation(), &text).of_law(Check::Notation.law())
            );
        };
        self.budget.excuse_action();
        self.action_step(seat, &action).map(|()| true)
    }

    #[inline(always)]
    fn bot_choice(&mut self) -> Checked<E::Action> {
        let Match { engine, position, .. } = self;
        let (actor, chooser) = (position.actor, position.chooser);
        let style = match position.plan.styles[chooser.index()] {
            MIXED => self.mix.style(position, self.budget.actions_taken()),
            _ if self.budget.actions_taken() >= MOST_ACTIONS => give_way(position),
            style => style,
        };
        let rng = &mut self.bot_streams[chooser.index()];
        engine.list_more(actor, rng);
        if let Some(action) = common_choice(style, engine.listed(), rng) {
            return Ok(action.clone());
        }
        let action = engine.choose(position, style, rng)?;
        match engine.listed().contains(&action) || engine.allows(actor, &action.to_string()) {
            true => Ok(action),
            false => Err(bot::illegal_choice(&position.bot(), &action).of_law(BOT)),
        }
    }

    /// The same action if the engine under test has it, or else any that both engines have.
    #[cold]
    fn unless_shunned(&mut self, action: E::Action) -> E::Action {
        let (notation, shunned) = (self.engine.notation(), &self.position.overlooked.shunned);
        let is_shared =
            |action: &&E::Action| shunned.iter().all(|it| *it != *notation.text(action));
        let shared = Vec::from_iter(self.engine.listed().iter().filter(is_shared));
        match is_shared(&&action) || shared.is_empty() {
            true => action,
            false => (*self.bot_streams[self.position.chooser.index()].pick(&shared)).clone(),
        }
    }

    /// Takes a step of a deal that the engine under test finishes alone.
    #[cold]
    pub(super) fn alone<R>(
        &mut self,
        step: impl FnOnce(&mut Solo<'_, 'a>, &mut Rng) -> Checked<R>,
    ) -> Checked<R> {
        let Match { engine, position, checkers, recorder, .. } = self;
        let outsider = checkers.outsider.as_mut().expect("only a follower plays alone");
        let (examiner, rng) =
            (&mut outsider.examiner, &mut self.bot_streams[position.actor.index()]);
        self.pulse.beat();
        let outcome = step(&mut Solo { examiner, position, leader: engine, recorder }, rng)?;
        checkers.resume(position, engine).map(|()| outcome)
    }

    /// Takes an action that is listed as legal.
    #[inline(always)]
    pub(super) fn action_step(&mut self, seat: Seat, action: &E::Action) -> Verdict {
        self.leave(Step::Act(seat, action));
        if let Err(refusal) = self.engine.act(seat, action)? {
            let broken = illegal::listed_but_refused(seat, action, &refusal, self.engine.about());
            let broken =
                if self.position.about.follows_process() { in_reference(broken) } else { broken };
            return Err(broken.of_law(Check::Actions.law()));
        }
        let position = &mut self.position;
        (seat, action).hash(&mut position.digest);
        position.counts.decisions = position.counts.decisions.wrapping_add(1);
        self.budget.note_decision();
        self.arrive(Step::Act(seat, action))
    }

    pub(super) fn table_step(&mut self) -> Verdict {
        self.leave(Step::Table);
        self.engine.advance();
        self.arrive(Step::Table)?;
        self.note_idle_step(true)
    }

    #[inline(always)]
    fn note_idle_step(&mut self, by_table: bool) -> Verdict {
        self.budget.note_idle_step(&self.position, by_table, &mut |marks| {
            self.engine.is_back_at_mark(marks)
        })
    }

    pub(super) fn chance_step(&mut self, named: &Dealt) -> Checked<Result<(), Misfit>> {
        let (Match { engine, position, checkers, .. }, mut deal) = (&mut *self, Deal::default());
        let own = checkers
            .outsider
            .as_mut()
            .map_or(Ok(None), |it| it.own_deal(position, engine, named))?;
        let own = match own.transpose() {
            Ok(own) => own,
            Err(misfit) => return Ok(Err(misfit)),
        };
        std::mem::swap(&mut deal, &mut self.deal);
        self.engine.draw(&mut deal.draw);
        let named = own.as_ref().unwrap_or(named);
        match dealer::make(&mut deal, &self.position, named)? {
            Ok(is_fair) => self.checkers.is_fair_deal = is_fair && self.position.at_boundary(),
            Err(misfit) => return Ok(Err(misfit)),
        }
        if own.is_some() {
            // The seed is kept, for a replay to send to the follower.
            deal.draw.seed();
        } else if *named == Dealt::default() {
            self.engine.spoil(&mut deal, self.position.plan.seed);
        }
        self.leave(Step::Deal(&deal));
        let position = &mut self.position;
        position.counts.chances += 1;
        if position.at_boundary() {
            position.counts.deals += 1;
            position.sightings.open_deal(position.counts.steps);
            position.aim.open_deal();
            position.overlooked.taken_back = 0;
            self.budget.note_new_deal();
        }
        self.engine.deal(&deal)?;
        position.digest.write_u64(deal.seed);
        for cards in deal.cards.chunks(8) {
            let word = cards.iter().fold(0, |word, card| word << 8 | u64::from(card.0));
            position.digest.write_u64(word);
        }
        if position.conditions.checks >= Checks::Standard {
            position.note_deal(&deal);
        }
        if position.counts.chances == 1 {
            watching::begin(position, deal.draw.seeded);
        }
        self.arrive(Step::Deal(&deal))?;
        self.deal = deal;
        self.note_idle_step(false).map(Ok)
    }

    /// Comes before the engine sees any step.
    #[inline(always)]
    fn leave(&mut self, step: Step<&E::Action, &Deal>) {
        self.pulse.beat();
        self.position.last_phase = self.position.status.phase;
        if self.position.conditions.recording != Recording::Off {
            self.open_frame(step);
        }
        self.engine.leave(self.position.conditions.checks != Checks::None);
        self.position.counts.steps = self.position.counts.steps.wrapping_add(1);
    }

    #[cold]
    fn open_frame(&mut self, step: Step<&E::Action, &Deal>) {
        let is_fancy =
            matches!(step, Step::Act(_, action) if self.engine.listed().first() != Some(action));
        self.recorder.open_frame(&self.position, &self.engine, step.spelled(Dealt::of), is_fancy);
    }

    /// Comes after the engine has taken any step.
    #[inline(always)]
    fn arrive(&mut self, step: Step<&E::Action, &Deal>) -> Verdict {
        let Match { engine, position, .. } = self;
        engine.update_status(&mut position.status);
        if position.conditions.recording != Recording::Off {
            let log = engine.log();
            self.recorder.close_frame(position, engine, log);
        }
        let verdict = self.checkers.check(position, engine, Some(step));
        match &mut self.checkers.outsider {
            Some(it) if position.conditions.recording != Recording::Off => {
                self.recorder.note_answer(position, it.examiner.tested(engine), verdict)
            }
            _ => verdict,
        }
    }
}
