//! What every rerun needs: the match, the way to one of its deals, and hearing answers in time.

use crate::driver::guard::{self, Pulse};
use crate::driver::{Blame, Exchange, Logged, Plan, Review};
use crate::laws::{Broken, Checked};
use crate::outside::loan::Loan;
use crate::outside::process::Processes;
use std::{sync::Arc, time::Instant};

pub(super) struct Rerun<'r> {
    pub processes: &'r Processes,
    pub review: Review<'r>,
    pulse: Arc<Pulse>,
}

/// Why reruns go no further.
pub(super) enum Halt {
    Fault(Blame),
    OutOfTime,
}

/// A deal of the log, and a match that leads to it.
pub(super) struct PlayedDeal<'r> {
    /// Stands for the seed in all that is chosen for this deal.
    pub key: u64,
    pub plan: Plan,
    /// Whether that match starts at the deal, and the real one didn't.
    pub is_afresh: bool,
    /// From the start of that match to the end of the deal, and the one at which the deal is due.
    pub positions: &'r [Logged],
    pub boundary: usize,
}

pub(super) fn blame(position: &Logged, broken: Broken) -> Halt {
    Halt::Fault(Blame { step: position.number, broken })
}

/// Trouble in reaching the engine, which the match itself didn't have.
pub(super) fn blaming<T>(position: &Logged, when: &str, answer: Checked<T>) -> Result<T, Halt> {
    answer.map_err(|broken| blame(position, broken.advice(format_args!("this happened {when}"))))
}

pub(super) fn exchange_of(position: &Logged) -> &Exchange {
    position.exchange.as_deref().expect("a process has answered at every position")
}

impl<'r> Rerun<'r> {
    pub fn new(processes: &'r Processes, review: Review<'r>) -> Rerun<'r> {
        Rerun { processes, review, pulse: guard::pulse() }
    }

    /// Comes before each wait for the engine.
    pub fn go_on(&self) -> Result<(), Halt> {
        self.pulse.beat();
        let is_late = self.review.conditions.until.is_some_and(|until| Instant::now() >= until);
        if is_late { Err(Halt::OutOfTime) } else { Ok(()) }
    }

    pub fn hear(&self, loan: &mut Loan<'_>, at: &Logged, when: &str) -> Result<Exchange, Halt> {
        self.go_on()?;
        blaming(at, when, loan.hear())
    }
}
