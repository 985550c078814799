//! Comparing an engine with its reference at one position, and finding the way on after each difference.

use super::restart::{Doubt, Restarts};
use super::source::Source;
use crate::checks::agreement::{Expected, Field, other_ending, totals_shown};
use crate::checks::{Check, stock};
use crate::contract::{Seats, Turn};
use crate::engine::{DEAL, Engine, Leeway, OVER, Position, Standing, Total};
use crate::laws::{Broken, Checked};

/// By wrong totals a match may never end, so it is left once its reference has begun again so often.
const MOST_RESTARTS: u32 = 40;
/// A difference in totals goes by what other counts would leave of it, if that is under one part in so many.
const MOSTLY: u64 = 4;
const TOO_SOON: &str = "nothing has been scored yet in this deal. If the engine counts points as they are taken, have its adapter give the totals with which the deal began, until the deal ends";

/// How a match goes on from a position.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Next {
    Beside,
    /// The engine finishes the deal without its reference.
    Alone,
    /// The two can't go on side by side, or the match is over.
    Stop,
}

pub(super) struct Comparison<'a> {
    pub restarts: Restarts<'a>,
    times_restarted: u32,
    /// The last deal in which totals differed before it ended, and by how much they first did. They then
    /// differ at each of its steps, and at its end.
    early_totals: Option<(u64, Option<Vec<i64>>)>,
}

/// The two engines, and the match.
pub(super) struct Sides<'s, 'p> {
    pub follower: &'s dyn Engine,
    pub leader: &'s mut dyn Engine,
    pub position: &'s mut Position<'p>,
}

impl Sides<'_, '_> {
    /// How far the follower is from what is expected: in turn or ending, in totals, and in actions.
    fn distance(&self, expected: &Expected) -> (bool, u64, bool) {
        let (theirs, about) = (self.follower.standing(expected.actor()), self.position.about);
        let differs = |(field, check): &(Field, Check)| {
            check.runs_on(about)
                && expected
                    .differences(*field, &theirs, self.leader)
                    .is_some_and(|it| !it.is_empty())
        };
        let [scores, ending, turn, chooser, legal] = Check::COMPARISONS.each_ref().map(differs);
        let is_scored = scores && expected.is_between_deals();
        let shown = totals_shown(&theirs, self.position.seating).filter(|_| is_scored);
        let gaps = shown
            .iter()
            .flatten()
            .zip(&expected.totals)
            .map(|(it, own)| it.abs_diff(own.1.floor()));
        let gap = gaps.fold(0, u64::saturating_add);
        // Wrong totals explain a wrong ending.
        (gap == 0 && (ending || turn || chooser), gap, legal)
    }
}

impl<'a> Comparison<'a> {
    pub fn new(reference: &'a dyn Source, position: &Position<'_>) -> Self {
        let restarts = Restarts::new(reference, position.seating);
        Comparison { restarts, times_restarted: 0, early_totals: None }
    }

