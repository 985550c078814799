//! A spec as plain data, and the mistakes that can be found in it before any match is played.

use super::{Key, KeyKind, Phases, Spec, Stack, skew};
use crate::bots::{COMMON_STYLES, SPARE_NAMES};
use crate::contract::{Card, Game, Settings, spelling};
use crate::laws::Check;

/// What the floors above need to know about a game without knowing its types.
#[derive(Clone, Default)]
pub(crate) struct About {
    pub name: &'static str,
    pub phases: Vec<&'static str>,
    pub transitions: Vec<(&'static str, &'static str)>,
    pub options: Vec<Key>,
    pub start_keys: Vec<Key>,
    pub styles: Vec<&'static str>,
    /// The style that plays where none is chosen, and the deals after which all give way to it.
    pub usual_style: usize,
    pub give_way_after: Option<u32>,
    pub percent_finishing: Option<u8>,
    pub skews: Vec<fn(&mut Stack<'_>)>,
    pub laws: Vec<String>,
    pub situations: Vec<String>,
    /// Each bug, and the law that should catch it.
    pub bugs: Vec<(&'static str, &'static str)>,
    pub extensions: Vec<&'static str>,
    pub card_names: Vec<String>,
    /// Whether whole states can be compared, and not only what they show.
    pub has_equality: bool,
    pub has_undo: bool,
    /// Whether `legal` lists only some of the legal actions.
    pub samples_actions: bool,
    /// The checks that the game has not opted into, each with the call that would.
    pub unchecked: Vec<(&'static str, &'static str)>,
    /// For a game joined to a process: how, and its greeting.
    pub outside: Option<&'static str>,
    pub greeting: Option<serde_json::Value>,
    /// For a Rust game that is compared with another: that one's name.
    pub against: Option<&'static str>,
    /// What sets a follower or a process apart.
    pub single_deals: bool,
    pub deals_itself: bool,
    pub only_validates: bool,
    pub has_waiver: bool,
    /// The names of the further ways that it can fail.
    pub other_failures: Vec<&'static str>,
    /// How many of the laws and the situations, from the first, are its reference's.
    pub reference_laws: usize,
    pub reference_situations: usize,
}

/// The checks that a game opts into, each with the call that does it.
pub(crate) const OPTIONAL: [(Check, &str); 11] = [
    (Check::RefereeEnding, ".referee()"),
    (Check::RefereeTurn, ".referee()"),
    (Check::RefereeLegal, ".referee()"),
    (Check::RefereeScores, ".referee()"),
    (Check::RefereeEvents, ".referee()"),
    (Check::RefereeText, ".referee()"),
    (Check::RefereeZones, ".referee()"),
    (Check::Client, ".client()"),
    (Check::Save, ".save()"),
    (Check::FreshDeal, ".boundary()"),
    (Check::FairDeal, ".fair_deals()"),
];

pub(crate) const WHOLE_LIST: &str = "a whole list of legal actions";

impl About {
    /// How many of the skews, from the first, every game has.
    pub const COMMON_SKEWS: usize = skew::COMMON.len();

    /// A game with only its phases, and what every game gets.
    pub fn new(name: &'static str, phases: &Phases) -> About {
        About {
            name,
            phases: phases.names(),
            transitions: phases.transitions(),
            styles: COMMON_STYLES.into(),
            skews: skew::COMMON.into(),
            ..About::default()
        }
    }

