//! What the engine under test is yet to be asked, with all that it takes to judge the answer.

use super::compare::Expected;
use crate::contract::{Draw, Rng, Seat, Turn};
use crate::driver::any_engine::AnyEngine;
use crate::driver::engine::Errand;
use crate::driver::log::Move;
use crate::driver::trace::Step;
use smol_str::SmolStr;

pub(super) enum Due {
    /// To take the step that the leader took.
    Follow(Move),
    /// Nothing: it has taken this step already.
    Note(Move),
    Compare(Expected),
    Choose {
        turn: Turn,
        legal: Vec<SmolStr>,
        seed: u64,
    },
    Refuse {
        seat: Seat,
        action: SmolStr,
        is_out_of_turn: bool,
    },
    /// A thorough one asks for the same seed again, and for another.
    Shuffle {
        draw: Draw,
        seed: u64,
        is_thorough: bool,
    },
}

impl Due {
    /// Tells the engine now what settling this will ask of it.
    pub fn announce_to(&self, engine: &mut dyn AnyEngine) {
        match self {
            Due::Follow(Step::Deal(deal)) => engine.expect(Errand::Deal(deal)),
            Due::Follow(Step::Act(seat, action)) | Due::Refuse { seat, action, .. } => {
                engine.expect(Errand::Act(*seat, action))
            }
            Due::Choose { seed, .. } => engine.expect(Errand::Choose(Rng::new(*seed))),
            Due::Shuffle { seed, is_thorough, .. } => {
                let seeds = shuffle_seeds(*seed).into_iter().take(if *is_thorough { 3 } else { 1 });
                seeds.for_each(|seed| engine.expect(Errand::Shuffle(seed)));
            }
            Due::Follow(Step::Table) | Due::Note(_) | Due::Compare(_) => {}
        }
    }
}

pub(super) fn shuffle_seeds(seed: u64) -> [u64; 3] {
    [seed, seed, seed ^ 1]
}
