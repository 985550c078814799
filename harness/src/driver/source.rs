//! Where a game's engines come from, with their types erased: a Rust spec, or a program.

use super::live::Script;
use super::played::Played;
use crate::contract::{Rng, Seating, Settings, Setup, Turn};
use crate::engine::{Conditions, Engine, Overlooks, Plan, Tally, Total, guard};
use crate::laws::Checked;
use crate::spec::{About, Stop};
use std::{collections::BTreeMap, sync::Arc};

pub(crate) trait Source: Send + Sync {
    /// Its own game, without what a follower adds.
    fn about(&self) -> &Arc<About>;
    fn opening(&self, setup: &Setup) -> Option<Opening>;
    /// An action as the game prints it, from any accepted spelling.
    fn spell(&self, action: &str) -> Result<String, String>;
    /// An engine by itself, with nothing checked.
    fn start(&self, plan: &Plan, bug: Option<usize>) -> Checked<Box<dyn Engine + '_>>;
    fn play<'a>(&'a self, inputs: Inputs<'a>, script: Script<'_>) -> Played;

    /// As `spell`, for an action that is only offered, and so may never be legal.
    fn spell_offer(&self, action: &str) -> Option<String> {
        self.spell(action).ok()
    }

    /// Why the game refuses a set-up. A panic is no refusal: playing the match will report it.
    fn refusal(&self, _setup: &Setup) -> Option<String> {
        None
    }

    fn near_end(&self, _setup: &Setup, _rng: &mut Rng) -> Option<Settings> {
        None
    }

    /// The one of the game's own formats that a text is in, by its looks.
    fn recognise(&self, _text: &str) -> Option<usize> {
        None
    }

    /// Plays the records of a file in one of the game's own formats, from index `first`.
    fn judge_records<'a>(
        &'a self,
        _format: usize,
        _text: &'a str,
        _first: usize,
        _conditions: Conditions,
    ) -> Box<dyn Iterator<Item = Judged> + 'a> {
        Box::new(std::iter::empty())
    }
}

impl dyn Source + '_ {
    /// Whether its engine deals for itself, as the follower in this game.
    pub fn asks_for_a_seed(&self, about: &About, usual_rules: &Settings) -> bool {
        let plan =
            Plan::plain(about, 0, Setup::new(about.rules_with(usual_rules), Settings::new()));
        let asks = || {
            let engine = self.start(&plan, None).ok()?;
            (engine.status().turn == Turn::Chance).then(|| engine.due_draw())
        };
        guard::catch(asks).ok().flatten().is_some_and(|draw| draw.seeded && draw.piles.is_empty())
    }
}

/// All that a match begins from, but for its engine.
pub(crate) struct Inputs<'a> {
    pub about: &'a Arc<About>,
    pub plan: Plan,
    pub conditions: Conditions,
    /// Gives a second engine, which is compared with the one that plays, and gets any planted bug.
    pub follower: Option<Following<'a>>,
    pub overlooks: Option<&'a Overlooks>,
    pub tally: &'a mut Tally,
}

#[derive(Clone, Copy)]
pub(crate) struct Following<'a> {
    pub follower: &'a dyn Source,
    pub reference: &'a dyn Source,
}

/// What a set-up comes to, before any step.
pub(crate) struct Opening {
    pub seating: Seating,
    pub is_symmetric: bool,
    /// The start with every key spelled out, where the game can say.
    pub start: Settings,
}

/// How a case came out, be it a scenario or a record.
#[derive(Default)]
pub(crate) struct Judged {
    /// Where it begins.
    pub line: usize,
    pub stop: Option<Stop>,
    /// By side.
    pub scores: BTreeMap<String, Total>,
    pub played: Option<Played>,
}

impl Judged {
    pub fn unplayed(line: usize, stop: Stop) -> Judged {
        Judged { line, stop: Some(stop), ..Judged::default() }
    }
}
