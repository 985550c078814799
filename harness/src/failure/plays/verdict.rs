//! Whether tapes bear an option out: wherever it changes the reference's answer, the engine gives the new one.

use super::tape::{Mark, Marks, has_other_deal};
use std::collections::BTreeSet;

/// Once totals have differed, so may bags and the like. A contradiction then counts as so many doubts.
const DOUBTS_PER_CONTRADICTION: usize = 8;

/// An engine that agrees at fewer than one moment in so many plays some other game, and bears out anything.
const MOST_MOMENTS_PER_AGREEMENT: usize = 4;

/// One tape's marks with an option, and without it.
pub(super) struct Trial {
    pub with: Marks,
    pub without: Marks,
    pub is_stuck: bool,
    /// Whether it was made after the option was guessed.
    pub is_fresh: bool,
}

impl Trial {
    /// Whether the engine took deals that suit the reference both with the option and without it.
    pub fn is_dealt_alike(&self) -> bool {
        !(self.is_stuck
            || self.with.is_empty()
            || has_other_deal(&self.with)
            || has_other_deal(&self.without))
    }
}

/// Counts of the moments at which an option matters.
#[derive(Debug, Default)]
pub(super) struct Weighing {
    /// The engine is right only with it: in all, and on fresh tapes.
    support: usize,
    pub fresh_support: usize,
    /// The engine is wrong either way, by other amounts.
    doubts: usize,
    /// The engine is right only without it.
    contradictions: usize,
    /// Whether the engine goes wrong for other reasons too, which may then explain a doubt.
    has_other_faults: bool,
    is_lost: bool,
}

fn is_same_place(one: &Mark, other: &Mark) -> bool {
    match (one, other) {
        (Mark::Gain { side, .. }, Mark::Gain { side: other, .. }) => side == other,
        (Mark::Turn(_), Mark::Turn(_)) => true,
        _ => one == other,
    }
}

impl Weighing {
    pub fn of(trials: &[Trial]) -> Weighing {
        let moments = trials.iter().flat_map(|it| it.with.iter().zip(&it.without));
        let both = moments.filter_map(|(with, without)| with.as_ref().zip(without.as_ref()));
        let shared = both.flat_map(|(with, without)| with.iter().filter(|it| without.contains(it)));
        let others = BTreeSet::from_iter(shared.map(Mark::for_anybody));
        let has_other_faults =
            others.iter().any(|it| matches!(it, Mark::Gain { .. } | Mark::Turn(_)));
        let reached = trials.iter().flat_map(|it| it.with.iter().flatten());
        let agreements = reached.clone().filter(|marks| marks.is_empty()).count();
        let is_lost = reached.count() > MOST_MOMENTS_PER_AGREEMENT * agreements;
        let mut weighing = Weighing { has_other_faults, is_lost, ..Weighing::default() };
        // To do without an upcard proves nothing, if the engine also takes a deal that has one.
        let takes_both = trials.iter().any(Trial::is_dealt_alike);
        let fair = trials.iter().filter(|it| !(takes_both && has_other_deal(&it.without)));
        fair.for_each(|trial| weighing.add(trial, &others));
        weighing
    }

    /// `others` are the marks that come with the option and without it.
    fn add(
        &mut self,
        Trial { with, without, is_stuck, is_fresh }: &Trial,
        others: &BTreeSet<Mark>,
    ) {
        // An engine that plays whatever cards it gets seems to bear out any deal, until the match should end.
        let changes_deal = has_other_deal(without);
        let mut is_astray = false;
        self.doubts += usize::from(changes_deal && *is_stuck);
        let goes_on = with.iter().skip(1).map(Option::is_some).chain([false]);
        for ((with, without), goes_on) in with.iter().zip(without).zip(goes_on) {
            match (with, without) {
                (Some(with), Some(without)) if with != without => {
                    let is_apart = without.iter().any(Mark::parts_ways);
                    let is_scored = without.iter().any(|it| matches!(it, Mark::Gain { .. }));
                    // Such totals may come of another fault, or show that the option is wrong.
                    let is_unclear =
                        |it: &Mark| matches!(it, Mark::Gain { .. }) && is_apart && !is_scored;
                    let left = with.iter().filter(|it| match it {
                        _ if without.contains(it) => false,
                        Mark::Lacks(_) | Mark::Adds(_) if is_apart => false,
                        _ if is_unclear(it) => false,
                        _ => it.parts_ways() || !others.contains(&it.for_anybody()),
                    });
                    let is_new = |it: &Mark| !without.iter().any(|old| is_same_place(it, old));
                    if left.clone().any(is_new) {
                        self.contradict(is_astray);
                    } else if left.count() > 0 {
                        self.doubts += 1;
                    } else if without.iter().any(|it| !with.contains(it))
                        && !with.iter().any(is_unclear)
                    {
                        self.bear_out(*is_fresh);
                    }
                }
                (Some(with), None) if changes_deal && with.contains(&Mark::Ending) => {
                    self.contradict(is_astray)
                }
                // The last deal was lost, and only the option lets this one begin.
                (None, Some(without)) if goes_on && without.iter().any(Mark::parts_ways) => {
                    self.bear_out(*is_fresh)
                }
                _ => {}
            }
            is_astray |=
                with.as_ref().is_none_or(|it| it.iter().any(|it| matches!(it, Mark::Gain { .. })));
        }
    }

    fn bear_out(&mut self, is_fresh: bool) {
        self.support += 1;
        self.fresh_support += usize::from(is_fresh);
    }

    fn contradict(&mut self, is_astray: bool) {
        match is_astray {
            true => self.doubts += DOUBTS_PER_CONTRADICTION,
            false => self.contradictions += 1,
        }
    }

    /// Whether more tapes could still bear it out. They may show that another fault explains a contradiction.
    pub fn is_possible(&self) -> bool {
        !self.is_lost
            && self.contradictions <= self.support
            && self.doubts <= 2 * (self.support + DOUBTS_PER_CONTRADICTION)
    }

    pub fn is_uncontradicted(&self) -> bool {
        self.contradictions == 0 && self.is_possible()
    }

    pub fn is_unrefuted(&self) -> bool {
        !self.is_lost
            && self.contradictions == 0
            && self.doubts <= if self.has_other_faults { self.support } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_that_mends_the_turn_and_spoils_the_totals_has_no_support() {
        let support = |with: Vec<Mark>| {
            let (with, without) = (vec![Some(with)], vec![Some(vec![Mark::Turn(None)])]);
            Weighing::of(&[Trial { with, without, is_stuck: false, is_fresh: true }]).support
        };
        assert_eq!([support(Vec::new()), support(vec![Mark::Gain { side: 0, by: 2 }])], [1, 0]);
    }
}
