//! A second playing in a process, once its match is over: hearing its answers in time, and saying when trouble came.

use super::loan::Loan;
use super::program::Program;
use crate::engine::guard::{self, Pulse};
use crate::engine::{Exchange, Logged, Position};
use crate::laws::{Broken, Checked};
use std::{sync::Arc, time::Instant};

pub(super) struct Rerun<'p> {
    pub loan: Loan<'p>,
    /// Follows the words "this happened".
    when: &'static str,
    until: Option<Instant>,
    pulse: Arc<Pulse>,
}

pub(super) fn exchange_of(position: &Logged) -> &Exchange {
    position.exchange.as_deref().expect("a process has answered at every position")
}

/// Trouble in reaching the engine, which the match itself didn't have.
pub(super) fn trouble(at: &Logged, when: &str, broken: Broken) -> Broken {
    broken.advice(format_args!("this happened {when}")).at(at.number)
}

/// The index of the position that ends the deal in which this one lies.
pub(super) fn end_of_deal(log: &[Logged], index: usize) -> usize {
    (index + 1..log.len()).find(|later| log[*later].is_boundary).unwrap_or(log.len() - 1)
}

impl<'p> Rerun<'p> {
    pub fn new(
        program: &'p Program,
        position: &Position<'_>,
        first: &Logged,
        when: &'static str,
    ) -> Checked<Self> {
        let loan = Loan::of(program).map_err(|broken| trouble(first, when, broken))?;
        Ok(Rerun { loan, when, until: position.conditions.until, pulse: guard::pulse() })
    }

    /// Hears the next answer and has it read, unless the time is up.
    pub fn hear<T>(
        &mut self,
        at: &Logged,
        read: impl FnOnce(&mut Loan<'p>, &Exchange) -> Checked<T>,
    ) -> Checked<Option<T>> {
        self.pulse.beat();
        if self.until.is_some_and(|until| Instant::now() >= until) {
            return Ok(None);
        }
        let heard = self.loan.hear().and_then(|exchange| read(&mut self.loan, &exchange));
        heard.map(Some).map_err(|broken| trouble(at, self.when, broken))
    }
}