    /// The reference must stand at this position, unless no difference is to be overlooked.
    pub fn compare(&mut self, expected: Expected, sides: &mut Sides<'_, '_>) -> Checked<Next> {
        let (about, mut expected) = (sides.position.about, expected.ahead_by(self.restarts.lead()));
        if self.times_restarted > 0 {
            self.fit(&mut expected, self.restarts.doubt, sides)?;
        }
        let mut theirs = sides.follower.standing(expected.actor());
        if !sides.position.runs_ahead && self.give_leeway(&mut expected, &theirs, sides).is_some() {
            theirs = sides.follower.standing(expected.actor());
        }
        for (field, check) in Check::COMPARISONS.into_iter().filter(|(_, it)| it.runs_on(about)) {
            let Some(mut found) = expected.differences(field, &theirs, sides.leader) else {
                continue;
            };
            check.count(&mut sides.position.tally);
            let deal = sides.position.counts.deals;
            let gaps = || Some((deal, expected.gaps_to(&theirs)));
            match field {
                _ if found.is_empty() => continue,
                Field::Ending if self.restarts.is_adrift() => return Ok(Next::Stop),
                Field::Scores if expected.is_between_deals() && self.early_totals == gaps() => {
                    found.clear()
                }
                Field::Scores if expected.is_between_deals() => {
                    self.describe_totals(&mut found, &expected, sides)
                }
                Field::Scores if self.early_totals.as_ref().is_some_and(|it| it.0 == deal) => {
                    continue;
                }
                Field::Scores => {
                    self.early_totals = gaps();
                    let due = expected.totals.iter().map(|(_, total)| total.whole()).collect();
                    // A game with no such phase may score at any step.
                    let scores_later = about.phases.contains(&"scoring");
                    if scores_later && self.restarts.totals_before(sides.position) == due {
                        found
                            .iter_mut()
                            .for_each(|it| _ = it.0.advice.get_or_insert(TOO_SOON.into()));
                    }
                }
                // The engine no longer holds the hands that its reference does, and that is known.
                Field::Legal if sides.position.overlooked.explains(&found[0]) => {
                    return Ok(Next::Alone);
                }
                Field::Legal if !sides.position.runs_ahead => {
                    let engines = [sides.follower, &*sides.leader];
                    let advice =
                        expected.actor().and_then(|seat| stock::advice(seat, engines, about));
                    found.iter_mut().for_each(|it| it.0.advice.clone_from(&advice));
                }
                _ => {}
            }
            found.into_iter().try_for_each(|it| sides.position.overlook(it.of_law(check.law())))?;
            let has_turn = !sides.follower.status().turn.seats().is_empty();
            match field {
                // No `start` has fractions, so the reference can't take such totals over.
                Field::Scores if expected.is_between_deals() && expected.has_fractions(&theirs) => {
                    return Ok(Next::Stop);
                }
                Field::Scores if expected.is_between_deals() => {
                    if let Some(shown) = totals_shown(&theirs, expected.seating) {
                        return self.go_on_from(&shown, Some(&expected), sides);
                    }
                }
                Field::Ending => return Ok(if has_turn { Next::Alone } else { Next::Stop }),
                Field::Turn if expected.has_other_turn(&theirs) => {
                    let doubt = Doubt { seats: true, ..self.restarts.doubt };
                    if has_turn && expected.actor().is_some() {
                        self.fit(&mut expected, doubt, sides)?;
                    }
                    theirs = sides.follower.standing(expected.actor());
                    if expected.has_other_turn(&theirs) {
                        return Ok(Next::Alone);
                    }
                }
                Field::Legal => {
                    let shunned = &mut sides.position.overlooked.shunned;
                    shunned.extend(expected.lacking_in(&theirs, sides.leader));
                    shunned.extend(expected.optional_lacking_in(&theirs));
                    if expected.actor().is_some()
                        && expected.legal.iter().all(|action| shunned.contains(action))
                    {
                        return Ok(Next::Alone);
                    }
                }
                Field::Scores | Field::Turn | Field::Chooser => {}
            }
        }
        if expected.is_boundary {
            self.restarts.doubt.seats &= self.restarts.steps.is_empty();
            self.restarts.open(expected.start);
        }
        Ok(Next::Beside)
    }

    /// Expects the follower's totals instead, if those differ and the rules allow both.
    fn give_leeway(
        &self,
        expected: &mut Expected,
        theirs: &Standing,
        sides: &mut Sides<'_, '_>,
    ) -> Option<()> {
        let (lead, position) = (self.restarts.lead(), &mut *sides.position);
        expected.marked_totals(theirs, None).next()?;
        let shown = totals_shown(theirs, position.seating)?;
        let own = shown.iter().zip(lead).map(|(shown, lead)| shown.saturating_sub(*lead));
        match sides.leader.give_leeway(&Vec::from_iter(own))? {
            Leeway::Taken => *expected = self.restarts.note_move(position, sides.leader),
            Leeway::ForNow(totals) => {
                for (own, (total, lead)) in expected.totals.iter_mut().zip(totals.iter().zip(lead))
                {
                    own.1 = Total::Whole(total.saturating_add(*lead));
                }
            }
        }
        position.overlooked.needed_answers = true;
        Some(())
    }

    /// Moves the reference to whichever start comes nearest to explaining the follower, if it isn't there.
    fn fit(
        &mut self,
        expected: &mut Expected,
        doubt: Doubt,
        sides: &mut Sides<'_, '_>,
    ) -> Checked<()> {
        let doubt = match sides.distance(expected) {
            (false, 0, false) => return Ok(()),
            // An action that it lacks is met at many steps, and counts matter when a deal is scored.
            (false, 0, true) => Doubt { counts: false, ..doubt },
            _ => doubt,
        };
        let nearness = |expected: &Expected| {
            let (is_astray, gap, has_other_actions) = sides.distance(expected);
            (gap, is_astray, has_other_actions)
        };
        let others = self.restarts.alternatives(doubt, sides.position).into_iter();
        let best = others.min_by_key(|(_, other)| nearness(other));
        if let Some((guess, _)) = best.filter(|(_, best)| nearness(best) < nearness(expected)) {
            *expected = self.restarts.begin(guess, sides.position, sides.leader)?;
        }
        Ok(())
    }

