//! The law that broke in one match, as plain data.

use crate::contract::Settings;
use crate::laws::{Broken, Check};
use crate::spec::{About, Stop};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Stands for a law where a case can't be put to the engine. It is skipped, not failed.
pub(super) const UNSUPPORTED: &str = "unsupported";
pub(crate) const ENGINE_HANG: &str = "engine-hang";
pub(crate) const ENGINE_CRASH: &str = "engine-crash";
pub(crate) const ENGINE_PROTOCOL: &str = "engine-protocol";

/// Which law broke, how, and at which step. The start of a match is step 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub law: String,
    pub step: Option<u64>,
    pub expected: String,
    pub found: String,
    pub advice: Option<String>,
    /// The cards at fault, by name.
    pub cards: Vec<String>,
    /// The phase that its step led to, if that is known and lies within a deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub phase: Option<String>,
    /// The situations that its deal had reached, each option as `OPTION=VALUE`, and as `after PHASE`
    /// the phase that its step was taken in.
    #[serde(skip)]
    pub facts: BTreeSet<String>,
}

impl Fault {
    pub fn at(step: u64, broken: Broken, about: &About) -> Fault {
        let cards = broken.0.cards.iter().map(|card| about.card_name(*card)).collect();
        Fault { step: Some(step), cards, ..broken.into() }
    }

    /// The same, with these among its facts.
    pub fn amid(
        mut self,
        situations: impl Iterator<Item = usize>,
        rules: &Settings,
        about: &About,
    ) -> Fault {
        self.facts.extend(situations.map(|situation| about.situations[situation].clone()));
        self.facts.extend(rules.0.iter().map(|(name, value)| format!("{name}={value}")));
        self
    }

    /// Why its case doesn't pass. `how` follows the law's name. The line is yet to be given.
    pub fn stop(&self, how: &str) -> Stop {
        let Fault { law, expected, found, .. } = self;
        if law == UNSUPPORTED {
            return Stop::skipped(0, format!("{found}{how}"));
        }
        Stop::failed(0, format!("{law}{how}: expected {expected}, found {found}"))
    }

    pub fn is(&self, check: Check) -> bool {
        self.law == check.name()
    }

    /// Whether playing its match again would hang or kill the process that plays it.
    pub fn is_fatal(&self) -> bool {
        self.is(Check::Hang) || self.is(Check::Crash) || self.law == ENGINE_HANG
    }

    /// Whether the engine's process is gone with it.
    pub fn ends_engine(&self) -> bool {
        self.is_fatal() || [ENGINE_CRASH, ENGINE_PROTOCOL].contains(&&*self.law)
    }
}

impl From<Broken> for Fault {
    /// A fault that belongs to no step.
    fn from(Broken(how): Broken) -> Fault {
        Fault {
            law: how.law.expect("whoever asks a law names it"),
            step: None,
            expected: how.expected,
            found: how.found,
            advice: how.advice,
            ..Fault::default()
        }
    }
}
