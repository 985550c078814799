//! The table as one seat may see it.

use super::swap::Swap;
use crate::contract::{Card, Seat, Seats, Status, Table, Zone};
use crate::driver::engine::State;

pub(super) struct Sight {
    status: Status,
    scores: Vec<i64>,
    counters: Vec<(&'static str, Seats, String)>,
    /// Each with its size, and its cards if the seat may see them.
    zones: Vec<(Zone, usize, Vec<Card>)>,
    /// Where the swapped cards lie, which the seat doesn't know.
    places: Vec<(Zone, Card)>,
    /// Seeing just one of them makes the tables differ. Seeing both may not.
    pub has_both: bool,
}

impl Sight {
    pub fn of(state: &dyn State, seat: Seat, swap: &Swap) -> Sight {
        let mut table = Table::default();
        state.lay_out(&mut table, true);
        let seen = |(zone, cards): (Zone, &[Card])| {
            (zone, cards.len(), if zone.viewers.contains(seat) { cards.into() } else { Vec::new() })
        };
        let all = table.zones().flat_map(|(zone, cards)| cards.iter().map(move |it| (zone, *it)));
        let places: Vec<(Zone, Card)> = all.filter(|(_, it)| swap.cards.contains(it)).collect();
        let is_seen =
            |card: &Card| places.iter().any(|(zone, it)| it == card && zone.viewers.contains(seat));
        Sight {
            status: state.status(),
            scores: state.seating().seats().map(|seat| state.score(seat)).collect(),
            counters: table.counters().into(),
            zones: table.zones().map(seen).collect(),
            has_both: swap.cards.iter().all(is_seen),
            places,
        }
    }

    pub fn looks_like(&self, other: &Sight) -> bool {
        (self.status, &self.scores, &self.counters, &self.zones)
            == (other.status, &other.scores, &other.counters, &other.zones)
    }

    /// Whether an action that named a swapped card laid it face down. One that moved neither said
    /// the name aloud, and one that took cards out of sight may have shown it first, as a trick's last does.
    pub fn follows_unseen_move(&self, before: &Sight) -> bool {
        let in_sight =
            |sight: &Sight| sight.zones.iter().map(|(.., seen)| seen.len()).sum::<usize>();
        self.places != before.places && in_sight(self) >= in_sight(before)
    }
}
