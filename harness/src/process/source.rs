//! A program as the source of a game's engines.

use super::engine::Process;
use super::program::Program;
use super::protocol::DEALER;
use crate::contract::{Rng, Seating, Settings, Setup};
use crate::driver::{Inputs, Opening, Played, Script, Source, play};
use crate::engine::{Edges, Engine, Plan};
use crate::laws::Checked;
use crate::spec::About;
use std::sync::Arc;

/// A program, and the game that it plays.
pub(super) struct Processes {
    program: Program,
    about: Arc<About>,
    edges: Edges,
}

impl Processes {
    pub fn new(program: Program, about: Arc<About>) -> Processes {
        Processes { edges: Edges::new(&about, &|_, _| Default::default()), program, about }
    }
}

impl Source for Processes {
    fn about(&self) -> &Arc<About> {
        &self.about
    }

    fn opening(&self, setup: &Setup) -> Option<Opening> {
        let process = self.start(&Plan::plain(&self.about, 0, setup.clone()), None);
        let seating = process.map_or(Seating::COMPASS, |process| process.seating());
        Some(Opening { seating, is_symmetric: false, start: setup.start.clone() })
    }

    /// A greeting that only says `true` may be that of a game with no dealer, so its dealer isn't varied.
    fn near_end(&self, setup: &Setup, rng: &mut Rng) -> Option<Settings> {
        self.program.greeting.start_keys()?.iter().find(|key| *key == DEALER)?;
        let seating = self.opening(setup)?.seating;
        Some(Settings::new().with(DEALER, seating.seat(rng.below(seating.count() as u32) as usize)))
    }

    fn spell(&self, action: &str) -> Result<String, String> {
        self.program.notation.spell(action)
    }

    fn start(&self, plan: &Plan, _: Option<usize>) -> Checked<Box<dyn Engine + '_>> {
        Ok(Box::new(Process::new(&self.program, self, plan.clone())?))
    }

    fn play<'a>(&'a self, inputs: Inputs<'a>, script: Script<'_>) -> Played {
        let new_engine = |plan: &Plan| Process::new(&self.program, self, plan.clone());
        play(inputs, &self.edges, new_engine, |live| script(live)).0
    }
}
