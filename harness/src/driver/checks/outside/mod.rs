//! The checks on an engine that is not the harness's: one that follows a reference, or a process alone.
//!
//! Each step of the leader leaves questions due. A process is sent them ahead of its answers, so it
//! may be many steps behind; any other engine answers each at once.

// From the bottom. Each imports only from those before it.
mod bench;
mod compare;
mod due;
mod features;
mod probes;
mod shuffle;

mod totals;

mod examiner;

pub(crate) use compare::{Field, REFUSED, refused_step};
pub(crate) use features::{EngineLaw, Feature, IN_RUST};

use crate::contract::{Deal, Rng, Seat, Stream, Turn};
use crate::driver::any_engine::{AnyEngine, texts};
use crate::driver::engine::{Engine, Taken};
use crate::driver::fault::{Fault, UNSUPPORTED};
use crate::driver::guard::{self, Pulse};
use crate::driver::log::{Logged, Move};
use crate::driver::plan::{Conditions, Recording};
use crate::driver::playable::Following;
use crate::driver::position::{Counts, Position};
use crate::driver::trace::{Dealt, Misfit, Step};
use crate::laws::{Broken, Checked, Verdict};
use crate::spec::About;
use bench::{Bench, bench};
use compare::Expected;
use due::Due;
use examiner::Examiner;
use probes::{Moment, Prober};
use std::{collections::VecDeque, rc::Rc, sync::Arc};

/// With more questions than this due, the older half are settled.
const MOST_DUE: usize = 256;

pub(super) struct OutsideChecks<'a> {
    about: &'a About,
    prober: Prober<'a>,
    examiner: Examiner<'a>,
    /// Each with the number of its step.
    dues: VecDeque<(u64, Due)>,
    /// The first step whose questions are settled at once.
    in_step_from: u64,
    waits_for_totals: bool,
    /// Whether the follower made the deal that the leader is about to take.
    has_dealt: bool,
    pulse: Arc<Pulse>,
    /// The step of the question that failed.
    pub blamed_step: Option<u64>,
}

impl<'a> OutsideChecks<'a> {
    /// The leader is the engine that plays the match. With no follower, it is the one under test.
    pub fn new<E: Engine>(
        position: &Position<'a, E>,
        follower: Option<(Box<dyn AnyEngine + 'a>, Following<'a>)>,
        conditions: Conditions,
    ) -> Self {
        let Position { about, checks, ref engine, ref plan, .. } = *position;
        // A record must end at its fault, and after a waived difference the follower's answer
        // decides what is asked next.
        let looks_ahead = conditions.recording == Recording::Off
            && follower.as_ref().is_some_and(|(follower, _)| follower.reads_ahead());
        let examiner = Examiner::new(about, checks, engine, follower);
        OutsideChecks {
            about,
            prober: Prober::new(about, plan.seed, checks, engine),
            in_step_from: match looks_ahead && examiner.compares_all() {
                true => conditions.in_step_from,
                false => 0,
            },
            waits_for_totals: conditions.waits_for_totals,
            examiner,
            dues: VecDeque::new(),
            has_dealt: false,
            pulse: guard::pulse(),
            blamed_step: None,
        }
    }

    /// Erases the types, so that the rest is compiled once.
    #[inline(never)]
    pub fn check<E: Engine>(
        &mut self,
        position: &mut Position<'_, E>,
        step: Option<Taken<'_, E>>,
    ) -> Verdict {
        let (is_boundary, turn, counts) =
            (position.at_boundary(), position.status.turn, position.counts);
        let is_between = is_boundary || matches!(turn, Turn::Over(_));
        let deal_is_done = self.about.single_deals && counts.deals > 0 && is_between;
        position.is_stopped |= deal_is_done;
        let step = step.and_then(|step| match step {
            Step::Deal(deal) => Some(Step::Deal(Rc::new(deal.clone()))),
            Step::Act(seat, action) => {
                Some(Step::Act(seat, position.engine.notation().text(action).into()))
            }
            Step::Table => None,
        });
        let expected = (turn != Turn::Table).then(|| {
            let legal = match turn {
                Turn::Seat { .. } => texts(&position.engine, &position.legal),
                _ => Vec::new(),
            };
            let start = is_boundary.then(|| position.engine.start()).flatten();
            Expected {
                is_boundary,
                start,
                deal_is_done,
                ..Expected::of(&position.engine, turn, legal, self.about)
            }
        });
        self.check_step(step, expected, counts, &mut bench(position))
    }

