//! What is checked after a step, for every engine. The order decides which law is blamed.

use super::conservation::Conservation;
use super::fair_deal::FairDeal;
use super::outside::OutsideChecks;
use super::refusal::check_unlisted;
use super::sampler::Sampler;
use super::transitions::Transitions;
use super::turns::{Turns, check_notation};
use crate::contract::{Refusal, Rng, Seat, Stream};
use crate::driver::edges::{Edge, Edges};
use crate::driver::engine::{Engine, Taken};
use crate::driver::fault::Fault;
use crate::driver::log::Logged;
use crate::driver::plan::{Checks, Conditions};
use crate::driver::playable::Following;
use crate::driver::position::{Position, Site};
use crate::driver::tally::Tally;
use crate::driver::trace::{Dealt, Misfit, Step};
use crate::laws::{Check, Checked, Verdict};

/// At `standard`: one boundary in so many is begun afresh.
const BOUNDARIES_PER_PROBE: u32 = 4;

/// The checks that need a Rust game's own types. A process has none: `()`.
#[allow(unused_variables)]
pub(crate) trait TypedChecks<E: Engine> {
    /// Makes ready those that `keep_pace`.
    fn open(&mut self, position: &mut Position<'_, E>, sampler: &mut Sampler) {}

    /// Whether the match is being played a second time, so that bots are asked twice too.
    fn repeats(&self) -> bool {
        false
    }

    fn check_laws(&mut self, position: &mut Position<'_, E>, edge: &Edge) -> Verdict {
        Ok(())
    }

    /// Those that take every step themselves: the referee, and copies of the match.
    fn keep_pace(&mut self, position: &mut Position<'_, E>, step: Option<Taken<'_, E>>) -> Verdict {
        Ok(())
    }

    fn probe(
        &mut self,
        position: &mut Position<'_, E>,
        step: Option<Taken<'_, E>>,
        rng: &mut Rng,
    ) -> Verdict {
        Ok(())
    }

    fn probe_boundary(&mut self, position: &mut Position<'_, E>) -> Verdict {
        Ok(())
    }

    /// Those that come last, since any other fault would explain theirs.
    fn review(&mut self, position: &mut Position<'_, E>, is_sampled: bool) -> Verdict {
        Ok(())
    }

    fn note_situations(&mut self, position: &mut Position<'_, E>, edge: &Edge) {}

    /// The situations that the last step reached, with none of them noted.
    fn situations_at(&self, position: &Position<'_, E>, edge: &Edge) -> Vec<usize> {
        Vec::new()
    }
}

impl<E: Engine> TypedChecks<E> for () {}

pub(crate) struct Checkers<'a, E: Engine, T> {
    /// Whether the referee and the probes run. On a reference they would say nothing of its follower.
    has_probes: bool,
    sampler: Sampler,
    edges: &'a Edges,
    transitions: Transitions<'a>,
    conservation: Conservation,
    turns: Turns<E>,
    typed: T,
    fair_deal: Option<FairDeal>,
    outside: Option<Box<OutsideChecks<'a>>>,
}

impl<'a, E: Engine, T: TypedChecks<E>> Checkers<'a, E, T> {
    pub fn new(position: &Position<'a, E>, edges: &'a Edges, typed: T) -> Self {
        Checkers {
            has_probes: false,
            sampler: Sampler::new(position.plan.seed, position.checks),
            edges,
            transitions: Transitions::new(position.about, edges),
            conservation: Conservation::default(),
            turns: Turns::new(),
            typed,
            fair_deal: None,
            outside: None,
        }
    }

    /// Checks the start of the match.
    pub fn open(
        &mut self,
        position: &mut Position<'a, E>,
        following: Option<Following<'a>>,
        conditions: Conditions,
    ) -> Verdict {
        let Position { about, checks, ref plan, .. } = *position;
        let mut follower =
            following.map(|it| it.follower.engine(plan, conditions.bug)).transpose()?;
        if checks >= Checks::Fast {
            self.conservation = Conservation::of_pack_shown_by(position.engine.state());
        }
        self.has_probes = checks >= Checks::Standard && follower.is_none();
        if self.has_probes {
            self.typed.open(position, &mut self.sampler);
        }
        if about.outside.is_some() || follower.is_some() {
            follower.iter_mut().try_for_each(|follower| follower.settle())?;
            self.outside =
                Some(Box::new(OutsideChecks::new(position, follower.zip(following), conditions)));
        } else if self.has_probes && about.checks(Check::FairDeal.name()) {
            self.fair_deal = Some(FairDeal::default());
        }
        self.check(position, None)
    }