    pub fn of<G: Game>(spec: &Spec<G>) -> About {
        let (mut about, probes) = (About::new(spec.name, &spec.phases), &spec.probes);
        let lacks = |check: Check| match check {
            Check::Client => probes.update.is_none(),
            Check::Save => probes.saving.is_none(),
            Check::FreshDeal => probes.boundary.is_none(),
            Check::FairDeal => !probes.fair_deals,
            _ => probes.referee.is_none(),
        };
        let missing = OPTIONAL.into_iter().filter(|(check, _)| lacks(*check));
        about.unchecked = missing.map(|(check, call)| (check.name(), call)).collect();
        // Every game has `secrets`, but for these parts of it.
        if probes.views.is_none() && size_of::<G::View>() > 0 {
            about.unchecked.push(("secret-views", ".views()"));
        }
        if probes.rearrange.is_none() {
            about.unchecked.push(("secret-cards", ".secrets()"));
        }
        if spec.sampling.is_some() {
            about.unchecked.push(("all-actions", WHOLE_LIST));
        }
        for (common, spare) in about.styles.iter_mut().rev().zip(SPARE_NAMES.into_iter().rev()) {
            if spec.bots.iter().any(|(own, _)| spelling::key(own) == spelling::key(common)) {
                *common = spare;
            }
        }
        about.styles.extend(spec.bots.iter().map(|(style, _)| *style));
        about.skews.extend(&spec.skews);
        let finishing = spec
            .finishing
            .and_then(|(name, _)| about.styles.iter().position(|style| *style == name));
        About {
            options: spec.options.clone(),
            start_keys: spec.start_keys.clone(),
            usual_style: finishing.unwrap_or(0),
            give_way_after: spec.finishing.map(|(_, deals)| deals),
            percent_finishing: spec.percent_finishing,
            laws: spec.laws.iter().map(|law| law.name.clone()).collect(),
            situations: spec.situations.iter().map(|situation| situation.name.clone()).collect(),
            bugs: spec.bugs.iter().map(|bug| (bug.name, bug.caught_by)).collect(),
            extensions: spec.formats.iter().map(|format| format.extension()).collect(),
            card_names: spec.card_names.clone(),
            has_equality: probes.states.is_some(),
            has_undo: probes.undo.is_some(),
            samples_actions: spec.sampling.is_some(),
            ..about
        }
    }

    /// The first mistake in a spec, with its fix.
    pub fn validate<G: Game>(&self, spec: &Spec<G>) -> Result<(), String> {
        let triggers = spec.laws.iter().map(|law| (&law.name, law.trigger.phase()));
        let triggers = triggers.chain(
            spec.situations.iter().map(|situation| (&situation.name, situation.trigger.phase())),
        );
        self.validate_names(triggers.collect(), spec.finishing.map(|(style, _)| style))
    }

    pub fn validate_names(
        &self,
        triggers: Vec<(&String, Option<&str>)>,
        finishing: Option<&str>,
    ) -> Result<(), String> {
        if self.phases.is_empty() {
            return Err("it has no phases: declare each with `.phase(name, &[next])`".into());
        }
        for (name, phase) in triggers {
            if let Some(phase) = phase.filter(|phase| !self.phases.contains(phase)) {
                return Err(format!(
                    "`{name}` waits for an {}",
                    spelling::unknown("phase", phase, &self.phases)
                ));
            }
        }
        if let Some(style) = finishing.filter(|style| !self.styles.contains(style)) {
            return Err(format!(
                "`.finishing` names an {}",
                spelling::unknown("bot style", style, &self.styles)
            ));
        }
        if let Some(key) =
            self.options.iter().find(|key| matches!(key.kind, KeyKind::Seat | KeyKind::BySide(_)))
        {
            return Err(format!(
                "the option `{}` names seats, which only a `.start_key` can",
                key.name
            ));
        }
        let laws: Vec<&str> = self.every_law().collect();
        if let Some((bug, law)) = self.bugs.iter().find(|(_, law)| !laws.contains(law)) {
            return Err(format!(
                "the bug `{bug}` is to be caught by an {}",
                spelling::unknown("law", law, &laws)
            ));
        }
        distinct("game", [self.name])?;
        // A game may have had a law of one of these names before the harness did.
        let late = [Check::RefereeText, Check::RefereeZones, Check::Undo].map(Check::name);
        let (own, others) = laws.split_at(self.laws.len());
        distinct("law", own.iter().chain(others.iter().filter(|it| !late.contains(it))).copied())?;
        distinct("situation", self.situations.iter().map(String::as_str))?;
        distinct("bot style", self.styles.iter().copied())?;
        distinct("bug", self.bugs.iter().map(|(name, _)| *name))?;
        distinct("option", self.options.iter().map(|key| key.name))?;
        distinct("start key", self.start_keys.iter().map(|key| key.name))?;
        distinct("card", self.card_names.iter().map(String::as_str))
    }

    /// Whether a failure may carry this name. A process names its own laws as they fail.
    pub fn has_law(&self, name: &str) -> bool {
        self.every_law().any(|law| law == name) || (self.outside.is_some() && !is_reserved(name))
    }

