//! Asking a game's own laws and situations about the last step.

use super::moment::Moment;
use crate::contract::Game;
use crate::laws::{Trigger, Verdict};

impl<G: Game> Moment<'_, G> {
    /// `count` is how often the law has given a verdict.
    #[inline(always)]
    pub fn check_law(&self, index: usize, count: &mut u64) -> Verdict {
        let (Moment { state, before, events, .. }, law) = (self, &self.state.spec.laws[index]);
        let mut judge = |verdict: Verdict| {
            *count = count.wrapping_add(1);
            verdict.map_err(|broken| broken.of_law(&law.name))
        };
        match &law.trigger {
            Trigger::Always(holds) | Trigger::Entering(_, holds) | Trigger::Leaving(_, holds) => {
                judge(holds(&before.game, &state.game))
            }
            Trigger::After(holds) => {
                events.iter().filter_map(|it| holds(&state.game, it)).try_for_each(judge)
            }
        }
    }

    #[inline(always)]
    pub fn is_at(&self, situation: usize) -> bool {
        let Moment { state, before, events, .. } = self;
        match &state.spec.situations[situation].trigger {
            Trigger::Always(test) | Trigger::Entering(_, test) | Trigger::Leaving(_, test) => {
                test(&before.game, &state.game)
            }
            Trigger::After(test) => events.iter().any(|it| test(&state.game, it) == Some(true)),
        }
    }
}
