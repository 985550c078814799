//! Part of `fair-deal`: a face-down pile is the one that was dealt, with no card whose place can be known.

use crate::contract::{Card, Deal, Pile, Rng, Seats, Stream, Table, Zone};
use crate::engine::{Position, Scene, without};
use crate::laws::{Broken, Verdict};
use std::ops::Range;

const FEWEST_CARDS: usize = 4;
/// A card that is at most half of its pile keeps a place through so many shuffles with a chance under 2^-64.
const SHUFFLES: usize = 64;

/// The piles whose order is dealt, by their places in the deal.
#[inline]
pub(crate) fn piles(deal: &Deal) -> impl Iterator<Item = Range<usize>> {
    let named = deal.draw.piles.iter().filter(|(pile, _)| matches!(pile, Pile::Named(_)));
    named.map(|(_, places)| places.clone()).filter(|places| places.len() >= FEWEST_CARDS)
}

#[inline]
fn face_down(table: &Table, seated: Seats) -> impl Iterator<Item = (Zone, &[Card])> {
    table.zones().filter(move |(zone, _)| seated - zone.viewers == seated)
}

/// The position's table is laid out. `redealt` lays one out as it would be after another deal in place of this.
#[inline]
pub(crate) fn check(
    position: &Position<'_>,
    deal: &Deal,
    before: &dyn Fn() -> Scene,
    redealt: &dyn Fn(&Deal, &mut Table) -> bool,
) -> Verdict {
    piles(deal).try_for_each(|places| {
        // Either end may be the top, and cards may have been drawn already.
        let is_as_dealt = |(_, held): (Zone, &[Card])| {
            let mut runs = deal.cards[places.clone()].windows(held.len());
            held.len() >= FEWEST_CARDS
                && runs.any(|run| run == held || run.iter().eq(held.iter().rev()))
        };
        match face_down(&position.table, position.seating.all()).any(is_as_dealt) {
            true => Ok(()),
            false => look_closer(position, (deal, places), &before(), redealt),
        }
    })
}

fn look_closer(
    position: &Position<'_>,
    (deal, places): (&Deal, Range<usize>),
    before: &Scene,
    redealt: &dyn Fn(&Deal, &mut Table) -> bool,
) -> Verdict {
    let (dealt, seated) = (&deal.cards[places.clone()], position.seating.all());
    let has_most = |(_, held): &(Zone, &[Card])| 2 * without(dealt, held).len() < dealt.len();
    let Some((zone, held)) = face_down(&position.table, seated).find(has_most) else {
        return Ok(());
    };
    let cards_in = |table: &Table| -> Vec<Card> {
        table.zones().filter(|(it, _)| *it == zone).flat_map(|(_, cards)| cards).copied().collect()
    };
    let broken = |card: Card, how: &str| {
        let (expected, name) =
            (format!("{zone} to be the pile that was dealt"), position.about.card_name(card));
        Err(Broken::of_kind("not-as-dealt", expected, format_args!("that {name} {how}"))
            .advice("keep the cards in the order that `Deal::cards` gives, after a reshuffle too")
            .cards([card]))
    };
    let is_reshuffle = before.status.phase != position.about.phases[0];
    let earlier = if is_reshuffle { cards_in(&before.table) } else { Vec::new() };
    let was_seen = |card: &&Card| {
        let mut zones = before.table.zones();
        zones.any(|(zone, cards)| seated - zone.viewers != seated && cards.contains(card))
    };
    let unshuffled = without(&without(held, &deal.cards), &earlier);
    if let Some(card) = unshuffled.iter().find(was_seen).filter(|_| is_reshuffle) {
        return broken(*card, "is in it too, which lay face up and was not shuffled");
    } else if !earlier.is_empty() || !without(held, dealt).is_empty() {
        return Ok(());
    }

    let is_rare = |card: Card| 2 * dealt.iter().filter(|it| **it == card).count() <= dealt.len();
    let mut fixed = Vec::from_iter((0..held.len()).filter(|place| is_rare(held[*place])));
    let mut rng = Rng::stream(position.plan.seed, Stream::Checks, position.counts.steps);
    let (mut other, mut table) = (deal.clone(), Table::default());
    for shuffle in 0..SHUFFLES {
        rng.shuffle(&mut other.cards[places.clone()]);
        let again = if redealt(&other, &mut table) { cards_in(&table) } else { Vec::new() };
        fixed.retain(|place| again.get(*place) == Some(&held[*place]));
        // A game may show its pile sorted, and then the places say nothing.
        if fixed.is_empty()
            || (shuffle == 0 && order_among(held, &again) == order_among(&again, held))
        {
            return Ok(());
        }
    }
    broken(
        held[fixed[0]],
        &format!("is always card {} of {}, wherever the shuffle puts it", fixed[0] + 1, held.len()),
    )
}

/// Those of the cards that the others have too, with copies that lie together counted once.
fn order_among(cards: &[Card], others: &[Card]) -> Vec<Card> {
    let mut shared = Vec::from_iter(cards.iter().copied().filter(|card| others.contains(card)));
    shared.dedup();
    shared
}
