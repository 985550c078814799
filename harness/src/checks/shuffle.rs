//! `engine-shuffle`: the deals that an engine makes for itself fill every pile, and go by the seed.

use super::fair_deal::{self, has_many_outcomes};
use super::needs::{self, Fit};
use super::probe::{Finding, Probe};
use crate::contract::Draw;
use crate::engine::fault::ENGINE_SHUFFLE;
use crate::engine::{Answer, DEAL, Dealt, Request};
use crate::laws::{Broken, Checked, Verdict};
use crate::spec::About;

const DEALS_PER_PROBE: u32 = 8;

pub(super) fn needs(about: &About) -> Fit {
    // Alone, an engine that deals for itself names no piles for a shuffle to fill.
    needs::process(about)
        .and(Fit::moot_unless(about.reference.is_some() || !about.tested.deals_itself))
        // A `Loop` can't make a deal without playing it.
        .and(Fit::moot_unless(!about.tested.is_loop))
        .and(Fit::given(about.tested.shuffles, needs::SHUFFLE.how(about)))
}

/// The deal that is due, if the engine can be asked to shuffle it.
fn due_draw(probe: &Probe<'_, '_>) -> Option<Draw> {
    let is_due = probe.follower.is_none_or(|standing| standing.turn == DEAL);
    let draw = (is_due && probe.about().tested.shuffles).then(|| probe.leader.due_draw())?;
    (draw.wanted() <= draw.pool.len() && !draw.seeded).then_some(draw)
}

/// Asks for one seed twice, and then for another.
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let is_sampled = probe.samples(1, DEALS_PER_PROBE) || probe.position.counts.chances == 0;
    let Some(draw) = is_sampled.then(|| due_draw(probe)).flatten() else { return };
    let seed = probe.rng.seed();
    let seeds = [seed, seed, seed ^ 1];
    probe.ask(
        seeds.map(|seed| Request::Shuffle(draw.clone(), seed)).into(),
        move |answers, _, position| {
            let deals = answers.into_iter().map(|answer| fitting(answer, &draw, position.about));
            let deals = deals.collect::<Checked<Vec<Dealt>>>()?;
            let sizes = deals[0].piles.iter().map(|(_, cards)| cards.len());
            if deals[0] != deals[1] {
                let found = format!("two different deals from seed {seed}");
                return Err(Broken::of_kind("unrepeatable", "one seed to give one deal", found));
            } else if deals[0] == deals[2] && has_many_outcomes(&draw.pool, sizes) {
                let found = format!("one deal from seeds {seed} and {}", seeds[2]);
                return Err(Broken::of_kind(
                    "same-deal",
                    "another seed to give another deal",
                    found,
                ));
            }
            Ok(Finding::Held)
        },
    );
}

/// Asks for every deal once, for `fair-deal` to count.
#[inline]
pub(super) fn probe_fairness(probe: &mut Probe<'_, '_>) {
    let tested = &probe.about().tested;
    let is_counted = tested.shuffles && !tested.deals_itself && probe.position.at_boundary();
    let Some(draw) = is_counted.then(|| due_draw(probe)).flatten() else { return };
    let request = Request::Shuffle(draw.clone(), probe.rng.seed());
    probe.ask(vec![request], move |mut answers, _, position| {
        let dealt = fitting(answers.remove(0), &draw, position.about)?;
        fair_deal::check_dealt(position, &dealt, &draw.pool).map(|()| Finding::Held)
    });
}

fn fitting(Answer { mut dealt, .. }: Answer, draw: &Draw, about: &About) -> Checked<Dealt> {
    dealt.piles.iter_mut().for_each(|(_, cards)| cards.sort_unstable());
    check_fits(&dealt, draw, about).map(|()| dealt)
}

/// Holds that a deal is the one that the draw asks for.
pub(crate) fn check_fits(dealt: &Dealt, draw: &Draw, about: &About) -> Verdict {
    let broken = match dealt.fit(draw, about) {
        Ok(_) if dealt.fills(draw) => return Ok(()),
        Ok(_) => Broken::of_kind("too-few-cards", "a shuffle to fill every hand", "too few cards"),
        Err(misfit) => {
            let found = format!("that {}", misfit.cause);
            Broken::of_kind("other-cards", "a shuffle to deal from the pack", found)
        }
    };
    Err(broken.of_law(ENGINE_SHUFFLE))
}
