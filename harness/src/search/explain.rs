//! Playing a failing seed again under every check, to write its failure down.

use super::shrink::{Goal, shrink};
use super::worker::{Emit, Message};
use super::{FailureResult, Subject, Transcript};
use crate::contract::Seating;
use crate::driver::{Checks, Fault, Plan, Played, Recording};
use crate::laws::Check;
use crate::scenario::{Ending, MOST_SCENARIO_BYTES, Scenario, Writer, documents};
use serde::{Deserialize, Serialize};

/// A match as a scenario: a saved failure, if a law broke.
pub(crate) fn as_scenario(played: &Played, plant: Option<&str>) -> Option<String> {
    let Played { about, plan, fault, table, .. } = played;
    let broken_law = fault.as_ref().filter(|fault| about.has_law(&fault.law));
    let ending = broken_law.map(Ending::Failure).or(table.as_ref().map(Ending::At))?;
    let writer = Writer { about, plan, plant, title: None, ending };
    Some(match played.seating {
        Some(_) if !broken_law.is_some_and(needs_bots) => writer.with_steps(&played.frames),
        seating => writer.with_bots(seating.unwrap_or(Seating::COMPASS)),
    })
}

/// Failures that explicit deals and actions would hide.
fn needs_bots(fault: &Fault) -> bool {
    fault.is_fatal()
        || [Check::Budget, Check::Bot, Check::FairDeal].into_iter().any(|check| fault.is(check))
}

#[derive(Serialize, Deserialize)]
pub(super) struct Explained {
    pub scenario: String,
    pub scene: Option<Transcript>,
    pub shrunk_steps: Option<u64>,
    /// As found, with shrinking still to come.
    pub is_draft: bool,
}

impl FailureResult {
    /// Takes a better account of this failure.
    pub(super) fn absorb_account(&mut self, account: Explained) {
        (self.scenario, self.shrunk_steps) = (Some(account.scenario), account.shrunk_steps);
        self.scene = account.scene.or(self.scene.take());
    }
}

/// The account that needs no match to be played: the seed and its set-up.
pub(super) fn by_seed(subject: &Subject, plan: Plan, seating: Seating, fault: &Fault) -> Explained {
    let (about, plant) = (&subject.game.about, subject.flags.plant.as_deref());
    let writer = Writer { about, plan: &plan, plant, title: None, ending: Ending::Failure(fault) };
    let scenario = writer.with_bots(seating);
    let scene = Transcript::of(&Played::unrecorded(about, plan, Some(fault.clone())));
    Explained { scenario, scene: Some(scene), shrunk_steps: None, is_draft: false }
}

/// Sends better and better accounts of a failure. They are yet to be confirmed.
pub(super) fn explain(subject: &Subject, seed: u64, fault: &Fault, emit: Emit<'_>) {
    let send = |scenario, scene, shrunk_steps, is_draft| {
        emit(Message::Explained(Box::new(Explained { scenario, scene, shrunk_steps, is_draft })))
    };
    let (plan, about, plant) =
        (subject.plan(seed), &subject.game.about, subject.flags.plant.as_deref());
    let writer = Writer { about, plan: &plan, plant, title: None, ending: Ending::Failure(fault) };
    let Explained { scenario: by_seed, scene, .. } =
        by_seed(subject, plan.clone(), subject.game.seating(&plan.setup), fault);
    send(by_seed.clone(), scene, None, false);
    let again = (!fault.is_fatal()).then(|| subject.replay(seed, Recording::Steps));
    let Some(found) = again.filter(|played| played.broke(&fault.law)) else { return };
    let scene = Some(Transcript::of(&found).recent());
    if found.seating.is_none() || needs_bots(fault) {
        return send(by_seed, scene, None, false);
    }
    let as_found = writer.with_steps(&found.frames);
    let is_readable = as_found.len() <= MOST_SCENARIO_BYTES;
    send(if is_readable { &as_found } else { &by_seed }.clone(), scene, None, true);

    // The file says where the seed failed, and how the shrunk steps do.
    let best = shrink(subject, Goal::Break(&fault.law), Played { fault: None, ..found });
    let shrunk_fault = Fault { step: fault.step, ..best.fault.unwrap_or(fault.clone()) };
    let shrunk = Writer { plan: &best.plan, ending: Ending::Failure(&shrunk_fault), ..writer }
        .with_steps(&best.frames);
    if shrunk.len() <= MOST_SCENARIO_BYTES {
        send(shrunk, None, Some(best.frames.len() as u64), false);
    }
}

/// Whether the text, read back and played, breaks this law.
pub(super) fn shows(subject: &Subject, text: &str, law: &str) -> bool {
    let games = std::slice::from_ref(&subject.game);
    let scenario = documents(text).next().and_then(|document| Scenario::read(document, games).ok());
    let conditions = subject.conditions(Checks::Deep, Recording::Steps);
    scenario.and_then(|it| it.judge(conditions).played).is_some_and(|played| played.broke(law))
}
