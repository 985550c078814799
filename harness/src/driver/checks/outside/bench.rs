//! What a match lends for a question to be settled.

use crate::driver::any_engine::AnyEngine;
use crate::driver::engine::Engine;
use crate::driver::plan::Plan;
use crate::driver::position::Position;
use crate::driver::sightings::Sightings;
use crate::driver::tally::Tally;

pub(super) struct Bench<'b> {
    pub leader: &'b mut dyn AnyEngine,
    /// The step that the leader has come to.
    pub step: u64,
    pub plan: &'b Plan,
    pub tally: &'b mut Tally,
    pub reached: &'b mut [bool],
    pub sightings: &'b mut Sightings,
    pub is_stopped: &'b mut bool,
}

pub(super) fn bench<'b, E: Engine>(position: &'b mut Position<'_, E>) -> Bench<'b> {
    let Position { engine, counts, plan, tally, reached, sightings, is_stopped, .. } = position;
    Bench { leader: engine, step: counts.steps, plan, tally, reached, sightings, is_stopped }
}
