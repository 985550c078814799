//! A program as the source of a game's engines.

use super::process::Processes;
use super::reruns;
use crate::contract::{Seating, Setup};
use crate::driver::{
    AnyEngine, Blame, Inputs, Opening, Plan, Playable, Played, Review, Script, play,
};
use crate::laws::Checked;
use crate::spec::About;
use std::sync::Arc;

impl Playable for Processes {
    fn about(&self) -> &Arc<About> {
        &self.about
    }

    fn opening(&self, setup: &Setup) -> Option<Opening> {
        let process = self.start(&Plan::plain(&self.about, 0, setup.clone()));
        let seating = process.map_or(Seating::COMPASS, |process| process.shown().seating());
        Some(Opening { seating, is_symmetric: false, start: setup.start.clone() })
    }

    fn spell(&self, action: &str) -> Result<String, String> {
        self.notation.spell(action)
    }

    fn engine(&self, plan: &Plan, _: Option<usize>) -> Checked<Box<dyn AnyEngine + '_>> {
        Ok(Box::new(self.start(plan)?))
    }

    fn play<'a>(&'a self, inputs: Inputs<'a>, script: Script<'_>) -> Played {
        play(inputs, &self.edges, |plan| self.start(plan), (), |live| script(live)).0
    }

    fn review(&self, review: Review<'_>) -> Result<(), Blame> {
        reruns::review(self, review)
    }
}
