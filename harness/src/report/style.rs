//! How text is laid out and dressed for where it is read.

use crate::contract::spelling::clipped;

pub(super) const WIDTH: usize = 100;

/// Where the text is going.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Style {
    colour: bool,
    /// On a CI machine, whose files will vanish.
    pub in_ci: bool,
    pub on_github: bool,
}

impl Style {
    pub fn from_env(is_terminal: bool) -> Style {
        let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
        let is_on = |name: &str| {
            is_set(name) && !std::env::var(name).is_ok_and(|value| value == "false" || value == "0")
        };
        let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let on_github = is_on("GITHUB_ACTIONS");
        Style {
            colour: is_terminal && !is_set("NO_COLOR") && !is_dumb,
            in_ci: on_github || is_on("CI"),
            on_github,
        }
    }

    fn paint(self, code: &str, text: &str) -> String {
        if self.colour { format!("\x1b[{code}m{text}\x1b[0m") } else { text.into() }
    }

    pub fn bad(self, text: &str) -> String {
        self.paint("1;31", text)
    }

    pub fn good(self, text: &str) -> String {
        self.paint("32", text)
    }

    pub fn warning(self, text: &str) -> String {
        self.paint("33", text)
    }

    pub fn heading(self, text: &str) -> String {
        self.paint("1", text)
    }

    /// Keeps GitHub from taking a line of somebody's text for one of its commands.
    pub fn inert(self, text: &str) -> String {
        if !self.on_github {
            return text.into();
        }
        let line = |line: &str| {
            if line.trim_start().starts_with("::") {
                line.replacen("::", ": :", 1)
            } else {
                line.into()
            }
        };
        text.split_inclusive('\n').map(line).collect::<String>().replace("##[", "## [")
    }

    /// A line that GitHub Actions shows on the run's page, and nothing anywhere else.
    pub fn annotation(self, title: &str, place: Option<(&str, usize)>, message: &str) -> String {
        if !self.on_github {
            return String::new();
        }
        let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
        let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
        let place =
            place.map(|(file, line)| format!("file={},line={},", property(file), line.max(1)));
        format!(
            "::error {}title={}::{}\n",
            place.unwrap_or_default(),
            property(title),
            data(message)
        )
    }
}

/// `1,234,567`.
pub(super) fn grouped(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// `1 match`, `2,000 matches`.
pub(crate) fn counted(number: u64, noun: &str) -> String {
    let plural = if noun.ends_with("ch") { "es" } else { "s" };
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { plural })
}

/// Lays pieces out after a label, on at most `most` lines, breaking only between pieces.
pub(super) fn flow(
    label: &str,
    pieces: impl IntoIterator<Item = impl AsRef<str>>,
    joint: &str,
    most: usize,
) -> Vec<String> {
    let indent = label.chars().count();
    let (mut lines, mut line, mut is_fresh) = (Vec::new(), label.to_string(), true);
    for piece in pieces {
        let piece = clipped(piece.as_ref(), 2 * WIDTH);
        if !is_fresh && line.chars().count() + joint.len() + piece.chars().count() >= WIDTH {
            if lines.len() + 1 == most {
                line += " …";
                break;
            }
            lines.push(std::mem::replace(&mut line, " ".repeat(indent)) + joint.trim_end());
            is_fresh = true;
        }
        line += if is_fresh { "" } else { joint };
        line += &piece;
        is_fresh = false;
    }
    lines.push(line);
    lines
}

/// A sentence after a label, on at most `most` lines.
pub(super) fn wrap(label: &str, text: &str, most: usize) -> Vec<String> {
    flow(label, text.split_whitespace(), " ", most)
}