    /// Looks at the position that a step led to, or with no step, at the start.
    #[inline(always)]
    pub fn check(&mut self, position: &mut Position<'a, E>, step: Option<Taken<'_, E>>) -> Verdict {
        if position.checks == Checks::None {
            position.find_turn()?;
        } else {
            self.check_engine(position, step)?;
        }
        self.outside.as_mut().map_or(Ok(()), |outside| outside.check(position, step))
    }

    fn check_engine(
        &mut self,
        position: &mut Position<'a, E>,
        step: Option<Taken<'_, E>>,
    ) -> Verdict {
        let edge = self.transitions.check(position.status.phase, &mut position.tally)?;
        let conserved = self.conservation.check(position.engine.state(), position.about);
        position.judge(Check::Conservation, conserved)?;
        self.typed.check_laws(position, edge)?;
        position.site = Site::Engine;
        position.find_turn()?;
        self.turns.check(position)?;
        if self.has_probes {
            self.typed.keep_pace(position, step)?;
            let mut is_sampled = self.sampler.is_due(position.counts.steps);
            if is_sampled {
                self.probe(position, step)?;
            }
            if position.at_boundary() && self.sampler.samples(BOUNDARIES_PER_PROBE) {
                self.typed.probe_boundary(position)?;
                is_sampled = true;
            }
            // Results are announced when a deal or the match ends, so those steps are sampled more.
            self.typed.review(position, is_sampled || position.is_done())?;
        }
        // Only a step that held counts as having reached anything.
        self.typed.note_situations(position, edge);
        position.site = Site::Engine;
        let (Some(Step::Deal(deal)), Some(fair_deal)) = (step, &mut self.fair_deal) else {
            return Ok(());
        };
        // Only a deal of the whole pack gives every card the same chance.
        let (pack, sampler) = (&self.conservation.pack, &mut self.sampler);
        let is_even =
            position.was_fair_deal && (deal.draw.seeded || deal.draw.pool.len() == pack.len());
        position
            .probe(Check::FairDeal, |it| is_even.then(|| fair_deal.check(it, deal, pack, sampler)))
    }

    /// What a probe does depends only on the seed and the step, so `deep` does all that `standard` would.
    #[inline(never)]
    fn probe(&mut self, position: &mut Position<'a, E>, step: Option<Taken<'_, E>>) -> Verdict {
        let mut rng = Rng::stream(position.plan.seed, Stream::Checks, position.counts.steps);
        position.probe(Check::Notation, |position| check_notation(position, &mut rng))?;
        self.typed.probe(position, step, &mut rng)
    }

    /// Holds that an action that a script offers, and that isn't listed, is refused.
    pub fn check_refused(
        &mut self,
        position: &mut Position<'a, E>,
        seat: Seat,
        action: &E::Action,
    ) -> Checked<Refusal> {
        let refusal = if position.about.checks(Check::Actions.name()) {
            let tried = position.engine.try_illegal(seat, action)?;
            check_unlisted(tried, seat, action, position)?
        } else {
            "the engine doesn't list it for {seat}".into()
        };
        if let Some(outside) = &mut self.outside {
            outside.check_refused(position, seat, &action.to_string())?;
        }
        Ok(refusal)
    }

    /// The deal that is due, if it is a follower's to make.
    #[inline]
    pub fn own_deal(
        &mut self,
        position: &mut Position<'a, E>,
        named: &Dealt,
    ) -> Checked<Option<Result<Dealt, Misfit>>> {
        self.outside.as_mut().map_or(Ok(None), |outside| outside.own_deal(position, named))
    }

    /// Judges the steps that a follower is behind by.
    #[inline]
    pub fn catch_up(&mut self, position: &mut Position<'a, E>) -> Verdict {
        self.outside.as_mut().map_or(Ok(()), |outside| outside.catch_up(position))
    }

    /// The step that broke a law, if that is not the last.
    pub fn blamed_step(&self) -> Option<u64> {
        self.outside.as_ref()?.blamed_step
    }

    pub fn take_log(&mut self) -> Vec<Logged> {
        self.outside.as_mut().map(|outside| outside.take_log()).unwrap_or_default()
    }

    pub fn take_overlooked(&mut self) -> Vec<Fault> {
        self.outside.as_mut().map(|outside| outside.take_overlooked()).unwrap_or_default()
    }

    #[cold]
    pub fn situations_at(&self, position: &Position<'a, E>, from: &str) -> Vec<usize> {
        // Otherwise the state before the step is not kept.
        let is_known = position.counts.steps > 0 && position.checks != Checks::None;
        let edge = self.edges.between(position.about, Some(from), position.status.phase);
        edge.filter(|_| is_known)
            .map(|it| self.typed.situations_at(position, it))
            .unwrap_or_default()
    }

    pub fn repeats(&self) -> bool {
        self.typed.repeats()
    }

    pub fn close(&self, tally: &mut Tally) {
        self.fair_deal.iter().for_each(|it| it.add_dues(&self.conservation.pack, tally));
    }
}
