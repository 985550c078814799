//! The table as a witness has it, and what a seat may rightly tell from it.
//!
//! The witness is the reference. An engine that plays alone is its own.

use crate::contract::{Card, Seat, Seating, Status, Table, Turn, Zone};
use crate::driver::AnyEngine;
use smol_str::SmolStr;

/// A position at which a seat must act.
pub(super) struct Scene {
    status: Status,
    scores: Vec<i64>,
    table: Table,
    pub seating: Seating,
    pub actor: Seat,
    pub chooser: Seat,
    pub legal: Vec<SmolStr>,
}

impl Scene {
    /// Nothing is secret once a deal is over, so there is then no scene.
    pub fn of(witness: &dyn AnyEngine) -> Option<Scene> {
        let (state, mut table) = (witness.shown(), Table::default());
        let status = state.status();
        let Turn::Seat { seat: actor, chooser } = status.turn else { return None };
        state.lay_out(&mut table, true);
        let (seating, legal) = (state.seating(), witness.legal_actions(actor));
        let scores = seating.seats().map(|seat| state.score(seat)).collect();
        Some(Scene { status, scores, table, seating, actor, chooser, legal })
    }

    pub fn phase(&self) -> &'static str {
        self.status.phase
    }

    pub fn cards(&self) -> &[Card] {
        self.table.all_cards()
    }

    /// A hand that another seat plays is a dummy's, which lies open, though an engine may not say so.
    fn shows(&self, zone: Zone, seat: Seat) -> bool {
        zone.viewers.contains(seat)
            || (self.actor != self.chooser && zone.owner == Some(self.actor))
    }

    pub fn seen_by(&self, seat: Seat) -> impl Iterator<Item = Card> + Clone {
        let zones = self.table.zones().filter(move |(zone, _)| self.shows(*zone, seat));
        zones.flat_map(|(_, cards)| cards).copied()
    }

    pub fn looks_like(&self, other: &Scene, seat: Seat) -> bool {
        let mut zones = self.table.zones().zip(other.table.zones());
        (self.status, &self.scores) == (other.status, &other.scores)
            && self.table.counters() == other.table.counters()
            && self.table.zones().count() == other.table.zones().count()
            && zones.all(|((zone, cards), (their_zone, theirs))| {
                (zone, cards.len()) == (their_zone, theirs.len())
                    && (!self.shows(zone, seat) || cards.iter().all(|card| theirs.contains(card)))
            })
    }

    /// Whether an action that named one of these cards laid it face down. One that moved neither
    /// said the name aloud, and one that took cards out of sight may have shown it first, as a
    /// trick's last does.
    pub fn follows_unseen_move(&self, before: &Scene, cards: [Card; 2], seat: Seat) -> bool {
        let place = |scene: &Scene, card: Card| {
            scene.table.zones().find(|(_, cards)| cards.contains(&card)).map(|(zone, _)| zone)
        };
        cards.iter().any(|card| place(self, *card) != place(before, *card))
            && before.seen_by(seat).all(|card| self.seen_by(seat).any(|seen| seen == card))
    }
}
