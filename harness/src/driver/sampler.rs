//! Which steps and matches `standard` probes. `deep` probes them all.

use crate::contract::{Rng, Stream};
use crate::engine::Checks;

/// The mean number of steps from one round of probes to the next.
const STEPS_BETWEEN_PROBES: i32 = 32;

pub(crate) struct Sampler {
    rng: Rng,
    is_deep: bool,
    next_step: u64,
}

impl Sampler {
    #[inline]
    pub fn new(seed: u64, checks: Checks) -> Sampler {
        let (mut rng, is_deep) =
            (Rng::stream(seed, Stream::Checks, u64::MAX), checks == Checks::Deep);
        let next_step = if is_deep { 0 } else { rng.between(0, STEPS_BETWEEN_PROBES) as u64 };
        Sampler { rng, is_deep, next_step }
    }

    #[inline]
    pub fn samples(&mut self, one_in: u32) -> bool {
        self.is_deep || self.rng.one_in(one_in)
    }

    /// Has a round that was aimed stand in for one of the sample's.
    #[inline]
    pub fn put_off(&mut self) {
        self.next_step += STEPS_BETWEEN_PROBES as u64;
    }

    /// Whether this step gets a round of probes.
    #[inline(always)]
    pub fn is_due(&mut self, step: u64) -> bool {
        let is_due = step >= self.next_step;
        if is_due && !self.is_deep {
            self.next_step = step + self.rng.between(1, 2 * STEPS_BETWEEN_PROBES - 1) as u64;
        }
        is_due
    }
}
