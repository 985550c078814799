//! A Rust follower playing a match again by itself, as an ordinary match that is given its steps. That
//! runs its own laws, situations and probes.

use super::replay;
use super::source::{Inputs, Source};
use crate::checks::Check;
use crate::engine::{
    Conditions, Dealt, Fault, Move, Plan, Position, Readiness, Recording, Step, Tally,
};
use crate::laws::{Broken, Verdict};
use crate::spec::About;
use std::sync::Arc;

/// The position is that of the game that it has joined. After a fault that is overlooked, it plays once more
/// without that law, so that the rest of the match still gets the others.
pub(super) fn play_alone(follower: &dyn Source, position: &mut Position<'_>) -> Option<Fault> {
    let (mut own, mut muted) = (follower.about().clone(), Vec::new());
    loop {
        let broken = play_once(follower, &own, position).err()?;
        let fault = position.fault_in_log(broken);
        let (law, unheeded) = (fault.law.clone(), position.unless_overlooked(fault));
        if unheeded.is_some() || muted.contains(&law) {
            return unheeded;
        }
        muted.push(law);
        own = own.muting(&muted).into();
    }
}

fn play_once(follower: &dyn Source, own: &Arc<About>, position: &mut Position<'_>) -> Verdict {
    let Position { about, plan, conditions, log, tally, reached, .. } = position;
    if log.is_empty() {
        return Ok(());
    }
    let (mut own_tally, mut number) = (Tally::new(own), log[0].number);
    let inputs = Inputs {
        about: own,
        plan: Plan { is_far: plan.is_far, ..Plan::plain(own, plan.seed, plan.setup.clone()) },
        conditions: Conditions {
            recording: Recording::Off,
            readiness: Readiness::Off,
            ..*conditions
        },
        follower: None,
        overlooks: None,
        tally: &mut own_tally,
    };
    let played = follower.play(inputs, &mut |live| {
        let steps = log.iter().filter_map(|logged| {
            number = logged.number;
            Some(written(logged.step.as_ref()?, about.tested.deals_itself))
        });
        replay::strictly(live, steps)
    });
    tally.checks.0.iter_mut().zip(own_tally.checks.0).for_each(|(sum, more)| *sum += more);
    // Its own laws come last.
    tally.laws.iter_mut().rev().zip(own_tally.laws.iter().rev()).for_each(|(sum, it)| *sum += it);
    for (name, _) in own.situations.iter().zip(&played.reached).filter(|(_, it)| **it) {
        about.situations.iter().position(|known| known == name).inspect(|it| reached[*it] = true);
    }
    let broken = match (played.fault, played.stop) {
        (None, None) => return Ok(()),
        (None, Some(stop)) => {
            let found = format!("that the second time this step fails: {}", stop.reason);
            Broken::of_kind("other-refusal", "the same match when it is played again", found)
                .of_law(Check::Repeat.law())
        }
        (Some(Fault { law, kind, detail, expected, found, advice, cards, leaked, .. }), _) => {
            let cards = cards.iter().filter_map(|name| own.read_card(name).ok());
            let mut broken = Broken::of_kind(&kind, expected, found).detail(detail).cards(cards);
            broken.0.leaked = leaked;
            advice.into_iter().fold(broken, Broken::advice).of_law(&law)
        }
    };
    Err(broken.at(number))
}

fn written(step: &Move, deals_itself: bool) -> Step {
    match step {
        Step::Deal(deal) if deals_itself => {
            Step::Deal(Dealt { seed: Some(deal.seed), ..Dealt::default() })
        }
        Step::Deal(deal) => Step::Deal(Dealt { is_whole: false, ..Dealt::of(deal) }),
        Step::Act(seat, action) => Step::Act(*seat, action.to_string()),
        Step::Table => Step::Table,
    }
}