    fn check_step(
        &mut self,
        step: Option<Move>,
        expected: Option<Expected>,
        counts: Counts,
        bench: &mut Bench<'_>,
    ) -> Verdict {
        if self.about.single_deals && counts.deals > 1 {
            let found = "the engine plays single deals, and this case has more";
            return Err(Broken::new("one deal", found).of_law(UNSUPPORTED));
        }
        if let Some(step) = step {
            let is_taken = std::mem::take(&mut self.has_dealt);
            let due = if is_taken { Due::Note(step) } else { Due::Follow(step) };
            self.ask(counts.steps, due, bench)?;
        }
        let Some(expected) = expected else { return Ok(()) };
        let Expected { turn, is_boundary, deal_is_done, .. } = expected;
        if self.examiner.follower.is_none() {
            self.prober.learn(&expected.legal);
        }
        let waits = self.waits_for_totals && expected.is_between_deals();
        self.ask(counts.steps, Due::Compare(expected), bench)?;
        if waits {
            self.settle_down_to(0, bench)?;
        }
        if deal_is_done {
            return Ok(());
        }
        let leader = &*bench.leader;
        // Only a comparison that holds says that the two list the same actions.
        let may_differ = self.examiner.follower.is_none() || !self.examiner.compares_all();
        let tested = self.examiner.follower.as_deref().unwrap_or(leader);
        let tested = may_differ.then(|| tested.standing(turn.seats().first()));
        let moment = Moment { leader, step: counts.steps, is_boundary, tested: tested.as_deref() };
        let mut questions = self.prober.questions(&moment, turn).into_iter();
        questions.try_for_each(|due| self.ask(counts.steps, due, bench))
    }

    fn ask(&mut self, step: u64, due: Due, bench: &mut Bench<'_>) -> Verdict {
        let Some(follower) = self.examiner.follower.as_mut().filter(|_| step < self.in_step_from)
        else {
            self.settle_down_to(0, bench)?;
            self.pulse.beat();
            return self.examiner.settle(step, due, bench);
        };
        due.announce_to(&mut **follower);
        self.dues.push_back((step, due));
        if self.dues.len() > MOST_DUE { self.settle_down_to(MOST_DUE / 2, bench) } else { Ok(()) }
    }

    fn settle_down_to(&mut self, left: usize, bench: &mut Bench<'_>) -> Verdict {
        while self.dues.len() > left
            && let Some((step, due)) = self.dues.pop_front()
        {
            self.pulse.beat();
            if let Err(broken) = self.examiner.settle(step, due, bench) {
                self.dues.clear();
                self.blamed_step = Some(step);
                return Err(broken);
            }
        }
        Ok(())
    }

    /// Waits for the follower to come as far as the leader.
    pub fn catch_up<E: Engine>(&mut self, position: &mut Position<'_, E>) -> Verdict {
        self.settle_down_to(0, &mut bench(position))
    }

    /// Has a follower that deals for itself do so. Gives its cards, and the seed that made them.
    pub fn own_deal<E: Engine>(
        &mut self,
        position: &mut Position<'_, E>,
        named: &Dealt,
    ) -> Checked<Option<Result<Dealt, Misfit>>> {
        if !self.about.deals_itself {
            return Ok(None);
        }
        self.catch_up(position)?;
        if named.seed.is_none() && !named.piles.is_empty() {
            let found = "the engine deals for itself, and this case names cards";
            return Err(Broken::new("a deal by its seed", found).of_law(UNSUPPORTED));
        }
        let draw = position.engine.due_draw();
        let Some(follower) = self.examiner.follower.as_mut().filter(|_| !draw.seeded) else {
            return Ok(None);
        };
        let chance = &mut Rng::stream(position.plan.seed, Stream::Chance, position.counts.chances);
        let seed = named.seed.unwrap_or_else(|| chance.seed());
        follower.take_deal(&Deal { draw: follower.due_draw(), cards: Vec::new(), seed })?;
        self.has_dealt = true;
        let dealt = follower
            .own_cards(&draw)
            .and_then(|dealt| shuffle::check_fits(&dealt, &draw, self.about).map(|()| dealt));
        let dealt = dealt.map_err(|broken| broken.of_law(Feature::Shuffle.law()))?;
        Ok(Some(match dealt.includes(named) {
            true => Ok(Dealt { seed: Some(seed), is_whole: true, ..dealt }),
            false => Err(format!("the engine deals other cards from seed {seed}").into()),
        }))
    }

    pub fn check_refused<E: Engine>(
        &mut self,
        position: &mut Position<'_, E>,
        seat: Seat,
        action: &str,
    ) -> Verdict {
        self.catch_up(position)?;
        self.examiner.check_refused(seat, action, &mut bench(position))
    }

    pub fn take_overlooked(&mut self) -> Vec<Fault> {
        self.examiner.totals.take().map(|totals| totals.overlooked).unwrap_or_default()
    }

    pub fn take_log(&mut self) -> Vec<Logged> {
        std::mem::take(&mut self.examiner.log)
    }
}