    /// The game's own laws, then the harness's.
    pub fn every_law(&self) -> impl Iterator<Item = &str> {
        let checks = Check::ALL.iter().map(|check| check.name());
        self.laws
            .iter()
            .skip(self.against.map_or(0, |_| self.reference_laws))
            .map(String::as_str)
            .chain(checks)
            .chain(self.other_failures.iter().copied())
    }

    /// Advice in the terms of whoever wrote the engine that plays.
    pub fn advice<T>(&self, in_rust: T, in_protocol: T) -> T {
        if self.outside == Some("laws-only") { in_protocol } else { in_rust }
    }

    /// Refuses a purpose for which a sample of the legal actions won't do.
    pub fn lists_all_for(&self, purpose: &str) -> Result<(), String> {
        match self.samples_actions {
            true => Err(format!("{purpose} needs {WHOLE_LIST}, and {} gives a sample", self.name)),
            false => Ok(()),
        }
    }

    pub fn checks(&self, law: &str) -> bool {
        self.unchecked.iter().all(|(unchecked, _)| *unchecked != law)
    }

    pub fn find_style(&self, name: &str) -> Result<usize, String> {
        Ok(spelling::find("bot style", name, &self.styles, |style| style)?.0)
    }

    pub fn find_bug(&self, name: &str) -> Result<usize, String> {
        Ok(spelling::find("bug", name, &self.bugs, |(bug, _)| bug)?.0)
    }

    /// Every option: as `given`, or else at its default.
    pub fn rules_with(&self, given: &Settings) -> Settings {
        let value =
            |key: &Key| Some((key.name, given.get(key.name).or(key.default.as_ref())?.clone()));
        Settings(self.options.iter().filter_map(value).collect())
    }

    /// Only the options that are not at their defaults.
    pub fn unusual_rules(&self, rules: &Settings) -> Settings {
        let is_default = |name: &str, value| {
            self.options.iter().any(|key| key.name == name && key.default.as_ref() == Some(value))
        };
        Settings(rules.0.iter().filter(|(name, value)| !is_default(name, value)).cloned().collect())
    }

    pub fn card_name(&self, card: Card) -> String {
        card.custom_index()
            .and_then(|index| self.card_names.get(index).cloned())
            .unwrap_or_else(|| card.to_string())
    }

    /// With a space between each two.
    pub fn card_names(&self, cards: &[Card]) -> String {
        cards.iter().map(|card| self.card_name(*card)).collect::<Vec<_>>().join(" ")
    }

    pub fn read_card(&self, word: &str) -> Result<Card, String> {
        if let Some(card) = spelling::card(word).filter(|_| self.card_names.is_empty()) {
            return Ok(card);
        }
        let custom = spelling::find("card", word, &self.card_names, |name| name)
            .map(|(index, _)| Card::custom(index));
        let unnamed = word
            .strip_prefix("card")
            .and_then(|index| index.parse().ok())
            .filter(|index| *index < 192);
        match (custom, word.parse::<Card>().or_else(|it| spelling::joker(word).ok_or(it))) {
            (Ok(card), _) | (_, Ok(card)) => Ok(card),
            (_, Err(error)) if self.card_names.is_empty() => {
                unnamed.map(Card::custom).ok_or(error.to_string())
            }
            (Err(unknown), _) => Err(unknown),
        }
    }
}

/// The ways in which a scenario's own steps fail.
pub(crate) const SCRIPT_LAWS: [&str; 4] = ["expect", "step", "refuse", "stale"];

/// Whether the harness keeps a law's name for itself.
pub(crate) fn is_reserved(law: &str) -> bool {
    law.starts_with("engine-")
        || SCRIPT_LAWS.contains(&law)
        || law == "unsupported"
        || Check::ALL.iter().any(|check| check.name() == law)
}

/// Names end up in file names, trial names and commands, so they must be plain and their own.
fn distinct<'a>(what: &str, names: impl IntoIterator<Item = &'a str>) -> Result<(), String> {
    let mut seen = Vec::new();
    for name in names {
        if !name.starts_with(char::is_alphanumeric)
            || !name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c))
        {
            return Err(format!(
                "the {what} {} needs a name of letters, digits, `-` and `_`",
                spelling::quoted(name)
            ));
        }
        if seen.contains(&spelling::key(name)) {
            return Err(format!(
                "there is already a {what} named `{name}`: give each its own name"
            ));
        }
        seen.push(spelling::key(name));
    }
    Ok(())
}
