//! `opener-moves-on`: the seat that acts first moves one place with each deal.

use super::station::{Station, Verdicts};
use crate::contract::{Seat, Turn};
use crate::laws::Broken;
use crate::laws::ready::{OPENER_MOVES_ON, Opener};

#[derive(Default)]
pub(super) struct Openers {
    /// Whether a seat has been on turn in this deal.
    is_open: bool,
    /// The latest deal's, unless that had none or several.
    last: Option<Seat>,
}

impl Openers {
    pub fn judge(&mut self, way: Opener, station: &Station<'_>, verdicts: Verdicts<'_>) {
        if station.ends_deal {
            self.last = self.last.filter(|_| self.is_open);
            self.is_open = false;
        }
        if station.turn.seats().is_empty() || std::mem::replace(&mut self.is_open, true) {
            return;
        }
        let now = if let Turn::Seat { seat, .. } = station.turn { Some(seat) } else { None };
        let (Some(last), Some(now)) = (std::mem::replace(&mut self.last, now), now) else { return };
        let (places, side) = match way {
            Opener::Left => (1, "left"),
            Opener::Right => (station.seating.count() - 1, "right"),
        };
        let due = station.seating.left_of(last, places);
        let broken = || {
            let expected = format!(
                "{} to act first, on the {side} of {}, who did in the last deal",
                due.name(),
                last.name()
            );
            Broken::of_kind(
                if now == last { "same-seat" } else { "other-seat" },
                expected,
                now.name(),
            )
        };
        verdicts(OPENER_MOVES_ON, if now == due { Ok(()) } else { Err(broken()) });
    }
}
