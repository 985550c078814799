//! The loop: pick a step, take it, and check where it leads.

use super::budget::Budget;
use super::dealer;
use super::leader::Leader;
use super::live::Live;
use super::mix::{MOST_ACTIONS, Mix, give_way};
use super::order::Checkers;
use super::played::{Frame, Played};
use super::recorder::{self, Recorder};
use super::solo::Solo;
use super::source::Inputs;
use super::watching;
use super::whims::Whims;
use crate::bots::{MIXED, common_choice};
use crate::checks::{Check, bot, illegal, turns};
use crate::contract::{Deal, Refusal, Rng, Seat, Status, Stream, Turn};
use crate::engine::fault::{BOT, PANIC, in_reference};
use crate::engine::guard::{self, Pulse};
use crate::engine::{
    Checks, Dealt, Edges, Engine, Fault, Misfit, Picture, Plan, Position, Recording, Request, Site,
    Step,
};
use crate::laws::{Broken, Checked, Verdict};
use crate::spec::{Stop, StopKind};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub(crate) struct Match<'a, E: Leader> {
    pub engine: E,
    position: Position<'a>,
    checkers: Checkers<'a, E>,
    recorder: Recorder,
    budget: Budget,
    bot_streams: Vec<Rng>,
    mix: Mix,
    /// Only where the engine that plays can have optional actions.
    whims: Option<Whims>,
    /// The last deal, whose buffers the next one uses.
    deal: Deal,
    pulse: Arc<Pulse>,
    fault: Option<Fault>,
    /// Whether a reference ran ahead of its process, and so counted steps beyond the fault.
    ran_past_fault: bool,
}

/// Plays one match by a script, and adds it to the tally. Also gives the engine, if there was one.
pub(crate) fn play<'a, E: Leader>(
    Inputs { about, plan, conditions, follower, overlooks, tally }: Inputs<'a>,
    edges: &'a Edges,
    new_engine: impl FnOnce(&Plan) -> Checked<E>,
    script: impl FnOnce(&mut Match<'a, E>) -> Result<(), Stop>,
) -> (Played, Option<E>) {
    let begun = guard::catch(|| {
        let engine = new_engine(&plan)?;
        let position = Position::new(about, &plan, conditions, (engine.seating(), engine.status()));
        // It is large, and would be copied at each turn of its way out.
        Ok(Box::new(Match::new(engine, position, edges)))
    });
    let begun =
        begun.unwrap_or_else(|panic| Err(panic.broken("a new match", "the engine").of_law(PANIC)));
    tally.matches += 1;
    let mut live = match begun.map_err(|broken| Fault::at(0, broken, about)) {
        Ok(live) => live,
        Err(fault) => return (Played::unrecorded(about, plan, Some(fault)), None),
    };
    live.position.overlooks = overlooks;
    std::mem::swap(&mut live.position.tally, tally);
    let opened = live.guarded(|Match { engine, position, checkers, recorder, .. }| {
        recorder.opening = recorder::picture(position, engine);
        let verdict = checkers.open(position, engine, follower);
        recorder.follower_opening = checkers.follower_picture(position, Recording::Pictures);
        verdict
    });
    let stop = opened.and_then(|()| script(&mut live)).err();
    live.checkers.close(&mut live.position);
    live.checkers.outsider.iter().for_each(|outsider| outsider.close(&mut live.position));
    let earlier_fault = live.review(stop.as_ref());
    live.position.add_up();
    std::mem::swap(&mut live.position.tally, tally);

    let is_recorded = conditions.recording != Recording::Off;
    let before = || guard::catch(|| Picture::of(live.engine.scene_before(), about)).ok();
    let before_last_step = match live.position.overlooked.is_alone {
        true => live.recorder.before_step_alone.take(),
        false => (is_recorded && conditions.checks != Checks::None).then(before).flatten(),
    };
    let played = Played {
        table: is_recorded.then(|| (&*live as &dyn Live).picture()).flatten(),
        before_last_step,
        follower_table: live.checkers.follower_picture(&live.position, Recording::Steps),
        follower_opening: live.recorder.follower_opening,
        seating: Some(live.position.seating),
        ran_past_fault: live.ran_past_fault,
        has_swerved: live.position.overlooked.has_swerved,
        needed_answers: live.position.overlooked.needed_answers,
        overlooked: live.position.overlooked.faults,
        earlier_fault,
        glimpses: live.position.glimpses,
        journal: live.position.journal,
        fault: live.fault,
        stop,
        reached: live.position.reached,
        frames: live.recorder.frames,
        pool: live.recorder.pool,
        opening: live.recorder.opening,
        ..Played::unrecorded(about, plan, None)
    };
    (played, Some(live.engine))
}

