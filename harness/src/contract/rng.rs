//! The random streams, and the digest that sums up a match.

use rand::{Rng as _, SeedableRng};
use rand_pcg::Pcg32;
use std::hash::Hasher;

/// What a stream is for. Each has its own, so that no use of chance shifts another.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Setup = 1,
    Chance,
    Bot,
    Order,
    Checks,
    Variant,
    Optional,
}

/// A seeded source of choices that gives the same answers on every machine.
///
/// Ranges and shuffles are built here on the generator's raw output, because `rand`'s own have
/// changed between its versions.
///
/// ```
/// let mut rng = misdeal::Rng::new(7);
/// let roll = rng.between(1, 6);
/// assert_eq!(roll, misdeal::Rng::new(7).between(1, 6));
/// ```
#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    /// The stream that this seed names.
    #[inline]
    pub fn new(seed: u64) -> Rng {
        Rng(Pcg32::seed_from_u64(mix(seed)))
    }

    #[inline]
    pub(crate) fn stream(seed: u64, stream: Stream, index: u64) -> Rng {
        Rng::new(mix(mix(seed) ^ stream as u64).wrapping_add(index))
    }

    /// A number from 0 up to but not including `bound`, each as likely as the next.
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        assert!(bound > 0, "there is nothing to choose from");
        // Lemire's method: the few products that would favour some results are drawn again.
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A number from `low` to `high`, both included.
    #[inline]
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        assert!(low <= high, "there is no number from {low} to {high}");
        low.wrapping_add_unsigned(self.below(high.abs_diff(low) + 1))
    }

    /// True once in `times`.
    #[inline]
    pub fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    /// One of the items.
    ///
    /// # Panics
    /// If there are none.
    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u32) as usize]
    }

    /// Puts the items in a random order.
    #[inline]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_front(items, items.len());
    }

    /// Shuffles only as far as needed to make the first `count` items random.
    #[inline]
    pub(crate) fn shuffle_front<T>(&mut self, items: &mut [T], count: usize) {
        for place in 0..count.min(items.len().saturating_sub(1)) {
            let other = place + self.below((items.len() - place) as u32) as usize;
            items.swap(place, other);
        }
    }

    /// A quicker shuffle, for where the orders needn't be exactly equally likely.
    #[inline]
    pub(crate) fn stir<T>(&mut self, items: &mut [T]) {
        let mut state = self.0.next_u64();
        for place in 1..items.len() {
            state = state.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(1);
            let other = ((state >> 32).wrapping_mul(place as u64 + 1) >> 32) as usize;
            items.swap(place, other.min(place));
        }
    }

    /// A seed for somebody else's generator, small enough for JavaScript to hold.
    pub(crate) fn seed(&mut self) -> u64 {
        (u64::from(self.0.next_u32()) << 21) ^ u64::from(self.0.next_u32())
    }
}

/// SplitMix64's step, which sends neighbouring numbers far apart.
#[inline]
pub(crate) const fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

/// A hash that doesn't depend on the machine's word size or byte order.
#[derive(Clone, Copy, Default)]
pub(crate) struct Digest(pub(crate) u64);

impl Hasher for Digest {
    fn finish(&self) -> u64 {
        mix(self.0)
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|byte| self.write_u8(*byte));
    }

    #[inline]
    fn write_u64(&mut self, value: u64) {
        self.0 = (self.0.rotate_left(23) ^ value ^ 0x100).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    }

    #[inline]
    fn write_u8(&mut self, value: u8) {
        self.write_u64(value.into());
    }

    #[inline]
    fn write_u16(&mut self, value: u16) {
        self.write_u64(value.into());
    }

    #[inline]
    fn write_u32(&mut self, value: u32) {
        self.write_u64(value.into());
    }

    #[inline]
    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    #[inline]
    fn write_isize(&mut self, value: isize) {
        self.write_u64(value as i64 as u64);
    }
}
