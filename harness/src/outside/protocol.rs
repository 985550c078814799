//! The messages, one JSON object to a line. Unknown keys are ignored, to leave room for growth.

use crate::contract::{Settings, Value};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use std::collections::BTreeMap;

pub(super) const VERSION: u64 = 1;

/// The values of `turn` that name no seat.
pub(super) const DEAL: &str = "deal";
pub(super) const OVER: &str = "over";

/// The engine's first line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Greeting {
    pub protocol: u64,
    pub game: String,
    /// For each option: a list of values, or `"any"`. One left out can only have its default.
    #[serde(default)]
    pub options: BTreeMap<String, Json>,
    /// `true`, or a list of the keys that it can take.
    #[serde(default)]
    pub start: Json,
    #[serde(default)]
    pub single_deals: bool,
    /// Any of `zones`, `refuse`, `bot` and `shuffle`.
    #[serde(default)]
    pub supports: Vec<String>,

    // The rest is read only with `--laws-only`.
    #[serde(default)]
    pub phases: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub transitions: Option<BTreeMap<String, Vec<String>>>,
    #[serde(default)]
    pub pack: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deal_budget: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub match_budget: Option<u32>,
}

impl Greeting {
    pub fn supports(&self, feature: &str) -> bool {
        self.supports.iter().any(|supported| supported == feature)
    }

    pub fn takes_start_key(&self, name: &str) -> bool {
        self.start == true
            || self.start.as_array().is_some_and(|keys| keys.iter().any(|key| key == name))
    }
}

pub(super) type Piles = BTreeMap<String, Vec<String>>;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(super) enum Request {
    New {
        #[serde(default)]
        rules: BTreeMap<String, Json>,
        #[serde(default)]
        start: BTreeMap<String, Json>,
    },
    Deal {
        cards: Piles,
    },
    Act {
        seat: String,
        action: String,
    },
    Bot {
        seed: u64,
    },
    Shuffle {
        seed: u64,
    },
}

/// The answer to `new`, `deal` and `act`, once the table has taken its own steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Position {
    /// A seat, `deal` or `over`.
    pub turn: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chooser: Option<String>,
    #[serde(default)]
    pub legal: Vec<String>,
    #[serde(default)]
    pub scores: BTreeMap<String, i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub winners: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused: Option<String>,
    #[serde(default)]
    pub zones: Vec<Zone>,

    // The rest is read only with `--laws-only`.
    #[serde(default)]
    pub phase: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub draw: BTreeMap<String, u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pool: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Zone {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<String>,
    pub cards: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Choice {
    pub action: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Shuffled {
    pub cards: Piles,
}

pub(super) fn to_json(value: &Value) -> Json {
    match value {
        Value::Flag(flag) => (*flag).into(),
        Value::Number(number) => (*number).into(),
        Value::Word(_) | Value::Seat(_) => value.to_string().into(),
        Value::BySide(sides) => {
            sides.iter().map(|(side, number)| (side.to_string(), Json::from(*number))).collect()
        }
    }
}

pub(super) fn settings_json(settings: &Settings) -> BTreeMap<String, Json> {
    settings.0.iter().map(|(name, value)| (name.to_string(), to_json(value))).collect()
}

/// A JSON value as a person would type it.
pub(super) fn plain(value: &Json) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}
