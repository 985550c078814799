//! The `undo` probe: an action that is taken back leaves the state as it was.

use super::moment::Moment;
use crate::contract::{Game, Rng, Seat};
use crate::laws::Verdict;

/// Of a longer list, about so many actions are tried.
const MOST_ACTIONS: usize = 64;

pub(super) fn check_undo<G: Game>(
    moment: &Moment<'_, G>,
    actor: Seat,
    rng: &mut Rng,
) -> Option<Verdict> {
    let state = &moment.state;
    let undo = state.spec.probes.undo.filter(|_| !moment.legal.is_empty())?;
    let legal = moment.choices(actor, rng);
    let (mut copy, stride) = (state.clone(), legal.len().div_ceil(MOST_ACTIONS));
    let mut some = legal.iter().skip(rng.below(stride as u32) as usize).step_by(stride);
    Some(some.try_for_each(|action| {
        // A refusal is for the `actions` probe to report.
        if state.patch.apply(&mut copy.game, actor, action, &mut Vec::new()).is_err() {
            copy.clone_from(state);
            return Ok(());
        }
        undo(&mut copy.game);
        let Some(change) = copy.difference_from(state) else { return Ok(()) };
        let expected = format!("undoing `{actor} {action}` to give the state before it");
        Err(change.broken(expected, format_args!("that {change}")))
    }))
}
