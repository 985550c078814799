//! A spec as plain data, and the mistakes that can be found in it before any match is played.

use super::{Key, Kind, Spec};
use crate::contract::{Card, Game, Settings, spelling};
use crate::laws::Check;

/// What the floors above need to know about a game without knowing its types.
#[derive(Clone, Debug)]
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
    pub laws: Vec<String>,
    pub situations: Vec<String>,
    /// Each bug, and the law that should catch it.
    pub bugs: Vec<(&'static str, &'static str)>,
    pub extensions: Vec<&'static str>,
    pub card_names: Vec<String>,
    /// The checks that the game has not opted into, each with the call that would.
    pub unchecked: Vec<(&'static str, &'static str)>,
    /// For a game joined to an outside engine: how, the options that it needs off their defaults,
    /// and the names of the further ways that it can fail.
    pub outside: Option<&'static str>,
    pub usual_rules: Settings,
    pub other_failures: Vec<&'static str>,
}

impl About {
    pub fn of<G: Game>(spec: &Spec<G>) -> About {
        let probes = &spec.probes;
        let optional = [
            (Check::RefereeEnding, probes.referee.is_some(), ".referee()"),
            (Check::RefereeTurn, probes.referee.is_some(), ".referee()"),
            (Check::RefereeLegal, probes.referee.is_some(), ".referee()"),
            (Check::RefereeScores, probes.referee.is_some(), ".referee()"),
            (Check::RefereeEvents, probes.referee.is_some(), ".referee()"),
            (Check::Actions, probes.copies, "a state that can be copied"),
            (Check::Secrets, probes.rearrange.is_some(), ".secrets()"),
            (Check::Client, probes.update.is_some(), ".client()"),
            (Check::Save, probes.round_trip.is_some(), ".save()"),
            (Check::Repeat, probes.copies, "a state that can be copied"),
            (Check::FreshDeal, probes.boundary.is_some(), ".boundary()"),
            (Check::FairDeal, probes.fair_deals, ".fair_deals()"),
        ];
        let missing =
            optional.into_iter().filter(|(_, has, _)| !has).map(|(check, _, call)| (check, call));
        let styles: Vec<&str> = spec.styles.iter().map(|(name, _)| *name).collect();
        let finishing =
            spec.finishing.and_then(|(name, _)| styles.iter().position(|style| *style == name));
        About {
            name: spec.name,
            phases: spec.phases.iter().map(|(phase, _)| *phase).collect(),
            transitions: spec
                .phases
                .iter()
                .flat_map(|(from, next)| next.iter().map(|to| (*from, *to)))
                .collect(),
            options: spec.options.clone(),
            start_keys: spec.start_keys.clone(),
            styles,
            usual_style: finishing.unwrap_or(0),
            give_way_after: spec.finishing.map(|(_, deals)| deals),
            percent_finishing: spec.percent_finishing,
            laws: spec.laws.iter().map(|law| law.name.clone()).collect(),
            situations: spec.situations.iter().map(|situation| situation.name.clone()).collect(),
            bugs: spec.bugs.iter().map(|bug| (bug.name, bug.caught_by)).collect(),
            extensions: spec.formats.iter().map(|format| format.extension()).collect(),
            card_names: spec.card_names.clone(),
            unchecked: missing
                .chain(spec.waived.iter().copied())
                .map(|(check, needs)| (check.name(), needs))
                .collect(),
            outside: None,
            usual_rules: Settings::new(),
            other_failures: Vec::new(),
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

    fn validate_names(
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
            self.options.iter().find(|key| matches!(key.kind, Kind::Seat | Kind::BySide(_)))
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
        distinct("law", laws)?;
        distinct("situation", self.situations.iter().map(String::as_str))?;
        distinct("bot style", self.styles.iter().copied())?;
        distinct("bug", self.bugs.iter().map(|(name, _)| *name))?;
        distinct("option", self.options.iter().map(|key| key.name))?;
        distinct("start key", self.start_keys.iter().map(|key| key.name))?;
        distinct("card", self.card_names.iter().map(String::as_str))
    }

    /// The game's own laws, then the harness's.
    pub fn every_law(&self) -> impl Iterator<Item = &str> {
        let checks = Check::ALL.iter().map(|check| check.name());
        self.laws
            .iter()
            .map(String::as_str)
            .chain(checks)
            .chain(self.other_failures.iter().copied())
    }

    pub fn checks(&self, law: &str) -> bool {
        self.unchecked.iter().all(|(unchecked, _)| *unchecked != law)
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
        match (custom, word.parse::<Card>()) {
            (Ok(card), _) | (_, Ok(card)) => Ok(card),
            (_, Err(error)) if self.card_names.is_empty() => {
                unnamed.map(Card::custom).ok_or(error.to_string())
            }
            (Err(unknown), _) => Err(unknown),
        }
    }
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
