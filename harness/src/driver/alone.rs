//! A Rust follower playing a match again by itself, for its own laws, situations and probes.

use super::fault::Fault;
use super::log::{Blame, Logged, Review};
use super::plan::{Conditions, Plan, Recording};
use super::playable::{Inputs, Playable};
use super::replay;
use super::tally::Tally;
use super::trace::{Dealt, Step};
use crate::laws::{Broken, Check};
use crate::spec::About;
use std::sync::Arc;

/// `own` is the follower's own game. The review's is the one that it has joined.
pub(super) fn play_alone(
    follower: &dyn Playable,
    own: &Arc<About>,
    review: Review<'_>,
) -> Result<(), Blame> {
    let Review { about, plan, conditions, log, tally, reached } = review;
    let (mut own_tally, mut step) = (Tally::new(own), 0);
    let inputs = Inputs {
        about: own,
        plan: Plan { is_far: plan.is_far, ..Plan::plain(own, plan.seed, plan.setup.clone()) },
        conditions: Conditions { recording: Recording::Off, ..conditions },
        follower: None,
        tally: &mut own_tally,
    };
    let played = follower.play(inputs, &mut |live| {
        log.iter().try_for_each(|logged| {
            step = logged.number;
            if let Some(written) = written(logged, about.deals_itself) {
                let expected = "the same match when it is played again";
                live.take(&written)?.map_err(|misfit| {
                    let found = format!("that the second time this step fails: {}", misfit.cause);
                    live.fail(Broken::new(expected, found).of(Check::Repeat))
                })?;
            }
            replay::settle(live, None)
        })
    });
    tally.checks.iter_mut().zip(own_tally.checks).for_each(|(sum, more)| *sum += more);
    // Its own laws come last.
    tally.laws.iter_mut().rev().zip(own_tally.laws.iter().rev()).for_each(|(sum, it)| *sum += it);
    for (name, _) in own.situations.iter().zip(&played.reached).filter(|(_, it)| **it) {
        if let Some(index) = about.situations.iter().position(|known| known == name) {
            tally.situations[index] += u64::from(!std::mem::replace(&mut reached[index], true));
        }
    }
    let Some(Fault { law, expected, found, advice, cards, .. }) = played.fault else {
        return Ok(());
    };
    let cards = cards.iter().filter_map(|name| own.read_card(name).ok());
    let mut broken = Broken::new(expected, found).cards(cards).of_law(&law);
    broken.0.advice = advice;
    Err(Blame { step, broken })
}

fn written(logged: &Logged, deals_itself: bool) -> Option<Step> {
    Some(match logged.step.as_ref()? {
        Step::Deal(deal) if deals_itself => {
            Step::Deal(Dealt { seed: Some(deal.seed), ..Dealt::default() })
        }
        Step::Deal(deal) => Step::Deal(Dealt { is_whole: false, ..Dealt::of(deal) }),
        Step::Act(seat, action) => Step::Act(*seat, action.to_string()),
        Step::Table => Step::Table,
    })
}
