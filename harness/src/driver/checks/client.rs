//! The `client` probe: a view kept up from events, or predicted, is the engine's.

use crate::contract::Game;
use crate::driver::engine::Engine;
use crate::driver::game_engine::{GamePosition, GameStep};
use crate::driver::position::Position;
use crate::driver::trace::Step;
use crate::laws::{Broken, Verdict};

/// Each step is checked by itself: a view that was right before it must be right after it.
pub(super) fn check_client<G: Game>(
    position: &GamePosition<'_, '_, G>,
    step: GameStep<'_, G>,
) -> Option<Verdict> {
    let (Position { engine, before, events, .. }, step) = (position, step?);
    let probes = &engine.spec.probes;
    let views =
        probes.views.as_ref().filter(|_| probes.update.is_some() || probes.predict.is_some())?;
    Some(position.seating.seats().try_for_each(|seat| {
        let (mut kept, actual) = (before.view(seat), engine.view(seat));
        if let (Some(predict), Step::Act(actor, action)) = (probes.predict, step)
            && actor == seat
            && let Some(predicted) = predict(&kept, action)
            && let Some(change) = views.difference(&actual, &predicted)
        {
            let expected =
                format!("{}'s prediction of `{action}` to match the engine's view", seat.name());
            return Err(Broken::new(expected, format_args!("that in the prediction {change}")));
        }
        let Some(update) = probes.update else { return Ok(()) };
        for told in events.iter().filter_map(|event| engine.patch.seen_by(event, seat)) {
            update(&mut kept, &told);
        }
        let Some(change) = views.difference(&actual, &kept) else { return Ok(()) };
        let expected =
            format!("{}'s view, kept up from events, to match the engine's", seat.name());
        Err(Broken::new(expected, format_args!("that in the client's view {change}")))
    }))
}