    /// Marks what the totals were. A side that takes too few bags may also miss a penalty for them. That
    /// is no second way of going wrong, so such a fault goes by what is left without it.
    fn describe_totals(&self, found: &mut [Broken], expected: &Expected, sides: &Sides<'_, '_>) {
        let (theirs, whole) = (sides.follower.standing(None), sides.distance(expected).1);
        let may_overlook = !sides.position.runs_ahead && self.restarts.has_counts();
        let doubt = Doubt { counts: true, seats: false };
        let nearest_of = |others: Vec<Expected>| {
            let gaps = others.into_iter().map(|it| (sides.distance(&it).1, it));
            gaps.min_by_key(|(gap, _)| *gap).filter(|(gap, _)| (1..whole / MOSTLY).contains(gap))
        };
        let nearest = may_overlook.then(|| {
            let others = self.restarts.alternatives(doubt, sides.position).into_iter();
            // One deal may bring enough bags for a penalty from any count.
            nearest_of(others.map(|(_, it)| it).collect())
                .or_else(|| nearest_of(self.restarts.with_a_stake_waived(sides.position)))
        });
        let nearest = nearest.flatten();
        let before = self.restarts.totals_before(sides.position);
        let basis = nearest.as_ref().map_or(expected, |(_, it)| it);
        let described = Vec::from_iter(basis.marked_totals(&theirs, before.as_deref()));
        for (broken, Broken(own)) in found.iter_mut().zip(described.into_iter().cycle()) {
            let plain = (
                std::mem::replace(&mut broken.0.kind, own.kind),
                std::mem::replace(&mut broken.0.detail, own.detail),
            );
            (broken.0.marks, broken.0.plainly) = (own.marks, nearest.is_some().then_some(plain));
        }
    }

    /// Between deals: judges the ending by the follower's own totals, and has the reference begin the next
    /// deal from those. Nothing is `expected` after a deal that the follower finished alone.
    pub fn go_on_from(
        &mut self,
        shown: &[i64],
        expected: Option<&Expected>,
        sides: &mut Sides<'_, '_>,
    ) -> Checked<Next> {
        let (restarts, position) = (&mut self.restarts, &mut *sides.position);
        let (theirs, own) =
            (sides.follower.standing(None), expected.map_or(&[][..], |it| &it.totals));
        for (drift, (shown, own)) in restarts.drift.iter_mut().zip(shown.iter().zip(own)) {
            *drift = drift.saturating_add(shown.saturating_sub(own.1.floor()));
        }
        let known = expected.and_then(|it| it.start.clone());
        restarts.doubt = Doubt { seats: known.is_none(), counts: true };
        let start = known.or_else(|| restarts.next_start(position.seating));
        let Some(start) = start.filter(|_| !position.about.tested.single_deals) else {
            // A reference that can't begin again plays on, and only what each deal adds is compared.
            let goes_on = expected.is_some_and(|it| it.is_boundary) && theirs.turn == DEAL;
            restarts.steps.clear();
            return Ok(if goes_on && restarts.is_adrift() { Next::Beside } else { Next::Stop });
        };
        let (is_over, guesses) =
            (theirs.turn == OVER, restarts.with_totals(&start, shown, position));
        let is_expected = expected.is_some_and(|it| matches!(it.turn, Turn::Over(_)) == is_over);
        let fitting = guesses.iter().find(|it| restarts.is_over_at(&it.start, position) == is_over);
        if Check::EngineEnding.runs_on(position.about) && !guesses.is_empty() {
            let mut wrong = Vec::new();
            if let Some(expected) = expected.filter(|_| is_over && is_expected) {
                let winners = expected.differences(Field::Ending, &theirs, sides.leader);
                wrong.extend(winners.filter(|_| is_same_order(own, shown)).into_iter().flatten());
            } else if !is_expected
                && fitting.is_none()
                && restarts.knows_the_ending(&start, position)
            {
                wrong.push(other_ending(!is_over));
            }
            wrong
                .into_iter()
                .try_for_each(|it| position.overlook(it.of_law(Check::EngineEnding.law())))?;
        }
        self.times_restarted += 1;
        let goes_on = !is_over && self.times_restarted <= MOST_RESTARTS;
        let Some(guess) = fitting.filter(|_| goes_on) else { return Ok(Next::Stop) };
        restarts.steps.clear();
        restarts.begin(guess.clone(), position, sides.leader)?;
        Ok(Next::Beside)
    }
}

fn is_same_order(ours: &[(Seats, Total)], theirs: &[i64]) -> bool {
    let pairs = || ours.iter().zip(theirs).map(|(one, other)| (one.1.floor(), *other));
    pairs().all(|one| pairs().all(|other| one.0.cmp(&other.0) == one.1.cmp(&other.1)))
}
