//! The messages, one JSON object to a line.

use super::action::{Action, read_text};
use super::keys::{OtherKeys, check_spelling};
use super::named_cards::NamedCards;
use super::offered::{Offered, read_turn};
use super::scores::Scores;
use super::viewers::SeenBy;
use crate::contract::{Card, Draw, Settings, Value, spelling};
use crate::engine::{Dealt, Difference, Part};
use crate::laws::ready::ReadyLaws;
use crate::spec::{About, Language};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value as Json;
use smol_str::SmolStr;
use std::{collections::BTreeMap, rc::Rc};

pub(super) const VERSION: u64 = 1;
/// The one `start` key that means the same in every game.
pub(super) const DEALER: &str = "dealer";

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
    /// Any of `zones`, `refuse`, `bot`, `shuffle`, `view`, `swap`, `spectator` and `save`.
    #[serde(default)]
    pub supports: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deals: Option<Dealer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lists_legal: Option<bool>,
    #[serde(default)]
    pub situations: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub laws: Option<ReadyLaws>,
    /// Which of our packages serves it, so that advice can name that one's methods.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub misdeal_package: Option<Language>,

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

#[derive(Serialize, Deserialize)]
pub(super) enum Dealer {
    #[serde(rename = "self")]
    Itself,
}

impl Greeting {
    pub fn supports(&self, feature: &str) -> bool {
        self.supports.iter().any(|supported| supported == feature)
    }

