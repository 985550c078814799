//! What a law answers.

use super::Check;
use crate::contract::Card;
use std::fmt::Display;

/// A law's answer: it holds, or here is how it is broken.
pub type Verdict = Result<(), Broken>;

/// A value, unless a law broke on the way to it.
pub(crate) type Checked<T> = Result<T, Broken>;

/// How a law is broken: what it expected, and what it found.
///
/// ```
/// use misdeal::{Broken, Card, Verdict};
///
/// fn is_led(card: Card, due: Card) -> Verdict {
///     if card == due {
///         return Ok(());
///     }
///     Err(Broken::new(format_args!("a lead of {due}"), card).cards([card, due]))
/// }
///
/// assert!(is_led("AS".parse()?, "2C".parse()?).is_err());
/// # Ok::<(), misdeal::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Broken(pub(crate) Box<Difference>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    /// Filled in by whoever asked the law.
    pub law: Option<String>,
    pub expected: String,
    pub found: String,
    pub cards: Vec<Card>,
    pub advice: Option<String>,
}

impl Broken {
    /// Both halves are phrases that follow the words "expected" and "found".
    #[cold]
    pub fn new(expected: impl Display, found: impl Display) -> Broken {
        let (expected, found) = (expected.to_string(), found.to_string());
        Broken(Box::new(Difference { law: None, expected, found, cards: Vec::new(), advice: None }))
    }

    /// Names the cards at fault, which the HTML replay marks.
    #[must_use]
    pub fn cards(mut self, cards: impl IntoIterator<Item = Card>) -> Broken {
        self.0.cards.extend(cards);
        self
    }

    /// Adds a sentence about the likely fix.
    #[must_use]
    pub fn advice(mut self, advice: impl Display) -> Broken {
        self.0.advice = Some(advice.to_string());
        self
    }

    /// Names the law, unless one that broke while this was being checked is already named.
    #[cold]
    pub(crate) fn of_law(mut self, law: &str) -> Broken {
        self.0.law.get_or_insert_with(|| law.into());
        self
    }

    #[cold]
    pub(crate) fn of(self, check: Check) -> Broken {
        self.of_law(check.name())
    }
}

/// Holds if two values are equal. Nothing is formatted unless they differ.
///
/// ```
/// assert!(misdeal::same("hearts taken", 13, 13).is_ok());
/// assert!(misdeal::same("hearts taken", 13, 12).is_err());
/// ```
#[inline]
pub fn same<T: PartialEq + Display>(what: &str, expected: T, found: T) -> Verdict {
    if expected == found {
        return Ok(());
    }
    Err(Broken::new(format_args!("{what}: {expected}"), found))
}

/// Holds if `holds` is true. `found` is called only if it isn't.
///
/// ```
/// let bid = 14;
/// assert!(misdeal::ensure(bid <= 13, "a bid of at most 13", || format!("a bid of {bid}")).is_err());
/// ```
#[inline]
pub fn ensure<F: Display>(holds: bool, expected: &str, found: impl FnOnce() -> F) -> Verdict {
    if holds { Ok(()) } else { Err(Broken::new(expected, found())) }
}
