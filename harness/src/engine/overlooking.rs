//! The faults of one match that it has played past, and what those have changed.

use super::fault::{Fault, LEAVES_NOTHING, STUCK, UNSUPPORTED};
use crate::contract::Card;
use crate::laws::Broken;
use smol_str::SmolStr;

/// Says which faults are no reason to stop.
pub(crate) type Overlooks = dyn Fn(&Fault) -> bool + Send + Sync;

#[derive(Default)]
pub(crate) struct Overlooked {
    /// A deal adds only the first of each sort.
    pub faults: Vec<Fault>,
    /// The reference's actions at this position that the engine under test lacks, or has refused.
    pub shunned: Vec<SmolStr>,
    /// The cards that its zones have lost or doubled at this position.
    pub miscounted: Vec<Card>,
    /// The steps of this deal that it refused, which the reference has taken back.
    pub taken_back: i64,
    /// Whether it plays without its reference, until the deal is over.
    pub is_alone: bool,
    /// Whether the reference has been put in another state, which the loop has yet to look at.
    pub is_moved: bool,
    /// Whether the match has left the course that its steps alone would give it.
    pub has_swerved: bool,
    /// Whether the reference couldn't have run ahead of a process.
    pub needed_answers: bool,
}

impl Overlooked {
    /// Whether a difference names a card that has been lost or doubled.
    pub fn explains(&self, difference: &Broken) -> bool {
        difference.0.cards.iter().any(|card| self.miscounted.contains(card))
    }

    /// Gives the fault back, unless the match is to go on. Its deal began at step `opening`.
    pub fn add(
        &mut self,
        fault: Fault,
        overlooks: Option<&Overlooks>,
        opening: u64,
    ) -> Option<Fault> {
        let is_alike = |known: &Fault| {
            (&known.law, &known.kind, &known.detail, &known.phase)
                == (&fault.law, &fault.kind, &fault.detail, &fault.phase)
                && known.marks().eq(fault.marks())
        };
        // A seat with no action differs from its reference, and is stuck too. That is one bug.
        let explains = |known: &Fault| {
            fault.law == STUCK && known.step == fault.step && known.kind.contains(LEAVES_NOTHING)
        };
        if self.faults.iter().rev().take_while(|it| it.step >= Some(opening)).any(is_alike)
            || self.faults.iter().any(explains)
        {
            return None;
        } else if fault.ends_engine()
            || fault.law == UNSUPPORTED
            || !overlooks.is_some_and(|overlooks| overlooks(&fault))
        {
            return Some(fault);
        }
        self.faults.push(fault);
        None
    }
}
