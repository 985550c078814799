//! What matches add up to. It is all sums, so the order of the matches doesn't matter.

use super::fair_deal::Evenness;
use crate::laws::Check;
use crate::spec::About;

/// Counts by index into a game's [`About`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub matches: u64,
    pub cut_off: u64,
    pub deals: u64,
    pub decisions: u64,
    pub digest: u64,
    /// The most deals in one match.
    pub longest: u64,
    pub transitions: Vec<u64>,
    pub laws: Vec<u64>,
    pub checks: [u64; Check::ALL.len()],
    /// Matches that reached each situation.
    pub situations: Vec<u64>,
    pub evenness: Evenness,
}

impl Tally {
    pub fn new(about: &About) -> Tally {
        Tally {
            transitions: vec![0; about.transitions.len()],
            laws: vec![0; about.laws.len()],
            situations: vec![0; about.situations.len()],
            ..Tally::default()
        }
    }

    #[inline(always)]
    pub fn exercised(&mut self, check: Check) {
        self.checks[check as usize] = self.checks[check as usize].wrapping_add(1);
    }
}
