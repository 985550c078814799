//! The `fair-deal` probe: deals differ, and every card reaches every seat evenly.

use super::needs::{Fit, SHUFFLE};
use crate::contract::{Card, Seat, Seating, Table};
use crate::engine::{Dealt, FairDeals, Position};
use crate::laws::{Broken, Verdict};
use crate::spec::About;
use std::f64::consts::{FRAC_1_SQRT_2, LN_2};

/// Fair shares are kept as whole numbers of this fraction of a card, so that shards add exactly.
pub(crate) const DUE_UNIT: u64 = 1 << 20;
/// Two deals are held to differ only where chance has over 2^80 outcomes.
const FEWEST_BITS: f64 = 80.0;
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

pub(super) fn needs(about: &About) -> Fit {
    let tested = &about.tested;
    match about.is_outside() {
        false => Fit::declared(about, tested.deals_fairly, ".fair_deals()", ""),
        // The harness's own shuffle needs no checking.
        true if !about.is_process() => Fit::moot_unless(tested.deals_itself),
        true => Fit::given(tested.deals_itself || tested.shuffles, SHUFFLE.how(about)),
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

/// The cards in the zones that seats own, each after its owner.
#[inline]
pub(crate) fn held_cards(table: &Table, seating: Seating, held: &mut Vec<(Seat, Card)>) {
    held.clear();
    held.reserve(table.all_cards().len());
    for (zone, cards) in table.zones() {
        if let Some(owner) = zone.owner.filter(|owner| seating.all().contains(*owner)) {
            held.extend(cards.iter().map(|card| (owner, *card)));
        }
    }
}

/// Judges and counts a deal that was left to chance, once `read` has said who holds what.
#[inline]
pub(crate) fn check(
    position: &mut Position<'_>,
    pack: &[Card],
    read: impl FnOnce(&Table, &mut Vec<(Seat, Card)>),
) -> Verdict {
    let Position { fair_deals: deals, tally, table, seating, .. } = position;
    std::mem::swap(&mut deals.latest, &mut deals.other);
    read(table, &mut deals.latest);
    check_differs(deals, "the fair deal before it", pack, *seating)?;
    tally.evenness.make_room(*seating);
    for (seat, card) in &deals.latest {
        tally.evenness.got[seat.index()][card.0 as usize] += 1;
        deals.shares[seat.index()] += 1;
    }
    Ok(())
}

/// The same for a deal that an engine made from this pool, which the next needn't share.
pub(crate) fn check_dealt(position: &mut Position<'_>, dealt: &Dealt, pool: &[Card]) -> Verdict {
    let seating = position.seating;
    check(position, pool, |_, held| {
        held.clear();
        for (pile, cards) in &dealt.piles {
            let seat = seating.find_seat(pile);
            held.extend(cards.iter().filter_map(|card| Some((seat?, *card))));
        }
        held.sort_unstable_by_key(|(seat, card)| (seat.index(), *card));
    })?;
    add_dues(position, pool);
    Ok(())
}

/// Holds that the latest deal is not the other, which is called `other`.
#[inline]
pub(crate) fn check_differs(
    deals: &FairDeals,
    other: &str,
    pack: &[Card],
    seating: Seating,
) -> Verdict {
    let size = |seat: Seat| deals.latest.iter().filter(|(owner, _)| *owner == seat).count();
    if deals.latest != deals.other || !has_many_outcomes(pack, seating.seats().map(size)) {
        return Ok(());
    }
    let expected = format!("this deal to differ from {other}");
    let advice =
        "look for a generator that is seeded afresh, or not from the seed that it was handed";
    Err(Broken::of_kind("same-deal", expected, "the same cards in every hand").advice(advice))
}

/// Adds to the tally the fair shares of the deals that have been counted since this was last done.
#[inline]
pub(crate) fn add_dues(position: &mut Position<'_>, pack: &[Card]) {
    let shares = std::mem::take(&mut position.fair_deals.shares);
    let dues = position.tally.evenness.due.iter_mut().zip(shares);
    for (due, share) in dues.filter(|(_, share)| *share > 0) {
        let each = share * DUE_UNIT / pack.len().max(1) as u64;
        pack.iter().for_each(|card| due[card.0 as usize] += each);
    }
}
