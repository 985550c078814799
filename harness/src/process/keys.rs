//! Keys that the protocol doesn't have. One is passed over, unless it is nearly a key that is missing beside it.

use crate::contract::spelling::{self, quoted};
use serde::de::IgnoredAny;
use smol_str::SmolStr;
use std::collections::BTreeMap;

pub(super) type OtherKeys = BTreeMap<SmolStr, IgnoredAny>;

/// `seenBy` and `refusal` are slips, but `actions` is none for `options`, nor `chosen` for `chooser`.
fn is_slip_for(known: &str, name: &str) -> bool {
    if name.len().abs_diff(known.len()) > 3 {
        return false;
    }
    let (known, name) = (spelling::key(known), spelling::key(name));
    let begins_alike = known.len() >= 7 && name.starts_with(&known[..4]);
    strsim::damerau_levenshtein(&known, &name) <= 1 + usize::from(begins_alike)
}

/// `known` has each optional key that has a meaning here, and whether it was left out.
pub(super) fn check_spelling<'n>(
    names: impl IntoIterator<Item = &'n str>,
    known: &[(&str, bool)],
) -> Result<(), String> {
    names.into_iter().try_for_each(|name| {
        match known.iter().find(|(key, is_missing)| *is_missing && is_slip_for(key, name)) {
            Some((key, _)) => Err(format!("unknown key {}; did you mean `{key}`?", quoted(name))),
            None => Ok(()),
        }
    })
}
