//! Seeds and ranges of them, as files, flags and `MISDEAL_SEEDS` spell them.

use crate::contract::spelling::quoted;
use std::ops::Range;

/// Seeds are below this, so that JavaScript can hold them.
pub(crate) const SEED_LIMIT: u64 = 1 << 53;

fn whole_number(text: &str) -> Option<u64> {
    text.trim().replace('_', "").parse().ok()
}

pub(crate) fn read_seed(text: &str) -> Result<u64, String> {
    let seed = whole_number(text).filter(|seed| *seed < SEED_LIMIT);
    seed.ok_or_else(|| {
        format!("{} is not a seed: a seed is a whole number below 2^53", quoted(text))
    })
}

/// Reads `A..B`, or a single seed.
pub(crate) fn read_seeds(text: &str) -> Result<Range<u64>, String> {
    let malformed = || {
        format!(
            "{} names no seeds: write one seed, as in `14`, or a range, as in `0..1000`, below 2^53",
            quoted(text)
        )
    };
    let Some((from, to)) = text.split_once("..") else {
        return read_seed(text).map(|seed| seed..seed + 1).map_err(|_| malformed());
    };
    let (from, to) = whole_number(from)
        .zip(whole_number(to))
        .filter(|(from, to)| *from.max(to) <= SEED_LIMIT)
        .ok_or_else(malformed)?;
    match from.cmp(&to) {
        std::cmp::Ordering::Less => Ok(from..to),
        std::cmp::Ordering::Equal => Err(format!(
            "the seed range {from}..{to} is empty, since it leaves out its end; did you mean `{from}`?"
        )),
        std::cmp::Ordering::Greater => {
            Err(format!("the seed range {from}..{to} is reversed; did you mean `{to}..{from}`?"))
        }
    }
}
