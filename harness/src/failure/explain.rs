//! Playing a failing seed again under every check, to write its failure down.

use super::experiments::Experiments;
use super::shrink::{Goal, shrink_failure};
use crate::checks::Check;
use crate::contract::Seating;
use crate::driver::{Played, Signature};
use crate::engine::{Checks, Fault, Plan, Recording};
use crate::results::{Account, MOST_FILMED_STEPS, Shrunk, Subject, Transcript, film};
use crate::scenario::{Ending, MOST_SCENARIO_BYTES, Scenario, Writer, documents};
use serde::{Deserialize, Serialize};
use std::{fs, path::Path};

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
        || [Check::Budget, Check::Bot].into_iter().any(|check| fault.law == check.law())
        // A pile's order, whose fault names cards, is checked in any deal.
        || (fault.law == Check::FairDeal.law() && fault.cards.is_empty())
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Explained {
    /// As its seed has it.
    pub fault: Fault,
    pub scenario: String,
    pub scene: Option<Transcript>,
    pub shrunk_steps: Option<u64>,
    pub shrunk: Option<Shrunk>,
    /// The level at which it shows.
    pub checks: Checks,
    /// As found, with shrinking still to come.
    pub is_draft: bool,
    /// How many steps shrinking has played.
    pub spent: usize,
}

impl Account {
    /// Its file, if that is here as it was saved. A shard may have run on another machine.
    pub(crate) fn file_at_hand(&self) -> Option<&Path> {
        let (file, scenario) = (Path::new(self.file.as_ref()?), self.scenario.as_ref()?);
        (file.is_file() && fs::read(file).ok()? == scenario.as_bytes()).then_some(file)
    }

    /// Takes a better account of this failure.
    pub(crate) fn absorb_account(&mut self, account: Explained) {
        (self.scenario, self.shrunk_steps) = (Some(account.scenario), account.shrunk_steps);
        (self.fault, self.scene) = (account.fault, account.scene.or(self.scene.take()));
    }
}

/// The account that needs no match to be played: the seed and its set-up.
pub(super) fn by_seed(subject: &Subject, plan: Plan, seating: Seating, fault: &Fault) -> Explained {
    let (about, plant) = (&subject.game.about, subject.flags.plant.as_deref());
    let writer = Writer { about, plan: &plan, plant, title: None, ending: Ending::Failure(fault) };
    let (scenario, unplayed) =
        (writer.with_bots(seating), Played::unrecorded(about, plan, Some(fault.clone())));
    Explained {
        scenario,
        scene: Some(Transcript::of(&Played { seating: Some(seating), ..unplayed })),
        fault: fault.clone(),
        shrunk_steps: None,
        shrunk: None,
        checks: Checks::Deep,
        is_draft: false,
        spent: 0,
    }
}

/// The subject, going on where it can after any fault that has another cause.
fn heeding_only(subject: &Subject, cause: &Signature) -> Subject {
    let cause = cause.clone();
    subject.overlooking(move |fault| !cause.covers(fault))
}

/// Sends better and better accounts of a seed's first fault of this cause, which is known as `fault`
/// until it is played again. They are yet to be confirmed. Shrinking may play `budget` steps.
pub(crate) fn explain(
    subject: &Subject,
    (seed, fault): (u64, &Fault),
    cause: &Signature,
    budget: usize,
    send: &dyn Fn(Explained),
) {
    let mut subject = heeding_only(subject, cause);
    subject.suspect = subject.game.about.tested.ready.names().find(|law| *law == cause.law);
    let subject = &subject;
    let (plan, about, plant) =
        (subject.plan(seed), &subject.game.about, subject.flags.plant.as_deref());
    let seating = subject.game.seating(&plan.setup);
    send(by_seed(subject, plan.clone(), seating, fault));
    // At `deep` a fault of another cause may come first.
    let levels = [Checks::Deep, subject.flags.checks].into_iter().filter(|_| !fault.is_fatal());
    let mut replays = levels.map(|checks| (checks, subject.replay(seed, checks, Recording::Steps)));
    let again = replays.find(|(_, played)| Goal::Break(cause).is_met_by(played));
    let Some((checks, found @ Played { fault: Some(fault), .. })) = &again else { return };
    let account = |fault: &Fault, scenario: Option<String>| {
        let by_seed = by_seed(subject, plan.clone(), seating, fault);
        let scenario = scenario.filter(|text| text.len() <= MOST_SCENARIO_BYTES);
        Explained {
            scenario: scenario.unwrap_or(by_seed.scenario),
            scene: None,
            checks: *checks,
            ..by_seed
        }
    };
    let scene = Some(Transcript::of(found).recent());
    if found.seating.is_none() || needs_bots(fault) {
        return send(Explained { scene, ..account(fault, None) });
    }
    let writer = Writer { about, plan: &plan, plant, title: None, ending: Ending::Failure(fault) };
    let as_found = writer.with_steps(&found.frames);
    send(Explained { scene, is_draft: true, ..account(fault, Some(as_found)) });

    // The file says where the seed failed, and how the shrunk steps do.
    let mut left = budget;
    let (best, shrunk_at) = shrink_failure(subject, cause, *checks, found, &mut left);
    let spent = budget - left;
    let shrunk_fault = Fault { step: fault.step, ..best.fault.clone().unwrap_or(fault.clone()) };
    let text = Writer { plan: &best.plan, ending: Ending::Failure(&shrunk_fault), ..writer }
        .with_steps(&best.frames);
    let shrunk_steps = (text.len() <= MOST_SCENARIO_BYTES).then_some(best.frames.len() as u64);
    send(Explained { shrunk_steps, spent, ..account(fault, Some(text.clone())) });

    let experiments = Experiments { subject, checks: shrunk_at, shrunk: &best };
    let shrunk = Some(Shrunk { facts: shrunk_fault.facts, tied: experiments.tied_options() });
    send(Explained { shrunk_steps, spent, shrunk, ..account(fault, Some(text)) });
}

/// Says whether the text, read back and played, breaks the cause's law, and then gives its film if that `is_filmed`.
pub(crate) fn confirm(
    subject: &Subject,
    text: &str,
    cause: &Signature,
    (checks, is_filmed): (Checks, bool),
    confirmed: &dyn Fn(bool),
) -> Option<String> {
    let games = [heeding_only(subject, cause).game];
    let scenario = documents(text).next().and_then(|it| Scenario::read(it, &games).ok());
    // A saved failure is always played at `deep`.
    let scenario = scenario.map(|it| if checks == Checks::Deep { it } else { it.unsaved() });
    let failing = |recording| {
        let played = scenario.as_ref()?.judge(subject.conditions(checks, recording)).played;
        played.filter(|played| played.broke(&cause.law))
    };
    let played = failing(Recording::Steps);
    confirmed(played.is_some());
    let is_short = played.is_some_and(|played| played.frames.len() <= MOST_FILMED_STEPS);
    let played = (is_filmed && is_short).then(|| failing(Recording::Pictures))??;
    Some(film(&Transcript::of(&played), played))
}
