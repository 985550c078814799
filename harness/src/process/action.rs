//! An action as a message has it: a string, or an integer. To the rest of misdeal, an integer is its digits.

use serde::de::{Deserializer, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use smol_str::{SmolStr, ToSmolStr};
use std::fmt;

#[derive(Debug, Default)]
pub(super) struct Action {
    pub text: SmolStr,
    /// Whether it is written as an integer, if it can be.
    pub as_integer: bool,
}

pub(super) fn read_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Action::deserialize(deserializer).map(|action| action.text.into())
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number = self.as_integer.then(|| self.text.parse::<i128>().ok()).flatten();
        match number.filter(|it| it.to_smolstr() == self.text) {
            Some(number) => serializer.serialize_i128(number),
            None => serializer.serialize_str(&self.text),
        }
    }
}

impl<'de> Deserialize<'de> for Action {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Action, D::Error> {
        deserializer.deserialize_any(Action::default())
    }
}

impl Visitor<'_> for Action {
    type Value = Action;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string or an integer")
    }

    fn visit_str<E>(self, text: &str) -> Result<Action, E> {
        Ok(Action { text: text.into(), as_integer: false })
    }

    fn visit_i64<E>(self, number: i64) -> Result<Action, E> {
        Ok(Action { text: number.to_smolstr(), as_integer: true })
    }

    fn visit_u64<E>(self, number: u64) -> Result<Action, E> {
        Ok(Action { text: number.to_smolstr(), as_integer: true })
    }
}
