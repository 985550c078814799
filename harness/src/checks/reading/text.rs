//! Finding the lists and fields in a view that is text, such as a board, or what `Debug` or Python's `repr` prints.

use serde_json::Value as Json;
use std::str::Chars;

const MOST_DEPTH: usize = 32;

/// Gives nothing for a text that is one phrase.
pub(super) fn structure(text: &str) -> Option<Json> {
    let has_parts = text.contains(['[', '{', '(', ',', ';', '\n']) || text.contains(": ");
    has_parts.then(|| list(&mut text.chars(), 0))
}

/// The items up to a closing bracket: fields if each has a name of its own, and a lone item as itself.
fn list(letters: &mut Chars<'_>, depth: usize) -> Json {
    let (mut items, mut is_closed) = (Vec::new(), false);
    while !is_closed {
        let (mut name, mut phrase, mut parts) = (None, String::new(), Vec::new());
        is_closed = loop {
            match letters.next() {
                None => break true,
                Some(']' | '}' | ')') if depth > 0 => break true,
                Some(',' | ';' | '\n') => break false,
                Some('[' | '{' | '(') if depth < MOST_DEPTH => parts.push(list(letters, depth + 1)),
                Some(':' | '=') if name.is_none() && parts.is_empty() => {
                    name = Some(std::mem::take(&mut phrase).trim().to_string())
                }
                Some('"' | '\'') => {}
                // `Debug` writes a line break in a string so.
                Some('\\') if letters.as_str().starts_with('n') => break letters.next().is_none(),
                Some('\\') => {}
                Some(letter) => phrase.push(letter),
            }
        };
        items.extend(item(phrase.trim(), parts).map(|value| (name, value)));
    }
    let is_repeated = |name: &Option<String>| items.iter().filter(|it| it.0 == *name).count() > 1;
    if items.iter().all(|(name, _)| name.is_some() && !is_repeated(name)) {
        return items.into_iter().filter_map(|(name, value)| Some((name?, value))).collect();
    }
    let named = |(name, value): (Option<String>, Json)| match name {
        Some(name) => [(name, value)].into_iter().collect(),
        None => value,
    };
    items.into_iter().map(named).collect()
}

/// What stands before a bracket is the name of a type, unless it is needed to tell `Clubs(7)` from `Hearts(7)`.
fn item(phrase: &str, mut parts: Vec<Json>) -> Option<Json> {
    let plain = |phrase: &str| phrase.parse::<u64>().map_or(phrase.into(), Json::from);
    match &parts[..] {
        [] => (!phrase.is_empty()).then(|| plain(phrase)),
        [Json::Array(inner)] if !phrase.is_empty() && inner.len() == 1 => Some(match &inner[0] {
            Json::String(word) => format!("{phrase} {word}").into(),
            Json::Number(number) if phrase != "Some" => format!("{phrase} {number}").into(),
            other => other.clone(),
        }),
        [_] if !phrase.contains(' ') => parts.pop(),
        _ => Some([plain(phrase)].into_iter().chain(parts).collect()),
    }
}

#[cfg(test)]
mod tests {
    use super::structure;
    use serde_json::json;

    #[test]
    fn what_debug_prints_has_its_fields_and_lists() {
        let text = "View { hands: [{AS KH}, {2C}], up: Some(Card(7)), top: Card { rank: 3, suit: Clubs } }";
        let fields = json!({"hands": [["AS KH"], ["2C"]], "up": "Some Card 7", "top": {"rank": 3, "suit": "Clubs"}});
        assert_eq!(structure(text), Some(json!([fields])));
    }

    #[test]
    fn a_board_has_a_field_for_each_line() {
        assert_eq!(structure("N: AS KH\nE: 2C"), Some(json!({"N": "AS KH", "E": "2C"})));
        assert_eq!(structure("Queen of Spades"), None);
    }

    #[test]
    fn brackets_that_never_close_are_no_trouble() {
        assert!(structure(&"([".repeat(100_000)).is_some());
    }
}
