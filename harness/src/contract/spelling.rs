//! Reading names as people type them, and saying what they may have meant.

use std::fmt;

/// Why some text is not a card, a set of cards or a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(pub(crate) String);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

/// The words of a text, between spaces and commas.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty())
}

/// What is left of a name without case and joints, so that `Oh Hell` finds `oh_hell`.
pub(crate) fn key(name: &str) -> String {
    name.chars()
        .filter(|c| !c.is_whitespace() && !"_-/+".contains(*c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Whether a character moves the cursor, steers a terminal or reorders the text around it.
pub(crate) fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Somebody's text with each unprintable character as Rust would write it, such as `\u{1b}`.
pub(crate) fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if is_unprintable(c) { escaped.extend(c.escape_default()) } else { escaped.push(c) }
    }
    escaped
}

/// Somebody's text cut to `limit` characters, on one line and [`escaped`].
pub(crate) fn clipped(text: &str, limit: usize) -> String {
    let spaced = |c: char| if c.is_whitespace() && is_unprintable(c) { ' ' } else { c };
    let line = escaped(&text.chars().take(limit).map(spaced).collect::<String>());
    if text.chars().nth(limit).is_some() { line + "…" } else { line }
}

/// JSON with a code for each character that a terminal would obey, or a file's reader would tidy.
pub(crate) fn json_text(json: String) -> String {
    let needs_code = |c: char| {
        c > '~'
            && (is_unprintable(c)
                || c.is_whitespace()
                || matches!(c, '\u{200b}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'))
    };
    if !json.contains(needs_code) && !json.contains("##") {
        return json;
    }
    let coded = |c: char| if needs_code(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    json.chars().map(coded).collect::<String>().replace("##", "#\\u0023")
}

/// Somebody's text, marked off inside a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("`{}`", clipped(text, 60))
}

/// Finds the item that `text` names, or says which it may have meant.
pub(crate) fn find<'a, T>(
    what: &str,
    text: &str,
    items: &'a [T],
    name: impl Fn(&T) -> &str,
) -> Result<(usize, &'a T), String> {
    let wanted = key(text);
    let found = items.iter().enumerate().find(|(_, item)| key(name(item)) == wanted);
    found.ok_or_else(|| unknown(what, text, items.iter().map(name)))
}

/// The message for a name that isn't known: the nearest spelling, or else the choices.
pub(crate) fn unknown(
    what: &str,
    text: &str,
    known: impl IntoIterator<Item = impl ToString>,
) -> String {
    let known: Vec<String> = known.into_iter().map(|name| name.to_string()).collect();
    let wanted = key(&clipped(text, 60));
    let distance = |name: &String| {
        let name = key(name);
        let edits = strsim::damerau_levenshtein(&wanted, &name);
        if wanted.len() > 3 && name.contains(&wanted) { edits.min(2) } else { edits }
    };
    // `P5` is no slip for `P1`.
    let digits = |name: &str| name.replace(|c: char| !c.is_ascii_digit(), "");
    let nearest = known
        .iter()
        .filter(|name| digits(name) == digits(&wanted))
        .min_by_key(|name| distance(name));
    let advice = match nearest {
        Some(name) if distance(name) <= wanted.chars().count() / 2 || known.len() > 16 => {
            format!("did you mean `{name}`?")
        }
        _ if known.is_empty() => "there are none".to_string(),
        _ if known.len() > 16 => format!("choose from {}, …", known[..16].join(", ")),
        _ => format!("choose from {}", known.join(", ")),
    };
    format!("unknown {what} {}; {advice}", quoted(text))
}

pub(crate) fn flag(text: &str) -> Option<bool> {
    match key(text).as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// Holds that each name is spelled exactly as one that is known.
pub(crate) fn all_known<'a>(
    what: &str,
    names: impl IntoIterator<Item = &'a String>,
    known: impl Iterator<Item = &'static str> + Clone,
) -> Result<(), String> {
    let stranger = names.into_iter().find(|name| known.clone().all(|known| known != *name));
    stranger.map_or(Ok(()), |name| Err(unknown(what, name, known)))
}
