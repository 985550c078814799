//! One of a program's processes, for as long as a match or a rerun needs it.

use super::link::Link;
use super::program::Program;
use super::protocol::{Answer, Request, to_line};
use super::same_zones::SameZones;
use crate::driver::Exchange;
use crate::laws::Checked;
use serde::de::DeserializeOwned;
use std::sync::atomic::Ordering::Relaxed;

pub(super) struct Loan<'p> {
    program: &'p Program,
    /// Gone only once it has been given back.
    link: Option<Link>,
    zones: SameZones,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        let Some(mut link) = self.link.take().filter(|link| !link.has_failed) else { return };
        if link.is_idle() || link.drain() {
            return self.program.return_link(link);
        }
        // What was sent after a difference may be illegal to the engine. One that dies of that
        // would have to be started again for each seed that fails.
        self.program.reads_ahead.store(false, Relaxed);
    }
}

impl<'p> Loan<'p> {
    pub fn of(program: &'p Program) -> Checked<Loan<'p>> {
        Ok(Loan { program, link: Some(program.borrow_link()?), zones: SameZones::default() })
    }

    fn link(&mut self) -> &mut Link {
        self.link.as_mut().expect("it is kept until the loan is dropped")
    }

    /// Has a line sent, whose answer will be heard after those of the lines before it.
    pub fn queue(&mut self, request: Vec<u8>) {
        let reads_ahead = self.program.reads_ahead.load(Relaxed);
        self.link().queue(request, reads_ahead);
    }

    pub fn hear(&mut self) -> Checked<Exchange> {
        let Program { patience, reads_ahead, .. } = self.program;
        self.link().hear(*patience, reads_ahead.load(Relaxed))
    }

    pub fn read<T: DeserializeOwned>(&mut self, exchange: &Exchange) -> Checked<T> {
        self.link().read(exchange)
    }

    /// The answer to a request. If any are queued, the oldest must be this one.
    fn exchange(&mut self, request: impl FnOnce() -> Request) -> Checked<Exchange> {
        if self.link().is_idle() {
            self.queue(to_line(&request()));
        }
        self.hear()
    }

    pub fn ask<T: DeserializeOwned>(&mut self, request: impl FnOnce() -> Request) -> Checked<T> {
        self.exchange(request).and_then(|exchange| self.read(&exchange))
    }

    pub fn ask_position(
        &mut self,
        request: impl FnOnce() -> Request,
    ) -> Checked<(Answer, Exchange)> {
        let exchange = self.exchange(request)?;
        let answer = self.zones.read(&exchange.answer).map_or_else(|| self.read(&exchange), Ok)?;
        Ok((answer, exchange))
    }
}
