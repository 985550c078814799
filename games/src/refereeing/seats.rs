//! Who sits where, and a value for each seat or side.

use misdeal::{Seat, Setup};
use std::ops::{Index, IndexMut};

/// The largest table is Oh Hell's.
const MOST_SEATS: usize = 7;

/// A value for each seat.
#[derive(Clone, Copy, Default)]
pub(crate) struct BySeat<T>([T; MOST_SEATS]);

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

/// A value for each of `NS` and `EW`, looked up by either of its seats.
#[derive(Clone, Copy, Default)]
pub(crate) struct ByPartnership<T>([T; 2]);

impl ByPartnership<i64> {
    /// The numbers that a `start` key gives the two sides.
    pub(crate) fn at_start(setup: &Setup, key: &str) -> Self {
        ByPartnership([Seat::N, Seat::E].map(|seat| setup.start.for_side_of(key, seat).into()))
    }
}

impl<T> Index<Seat> for ByPartnership<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index() % 2]
    }
}

impl<T> IndexMut<Seat> for ByPartnership<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index() % 2]
    }
}

/// The seat so many places to the left at a table of four.
pub(crate) fn left_of(seat: Seat, places: usize) -> Seat {
    Seat::COMPASS[(seat.index() + places) % 4]
}

/// The seat opposite at a table of four.
pub(crate) fn partner(seat: Seat) -> Seat {
    left_of(seat, 2)
}

/// Whether two seats at a table of four are the same seat or partners.
pub(crate) fn same_side(one: Seat, other: Seat) -> bool {
    one == other || one == partner(other)
}
