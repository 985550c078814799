//! Two playings that must agree: the match itself, and a second that takes the same steps.

use super::difference::Difference;
use super::swap::Swap;
use crate::contract::Settings;
use crate::laws::Broken;
use crate::spec::About;

/// Where the second playing comes from.
pub(crate) enum Origin {
    /// A new match with the same set-up. With step 0 it is the whole match, and with a later one, what led there.
    New,
    /// A new match from this `start`, which is where the first stands.
    Start(Settings),
    /// What the first playing saved, restored.
    Saved(String),
    /// The same, at the start of a deal. It is compared only if the match has no later one.
    SavedLast(String),
    /// The same deal with two cards swapped. Only what reaches one seat must agree.
    Swapped(Box<Swap>),
}

pub(crate) struct Pair {
    pub law: &'static str,
    /// The step from which the two must agree. An engine follows them as far as is cheap for it.
    pub step: u64,
    pub origin: Origin,
    /// Puts a difference in the words of the check that made the pair.
    pub blame: fn(&Pair, &Difference, &About) -> Broken,
}

impl Pair {
    #[cold]
    pub fn broken(&self, difference: &Difference, about: &About) -> Broken {
        (self.blame)(self, difference, about).of_law(self.law)
    }
}
