//! `secrets`, by twin matches. The deal so far is played again with two cards swapped that a seat can't
//! see. While the table looks the same to that seat, so must all else that reaches it.

use super::needs::{self, Fit};
use super::probe::Probe;
use crate::contract::{Card, Deal, Rng, Stream};
use crate::engine::fault::ENGINE_BOT;
use crate::engine::{Difference, Origin, Pair, Part, Swap};
use crate::laws::Broken;
use crate::spec::About;

/// For a Rust game at `standard`: one round of probes in so many has a twin, and of those whose step
/// names a card that some seat can't see.
const PROBES_PER_TWIN: u32 = 8;
const LIKELY_PROBES_PER_TWIN: u32 = 2;
/// For a process: the twins of a match's first deal and of each later one, in 16ths, at `standard` and at `deep`.
const TWINS_PER_DEAL: [[u32; 2]; 2] = [[8, 1], [128, 32]];
/// A process follows a twin through the rest of its deal, and an early one lasts longest. So up to each of
/// these steps of a deal, a position gets so many 1,024ths of them.
const SHARES: [(u64, u32); 4] = [(1, 532), (16, 20), (64, 4), (128, 1)];
/// Two cards of one hand change nothing, and are drawn again. Nearly all may lie in the undealt rest.
const DRAWS: usize = 24;

pub(super) fn needs(about: &About) -> Fit {
    let tested = &about.tested;
    if !about.is_process() {
        return Fit::Runs;
    }
    let takes_cards = about.by_language(
        "an engine that takes `cards`, and so has no `deals` in its greeting",
        "the method `deal` in place of `deal_own`",
        "the method `deal` in place of `dealOwn`",
    );
    Fit::given(!tested.deals_itself, takes_cards)
        .and(Fit::given(tested.compares_views, needs::VIEW.how(about)))
        .and(if about.reference.is_some() { Fit::Runs } else { needs::zones(about) })
}

/// A process's bot can give a leak away even where there is no view to compare.
pub(super) fn needs_for_bot_alone(about: &About) -> Fit {
    let tested = &about.tested;
    Fit::moot_unless(
        about.is_process() && tested.has_bot && !tested.deals_itself && !tested.compares_views,
    )
}

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let Some(steps) = probe.position.recent_steps() else { return };
    // Earlier deals play no part in the choice, so that shrinking can drop them.
    let key = probe.position.plan.seed ^ probe.position.recent.fingerprint;
    let first_stream = steps + (probe.attempt << 32);
    let stream = |twin: u64| Rng::stream(key, Stream::Checks, first_stream + (twin << 16));
    let mut rng = stream(0);
    for twin in 0..twins_due(probe, steps, &mut rng) {
        let rng = if twin == 0 { rng.clone() } else { stream(twin.into()) };
        if let Some(swap) = choose(probe, rng) {
            probe.compare(Origin::Swapped(Box::new(swap)), blame);
        }
    }
}

#[inline]
fn twins_due(probe: &mut Probe<'_, '_>, steps: u64, rng: &mut Rng) -> u32 {
    let (is_deep, seated) = (probe.position.is_deep(), probe.position.seating.all());
    if probe.about().is_process() {
        let of_deal =
            TWINS_PER_DEAL[usize::from(is_deep)][usize::from(probe.position.counts.deals > 1)];
        let share = SHARES.iter().find(|(last, _)| steps <= *last).map_or(0, |(_, share)| *share);
        return (of_deal * share + rng.below(16 * 1024)) / (16 * 1024);
    }
    let mut is_likely = || {
        let named = named_cards(probe);
        probe.table().zones().any(|(zone, cards)| {
            !(seated - zone.viewers).is_empty() && named.iter().any(|it| cards.contains(it))
        })
    };
    // One draw serves both rates, so the cards are looked at only where it matters.
    let drawn = rng.below(PROBES_PER_TWIN);
    (is_deep || drawn == 0 || (drawn < PROBES_PER_TWIN / LIKELY_PROBES_PER_TWIN && is_likely()))
        .into()
}

#[inline]
fn named_cards(probe: &Probe<'_, '_>) -> Vec<Card> {
    let mut named = Vec::new();
    probe.leader.named_cards(&mut named);
    named
}

/// A seat, and two cards that it can't see now.
#[inline]
fn choose(probe: &mut Probe<'_, '_>, mut rng: Rng) -> Option<Swap> {
    let (seating, has_turn) =
        (probe.position.seating, !probe.position.status.turn.seats().is_empty());
    let seat = match seating.seat(rng.below(seating.count() as u32) as usize) {
        _ if rng.one_in(2) && has_turn => probe.position.chooser,
        any => any,
    };
    let mut hidden = Vec::with_capacity(64);
    let zones = probe.table().zones().filter(|(zone, _)| !zone.viewers.contains(seat));
    zones.for_each(|(_, cards)| hidden.extend_from_slice(cards));
    if hidden.len() < 2 {
        return None;
    } else if probe.leader.about().is_process() {
        // The order of its zones is free, and must not change what a seed checks.
        hidden.sort_unstable();
    }
    // What has just moved is the likeliest to have been given away.
    let mut named = named_cards(probe);
    named.retain(|card| hidden.contains(card));
    let among = if rng.one_in(2) || named.is_empty() { &hidden } else { &named };
    let (one, recent) = (*rng.pick(among), &probe.position.recent);
    let latest = recent.deals.iter().rposition(|deal| deal.cards.contains(&one))?;
    let index = if recent.deals[0].cards.contains(&one) && rng.one_in(2) { 0 } else { latest };
    // Within a suit, a swap seldom makes an earlier play a revoke.
    if rng.one_in(3) && one.custom_index().is_none() {
        hidden.retain(|card| card.custom_index().is_some() || card.suit() == one.suit());
    }
    let mut deal = Deal::clone(&recent.deals[index]);
    let other = (0..DRAWS).map(|_| *rng.pick(&hidden)).find(|other| {
        deal.swap(one, *other);
        deal.cards != recent.deals[index].cards
    })?;
    Some(Swap {
        seat,
        cards: [one, other],
        first_step: recent.first_step,
        index,
        deal: deal.into(),
        rng,
    })
}

fn blame(pair: &Pair, difference: &Difference, about: &About) -> Broken {
    let Origin::Swapped(swap) = &pair.origin else { unreachable!("the probe made this pair") };
    let (seat, [one, other]) = (swap.seat.name(), swap.cards.map(|card| about.card_name(card)));
    let is_bot = difference.part == Part::Choice && about.is_process();
    let expected = match is_bot {
        true => format!("{seat}'s bot to choose the same wherever {one} and {other} lie, unseen"),
        false => format!("{seat} to learn nothing of where {one} and {other} lie, unseen"),
    };
    let advice = match difference.part {
        Part::Refusal => "a refusal may speak only of what the seat can see",
        Part::Events => {
            "hide it in `Event::seen_by`; if the rules announce it, declare that with `.announces(..)`"
        }
        _ if !about.is_process() => {
            "if the rules let it know this, show that in a zone or a counter"
        }
        _ if about.reference.is_none() => {
            "if the rules let it know this, say so with `seen_by` on the zone"
        }
        Part::Choice => "a bot may read only what its seat can see",
        _ => "a view may hold only what its seat has been shown",
    };
    let broken = difference.broken(expected, format_args!("that {difference}"));
    broken.advice(advice).cards(swap.cards).of_law(if is_bot { ENGINE_BOT } else { pair.law })
}
