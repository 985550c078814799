//! `secrets`, by twin matches. The deal so far is played again with two cards swapped that a seat can't
//! see. While the table looks the same to that seat, so must all else that reaches it.

use super::leak;
use super::needs::Fit;
use super::probe::{Finding, Probe};
use crate::contract::{Card, Deal, Rng, Seats, Stream, Table};
use crate::engine::fault::ENGINE_BOT;
use crate::engine::{Difference, EARLY_STEPS, Origin, Pair, Part, Position, Swap, Viewer};
use crate::laws::Broken;
use crate::spec::About;
use std::collections::BTreeSet;

/// For a Rust game at `standard`: one round of probes in so many has a twin, and of those whose step
/// names a card that some seat can't see.
const PROBES_PER_TWIN: u32 = 8;
const LIKELY_PROBES_PER_TWIN: u32 = 2;
/// Without `.secrets(..)`, twins are all that looks for a leak, so there are so many times more.
const LONE_TWINS: u32 = 3;
/// For a process: a twin is aimed at each spot in one seed of so many, and at `deep` also one time in so many.
const SEEDS_PER_SPOT: u64 = 20;
const DEEP_SPOTS_PER_TWIN: u32 = 8;
/// A twin of an early step costs little, so at `deep` each has so many.
const DEEP_EARLY_TWINS: u64 = 2;
/// How many steps a process follows a twin that every other match has from its first deal, and one that isn't aimed.
const OPENING_REACH: usize = EARLY_STEPS as usize;
const FULL_REACH: usize = 64;
/// The others, in a match's first deal and in each later one, in 16ths, at `standard` and at `deep`.
const TWINS_PER_DEAL: [[u32; 2]; 2] = [[1, 1], [128, 32]];
/// A process follows a twin through the rest of its deal, and an early one lasts longest. So up to each of
/// these steps of a deal, a position gets so many 1,024ths of them.
const SHARES: [(u64, u32); 4] = [(1, 532), (16, 20), (64, 4), (128, 1)];
/// Two cards of one hand change nothing, and are drawn again. Nearly all may lie in the undealt rest.
const DRAWS: usize = 24;

/// Its law also runs where only the other ways of looking do.
pub(super) fn needs(about: &About) -> Fit {
    if about.is_process() { leak::needs_views(about) } else { Fit::Runs }
}

/// A process's bot can give a leak away even where there is no view to compare.
pub(super) fn needs_for_bot_alone(about: &About) -> Fit {
    let tested = &about.tested;
    Fit::moot_unless(
        about.is_process() && tested.has_bot && !tested.deals_itself && !tested.compares_views,
    )
}

/// What a twin is for.
#[derive(Clone, Copy)]
enum Errand {
    Any,
    /// A late position, mostly as the seat on turn sees it.
    Spot,
    /// The card at this place in the pack, counted round and round.
    Card(u64),
}

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let is_dealt = !probe.about().tested.deals_itself;
    let Some(steps) = probe.position.recent_steps().filter(|_| is_dealt) else { return };
    // Earlier deals play no part in the choice, so that shrinking can drop them.
    let key = probe.position.plan.seed ^ probe.position.recent.fingerprint;
    let first_stream = steps + (probe.attempt << 32);
    let stream = |twin: u64| Rng::stream(key, Stream::Checks, first_stream + (twin << 16));
    let mut rng = stream(0);
    if !probe.about().is_process() {
        if is_due_in_rust(probe, &mut rng) {
            play(probe, Errand::Any, 0, rng);
        }
        return;
    } else if probe.position.status.turn.seats().is_empty() {
        return;
    }
    let Position { counts, ref plan, ref aim, .. } = *probe.position;
    let (seed, is_deep) = (plan.seed, probe.position.is_deep());
    let is_early = steps <= EARLY_STEPS;
    let aimed = match is_deep && aim.has_news() {
        true if is_early => DEEP_EARLY_TWINS,
        true if rng.one_in(DEEP_SPOTS_PER_TWIN) => 1,
        _ => aim.picks(SEEDS_PER_SPOT).into(),
    };
    for twin in 0..aimed {
        play(probe, if is_early { Errand::Any } else { Errand::Spot }, 0, stream(1 + (twin << 8)));
    }
    if probe.position.is_opening() {
        let place = seed.wrapping_add(13 * probe.attempt);
        play(probe, Errand::Card(place), 0, stream(2));
        play(probe, Errand::Card(place.wrapping_add(17)), 0, stream(1 << 15));
        if seed % 2 == 1 || is_deep {
            play(probe, Errand::Card(place / 2), OPENING_REACH, stream(3));
        }
    }
    let of_deal = TWINS_PER_DEAL[usize::from(is_deep)][usize::from(counts.deals > 1)];
    let share = SHARES.iter().find(|(last, _)| steps <= *last).map_or(0, |(_, share)| *share);
    for twin in 0..(of_deal * share + stream(4).below(16 * 1024)) / (16 * 1024) {
        play(probe, Errand::Any, FULL_REACH, stream(5 + u64::from(twin)));
    }
}

