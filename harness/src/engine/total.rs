//! A side's total. A Rust game's is whole, and a process's may have a fraction.

use serde::de::{self, Deserializer, Unexpected, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use std::{cmp::Ordering, fmt, ops};

/// A fraction equals whatever lies nearer than this, which allows for sums of 32-bit floats.
const ROUNDING_ERROR: f64 = 1e-4;
/// What misdeal works out from fractions is rounded to millionths, so that 0.3 less 0.1 is 0.2.
const PARTS: f64 = 1e6;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Total {
    Whole(i64),
    Fraction(f64),
}

impl Total {
    pub const ZERO: Total = Total::Whole(0);

    /// Gives nothing beyond the range of the whole ones.
    fn of(number: f64) -> Option<Total> {
        let total = if number.fract() == 0.0 {
            Total::Whole(number as i64)
        } else {
            Total::Fraction(number)
        };
        (number.abs() < i64::MAX as f64).then_some(total)
    }

    pub fn read(text: &str) -> Option<Total> {
        text.parse().ok().map(Total::Whole).or_else(|| Total::of(text.parse().ok()?))
    }

    fn float(self) -> f64 {
        match self {
            Total::Whole(whole) => whole as f64,
            Total::Fraction(fraction) => fraction,
        }
    }

    /// The whole number that it equals, if there is one.
    pub fn whole(self) -> Option<i64> {
        Some(self.floor()).filter(|floor| self == Total::Whole(*floor))
    }

    pub fn floor(self) -> i64 {
        match self {
            Total::Whole(whole) => whole,
            Total::Fraction(fraction) => (fraction + ROUNDING_ERROR).floor() as i64,
        }
    }

    /// How far apart two are.
    pub fn gap(self, other: Total) -> String {
        match (self, other) {
            (Total::Whole(one), Total::Whole(other)) => one.abs_diff(other).to_string(),
            _ => (self - other).float().abs().to_string(),
        }
    }

    fn rounded(number: f64) -> Total {
        Total::of((number * PARTS).round() / PARTS).unwrap_or(Total::Whole(number as i64))
    }
}

impl PartialEq for Total {
    fn eq(&self, other: &Total) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Total {
    fn partial_cmp(&self, other: &Total) -> Option<Ordering> {
        match (self, other) {
            (Total::Whole(one), Total::Whole(other)) => one.partial_cmp(other),
            _ if (self.float() - other.float()).abs() < ROUNDING_ERROR => Some(Ordering::Equal),
            _ => self.float().partial_cmp(&other.float()),
        }
    }
}

impl ops::Add for Total {
    type Output = Total;

    fn add(self, other: Total) -> Total {
        match (self, other) {
            (Total::Whole(one), Total::Whole(other)) => Total::Whole(one.saturating_add(other)),
            _ => Total::rounded(self.float() + other.float()),
        }
    }
}

impl ops::Sub for Total {
    type Output = Total;

    fn sub(self, other: Total) -> Total {
        match (self, other) {
            (Total::Whole(one), Total::Whole(other)) => Total::Whole(one.saturating_sub(other)),
            _ => Total::rounded(self.float() - other.float()),
        }
    }
}

impl fmt::Display for Total {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Total::Whole(whole) => whole.fmt(f),
            Total::Fraction(fraction) => fraction.fmt(f),
        }
    }
}

impl Serialize for Total {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Total::Whole(whole) => serializer.serialize_i64(whole),
            Total::Fraction(fraction) => serializer.serialize_f64(fraction),
        }
    }
}

impl<'de> Deserialize<'de> for Total {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Total, D::Error> {
        deserializer.deserialize_any(AnyNumber)
    }
}

struct AnyNumber;

impl Visitor<'_> for AnyNumber {
    type Value = Total;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number within ±2^63")
    }

    fn visit_i64<E>(self, number: i64) -> Result<Total, E> {
        Ok(Total::Whole(number))
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<Total, E> {
        let whole = i64::try_from(number).map(Total::Whole);
        whole.map_err(|_| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<Total, E> {
        Total::of(number).ok_or_else(|| E::invalid_value(Unexpected::Float(number), &self))
    }
}
