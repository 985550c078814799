//! A saved failure passes only if its bug had the chance to show. These are the ways in which it hadn't.

use super::cut_short::length;
use super::model::{FailureHeader, Scenario};
use crate::checks::ready::{READY_PARTS, ready_needs, ready_parts};
use crate::checks::{Check, Fit, Run};
use crate::driver::{Judged, Played};
use crate::engine::Tally;
use crate::spec::{About, Stop};

pub(super) fn cant_run(line: usize, why: &str) -> Stop {
    Stop::failed(line, format!("this saved failure can't be run: {why}"))
}

fn rows_of(law: &str) -> impl Iterator<Item = Check> + Clone {
    Check::ALL.iter().copied().filter(move |check| check.law() == law)
}

/// The parts of a law's check that run on an engine, and that it could do without.
pub(super) fn parts_running(law: &str, about: &About) -> Vec<&'static str> {
    let names = rows_of(law).filter(|check| check.runs_on(about)).map(|check| check.row().name);
    names.filter(|name| *name != law).chain(ready_parts(law, about)).collect()
}

impl FailureHeader {
    /// Why the check that found it is off.
    fn lack(&self, about: &About) -> Option<String> {
        let (law, rows) = (&self.law, rows_of(&self.law));
        let need = |check: Check| match (check.row().needs)(about) {
            Fit::Needs(_, what) => Some(format!("`{}` needs {what}", check.row().name)),
            Fit::Runs | Fit::Moot => None,
        };
        // A process may have a law of its own by the same name, so only the file tells that this one is ready-made.
        let declared = ready_parts(law, about);
        if READY_PARTS
            .iter()
            .any(|part| self.parts.iter().any(|it| it == part) && !declared.contains(part))
        {
            return Some(match ready_needs(law, about) {
                Fit::Needs(_, what) => format!("`{law}` needs {what}"),
                _ => format!("it needs the ready-made law `{law}`, declared as it was then"),
            });
        }
        // Playing an action that is listed tests `actions` too, with no probe.
        let is_played = law == Check::Actions.law() && about.reference.is_none();
        if !is_played && !rows.clone().any(|check| check.runs_on(about)) {
            let moot = || format!("it needs the kind of engine on which `{law}` is checked");
            return Some(need(Check::of_law(law)?).unwrap_or_else(moot));
        }
        rows.filter(|check| self.parts.iter().any(|part| part == check.row().name)).find_map(need)
    }

    /// Whether its check is one that may find nothing to judge, and did. Any other looks at every
    /// step, so only the fix can have taken its occasion away.
    fn was_idle(&self, about: &About, tally: &Tally) -> bool {
        let may_idle = |check: Check| match check.row().run {
            Run::Named => check.row().is_optional,
            Run::Typed => !about.is_process(),
            Run::Probe(..) => check.row().level.is_some(),
        };
        rows_of(&self.law).any(|check| check.runs_on(about) && may_idle(check))
            && rows_of(&self.law).all(|check| tally.checks.0[check as usize] == 0)
    }
}

impl Scenario<'_> {
    /// Why a playing that broke no law shows nothing.
    pub(super) fn untested(&self, played: &Played, tally: &Tally) -> Option<Stop> {
        let (saved, about, line) = (self.saved.as_ref()?, &self.game.about, self.document.line());
        if let Some(loss) = &saved.loss {
            let remedy = "restore the file, or save a new one with `misdeal run`";
            return Some(Stop::failed(
                line,
                format!("this saved failure is cut short: {loss}; {remedy}"),
            ));
        }
        // A fix may make the last action illegal, and then there is no step left to judge.
        let is_idle = self.is_played_out(played) && saved.was_idle(about, tally);
        let idle = || {
            let row = Check::of_law(&saved.law)?.row();
            Some(format!("`{}` had nothing to judge, and needs {}", row.law, row.idle_without))
        };
        let why = saved.lack(about).or_else(|| idle().filter(|_| is_idle))?;
        Some(cant_run(line, &why))
    }

    fn is_played_out(&self, played: &Played) -> bool {
        played.written().count() >= length(&self.steps)
    }

    /// Fails a saved failure that an accepted fault has kept from its last step.
    pub(crate) fn unless_held_up(&self, judged: Judged) -> Judged {
        let (Some(_), None, Some(played)) = (&self.saved, &judged.stop, &judged.played) else {
            return judged;
        };
        let is_held_up = played.fault.is_some() && !self.is_played_out(played);
        let Some(law) = played.faults().next().filter(|_| is_held_up).map(|it| &it.law) else {
            return judged;
        };
        let why =
            format!("an accepted fault of `{law}` stops it early, so it needs that fixed first");
        Judged::unplayed(judged.line, cant_run(judged.line, &why))
    }
}
