//! The steps of a match that held, kept for the checks that play it again.

use super::plan::{Conditions, Plan};
use super::tally::Tally;
use super::trace::Step;
use crate::contract::{Deal, Settings};
use crate::laws::Broken;
use crate::spec::About;
use smol_str::SmolStr;
use std::rc::Rc;

/// A deal or an action, as a follower is given it.
pub(crate) type Move = Step<SmolStr, Rc<Deal>>;

/// A line that was sent to a process, and the line that it answered with.
#[derive(Default)]
pub(crate) struct Exchange {
    pub request: Vec<u8>,
    pub answer: Vec<u8>,
}

/// A position at which a seat must act, a deal is due or the match is over.
#[derive(Clone)]
pub(crate) struct Logged {
    /// Of its step. The table's steps are counted, and not logged.
    pub number: u64,
    /// What led to it. Nothing led to the first.
    pub step: Option<Move>,
    pub exchange: Option<Rc<Exchange>>,
    pub is_boundary: bool,
    /// At a boundary: the `start` of a match that would begin here, if the leader can say.
    pub start: Option<Settings>,
}

/// A match that has been played, to be checked further.
pub(crate) struct Review<'a> {
    pub about: &'a About,
    pub plan: &'a Plan,
    pub conditions: Conditions,
    pub log: &'a [Logged],
    pub tally: &'a mut Tally,
    pub reached: &'a mut [bool],
}

/// A law that broke at an earlier step than the match has come to.
pub(crate) struct Blame {
    pub step: u64,
    pub broken: Broken,
}
