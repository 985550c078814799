//! YAML as a plain tree. This is the only module that names `serde_yaml`.

use crate::spec::Stop;
use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use std::{cell::Cell, fmt};

pub(crate) const MOST_SCENARIO_BYTES: usize = 16 << 20;
/// Lines, and the further items within them. The parser needs far more memory for one than its text does.
const MOST_ITEMS: usize = 500_000;
const MOST_NESTING: usize = 32;
/// Aliases may make a document at most this many times its own size.
const MOST_EXPANSION: usize = 8;
const MOST_ADDED_BYTES: usize = 16 << 20;

/// A node's number in its document, from which its line can be found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct YamlSpot(usize);

#[derive(Debug)]
pub(super) struct Node {
    pub spot: YamlSpot,
    pub shape: Shape,
}

#[derive(Debug)]
pub(super) enum Shape {
    Nothing,
    Text(String),
    List(Vec<Node>),
    /// In the order written, with repeated keys kept.
    Map(Vec<(Node, Node)>),
}

/// One scenario's part of a file.
#[derive(Clone, Copy)]
pub(crate) struct Document<'t> {
    text: &'t str,
    lines_before: usize,
}

fn is_marker(line: &str, marker: &str) -> bool {
    line.strip_prefix(marker)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
}

fn has_content(line: &str) -> bool {
    let line = if is_marker(line, "---") { &line[3..] } else { line };
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

/// Splits a file at its `---` lines, leaving out empty documents and any Markdown fence around one.
///
/// Splitting here, where YAML allows those lines nowhere else, lets one bad scenario leave the rest readable.
pub(crate) fn documents(text: &str) -> impl Iterator<Item = Document<'_>> {
    let (mut rest, mut lines_before) = (text, 0);
    let parts = std::iter::from_fn(move || {
        let mut lines = rest.split_inclusive('\n');
        let first = lines.next()?;
        let is_outside = |line: &str| {
            (is_marker(line, "...") && !has_content(&line[3..]))
                || line.starts_with("%YAML")
                || line.starts_with("```")
        };
        let more = lines
            .take_while(|line| !is_outside(first) && !is_marker(line, "---") && !is_outside(line));
        let (bytes, count) =
            more.fold((first.len(), 1), |(bytes, count), line| (bytes + line.len(), count + 1));
        let document =
            Document { text: if is_outside(first) { "" } else { &rest[..bytes] }, lines_before };
        (rest, lines_before) = (&rest[bytes..], lines_before + count);
        Some(document)
    });
    parts.filter(|document| document.text.lines().any(has_content))
}

impl<'t> Document<'t> {
    /// As a file that holds only this.
    pub fn whole(&self) -> String {
        self.text.trim_end().to_string() + "\n"
    }

    /// The line of its first key.
    pub fn line(&self) -> usize {
        self.lines_before + self.text.lines().position(has_content).unwrap_or(0) + 1
    }

    /// `serde_yaml` tells positions only in errors, so this reads the document again and fails there.
    pub fn line_of(&self, spot: YamlSpot) -> usize {
        self.build(Some(spot)).err().map_or(self.line(), |error| self.line_of_error(&error))
    }

    /// What is wrong at a spot, and the likely reason if that line has bytes that are no text.
    pub(super) fn malformed(&self, (spot, cause): (YamlSpot, String)) -> Stop {
        let line = self.line_of(spot);
        let text = self.text.lines().nth(line - self.lines_before - 1).unwrap_or_default();
        match text.contains(char::REPLACEMENT_CHARACTER) {
            true => Stop::malformed(
                line,
                format!("this line is not UTF-8, so save the file as that: {cause}"),
            ),
            false => Stop::malformed(line, cause),
        }
    }

    pub(super) fn parse(&self) -> Result<Node, Stop> {
        self.screen()?;
        self.build(None).map_err(|it| Stop::malformed(self.line_of_error(&it), self.cause_of(&it)))
    }

    fn build(&self, fail_at: Option<YamlSpot>) -> Result<Node, serde_yaml::Error> {
        let bytes = (self.text.len() * MOST_EXPANSION).min(self.text.len() + MOST_ADDED_BYTES);
        let (count, allowance) = (Cell::new(0), Cell::new(bytes + 4096));
        Builder { count: &count, allowance: &allowance, fail_at, depth: 0 }
            .deserialize(serde_yaml::Deserializer::from_str(self.text))
    }

    fn line_of_error(&self, error: &serde_yaml::Error) -> usize {
        // An unclosed bracket is noticed at the end, one line past the last.
        let last = self.text.lines().count();
        error.location().map_or(self.line(), |place| self.lines_before + place.line().min(last))
    }

    /// The parser's message, with lines counted in the file and not in the document.
    fn cause_of(&self, error: &serde_yaml::Error) -> String {
        let message = error.to_string();
        if let Some((_, own)) = message.split_once(OWN_ERROR) {
            return own.split(" at line ").next().unwrap_or(own).to_string();
        }
        let mut parts = message.split(" at line ");
        let mut cause = format!("this is not valid YAML: {}", parts.next().unwrap_or_default());
        let context =
            parts.next().and_then(|part| part.split_once(", ")).map(|(_, context)| context);
        let begun = parts.next().and_then(|part| part.split(' ').next()?.parse::<usize>().ok());
        if let Some((context, line)) = context.zip(begun) {
            cause += &format!(", {context} that begins on line {}", self.lines_before + line);
        }
        if cause.contains("repetition limit") || cause.contains("recursion limit") {
            too_many_aliases()
        } else {
            cause
        }
    }

