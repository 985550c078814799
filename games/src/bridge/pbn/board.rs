//! A board as its file gives it: text with line numbers, not yet understood.

use misdeal::Stop;

/// The standard allows a line 255 characters. Without a limit, one huge value that every board
/// inherits would be read again for each.
const LONGEST_VALUE: usize = 1_000;

/// The longest legal auction has 319 calls.
const MOST_ENTRIES: usize = 1_000;

/// The tags that bear on a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tag {
    Board,
    Dealer,
    Vulnerable,
    Deal,
    Scoring,
    Declarer,
    Contract,
    Result,
    Score,
    Auction,
    Play,
}

impl Tag {
    pub const ALL: [(Tag, &str); 11] = [
        (Tag::Board, "Board"),
        (Tag::Dealer, "Dealer"),
        (Tag::Vulnerable, "Vulnerable"),
        (Tag::Deal, "Deal"),
        (Tag::Scoring, "Scoring"),
        (Tag::Declarer, "Declarer"),
        (Tag::Contract, "Contract"),
        (Tag::Result, "Result"),
        (Tag::Score, "Score"),
        (Tag::Auction, "Auction"),
        (Tag::Play, "Play"),
    ];

    pub fn named(name: &str) -> Option<Tag> {
        Tag::ALL.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|(tag, _)| *tag)
    }

    pub fn name(self) -> &'static str {
        Tag::ALL[self as usize].1
    }
}

/// A tag's value, a call or a card, and where it stands.
#[derive(Clone, Copy, Debug)]
pub(super) struct Text<'t> {
    pub line: usize,
    pub text: &'t str,
}

impl Text<'_> {
    /// Whether it only holds a place in the columns of an auction or a play.
    pub fn is_gap(self) -> bool {
        self.is_pause() || self.text.bytes().all(|byte| byte == b'-')
    }

    /// Whether it marks where an unfinished auction or play is to go on.
    pub fn is_pause(self) -> bool {
        self.text == "+"
    }

    /// The failure of a board because of this text, of which `complaint` is said.
    pub fn fails(self, complaint: impl std::fmt::Display) -> Stop {
        Stop::failed(self.line, format!("{} {complaint}", quoted(self.text)))
    }
}

/// What follows an Auction or a Play tag, without its annotations.
#[derive(Clone, Default)]
pub(super) struct Section<'t> {
    pub entries: Vec<Text<'t>>,
    /// The first `^I`, `^S`, `^R` or `^L`.
    pub irregularity: Option<Text<'t>>,
    /// Whether a `*` has ended it.
    closed: bool,
}

impl<'t> Section<'t> {
    /// Whether it gives any call or card.
    pub fn has_moves(&self) -> bool {
        self.entries.iter().any(|entry| !entry.is_gap())
    }

    /// Takes in a word, in which annotations and marks may touch a call or a card.
    pub fn push(&mut self, line: usize, word: &'t str) -> Result<(), Stop> {
        let mut rest = word;
        while !rest.is_empty() {
            let touches = rest.len() < word.len();
            let (piece, text);
            (piece, text, rest) = first_piece(rest);
            let entry = Text { line, text };
            match piece {
                Piece::Annotation => {}
                // Some programs mark an alert as `2C*`, so only a star by itself is binding.
                Piece::Star => self.closed |= !touches,
                Piece::Irregularity => self.irregularity = self.irregularity.or(Some(entry)),
                Piece::Entry if self.closed && !entry.is_gap() => {
                    return Err(entry.fails("comes after the `*` that ends its section"));
                }
                Piece::Entry if self.entries.len() == MOST_ENTRIES => {
                    let limit = format!("is past the limit of {MOST_ENTRIES} calls or cards");
                    return Err(entry.fails(limit));
                }
                Piece::Entry => self.entries.push(entry),
            }
        }
        Ok(())
    }
}

enum Piece {
    Annotation,
    Star,
    Irregularity,
    Entry,
}

