//! Playing a scenario on an engine that lacks some option's default, where that makes no difference.

use super::model::Scenario;
use super::untested::cant_run;
use crate::contract::{Seating, Settings};
use crate::driver::{Judged, Pins};
use crate::engine::{Checks, Conditions, Recording};
use crate::spec::{Stop, StopKind};
use std::collections::BTreeMap;

/// What the reference alone makes of a scenario.
#[derive(PartialEq)]
struct PlayedOut {
    seating: Seating,
    stop: Option<(StopKind, usize)>,
    scores: BTreeMap<String, i64>,
}

impl Scenario<'_> {
    /// Plays it. A saved failure is never skipped.
    pub(crate) fn judge(&self, conditions: Conditions) -> Judged {
        let mut judged = self.judge_with_stand_ins(conditions);
        if let Some(stop) = judged.stop.as_mut().filter(|it| it.kind == StopKind::Skipped)
            && self.saved.is_some()
        {
            *stop = cant_run(stop.line, &stop.reason);
        }
        judged
    }

    /// With the engine's own values for the options that it doesn't set.
    fn judge_with_stand_ins(&self, conditions: Conditions) -> Judged {
        let mut stand_ins = self.game.support.usual_rules.clone();
        stand_ins.0.retain(|(name, _)| self.pins.rules.get(name).is_none());
        if let Some(decisive) = self.decisive(&stand_ins) {
            let line = self.document.line();
            let cause = format!("the engine plays {decisive}, and that changes its outcome");
            return Judged::unplayed(line, Stop::skipped(line, cause));
        }
        let pins = Pins { usual_rules: stand_ins, ..self.pins.clone() };
        Scenario { pins, ..self.clone() }.judge_as_pinned(conditions)
    }

    /// Those of the values that change its outcome, if any do.
    fn decisive(&self, stand_ins: &Settings) -> Option<Settings> {
        if stand_ins.0.is_empty() {
            return None;
        }
        let usual = self.outcome(&Settings::new());
        if self.outcome(stand_ins) == usual {
            return None;
        }
        let mut each = stand_ins.0.iter().map(|it| Settings::new().with(it.0, it.1.clone()));
        Some(each.find(|one| self.outcome(one) != usual).unwrap_or(stand_ins.clone()))
    }

    fn outcome(&self, stand_ins: &Settings) -> PlayedOut {
        let game = self.game.leader_alone();
        let usual_rules = self.game.about.rules_with(stand_ins);
        let pins = Pins { usual_rules, plain: true, ..self.pins.clone() };
        let seating = game.seating(&pins.setup(&game.about, pins.rules.clone()));
        let alone = Scenario { game, pins, saved: None, finish: false, ..self.clone() };
        let judged = alone.judge_as_pinned(Conditions::new(Checks::Fast, None, Recording::Steps));
        let stop = judged.stop.map(|stop| (stop.kind, stop.line));
        PlayedOut { seating, stop, scores: judged.scores }
    }
}
