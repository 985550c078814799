//! A position's `scores`. They are few and come at every step, so they are kept as a list.

use crate::engine::Total;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use smol_str::SmolStr;
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Scores(pub Vec<(SmolStr, Total)>);

impl Scores {
    pub fn sort(&mut self) {
        self.0.sort_by(|one, other| one.0.cmp(&other.0));
    }
}

impl Serialize for Scores {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(side, total)| (side, total)))
    }
}

impl<'de> Deserialize<'de> for Scores {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Scores, D::Error> {
        deserializer.deserialize_map(Scores::default())
    }
}

impl<'de> Visitor<'de> for Scores {
    type Value = Scores;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut sides: A) -> Result<Scores, A::Error> {
        while let Some(side) = sides.next_entry()? {
            self.0.push(side);
        }
        Ok(self)
    }
}
