//! Where an engine stands, in its own words.

use super::total::Total;
use crate::contract::{Seat, Seats};
use crate::laws::Broken;
use smol_str::SmolStr;
use std::rc::Rc;

/// It is text, since a process may name a seat that there isn't, or omit a score.
#[derive(Clone, Default)]
pub(crate) struct Standing {
    /// A seat, [`DEAL`] or [`OVER`].
    pub turn: SmolStr,
    pub chooser: Option<SmolStr>,
    pub legal: Vec<SmolStr>,
    /// The other seats that may act now.
    pub others: Seats,
    /// What the seats may do now and needn't.
    pub optional: Vec<(Seat, SmolStr)>,
    pub scores: Vec<(SmolStr, Total)>,
    pub winners: Vec<SmolStr>,
    /// One of its own laws, which it says has failed, and the situations that it says it has reached.
    pub broken: Option<Broken>,
    pub reached: Vec<usize>,
    /// Between deals an engine needn't show a stock at all.
    pub leaves_out_cards: bool,
    pub leaves_out_zones: bool,
    /// Why something in its zones is no card.
    pub stray_card: Option<String>,
    /// What brought a process here.
    pub exchange: Option<Rc<Exchange>>,
}

pub(crate) const DEAL: &str = "deal";
pub(crate) const OVER: &str = "over";

/// A line that was sent to a process, and the line that it answered with.
#[derive(Default)]
pub(crate) struct Exchange {
    pub request: Vec<u8>,
    pub answer: Vec<u8>,
}