#[inline]
fn play(probe: &mut Probe<'_, '_>, errand: Errand, reach: usize, rng: Rng) {
    let Some(swap) = choose(probe, errand, rng).map(|swap| Swap { reach, ..swap }) else { return };
    if reach > 0 || !probe.about().is_process() {
        return probe.compare(Origin::Swapped(swap.into()), blame);
    }
    let Position { status, actor, counts, about, .. } = *probe.position;
    let (law, legal) = (probe.law, probe.leader.legal(swap.actor(status.turn).unwrap_or(actor)));
    probe.ask(swap.questions(status.turn, &legal, about), move |answers, _, _| {
        let heard = answers.into_iter().map(|answer| answer.text).collect();
        let origin = Origin::Swapped(Swap { heard, ..swap }.into());
        Ok(Finding::Compare(Pair { law, step: counts.steps, origin, blame }))
    });
}

#[inline]
fn is_due_in_rust(probe: &mut Probe<'_, '_>, rng: &mut Rng) -> bool {
    let (is_deep, seated) = (probe.position.is_deep(), probe.position.seating.all());
    let least = if probe.about().tested.rearranges { 1 } else { LONE_TWINS };
    let mut is_likely = || {
        let named = named_cards(probe);
        probe.table().zones().any(|(zone, cards)| {
            !(seated - zone.viewers).is_empty() && named.iter().any(|it| cards.contains(it))
        })
    };
    // One draw serves both rates, so the cards are looked at only where it matters.
    let drawn = rng.below(PROBES_PER_TWIN);
    is_deep || drawn < least || (drawn < PROBES_PER_TWIN / LIKELY_PROBES_PER_TWIN && is_likely())
}

#[inline]
fn named_cards(probe: &Probe<'_, '_>) -> Vec<Card> {
    let mut named = Vec::new();
    probe.leader.named_cards(&mut named);
    named
}

/// Somebody who can't see the card, if one is wanted.
#[inline]
fn choose_viewer(
    probe: &mut Probe<'_, '_>,
    errand: Errand,
    card: Option<Card>,
    rng: &mut Rng,
) -> Option<Viewer> {
    let Position { seating, status, chooser, actor, about, .. } = *probe.position;
    let holders =
        probe.table().zones().filter(|(_, cards)| card.is_some_and(|it| cards.contains(&it)));
    let seen_by = holders.map(|(zone, _)| zone.viewers).reduce(|one, other| one - (one - other));
    let is_blind = |it: &Viewer| !it.is_among(seen_by.unwrap_or(Seats::NONE), seating.all());
    let blind = || Viewer::all(seating.all(), about).filter(is_blind);
    let any = blind().nth(rng.below(blind().count().max(1) as u32) as usize)?;
    let is_on_turn = if let Errand::Spot = errand { !rng.one_in(4) } else { rng.one_in(2) };
    // An engine may show a dummy a view on its turn, though another seat chooses.
    let on_turn = Viewer::At(if actor != chooser && rng.one_in(2) { actor } else { chooser });
    let has_turn = !status.turn.seats().is_empty() && is_blind(&on_turn);
    Some(if is_on_turn && has_turn { on_turn } else { any })
}

/// Within a suit, a swap seldom makes an earlier play a revoke. A game's own cards have no suits.
#[inline]
fn is_of_one_suit(one: Card, other: Card) -> bool {
    one.custom_index().or(other.custom_index()).is_some() || one.suit() == other.suit()
}