impl<'a, E: Leader> Match<'a, E> {
    fn new(engine: E, position: Position<'a>, edges: &'a Edges) -> Self {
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

    /// Runs part of the match. A broken law or a panic becomes its fault, at this step.
    fn guarded<R>(&mut self, part: impl FnOnce(&mut Self) -> Checked<R>) -> Result<R, Stop> {
        self.position.site = Site::Engine;
        let outcome = guard::catch(|| {
            let outcome = part(self);
            // A follower's fault is at an earlier step than any of the leader's.
            let outsider = self.checkers.outsider.as_mut();
            outsider
                .map_or(Ok(()), |it| it.catch_up(&mut self.position, &mut self.engine))
                .and(outcome)
        });
        let outcome = outcome.unwrap_or_else(|panic| Err(self.position.blame_panic(&panic)));
        self.position.site = Site::Engine;
        outcome.map_err(|broken| self.fail(broken))
    }

    /// What an outside engine's second playings find. That comes before any fault that ended the match.
    fn review(&mut self, stop: Option<&Stop>) -> Option<Fault> {
        let Match { engine, position, checkers, fault, .. } = self;
        let is_unplayable = stop.is_some_and(|stop| stop.kind != StopKind::Failed);
        let can_play = !is_unplayable && !fault.as_ref().is_some_and(Fault::ends_engine);
        let outsider = checkers.outsider.as_mut().filter(|_| can_play)?;
        let found = guard::catch(|| outsider.review(position, engine));
        found.unwrap_or_else(|panic| Some(position.fault_in_log(position.blame_panic(&panic))))
    }

    /// Lets bots and chance play so many steps, or to the end.
    #[inline(never)]
    fn auto_play(&mut self, steps: u64) -> Verdict {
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
    fn alone<R>(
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
    fn action_step(&mut self, seat: Seat, action: &E::Action) -> Verdict {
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

    fn table_step(&mut self) -> Verdict {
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

    fn chance_step(&mut self, named: &Dealt) -> Checked<Result<(), Misfit>> {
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

    /// Takes an action that nobody has promised is legal.
    fn offer(&mut self, seat: Seat, text: &str) -> Checked<Result<(), Misfit>> {
        if self.position.overlooked.is_alone {
            return self.alone(|solo, _| solo.offer(seat, text));
        }
        let text = &*self.engine.spell(text).unwrap_or(text.into());
        let Some(action) = self.engine.notation().read_offer(text) else {
            return Ok(Err(self.engine.notation().unknown(text).into()));
        };
        if !self.engine.allows(seat, text) {
            let refusal = self.check_refused(seat, &action.to_string())?;
            return Ok(Err(refusal.told_to(seat).into()));
        }
        if self.position.overlooked.shunned.iter().any(|it| it == text) {
            self.position.overlooked.has_swerved = true;
            return Ok(Err("the engine can't take it".to_string().into()));
        }
        if self.engine.optional().contains(&(seat, text.into())) {
            self.budget.excuse_action();
        }
        // Where a game cuts long deals off, a written action is still taken.
        self.budget.allows_action(&mut self.position)?;
        self.action_step(seat, &action).map(Ok)
    }

    /// Holds that an action that a script offers, and that isn't legal, is refused.
    fn check_refused(&mut self, seat: Seat, action: &str) -> Checked<Refusal> {
        let (Match { engine, position, checkers, .. }, mut refusal) =
            (self, "the engine doesn't list it for {seat}".into());
        // A process is offered it only if it says that it can refuse.
        if !engine.about().is_process() {
            let answer = engine.ask(&Request::Try(seat, action.into()))?;
            let is_on_turn = position.status.turn.seats().contains(seat);
            refusal = illegal::judge(answer, seat, &action, is_on_turn, engine.about())
                .map_err(|broken| broken.of_law(Check::Actions.law()))?;
        }
        checkers
            .outsider
            .iter_mut()
            .try_for_each(|it| it.check_refused(position, engine, seat, action))?;
        Ok(refusal)
    }
}

impl<E: Leader> Live for Match<'_, E> {
    fn position(&self) -> &Position<'_> {
        &self.position
    }

    fn leader(&self) -> &dyn Engine {
        let outsider =
            self.checkers.outsider.as_ref().filter(|_| self.position.overlooked.is_alone);
        outsider.and_then(|it| it.examiner.follower.as_deref()).unwrap_or(&self.engine)
    }

    fn frames(&self) -> &[Frame] {
        &self.recorder.frames
    }

    fn take(&mut self, step: &Step) -> Result<Result<(), Misfit>, Stop> {
        let Status { phase, turn } = self.position.status;
        let has_parted = self.position.is_stopped && self.position.overlooked.needed_answers;
        self.position.overlooked.has_swerved |= has_parted;
        self.guarded(|live| match step {
            Step::Act(..) | Step::Deal(_) if has_parted => {
                Ok(Err("the two engines can't go on side by side".to_string().into()))
            }
            Step::Table => live.table_step().map(Ok),
            Step::Act(seat, action) => live.offer(*seat, action),
            Step::Deal(dealt) if turn == Turn::Chance => live.chance_step(dealt),
            Step::Deal(_) => {
                Ok(Err(format!("no deal is due here: the phase is {phase}, {turn}").into()))
            }
        })
    }

    fn play_on(&mut self, steps: u64) -> Result<(), Stop> {
        self.guarded(|live| live.auto_play(steps))
    }

    fn set_deep(&mut self, is_deep: bool) {
        self.position.conditions.checks = if is_deep { Checks::Deep } else { Checks::Standard };
    }

    fn fail(&mut self, broken: Broken) -> Stop {
        self.ran_past_fault = broken.0.step.is_some();
        let fault = fault_at(&mut self.position, &self.engine, broken);
        self.fault.insert(fault).stop("")
    }
}

/// The step that broke a law was never asked what it reached, so that is done first.
fn fault_at(position: &mut Position<'_>, engine: &dyn Engine, broken: Broken) -> Fault {
    let (fault, step) = (position.fault(broken), position.counts.steps);
    // The engine may be past asking, and with no checks, the state before the step is not kept.
    let is_alive = fault.law != PANIC && !fault.ends_engine() && !position.overlooked.is_alone;
    let is_kept = step > 0 && position.conditions.checks != Checks::None;
    let last = (fault.step == Some(step) && is_alive && is_kept)
        .then(|| guard::catch(|| engine.situations(&|it| engine.about().predicted != Some(it))));
    for situation in last.into_iter().flatten().flatten() {
        position.reached[situation] = true;
        position.sightings.note(step, situation);
    }
    position.amid_its_deal(fault)
}
