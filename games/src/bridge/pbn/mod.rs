//! Portable Bridge Notation 2.1, the format in which Bridge deals are exchanged.
//!
//! Text becomes [`tokens`], which [`boards`] gathers into one [`board`] at a time. To [`judge`] a
//! board is to read its [`deal`] and other [`values`] and to replay its [`auction`] and [`play`].
//! One that states too little for that is still held to what it does state, in [`partial`].

mod auction;
mod board;
mod boards;
mod deal;
mod holdings;
mod judge;
mod outcome;
mod partial;
mod play;
mod stand_in;
mod tables;
mod tokens;
mod values;
mod write;

use super::{Bridge, Event};
use misdeal::{Format, Record, Setup};

pub(super) struct Pbn;

impl Format<Bridge> for Pbn {
    fn extension(&self) -> &'static str {
        "pbn"
    }

    fn recognises(&self, text: &str) -> bool {
        boards::is_lin(text) || text.lines().any(tokens::begins_with_tag)
    }

    fn read<'t>(
        &self,
        text: &'t str,
    ) -> Box<dyn Iterator<Item = Box<dyn Record<Bridge> + 't>> + 't> {
        Box::new(boards::Boards::new(text).map(|board| Box::new(board) as _))
    }

    fn write(&self, setup: &Setup, events: &[Event]) -> Result<String, String> {
        write::file(setup, events)
    }
}
