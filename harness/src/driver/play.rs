//! One whole match: opening it, running its script, and gathering what came of it.

use super::leader::Leader;
use super::live::Live;
use super::played::Played;
use super::recorder;
use super::source::Inputs;
use super::stepping::Match;
use crate::engine::fault::PANIC;
use crate::engine::{Checks, Edges, Fault, Picture, Plan, Position, Recording, guard};
use crate::laws::Checked;
use crate::spec::{Stop, StopKind};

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

impl<E: Leader> Match<'_, E> {
    /// What an outside engine's second playings find. That comes before any fault that ended the match.
    fn review(&mut self, stop: Option<&Stop>) -> Option<Fault> {
        let Match { engine, position, checkers, fault, .. } = self;
        let is_unplayable = stop.is_some_and(|stop| stop.kind != StopKind::Failed);
        let can_play = !is_unplayable && !fault.as_ref().is_some_and(Fault::ends_engine);
        let outsider = checkers.outsider.as_mut().filter(|_| can_play)?;
        let found = guard::catch(|| outsider.review(position, engine));
        found.unwrap_or_else(|panic| Some(position.fault_in_log(position.blame_panic(&panic))))
    }
}
