//! Saying how a process ended, from its exit status and the end of its standard error.

use super::stack_trace::Raised;
use crate::contract::{read_card, spelling::clipped};
use crate::laws::Broken;

/// Of standard error, where that holds no stack trace.
const SHOWN_LINES: usize = 4;
const SHOWN_LETTERS: usize = 240;
/// The statuses with which Python, Node, Java and Rust end after an exception.
const OF_EXCEPTIONS: [i32; 2] = [1, 101];
/// Under any other status, a trace with more lines than this after it was only logged.
const MOST_LINES_AFTER: usize = 4;

pub(super) struct LastWords {
    pub status: Option<i32>,
    pub errors: String,
}

impl LastWords {
    /// For a process that exited by itself.
    pub fn crash(&self, expected: &str) -> Broken {
        let mut broken = match self.status {
            Some(code) => {
                let found = format!("that it exited with status {code}");
                self.after(&format!("status-{code}"), expected, &found)
            }
            None => self.after("no-status", expected, "that it exited"),
        };
        let errors = without_colours(&self.errors);
        let lines = Vec::from_iter(errors.lines());
        let is_cause = |raised: &Raised<'_>| {
            let is_log = |line: &&&str| line.starts_with(|c: char| !c.is_whitespace());
            self.status.is_some_and(|code| OF_EXCEPTIONS.contains(&code))
                || lines[raised.end + 1..].iter().filter(is_log).count() <= MOST_LINES_AFTER
        };
        if let Some(raised) = Raised::find(&lines).filter(is_cause) {
            (broken.0.kind, broken.0.found) = (raised.kind(), raised.text());
            return broken;
        }
        // Nothing else tells one such exit from another, and accepting one must not accept them all.
        let last = lines.iter().rfind(|line| !line.trim().is_empty()).unwrap_or(&"");
        let is_fixed = |word: &&str| {
            !word.is_empty() && word.chars().all(char::is_alphabetic) && read_card(word).is_none()
        };
        let words = last.split(|c: char| !c.is_alphanumeric()).filter(is_fixed);
        broken.detail(clipped(&Vec::from_iter(words).join(" "), SHOWN_LETTERS))
    }

    /// For any trouble, which the end of standard error may explain.
    pub fn after(&self, kind: &str, expected: &str, found: &str) -> Broken {
        let lines = Vec::from_iter(self.errors.lines().map(str::trim).filter(|it| !it.is_empty()));
        let lines = &lines[lines.len().saturating_sub(SHOWN_LINES)..];
        let ending = |gap: &str, end: String| match lines {
            [] => found.to_string(),
            _ => format!("{found}; its standard error ends:{gap}{end}"),
        };
        let shown = lines.iter().map(|line| clipped(&without_colours(line), SHOWN_LETTERS));
        let mut broken =
            Broken::of_kind(kind, expected, ending("\n", Vec::from_iter(shown).join("\n")));
        let joined = Vec::from_iter(lines.join(" | ").chars());
        let end = joined[joined.len().saturating_sub(SHOWN_LETTERS)..].iter().collect();
        broken.0.once_found = ending(" ", end);
        broken
    }
}

/// A runtime colours its traces where `FORCE_COLOR` is set.
pub(super) fn without_colours(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next();
    first.into_iter().chain(parts.map(|it| it.split_once('m').map_or(it, |it| it.1))).collect()
}
