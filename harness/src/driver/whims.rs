//! When the bots take an action that they needn't.

use crate::contract::{Digest, Rng, Seat, Stream};
use crate::engine::difference::verb;
use crate::engine::{Engine, Position};
use smol_str::SmolStr;
use std::hash::{Hash, Hasher};

/// One seed in so many takes none at all.
const SEEDS_PER_QUIET: u32 = 4;
/// In the others, each kind of action is taken at one in so many of the positions that offer it, or never.
const RARITIES: [Option<u32>; 6] = [None, Some(128), Some(32), Some(12), Some(4), Some(2)];
/// Some can be taken for ever, as a disconnection and a return can.
const MOST_IN_A_DEAL: u32 = 48;

pub(super) struct Whims {
    rng: Rng,
    is_quiet: bool,
    /// The deal in progress, and how many have been taken in it.
    taken: (u64, u32),
}

impl Whims {
    pub fn new(seed: u64) -> Whims {
        let mut rng = Rng::stream(seed, Stream::Optional, 0);
        Whims { is_quiet: rng.one_in(SEEDS_PER_QUIET), rng, taken: (0, 0) }
    }

    pub fn choose(
        &mut self,
        engine: &dyn Engine,
        position: &Position<'_>,
    ) -> Option<(Seat, SmolStr)> {
        if self.taken.0 != position.counts.deals {
            self.taken = (position.counts.deals, 0);
        }
        let mut offers =
            (!self.is_quiet && self.taken.1 < MOST_IN_A_DEAL).then(|| engine.optional())?;
        offers.retain(|(_, action)| !position.overlooked.shunned.contains(action));
        // Each kind has one chance, however many seats and cards it is offered with.
        let mut kinds = Vec::from_iter(offers.iter().map(|(_, action)| verb(action)));
        kinds.sort_unstable();
        kinds.dedup();
        kinds.retain(|kind| rarity(kind, position.plan.seed).is_some_and(|it| self.rng.one_in(it)));
        let due = Vec::from_iter(offers.iter().filter(|(_, action)| kinds.contains(&verb(action))));
        self.taken.1 += u32::from(!due.is_empty());
        (!due.is_empty()).then(|| (*self.rng.pick(&due)).clone())
    }
}

fn rarity(kind: &str, seed: u64) -> Option<u32> {
    let mut digest = Digest::default();
    kind.bytes().for_each(|letter| letter.hash(&mut digest));
    *Rng::stream(seed, Stream::Optional, digest.finish() | 1).pick(&RARITIES)
}
