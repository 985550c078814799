//! A view that is kept until its match is over, and the other matches that it is then held against.

use super::knowledge::Outlook;
use super::plan::{Onlookers, Plan};
use super::trace::Dealt;
use crate::contract::Deal;
use std::rc::Rc;

#[derive(Clone)]
pub(crate) struct Glimpse {
    pub step: u64,
    /// The number of its deal, and the situations that the deal had reached.
    pub deal: u64,
    pub situations: Vec<usize>,
    pub outlook: Outlook,
    /// A process's is its JSON, and a Rust game's is the text that `Debug` prints.
    pub view: serde_json::Value,
}

#[derive(Clone, Default)]
pub(crate) struct Glimpses {
    /// For their words to be read.
    pub to_read: Vec<Glimpse>,
    /// That of the first seat to act, and what had been dealt.
    pub opening: Option<(Glimpse, Rc<Deal>)>,
}

/// Another match, which is played only to look at its views.
pub(crate) struct Outing {
    pub plan: Plan,
    pub onlookers: Onlookers,
    /// Unless it is left to chance.
    pub first_deal: Option<Dealt>,
    /// It ends after so many deals, or so many decisions.
    pub deals: u64,
    pub decisions: u64,
}

/// Plays an outing and gives its glimpses, unless the time is up.
pub(crate) type Outings<'o> = &'o dyn Fn(Outing) -> Option<Vec<Glimpse>>;
