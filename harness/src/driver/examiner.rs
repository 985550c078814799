//! Settling what is due from an outside engine: it takes each step, and its answers are judged.

use super::comparison::{Comparison, Next, Sides};
use super::inspection::Inspection;
use super::probing;
use super::source::Following;
use super::waiting::{Kept, Waiting};
use crate::checks::agreement::{Expected, Field, other_order, totals_shown};
use crate::checks::{Check, Question};
use crate::contract::{Refusal, Turn};
use crate::engine::fault::refused_step;
use crate::engine::{Engine, Move, Origin, Pair, Position, Request, Step};
use crate::laws::{Checked, Verdict};

/// Each time that a process takes an illegal action, it must be sent its match again.
const MOST_REWINDS: u32 = 64;

pub(super) enum Due {
    /// To take the step that the leader took.
    Follow(Move),
    /// Nothing: it has taken this step already.
    Note(Move),
    Compare(Expected),
    Question(Check, Question),
}

pub(super) struct Examiner<'a> {
    pub follower: Option<Box<dyn Engine + 'a>>,
    /// They wait for the end of the match, since a process has one match at a time.
    pub pairs: Vec<(Check, Pair)>,
    comparison: Option<Comparison<'a>>,
    waiting: Waiting,
    inspection: Inspection,
    /// Whether the reference has followed each step of the deal in progress, if there is one.
    is_whole_deal: bool,
    rewinds: u32,
}

impl<'a> Examiner<'a> {
    pub fn new(
        position: &Position<'a>,
        leader: &dyn Engine,
        follower: Option<(Box<dyn Engine + 'a>, Following<'a>)>,
    ) -> Self {
        let (follower, following) = follower.unzip();
        // The reference knows the pack, unless it is a process that shows no zones.
        let knows_the_pack = match (&follower, following) {
            (Some(follower), Some(it)) if !it.reference.about().tested.shows_zones => &**follower,
            _ => leader,
        };
        Examiner {
            inspection: Inspection::new(position, knows_the_pack),
            follower,
            pairs: Vec::new(),
            comparison: following.map(|it| Comparison::new(it.reference, position)),
            waiting: Waiting::default(),
            is_whole_deal: false,
            rewinds: 0,
        }
    }

    pub fn tested<'e>(&'e mut self, leader: &'e mut dyn Engine) -> &'e mut dyn Engine {
        match &mut self.follower {
            Some(follower) => &mut **follower,
            None => leader,
        }
    }

    /// Whether the engine stands where the leader was last seen to, so that it can be asked about that position.
    pub fn is_level(&self, position: &Position<'_>) -> bool {
        self.waiting.is_level() && !position.overlooked.is_alone && !position.overlooked.is_moved
    }