    /// Refuses, before the parser sees it, what it would be slow on or explain badly.
    fn screen(&self) -> Result<(), Stop> {
        if self.text.len() > MOST_SCENARIO_BYTES {
            let cause = format!(
                "this scenario is larger than the limit of {} MiB; separate scenarios with `---`",
                MOST_SCENARIO_BYTES >> 20
            );
            return Err(Stop::malformed(self.line(), cause));
        }
        let mut brackets = Brackets::default();
        for (number, line) in self.text.lines().enumerate() {
            let indentation = &line[..line.len() - line.trim_start().len()];
            let cause = match line.chars().find(|c| c.is_control() && *c != '\t') {
                Some(control) => format!(
                    "the control character U+{:04X} is not allowed: is this a text file? UTF-16 needs its byte-order mark",
                    control as u32
                ),
                None if has_content(line) && indentation.contains('\t') => {
                    "a tab is used for indentation; YAML needs spaces".into()
                }
                None if brackets.deepest_in(line) > MOST_NESTING => too_deep(),
                None if number + brackets.items >= MOST_ITEMS => format!(
                    "this scenario has more than the limit of {MOST_ITEMS} lines and items; separate scenarios with `---`"
                ),
                None => continue,
            };
            return Err(Stop::malformed(self.lines_before + number + 1, cause));
        }
        Ok(())
    }
}

/// Whether a word with no quotes is read as itself, as `null` and `1e3` are not.
pub(super) fn reads_as_itself(word: &str) -> bool {
    let node = Document { text: word, lines_before: 0 }.build(None);
    node.is_ok_and(|node| matches!(node.shape, Shape::Text(text) if text == word))
}

/// Counts open brackets. To err on the safe side, it takes one that opens inside quotes or a comment
/// for real until its line ends, and never one that closes there.
#[derive(Default)]
struct Brackets {
    open: usize,
    items: usize,
}

impl Brackets {
    fn deepest_in(&mut self, line: &str) -> usize {
        let (mut deepest, mut quote, mut previous, mut doubtful) = (self.open, None, ' ', 0usize);
        // Each of these marks after a line's first opens a list or a map of its own.
        let marks = line.split_whitespace().take_while(|word| ["-", "?", ":"].contains(word));
        self.items += marks.skip(1).count();
        for c in line.chars() {
            match (quote, c) {
                (None, '#') if previous == ' ' => quote = Some('\n'),
                (None, '"' | '\'') if " [{,:".contains(previous) => quote = Some(c),
                (Some(mark), _) if mark == c && previous != '\\' => quote = None,
                (None, '[' | '{') => (self.open, self.items) = (self.open + 1, self.items + 1),
                (_, ',') if self.open > 0 => self.items += 1,
                (None, ']' | '}') => self.open = self.open.saturating_sub(1),
                (Some(_), '[' | '{') => doubtful += 1,
                (Some(_), ']' | '}') => doubtful = doubtful.saturating_sub(1),
                _ => {}
            }
            (deepest, previous) = (deepest.max(self.open + doubtful), c);
        }
        deepest
    }
}

/// Marks this module's own errors, to tell them from the path that the parser puts in front.
const OWN_ERROR: &str = "\u{1}";

fn too_deep() -> String {
    format!("lists and maps are nested deeper than the limit of {MOST_NESTING}")
}

fn too_many_aliases() -> String {
    format!(
        "aliases expand past the limit of {MOST_EXPANSION} times this scenario's size, or {} MiB",
        MOST_ADDED_BYTES >> 20
    )
}

#[derive(Clone, Copy)]
struct Builder<'a> {
    count: &'a Cell<usize>,
    allowance: &'a Cell<usize>,
    fail_at: Option<YamlSpot>,
    depth: usize,
}

impl Builder<'_> {
    fn enter<E: de::Error>(&self, bytes: usize) -> Result<YamlSpot, E> {
        let spot = YamlSpot(self.count.replace(self.count.get() + 1));
        // Eight for the node itself keeps a scenario of aliases to a few million nodes.
        let left = self.allowance.get().checked_sub(bytes + 8);
        self.allowance.set(left.unwrap_or(0));
        let cause = match left {
            _ if self.fail_at == Some(spot) => String::new(),
            _ if self.depth > MOST_NESTING => too_deep(),
            None => too_many_aliases(),
            Some(_) => return Ok(spot),
        };
        Err(E::custom(format_args!("{OWN_ERROR}{cause}")))
    }

    fn text<E: de::Error>(self, text: impl ToString) -> Result<Node, E> {
        let text = text.to_string();
        Ok(Node { spot: self.enter(text.len())?, shape: Shape::Text(text) })
    }

    fn inner(self) -> Self {
        Builder { depth: self.depth + 1, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Node;

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars_as_text {
    ($($method:ident $scalar:ty),*) => {
        $(fn $method<E: de::Error>(self, value: $scalar) -> Result<Node, E> { self.text(value) })*
    };
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a list or a map, with no `!` tag")
    }

    scalars_as_text!(visit_str &str, visit_bool bool, visit_i64 i64, visit_u64 u64, visit_i128 i128, visit_u128 u128, visit_f64 f64);

    fn visit_unit<E: de::Error>(self) -> Result<Node, E> {
        Ok(Node { spot: self.enter(0)?, shape: Shape::Nothing })
    }

    fn visit_none<E: de::Error>(self) -> Result<Node, E> {
        self.visit_unit()
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (spot, mut items) = (self.enter(0)?, Vec::new());
        while let Some(item) = access.next_element_seed(self.inner())? {
            items.push(item);
        }
        Ok(Node { spot, shape: Shape::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Node, A::Error> {
        let (spot, mut entries) = (self.enter(0)?, Vec::new());
        while let Some(entry) = access.next_entry_seed(self.inner(), self.inner())? {
            entries.push(entry);
        }
        Ok(Node { spot, shape: Shape::Map(entries) })
    }
}