/// What a word begins with, its text, and the rest of the word.
fn first_piece(word: &str) -> (Piece, &str, &str) {
    let bytes = word.as_bytes();
    let end_of =
        |belongs: fn(&u8) -> bool| 1 + bytes[1..].iter().take_while(|b| belongs(b)).count();
    let digits = end_of(u8::is_ascii_digit);
    let (piece, length) = match bytes {
        [b'!' | b'?', ..] => (Piece::Annotation, 1),
        [b'$', ..] if digits > 1 => (Piece::Annotation, digits),
        [b'=', ..] if digits > 1 && bytes.get(digits) == Some(&b'=') => {
            (Piece::Annotation, digits + 1)
        }
        [b'*', ..] => (Piece::Star, 1),
        [b'^', mark, ..] if b"ISRLisrl".contains(mark) => (Piece::Irregularity, 2),
        [b'+', ..] => (Piece::Entry, 1),
        _ => (Piece::Entry, end_of(|byte| !b"!?$=*^+".contains(byte))),
    };
    let (text, rest) = word.split_at(length);
    (piece, text, rest)
}

/// What the standard calls a game: one deal, as played at one table.
#[derive(Clone, Default)]
pub(super) struct Board<'t> {
    pub line: usize,
    pub tags: [Option<Text<'t>>; Tag::ALL.len()],
    pub auction: Section<'t>,
    pub play: Section<'t>,
    /// The first thing that kept its text from being read.
    pub damage: Option<Stop>,
}

impl<'t> Board<'t> {
    pub fn spoil(&mut self, damage: Stop) {
        self.damage.get_or_insert(damage);
    }

    /// The line of a tag, or else of the board.
    pub fn line_of(&self, tag: Tag) -> usize {
        self.tags[tag as usize].map_or(self.line, |value| value.line)
    }

    /// A tag's value, unless it is missing or says that it isn't known.
    pub fn value(&self, tag: Tag) -> Option<Text<'t>> {
        self.tags[tag as usize].filter(|value| is_known(tag, value.text))
    }

    /// Its number, unless it has none or only a label such as `6-1`.
    pub fn number(&self) -> Option<u64> {
        self.value(Tag::Board)?.text.parse().ok().filter(|number| *number > 0)
    }

    /// A tag's value as `parse` understands it. `wanted` describes the values that it can.
    pub fn read<T>(
        &self,
        tag: Tag,
        parse: impl FnOnce(&str) -> Option<T>,
        wanted: &str,
    ) -> Result<Option<T>, Stop> {
        let unreadable = |value: Text<'_>| value.fails(format!("is no {}: {wanted}", tag.name()));
        self.value(tag).map(|value| parse(value.text).ok_or_else(|| unreadable(value))).transpose()
    }

    /// The failure of a board whose tag is at odds with the `truth`.
    pub fn contradicted(&self, tag: Tag, truth: impl std::fmt::Display) -> Stop {
        let said = quoted(self.tags[tag as usize].map_or("", |value| value.text));
        Stop::failed(self.line_of(tag), format!("{} is {said}, but {truth}", tag.name()))
    }

    /// Notes a tag. It may be repeated, but not with another value.
    pub fn set(&mut self, tag: Tag, value: Text<'t>) {
        if value.text.len() > LONGEST_VALUE {
            return self.spoil(value.fails(format!("is past the limit of {LONGEST_VALUE} bytes")));
        }
        let Some(first) = self.value(tag) else {
            self.tags[tag as usize] = Some(value);
            return;
        };
        let differs = is_known(tag, value.text) && !first.text.eq_ignore_ascii_case(value.text);
        if differs && tag != Tag::Scoring && self.damage.is_none() {
            let (name, said) = (tag.name(), quoted(first.text));
            self.spoil(value.fails(format!("is a second {name}: line {} has {said}", first.line)));
        }
    }
}

fn is_known(tag: Tag, value: &str) -> bool {
    !matches!(value, "" | "?") && (value != "-" || tag == Tag::Vulnerable)
}

/// A file's own text inside a message, kept short and free of control codes.
pub(super) fn quoted(text: &str) -> String {
    let mut letters = text.chars();
    let shown = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    let start: String = letters.by_ref().take(60).map(shown).collect();
    format!("`{start}{}`", if letters.next().is_some() { "…" } else { "" })
}
