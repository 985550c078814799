//! Playing a scenario: for each of its seeds, and from each seat if it rotates.

use super::model::Scenario;
use super::play::Choices;
use super::rehearsal::{Rehearsal, Route};
use super::routes::routes;
use super::untested::cant_run;
use super::way::Way;
use crate::checks::Check;
use crate::contract::Setup;
use crate::driver::{Judged, Opening, Pins};
use crate::engine::{Checks, Conditions, Plan, Recording, Rotation, is_unmoved};
use crate::spec::{Stop, StopKind};

/// What its playings have come to so far.
#[derive(Default)]
struct Playings {
    first_passed: Option<Judged>,
    /// Why the first that was left out couldn't be played.
    left_out: Option<String>,
    /// Those found for the last set-up that needed any, which serve its other seeds too.
    routes: Option<(Setup, Vec<Route>)>,
}

impl Playings {
    /// Gives back one that doesn't pass.
    fn add(&mut self, judged: Judged) -> Result<(), Box<Judged>> {
        if judged.stop.is_some() {
            return Err(judged.into());
        }
        self.first_passed.get_or_insert(judged);
        Ok(())
    }
}

impl Scenario<'_> {
    /// Plays it in each way that it asks for and the engine can play. Gives the first that doesn't
    /// pass, or else the first of all. A saved failure is never skipped.
    pub(crate) fn judge(&self, conditions: Conditions) -> Judged {
        // A saved failure may show only under a probe, and must never pass for want of it.
        let checks = if self.saved.is_some() { Checks::Deep } else { conditions.checks };
        let recording = conditions.recording.max(Recording::Steps);
        let suspect = self.saved.as_ref().and_then(|it| Check::of_law(&it.law)).map(Check::law);
        let conditions = Conditions { checks, recording, suspect, ..conditions };
        let (line, mut playings) = (self.document.line(), Playings::default());
        let each = |seed| self.judge_seed(seed, conditions, &mut playings);
        let unpassed = self.seeds.clone().try_for_each(each).err().map(|it| *it);
        let mut judged = unpassed.or(playings.first_passed).unwrap_or_else(|| {
            Judged::unplayed(line, Stop::skipped(line, playings.left_out.unwrap_or_default()))
        });
        if let Some(stop) = judged.stop.as_mut().filter(|it| it.kind == StopKind::Skipped)
            && self.saved.is_some()
        {
            let advice = "if the engine is meant to play so, delete the file, and run its seed again for a new one";
            *stop = cant_run(stop.line, &format!("{}; {advice}", stop.reason));
        }
        judged
    }

    fn judge_seed(
        &self,
        seed: u64,
        conditions: Conditions,
        playings: &mut Playings,
    ) -> Result<(), Box<Judged>> {
        let plan = match self.plan_with_stand_ins(seed) {
            Ok(plan) => plan,
            Err(cause) => {
                playings.left_out.get_or_insert(cause);
                return Ok(());
            }
        };
        let rehearsal = || Rehearsal::of(self, plan.clone());
        if let Some((lack, rehearsal)) =
            self.lack(&plan.setup).and_then(|it| Some((it, rehearsal()?)))
        {
            let opening = self.opening_to_rotate(&plan, &rehearsal.choices)?;
            let rotations = opening.map(|it| Vec::from_iter(0..it.seating.count()));
            self.judge_routes(&rehearsal, &plan, rotations.as_deref(), conditions, playings)?;
            playings.left_out.get_or_insert(lack);
            return Ok(());
        }
        let (unturned, choices) =
            self.judge_once(plan.clone(), &Way::default(), &Choices::default(), conditions);
        playings.add(unturned)?;
        let Some(opening) = self.opening_to_rotate(&plan, &choices)? else { return Ok(()) };
        let mut lacking = Vec::new();
        for places in 1..opening.seating.count() {
            let mut plan = plan.clone();
            plan.setup.start =
                Rotation { seating: opening.seating, places }.settings(&opening.start);
            // A key that the engine lacks is needed only if the rotation changes it.
            plan.setup.start.0.retain(|(name, value)| {
                self.game.support.takes(name) || !is_unmoved(value, opening.start.get(name))
            });
            match self.lack(&plan.setup) {
                Some(_) => lacking.push(places),
                None => playings.add(self.judge_rotated(
                    plan,
                    &Way::rotated(places),
                    &choices,
                    conditions,
                ))?,
            }
        }
        match (!lacking.is_empty()).then(rehearsal).flatten() {
            Some(rehearsal) => {
                self.judge_routes(&rehearsal, &plan, Some(&lacking), conditions, playings)
            }
            None => Ok(()),
        }
    }

    /// With the engine's own values for the options that it doesn't set, unless those change its outcome.
    fn plan_with_stand_ins(&self, seed: u64) -> Result<Plan, String> {
        let mut stand_ins = self.game.support.usual_rules.clone();
        stand_ins.0.retain(|(name, _)| self.pins.rules.get(name).is_none());
        let as_written = || Pins { plain: true, ..self.pins.clone() }.plan(&self.game, seed);
        let rehearsal = (!stand_ins.0.is_empty()).then(|| Rehearsal::of(self, as_written()));
        match rehearsal.flatten().and_then(|it| it.decisive(&stand_ins)) {
            Some(decisive) => {
                Err(format!("the engine plays {decisive}, and that changes its outcome"))
            }
            None => Ok(Pins { usual_rules: stand_ins, ..self.pins.clone() }.plan(&self.game, seed)),
        }
    }

    /// What the engine lacks for a set-up, if a route may do without it. A saved failure needs the very
    /// match that it was found in.
    fn lack(&self, setup: &Setup) -> Option<String> {
        self.game
            .support
            .lack(setup)
            .filter(|_| self.saved.is_none() && self.game.reference.is_some())
    }

    /// Where it begins, if it rotates.
    fn opening_to_rotate(
        &self,
        plan: &Plan,
        choices: &Choices,
    ) -> Result<Option<Opening>, Box<Judged>> {
        let opening = |spot| Some((spot, self.game.leader().opening(&plan.setup)?));
        let Some((spot, opening)) = self.rotate.and_then(opening) else { return Ok(None) };
        let is_seeded = choices.deals.iter().any(|deal| deal.seed.is_some());
        if self.deals_beside_reference() || (opening.is_symmetric && !is_seeded) {
            return Ok(Some(opening));
        }
        // The engine's own options, such as duplicate Bridge, may tell the seats apart. That is no mistake in the file.
        let as_written = Pins { plain: true, ..self.pins.clone() }.plan(&self.game, plan.seed);
        let written = self.game.leader().opening(&as_written.setup);
        if !is_seeded
            && written.is_some_and(|it| it.is_symmetric)
            && !self.game.support.usual_rules.0.is_empty()
        {
            return Ok(None);
        }
        let cause = "`rotate` needs rules that treat every seat alike and deals that the harness makes, and these aren't";
        let cause = cause.to_string() + &self.how(plan.seed, &Way::default());
        let stop = Stop::malformed(self.document.line_of(spot), cause);
        Err(Judged::unplayed(self.document.line(), stop).into())
    }

    fn deals_beside_reference(&self) -> bool {
        self.game.about.tested.deals_itself && self.game.reference.is_some()
    }

    fn judge_rotated(
        &self,
        mut plan: Plan,
        way: &Way,
        choices: &Choices,
        conditions: Conditions,
    ) -> Judged {
        if way.places > 0 && self.deals_beside_reference() {
            let (line, cause) =
                (self.document.line(), "the engine deals for itself, and `rotate` moves the cards");
            return Judged::unplayed(line, Stop::skipped(line, cause));
        }
        plan.styles[..self.game.seating(&plan.setup).count()].rotate_right(way.places);
        let (mut judged, _) = self.judge_once(plan, way, choices, conditions);
        if let Some(fault) = judged.played.as_mut().and_then(|played| played.fault.as_mut())
            && way.places > 0
            && !self.game.leader().about().tested.starts
        {
            let advice = "without `.boundary(..)`, `rotate` moves only what `start` names, so name the dealer there";
            fault.advice.get_or_insert(advice.into());
        }
        judged
    }

    fn judge_routes(
        &self,
        rehearsal: &Rehearsal<'_>,
        plan: &Plan,
        rotations: Option<&[usize]>,
        conditions: Conditions,
        playings: &mut Playings,
    ) -> Result<(), Box<Judged>> {
        let known = playings.routes.take().filter(|(setup, _)| *setup == plan.setup);
        let (setup, routes) =
            known.unwrap_or_else(|| (plan.setup.clone(), routes(&self.game, rehearsal, rotations)));
        for route in &routes {
            let Some(choices) = rehearsal.choices_for(route) else { continue };
            let plan = Plan { setup: route.setup.clone(), ..plan.clone() };
            match self.judge_rotated(plan, &route.way, &choices, conditions) {
                Judged { stop: Some(stop), .. } if stop.kind == StopKind::Skipped => {
                    playings.left_out.get_or_insert(stop.reason);
                }
                judged => playings.add(judged)?,
            }
        }
        playings.routes = Some((setup, routes));
        Ok(())
    }
}
