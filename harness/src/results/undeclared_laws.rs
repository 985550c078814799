//! The ready-made laws that a run has tried out, with what it takes to say how they are declared.

use crate::engine::{Hints, Tally};
use crate::laws::ready::ReadyLaws;
use crate::spec::{About, Language};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct UndeclaredLaws {
    hints: Hints,
    declared: ReadyLaws,
    pub language: Option<Language>,
}

impl UndeclaredLaws {
    pub fn of(about: &About, tally: &Tally) -> UndeclaredLaws {
        let (declared, language) = (about.tested.ready.clone(), about.tested.language);
        UndeclaredLaws { hints: tally.hints.clone(), declared, language }
    }

    pub fn with(mut self, more: UndeclaredLaws) -> UndeclaredLaws {
        self.hints.absorb(more.hints);
        self
    }

    /// Those that held in every match.
    pub fn held(&self) -> ReadyLaws {
        self.hints.beside(&self.declared)
    }
}
