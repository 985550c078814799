//! A table as plain data, for reports and `expect`.

use super::scene::Scene;
use crate::contract::Seats;
use crate::spec::About;
use serde::{Deserialize, Serialize};

/// All that a game shows of one state.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Picture {
    pub phase: String,
    /// In words, such as `E to act`.
    pub turn: String,
    /// The seats that may act.
    pub acting: Vec<String>,
    pub zones: Vec<ZonePicture>,
    pub counters: Vec<Counter>,
    /// A counter named `score` for each side.
    pub scores: Vec<Counter>,
    /// Each seat with an action that it may take and needn't. Only a replay has them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub optional: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ZonePicture {
    pub name: String,
    pub owner: Option<String>,
    pub viewers: Vec<String>,
    pub cards: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Counter {
    pub name: String,
    /// A seat or a side, or none for the whole table.
    pub owner: Option<String>,
    pub value: String,
}

impl Picture {
    /// Such as `playing, N to act`. An outside engine needn't name its phase.
    pub fn status(&self) -> String {
        match &*self.phase {
            "" => self.turn.clone(),
            phase => format!("{phase}, {}", self.turn),
        }
    }

    pub fn of(Scene { status, seating, scores, table }: Scene, about: &About) -> Picture {
        let texts = |seats: Seats| seats.iter().map(|seat| seat.to_string()).collect();
        let zones = table.zones().map(|(zone, cards)| ZonePicture {
            name: zone.name.into(),
            owner: zone.owner.map(|seat| seat.to_string()),
            viewers: texts(seating.seats().filter(|seat| zone.viewers.contains(*seat)).collect()),
            cards: cards.iter().map(|card| about.card_name(*card)).collect(),
        });
        let counters = table.counters().iter().map(|(name, owner, value)| Counter {
            name: name.to_string(),
            owner: (!owner.is_empty()).then(|| owner.to_string()),
            value: value.clone(),
        });
        let scores = seating.sides().filter_map(|side| {
            Some(Counter {
                name: "score".into(),
                owner: Some(side.to_string()),
                value: scores[side.first()?.index()].to_string(),
            })
        });
        Picture {
            phase: status.phase.into(),
            turn: status.turn.text(seating),
            acting: texts(status.turn.seats()),
            zones: zones.collect(),
            counters: counters.collect(),
            scores: scores.collect(),
            optional: Vec::new(),
        }
    }

    /// Each side with its total.
    pub fn totals(&self) -> impl Iterator<Item = (&str, &str)> {
        self.scores.iter().filter_map(|score| Some((score.owner.as_deref()?, &*score.value)))
    }

    /// Such as `NS 3, EW 0`.
    pub fn totals_text(&self) -> String {
        Vec::from_iter(self.totals().map(|(side, it)| format!("{side} {it}"))).join(", ")
    }

    /// The scores, then the counters.
    pub fn numbers(&self) -> impl Iterator<Item = &Counter> {
        self.scores.iter().chain(&self.counters)
    }

    /// Whether `after` has taken every card away from the seats and out of sight, as scoring does.
    pub fn is_cleared_in(&self, after: &Picture) -> bool {
        self.has_cards_out() && !after.has_cards_out()
    }

    /// Whether some seat has cards, or sees any.
    pub fn has_cards_out(&self) -> bool {
        let is_out = |zone: &ZonePicture| {
            !zone.cards.is_empty() && (zone.owner.is_some() || !zone.viewers.is_empty())
        };
        self.zones.iter().any(is_out)
    }

    /// What differs in `after`, a phrase for each thing.
    pub fn changes_to(&self, after: &Picture) -> Vec<String> {
        let label = |name: &str, owner: &Option<String>| {
            owner.as_ref().map_or(name.into(), |owner| format!("{owner} {name}"))
        };
        let (mut numbers, mut zones, mut phase) = (Vec::new(), Vec::new(), Vec::new());
        if self.phase != after.phase {
            phase.push(format!("phase {} -> {}", self.phase, after.phase));
        }
        let gone = self.zones.iter().filter(|old| after.cards_in(old).is_none());
        for zone in after.zones.iter().chain(gone) {
            let (old, new) =
                (self.cards_in(zone).unwrap_or(&[]), after.cards_in(zone).unwrap_or(&[]));
            let moved = [("-", without(old, new)), ("+", without(new, old))].map(
                |(sign, cards)| match cards.len() {
                    0 => String::new(),
                    1..=4 => format!(" {sign}{}", cards.join(" ")),
                    count => format!(" {sign}{count} cards"),
                },
            );
            if !moved.concat().is_empty() {
                zones.push(label(&zone.name, &zone.owner) + &moved.concat());
            }
        }
        for Counter { name, owner, value } in after.numbers() {
            match self.numbers().find(|old| (&old.name, &old.owner) == (name, owner)) {
                Some(old) if old.value == *value => {}
                Some(old) => {
                    numbers.push(format!("{} {} -> {value}", label(name, owner), old.value))
                }
                None => numbers.push(format!("{} {value}", label(name, owner))),
            }
        }
        if !self.is_cleared_in(after) {
            return [phase, zones, numbers].concat();
        }
        // Gathering moves every card and resets the counts, which would crowd out the scores.
        numbers.sort_by_key(|change| change.ends_with(" -> 0"));
        [phase, numbers, zones].concat()
    }

    fn cards_in(&self, like: &ZonePicture) -> Option<&[String]> {
        self.zones
            .iter()
            .find(|zone| (&zone.name, &zone.owner) == (&like.name, &like.owner))
            .map(|zone| &zone.cards[..])
    }
}

/// `cards` less one copy for each of `others`.
pub(crate) fn without<T: Clone + PartialEq>(cards: &[T], others: &[T]) -> Vec<T> {
    let mut left = cards.to_vec();
    for other in others {
        if let Some(place) = left.iter().position(|card| card == other) {
            left.remove(place);
        }
    }
    left
}
