//! The `fair-deal` probe: deals differ, and every card reaches every seat evenly.

use super::sampler::Sampler;
use crate::contract::{Card, Deal, Rng, Seat, Seating, Stream, Table};
use crate::driver::engine::{Engine, State};
use crate::driver::position::Position;
use crate::driver::tally::Tally;
use crate::driver::trace::Dealt;
use crate::laws::{Broken, Verdict};
use std::f64::consts::{FRAC_1_SQRT_2, LN_2};

/// Fair shares are kept as whole numbers of this fraction of a card, so that shards add exactly.
pub(crate) const DUE_UNIT: u64 = 1 << 20;
/// Two deals are held to differ only where chance has over 2^80 outcomes.
const FEWEST_BITS: f64 = 80.0;
/// At `standard`: one match in so many has its first deal compared with the next seed's.
const MATCHES_PER_NEXT_SEED: u32 = 4;
/// How sure a verdict on the counts must be.
const LOG_ODDS: f64 = 40.0;

/// Whether a card reached a seat too often or too seldom to be chance.
///
/// By Freedman's inequality a fair count strays this far with a chance under 2e^-40, about 1e-17.
/// Over the 4,096 possible pairs of card and seat that is far below one run in a billion.
pub(crate) fn is_uneven(got: u64, due: u64) -> bool {
    let due = due as f64 / DUE_UNIT as f64;
    (got as f64 - due).abs() > (2.0 * due * LOG_ODDS).sqrt() + 2.0 * LOG_ODDS / 3.0
}

/// Whether the counts of all the cards and seats, taken together, stray too far to be chance.
///
/// This bets on every count at once, half on its being high and half low. A deal is a permutation, so
/// by the inequality of Carlen, Lieb and Loss, `exp(t * got - due * (exp(2t) - 1) / 2)` multiplied over
/// the counts has a mean of at most 1, whatever each count's `t`. So has any average of such products.
/// By Markov's inequality a fair run then fails with a chance under e^-40.
pub(crate) fn is_uneven_together(counts: &[(u64, u64)]) -> bool {
    const STAKES: i32 = 48;
    let log_winnings = |stake: f64| -> f64 {
        let of_count = |(got, due): &(u64, u64)| {
            let (got, due) = (*got as f64, *due as f64 / DUE_UNIT as f64);
            let [high, low] = [stake, -stake].map(|t| t * got - due * (2.0 * t).exp_m1() / 2.0);
            high.max(low) + (-(high - low).abs()).exp().ln_1p() - LN_2
        };
        counts.iter().map(of_count).sum()
    };
    (1..=STAKES).any(|it| log_winnings(FRAC_1_SQRT_2.powi(it)) > LOG_ODDS + f64::from(STAKES).ln())
}

/// The cards that seats hold, each zone's after its owner.
#[derive(Default, PartialEq)]
struct Holdings(Vec<(Seat, Card)>);

impl Holdings {
    fn read(&mut self, state: &impl State, table: &mut Table) {
        let seating = state.seating();
        state.lay_out(table, false);
        self.0.clear();
        self.0.reserve(table.all_cards().len());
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
pub(super) fn has_many_outcomes(pack: &[Card], hands: impl Iterator<Item = usize> + Clone) -> bool {
    let bits_to_order =
        |count: usize| (2..=count).map(|factor| (factor as f64).log2()).sum::<f64>();
    let undealt = pack.len().saturating_sub(hands.clone().sum());
    let copies = (0..=255).map(|number| pack.iter().filter(|card| card.0 == number).count());
    bits_to_order(pack.len()) - hands.chain([undealt]).chain(copies).map(bits_to_order).sum::<f64>()
        > FEWEST_BITS
}

#[derive(Default)]
pub(super) struct FairDeal {
    latest: Holdings,
    other: Holdings,
    table: Table,
    /// Cards dealt to each seat in this match's fair deals.
    shares: [u64; 16],
}

impl FairDeal {
    /// Judges a deal that was left to chance.
    #[inline(never)]
    pub fn check<E: Engine>(
        &mut self,
        position: &mut Position<'_, E>,
        deal: &Deal,
        pack: &[Card],
        sampler: &mut Sampler,
    ) -> Verdict {
        std::mem::swap(&mut self.latest, &mut self.other);
        self.latest.read(position.engine.state(), &mut self.table);
        self.check_differs("the fair deal before it", pack, position.seating)?;
        if position.counts.chances == 1
            && sampler.samples(MATCHES_PER_NEXT_SEED)
            && let Some(mut copy) = position.engine.copy_at(&position.before)
        {
            let (next_seed, mut deal) = (position.plan.seed + 1, deal.clone());
            deal.shuffle(&mut Rng::stream(next_seed, Stream::Chance, 0));
            copy.spoil(&mut deal, next_seed);
            copy.deal(&deal, &mut Vec::new())?;
            self.other.read(copy.state(), &mut self.table);
            self.check_differs("the next seed's first", pack, position.seating)?;
        }
        self.count(position.seating, &mut position.tally);
        Ok(())
    }

    /// Judges a deal that an engine made from this pool, and adds its fair shares to the tally.
    pub fn check_dealt(
        &mut self,
        dealt: &Dealt,
        pool: &[Card],
        seating: Seating,
        tally: &mut Tally,
    ) -> Verdict {
        std::mem::swap(&mut self.latest, &mut self.other);
        self.latest.0.clear();
        for (pile, cards) in &dealt.piles {
            let seat = seating.read_seat(pile).ok();
            self.latest.0.extend(cards.iter().filter_map(|card| Some((seat?, *card))));
        }
        self.latest.0.sort_unstable_by_key(|(seat, card)| (seat.index(), *card));
        self.check_differs("the one before it", pool, seating)?;
        self.shares = [0; 16];
        self.count(seating, tally);
        self.add_dues(pool, tally);
        Ok(())
    }

    #[inline(always)]
    fn count(&mut self, seating: Seating, tally: &mut Tally) {
        tally.evenness.make_room(seating);
        for (seat, card) in &self.latest.0 {
            tally.evenness.got[seat.index()][card.0 as usize] += 1;
            self.shares[seat.index()] += 1;
        }
    }

    #[inline]
    fn check_differs(&self, other: &str, pack: &[Card], seating: Seating) -> Verdict {
        if self.latest != self.other || !has_many_outcomes(pack, self.latest.sizes(seating)) {
            return Ok(());
        }
        let expected = format!("this deal to differ from {other}");
        let advice =
            "look for a generator that is seeded afresh, or not from the seed that it was handed";
        Err(Broken::new(expected, "the same cards in every hand").advice(advice))
    }

    /// Adds this match's fair shares to the tally.
    #[inline]
    pub fn add_dues(&self, pack: &[Card], tally: &mut Tally) {
        let dues = tally.evenness.due.iter_mut().zip(self.shares);
        for (due, share) in dues.filter(|(_, share)| *share > 0) {
            let each = share * DUE_UNIT / pack.len().max(1) as u64;
            pack.iter().for_each(|card| due[card.0 as usize] += each);
        }
    }
}
