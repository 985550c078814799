//! A match as its script steers it: steps that may not fit, and faults that stop it.

use super::leader::Leader;
use super::live::Live;
use super::played::Frame;
use super::stepping::Match;
use crate::checks::{Check, illegal};
use crate::contract::{Refusal, Seat, Status, Turn};
use crate::engine::fault::PANIC;
use crate::engine::{Checks, Engine, Fault, Misfit, Position, Request, Site, Step, guard};
use crate::laws::{Broken, Checked};
use crate::spec::Stop;

impl<E: Leader> Match<'_, E> {
    /// Runs part of the match. A broken law or a panic becomes its fault, at this step.
    pub(super) fn guarded<R>(
        &mut self,
        part: impl FnOnce(&mut Self) -> Checked<R>,
    ) -> Result<R, Stop> {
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
