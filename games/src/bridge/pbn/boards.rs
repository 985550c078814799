//! Gathering tokens into boards: where one ends, and what it inherits from those before it.

use super::board::{Board, Section, Tag, Text, quoted};
use super::tables::Tables;
use super::tokens::{Token, Tokens};
use super::values;
use misdeal::Stop;
use std::iter::Peekable;

/// The mandatory tags that aren't judged. Any other unknown tag may have a table.
const WITHOUT_TABLE: [&str; 7] = ["Event", "Site", "Date", "West", "North", "East", "South"];

/// The tags that no board has twice.
const OPENERS: [&str; 3] = ["Event", "Board", "Deal"];

/// Bridge Base Online's format is `key|value|` all through, with keys of two letters.
pub(super) fn is_lin(text: &str) -> bool {
    matches!(text.trim_start().as_bytes(), [one, two, b'|', ..] if one.is_ascii_alphabetic() && two.is_ascii_alphabetic())
}

/// The boards of a file, read as they are asked for.
pub(super) struct Boards<'t> {
    tokens: Peekable<Tokens<'t>>,
    inherited: [Inherited<'t>; Tag::ALL.len()],
    tables: Tables<'t>,
    /// Whether the file has a tag anywhere, and so is PBN at all.
    has_tags: bool,
    is_lin: bool,
}

/// The value that a tag last had.
#[derive(Clone, Copy, Default)]
struct Inherited<'t> {
    value: Option<Text<'t>>,
    /// Whether it came with `##`, and so also goes to boards that leave the tag out.
    carried: bool,
}

/// What the words after a tag belong to.
#[derive(Clone, Copy)]
enum Place {
    Auction,
    Play,
    Table,
    Nowhere,
}

/// Spots the next board in a file that leaves no blank line before it.
#[derive(Default)]
struct Boundary<'t> {
    /// The board's first tag, and those of its others that could begin one.
    openers: Vec<&'t str>,
    has_deal: bool,
    last: Option<(&'t str, &'t str)>,
}

impl<'t> Boundary<'t> {
    fn is_crossed_by(&mut self, name: &'t str, value: &'t str) -> bool {
        let is = |other: &str| other.eq_ignore_ascii_case(name);
        let stutters = self.last.replace((name, value)) == Some((name, value));
        if self.openers.iter().copied().any(is) {
            return self.has_deal && !stutters;
        }
        if (self.openers.is_empty() && !is("Note")) || OPENERS.into_iter().any(is) {
            self.openers.push(name);
        }
        self.has_deal |= is("Deal");
        false
    }
}

impl<'t> Boards<'t> {
    pub fn new(text: &'t str) -> Boards<'t> {
        let tokens = Tokens::new(text);
        let has_tags = tokens.clone().any(|(_, token)| matches!(token, Token::Tag { .. }));
        Boards {
            tokens: tokens.peekable(),
            inherited: Default::default(),
            tables: Tables::default(),
            has_tags,
            is_lin: is_lin(text),
        }
    }

    fn board(&mut self, line: usize) -> Board<'t> {
        let mut board = Board { line, ..Board::default() };
        let (mut place, mut boundary) = (Place::Nowhere, Boundary::default());
        while let Some((line, token)) = self.tokens.next_if(|(_, token)| match *token {
            Token::Tag { name, value } => !boundary.is_crossed_by(name, value),
            _ => true,
        }) {
            match token {
                Token::Tag { name, value } => {
                    place = self.tag(&mut board, name, Text { line, text: value }).unwrap_or(place);
                }
                Token::OpenComment => board.damage = Some(open_comment(line)),
                Token::Blank => {
                    self.pass_blanks();
                    if !self.next_tags_belong_to(&board, &boundary) {
                        break;
                    }
                }
                _ if board.damage.is_some() => {}
                Token::Word(word) => {
                    board.damage = match place {
                        Place::Auction => board.auction.push(line, word).err(),
                        Place::Play => board.play.push(line, word).err(),
                        Place::Table => None,
                        Place::Nowhere => Some(Text { line, text: word }.fails(
                            "belongs to no auction, play or table; put a comment inside `{}`",
                        )),
                    }
                }
                Token::BrokenTag(text) => {
                    board.spoil(Text { line, text }.fails("is not a tag: write `[Name \"value\"]`"))
                }
            }
        }
        for ((tag, _), inherited) in Tag::ALL.into_iter().zip(self.inherited) {
            let is_left_out = board.tags[tag as usize].is_none();
            if let Some(value) = inherited.value.filter(|_| inherited.carried && is_left_out) {
                board.set(tag, value);
            }
        }
        self.tables.complete(&mut board);
        board
    }

