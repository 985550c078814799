//! Laying text out in lines.

use crate::contract::spelling::clipped;

pub(super) const WIDTH: usize = 100;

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

/// ``only with `jokers: true` ``, ``only at `moon` ``.
pub(super) fn need_phrase(need: &str) -> String {
    match need.split_once('=') {
        Some((option, value)) => format!("only with `{option}: {value}`"),
        None => format!("only at `{need}`"),
    }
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
