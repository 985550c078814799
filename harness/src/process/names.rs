//! The names that an engine gives its own laws and situations.

use crate::checks::is_reserved;

const MOST_NAME_LETTERS: usize = 60;

/// Names end up in file names and commands, so all but letters, digits and `_` becomes `-`.
pub(super) fn plain_name(name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|it| !it.is_empty());
    match words.collect::<Vec<_>>().join("-") {
        name if name.is_empty() => "unnamed".into(),
        name => name.chars().take(MOST_NAME_LETTERS).collect(),
    }
}

/// A law of its own can't pass for one of the harness's.
pub(super) fn own_law(name: &str) -> String {
    let name = plain_name(name);
    if is_reserved(&name) { format!("own-{name}") } else { name }
}
