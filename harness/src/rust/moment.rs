//! A Rust game just after a step, as the checks that need its types look at it.

use super::state::State;
use crate::contract::{Game, Rng, Seat};
use std::borrow::Cow;

pub(super) struct Moment<'a, G: Game> {
    pub state: State<'a, G>,
    /// Of the last step: the state before it, where checks are on, and its events.
    pub before: State<'a, G>,
    pub events: Vec<G::Event>,
    /// What the seat on turn may do.
    pub legal: Vec<G::Action>,
}

impl<G: Game> Moment<'_, G> {
    /// The actor's listed actions, and then any legal ones of a sample.
    #[inline(never)]
    pub fn choices(&self, actor: Seat, rng: &mut Rng) -> Cow<'_, [G::Action]> {
        let (mut choices, mut sample) = (Cow::from(&self.legal), Vec::new());
        if !choices.is_empty() {
            self.state.sample(actor, rng, &mut sample);
        }
        for action in sample {
            if !choices.contains(&action) && self.state.allows(actor, &action) {
                choices.to_mut().push(action);
            }
        }
        choices
    }
}
