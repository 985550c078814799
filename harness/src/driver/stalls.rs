//! Matches that don't end: stuck, looping, or over budget.

use super::fault::{Breach, Checked};
use super::play::Match;
use crate::contract::{Game, Turn};
use crate::laws::{Broken, Check};

/// Steps in a row by the table or by chance, beyond which no seat is ever going to act.
const MOST_IDLE_STEPS: u64 = 10_000;
/// Without equality, tables that look alike may hide a counter, so only a long run of them is a loop.
const STEPS_BEFORE_LOOKS_COUNT: u64 = 1024;

pub(super) struct Limits<G> {
    deal_budget: u32,
    actions_left: i64,
    /// The deals played before bots took over, and how many more they may use.
    takeover: Option<(u64, u32)>,
    pub cut_off: bool,
    idle_steps: u64,
    table_steps: u64,
    /// An earlier state in this run of table steps, and its step.
    landmark: Option<(G, u64)>,
}

impl<G> Limits<G> {
    pub fn new(deal_budget: u32) -> Limits<G> {
        let actions_left = deal_budget.into();
        Limits {
            deal_budget,
            actions_left,
            takeover: None,
            cut_off: false,
            idle_steps: 0,
            table_steps: 0,
            landmark: None,
        }
    }

    #[inline(always)]
    pub fn note_decision(&mut self) {
        self.actions_left = self.actions_left.wrapping_sub(1);
        (self.idle_steps, self.table_steps) = (0, 0);
    }

    pub fn note_new_deal(&mut self) {
        self.actions_left = self.deal_budget.into();
    }
}

impl<G: Game> Match<'_, G> {
    /// Starts the match's budget, which is for bots: a script may be as long as it likes.
    pub(super) fn take_over(&mut self) {
        if self.limits.takeover.is_none() {
            self.limits.takeover =
                Some((self.counts.deals, (self.book.spec.match_budget)(&self.game)));
        }
    }

    /// Whether a seat may act again in this deal. False means that the match was cut off.
    #[inline(always)]
    pub(super) fn deal_has_budget(&mut self) -> Result<bool, Box<Breach>> {
        if self.limits.actions_left > 0 {
            return Ok(true);
        }
        let expected = format!("a deal of at most {} actions", self.limits.deal_budget);
        let advice = "if the rules allow a longer deal, raise `.deal_budget(..)`; if bots can go on for ever, see `.cut_off_long_matches(..)`";
        self.over_budget(
            Broken::new(expected, format_args!("{} after that many", self.status.turn))
                .advice(advice),
        )
    }

    /// Whether the chance step that is due may be taken. Also makes styles give way, when it is time.
    pub(super) fn match_has_budget(&mut self) -> Result<bool, Box<Breach>> {
        let Some((deals_before, budget)) = self.limits.takeover.filter(|_| self.at_boundary())
        else {
            return Ok(true);
        };
        let (about, played) = (&self.book.about, self.counts.deals - deals_before);
        if about.give_way_after.is_some_and(|deals| played >= deals.into()) {
            // Skewed deals stop too: a finishing style is only sure to finish on fair ones.
            (self.plan.styles, self.plan.skew) = ([about.usual_style; 16], 0);
        }
        if played < budget.into() {
            return Ok(true);
        }
        let advice = match about.give_way_after {
            Some(_) => {
                "if the engine is right not to end it, make the `.finishing(..)` style play better, or raise `.match_budget(..)`"
            }
            None => {
                "if these bots never finish, name a style that does with `.finishing(..)`, or use `.cut_off_long_matches(..)`; if matches are this long, raise `.match_budget(..)`"
            }
        };
        self.over_budget(
            Broken::new(
                format_args!("a match of at most {budget} deals"),
                "another deal due after that many",
            )
            .advice(advice),
        )
    }

    #[cold]
    fn over_budget(&mut self, broken: Broken) -> Result<bool, Box<Breach>> {
        self.limits.cut_off = self.book.about.percent_finishing.is_some();
        if self.limits.cut_off { Ok(false) } else { Err(broken.of(Check::Budget)) }
    }

    #[inline]
    pub(super) fn note_idle_step(&mut self, by_table: bool) -> Checked {
        let limits = &mut self.limits;
        limits.idle_steps += 1;
        limits.table_steps = if by_table { limits.table_steps + 1 } else { 0 };
        if limits.idle_steps < 4 { Ok(()) } else { self.check_idling() }
    }

    #[cold]
    fn check_idling(&mut self) -> Checked {
        let first_landmark =
            if self.book.spec.probes.states.is_some() { 4 } else { STEPS_BEFORE_LOOKS_COUNT };
        let in_a_row = self.limits.table_steps;
        if let Some((landmark, step)) = &self.limits.landmark
            && in_a_row > first_landmark
            && self.difference(landmark, &self.game).is_none()
        {
            let found = format!(
                "the state of step {step} again, in phase {}, with no seat or deal between",
                self.status.phase
            );
            let advice =
                "`advance` must move the match on, or `status` must give the turn to somebody else";
            return Err(Broken::new("each table step to make progress", found)
                .advice(advice)
                .of(Check::Looping));
        }
        // Brent's method: moving the landmark at each power of two finds a loop of any length.
        if in_a_row >= first_landmark && in_a_row.is_power_of_two() {
            self.limits.landmark = Some((self.game.clone(), self.counts.steps));
        }
        if self.limits.idle_steps <= MOST_IDLE_STEPS {
            return Ok(());
        }
        let expected = format!("a seat to act within {MOST_IDLE_STEPS} steps");
        Err(Broken::new(expected, "only the table and chance moving").of(Check::Budget))
    }

    #[cold]
    pub(super) fn stuck(&self) -> Box<Breach> {
        let (phase, turn, seated) = (self.status.phase, self.status.turn, self.seating.all());
        let broken = if turn == Turn::Any(crate::contract::Seats::NONE) {
            Broken::new("a seat on turn", format_args!("none, in phase {phase}"))
        } else if seated.contains(self.actor) && seated.contains(self.chooser) {
            Broken::new(
                format_args!("a legal action for {}", self.actor.name()),
                format_args!("none, in phase {phase}"),
            )
        } else {
            Broken::new(format_args!("a turn for one of {seated}"), turn)
                .advice("`Game::seating` must name every seat")
        };
        broken.of(Check::Stuck)
    }
}
