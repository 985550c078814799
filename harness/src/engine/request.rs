//! What an engine can be asked, and what it answers.

use super::difference::Difference;
use super::trace::{Dealt, Move};
use super::viewer::Viewer;
use crate::contract::{Card, Draw, Refusal, Seat, Setup};
use smol_str::SmolStr;

#[derive(Clone)]
pub(crate) enum Request {
    /// To take a step. The answer is `refused`, if it doesn't.
    Take(Move),
    /// To refuse an action and stay as it is. The answer has `refused`, and any `change`.
    Try(Seat, SmolStr),
    /// What a bot would do for a seat on turn, as `text`. With no style, it is the engine's usual bot.
    Choose { seat: Seat, style: Option<usize>, seed: u64 },
    /// How its own shuffle would make a deal from a seed, as `dealt`.
    Shuffle(Draw, u64),
    /// A view as `text`, and the `lines` that its seat has been told in this deal. With two cards, it is the
    /// view as if they had changed places.
    View(Viewer, Option<[Card; 2]>),
    /// Its state, as `text`.
    Save,
    /// To become the state that it saved.
    Restore(String),
    /// To become a match that begins from this set-up, which it has accepted.
    Begin(Setup),
}

/// Each request says which parts of its answer are filled in.
#[derive(Default)]
pub(crate) struct Answer {
    pub refused: Option<Refusal>,
    pub change: Option<Difference>,
    pub text: String,
    pub lines: Vec<String>,
    pub dealt: Dealt,
}
