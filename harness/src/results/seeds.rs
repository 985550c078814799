//! The seeds that a run played.

use serde::{Deserialize, Serialize};
use std::{fmt, ops::Range};

/// In order. A run that is stopped keeps a failure that lies beyond seeds still in hand, which leaves a gap.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seeds(Vec<Range<u64>>);

impl Seeds {
    pub fn absorb(&mut self, other: Seeds) {
        self.0.extend(other.0);
        self.0.sort_by_key(|seeds| seeds.start);
        self.0.dedup_by(|later, earlier| {
            let is_joined = later.start == earlier.end;
            earlier.end = if is_joined { later.end } else { earlier.end };
            is_joined
        });
    }

    /// Just past the last.
    pub fn end(&self) -> Option<u64> {
        self.0.last().map(|seeds| seeds.end)
    }
}

impl From<Range<u64>> for Seeds {
    fn from(seeds: Range<u64>) -> Seeds {
        Seeds(Vec::from_iter((!seeds.is_empty()).then_some(seeds)))
    }
}

impl fmt::Display for Seeds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ranges = Vec::from_iter(self.0.iter().map(|seeds| format!("{seeds:?}"))).join(", ");
        f.write_str(if ranges.is_empty() { "none" } else { &ranges })
    }
}

#[cfg(test)]
mod tests {
    use super::Seeds;

    #[test]
    fn seeds_join_in_any_order_and_a_gap_stays() {
        let mut seeds = Seeds::default();
        [9..12, 0..3, 20..20, 5..7, 3..5].into_iter().for_each(|more| seeds.absorb(more.into()));
        assert_eq!((&*seeds.to_string(), seeds.end()), ("0..7, 9..12", Some(12)));
    }
}
