//! Moving everybody some places to the left.

use super::trace::Dealt;
use crate::contract::{Seat, Seating, Seats, Settings, Value};

#[derive(Clone, Copy)]
pub(crate) struct Rotation {
    pub seating: Seating,
    pub places: usize,
}

impl Rotation {
    pub fn seat(self, seat: Seat) -> Seat {
        if self.places == 0 { seat } else { self.seating.left_of(seat, self.places) }
    }

    pub fn seats(self, seats: Seats) -> Seats {
        seats.iter().map(|seat| self.seat(seat)).collect()
    }

    /// A counter's value, which moves if it is a seat or a side.
    pub fn value(self, text: &str) -> String {
        let seats = self
            .seating
            .find_seat(text)
            .map_or_else(|| self.seating.read_side(text), |it| Ok(it.into()));
        seats.map_or(text.into(), |seats| self.seats(seats).to_string())
    }

    pub fn deal(self, dealt: &Dealt) -> Dealt {
        let mut moved = Dealt { is_whole: false, ..dealt.clone() };
        for (pile, _) in &mut moved.piles {
            *pile = Dealt::seat_of(pile).map_or(pile.clone(), |seat| self.seat(seat).to_string());
        }
        moved
    }

    pub fn settings(self, settings: &Settings) -> Settings {
        let moved = |value: &Value| match value {
            Value::Seat(seat) => Value::Seat(self.seat(*seat)),
            Value::BySide(sides) => Value::BySide(
                sides.iter().map(|(side, number)| (self.seats(*side), *number)).collect(),
            ),
            Value::Flag(_) | Value::Number(_) | Value::Word(_) => value.clone(),
        };
        Settings(settings.0.iter().map(|(name, value)| (*name, moved(value))).collect())
    }
}

/// Whether a rotation has left a value as it was, but for the order of its sides.
pub(crate) fn is_unmoved(moved: &Value, original: Option<&Value>) -> bool {
    match (moved, original) {
        (Value::BySide(moved), Some(Value::BySide(sides))) => {
            moved.iter().all(|side| sides.contains(side))
        }
        _ => Some(moved) == original,
    }
}
