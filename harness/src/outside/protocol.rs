//! The messages, one JSON object to a line. Unknown keys are ignored, to leave room for growth.

use crate::contract::{Card, Draw, Settings, Value, spelling};
use crate::driver::Dealt;
use crate::spec::About;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value as Json;
use smol_str::SmolStr;
use std::collections::BTreeMap;

pub(super) const VERSION: u64 = 1;

/// The engine's first line.
#[derive(Default, Serialize, Deserialize)]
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

    /// Whatever else it says of itself, such as its version.
    #[serde(flatten)]
    pub others: BTreeMap<String, Json>,
}

impl Greeting {
    pub fn supports(&self, feature: &str) -> bool {
        self.supports.iter().any(|supported| supported == feature)
    }

    /// What is the same whenever one engine greets, which the order of a list needn't be.
    pub fn identity(&self) -> Json {
        fn sort(json: &mut Json) {
            match json {
                Json::Array(items) => items.sort_by_cached_key(Json::to_string),
                Json::Object(fields) => fields.values_mut().for_each(sort),
                _ => {}
            }
        }
        let mut json = serde_json::json!(self);
        sort(&mut json);
        json
    }

    /// The `start` keys that it takes, unless it takes all.
    pub fn start_keys(&self) -> Option<Vec<String>> {
        (self.start != true)
            .then(|| self.start.as_array().into_iter().flatten().map(plain).collect())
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

/// The answer to `new`, `deal` and `act`: the position, once the table has taken its own steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Answer {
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
    pub zones: Vec<AnswerZone>,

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

impl Answer {
    /// The first thing in play that differs from how it was. Lists may come in any order.
    pub fn change_from(&self, earlier: &Answer) -> Option<String> {
        self.ordered_change_from(earlier)?;
        self.sorted().ordered_change_from(&earlier.sorted())
    }

    fn sorted(&self) -> Answer {
        let mut sorted = self.clone();
        sorted.legal.sort();
        sorted.zones.iter_mut().for_each(|zone| zone.cards.sort());
        sorted.zones.sort();
        sorted
    }

    fn ordered_change_from(&self, earlier: &Answer) -> Option<String> {
        fn change<T: PartialEq + Serialize>(what: &str, now: &T, then: &T) -> Option<String> {
            let json = |value| serde_json::to_string(value).unwrap_or_default();
            (now != then).then(|| format!("that {what} went from {} to {}", json(then), json(now)))
        }
        let mut zones = self.zones.iter().zip(&earlier.zones);
        change("`turn`", &self.turn, &earlier.turn)
            .or_else(|| change("`scores`", &self.scores, &earlier.scores))
            .or_else(|| change("the number of zones", &self.zones.len(), &earlier.zones.len()))
            .or_else(|| zones.find_map(|(now, then)| change("a zone", now, then)))
            .or_else(|| change("`legal`", &self.legal, &earlier.legal))
    }
}

/// Every position names the whole pack, so these names are kept off the heap.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct AnswerZone {
    pub name: SmolStr,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<SmolStr>,
    pub cards: Vec<SmolStr>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Choice {
    pub action: String,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Shuffled {
    pub cards: Piles,
}

pub(super) fn write_piles(dealt: Dealt, about: &About) -> Piles {
    let names = |cards: Vec<Card>| cards.into_iter().map(|card| about.card_name(card)).collect();
    dealt.piles.into_iter().map(|(pile, cards)| (pile, names(cards))).collect()
}

/// The piles that a draw asks for. Any others, such as a stock, are passed over.
pub(super) fn read_piles(
    piles: &Piles,
    draw: &Draw,
    read_card: impl Fn(&str) -> Result<Card, String>,
) -> Result<Dealt, String> {
    let mut dealt = Dealt::default();
    for pile in draw.piles.iter().map(|(pile, _)| pile.to_string()) {
        let cards = piles.get(&pile).into_iter().flatten().map(|name| read_card(name));
        dealt.piles.push((pile, cards.collect::<Result<_, _>>()?));
    }
    Ok(dealt)
}

/// A message as it is sent.
pub(super) fn to_line(message: &impl Serialize) -> Vec<u8> {
    // Room for a position that names a French pack.
    let mut line = Vec::with_capacity(1000);
    serde_json::to_writer(&mut line, message).expect("messages are plain data");
    line.push(b'\n');
    line
}

/// Reads an engine's line, or says what is wrong with it. A key that is `null` counts as left out.
pub(super) fn read_line<T: DeserializeOwned>(line: &[u8]) -> Result<T, String> {
    // Checking the text once spares the parser from checking each string.
    let read =
        str::from_utf8(line).map_or_else(|_| serde_json::from_slice(line), serde_json::from_str);
    read.or_else(|error| {
        let Ok(Json::Object(mut keys)) = serde_json::from_slice(line) else {
            return Err(misread(line, &error));
        };
        keys.retain(|_, value| !value.is_null());
        let line = Json::Object(keys).to_string();
        serde_json::from_str(&line).map_err(|error| misread(line.as_bytes(), &error))
    })
}

/// Quotes the part of a long line that leads up to the error, since that holds the key at fault.
fn misread(line: &[u8], error: &serde_json::Error) -> String {
    let from = error.column().saturating_sub(50).min(line.len());
    let part = String::from_utf8_lossy(&line[from..]);
    let cut = if from > 0 { "…" } else { "" };
    let cause = error.to_string();
    let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
    format!("the line {} ({cause})", spelling::quoted(&format!("{cut}{}", part.trim())))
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