    pub fn check_spelling(&self) -> Result<(), String> {
        let optional = [
            ("options", self.options.is_empty()),
            ("start", self.start.is_null()),
            ("single_deals", !self.single_deals),
            ("supports", self.supports.is_empty()),
            ("deals", self.deals.is_none()),
            ("lists_legal", self.lists_legal.is_none()),
            ("situations", self.situations.is_empty()),
            ("laws", self.laws.is_none()),
            ("phases", self.phases.is_empty()),
            ("transitions", self.transitions.is_none()),
            ("pack", self.pack.is_empty()),
            ("deal_budget", self.deal_budget.is_none()),
            ("match_budget", self.match_budget.is_none()),
        ];
        check_spelling(self.others.keys().map(String::as_str), &optional)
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

    pub fn takes(&self, start_key: &str) -> bool {
        self.start_keys().is_none_or(|keys| keys.iter().any(|key| key == start_key))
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
pub(super) enum RequestLine {
    New {
        #[serde(default)]
        rules: BTreeMap<String, Json>,
        #[serde(default)]
        start: BTreeMap<String, Json>,
        #[serde(default)]
        seed: u64,
    },
    /// With its cards, or for an engine that deals for itself, a seed.
    Deal {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cards: Option<Piles>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seed: Option<u64>,
    },
    Act {
        seat: SmolStr,
        action: Action,
    },
    /// With no seat, a spectator's.
    View {
        seat: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        swap: Option<[String; 2]>,
    },
    Save,
    Restore {
        saved: String,
    },
    Bot {
        seed: u64,
    },
    Shuffle {
        seed: u64,
    },
}

/// The answer to `new`, `deal`, `act` and `restore`: the position, once the table has taken its own steps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct PositionLine {
    /// A seat or several, `deal` or `over`.
    #[serde(deserialize_with = "read_turn")]
    pub turn: SmolStr,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chooser: Option<SmolStr>,
    #[serde(default)]
    pub legal: Offered,
    #[serde(default, skip_serializing_if = "Offered::is_empty")]
    pub may: Offered,
    /// It is read only for the law `tricks`, since an engine may have a key of this name for its own ends.
    #[serde(default, skip_serializing_if = "Json::is_null")]
    pub trumps: Json,
    #[serde(default)]
    pub scores: Scores,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub winners: Vec<SmolStr>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub refused: Option<String>,
    /// `serve` writes these itself.
    #[serde(default, skip_serializing)]
    pub zones: Option<Vec<Rc<ZoneLine>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dealt: Option<Piles>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub broken: Option<Box<BrokenLine>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reached: Vec<String>,

    // The rest is read only with `--laws-only`.
    #[serde(default)]
    pub phase: SmolStr,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub draw: BTreeMap<String, u16>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pool: Option<Vec<String>>,

    #[serde(flatten, skip_serializing)]
    pub others: OtherKeys,
}

fn change<T: PartialEq + Serialize>(
    key: &str,
    what: &str,
    now: &T,
    then: &T,
) -> Option<Difference> {
    let json = |value| serde_json::to_string(value).unwrap_or_default();
    (now != then).then(|| {
        let text = format!("{what} went from {} to {}", json(then), json(now));
        Difference { place: key.into(), ..Difference::new(Part::State, text) }
    })
}

impl PositionLine {
    pub fn zones(&self) -> &[Rc<ZoneLine>] {
        self.zones.as_deref().unwrap_or_default()
    }

    /// The first thing in play that differs from how it was. Lists may come in any order.
    pub fn change_from(&self, earlier: &PositionLine) -> Option<Difference> {
        self.ordered_change_from(earlier)?;
        let change = self.sorted().ordered_change_from(&earlier.sorted())?;
        Some(Difference { text: format!("that {change}"), ..change })
    }

    /// The same, for a position that was reached in another way, and so may list other empty zones.
    pub fn departure_from(&self, earlier: &PositionLine) -> Option<Difference> {
        let [mut now, mut then] = [self, earlier].map(PositionLine::sorted);
        for zones in [&mut now.zones, &mut then.zones].into_iter().flatten() {
            zones.retain(|zone| !zone.cards.is_empty());
        }
        if now.legal.is_empty() && (now.zones().is_empty() || then.zones().is_empty()) {
            now.zones.clone_from(&then.zones);
        }
        let chooser = |answer: &PositionLine| answer.chooser.clone().unwrap_or(answer.turn.clone());
        let refusal = now.refused.as_ref().filter(|_| then.refused.is_none());
        refusal
            .map(|reason| {
                Difference::new(Part::Refusal, format_args!("it refuses this step: {reason}"))
            })
            .or_else(|| now.ordered_change_from(&then))
            .or_else(|| change("chooser", "`chooser`", &chooser(&now), &chooser(&then)))
            .or_else(|| change("winners", "`winners`", &now.winners, &then.winners))
    }

    fn sorted(&self) -> PositionLine {
        let mut sorted = self.clone();
        sorted.legal.sort();
        sorted.may.sort();
        sorted.winners.sort();
        sorted.scores.sort();
        let zones = sorted.zones.get_or_insert_default();
        for zone in zones.iter_mut().map(Rc::make_mut) {
            zone.cards.sort();
            (zone.seen_by, zone.others) = Default::default();
        }
        zones.sort_by_cached_key(|it| (it.name.clone(), it.owner.clone(), it.cards.clone()));
        sorted
    }

    fn ordered_change_from(&self, earlier: &PositionLine) -> Option<Difference> {
        let mut zones = self.zones().iter().zip(earlier.zones());
        change("turn", "`turn`", &self.turn, &earlier.turn)
            .or_else(|| change("scores", "`scores`", &self.scores, &earlier.scores))
            .or_else(|| {
                change("zones", "the number of zones", &self.zones().len(), &earlier.zones().len())
            })
            .or_else(|| zones.find_map(|(now, then)| change(&now.name, "a zone", now, then)))
            .or_else(|| change("legal", "`legal`", &self.legal, &earlier.legal))
            .or_else(|| change("may", "`may`", &self.may, &earlier.may))
    }
}

/// One of the engine's own laws, which has failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct BrokenLine {
    pub law: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    pub expected: Option<Json>,
    pub found: Option<Json>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ZoneLine {
    pub name: SmolStr,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<SmolStr>,
    pub cards: NamedCards,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seen_by: Option<SeenBy>,
    #[serde(flatten, skip_serializing)]
    pub others: OtherKeys,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Viewed {
    #[serde(default)]
    pub view: Json,
    #[serde(flatten, skip_serializing)]
    pub others: OtherKeys,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedLine {
    pub saved: String,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Choice {
    #[serde(deserialize_with = "read_text")]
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

/// The piles that a draw asks for, or all if it asks for none. Any others, such as a stock, are passed over.
pub(super) fn read_piles(
    piles: &Piles,
    draw: &Draw,
    read_card: impl Fn(&str) -> Result<Card, String>,
) -> Result<Dealt, String> {
    let mut dealt = Dealt::default();
    let asked = draw.piles.iter().map(|(pile, _)| pile.to_string());
    for pile in asked.chain(piles.keys().filter(|_| draw.piles.is_empty()).cloned()) {
        let cards = piles.get(&pile).into_iter().flatten().map(|name| read_card(name));
        dealt.piles.push((pile, cards.collect::<Result<_, _>>()?));
    }
    Ok(dealt)
}

/// A message as it is sent.
pub(super) fn to_line(message: &impl Serialize) -> Vec<u8> {
    let mut line = Vec::with_capacity(64);
    write_line(&mut line, message);
    line
}

pub(super) fn write_line(line: &mut Vec<u8>, message: &impl Serialize) {
    serde_json::to_writer(&mut *line, message).expect("messages are plain data");
    line.push(b'\n');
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

pub(crate) fn to_json(value: &Value) -> Json {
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
    match value {
        Json::String(text) => text.clone(),
        Json::Array(words) => Vec::from_iter(words.iter().map(plain)).join(" "),
        _ => value.to_string(),
    }
}
