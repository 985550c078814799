//! Going on from a follower's own totals, after a difference in scores.
//!
//! The reference begins again between deals, from a `start` with those totals. Some engines only show
//! a wrong total, and play by the right one. So a second reference keeps the right totals, and what
//! agrees with that is no further fault.

use super::bench::Bench;
use super::compare::{Expected, Field, follow};
use super::features::EngineLaws;
use crate::contract::{Seats, Settings, Setup, Turn, Value};
use crate::driver::any_engine::AnyEngine;
use crate::driver::engine::{OVER, Standing};
use crate::driver::fault::Fault;
use crate::driver::guard;
use crate::driver::log::Move;
use crate::driver::plan::Plan;
use crate::driver::playable::Following;
use crate::laws::{Broken, Checked};
use crate::spec::{About, KeyKind};

const SCORES: &str = "scores";
/// By wrong totals a match may never end, so it is left after so many deals with a difference.
const MOST_DEALS: u32 = 40;

/// What becomes of a match after its totals are looked at.
#[derive(PartialEq)]
pub(super) enum Next {
    Compare,
    /// The two engines can't go on side by side, and neither is to blame.
    Part,
}

pub(super) struct Totals<'a> {
    about: &'a About,
    following: Following<'a>,
    pub overlooked: Vec<Fault>,
    deals_with_differences: u32,
    /// The reference as it would be with its own totals, for as long as it can follow.
    unmoved: Option<Box<dyn AnyEngine + 'a>>,
}

impl<'a> Totals<'a> {
    pub fn new(about: &'a About, following: Following<'a>) -> Totals<'a> {
        Totals {
            about,
            following,
            overlooked: Vec::new(),
            deals_with_differences: 0,
            unmoved: None,
        }
    }

    pub fn note_step(&mut self, step: &Move) {
        self.unmoved.take_if(|engine| {
            let is_over = matches!(engine.shown().status().turn, Turn::Over(_));
            is_over || follow(&mut **engine, step, self.about).is_err()
        });
    }

    /// Whether the follower stands as it should by the right totals, though it has shown others.
    pub fn excuses(&self, theirs: &Standing, laws: &EngineLaws) -> bool {
        let Some(engine) = self.unmoved.as_deref() else { return false };
        let turn = engine.shown().status().turn;
        let legal = turn.seats().first().map(|seat| engine.legal_actions(seat));
        let expected = Expected::of(engine, turn, legal.unwrap_or_default(), self.about);
        let mut fields =
            laws.fields.iter().filter(|(it, law)| *it != Field::Scores && law.is_some());
        fields
            .all(|(field, _)| expected.compare(*field, theirs, engine).is_none_or(|it| it.is_ok()))
    }

    /// Makes the follower's totals the ones expected, if they differ in a way that is overlooked. The
    /// leader must stand at this position.
    pub fn take_over(
        &mut self,
        expected: &mut Expected,
        theirs: &Standing,
        laws: &EngineLaws,
        bench: &mut Bench<'_>,
    ) -> Checked<Next> {
        let found = |(side, _): &(Seats, i64)| Some((*side, expected.total_of(*side, theirs)?));
        let found = expected.totals.iter().map(found).collect::<Option<Vec<_>>>();
        let Some(found) = found.filter(|found| *found != expected.totals) else {
            return Ok(Next::Compare);
        };
        self.overlook(expected, theirs, bench)?;
        let own = std::mem::replace(&mut expected.totals, found);
        if expected.deal_is_done {
            return Ok(Next::Compare);
        }
        let setups = [&own, &expected.totals].map(|totals| self.setup_with(totals, bench));
        let [Some(own_setup), Some(setup)] = setups else { return Ok(Next::Part) };
        // A game refuses a `start` at which the match would be over, so that says what totals end it.
        let (reference, is_over) = (self.following.reference, !expected.is_boundary);
        let goes_by_totals = reference.refusal(&own_setup).is_some() == is_over;
        let ends = if goes_by_totals { reference.refusal(&setup).is_some() } else { is_over };
        let is_first = self.deals_with_differences == 0;
        self.deals_with_differences += 1;
        if ends != is_over {
            let is_right = (theirs.turn == OVER) == ends || is_first || self.excuses(theirs, laws);
            let is_waived = laws.field(Field::Ending).is_none();
            return if is_right || is_waived { Ok(Next::Part) } else { Err(other_ending(ends)) };
        } else if is_over {
            let is_judged = theirs.turn != OVER || is_same_order(&own, &expected.totals);
            return Ok(if is_judged { Next::Compare } else { Next::Part });
        } else if self.deals_with_differences > MOST_DEALS || !goes_by_totals {
            return Ok(Next::Part);
        } else if is_first {
            let plan = Plan { setup: own_setup, ..bench.plan.clone() };
            self.unmoved = reference.engine(&plan, None).ok();
        }
        bench.leader.go_on_from(&setup);
        Ok(Next::Compare)
    }

    /// Notes each side's difference, or fails with the first that is not to be overlooked.
    fn overlook(
        &mut self,
        expected: &Expected,
        theirs: &Standing,
        bench: &Bench<'_>,
    ) -> Checked<()> {
        for broken in expected.other_totals(theirs) {
            let broken = broken.of_law(Field::Scores.law());
            let (about, rules) = (self.about, &bench.plan.setup.rules);
            let fault = Fault::at(bench.step, broken.clone(), about);
            let fault = fault.amid(bench.sightings.up_to(bench.step), rules, about);
            if !self.following.overlooks.is_some_and(|overlooks| overlooks(&fault)) {
                return Err(broken);
            }
            self.overlooked.push(fault);
        }
        Ok(())
    }

    /// A match that begins where the leader stands, with these totals, if there can be one.
    fn setup_with(&self, totals: &[(Seats, i64)], bench: &Bench<'_>) -> Option<Setup> {
        let key = self.about.start_keys.iter().find(|key| key.name == SCORES)?;
        let KeyKind::BySide(range) = &key.kind else { return None };
        let fits = |total: i64| i32::try_from(total).is_ok_and(|total| range.contains(&total));
        totals.iter().all(|(_, total)| fits(*total)).then_some(())?;
        // A game needn't have a `start` to give once its match is over.
        let start: Settings = guard::catch(|| bench.leader.boundary()).ok()??;
        let rules = bench.plan.leaders_setup().rules.clone();
        Some(Setup::new(rules, start.with(SCORES, Value::BySide(totals.into()))))
    }
}

fn is_same_order(ours: &[(Seats, i64)], theirs: &[(Seats, i64)]) -> bool {
    let pairs = || ours.iter().zip(theirs).map(|(one, other)| (one.1, other.1));
    pairs().all(|one| pairs().all(|other| one.0.cmp(&other.0) == one.1.cmp(&other.1)))
}

fn other_ending(ends: bool) -> Broken {
    let (expected, found) =
        if ends { ("be over", "that it goes on") } else { ("go on", "that it is over") };
    Broken::new(format_args!("the match to {expected}, by the engine's own totals"), found)
        .of_law(Field::Ending.law())
}
