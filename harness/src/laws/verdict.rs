//! What a law answers.

use crate::contract::Card;
use std::{fmt::Display, panic::Location, sync::Arc};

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
#[derive(Clone, Debug)]
pub struct Broken(pub(crate) Box<Details>);

#[derive(Clone, Debug, Default)]
pub(crate) struct Details {
    /// Filled in by whoever asked the law.
    pub law: Option<String>,
    /// Which of the law's ways of failing this is, and then more closely. No message is ever read for that.
    pub kind: String,
    pub detail: String,
    /// What else may be the same in all the faults of a cause, such as `shows 0`.
    pub marks: Vec<String>,
    /// Where the kind and the detail are not those of the plain amount: the ones that are.
    pub plainly: Option<(String, String)>,
    /// The step at fault, if the match has gone on since.
    pub step: Option<u64>,
    pub expected: String,
    pub found: String,
    /// For a process that has ended: `found` as version 0.1 had it.
    pub once_found: String,
    pub cards: Vec<Card>,
    pub advice: Option<String>,
    pub leaked: Option<Arc<Leaked>>,
}

/// What reached a seat that gave hidden cards away, for a page to show.
#[derive(Debug, PartialEq)]
pub(crate) struct Leaked {
    pub viewer: String,
    /// As it was in the match, and then with the cards swapped, if that is how it was found.
    pub texts: Vec<String>,
    /// The word that tells, where there is only one text: a card, or a field's name with its colon.
    pub word: String,
}

/// Where it was made plays no part, so that a test can compare a law's answer with its own.
impl PartialEq for Broken {
    fn eq(&self, Broken(other): &Broken) -> bool {
        let Details { expected, found, cards, advice, .. } = &*self.0;
        (expected, found, cards, advice)
            == (&other.expected, &other.found, &other.cards, &other.advice)
    }
}

impl Eq for Broken {}

/// A place in some source as a fault's kind, such as `laws.rs:42`. The folder differs between machines.
pub(crate) fn place_in_source(file: &str, line: impl Display) -> String {
    format!("{}:{line}", file.rsplit(['/', '\\']).next().unwrap_or(file))
}

impl Broken {
    /// Both halves are phrases that follow the words "expected" and "found". They are only for people:
    /// faults are told apart by the line that makes them, or by their [`kind`](Broken::kind).
    #[cold]
    #[track_caller]
    pub fn new(expected: impl Display, found: impl Display) -> Broken {
        let caller = Location::caller();
        Broken::of_kind(&place_in_source(caller.file(), caller.line()), expected, found)
    }

    #[cold]
    pub(crate) fn of_kind(kind: &str, expected: impl Display, found: impl Display) -> Broken {
        let (kind, expected, found) = (kind.into(), expected.to_string(), found.to_string());
        Broken(Box::new(Details { kind, expected, found, ..Details::default() }))
    }

    /// Names the way in which the law is broken, in one word such as `wrong-lead`. Faults of
    /// different kinds are different causes, and accepting one doesn't accept another.
    #[must_use]
    pub fn kind(mut self, kind: impl Display) -> Broken {
        self.0.kind = Vec::from_iter(kind.to_string().split_whitespace()).join("-");
        self
    }

    pub(crate) fn detail(mut self, detail: impl Display) -> Broken {
        self.0.detail = detail.to_string();
        self
    }

    pub(crate) fn leaked(mut self, viewer: String, texts: Vec<String>, word: &str) -> Broken {
        self.0.leaked = Some(Leaked { viewer, texts, word: word.into() }.into());
        self
    }

    /// Lays it at an earlier step than the match has come to.
    pub(crate) fn at(mut self, step: u64) -> Broken {
        self.0.step.get_or_insert(step);
        self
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
}

/// Holds if two values are equal. Nothing is formatted unless they differ.
///
/// ```
/// assert!(misdeal::same("hearts taken", 13, 13).is_ok());
/// assert!(misdeal::same("hearts taken", 13, 12).is_err());
/// ```
#[inline]
#[track_caller]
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
#[track_caller]
pub fn ensure<F: Display>(holds: bool, expected: &str, found: impl FnOnce() -> F) -> Verdict {
    if holds { Ok(()) } else { Err(Broken::new(expected, found())) }
}