/// Late in a deal, most swaps would have changed its course. Gives the cards in hands that can be swapped within
/// their suits, and the cards to swap them with: those still to be played, and not those that lie face down in tricks.
fn likeliest_to_hold(mut hidden: Vec<Card>, table: &Table) -> (Vec<Card>, Vec<Card>) {
    let lies_in = |card: &Card, name: &str| {
        table.zones().any(|(zone, it)| zone.name == name && it.contains(card))
    };
    let is_unplayed = |card: &Card| lies_in(card, "hand") || lies_in(card, "stock");
    if hidden.iter().filter(|card| is_unplayed(card)).count() > 1 {
        hidden.retain(is_unplayed);
    }
    let is_apart = |one: &Card, other: &Card| {
        table.zones().all(|(_, it)| !it.contains(one) || !it.contains(other))
    };
    let has_mate =
        |one: &Card| hidden.iter().any(|it| is_of_one_suit(*one, *it) && is_apart(one, it));
    (
        hidden.iter().copied().filter(|card| lies_in(card, "hand") && has_mate(card)).collect(),
        hidden,
    )
}

/// A viewer, and two cards that it can't see now.
#[inline]
fn choose(probe: &mut Probe<'_, '_>, errand: Errand, mut rng: Rng) -> Option<Swap> {
    let wanted = if let Errand::Card(place) = errand {
        let pack = BTreeSet::from_iter(probe.table().all_cards().iter().copied());
        pack.iter().nth((place % pack.len().max(1) as u64) as usize).copied()
    } else {
        None
    };
    let (viewer, seated) =
        (choose_viewer(probe, errand, wanted, &mut rng)?, probe.position.seating.all());
    let mut hidden = Vec::with_capacity(64);
    let zones = probe.table().zones().filter(|(zone, _)| !viewer.is_among(zone.viewers, seated));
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
    if let Errand::Spot = errand {
        (named, hidden) = likeliest_to_hold(hidden, &probe.position.table);
    }
    let is_any = rng.one_in(if let Errand::Spot = errand { 8 } else { 2 });
    let among = if is_any || named.is_empty() { &hidden } else { &named };
    let (one, recent) = (wanted.unwrap_or(*rng.pick(among)), &probe.position.recent);
    let latest = recent.deals.iter().rposition(|deal| deal.cards.contains(&one))?;
    let index = if recent.deals[0].cards.contains(&one) && rng.one_in(2) { 0 } else { latest };
    let mut deal = Deal::clone(&recent.deals[index]);
    let is_suited = rng.one_in(3) || matches!(errand, Errand::Spot);
    let mut draw_from = |cards: &[Card]| {
        (0..DRAWS).map(|_| *rng.pick(cards)).find(|other| {
            deal.swap(one, *other);
            deal.cards != recent.deals[index].cards
        })
    };
    let suit = || Vec::from_iter(hidden.iter().copied().filter(|it| is_of_one_suit(one, *it)));
    let suited = is_suited.then(|| draw_from(&suit()));
    let cards = [one, suited.flatten().or_else(|| draw_from(&hidden))?];
    let zone_of = |card: Card| {
        let mut zones = probe.position.table.zones();
        zones.find(|(zone, it)| it.contains(&card) && !viewer.is_among(zone.viewers, seated))
    };
    let zones = [zone_of(cards[0])?.0, zone_of(cards[1])?.0];
    let (first_step, deal) = (recent.first_step, deal.into());
    Some(Swap { viewer, cards, zones, reach: 0, heard: Vec::new(), first_step, index, deal, rng })
}

fn blame(pair: &Pair, difference: &Difference, about: &About) -> Broken {
    let Origin::Swapped(swap) = &pair.origin else { unreachable!("the probe made this pair") };
    let cards = [0, 1].map(|index| (swap.cards[index], swap.zones[index]));
    let is_bot = difference.part == Part::Choice && about.is_process();
    let leak = leak::of_swap(swap.viewer, cards, difference, about);
    leak.cards(swap.cards).of_law(if is_bot { ENGINE_BOT } else { pair.law })
}
