//! The `client` probe: a view kept up from events, or predicted, is the engine's.

use super::moment::Moment;
use crate::contract::Game;
use crate::driver::Taken;
use crate::engine::{Position, Step};
use crate::laws::Verdict;

/// Each step is checked by itself: a view that was right before it must be right after it.
pub(super) fn check_client<G: Game>(
    moment: &Moment<'_, G>,
    position: &Position<'_>,
    step: Taken<'_, G::Action>,
) -> Option<Verdict> {
    let (Moment { state, before, events, .. }, step) = (moment, step?);
    let probes = &state.spec.probes;
    let views = probes.views.as_ref().filter(|_| state.about.tested.has_views)?;
    Some(position.seating.seats().try_for_each(|seat| {
        let (mut kept, actual) = (before.view(seat), state.view(seat));
        if let (Some(predict), Step::Act(actor, action)) = (probes.predict, step)
            && actor == seat
            && let Some(predicted) = predict(&kept, action)
            && let Some(change) = views.difference(&actual, &predicted)
        {
            let expected =
                format!("{}'s prediction of `{action}` to match the engine's view", seat.name());
            return Err(change
                .broken(expected, format_args!("that in the prediction {change}"))
                .kind("other-prediction"));
        }
        let Some(update) = probes.update else { return Ok(()) };
        for told in events.iter().filter_map(|event| state.patch.seen_by(event, seat)) {
            update(&mut kept, &told);
        }
        let Some(change) = views.difference(&actual, &kept) else { return Ok(()) };
        let expected =
            format!("{}'s view, kept up from events, to match the engine's", seat.name());
        Err(change
            .broken(expected, format_args!("that in the client's view {change}"))
            .kind("other-view"))
    }))
}
