//! A failure of one match, as plain data.

use crate::laws::{Broken, Check};
use crate::spec::About;
use serde::{Deserialize, Serialize};

/// A broken law, before the driver has said where.
pub(crate) struct Breach {
    pub law: String,
    pub broken: Broken,
}

pub(crate) type Checked = Result<(), Box<Breach>>;

impl Broken {
    #[cold]
    pub(crate) fn of_law(self, law: &str) -> Box<Breach> {
        Box::new(Breach { law: law.into(), broken: self })
    }

    #[cold]
    pub(crate) fn of(self, check: Check) -> Box<Breach> {
        self.of_law(check.name())
    }
}

/// Which law broke, how, and at which step. The start of a match is step 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub law: String,
    pub step: Option<u64>,
    pub expected: String,
    pub found: String,
    pub advice: Option<String>,
    /// The cards at fault, by name.
    pub cards: Vec<String>,
}

pub(crate) type Played<T = ()> = Result<T, Box<Fault>>;

impl Fault {
    pub fn new(breach: Breach, step: Option<u64>, about: &About) -> Box<Fault> {
        let how = *breach.broken.0;
        let cards = how.cards.iter().map(|card| about.card_name(*card)).collect();
        Box::new(Fault {
            law: breach.law,
            step,
            expected: how.expected,
            found: how.found,
            advice: how.advice,
            cards,
        })
    }

    /// In one line. `how` follows the law's name.
    pub fn sentence(&self, how: &str) -> String {
        format!("{}{how}: expected {}, found {}", self.law, self.expected, self.found)
    }

    pub fn is(&self, check: Check) -> bool {
        self.law == check.name()
    }
}
