//! A scenario, read and checked against its game.

use super::wording::Wording;
use super::yaml::{Document, YamlSpot};
use crate::contract::{Card, Seats};
use crate::driver::{AnyGame, Pins};
use crate::engine::Step;
use std::{ops::Range, sync::Arc};

#[derive(Clone)]
pub(crate) struct Scenario<'t> {
    pub(super) document: Document<'t>,
    pub game: AnyGame,
    pub about: Option<String>,
    pub snapshot: bool,
    pub saved: Option<FailureHeader>,
    pub(super) seeds: Range<u64>,
    pub(super) pins: Pins,
    pub(super) rotate: Option<YamlSpot>,
    pub finish: bool,
    pub(super) steps: Arc<[(YamlSpot, Item)]>,
}

/// What makes a scenario a saved failure.
#[derive(Clone)]
pub(crate) struct FailureHeader {
    /// The law that broke.
    pub law: String,
    /// The planted bug that it was found with.
    pub plant: Option<String>,
    /// The parts of the law's check that were running then.
    pub(super) parts: Vec<String>,
    /// What is missing from the end of its file.
    pub(super) loss: Option<String>,
}

/// One of the things under `steps`.
pub(super) enum Item {
    /// With the spots of a deal's piles.
    Step(Step, Demand, Vec<YamlSpot>),
    Worded(Wording, Demand),
    Expect(Vec<(YamlSpot, Expectation)>),
}

/// What the engine must do with an action.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Demand {
    Accept,
    Refuse,
    Either,
}

pub(super) enum Expectation {
    Phase(&'static str),
    Turn(Seats),
    Chooser(Seats),
    Legal(Vec<String>),
    Winners(Seats),
    /// A name, whose it is (nobody's, for the whole table), and the value as it prints.
    Counter(String, Seats, String),
    /// A name, whose it is (nobody's, for all of that name), and its cards.
    Zone(String, Seats, Vec<Card>),
    Log(Vec<String>),
}

impl Scenario<'_> {
    /// The same steps, as if somebody had typed them.
    pub(crate) fn unsaved(self) -> Self {
        Scenario { saved: None, ..self }
    }

    pub(crate) fn has_several_seeds(&self) -> bool {
        self.seeds.end - self.seeds.start > 1
    }
}
