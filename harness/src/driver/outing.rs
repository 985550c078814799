//! Judging the views that a match kept, once it is over. That takes other matches, which are played here.

use super::live::{Live, Script};
use super::played::Played;
use crate::checks::reading::{Sitting, ViewReader};
use crate::checks::{Check, shows_hand};
use crate::contract::{Settings, Setup, Turn};
use crate::engine::{
    Checks, Conditions, Fault, Glimpse, Outing, Plan, Readiness, Recording, Step, Tally,
};
use crate::laws::Verdict;
use crate::spec::Stop;
use std::time::Instant;

/// What the views are judged by.
pub(super) struct Jury<'j> {
    pub reader: &'j ViewReader,
    pub usual_rules: &'j Settings,
    pub conditions: Conditions,
    pub play: &'j dyn Fn(Plan, Conditions, Script<'_>) -> Played,
    pub overlooks: &'j dyn Fn(&Fault) -> bool,
}

impl Jury<'_> {
    /// Gives the first fault that is not overlooked.
    pub fn judge(&self, played: &mut Played, tally: &mut Tally) -> Option<Fault> {
        let Played { about, plan, glimpses, overlooked, .. } = played;
        let outings = &|outing: Outing| self.go_on(outing, &plan.plays);
        let mut judge = |check: Check, glimpse: &Glimpse, verdict: Option<Verdict>| {
            let broken = check.judge(tally, verdict).err()?;
            let situations = glimpse.situations.iter().copied();
            let fault =
                Fault::at(glimpse.step, broken, about).amid(situations, &plan.setup.rules, about);
            unless_overlooked(fault, overlooked, self.overlooks)
        };
        let unchanging = glimpses.opening.as_ref().and_then(|opening| {
            let verdict = shows_hand::judge_by_other_deals(opening, plan, outings);
            judge(Check::ShowsHand, &opening.0, verdict)
        });
        let [usual, own] = [about.rules_with(self.usual_rules), plan.setup.rules.clone()]
            .map(|rules| Setup::new(rules, Settings::new()));
        let sitting = Sitting { about, bug: self.conditions.bug, setups: [&usual, &own], outings };
        unchanging.or_else(|| {
            glimpses.to_read.iter().find_map(|glimpse| {
                let leaks = self.reader.read(glimpse, &sitting)?;
                let held = leaks.is_empty().then_some(Ok(()));
                let mut verdicts = leaks.into_iter().map(Err).chain(held);
                verdicts.find_map(|it| judge(Check::ViewReading, glimpse, Some(it)))
            })
        })
    }

    /// Whatever goes wrong in an outing only ends it. The run's own matches report that.
    fn go_on(&self, outing: Outing, plays: &Settings) -> Option<Vec<Glimpse>> {
        if self.conditions.until.is_some_and(|until| Instant::now() >= until) {
            return None;
        }
        let conditions = Conditions {
            onlookers: Some(outing.onlookers),
            readiness: Readiness::Off,
            ..Conditions::new(Checks::Fast, self.conditions.bug, Recording::Off)
        };
        let plan = Plan { plays: plays.clone(), ..outing.plan.clone() };
        Some((self.play)(plan, conditions, &mut |live| steer(live, &outing)).glimpses.to_read)
    }
}

/// Gives back a fault that was found once its match was over, unless it is one to keep among the `overlooked`.
pub(super) fn unless_overlooked(
    fault: Fault,
    overlooked: &mut Vec<Fault>,
    overlooks: &dyn Fn(&Fault) -> bool,
) -> Option<Fault> {
    if fault.ends_engine() || !overlooks(&fault) {
        return Some(fault);
    }
    let is_alike =
        |it: &Fault| (&it.law, &it.kind, &it.detail) == (&fault.law, &fault.kind, &fault.detail);
    overlooked.extend((!overlooked.iter().any(is_alike)).then_some(fault));
    None
}

fn steer(live: &mut dyn Live, outing: &Outing) -> Result<(), Stop> {
    while !live.is_done() {
        let (position, turn) = (live.position(), live.status().turn);
        let counts = position.counts;
        match outing.first_deal.as_ref().filter(|_| turn == Turn::Chance && counts.chances == 0) {
            _ if position.at_boundary() && counts.deals == outing.deals => break,
            _ if !turn.seats().is_empty() && counts.decisions >= outing.decisions => break,
            Some(deal) if live.take(&Step::Deal(deal.clone()))?.is_err() => break,
            Some(_) => {}
            None => live.play_on(1)?,
        }
    }
    Ok(())
}
