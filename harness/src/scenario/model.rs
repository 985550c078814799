//! A scenario, read and checked against its game.

use super::yaml::Spot;
use crate::contract::{Card, Seat, Seats};
use crate::driver::{AnyGame, Pins, Plan};
use std::ops::Range;

pub(crate) struct Scenario {
    pub game: AnyGame,
    pub about: Option<String>,
    pub snapshot: bool,
    /// In a saved failure: the law that broke.
    pub saved_law: Option<String>,
    /// In a saved failure: the planted bug that it was found with.
    pub saved_plant: Option<String>,
    pub(super) seeds: Range<u64>,
    pub(super) pins: Pins,
    pub(super) styles: Option<[usize; 16]>,
    pub(super) skew: Option<u32>,
    pub(super) rotate: Option<Spot>,
    pub finish: bool,
    pub(super) steps: Vec<(Spot, Step)>,
}

pub(super) enum Step {
    /// An action as its game prints it.
    Act(Demand, Seat, String),
    /// Piles by name, which only the draw can check, and the seed for an engine that shuffles.
    Deal(Vec<(Spot, String, Vec<Card>)>, Option<u64>),
    Expect(Vec<(Spot, Expectation)>),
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
    Log(Vec<String>),
}

impl Scenario {
    pub(crate) fn has_several_seeds(&self) -> bool {
        self.seeds.end - self.seeds.start > 1
    }

    pub(super) fn plan(&self, seed: u64) -> Plan {
        let plan = Plan::choose(&*self.game.0, seed, &self.pins);
        Plan {
            styles: self.styles.unwrap_or(plan.styles),
            skew: self.skew.unwrap_or(plan.skew),
            ..plan
        }
    }
}
