//! The engine under test where it is reached only by requests: one that follows a reference, or a process alone.
//!
//! Each step of the leader leaves something due. A process is sent the requests ahead of its answers, so it
//! may be many steps behind; any other engine answers each at once.

use super::alone::play_alone;
use super::examiner::{Due, Examiner};
use super::leader::{Leader, Taken};
use super::probing;
use super::source::Following;
use super::watching;
use crate::checks::agreement::Expected;
use crate::checks::{Check, When, illegal, shuffle, stock};
use crate::contract::{Deal, Rng, Seat, Status, Stream, Turn};
use crate::engine::fault::{ENGINE_SHUFFLE, UNSUPPORTED};
use crate::engine::guard::{self, Pulse};
use crate::engine::{
    CheckCounts, Checks, Dealt, Engine, Fault, Misfit, Move, Position, Request, Step,
};
use crate::laws::{Broken, Checked, Verdict};
use smol_str::SmolStr;
use std::{collections::VecDeque, rc::Rc, sync::Arc};

/// With more than this due, the older half is settled.
const MOST_DUE: usize = 256;

pub(super) struct Outsider<'a> {
    pub examiner: Examiner<'a>,
    following: Option<Following<'a>>,
    /// The probes that it gets here. A Rust follower gets the others when it plays again by itself.
    probes: u64,
    /// Each with the number of its step.
    dues: VecDeque<(u64, Due)>,
    /// Whether the follower made the deal that the leader is about to take.
    has_dealt: bool,
    /// The tally's, before the reference added to them.
    counts: CheckCounts,
    pulse: Arc<Pulse>,
}

impl<'a> Outsider<'a> {
    /// The leader is the engine that plays the match. With no follower, it is the one under test.
    pub fn new(
        position: &mut Position<'a>,
        leader: &dyn Engine,
        following: Option<Following<'a>>,
    ) -> Checked<Self> {
        let Position { about, conditions, ref plan, .. } = *position;
        let mut follower =
            following.map(|it| it.follower.start(plan, conditions.bug)).transpose()?;
        follower.iter_mut().try_for_each(|follower| follower.settle(|_| {}))?;
        // After a waived difference, the follower's answer decides what is asked next.
        position.runs_ahead = conditions.runs_ahead
            && about.tested.waived.is_empty()
            && follower.as_ref().is_some_and(|follower| follower.gains_by_foreseeing());
        // Only the game that it has joined can play the other matches that its views are held against.
        let is_asked_here = |check: Check| {
            about.is_process()
                || check.is_for_outside()
                || [Check::ViewReading, Check::ShowsHand].contains(&check)
        };
        Ok(Outsider {
            examiner: Examiner::new(position, leader, follower.zip(following)),
            following,
            probes: match conditions.checks >= Checks::Standard {
                true => about.running & Check::those(is_asked_here),
                false => conditions.onlookers.map_or(0, |_| Check::ViewReading.bit()),
            },
            dues: VecDeque::new(),
            has_dealt: false,
            counts: position.tally.checks,
            pulse: guard::pulse(),
        })
    }

    /// Erases the types, so that the rest is compiled once.
    #[inline(never)]
    pub fn check<E: Leader>(
        &mut self,
        position: &mut Position<'_>,
        leader: &mut E,
        step: Taken<'_, E::Action>,
    ) -> Verdict {
        let text = |action: &E::Action| SmolStr::new(leader.notation().text(action));
        let step = match step {
            Some(Step::Deal(deal)) if deal.draw.seeded && !position.about.tested.deals_itself => {
                Some(Step::Deal(Rc::new(leader.own_deal(deal)?)))
            }
            Some(Step::Deal(deal)) => Some(Step::Deal(Rc::new(deal.clone()))),
            Some(Step::Act(seat, action)) => Some(Step::Act(seat, text(action))),
            Some(Step::Table) | None => None,
        };
        let legal = match position.status.turn {
            Turn::Seat { .. } | Turn::Any(_) => leader.listed().iter().map(text).collect(),
            _ => Vec::new(),
        };
        self.check_step(position, leader, step, legal)
    }

