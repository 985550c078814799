//! All that decides a match, and how it is watched.

use super::refused::Refusals;
use super::viewer::Viewer;
use crate::contract::{Rng, Seating, Settings, Setup, Stream};
use crate::spec::About;
use serde::{Deserialize, Serialize};
use std::time::Instant;

/// How much is checked. A seed is the same match at every level.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Checks {
    /// Only that each match ends, for measuring speed.
    None,
    /// After every step: that no card is lost, that phases and turns are in order, and the game's own laws.
    Fast,
    /// Also the referee after every step, and on a sample of steps the slow checks, such as the search for leaks.
    Standard,
    /// Everything at every step.
    Deep,
}

/// How much of each step is kept. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Recording {
    Off,
    Steps,
    /// Also each table, and what each seat is told.
    Pictures,
    /// Also each seat's view, which a process must be asked for.
    Views,
}

/// Whose views are kept at every position, in a match that is played only for those.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Onlookers {
    One(Viewer),
    All,
}

/// Which of the ready-made laws are followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Readiness {
    Off,
    Declared,
    /// The others too, to see whether they would hold.
    Guessing,
}

/// How a match is watched. None of this changes a sound engine's match.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conditions {
    pub checks: Checks,
    /// The planted bug, by index.
    pub bug: Option<usize>,
    pub recording: Recording,
    /// The law of a failure that is saved or being shrunk. It is tried harder, so that chance can't let that pass.
    pub suspect: Option<&'static str>,
    /// When the checks that play a match again give up.
    pub until: Option<Instant>,
    /// Whether a reference may run ahead of its process. It then can't go on after any fault.
    pub runs_ahead: bool,
    pub onlookers: Option<Onlookers>,
    pub readiness: Readiness,
}

impl Conditions {
    /// Whether a ready-made law that `standard` samples is judged in every match.
    pub fn insists_on(&self, law: &str) -> bool {
        self.checks == Checks::Deep || self.suspect == Some(law)
    }

    pub const fn new(checks: Checks, bug: Option<usize>, recording: Recording) -> Conditions {
        let (suspect, until, onlookers, readiness) = (None, None, None, Readiness::Declared);
        Conditions {
            checks,
            bug,
            recording,
            suspect,
            until,
            runs_ahead: false,
            onlookers,
            readiness,
        }
    }
}

/// All that decides the match of a sound engine.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub seed: u64,
    pub setup: Setup,
    /// Each seat's bot style, by index.
    pub styles: [usize; 16],
    /// The share of deals that are skewed, in percent.
    pub skew: u32,
    /// Whether the seed drew an option from beyond the values that the game lists.
    pub is_far: bool,
    /// Those of its rules that the engine under test hasn't declared, and so is never sent.
    pub plays: Settings,
    /// What the seed drew first, where the engine refused that.
    pub refused: Refusals,
}

impl Plan {
    /// The plan with no variation.
    pub fn plain(about: &About, seed: u64, setup: Setup) -> Plan {
        let (styles, refused) = ([about.usual_style; 16], Refusals::new());
        Plan { seed, setup, styles, skew: 0, is_far: false, plays: Settings::new(), refused }
    }

    /// For whatever an engine draws for itself.
    pub fn engine_seed(&self) -> u64 {
        Rng::stream(self.seed, Stream::Chance, u64::MAX).seed()
    }

    /// `sound`, or `{N: sound, E: random, ..}`.
    pub fn styles_text(&self, about: &About, seating: Seating) -> String {
        let style = |index: usize| about.styles[self.styles[index]];
        if (0..seating.count()).all(|index| style(index) == style(0)) {
            return style(0).to_string();
        }
        let seats: Vec<String> =
            seating.seats().map(|seat| format!("{seat}: {}", style(seat.index()))).collect();
        format!("{{{}}}", seats.join(", "))
    }
}
