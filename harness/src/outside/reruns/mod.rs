//! The checks that have a process play some of a match again, once the match is over.
//!
//! One process does it all, a rerun at a time. What is sampled depends only on the seed and the
//! deal's cards, so `deep` does all that `standard` would, and shrinking can drop other deals.

// From the bottom. Each imports only from those before it.
mod rerun;

mod copies;
mod leak;
mod scene;

mod inquiry;

mod twin;

use super::process::Processes;
use crate::contract::{Digest, Rng, Stream};
use crate::driver::{Blame, Checks, Plan, Review, Step};
use crate::laws::Check;
use rerun::{Halt, PlayedDeal, Rerun};
use std::hash::{Hash, Hasher};

/// At `standard`: one in so many is sampled.
const MATCHES_PER_REPEAT: u32 = 32;
const DEALS_PER_COPY: u32 = 24;
const FIRST_DEALS_PER_TWIN: u32 = 2;
const DEALS_PER_TWIN: u32 = 16;
/// At `deep`: the twins of the first deal, and of each later one.
const DEEP_TWINS: [u64; 2] = [8, 2];
/// Where an engine can't start at a deal, it plays up to it, but no further than this.
const MOST_STEPS_BEFORE: usize = 160;

pub(super) fn review(processes: &Processes, review: Review<'_>) -> Result<(), Blame> {
    match check_match(&mut Rerun::new(processes, review)) {
        Err(Halt::Fault(blame)) => Err(blame),
        Ok(()) | Err(Halt::OutOfTime) => Ok(()),
    }
}

fn check_match(rerun: &mut Rerun<'_>) -> Result<(), Halt> {
    let Review { plan, log, conditions, .. } = rerun.review;
    let is_deep = conditions.checks == Checks::Deep;
    if is_deep || Rng::stream(plan.seed, Stream::Checks, u64::MAX).one_in(MATCHES_PER_REPEAT) {
        copies::check_repeat(rerun)?;
    }
    let boundaries = (0..log.len()).filter(|index| log[*index].is_boundary);
    let ends = boundaries.clone().skip(1).chain([log.len() - 1]);
    for (number, (first, last)) in boundaries.zip(ends).enumerate() {
        let Some(deal) = played_deal(rerun, first, last) else { continue };
        let rng = &mut Rng::stream(deal.key, Stream::Checks, 0);
        let one_in = if number == 0 { FIRST_DEALS_PER_TWIN } else { DEALS_PER_TWIN };
        let (is_copied, has_twin) = (rng.one_in(DEALS_PER_COPY), rng.one_in(one_in));
        if is_deep || is_copied {
            copies::check_copies(rerun, &deal)?;
        }
        let twins = if is_deep { DEEP_TWINS[number.min(1)] } else { has_twin.into() };
        twin::check_twins(rerun, &deal, twins)?;
    }
    Ok(())
}

/// The deal between two positions of the log, if the engine can be brought to it soon enough.
fn played_deal<'r>(rerun: &Rerun<'r>, first: usize, last: usize) -> Option<PlayedDeal<'r>> {
    let Review { about, plan, log, .. } = rerun.review;
    let mut digest = Digest::default();
    if let Some(Step::Deal(deal)) = log.get(first + 1).and_then(|it| it.step.as_ref()) {
        deal.cards.iter().take(16).for_each(|card| card.0.hash(&mut digest));
    }
    let start = log[first].start.as_ref();
    let start = start.filter(|_| first > 0 && about.checks(Check::FreshDeal.name()));
    (start.is_some() || first <= MOST_STEPS_BEFORE).then_some(())?;
    let mut plan = Plan::clone(plan);
    start.into_iter().for_each(|start| plan.setup.start.clone_from(start));
    let from = if start.is_some() { first } else { 0 };
    Some(PlayedDeal {
        key: plan.seed ^ digest.finish(),
        plan,
        is_afresh: start.is_some(),
        positions: &log[from..=last],
        boundary: first - from,
    })
}