    fn check_step(
        &mut self,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
        step: Option<Move>,
        legal: Vec<SmolStr>,
    ) -> Verdict {
        let Position { about, counts, status, .. } = *position;
        let is_between = position.is_between_deals();
        let deal_is_done = about.tested.single_deals && counts.deals > 0 && is_between;
        position.is_stopped |= deal_is_done;
        let was_stopped = position.is_stopped;
        if about.tested.single_deals && counts.deals > 1 {
            let found = "the engine plays single deals, and this case has more";
            return Err(Broken::of_kind("more-deals", "one deal", found).of_law(UNSUPPORTED));
        }
        if let Some(Step::Act(seat, action)) = &step {
            position.last_action = Some((*seat, action.clone()));
        }
        if let Some(step) = step {
            let is_taken = std::mem::take(&mut self.has_dealt);
            self.add(if is_taken { Due::Note(step) } else { Due::Follow(step) }, position, leader)?;
        }
        let has_moved = position.overlooked.is_moved || position.overlooked.is_alone;
        if status.turn == Turn::Table || has_moved || position.is_stopped != was_stopped {
            return Ok(());
        }
        if self.probes != 0 {
            watching::meet_spots(position, leader, &legal);
        }
        self.add(Due::Compare(Expected::of(leader, legal, position)), position, leader)?;
        if !self.examiner.is_level(position) || position.is_stopped != was_stopped {
            return Ok(());
        }
        let has_differed = position.overlooked.needed_answers || !about.tested.waived.is_empty();
        let follower =
            self.examiner.follower.as_ref().filter(|_| has_differed || !about.is_process());
        let follower =
            follower.map(|it| it.standing(status.turn.seats().first().and(Some(position.actor))));
        let mut rows = if deal_is_done { Check::EngineRefuses.bit() } else { When::Step.rows() };
        rows |= if counts.chances + counts.decisions == 0 { When::Start.rows() } else { 0 };
        rows |= if status.turn == Turn::Chance && !deal_is_done { When::Chance.rows() } else { 0 };
        rows |= if position.is_opening() { When::Opening.rows() } else { 0 };
        rows |= if position.knowledge.is_some() { When::Watched.rows() } else { 0 };
        let (rng, mut questions) = (probing::stream(position, 0), Vec::new());
        for check in Check::among(self.probes & rows) {
            probing::add_questions(
                &mut questions,
                check,
                position,
                (leader, follower.as_deref()),
                &rng,
            );
            for question in std::mem::take(&mut questions) {
                self.add(Due::Question(check, question), position, leader)?;
            }
        }
        position.aim.pass();
        Ok(())
    }

    fn add(&mut self, due: Due, position: &mut Position<'_>, leader: &mut dyn Engine) -> Verdict {
        let step = position.counts.steps;
        let Some(follower) = self.examiner.follower.as_mut().filter(|_| position.runs_ahead) else {
            self.catch_up(position, leader)?;
            self.pulse.beat();
            return self.examiner.settle(step, due, position, leader);
        };
        match &due {
            Due::Follow(step) => follower.foresee(&Request::Take(step.clone())),
            Due::Question(_, question) => {
                question.requests.iter().for_each(|it| follower.foresee(it))
            }
            Due::Note(_) | Due::Compare(_) => {}
        }
        self.dues.push_back((step, due));
        if self.dues.len() > MOST_DUE {
            self.settle_down_to(MOST_DUE / 2, position, leader)
        } else {
            Ok(())
        }
    }

