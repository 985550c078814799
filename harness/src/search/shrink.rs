//! Making a match as short and plain as it can be while it still shows the same thing.

use super::Subject;
use crate::contract::{Deal, Seat, Settings, Setup, Turn};
use crate::driver::{
    Checks, Fault, Frame, Live, Move, Picture, Plan, Played, Recording, Scripted, When,
};

/// The most steps played in all attempts together. A count, so that the result repeats.
const MOST_STEPS: usize = 60_000;
/// How many boundaries back a match is tried from.
const MOST_BOUNDARIES: usize = 4;

/// What a match must still do.
#[derive(Clone, Copy)]
pub(super) enum Goal<'a> {
    Break(&'a str),
    Reach(usize),
}

/// A match that meets the goal at its last step.
#[derive(Clone)]
pub(super) struct Line {
    pub plan: Plan,
    pub frames: Vec<Frame>,
    pub fault: Option<Box<Fault>>,
    pub table: Option<Picture>,
}

/// What an attempt is asked to play. After a change these are only preferences.
#[derive(Clone)]
enum Wish {
    Deal(Deal),
    /// With no action: whichever is first on offer.
    Act(Seat, Option<String>),
}

fn wishes(frames: &[Frame]) -> Vec<Wish> {
    let wish = |frame: &Frame| match &frame.taken {
        Move::Deal(deal) => Some(Wish::Deal(deal.clone())),
        Move::Act(seat, action) => Some(Wish::Act(*seat, Some(action.clone()))),
        Move::Table => None,
    };
    frames.iter().filter_map(wish).collect()
}

struct Shrinker<'a> {
    subject: &'a Subject,
    goal: Goal<'a>,
    best: Line,
    steps_left: usize,
}

pub(super) fn shrink(subject: &Subject, goal: Goal<'_>, line: Line) -> Line {
    let mut shrinker = Shrinker { subject, goal, best: line, steps_left: MOST_STEPS };
    shrinker.drop_earlier_deals();
    // Each kind of change can open the way for the other.
    while shrinker.simplify_setup() | shrinker.simplify_actions() {}
    shrinker.best
}

