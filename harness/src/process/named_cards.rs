//! The cards of a zone. Every position names the whole pack, so French cards are read as they go by.

use crate::contract::{Card, read_card};
use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use std::fmt;

const USUAL_CARDS: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NamedCards {
    pub french: Vec<Card>,
    pub others: Vec<String>,
}

impl NamedCards {
    pub fn is_empty(&self) -> bool {
        self.french.is_empty() && self.others.is_empty()
    }

    pub fn sort(&mut self) {
        self.french.sort_unstable();
        self.others.sort_unstable();
    }
}

impl Serialize for NamedCards {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let french = self.french.iter().map(Card::to_string);
        serializer.collect_seq(french.chain(self.others.iter().cloned()))
    }
}

impl<'de> Deserialize<'de> for NamedCards {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<NamedCards, D::Error> {
        deserializer.deserialize_seq(NamedCards::default())
    }
}

impl<'de> Visitor<'de> for NamedCards {
    type Value = NamedCards;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut names: A) -> Result<NamedCards, A::Error> {
        self.french.reserve_exact(USUAL_CARDS);
        while names.next_element_seed(OneMore(&mut self))?.is_some() {}
        Ok(self)
    }
}

/// Reads one name into the list.
struct OneMore<'c>(&'c mut NamedCards);

impl<'de> serde::de::DeserializeSeed<'de> for OneMore<'_> {
    type Value = ();

    #[inline]
    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for OneMore<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    #[inline]
    fn visit_str<E: Error>(self, name: &str) -> Result<(), E> {
        match read_card(name) {
            Some(card) => self.0.french.push(card),
            None => self.0.others.push(name.into()),
        }
        Ok(())
    }
}