    fn settle_down_to(
        &mut self,
        left: usize,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Verdict {
        while self.dues.len() > left
            && let Some((step, due)) = self.dues.pop_front()
        {
            self.pulse.beat();
            if let Err(broken) = self.examiner.settle(step, due, position, leader) {
                self.dues.clear();
                return Err(broken.at(step));
            }
        }
        Ok(())
    }

    /// Waits for the follower to come as far as the leader.
    pub fn catch_up(&mut self, position: &mut Position<'_>, leader: &mut dyn Engine) -> Verdict {
        self.settle_down_to(0, position, leader)
    }

    /// Has a follower that deals for itself do so. Gives its cards, and the seed that made them.
    pub fn own_deal(
        &mut self,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
        named: &Dealt,
    ) -> Checked<Option<Result<Dealt, Misfit>>> {
        if !position.about.tested.deals_itself {
            return Ok(None);
        }
        self.catch_up(position, leader)?;
        if named.seed.is_none() && !named.piles.is_empty() {
            let found = "the engine deals for itself, and this case names cards";
            return Err(
                Broken::of_kind("named-cards", "a deal by its seed", found).of_law(UNSUPPORTED)
            );
        }
        let draw = leader.due_draw();
        let Some(follower) = self.examiner.follower.as_deref_mut().filter(|_| !draw.seeded) else {
            return Ok(None);
        };
        let chance = &mut Rng::stream(position.plan.seed, Stream::Chance, position.counts.chances);
        let seed = named.seed.unwrap_or_else(|| chance.seed());
        follower.follow(Step::Deal(
            Deal { draw: follower.due_draw(), cards: Vec::new(), seed }.into(),
        ))?;
        self.has_dealt = true;
        let dealt = follower.dealt(&draw)?.ok_or_else(|| {
            let expected = match position.about.tested.is_loop {
                true => "dealt cards in `piles` at the first `ask` of a deal",
                false => {
                    "`dealt`, a list of cards for each pile, since the engine deals for itself"
                }
            };
            Broken::of_kind("no-deal", expected, "none").of_law(ENGINE_SHUFFLE)
        })?;
        let dealt = stock::with_piles_shown(dealt, follower);
        shuffle::check_fits(&dealt, &draw, position.about)?;
        Ok(Some(match dealt.includes(named) {
            true => Ok(Dealt { seed: Some(seed), is_whole: true, ..dealt }),
            false => Err(format!("the engine deals other cards from seed {seed}").into()),
        }))
    }

    /// Holds that it refuses an action that a script offers, if it says that it can refuse.
    pub fn check_refused(
        &mut self,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
        seat: Seat,
        action: &str,
    ) -> Verdict {
        self.catch_up(position, leader)?;
        let (about, Status { phase, turn }) = (position.about, position.status);
        let is_in_any_order = about.is_simultaneous(phase) == Some(true);
        let is_offered = |follower: &dyn Engine| {
            let is_listed = |it: &SmolStr| leader.spell(it).is_some_and(|it| it == action);
            follower.status().turn.seats().contains(seat)
                && follower.legal(seat).iter().any(is_listed)
        };
        // An action that it offers is a difference already, and one that is out of turn may be none.
        if !Check::EngineRefuses.runs_on(about)
            || !self.examiner.is_level(position)
            || (is_in_any_order && !turn.seats().contains(seat))
            || (about.tested.waived.is_empty()
                && self.examiner.follower.as_deref().is_some_and(is_offered))
        {
            return Ok(());
        }
        let due =
            Due::Question(Check::EngineRefuses, illegal::offer(position, seat, action.into()));
        self.examiner.settle(position.counts.steps, due, position, leader)
    }

    /// Leaves out of the tally what was tried on the reference.
    pub fn close(&self, position: &mut Position<'_>) {
        let of_leader =
            Check::those(|it| !it.is_for_outside() && it.row().level == Some(Checks::Fast));
        for check in Check::among(of_leader).filter(|_| self.following.is_some()) {
            position.tally.checks.0[check as usize] = self.counts.0[check as usize];
        }
    }

    /// Has it play the match again, as far as that held, for the checks that it could not have as it went.
    pub fn review(
        &mut self,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Option<Fault> {
        if let Some(Following { follower, .. }) =
            self.following.filter(|_| !position.about.is_process())
        {
            return play_alone(follower, position);
        }
        let pairs = std::mem::take(&mut self.examiner.pairs);
        let tested = self.examiner.tested(leader);
        let mut has_failed = 0;
        for (check, pair) in pairs {
            let is_due = has_failed & check.bit() == 0;
            let compared = is_due.then(|| probing::compare(check, pair, tested, position));
            let Some(Err(broken)) = compared else { continue };
            if let Some(fault) = position.unless_overlooked(position.fault_in_log(broken)) {
                return Some(fault);
            }
            // A state that comes back wrong shows in a new way wherever it is tried, but each twin has its own cards.
            has_failed |= if check == Check::Secrets { 0 } else { check.bit() };
            if check == Check::FreshDeal {
                position.log.iter_mut().for_each(|logged| logged.can_start = false);
            }
        }
        None
    }
}
