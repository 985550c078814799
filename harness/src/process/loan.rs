//! One of a program's processes, for as long as a match or a rerun needs it.

use super::link::{Link, unless_raised};
use super::program::Program;
use super::protocol::{PositionLine, Viewed};
use super::same_zones::SameZones;
use crate::contract::spelling;
use crate::engine::{Exchange, fault::adapter_mistake};
use crate::laws::Checked;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;
use std::sync::atomic::Ordering::Relaxed;

pub(super) struct Loan<'p> {
    program: &'p Program,
    /// Gone only once it has been given back.
    link: Option<Link>,
    zones: SameZones,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        self.give_back();
    }
}

impl<'p> Loan<'p> {
    /// Nothing more may be asked after this.
    pub fn give_back(&mut self) {
        let Some(mut link) = self.link.take().filter(|link| !link.has_failed) else { return };
        if link.is_idle() || link.drain() {
            return self.program.return_link(link);
        }
        // What was sent after a difference may be illegal to the engine. One that dies of that
        // would have to be started again for each seed that fails.
        self.program.reads_ahead.store(false, Relaxed);
    }

    pub fn of(program: &'p Program) -> Checked<Loan<'p>> {
        Ok(Loan { program, link: Some(program.borrow_link()?), zones: SameZones::default() })
    }

    fn link(&mut self) -> &mut Link {
        self.link.as_mut().expect("it is kept until it is given back")
    }

    /// Has a line sent, whose answer will be heard after those of the lines before it.
    pub fn queue(&mut self, request: Vec<u8>) {
        let reads_ahead = self.program.reads_ahead.load(Relaxed);
        self.link().queue(request, reads_ahead);
    }

    pub fn hear(&mut self) -> Checked<Exchange> {
        self.hear_even_error().and_then(unless_raised)
    }

    pub fn hear_even_error(&mut self) -> Checked<Exchange> {
        let Program { patience, reads_ahead, .. } = self.program;
        self.link().hear(*patience, reads_ahead.load(Relaxed))
    }

    pub fn read<T: DeserializeOwned>(&mut self, exchange: &Exchange) -> Checked<T> {
        self.link().read(exchange)
    }

    pub fn read_position(&mut self, exchange: &Exchange) -> Checked<PositionLine> {
        self.zones.read(&exchange.answer).map_or_else(|| self.read(exchange), Ok)
    }

    pub fn read_view(&mut self, exchange: &Exchange) -> Checked<Json> {
        let Viewed { view, others } = self.read(exchange)?;
        let Some(key) = others.keys().next().filter(|_| view.is_null()) else { return Ok(view) };
        let key = spelling::quoted(key);
        Err(adapter_mistake(format!(
            "the engine's answer to `view` has the unknown key {key}, and no view; did you mean `view`?"
        )))
    }

    /// Whether no request waits for its answer.
    pub fn is_idle(&mut self) -> bool {
        self.link().is_idle()
    }
}
