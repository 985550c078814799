//! A position's `turn` and `legal`, each of which may speak of several seats.

use super::action::Action;
use crate::contract::Seat;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize, Serializer};
use smol_str::SmolStr;
use std::fmt;

/// Stands between the seats of a `turn` that was a list.
pub(super) const OR: &str = " or ";

/// Reads a `turn` as one text. A list may come in any order.
pub(super) fn read_turn<'de, D: Deserializer<'de>>(deserializer: D) -> Result<SmolStr, D::Error> {
    deserializer.deserialize_any(TurnText)
}

struct TurnText;

impl<'de> Visitor<'de> for TurnText {
    type Value = SmolStr;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string, or a list of seats")
    }

    fn visit_str<E>(self, text: &str) -> Result<SmolStr, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<SmolStr, A::Error> {
        let mut seats = Vec::new();
        while let Some(seat) = list.next_element::<SmolStr>()? {
            seats.push(seat);
        }
        seats.sort();
        Ok(seats.join(OR).into())
    }
}

/// Each list of actions with its seat. A plain list has none, and is for the one seat on turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Offered {
    pub plain: Vec<SmolStr>,
    pub by_seat: Vec<(SmolStr, Vec<SmolStr>)>,
    pub has_integers: bool,
}

impl Offered {
    fn text_of(&mut self, action: Action) -> SmolStr {
        self.has_integers |= action.as_integer;
        action.text
    }

    pub fn is_empty(&self) -> bool {
        self.plain.is_empty() && self.by_seat.is_empty()
    }

    /// For a seat on turn.
    pub fn to(&self, seat: Option<Seat>) -> &[SmolStr] {
        let is_own = |name: &SmolStr| seat.is_none_or(|seat| name.parse() == Ok(seat));
        self.by_seat.iter().find(|(name, _)| is_own(name)).map_or(&self.plain, |(_, it)| it)
    }

    pub fn sort(&mut self) {
        self.plain.sort();
        self.by_seat.iter_mut().for_each(|(_, actions)| actions.sort());
        self.by_seat.sort();
    }
}

impl Serialize for Offered {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.by_seat.is_empty() {
            true => self.plain.serialize(serializer),
            false => serializer.collect_map(self.by_seat.iter().map(|(seat, it)| (seat, it))),
        }
    }
}

impl<'de> Deserialize<'de> for Offered {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Offered, D::Error> {
        deserializer.deserialize_any(Offered::default())
    }
}

impl<'de> Visitor<'de> for Offered {
    type Value = Offered;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of actions, or a map from seats to such lists")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut actions: A) -> Result<Offered, A::Error> {
        while let Some(action) = actions.next_element()? {
            let text = self.text_of(action);
            self.plain.push(text);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut seats: A) -> Result<Offered, A::Error> {
        while let Some((seat, actions)) = seats.next_entry::<SmolStr, Option<Vec<Action>>>()? {
            let texts = Vec::from_iter(actions.into_iter().flatten().map(|it| self.text_of(it)));
            self.by_seat.extend((!texts.is_empty()).then_some((seat, texts)));
        }
        Ok(self)
    }
}
