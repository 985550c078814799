//! A value for each seat or side, and whose turn comes next.

use misdeal::{Seat, Seating, Seats, Settings, Value};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::ops::{Index, IndexMut};
use std::{array, fmt};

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
///
/// ```
/// use misdeal::{Card, Seat, Seating};
/// use misdeal_games::table::PerSeat;
///
/// let mut hands = PerSeat::<Vec<Card>, 4>::default();
/// hands[Seat::E].push("AS".parse()?);
/// let sizes = PerSeat::from_fn(Seating::COMPASS, |seat| hands[seat].len());
/// assert_eq!(sizes, PerSeat([0, 1, 0, 0]));
/// # Ok::<(), misdeal::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerSeat<T, const N: usize>(pub [T; N]);

impl<T, const N: usize> PerSeat<T, N> {
    /// The values that `value` gives for the seats of a table of exactly `N`.
    ///
    /// # Panics
    /// If the table has another number of seats.
    pub fn from_fn(seating: Seating, mut value: impl FnMut(Seat) -> T) -> Self {
        assert_eq!(seating.count(), N, "the table must have one seat for each value");
        PerSeat(array::from_fn(|index| value(seating.seat(index))))
    }
}

impl<T: Default, const N: usize> Default for PerSeat<T, N> {
    #[inline]
    fn default() -> Self {
        PerSeat(array::from_fn(|_| T::default()))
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

impl<'de, T: Default + Deserialize<'de>, const N: usize> Deserialize<'de> for PerSeat<T, N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Filling(PerSeat::default()))
    }
}

/// Reads straight into the array, since serde knows arrays only of a length that is spelled out.
struct Filling<T, const N: usize>(PerSeat<T, N>);

impl<'de, T: Deserialize<'de>, const N: usize> de::Visitor<'de> for Filling<T, N> {
    type Value = PerSeat<T, N>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("one value for each seat")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(mut self, mut values: A) -> Result<Self::Value, A::Error> {
        for index in 0..N {
            self.0.0[index] =
                values.next_element()?.ok_or_else(|| de::Error::invalid_length(index, &self))?;
        }
        Ok(self.0)
    }
}

/// A value for each of two sides that sit alternately, indexed by any [`Seat`] of the side.
///
/// ```
/// use misdeal::Seat;
/// use misdeal_games::table::PerSide;
///
/// let mut bags = PerSide([0, 0]);
/// bags[Seat::W] += 3;
/// assert_eq!((bags[Seat::N], bags[Seat::E]), (0, 3));
/// ```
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
