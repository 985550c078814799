//! What a seat must read of an event.
//!
//! The referees never print an event or ask who may see it: those are what is being judged.

use crate::table::TableEvent;
use misdeal::{Broken, Seat, Verdict};
use std::fmt::{self, Write};

/// What the engine has told one seat of an event.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) reader: Seat,
    pub(crate) text: Option<&'a str>,
}

impl Line<'_> {
    pub(crate) fn must_be(self, words: fmt::Arguments<'_>) -> Verdict {
        if reads_as(self.text.unwrap_or_default(), words) {
            return Ok(());
        }
        Err(self.instead_of(format_args!("`{words}`")))
    }

    pub(crate) fn must_be_absent(self) -> Verdict {
        if self.text.is_none() { Ok(()) } else { Err(self.instead_of(format_args!("nothing"))) }
    }

    /// The wording of the events that every game has.
    pub(crate) fn must_tell(self, event: TableEvent) -> Verdict {
        match event {
            TableEvent::Dealt { seat, cards, face_down: false } if seat == self.reader => {
                self.must_be(format_args!("{seat} is dealt {cards}"))
            }
            TableEvent::Dealt { seat, cards, .. } => self.must_count(seat, cards.len()),
            TableEvent::DealtUnseen { seat, count } => self.must_count(seat, count.into()),
            TableEvent::Played { seat, card } => self.must_be(format_args!("{seat} plays {card}")),
            TableEvent::Won { seat, trick } => {
                self.must_be(format_args!("{seat} wins trick {trick}"))
            }
            TableEvent::Scored { side, points, total } => {
                self.must_be(format_args!("{side} scores {points}, total {total}"))
            }
            TableEvent::NextDeal { deal, dealer } => {
                self.must_be(format_args!("deal {deal} is {dealer}'s"))
            }
            TableEvent::Wins { side, shared: true } => {
                self.must_be(format_args!("{side} shares the win"))
            }
            TableEvent::Wins { side, shared: false } => {
                self.must_be(format_args!("{side} wins the match"))
            }
        }
    }

    fn must_count(self, seat: Seat, count: usize) -> Verdict {
        let cards = if count == 1 { "card" } else { "cards" };
        self.must_be(format_args!("{seat} is dealt {count} {cards}"))
    }

    #[cold]
    fn instead_of(self, due: fmt::Arguments<'_>) -> Broken {
        let reader = self.reader.name();
        let told = self.text.map_or("nothing".to_string(), |text| format!("`{text}`"));
        Broken::new(format_args!("{reader} is told {due}"), format_args!("{reader} is told {told}"))
    }
}

pub(super) fn reads_as(text: &str, words: fmt::Arguments<'_>) -> bool {
    let mut unread = Unread(text);
    unread.write_fmt(words).is_ok() && unread.0.is_empty()
}

/// The rest of a line. Writing its next words uses them up, so that comparing builds no string.
struct Unread<'a>(&'a str);

impl Write for Unread<'_> {
    fn write_str(&mut self, words: &str) -> fmt::Result {
        self.0 = self.0.strip_prefix(words).ok_or(fmt::Error)?;
        Ok(())
    }
}
