//! A value for each seat or side, and whose turn comes next.

use misdeal::{Seat, Seating, Seats, Settings, Value};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::ops::{Index, IndexMut};

/// The first of the `active` seats to the left of `seat`, which need not be active itself.
///
/// ```
/// use misdeal::{Seat, Seating};
/// use misdeal_games::table::next_active;
///
/// assert_eq!(next_active(Seating::COMPASS.all() - Seat::N, Seat::W), Seat::E);
/// ```
///
/// # Panics
/// If no seat is active.
#[inline]
pub fn next_active(active: Seats, seat: Seat) -> Seat {
    active.after(seat).first().or(active.first()).expect("some seat is active")
}

/// The seat opposite, at a table of `N E S W`.
#[inline]
pub fn partner(seat: Seat) -> Seat {
    Seating::PARTNERS.left_of(seat, 2)
}

/// A value for each seat of a table of at most `N`, indexed by [`Seat`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerSeat<T, const N: usize>(pub [T; N]);

impl<T: Copy + Default, const N: usize> Default for PerSeat<T, N> {
    #[inline]
    fn default() -> Self {
        PerSeat([T::default(); N])
    }
}

impl<T, const N: usize> Index<Seat> for PerSeat<T, N> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T, const N: usize> IndexMut<Seat> for PerSeat<T, N> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

// serde derives nothing for an array whose length is a parameter.
impl<T: Serialize, const N: usize> Serialize for PerSeat<T, N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_slice().serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de>, const N: usize> Deserialize<'de> for PerSeat<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let values = Vec::deserialize(deserializer)?.try_into();
        values
            .map(PerSeat)
            .map_err(|values: Vec<T>| de::Error::invalid_length(values.len(), &"one for each seat"))
    }
}

/// A value for each of two sides that sit alternately, indexed by any [`Seat`] of the side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PerSide<T>(pub [T; 2]);

impl<T> PerSide<T> {
    /// The values that `value` gives for North's side and for East's.
    #[inline]
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> PerSide<T> {
        PerSide([Seat::N, Seat::E].map(value))
    }
}

impl PerSide<i32> {
    /// Reads a `start` key that is a map by side.
    pub fn read(start: &Settings, key: &str) -> PerSide<i32> {
        PerSide::from_fn(|seat| start.for_side_of(key, seat))
    }
}

impl From<PerSide<i32>> for Value {
    fn from(numbers: PerSide<i32>) -> Value {
        Value::by_side([Seats::NS, Seats::EW].into_iter().zip(numbers.0))
    }
}

impl<T> Index<Seat> for PerSide<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index() % 2]
    }
}

impl<T> IndexMut<Seat> for PerSide<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index() % 2]
    }
}
