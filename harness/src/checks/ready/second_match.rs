//! Playing the engine under test again, once its match is over.

use crate::contract::{Seating, Settings, Setup};
use crate::engine::{Conditions, Engine, Plan, Visit, guard};
use crate::laws::Checked;
use crate::spec::About;
use std::time::Instant;

pub(crate) struct SecondMatches<'s> {
    pub about: &'s About,
    pub plan: &'s Plan,
    pub seating: Seating,
    pub conditions: Conditions,
    /// The match that was played.
    pub journal: &'s [Visit],
    /// Whether the game says that its seats are alike under these rules.
    pub has_like_seats: &'s dyn Fn() -> bool,
    /// Whether the engine takes a `start` key.
    pub takes: &'s dyn Fn(&str) -> bool,
    pub start: &'s dyn Fn(&Plan) -> Checked<Box<dyn Engine + 's>>,
}

impl<'s> SecondMatches<'s> {
    /// The same rules from this `start`.
    pub(super) fn begin(&self, start: &Settings) -> Checked<Box<dyn Engine + 's>> {
        let setup = Setup::new(self.plan.setup.rules.clone(), start.clone());
        let mut engine = (self.start)(&Plan { setup, ..self.plan.clone() })?;
        engine.settle(|_| {}).map(|()| engine)
    }

    /// To be asked before each step, which also shows that nothing hangs.
    pub(super) fn has_time(&self) -> bool {
        guard::pulse().beat();
        self.conditions.until.is_none_or(|until| Instant::now() < until)
    }
}
