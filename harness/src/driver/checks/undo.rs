//! The `undo` probe: an action that is taken back leaves the state as it was.

use crate::contract::{Game, Rng};
use crate::driver::engine::Engine;
use crate::driver::game_engine::GamePosition;
use crate::laws::{Broken, Verdict};

/// Of a longer list, about so many actions are tried.
const MOST_ACTIONS: usize = 64;

pub(super) fn check_undo<G: Game>(
    position: &GamePosition<'_, '_, G>,
    rng: &mut Rng,
) -> Option<Verdict> {
    let GamePosition { engine, actor, .. } = position;
    let undo = engine.spec.probes.undo.filter(|_| !position.legal.is_empty())?;
    let legal = position.choices(rng);
    let (mut copy, stride) = (engine.clone(), legal.len().div_ceil(MOST_ACTIONS));
    let mut some = legal.iter().skip(rng.below(stride as u32) as usize).step_by(stride);
    Some(some.try_for_each(|action| {
        // A refusal is for the `actions` probe to report.
        if engine.patch.apply(&mut copy.game, *actor, action, &mut Vec::new()).is_err() {
            copy.clone_from(engine);
            return Ok(());
        }
        undo(&mut copy.game);
        let Some(change) = copy.difference_from(engine) else { return Ok(()) };
        let expected = format!("undoing `{actor} {action}` to give the state before it");
        Err(Broken::new(expected, format_args!("that {change}")))
    }))
}
