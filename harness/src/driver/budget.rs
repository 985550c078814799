//! Matches that don't end: looping, or over budget.

use crate::checks::Check;
use crate::engine::fault::LOOPING;
use crate::engine::{MOST_IDLE_STEPS, Position};
use crate::laws::{Broken, Checked, Verdict};

/// Without equality, tables that look alike may hide a counter, so only a long run of them is a loop.
const STEPS_BEFORE_LOOKS_COUNT: u64 = 1024;
/// A match with a far option could take thousands of deals, and is stopped after so many.
const MOST_FAR_DEALS: u64 = 64;

pub(super) struct Budget {
    actions_per_deal: u32,
    actions_left: i64,
    /// The deals played before bots took over, and how many more they may use.
    takeover: Option<(u64, u32)>,
    idle_steps: u64,
    table_steps: u64,
    compares_states: bool,
    /// The step of the state that was last marked.
    marked_at: u64,
}

impl Budget {
    #[inline]
    pub fn new(actions_per_deal: u32, compares_states: bool) -> Budget {
        Budget {
            actions_per_deal,
            actions_left: actions_per_deal.into(),
            takeover: None,
            idle_steps: 0,
            table_steps: 0,
            compares_states,
            marked_at: 0,
        }
    }

    #[inline(always)]
    pub fn note_decision(&mut self) {
        self.actions_left = self.actions_left.wrapping_sub(1);
        (self.idle_steps, self.table_steps) = (0, 0);
    }

    /// Comes before an optional action, which the rules' own budget needn't allow for.
    pub fn excuse_action(&mut self) {
        self.actions_left += 1;
    }

    /// In the deal in progress.
    #[inline]
    pub fn actions_taken(&self) -> i64 {
        i64::from(self.actions_per_deal) - self.actions_left
    }

    #[inline]
    pub fn note_new_deal(&mut self) {
        self.actions_left = self.actions_per_deal.into();
    }

    /// Starts the match's budget, which is for bots: written steps may go on as long as they like.
    pub fn take_over(&mut self, position: &Position<'_>, match_budget: impl FnOnce() -> u32) {
        self.takeover.get_or_insert_with(|| (position.counts.deals, match_budget()));
    }

    /// Whether a seat may act again in this deal. False means that the match was cut off.
    #[inline(always)]
    pub fn allows_action(&self, position: &mut Position<'_>) -> Checked<bool> {
        if self.actions_left > 0 || self.actions_left + position.overlooked.taken_back > 0 {
            return Ok(true);
        }
        let expected = format!("a deal of at most {} actions", self.actions_per_deal);
        let found = format!("{} after that many", position.status.turn);
        let advice = position.about.advice(
            "if the rules allow a longer deal, raise `.deal_budget(..)`; if bots can go on for ever, see `.cut_off_long_matches(..)`",
            "if the rules allow a longer deal, raise `deal_budget` in the greeting",
        );
        over_budget(position, Broken::of_kind("long-deal", expected, found).advice(advice))
    }

    /// Whether the chance step that is due may be taken. Also makes styles give way, when it is time.
    #[inline]
    pub fn allows_deal(&self, position: &mut Position<'_>) -> Checked<bool> {
        let Some((deals_before, budget)) = self.takeover.filter(|_| position.at_boundary()) else {
            return Ok(true);
        };
        let (about, played) = (position.about, position.counts.deals - deals_before);
        if about.give_way_after.is_some_and(|deals| played >= deals.into()) {
            // Skewed deals stop too: a finishing style is only sure to finish on fair ones.
            (position.plan.styles, position.plan.skew) = ([about.usual_style; 16], 0);
        }
        if played < budget.into() && !(position.plan.is_far && played >= MOST_FAR_DEALS) {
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
        let advice = about.advice(advice, "if the engine is right not to end it, offer a `bot` that finishes matches, or raise `match_budget` in the greeting");
        let expected = format!("a match of at most {budget} deals");
        over_budget(
            position,
            Broken::of_kind("long-match", expected, "another deal due after that many")
                .advice(advice),
        )
    }

    /// `is_back_at_mark` says whether the state is the one last marked, and then marks this one if asked.
    #[inline]
    pub fn note_idle_step(
        &mut self,
        position: &Position<'_>,
        by_table: bool,
        is_back_at_mark: &mut dyn FnMut(bool) -> bool,
    ) -> Verdict {
        self.idle_steps += 1;
        self.table_steps = if by_table { self.table_steps + 1 } else { 0 };
        if self.idle_steps < 4 { Ok(()) } else { self.check_idling(position, is_back_at_mark) }
    }

    #[cold]
    fn check_idling(
        &mut self,
        position: &Position<'_>,
        is_back_at_mark: &mut dyn FnMut(bool) -> bool,
    ) -> Verdict {
        let first_mark = if self.compares_states { 4 } else { STEPS_BEFORE_LOOKS_COUNT };
        // Brent's method: moving the mark at each power of two finds a loop of any length.
        let marks = self.table_steps.is_power_of_two();
        if self.table_steps >= first_mark && is_back_at_mark(marks) && self.table_steps > first_mark
        {
            let found = format!(
                "the state of step {} again, in phase {}, with no seat or deal between",
                self.marked_at, position.status.phase
            );
            let advice =
                "`advance` must move the match on, or `status` must give the turn to somebody else";
            let broken = Broken::of_kind("same-state", "each table step to make progress", found);
            return Err(broken.advice(advice).of_law(LOOPING));
        } else if marks {
            self.marked_at = position.counts.steps;
        }
        if self.idle_steps <= MOST_IDLE_STEPS {
            return Ok(());
        }
        let expected = format!("a seat to act within {MOST_IDLE_STEPS} steps");
        Err(Broken::of_kind("no-seat-acts", expected, "only the table and chance moving")
            .of_law(Check::Budget.law()))
    }
}

#[cold]
fn over_budget(position: &mut Position<'_>, broken: Broken) -> Checked<bool> {
    // A game's budgets needn't allow for options that it never asked to have tried.
    let count = match position.about.percent_finishing {
        _ if position.plan.is_far => &mut position.tally.stopped_early,
        Some(_) => &mut position.tally.cut_off,
        None => return Err(broken.of_law(Check::Budget.law())),
    };
    *count += u64::from(!position.is_stopped);
    position.is_stopped = true;
    Ok(false)
}