    pub fn settle(
        &mut self,
        number: u64,
        due: Due,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Verdict {
        if let Due::Follow(step) | Due::Note(step) = &due {
            self.is_whole_deal |= matches!(step, Step::Deal(_));
            self.comparison.iter_mut().for_each(|it| it.restarts.steps.push(step.clone()));
        }
        match due {
            Due::Follow(Step::Act(seat, action))
                if self
                    .follower
                    .as_deref()
                    .is_some_and(|it| self.waiting.keep((seat, &action), number, it)) => {}
            Due::Follow(step) => {
                if !self.follow(step.clone(), number, position)? {
                    self.take_back(step, position, leader)?;
                }
            }
            Due::Note(step) => self.inspection.last_step = Some((step, number)),
            Due::Compare(expected) => self
                .check_position(number, expected, position, leader)
                .inspect_err(|_| self.inspection.count_situations(&self.follower, position))?,
            Due::Question(check, question) => {
                self.ask(number, check, question, position, leader)?
            }
        }
        Ok(())
    }

    /// False if it refuses the step, and the match goes on.
    fn follow(&mut self, step: Move, number: u64, position: &mut Position<'_>) -> Checked<bool> {
        let refusal = match &mut self.follower {
            Some(follower) => follower.take(step.clone(), |_| {})?,
            None => None,
        };
        self.note_answer(step, number, refusal, position)
    }

    fn note_answer(
        &mut self,
        step: Move,
        number: u64,
        refusal: Option<Refusal>,
        position: &mut Position<'_>,
    ) -> Checked<bool> {
        let Some(refusal) = refusal else {
            position.overlooked.shunned.clear();
            self.inspection.last_step = Some((step, number));
            return Ok(true);
        };
        let mut broken = refused_step(&step, &refusal, position.seating);
        if position.about.follows_process() {
            broken.0.expected = "the engine to take this step, as the reference does".into();
        }
        position.overlook(broken)?;
        if let Step::Act(_, action) = step {
            position.overlooked.shunned.push(action);
        }
        Ok(false)
    }

    /// Has the reference undo an action that the engine refused, so that the seat can choose another.
    fn take_back(
        &mut self,
        step: Move,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Verdict {
        let (Step::Act(..), Some(Comparison { restarts, .. })) = (step, &mut self.comparison)
        else {
            return self.go(Next::Stop, position, leader);
        };
        restarts.steps.pop();
        position.overlooked.taken_back += 1;
        let opening = restarts.opening.clone();
        let expected = opening.map(|it| restarts.begin(it, position, leader)).transpose()?;
        let shunned = &position.overlooked.shunned;
        let has_another =
            expected.is_some_and(|it| it.legal.iter().any(|it| !shunned.contains(it)));
        self.go(if has_another { Next::Beside } else { Next::Alone }, position, leader)
    }

    fn ask(
        &mut self,
        number: u64,
        check: Check,
        question: Question,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Verdict {
        let may_move = check == Check::EngineRefuses && position.about.is_process();
        if may_move && self.rewinds == MOST_REWINDS {
            return Ok(());
        }
        let is_logged = position.log.last().is_some_and(|last| last.number == number);
        // Only where no totals have been taken over is the reference's `start` the engine's own.
        let can_start = position.log.last().is_some_and(|last| last.can_start);
        let can_play =
            |pair: &Pair| is_logged && (can_start || !matches!(pair.origin, Origin::Start(_)));
        let tested = self.tested(leader);
        match probing::put(check, question, tested, position) {
            Ok(Some(pair)) if can_play(&pair) => {
                let is_last = |pair: &Pair| matches!(pair.origin, Origin::SavedLast(_));
                self.pairs.retain(|(_, earlier)| !(is_last(earlier) && is_last(&pair)));
                self.pairs.push((check, pair));
            }
            Ok(_) => {}
            Err(broken) => {
                position.overlook(broken)?;
                if may_move && is_logged {
                    tested.ask(&Request::Begin(position.plan.setup.clone()))?;
                    let mut steps = position.log.iter().filter_map(|logged| logged.step.clone());
                    steps.try_for_each(|step| tested.follow(step))?;
                    self.rewinds += 1;
                } else if may_move {
                    (position.is_stopped, self.rewinds) = (true, MOST_REWINDS);
                }
            }
        }
        Ok(())
    }

    fn check_position(
        &mut self,
        number: u64,
        expected: Expected,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Verdict {
        if self.take_waiting(number, position, leader)? == Next::Alone {
            return self.go(Next::Alone, position, leader);
        }
        let (pool, is_boundary) = (expected.pool, expected.is_boundary);
        let tested = self.follower.as_deref().unwrap_or(leader);
        // A card in two places explains a wrong list of actions, and not the other way round.
        self.inspection.check_zones(number, tested, pool, position)?;
        let mut next = Next::Beside;
        if let (Some(follower), Some(comparison)) = (self.follower.as_deref(), &mut self.comparison)
        {
            let (is_between_deals, on_turn) = (expected.is_between_deals(), expected.actor());
            match (self.waiting.unless_early(expected, follower, leader), self.waiting.first_seat())
            {
                (Some(expected), None) => {
                    next =
                        comparison.compare(expected, &mut Sides { follower, leader, position })?
                }
                (None, _) if !position.runs_ahead => position.overlooked.needed_answers = true,
                (_, seat) => {
                    let broken =
                        other_order(seat.or(on_turn), &follower.standing(None), position.about);
                    position.overlook(broken.of_law(Check::EngineTurn.law()))?;
                    next = Next::Alone;
                }
            }
            let is_compared = is_between_deals && next != Next::Alone;
            position.tally.deals_compared += u64::from(is_compared && self.is_whole_deal);
            self.is_whole_deal &= !is_between_deals;
        }
        let is_level = self.waiting.is_level() && next == Next::Beside;
        self.finish_position(
            number,
            (is_boundary && next != Next::Alone, is_level),
            position,
            leader,
        )?;
        self.go(next, position, leader)
    }

    /// Gives it each waiting choice as it comes to that seat.
    fn take_waiting(
        &mut self,
        number: u64,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Checked<Next> {
        while let Some(follower) = self.follower.as_deref()
            && let Some(choice) = self.waiting.take(follower.status().turn.seats())
        {
            let Kept { seat, action, uncompared, .. } = choice;
            // Only the position that is level with the reference's may have this step's number.
            self.inspection.check_zones(number, follower, None, position)?;
            self.inspection.finish(number - 1, follower, (false, false), position)?;
            if let Some(expected) =
                uncompared.filter(|_| Check::EngineLegal.runs_on(position.about))
            {
                let (theirs, check) = (follower.standing(Some(seat)), Check::EngineLegal);
                check.count(&mut position.tally);
                let found = expected.differences(Field::Legal, &theirs, leader).unwrap_or_default();
                found.into_iter().try_for_each(|it| position.overlook(it.of_law(check.law())))?;
                if expected.lacking_in(&theirs, leader).contains(&action) {
                    return Ok(Next::Alone);
                }
            }
            if !self.follow(Step::Act(seat, action), choice.number, position)? {
                return Ok(Next::Alone);
            }
        }
        Ok(Next::Beside)
    }

    fn finish_position(
        &mut self,
        number: u64,
        (is_boundary, is_level): (bool, bool),
        position: &mut Position<'_>,
        leader: &dyn Engine,
    ) -> Verdict {
        let tested = self.follower.as_deref().unwrap_or(leader);
        self.inspection.finish(number, tested, (is_boundary, is_level), position)?;
        let opening = self.comparison.as_ref().and_then(|it| it.restarts.opening.as_ref());
        if let Some(opening) = opening.filter(|_| is_boundary || position.overlooked.is_moved) {
            self.inspection.note_start(&opening.start, position);
        }
        Ok(())
    }

    /// Judges the position that the engine has come to by itself, or its refusal.
    pub fn after_step_alone(
        &mut self,
        step: Move,
        refusal: Option<Refusal>,
        position: &mut Position<'_>,
        leader: &mut dyn Engine,
    ) -> Verdict {
        let number = position.counts.steps;
        if self.note_answer(step, number, refusal, position)?
            && let Some(follower) = self.follower.as_deref()
        {
            let is_boundary = follower.status().turn == Turn::Chance;
            self.inspection.check_zones(number, follower, None, position)?;
            self.inspection.finish(number, follower, (is_boundary, false), position)?;
        }
        self.go(Next::Alone, position, leader)
    }

    fn go(&mut self, next: Next, position: &mut Position<'_>, leader: &mut dyn Engine) -> Verdict {
        position.is_stopped |= next == Next::Stop;
        let (Next::Alone, Some(follower), Some(comparison)) =
            (next, self.follower.as_deref(), &mut self.comparison)
        else {
            return Ok(());
        };
        (self.waiting, self.is_whole_deal) = Default::default();
        (position.overlooked.is_alone, position.overlooked.has_swerved) = (true, true);
        let (status, counts) = (follower.status(), position.counts);
        if let Some(seat) = status.turn.seats().first() {
            (position.status.turn, position.actor, position.chooser) = (status.turn, seat, seat);
            return Ok(());
        }
        // Only the reference can make a reshuffle in the middle of a deal, or say what a waived total is.
        let is_between_deals = match status.turn {
            Turn::Chance => counts.chances == counts.deals && !follower.is_in_mid_deal(),
            turn => matches!(turn, Turn::Over(_)),
        };
        let shown = totals_shown(&follower.standing(None), position.seating)
            .filter(|_| is_between_deals && Check::EngineScores.runs_on(position.about));
        let sides = &mut Sides { follower, leader, position };
        let next = shown.map(|shown| comparison.go_on_from(&shown, None, sides)).transpose()?;
        match (next, &comparison.restarts.opening) {
            (Some(Next::Beside), Some(opening)) => {
                position.overlooked.is_alone = false;
                position.overlooked.shunned.clear();
                self.inspection.note_new_deal(&opening.start, position);
            }
            _ => position.is_stopped = true,
        }
        Ok(())
    }
}
