//! The set-up of a match: its rule options and where it starts.

use super::{Seat, Seats};
use std::fmt;

/// The value of a rule option or a `start` key.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// `true` or `false`.
    Flag(bool),
    /// A whole number.
    Number(i64),
    /// One of the option's words.
    Word(&'static str),
    /// A seat.
    Seat(Seat),
    /// A number for each side; one left out has 0.
    BySide(Vec<(Seats, i64)>),
}

impl Value {
    /// A number for each side.
    pub fn by_side<N: Into<i64>>(sides: impl IntoIterator<Item = (Seats, N)>) -> Value {
        Value::BySide(sides.into_iter().map(|(side, number)| (side, number.into())).collect())
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Value {
        Value::Flag(flag)
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Value {
        Value::Number(number.into())
    }
}

impl From<&'static str> for Value {
    fn from(word: &'static str) -> Value {
        Value::Word(word)
    }
}

impl From<Seat> for Value {
    fn from(seat: Seat) -> Value {
        Value::Seat(seat)
    }
}

impl fmt::Display for Value {
    /// As a scenario file has it.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Flag(flag) => flag.fmt(f),
            Value::Number(number) => number.fmt(f),
            Value::Word(word) => word.fmt(f),
            Value::Seat(seat) => seat.fmt(f),
            Value::BySide(sides) => write_map(f, sides),
        }
    }
}

fn write_map(
    f: &mut fmt::Formatter<'_>,
    entries: &[(impl fmt::Display, impl fmt::Display)],
) -> fmt::Result {
    let entries: Vec<String> =
        entries.iter().map(|(key, value)| format!("{key}: {value}")).collect();
    write!(f, "{{{}}}", entries.join(", "))
}

/// Named values, already checked against what the game [declared](crate::Key).
///
/// [`flag`](Settings::flag), [`number`](Settings::number) and [`word`](Settings::word) are for rule
/// options, which always have a value; they panic on a name that the game didn't declare as that kind.
///
/// ```
/// use misdeal::{Seat, Settings};
///
/// let start = Settings::new().with("deal", 3).with("dealer", Seat::S);
/// assert_eq!(start.to_string(), "{deal: 3, dealer: S}");
/// assert_eq!(start.seat("dealer"), Some(Seat::S));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(pub(crate) Vec<(&'static str, Value)>);

impl Settings {
    /// No values.
    pub fn new() -> Settings {
        Settings::default()
    }

    /// The same values, with this one added or replaced.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Settings {
        self.set(name, value.into());
        self
    }

    pub(crate) fn set(&mut self, name: &'static str, value: Value) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some(entry) => entry.1 = value,
            None => self.0.push((name, value)),
        }
    }

    /// The value of this name, if it has one.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&Value> {
        // Names of one length seldom begin alike, and a name is nearly always the very literal that declared it.
        let is_named = |known: &str| {
            known.len() == name.len()
                && (known.as_ptr() == name.as_ptr()
                    || (known.as_bytes().first() == name.as_bytes().first() && known == name))
        };
        self.0.iter().find(|(known, _)| is_named(known)).map(|(_, value)| value)
    }

    /// A flag's value.
    #[track_caller]
    pub fn flag(&self, name: &str) -> bool {
        match self.get(name) {
            Some(Value::Flag(flag)) => *flag,
            _ => undeclared(name, "flag"),
        }
    }

    /// A number's value.
    #[track_caller]
    pub fn number(&self, name: &str) -> i32 {
        match self.maybe_number(name) {
            Some(number) => number,
            None => undeclared(name, "number"),
        }
    }

    /// A number's value, unless it was left out or given as a word such as `none`.
    pub fn maybe_number(&self, name: &str) -> Option<i32> {
        match self.get(name) {
            Some(Value::Number(number)) => i32::try_from(*number).ok(),
            _ => None,
        }
    }

    /// Which word was chosen.
    #[track_caller]
    pub fn word(&self, name: &str) -> &'static str {
        match self.get(name) {
            Some(Value::Word(word)) => word,
            _ => undeclared(name, "word"),
        }
    }

    /// A seat, unless it was left out.
    pub fn seat(&self, name: &str) -> Option<Seat> {
        match self.get(name) {
            Some(Value::Seat(seat)) => Some(*seat),
            _ => None,
        }
    }

    /// The number that a map by side gives to this seat's side: 0 if it was left out.
    pub fn for_side_of(&self, name: &str, seat: Seat) -> i32 {
        let Some(Value::BySide(sides)) = self.get(name) else { return 0 };
        let number =
            sides.iter().find(|(side, _)| side.contains(seat)).map_or(0, |(_, number)| *number);
        number.try_into().expect("a key's range keeps its numbers within 32 bits")
    }
}

#[track_caller]
fn undeclared(name: &str, kind: &str) -> ! {
    panic!(
        "the game reads `{name}` as a {kind}: declare it with `.option(Key::{kind}(\"{name}\", ..))`"
    )
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_map(f, &self.0)
    }
}

/// All that a match begins from.
///
/// ```
/// use misdeal::{Seat, Seats, Settings, Setup, Value};
///
/// let start = Settings::new().with("scores", Value::by_side([(Seats::NS, 90)]));
/// let setup = Setup::new(Settings::new().with("target", 100), start);
/// assert_eq!(setup.rules.number("target") - setup.start.for_side_of("scores", Seat::S), 10);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// Every rule option, with defaults filled in.
    pub rules: Settings,
    /// The `start` keys that were given: none, for a match from its first deal.
    pub start: Settings,
}

impl Setup {
    /// A set-up from its two halves.
    pub fn new(rules: Settings, start: Settings) -> Setup {
        Setup { rules, start }
    }
}
