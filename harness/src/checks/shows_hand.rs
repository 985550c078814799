//! `shows-hand`: a seat's view changes with the hand that it may see. One that doesn't would pass every test for leaks.
//!
//! A view may give only a total or the ranks, so it fails only if it stays the same through many other hands.

use super::leak;
use super::needs::Fit;
use super::probe::{Finding, Probe, Question, view_in};
use crate::contract::{Card, Deal, Rng, Seat, Stream};
use crate::engine::{
    Dealt, Glimpse, Onlookers, Outing, Outings, Outlook, Plan, Request, Viewer, lying, own_hand,
};
use crate::laws::{Broken, Verdict};
use crate::spec::About;
use std::rc::Rc;

/// So many other hands are tried, and the view must have been the same for at least so many.
const OTHER_HANDS: usize = 40;
const FEWEST_ALIKE: usize = 20;
const SEEDS_PER_PROBE: u64 = 32;
const SEEDS_PER_PROBE_OUTSIDE: u64 = 8;

pub(super) fn needs(about: &About) -> Fit {
    Fit::moot_unless(about.tested.has_views && leak::needs_views(about) == Fit::Runs)
}

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let (about, position) = (probe.about(), &probe.position);
    let one_in = if about.is_outside() { SEEDS_PER_PROBE_OUTSIDE } else { SEEDS_PER_PROBE };
    let is_due = position.plan.seed.is_multiple_of(one_in) || position.is_deep();
    if let Some(deal) = position.recent.deals.first().filter(|_| is_due && probe.attempt == 0) {
        look(probe, deal.clone());
    }
}

fn look(probe: &mut Probe<'_, '_>, deal: Rc<Deal>) {
    let (seat, cards) = (probe.position.chooser, Vec::from_iter(lying(probe.table())));
    let hand = own_hand(cards.iter().copied(), seat);
    let unseen = Vec::from_iter(cards.iter().copied().filter(|it| !it.1.viewers.contains(seat)));
    if hand.is_empty() || unseen.is_empty() {
        return;
    }
    // Of a card that has copies, an engine may swap any.
    let is_single = |card: &Card| cards.iter().filter(|it| it.0 == *card).count() == 1;
    let mut singles = [hand.clone(), Vec::from_iter(unseen.iter().map(|it| it.0))];
    for cards in &mut singles {
        cards.retain(is_single);
        cards.sort_unstable();
    }
    let outlook =
        Outlook::of_hand(Viewer::At(seat), hand, unseen, probe.position.status.turn.seats());
    probe.glimpse(outlook, |it, all| all.opening = Some((it, deal)));
    if probe.about().tested.swaps && singles.iter().all(|it| !it.is_empty()) {
        let mut swap = || singles.each_ref().map(|cards| *probe.rng.pick(cards));
        let swaps = Vec::from_iter((0..OTHER_HANDS).map(|_| swap()));
        probe.questions.push(with_swaps(seat, swaps, 1));
    }
}

/// One swap nearly always settles it, so the rest wait for its answer.
fn with_swaps(seat: Seat, swaps: Vec<[Card; 2]>, count: usize) -> Question {
    let asked = [None].into_iter().chain(swaps[..count].iter().copied().map(Some));
    let requests = asked.map(|swap| Request::View(Viewer::At(seat), swap)).collect();
    Question::new(requests, move |answers, _, position| {
        let mut views = Vec::from_iter(answers.iter().map(|it| view_in(it, position.about)));
        let plain = views.remove(0);
        views.retain(|view| !view.is_null());
        match views.iter().all(|view| *view == plain) {
            _ if plain.is_null() => Ok(Finding::Idle),
            false => Ok(Finding::Held),
            true if count < swaps.len() => Ok(Finding::Ask(with_swaps(seat, swaps, OTHER_HANDS))),
            true if views.len() < FEWEST_ALIKE => Ok(Finding::Idle),
            true => Err(unchanged(seat, "one of its cards was swapped for an unseen one")
                .advice("put the seat's hand in its view, and build the view from the cards that a swap moves")),
        }
    })
}

/// Holds the first seat's view against those of other deals: with one card changed, if the engine takes cards.
pub(crate) fn judge_by_other_deals(
    (glimpse, deal): &(Glimpse, Rc<Deal>),
    plan: &Plan,
    outings: Outings<'_>,
) -> Option<Verdict> {
    let Outlook { viewer, hand, unseen, .. } = &glimpse.outlook;
    let mut unseen = Vec::from_iter(unseen.iter().map(|it| it.0));
    unseen.sort_unstable();
    let (mut rng, mut alike) = (Rng::stream(plan.seed, Stream::Checks, u64::MAX - 1), 0);
    // Where the first seat to act goes by the cards, it takes more deals to come to this one.
    for _ in 0..4 * OTHER_HANDS {
        let (mut other, mut plan) = (Deal::clone(deal), plan.clone());
        other.swap(*rng.pick(hand), *rng.pick(&unseen));
        plan.seed = if deal.draw.seeded { rng.seed() } else { plan.seed };
        let (first_deal, onlookers) =
            ((!deal.draw.seeded).then(|| Dealt::of(&other)), Onlookers::One(*viewer));
        let others = outings(Outing { plan, onlookers, first_deal, deals: 1, decisions: 0 })?;
        let is_like = |it: &&Glimpse| {
            it.outlook.hand != *hand && it.outlook.on_turn == glimpse.outlook.on_turn
        };
        match others.first().filter(is_like) {
            Some(other) if other.view != glimpse.view => return Some(Ok(())),
            Some(_) => alike += 1,
            None => {}
        }
        if alike == OTHER_HANDS {
            break;
        }
    }
    let broken = unchanged(viewer.seat()?, "it was dealt other cards");
    (alike >= FEWEST_ALIKE).then(|| {
        Err(broken.advice(
            "put the seat's hand in its view; if it may not look at its cards yet, leave it out of those who see that zone",
        ))
    })
}

fn unchanged(seat: Seat, when: &str) -> Broken {
    let expected = format!("{}'s view to change with its own hand", seat.name());
    Broken::of_kind("same-view", expected, format_args!("the same view each time that {when}"))
}