    fn pass_blanks(&mut self) {
        while self.tokens.next_if(|(_, token)| *token == Token::Blank).is_some() {}
    }

    /// Whether the tags up to the next blank line are a part of this board that was cut off.
    ///
    /// The standard allows a game with no deal, so they must add something that is judged, and
    /// repeat nothing. Before its deal, a board can only be joined by the part that has it.
    fn next_tags_belong_to(&self, board: &Board<'t>, boundary: &Boundary<'t>) -> bool {
        let has = |tag: Tag| board.tags[tag as usize].is_some();
        let is_heading = [Tag::Board, Tag::Vulnerable].into_iter().any(has) && !has(Tag::Auction);
        let mut adds = false;
        for (place, (_, token)) in self.tokens.clone().enumerate() {
            let name = match token {
                Token::Tag { name, .. } => name,
                Token::Blank => break,
                _ if place == 0 => return false,
                _ => continue,
            };
            let (is, tag) = (|other: &&str| other.eq_ignore_ascii_case(name), Tag::named(name));
            let opens =
                boundary.openers.iter().any(is) || (boundary.has_deal && OPENERS.iter().any(is));
            if opens || tag.is_some_and(has) {
                return false;
            }
            adds |= match boundary.has_deal {
                true => tag.is_some_and(|tag| tag != Tag::Scoring),
                false => is_heading && tag == Some(Tag::Deal),
            };
        }
        adds
    }

    /// Takes in a tag, and says what the words after it belong to if that changes.
    fn tag(&mut self, board: &mut Board<'t>, name: &str, value: Text<'t>) -> Option<Place> {
        let is = |other: &str| other.eq_ignore_ascii_case(name);
        let Some(tag) = Tag::named(name) else {
            // Some programs put each note straight after the call that it explains.
            let place =
                if WITHOUT_TABLE.into_iter().any(is) { Place::Nowhere } else { Place::Table };
            return (!is("Note")).then_some(place);
        };
        let (place, section): (_, Option<&Section<'_>>) = match tag {
            Tag::Auction => (Place::Auction, Some(&board.auction)),
            Tag::Play => (Place::Play, Some(&board.play)),
            _ => (Place::Nowhere, None),
        };
        if section.is_some_and(|section| !section.entries.is_empty()) {
            let reason =
                format!("a second {} section: a blank line must part two boards", tag.name());
            board.spoil(Stop::failed(value.line, reason));
        }
        board.set(tag, self.inherit(tag, value));
        Some(place)
    }

    fn inherit(&mut self, tag: Tag, Text { line, text }: Text<'t>) -> Text<'t> {
        let (inherited, text) = (&mut self.inherited[tag as usize], text.trim());
        let value = match text {
            "#" | "##" => Text { line, text: inherited.value.map_or("", |value| value.text) },
            _ => Text { line, text: text.strip_prefix("##").unwrap_or(text).trim_start() },
        };
        *inherited = Inherited { value: Some(value), carried: text.starts_with("##") };
        value
    }

    /// Passes over words that come before any tag, such as a title or a dealing program's totals.
    fn loose_text(&mut self, first: Text<'t>) -> Stop {
        let is_move = |word| values::call(word).is_some() || values::card(word).is_some();
        let (mut moves, mut words) = (0, 0);
        while let Some((_, Token::Word(word))) =
            self.tokens.next_if(|(_, token)| matches!(token, Token::Word(_)))
        {
            moves += usize::from(is_move(word));
            words += 1;
        }
        if 2 * moves >= words {
            return first.fails("is cut off from its board: a blank line ends a board");
        }
        Stop::skipped(first.line, format!("the text from {} is in no board", quoted(first.text)))
    }
}

impl<'t> Iterator for Boards<'t> {
    type Item = Board<'t>;

    fn next(&mut self) -> Option<Board<'t>> {
        self.pass_blanks();
        let (line, token) = *self.tokens.peek()?;
        let damage = match token {
            _ if self.is_lin => {
                self.tokens.by_ref().for_each(drop);
                Stop::malformed(line, "this is LIN, which isn't read; convert it to PBN")
            }
            Token::Word(text) | Token::BrokenTag(text) if !self.has_tags => {
                self.tokens.by_ref().for_each(drop);
                let (found, tag) = (quoted(text), "`[Deal \"…\"]`");
                let reason = format!("this is not PBN: it has no tag such as {tag}, only {found}");
                Stop::malformed(line, reason)
            }
            Token::Word(text) => self.loose_text(Text { line, text }),
            _ => return Some(self.board(line)),
        };
        Some(Board { line, damage: Some(damage), ..Board::default() })
    }
}

fn open_comment(line: usize) -> Stop {
    Stop::malformed(line, "this `{` is never closed, so the rest of the file is a comment")
}
