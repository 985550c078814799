//! Cutting text into tags, words and blank lines. Comments and `%` lines end here.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'t> {
    /// `[Name "value"]`. Escapes stay in the value, since no tag that is judged has any.
    Tag { name: &'t str, value: &'t str },
    /// Text between spaces, or a string: part of an auction, a play or a table.
    Word(&'t str),
    /// A line with nothing on it, not even a comment.
    Blank,
    /// The rest of a line, from a `[` that begins no tag.
    BrokenTag(&'t str),
    /// A `{` with no `}` after it.
    OpenComment,
}

/// Each token with the line that it begins on.
#[derive(Clone)]
pub(super) struct Tokens<'t> {
    rest: &'t str,
    line: usize,
    line_is_blank: bool,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Tokens<'t> {
        Tokens { rest: text, line: 1, line_is_blank: true }
    }

    fn advance(&mut self, length: usize) -> &'t str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.bytes().filter(|byte| *byte == b'\n').count();
        self.rest = rest;
        taken
    }

    fn advance_until(&mut self, ends: impl Fn(u8) -> bool) -> &'t str {
        self.advance(self.rest.bytes().position(ends).unwrap_or(self.rest.len()))
    }

    fn rest_of_line(&mut self) -> &'t str {
        self.advance_until(|byte| byte == b'\n')
    }

    fn tag(&mut self) -> Token<'t> {
        match split_tag(self.rest) {
            Some((name, value, after)) => {
                self.advance(self.rest.len() - after.len());
                Token::Tag { name, value }
            }
            None => Token::BrokenTag(self.rest_of_line()),
        }
    }

    /// A string in a table, where `;`, `{` and `[` mean nothing.
    fn string(&mut self) -> Token<'t> {
        let (bytes, mut end) = (self.rest.as_bytes(), 1);
        loop {
            match bytes[end..] {
                [] | [b'\n', ..] => return Token::Word(self.advance(end)),
                [b'"', ..] => return Token::Word(self.advance(end + 1)),
                [b'\\', b'"' | b'\\', ..] => end += 2,
                _ => end += 1,
            }
        }
    }
}

impl<'t> Iterator for Tokens<'t> {
    type Item = (usize, Token<'t>);

    fn next(&mut self) -> Option<(usize, Token<'t>)> {
        loop {
            self.advance_until(|byte| byte == b'\n' || !byte.is_ascii_whitespace());
            let (line, first) = (self.line, *self.rest.as_bytes().first()?);
            let was_blank = std::mem::replace(&mut self.line_is_blank, first == b'\n');
            let token = match first {
                b'\n' => {
                    self.advance(1);
                    was_blank.then_some(Token::Blank)
                }
                b';' | b'%' if first == b';' || was_blank => {
                    self.rest_of_line();
                    None
                }
                b'{' => {
                    let length = comment_length(self.rest);
                    self.advance(length.unwrap_or(self.rest.len()));
                    length.is_none().then_some(Token::OpenComment)
                }
                b'[' => Some(self.tag()),
                b'"' => Some(self.string()),
                _ => Some(Token::Word(self.advance_until(|byte| {
                    byte.is_ascii_whitespace() || matches!(byte, b';' | b'{' | b'[')
                }))),
            };
            if let Some(token) = token {
                return Some((line, token));
            }
        }
    }
}

pub(super) fn begins_with_tag(line: &str) -> bool {
    split_tag(line).is_some()
}

/// The length of the `{}` comment that `text` begins with.
///
/// Comments don't nest, but commentators write as if they did. So one with a `{` inside goes on to
/// a second `}`, if that comes before anything else opens.
fn comment_length(text: &str) -> Option<usize> {
    let end = text.find('}')? + 1;
    let next_mark = text[1..end].find('{').and_then(|_| text[end..].find(['{', '[', '}']));
    Some(match next_mark.map(|mark| end + mark) {
        Some(mark) if text[mark..].starts_with('}') => mark + 1,
        _ => end,
    })
}

/// The name and value of the tag that `text` begins with, and what follows it.
///
/// Programs forget to escape quotes and backslashes in names and paths, so a value runs to the
/// quote that has a `]` after it, and an escaped one will do if the line has no other.
fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.strip_prefix('[')?.trim_ascii_start();
    let length = text.bytes().position(|byte| !byte.is_ascii_alphanumeric() && byte != b'_')?;
    let (name, text) = text.split_at(length);
    let text = text.trim_ascii_start().strip_prefix('"').filter(|_| length > 0)?;
    let (mut escaped, mut last_resort) = (false, None);
    for (at, byte) in text.bytes().take_while(|byte| *byte != b'\n').enumerate() {
        if byte == b'"' {
            let after = text[at + 1..].trim_ascii_start();
            match after.strip_prefix(']') {
                Some(after) if escaped => last_resort = Some((name, &text[..at], after)),
                Some(after) => return Some((name, &text[..at], after)),
                None if after.starts_with('[') && !escaped => break,
                None => {}
            }
        }
        escaped = byte == b'\\' && !escaped;
    }
    last_resort
}
