//! Playing one seed again under every check, to show it or to write its failure down.

use super::shrink::{Goal, Line, shrink};
use super::worker::{Emit, Message};
use super::{Subject, Transcript};
use crate::contract::Seating;
use crate::driver::{AnyGame, Checks, Fault, Live, Plan, Recording, When};
use crate::laws::Check;
use crate::scenario::{Ending, Halted, Scenario, Script, documents};
use serde::{Deserialize, Serialize};

/// A match that has been played as far as it goes.
pub(crate) struct Replayed<'a> {
    pub game: &'a AnyGame,
    pub plan: Plan,
    pub live: Option<&'a dyn Live>,
    pub fault: Option<Box<Fault>>,
}

/// Plays a seed at `deep`, and lends the outcome to `look`.
pub(crate) fn replay<T>(
    subject: &Subject,
    seed: u64,
    recording: Recording,
    look: impl FnOnce(Replayed<'_>) -> T,
) -> T {
    let (game, plan) = (&subject.game, subject.plan(seed));
    match game.0.begin(plan.clone(), subject.conditions(Checks::Deep, recording)) {
        Err(fault) => look(Replayed { game, plan, live: None, fault: Some(fault) }),
        Ok(mut live) => {
            let fault = live.open().and_then(|()| live.finish()).err();
            look(Replayed { game, plan, live: Some(&*live), fault })
        }
    }
}

impl Replayed<'_> {
    pub fn transcript(&self) -> Transcript {
        Transcript::new(self.game.0.about(), &self.plan, self.live, self.fault.as_deref())
    }

    /// The match as a scenario: a saved failure, if a law broke.
    pub fn scenario(&self, plant: Option<&str>) -> Option<String> {
        let (about, table) =
            (self.game.0.about(), self.live.and_then(|live| live.picture(When::Now)));
        let broken_law =
            self.fault.as_deref().filter(|fault| about.every_law().any(|law| law == fault.law));
        let ending = broken_law.map(Ending::Failure).or(table.as_ref().map(Ending::At))?;
        let script = Script { about, plan: &self.plan, plant, title: None, ending };
        Some(match self.live {
            Some(live) if !broken_law.is_some_and(needs_bots) => script.with_steps(live.history()),
            live => script.with_bots(live.map_or(Seating::COMPASS, Live::seating)),
        })
    }
}

/// Failures that explicit deals and actions would hide.
fn needs_bots(fault: &Fault) -> bool {
    super::run::is_fatal(fault)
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

/// Sends better and better accounts of a failure. Each is checked to show it, and the last is kept.
pub(super) fn explain(subject: &Subject, seed: u64, fault: &Fault, play: bool, emit: Emit<'_>) {
    let send = |scenario, scene, shrunk_steps, is_draft| {
        emit(Message::Explained(Box::new(Explained { scenario, scene, shrunk_steps, is_draft })))
    };
    let (plan, about, plant) =
        (subject.plan(seed), subject.game.0.about(), subject.request.plant.as_deref());
    let script = Script { about, plan: &plan, plant, title: None, ending: Ending::Failure(fault) };
    let by_seed = script.with_bots(
        subject.game.0.opening(&plan.setup).map_or(Seating::COMPASS, |opening| opening.seating),
    );
    send(by_seed.clone(), Some(Transcript::new(about, &plan, None, Some(fault))), None, false);
    if !play {
        return;
    }
    let found = replay(subject, seed, Recording::Moves, |replayed| {
        replayed.fault.as_ref().filter(|again| again.law == fault.law)?;
        let frames =
            replayed.live.filter(|_| !needs_bots(fault)).map(|live| live.history().to_vec());
        Some((replayed.transcript().recent(), frames))
    });
    let Some((scene, frames)) = found else { return };
    let Some(frames) = frames else { return send(by_seed, Some(scene), None, false) };
    let as_found = script.with_steps(&frames);
    send(as_found.clone(), Some(scene), None, true);

    let line = shrink(
        subject,
        Goal::Break(&fault.law),
        Line { plan: plan.clone(), frames, fault: None, table: None },
    );
    // The file says where the seed failed, and how the shrunk steps do.
    let shrunk_fault = Fault { step: fault.step, ..line.fault.as_deref().unwrap_or(fault).clone() };
    let shrunk = Script { plan: &line.plan, ending: Ending::Failure(&shrunk_fault), ..script }
        .with_steps(&line.frames);
    if shows(subject, &shrunk, &fault.law) {
        send(shrunk, None, Some(line.frames.len() as u64), false);
    } else if !shows(subject, &as_found, &fault.law) {
        send(by_seed, None, None, false);
    }
}

/// Whether the text, read back and played, breaks this law.
fn shows(subject: &Subject, text: &str, law: &str) -> bool {
    let scenario = documents(text)
        .next()
        .and_then(|document| Scenario::read(&document, std::slice::from_ref(&subject.game)).ok());
    let halted = scenario.and_then(|scenario| {
        scenario.play(subject.conditions(Checks::Deep, Recording::Moves)).halted
    });
    matches!(halted, Some((_, Halted::Failed(fault))) if fault.law == law)
}
