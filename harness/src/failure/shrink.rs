//! Making a match as short and plain as it can be while it still shows the same thing.

use super::smaller::{reseat, smaller_setups};
use crate::checks::Check;
use crate::contract::{Settings, Setup};
use crate::driver::replay::{self, FIRST_ON_OFFER};
use crate::driver::{Frame, Live, Played, Signature};
use crate::engine::{Checks, Plan, Recording, Rotation, Step, Trace};
use crate::results::Subject;
use std::ops::Range;

/// The most steps played in all attempts together, for all of a run's causes. A count, so that the result repeats.
pub(crate) const SHRINKING_STEPS: usize = 60_000;
/// How many boundaries back a match is tried from.
const MOST_BOUNDARIES: usize = 4;
/// The most steps in one round of a cycle, and the fewest in a cycle that is worth cutting.
const LONGEST_ROUND: usize = 64;
/// How many other matches are tried at each smaller table.
const FRESH_MATCHES: u64 = 48;

/// What a match must still do, at its last step.
#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    Break(&'a Signature),
    Reach(usize),
}

impl Goal<'_> {
    pub fn is_met_by(self, played: &Played) -> bool {
        match self {
            Goal::Break(cause) => played.fault.as_ref().is_some_and(|fault| cause.covers(fault)),
            Goal::Reach(situation) => played.fault.is_none() && played.reached[situation],
        }
    }
}

struct Shrinker<'a> {
    subject: &'a Subject,
    goal: Goal<'a>,
    checks: Checks,
    best: Played,
    steps_left: &'a mut usize,
    /// So many steps are kept for simplifying what other matches show.
    reserve: usize,
    /// The rules under which other matches have been tried.
    searched: Vec<Settings>,
}

pub(super) fn shrink(
    subject: &Subject,
    goal: Goal<'_>,
    checks: Checks,
    best: Played,
    steps_left: &mut usize,
) -> Played {
    let (reserve, searched) = (*steps_left / 2, Vec::new());
    let mut shrinker = Shrinker { subject, goal, checks, best, steps_left, reserve, searched };
    shrinker.drop_earlier_deals();
    while shrinker.drop_a_cycle() {}
    // Each kind of change can open the way for the others.
    while shrinker.simplify_setup() | shrinker.lessen_table() | shrinker.simplify_actions() {}
    shrinker.best
}

/// Shrinks a match that fails at this level. Also gives the level at which to experiment on it.
pub(super) fn shrink_failure(
    subject: &Subject,
    cause: &Signature,
    checks: Checks,
    found: &Played,
    steps_left: &mut usize,
) -> (Played, Checks) {
    let goal = Goal::Break(cause);
    let again = |subject: &Subject, played: &Played, checks: Checks| {
        let Trace { plan, steps } = played.trace();
        let conditions = subject.conditions(checks, Recording::Steps);
        let played =
            subject.game.play(plan, conditions, &mut |live| replay::strictly(live, &steps));
        goal.is_met_by(&played).then_some(played)
    };
    // The probes cost many times more than the steps do. Most faults need none, and the rest need one.
    let level = match Check::of_law(&cause.law) {
        Some(check) if check.is_refereed_every_step() => Checks::Standard,
        Some(check) if check.is_sampled() => checks,
        _ => Checks::Fast,
    };
    let mut sparing = subject.clone();
    sparing.game.about = subject.game.about.probing_only_for(&cause.law).into();
    // Half is kept for a fault that turns out to need them all.
    let (mut half, kept) = (*steps_left - *steps_left / 2, *steps_left / 2);
    let quick =
        again(&sparing, found, level).map(|it| shrink(&sparing, goal, level, it, &mut half));
    *steps_left = half + kept;
    match quick.and_then(|played| again(subject, &played, checks)) {
        Some(best) => (best, if subject.game.about.is_process() { level } else { checks }),
        None => (shrink(subject, goal, checks, found.clone(), steps_left), checks),
    }
}

/// Smaller is better, and earlier parts weigh more.
fn cost(Played { about, plan, frames, .. }: &Played) -> [usize; 4] {
    let count = |test: fn(&&Frame) -> bool| frames.iter().filter(test).count();
    let settings = about.unusual_rules(&plan.setup.rules).0.len() + plan.setup.start.0.len();
    [count(|frame| frame.opens_deal), frames.len(), settings, count(|frame| frame.is_fancy)]
}

/// The whole rounds of the longest stretch in which the same steps come again and again.
fn longest_cycle(steps: &[Step]) -> Option<Range<usize>> {
    let mut longest = 0..0;
    for period in 1..=LONGEST_ROUND {
        let mut first = 0;
        for index in period..steps.len() {
            if steps[index] != steps[index - period] {
                first = index + 1 - period;
            }
            let rounds = (index + 1 - first) / period;
            if rounds > 1 && rounds * period > longest.len() {
                longest = first..first + rounds * period;
            }
        }
    }
    (longest.len() >= LONGEST_ROUND).then_some(longest)
}

