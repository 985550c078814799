//! The set-ups that seeds drew, and that the engine under test refused.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Extent {
    /// The engine declared the value, and takes it in no set-up that could be found.
    Always,
    /// It refuses a `start`, or a listed value with every other option as usual.
    Alone,
    /// It refuses some values together, which the rules often do.
    Together,
}

/// Of several, the least is kept, so that the order of the seeds doesn't matter.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Refused {
    pub extent: Extent,
    pub example: String,
    pub reason: String,
    /// The seeds that drew another set-up instead.
    pub count: u64,
}

/// By the option at fault, or else `options` or `start`.
pub(crate) type Refusals = BTreeMap<String, Refused>;

pub(crate) fn add_refusals(sums: &mut Refusals, more: &Refusals) {
    for (name, refused) in more {
        let sum = sums.entry(name.clone()).or_insert(Refused { count: 0, ..refused.clone() });
        let count = sum.count.saturating_add(refused.count);
        *sum = Refused { count, ..refused.min(sum).clone() };
    }
}
