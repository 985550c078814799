//! The laws that an engine gets for what it supports.

use super::compare::Field;
use crate::driver::tally::Tally;
use crate::laws::Verdict;
use crate::spec::About;

/// What it takes to get the checks that no process has.
pub(crate) const IN_RUST: &str = "an engine in Rust";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Feature {
    Conservation,
    EmptyTable,
    Refuses,
    Bot,
    Shuffle,
}

impl Feature {
    pub const ALL: [Feature; 5] = {
        use Feature::*;
        [Conservation, EmptyTable, Refuses, Bot, Shuffle]
    };

    pub fn law(self) -> &'static str {
        [
            "engine-conservation",
            "engine-empty-table",
            "engine-refuses",
            "engine-bot",
            "engine-shuffle",
        ][self as usize]
    }
}

/// A law that the engine gets, with its place in the tally.
#[derive(Clone, Copy)]
pub(crate) struct EngineLaw {
    name: &'static str,
    index: usize,
}

impl EngineLaw {
    pub fn find(about: &About, name: &'static str) -> Option<EngineLaw> {
        let index = about.laws.iter().skip(about.reference_laws).position(|law| law == name)?;
        Some(EngineLaw { name, index: about.reference_laws + index })
    }

    pub fn judge(self, tally: &mut Tally, verdict: Verdict) -> Verdict {
        tally.laws[self.index] += 1;
        verdict.map_err(|broken| broken.of_law(self.name))
    }
}

/// Those that one engine gets.
#[derive(Clone, Copy)]
pub(super) struct EngineLaws {
    features: [Option<EngineLaw>; 5],
    /// In the order of blame.
    pub fields: [(Field, Option<EngineLaw>); 5],
}

impl EngineLaws {
    pub fn of(about: &About) -> EngineLaws {
        EngineLaws {
            features: Feature::ALL.map(|it| EngineLaw::find(about, it.law())),
            fields: Field::IN_ORDER_OF_BLAME.map(|it| (it, EngineLaw::find(about, it.law()))),
        }
    }

    pub fn field(&self, field: Field) -> Option<EngineLaw> {
        self.fields.iter().find(|(known, _)| *known == field)?.1
    }

    pub fn get(&self, feature: Feature) -> Option<EngineLaw> {
        self.features[feature as usize]
    }
}