impl Shrinker<'_> {
    fn drop_earlier_deals(&mut self) {
        let frames: Vec<Frame> = self.best.written().cloned().collect();
        let boundaries = (1..frames.len()).rev().filter(|index| frames[*index].opens_deal);
        boundaries.take(MOST_BOUNDARIES).any(|first| {
            self.attempt(|Trace { plan, steps }| {
                steps.drain(..first);
                plan.setup.start =
                    frames[first].start.as_ref().unwrap_or(&plan.setup.start).clone();
            }) || (self.subject.game.about.is_outside() && self.begin_with(&frames, first))
        });
    }

    /// Makes a later deal the first, for an engine that takes no `start`. If the dealer matters, the seats
    /// must move round until the first dealer has that deal's dealer's place.
    fn begin_with(&mut self, frames: &[Frame], first: usize) -> bool {
        let Some(seating) = self.best.seating else { return false };
        (0..seating.count()).any(|places| {
            let rotation = Rotation { seating, places };
            let moved = frames[first..].iter().map(|frame| match &frame.step {
                Step::Act(seat, action) => Step::Act(rotation.seat(*seat), action.clone()),
                Step::Deal(dealt) if places > 0 => Step::Deal(rotation.deal(dealt)),
                step => step.clone(),
            });
            self.attempt(|trace| trace.steps = moved.collect())
        })
    }

    /// Bots may take and discard the same cards for hundreds of steps, which halving seldom cuts cleanly.
    fn drop_a_cycle(&mut self) -> bool {
        longest_cycle(&self.best.trace().steps)
            .is_some_and(|rounds| self.attempt(|trace| drop(trace.steps.drain(rounds))))
    }

    fn simplify_setup(&mut self) -> bool {
        let (about, mut improved) = (&self.subject.game.about, false);
        let remove =
            |settings: &mut Settings, name: &str| settings.0.retain(|(key, _)| *key != name);
        for (name, _) in self.best.plan.setup.start.0.clone().into_iter().rev() {
            improved |= self.attempt(|trace| remove(&mut trace.plan.setup.start, name));
        }
        for (name, _) in about.unusual_rules(&self.best.plan.setup.rules).0 {
            improved |= self.attempt(|trace| {
                let Setup { rules, .. } = &mut trace.plan.setup;
                remove(rules, name);
                *rules = about.rules_with(rules);
            });
        }
        improved
    }

    /// Tries fewer players and smaller hands, for as long as that makes a failure shorter.
    fn lessen_table(&mut self) -> bool {
        let mut improved = false;
        while matches!(self.goal, Goal::Break(_))
            && smaller_setups(&self.subject.game, &self.best.plan).into_iter().any(|setup| {
                self.attempt(|trace| trace.plan.setup = setup.clone()) || self.search(setup)
            })
        {
            improved = true;
        }
        improved
    }

    /// The same steps seldom fail at another table, so bots play other matches there.
    fn search(&mut self, setup: Setup) -> bool {
        if self.searched.contains(&setup.rules) {
            return false;
        }
        self.searched.push(setup.rules.clone());
        let mut improved = false;
        for seed in 0..FRESH_MATCHES {
            // The rest is for simplifying what is found.
            if *self.steps_left < self.reserve {
                break;
            }
            let plan = Plan { seed, setup: setup.clone(), ..self.best.plan.clone() };
            let conditions = self.subject.conditions(self.checks, Recording::Steps);
            let fewer = self.best.frames.len().saturating_sub(1) as u64;
            let played = self.subject.game.play(plan, conditions, &mut |live| live.play_on(fewer));
            *self.steps_left = self.steps_left.saturating_sub(played.frames.len() + 1);
            // It must fail under the seed that the file will have.
            improved |= self.goal.is_met_by(&played)
                && self.attempt(|trace| {
                    (trace.plan.setup, trace.steps) = (setup.clone(), played.trace().steps);
                });
        }
        improved
    }

    /// Tries stretches of actions, long ones first.
    fn simplify_actions(&mut self) -> bool {
        let (mut size, mut improved) = (self.best.written().count().next_power_of_two(), false);
        while size > 0 {
            let mut first = 0;
            while *self.steps_left > 0 && first < self.best.written().count() {
                improved |= self.simplify(first..self.best.written().count().min(first + size));
                first += size;
            }
            size /= 2;
        }
        improved
    }

    /// Makes a stretch's actions plain, or else leaves them out.
    fn simplify(&mut self, stretch: Range<usize>) -> bool {
        let is_action = |step: &Step| matches!(step, Step::Act(..));
        let frames = || self.best.written().skip(stretch.start).take(stretch.len());
        let (is_fancy, has_actions) =
            (frames().any(|it| it.is_fancy), frames().any(|it| is_action(&it.step)));
        let make_plain = |trace: &mut Trace| {
            for step in &mut trace.steps[stretch.clone()] {
                if let Step::Act(_, action) = step {
                    *action = FIRST_ON_OFFER.into();
                }
            }
        };
        let leave_out = |trace: &mut Trace| {
            trace.steps.extract_if(stretch.clone(), |it| is_action(it)).for_each(drop)
        };
        (is_fancy && self.attempt(make_plain)) || (has_actions && self.attempt(leave_out))
    }

    /// Plays the best match with a change, and keeps that if it meets the goal and is better.
    fn attempt(&mut self, change: impl FnOnce(&mut Trace)) -> bool {
        let (game, mut trace) = (&self.subject.game, self.best.trace());
        change(&mut trace);
        if trace.plan.setup.rules != self.best.plan.setup.rules {
            reseat(&mut trace, game);
        }
        if *self.steps_left == 0 || game.leader().refusal(&trace.plan.setup).is_some() {
            return false;
        }
        let is_enough = |live: &dyn Live| {
            live.frames().len() >= self.best.frames.len()
                || matches!(self.goal, Goal::Reach(situation) if live.has_reached(situation))
        };
        let conditions = self.subject.conditions(self.checks, Recording::Steps);
        let played = game.play(trace.plan, conditions, &mut |live| {
            replay::leniently(live, std::mem::take(&mut trace.steps), is_enough)
        });
        if played.seating.is_none() {
            return false;
        }
        *self.steps_left = self.steps_left.saturating_sub(played.frames.len() + 1);
        let is_better = self.goal.is_met_by(&played) && cost(&played) < cost(&self.best);
        if is_better {
            self.best = played;
        }
        is_better
    }
}
