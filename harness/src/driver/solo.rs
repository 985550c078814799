//! The steps of a deal that the engine under test finishes alone, because its reference can't follow.

use super::examiner::Examiner;
use super::recorder::Recorder;
use crate::checks::{Check, turns};
use crate::contract::{Rng, Seat};
use crate::engine::{Engine, Misfit, Picture, Position, Recording, Step};
use crate::laws::{Broken, Checked, Verdict};
use crate::spec::DEAL_BUDGET;
use smol_str::SmolStr;
use std::hash::Hash;

/// Where the rules set a deal no limit, chance may never end one, as it seldom knocks in Gin Rummy. The
/// match is then left after so many steps of the deal.
const MOST_UNBOUNDED_STEPS: u64 = 600;

pub(super) struct Solo<'s, 'a> {
    pub examiner: &'s mut Examiner<'a>,
    pub position: &'s mut Position<'a>,
    pub leader: &'s mut dyn Engine,
    pub recorder: &'s mut Recorder,
}

impl Solo<'_, '_> {
    /// What a seat is offered, as the reference spells it. If the engine lists nothing, that is any action.
    fn actions(&mut self, seat: Seat) -> Vec<SmolStr> {
        let mut actions = match self.position.about.tested.lists_some {
            true => self.leader.known_actions().iter().map(SmolStr::from).collect(),
            false => self.examiner.tested(self.leader).legal(seat),
        };
        actions.iter_mut().for_each(|it| *it = self.leader.spell(it).unwrap_or(it.clone()));
        actions.retain(|action| !self.position.overlooked.shunned.contains(action));
        actions.sort();
        actions
    }

    /// Takes a step by chance. The bots can't play, since they go by the reference's views.
    pub fn play(&mut self, deal_budget: u32, rng: &mut Rng) -> Verdict {
        let (seat, Position { counts, sightings, .. }) = (self.position.actor, &self.position);
        let steps = counts.steps - sightings.opening();
        if deal_budget >= DEAL_BUDGET && steps > MOST_UNBOUNDED_STEPS {
            self.position.is_stopped = true;
            return Ok(());
        } else if steps > DEAL_BUDGET.into() {
            let expected = format!("a deal of at most {DEAL_BUDGET} actions");
            let found = format!("{} after that many", self.position.status.turn);
            return Err(Broken::of_kind("long-deal", expected, found).of_law(Check::Budget.law()));
        }
        let mut actions = self.actions(seat);
        rng.shuffle(&mut actions);
        // A scenario can name only what the reference can spell.
        actions.sort_by_key(|action| self.leader.spell(action).is_none());
        for action in actions {
            if self.take(seat, action)? {
                return Ok(());
            }
        }
        self.position.overlook(turns::stuck(self.position).of_law(Check::Stuck.law()))?;
        self.position.is_stopped = true;
        Ok(())
    }

    /// Takes a step that is written down.
    pub fn offer(&mut self, seat: Seat, text: &str) -> Checked<Result<(), Misfit>> {
        let action = self.leader.spell(text).unwrap_or(text.into());
        let is_offered = self.position.status.turn.seats().contains(seat)
            && self.actions(seat).contains(&action);
        Ok(match is_offered && self.take(seat, action)? {
            true => Ok(()),
            false => Err(format!("the engine doesn't offer it to {}", seat.name()).into()),
        })
    }

    /// False if an engine that lists nothing has refused it, which is then no step.
    fn take(&mut self, seat: Seat, action: SmolStr) -> Checked<bool> {
        let Solo { examiner, position, leader, recorder } = self;
        let is_recorded = position.conditions.recording != Recording::Off;
        if is_recorded {
            let (step, scene) =
                (Step::Act(seat, action.to_string()), examiner.tested(*leader).scene());
            recorder.before_step_alone = Some(Picture::of(scene, position.about));
            recorder.open_frame(position, examiner.tested(*leader), step, false);
        }
        (position.last_phase, position.counts.steps) =
            (position.status.phase, position.counts.steps + 1);
        let step = Step::Act(seat, action.clone());
        let refusal = examiner.tested(*leader).take(step.clone(), |_| {})?;
        if refusal.is_some() && position.about.tested.lists_some {
            recorder.frames.pop();
            position.counts.steps -= 1;
            return Ok(false);
        }
        (seat, &action).hash(&mut position.digest);
        position.counts.decisions += 1;
        if is_recorded {
            let line = format!("{seat} {action} (engine alone)");
            recorder.close_frame(position, examiner.tested(*leader), vec![line]);
        }
        let verdict = examiner.after_step_alone(step, refusal, position, *leader);
        recorder.note_answer(position, examiner.tested(*leader), verdict).map(|()| true)
    }
}
