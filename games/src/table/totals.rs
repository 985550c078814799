//! Keeping score, at either table.

use super::PerSeat;
use misdeal::{Seat, Seating, Seats};

impl<const N: usize> PerSeat<i32, N> {
    /// Adds each side's points to its total, and reports the side, its points and that total.
    #[inline]
    pub(crate) fn add_points(
        &mut self,
        seating: Seating,
        mut points: impl FnMut(Seat) -> i32,
        mut report: impl FnMut(Seats, i32, i32),
    ) {
        // Sides take turns round the table, so the first seats are one of each.
        for (side, first) in seating.sides().zip(seating.seats()) {
            let points = points(first);
            let total = self[first] + points;
            side.iter().for_each(|seat| self[seat] = total);
            report(side, points, total);
        }
    }

    pub(crate) fn top(&self, seating: Seating) -> i32 {
        seating.seats().map(|seat| self[seat]).fold(i32::MIN, i32::max)
    }

    pub(crate) fn bottom(&self, seating: Seating) -> i32 {
        seating.seats().map(|seat| self[seat]).fold(i32::MAX, i32::min)
    }

    pub(crate) fn seats_on(&self, seating: Seating, total: i32) -> Seats {
        seating.seats().filter(|seat| self[*seat] == total).collect()
    }
}