impl Shrinker<'_> {
    /// Smaller is better, and earlier parts weigh more.
    fn cost(&self, line: &Line) -> [usize; 4] {
        let (setup, count) =
            (&line.plan.setup, |test: fn(&&Frame) -> bool| line.frames.iter().filter(test).count());
        let settings =
            self.subject.game.0.about().unusual_rules(&setup.rules).0.len() + setup.start.0.len();
        [
            count(|frame| frame.opens_deal),
            line.frames.len(),
            settings,
            count(|frame| frame.is_fancy),
        ]
    }

    fn drop_earlier_deals(&mut self) {
        let frames = self.best.frames.clone();
        let boundaries = (1..frames.len()).rev().filter(|index| frames[*index].opens_deal);
        for first in boundaries.take(MOST_BOUNDARIES) {
            let start =
                frames[first].start.clone().unwrap_or_else(|| self.best.plan.setup.start.clone());
            if self.attempt(
                Setup::new(self.best.plan.setup.rules.clone(), start),
                &wishes(&frames[first..]),
            ) {
                return;
            }
        }
    }

    fn simplify_setup(&mut self) -> bool {
        let (about, mut improved) = (self.subject.game.0.about(), false);
        let without = |settings: &Settings, name: &str| {
            Settings(settings.0.iter().filter(|(key, _)| *key != name).cloned().collect())
        };
        for (name, _) in self.best.plan.setup.start.0.clone().into_iter().rev() {
            let setup = &self.best.plan.setup;
            improved |= self.attempt(
                Setup::new(setup.rules.clone(), without(&setup.start, name)),
                &wishes(&self.best.frames),
            );
        }
        for (name, _) in about.unusual_rules(&self.best.plan.setup.rules).0 {
            let setup = &self.best.plan.setup;
            improved |= self.attempt(
                Setup::new(about.rules_with(&without(&setup.rules, name)), setup.start.clone()),
                &wishes(&self.best.frames),
            );
        }
        improved
    }

    /// Tries stretches of actions, long ones first, made plain or else left out.
    fn simplify_actions(&mut self) -> bool {
        let mut improved = false;
        let mut size = wishes(&self.best.frames).len().next_power_of_two();
        while size > 0 {
            let mut first = 0;
            while self.steps_left > 0 {
                let all = wishes(&self.best.frames);
                if first >= all.len() {
                    break;
                }
                let stretch = first..all.len().min(first + size);
                let (mut plain, mut shorter) = (all.clone(), all.clone());
                for wish in &mut plain[stretch.clone()] {
                    if let Wish::Act(_, action) = wish {
                        *action = None;
                    }
                }
                shorter.splice(
                    stretch.clone(),
                    all[stretch.clone()]
                        .iter()
                        .filter(|wish| matches!(wish, Wish::Deal(_)))
                        .cloned(),
                );
                let mut chosen = self
                    .best
                    .frames
                    .iter()
                    .filter(|frame| frame.taken != Move::Table)
                    .skip(first)
                    .take(size);
                let (is_fancy, setup) =
                    (chosen.any(|frame| frame.is_fancy), self.best.plan.setup.clone());
                improved |= (is_fancy && self.attempt(setup.clone(), &plain))
                    || (shorter.len() < all.len() && self.attempt(setup, &shorter));
                first += size;
            }
            size /= 2;
        }
        improved
    }

    /// Plays the wishes as far as they fit, and keeps the match if it meets the goal and is better.
    fn attempt(&mut self, setup: Setup, wishes: &[Wish]) -> bool {
        let game = &self.subject.game.0;
        if self.steps_left == 0 || game.refusal(&setup).is_some() {
            return false;
        }
        let plan = Plan { setup, ..self.best.plan.clone() };
        let Ok(mut live) =
            game.begin(plan.clone(), self.subject.conditions(Checks::Deep, Recording::Moves))
        else {
            return false;
        };
        let fault = self.follow(&mut *live, wishes).err();
        self.steps_left = self.steps_left.saturating_sub(live.history().len() + 1);
        let meets_goal = match (self.goal, &fault) {
            (Goal::Break(law), Some(fault)) => fault.law == law,
            (Goal::Reach(situation), None) => live.has_reached(situation),
            _ => false,
        };
        let line = meets_goal.then(|| Line {
            plan,
            frames: live.history().to_vec(),
            fault,
            table: live.picture(When::Now),
        });
        let Some(line) = line.filter(|line| self.cost(line) < self.cost(&self.best)) else {
            return false;
        };
        self.best = line;
        true
    }

    fn follow(&self, live: &mut dyn Live, wishes: &[Wish]) -> Played {
        let is_deal = |wish: &Wish| matches!(wish, Wish::Deal(_));
        let mut left = wishes.to_vec();
        live.open()?;
        while live.history().len() < self.best.frames.len()
            && !matches!(self.goal, Goal::Reach(situation) if live.has_reached(situation))
        {
            match live.status().turn {
                Turn::Over(_) => break,
                Turn::Table => live.table_step()?,
                Turn::Chance => {
                    let next = left
                        .iter()
                        .position(is_deal)
                        .and_then(|place| left.drain(..=place).next_back());
                    let Some(Wish::Deal(deal)) = next else { break };
                    let (draw, (piles, seed)) = (live.draw()?, deal.parts());
                    let fitted = Scripted::fit(&draw, &piles, seed, self.subject.game.0.about());
                    let Some(scripted) = fitted.ok().filter(|scripted| scripted.fills(&draw))
                    else {
                        break;
                    };
                    live.deal(Some(&scripted))?;
                }
                turn => {
                    let in_this_deal = left.iter().position(is_deal).unwrap_or(left.len());
                    let on_turn = |wish: &Wish| {
                        if let Wish::Act(seat, _) = wish {
                            Some(*seat).filter(|seat| turn.seats().contains(*seat))
                        } else {
                            None
                        }
                    };
                    let Some(seat) =
                        left[..in_this_deal].iter().find_map(on_turn).or(turn.seats().first())
                    else {
                        break;
                    };
                    let legal = live.legal(seat)?;
                    let fits = |wish: &Wish| matches!(wish, Wish::Act(own, action) if *own == seat && action.as_ref().is_none_or(|action| legal.contains(action)));
                    let wished =
                        left[..in_this_deal].iter().position(fits).map(|place| left.remove(place));
                    let action = if let Some(Wish::Act(_, Some(action))) = &wished {
                        Some(action)
                    } else {
                        legal.first()
                    };
                    if action
                        .map(|action| live.offer(seat, action))
                        .transpose()?
                        .is_none_or(|answer| answer.is_err())
                    {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}
