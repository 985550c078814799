//! The `fair-deal` probe: deals differ, and every card reaches every seat evenly.

use super::fault::Checked;
use super::play::Match;
use crate::contract::{Card, Game, Rng, Seat, Seating, Seats, Stream, Table};
use crate::laws::{Broken, Check, Verdict};

/// Fair shares are kept as whole numbers of this fraction of a card, so that shards add exactly.
pub(crate) const DUE_UNIT: u64 = 1 << 20;
/// Two deals are held to differ only where chance has over 2^80 outcomes.
const FEWEST_BITS: f64 = 80.0;
/// At `standard`: one match in so many has its first deal compared with the next seed's.
const MATCHES_PER_NEXT_SEED: u32 = 4;

/// Whether a card reached a seat too often or too seldom to be chance.
///
/// By Freedman's inequality a fair count strays this far with a chance under 2e^-40, about 1e-17.
/// Over the 4,096 possible pairs of card and seat that is far below one run in a billion.
pub(crate) fn is_uneven(got: u64, due: u64) -> bool {
    const LOG_ODDS: f64 = 40.0;
    let due = due as f64 / DUE_UNIT as f64;
    (got as f64 - due).abs() > (2.0 * due * LOG_ODDS).sqrt() + 2.0 * LOG_ODDS / 3.0
}

/// How often each card reached each seat, and how often it should have.
#[derive(Clone, Debug, Default)]
pub(crate) struct Evenness {
    seats: Seats,
    /// By seat, then by card.
    got: Vec<[u64; 256]>,
    due: Vec<[u64; 256]>,
}

impl Evenness {
    fn make_room(&mut self, seating: Seating) {
        self.seats = self.seats | seating.all();
        if self.got.len() < seating.count() {
            self.got.resize(seating.count(), [0; 256]);
            self.due.resize(seating.count(), [0; 256]);
        }
    }

    /// Each card and seat, with its count and its fair share in [`DUE_UNIT`]s.
    pub fn cells(&self) -> impl Iterator<Item = (Card, Seat, u64, u64)> {
        let cell = |seat: Seat, card: u8| {
            (
                Card(card),
                seat,
                self.got[seat.index()][card as usize],
                self.due[seat.index()][card as usize],
            )
        };
        self.seats
            .iter()
            .flat_map(move |seat| (0..=255).map(move |card| cell(seat, card)))
            .filter(|(.., got, due)| got + due > 0)
    }
}

/// The cards that seats hold, each zone's after its owner.
#[derive(Default, PartialEq)]
struct Holdings(Vec<(Seat, Card)>);

impl Holdings {
    fn read(&mut self, table: &Table, seating: Seating) {
        self.0.clear();
        for (zone, cards) in table.zones() {
            if let Some(owner) = zone.owner.filter(|owner| seating.all().contains(*owner)) {
                self.0.extend(cards.iter().map(|card| (owner, *card)));
            }
        }
    }

    fn sizes(&self, seating: Seating) -> impl Iterator<Item = usize> + Clone {
        seating.seats().map(|seat| self.0.iter().filter(|(owner, _)| *owner == seat).count())
    }
}

/// Whether dealing hands of these sizes from a pack has so many outcomes that a repeat is no chance.
pub(crate) fn has_many_outcomes(pack: &[Card], hands: impl Iterator<Item = usize> + Clone) -> bool {
    let bits_to_order =
        |count: usize| (2..=count).map(|factor| (factor as f64).log2()).sum::<f64>();
    let undealt = pack.len().saturating_sub(hands.clone().sum());
    let copies = (0..=255).map(|number| pack.iter().filter(|card| card.0 == number).count());
    bits_to_order(pack.len()) - hands.chain([undealt]).chain(copies).map(bits_to_order).sum::<f64>()
        > FEWEST_BITS
}

#[derive(Default)]
pub(super) struct FairDeals {
    latest: Holdings,
    other: Holdings,
    /// Cards dealt to each seat in this match's fair deals.
    shares: [u64; 16],
}

impl<G: Game> Match<'_, G> {
    pub(super) fn probe_fair_deal(&mut self) -> Checked {
        // Only a deal of the whole pack gives every card the same chance.
        let whole_pack =
            self.deal.draw.seeded || self.deal.draw.pool.len() == self.pack.cards.len();
        self.run_probe(Check::FairDeal, |this| whole_pack.then(|| this.judge_deal()))
    }

    fn judge_deal(&mut self) -> Verdict {
        std::mem::swap(&mut self.fair.latest, &mut self.fair.other);
        self.table.lay_out(&self.game, false);
        self.fair.latest.read(&self.table, self.seating);
        self.check_differs("the fair deal before it")?;
        if self.counts.chances == 1
            && self.book.spec.probes.copies
            && self.samples(MATCHES_PER_NEXT_SEED)
        {
            let (next_seed, mut deal, mut game) =
                (self.plan.seed + 1, self.deal.clone(), self.before.clone());
            deal.shuffle(&mut Rng::stream(next_seed, Stream::Chance, 0));
            if let Some(spoil) = self.engine.shuffled {
                spoil(&mut deal, next_seed);
            }
            self.engine.deal(&mut game, &deal, &mut Vec::new());
            self.table.lay_out(&game, false);
            self.fair.other.read(&self.table, self.seating);
            self.check_differs("the next seed's first")?;
        }
        self.tally.evenness.make_room(self.seating);
        for (seat, card) in &self.fair.latest.0 {
            self.tally.evenness.got[seat.index()][card.0 as usize] += 1;
            self.fair.shares[seat.index()] += 1;
        }
        Ok(())
    }

    fn check_differs(&self, other: &str) -> Verdict {
        if self.fair.latest != self.fair.other
            || !has_many_outcomes(&self.pack.cards, self.fair.latest.sizes(self.seating))
        {
            return Ok(());
        }
        let broken = Broken::new(
            format_args!("this deal to differ from {other}"),
            "the same cards in every hand",
        );
        Err(broken.advice(
            "look for a generator that is seeded afresh, or not from the seed that it was handed",
        ))
    }

    /// Adds this match's fair shares to the tally.
    pub(super) fn add_dues(&mut self) {
        for (due, share) in
            self.tally.evenness.due.iter_mut().zip(self.fair.shares).filter(|(_, share)| *share > 0)
        {
            let each = share * DUE_UNIT / self.pack.cards.len() as u64;
            self.pack.cards.iter().for_each(|card| due[card.0 as usize] += each);
        }
    }
}
