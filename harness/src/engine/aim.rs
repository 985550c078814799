//! Aiming the probes at each sort of position, where chance alone would pass some over.
//!
//! The first time that a match comes to a spot, a probe is due there for every so-manyth seed. So any
//! run of that many seeds covers the spot, wherever the run begins and however it is split into shards.

use crate::contract::mix;

const USUAL_SPOTS: usize = 32;
/// A situation that a match first meets in a late deal is a rare one, and is up to so many times likelier to be probed.
const MOST_FAVOUR: u64 = 8;
/// Few cards are hidden by then, and many a swap of them would have made an earlier play a revoke.
const LAST_TRICK_FAVOUR: u64 = 4;

/// Each of a deal's first so many steps is a spot, since bids and passes differ from one to the next.
pub(crate) const EARLY_STEPS: u64 = 13;

/// A sort of position.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spot {
    /// A phase, by the index of the transition that led to it.
    Phase(usize),
    Situation(usize),
    /// In the phase of this index, so many cards are left in the hand on turn. That tells the trick.
    Holding(usize, usize),
    /// The deal has had so many steps.
    Depth(u64),
    /// A kind of action is on offer, by a number made from its first word.
    Verb(u64),
}

impl Spot {
    /// Neighbours get different seeds, so that each match has a like share.
    #[inline]
    fn ticket(self) -> u64 {
        match self {
            Spot::Phase(index) => mix(1) / 2 + 3 * index as u64,
            Spot::Situation(index) => mix(2) / 2 + 5 * index as u64,
            Spot::Holding(phase, cards) => mix(3 + 8 * phase as u64) / 2 + 7 * cards as u64,
            Spot::Depth(steps) => mix(4) / 2 + 7 * steps,
            Spot::Verb(word) => word,
        }
    }
}

pub(crate) struct Aim {
    seed: u64,
    /// In the order in which the match came to them, each with how much it is favoured.
    met: Vec<(Spot, u64)>,
    /// How many of those the probes have been shown, and how many came before the deal in progress.
    passed: usize,
    before_deal: usize,
}

impl Aim {
    #[inline]
    pub fn new(seed: u64) -> Aim {
        Aim { seed, met: Vec::new(), passed: 0, before_deal: 0 }
    }

    /// `deal` is the number of the deal in progress.
    #[inline]
    pub fn meet(&mut self, spot: Spot, deal: u64) {
        if self.met.iter().all(|(known, _)| *known != spot) {
            let favour = match spot {
                Spot::Situation(_) => deal.clamp(1, MOST_FAVOUR),
                // One position needs only one turn at being probed.
                _ if self.met[self.passed..]
                    .iter()
                    .any(|it| !matches!(it.0, Spot::Situation(_))) =>
                {
                    0
                }
                Spot::Holding(_, 1) => LAST_TRICK_FAVOUR,
                _ => 1,
            };
            self.met.reserve(USUAL_SPOTS.saturating_sub(self.met.len()));
            self.met.push((spot, favour));
        }
    }

    #[inline(always)]
    pub fn has_news(&self) -> bool {
        self.passed < self.met.len()
    }

    /// Whether this seed is the one in so many for a spot that the match has just come to.
    #[inline]
    pub fn picks(&self, one_in: u64) -> bool {
        self.met[self.passed..].iter().any(|it| self.is_due(it, one_in))
    }

    /// The same, for the situations that the last deal was the first to reach.
    #[inline]
    pub fn picks_deal(&self, one_in: u64) -> bool {
        let mut met = self.met[self.before_deal..].iter();
        met.any(|it| matches!(it.0, Spot::Situation(_)) && self.is_due(it, one_in))
    }

    /// Whether the match has had a smaller hand than this on turn in this phase.
    pub fn has_held_fewer(&self, phase: usize, cards: usize) -> bool {
        self.met
            .iter()
            .any(|it| matches!(it.0, Spot::Holding(own, held) if own == phase && held < cards))
    }

    /// Comes after the probes of a position.
    #[inline]
    pub fn pass(&mut self) {
        self.passed = self.met.len();
    }

    #[inline]
    pub fn open_deal(&mut self) {
        self.before_deal = self.met.len();
    }

    #[inline]
    fn is_due(&self, (spot, favour): &(Spot, u64), one_in: u64) -> bool {
        spot.ticket().wrapping_add(self.seed) % one_in < *favour
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seeds_that_pick(spot: Spot, deal: u64, seeds: std::ops::Range<u64>) -> usize {
        let picks = |seed: &u64| {
            let mut aim = Aim::new(*seed);
            aim.meet(spot, deal);
            aim.picks(16)
        };
        seeds.filter(picks).count()
    }

    #[test]
    fn any_sixteen_seeds_in_a_row_cover_a_spot_once() {
        for first in [0, 5, 1_000_003] {
            for spot in [Spot::Phase(2), Spot::Holding(2, 5), Spot::Situation(9), Spot::Verb(77)] {
                assert_eq!(seeds_that_pick(spot, 1, first..first + 16), 1);
            }
        }
    }

    #[test]
    fn a_situation_that_is_first_met_late_is_covered_more_often() {
        assert_eq!(seeds_that_pick(Spot::Situation(9), 4, 0..16), 4);
    }

    #[test]
    fn a_spot_is_news_only_once_in_a_match() {
        let mut aim = Aim::new(0);
        aim.meet(Spot::Phase(1), 1);
        assert!(aim.picks(1));
        aim.pass();
        aim.meet(Spot::Phase(1), 2);
        assert!(!aim.picks(1));
    }
}
