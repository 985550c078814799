//! A game as plain data: what is played, and what the engine under test can do.

use super::{Key, Phases, Spec, Stack, skew};
use crate::bots::COMMON_STYLES;
use crate::contract::{Card, Game, Settings, read_card, read_joker, spelling};
use crate::laws::ready::ReadyLaws;
use serde::{Deserialize, Serialize};

/// What the floors above need to know about a game without knowing its types.
#[derive(Clone, Default)]
pub(crate) struct About {
    pub name: &'static str,
    pub phases: Vec<&'static str>,
    pub transitions: Vec<(&'static str, &'static str)>,
    /// The phases in which seats choose at once, if the game says.
    pub simultaneous: Option<Vec<&'static str>>,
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
    /// The index of `action-predicted`, which says nothing of any one deal.
    pub predicted: Option<usize>,
    /// Each bug, and the law that should catch it.
    pub bugs: Vec<(&'static str, &'static str)>,
    pub extensions: Vec<&'static str>,
    pub card_names: Vec<String>,
    pub tested: Abilities,
    /// The game whose engine plays, if the one under test follows it.
    pub reference: Option<Reference>,
    /// The checks that run on it, as bits by their rows in the table.
    pub running: u64,
    /// The laws that a planted bug's trial has turned off.
    pub muted: Vec<String>,
}

/// What the engine under test is, and what it offers. Each check works out from this whether it can run.
#[derive(Clone, Default)]
pub(crate) struct Abilities {
    /// For a process: its greeting.
    pub greeting: Option<serde_json::Value>,
    pub language: Option<Language>,
    /// Whether its adapter has a package's `Loop` as its base.
    pub is_loop: bool,
    /// The comparisons that it is let off, by their laws.
    pub waived: Vec<&'static str>,
    pub single_deals: bool,
    pub deals_itself: bool,
    /// Whether it lists only some of the legal actions, or none.
    pub lists_some: bool,
    /// Whether it declares every action that there is, so that each can be offered.
    pub declares_actions: bool,
    /// Whether its actions may be its reference's, and so name cards that it has never heard of.
    pub borrows_actions: bool,
    pub declares_transitions: bool,
    pub shows_zones: bool,
    pub refuses: bool,
    pub has_bot: bool,
    pub shuffles: bool,
    pub deals_fairly: bool,
    pub saves: bool,
    /// Whether a match can begin between any two deals.
    pub starts: bool,
    /// Whether there is anything in a view, and whether two can be compared.
    pub has_views: bool,
    pub compares_views: bool,
    /// Whether whole states can be compared, and not only what they show.
    pub compares_states: bool,
    pub rearranges: bool,
    /// Whether a process can show a view with two cards swapped.
    pub swaps: bool,
    pub has_spectator: bool,
    pub has_client: bool,
    pub predicts: bool,
    pub undoes: bool,
    pub has_referee: bool,
    /// Whether it can have actions that a seat needn't take.
    pub has_optional: bool,
    pub ready: ReadyLaws,
}

/// That of the package which serves a process. Its author is advised in those terms.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    Python,
    JavaScript,
}

/// What a compared game has from its reference. Those laws and situations come first in their lists.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reference {
    pub name: &'static str,
    pub laws: usize,
    pub situations: usize,
    pub is_process: bool,
    pub shows_zones: bool,
}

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
        about.styles.extend(spec.bots.iter().map(|(style, _)| *style));
        about.skews.extend(&spec.skews);
        let finishing = spec
            .finishing
            .and_then(|(name, _)| about.styles.iter().position(|style| *style == name));
        let own_laws = spec.laws.iter().map(|law| law.name.clone());
        About {
            simultaneous: spec.simultaneous.clone(),
            options: spec.options.clone(),
            start_keys: spec.start_keys.clone(),
            usual_style: finishing.unwrap_or(0),
            give_way_after: spec.finishing.map(|(_, deals)| deals),
            percent_finishing: spec.percent_finishing,
            laws: own_laws.chain(spec.ready.names().map(String::from)).collect(),
            situations: spec.situations.iter().map(|situation| situation.name.clone()).collect(),
            predicted: probes.predicted,
            bugs: spec.bugs.iter().map(|bug| (bug.name, bug.caught_by)).collect(),
            extensions: spec.formats.iter().map(|format| format.extension()).collect(),
            card_names: spec.card_names.clone(),
            tested: Abilities {
                lists_some: spec.sampling.is_some(),
                declares_actions: spec.notation.parse.is_none(),
                declares_transitions: true,
                shows_zones: true,
                refuses: true,
                has_bot: !spec.bots.is_empty(),
                deals_fairly: probes.fair_deals,
                saves: probes.saving.is_some(),
                starts: probes.boundary.is_some(),
                has_views: size_of::<G::View>() > 0,
                compares_views: probes.views.is_some(),
                compares_states: probes.states.is_some(),
                rearranges: probes.rearrange.is_some(),
                has_spectator: probes.spectator.is_some(),
                has_client: probes.update.is_some(),
                predicts: probes.predict.is_some(),
                undoes: probes.undo.is_some(),
                has_referee: probes.referee.is_some(),
                has_optional: spec.optional.is_some(),
                ready: spec.ready.clone(),
                ..Abilities::default()
            },
            ..about
        }
    }

    /// This game as the reference of an engine that can do so much.
    pub fn followed_by(&self, tested: Abilities) -> About {
        let (name, laws, situations) = (self.name, self.laws.len(), self.situations.len());
        let reference = Some(Reference {
            name,
            laws,
            situations,
            is_process: self.is_process(),
            shows_zones: self.tested.shows_zones,
        });
        About { reference, tested, bugs: Vec::new(), ..self.clone() }
    }

    /// This game as the reference of a Rust game: under that one's name, and with what that adds.
    pub fn joined_by(&self, own: &About) -> About {
        let mut about = About {
            name: own.name,
            bugs: own.bugs.clone(),
            ..self.followed_by(own.tested.clone())
        };
        about.laws.extend(own.laws.iter().cloned());
        for key in &own.options {
            match about.options.iter_mut().find(|known| known.name == key.name) {
                Some(known) => *known = key.clone(),
                None => about.options.push(key.clone()),
            }
        }
        let is_new = |name: &&String| !self.situations.contains(name);
        about.situations.extend(own.situations.iter().filter(is_new).cloned());
        about.skews.extend(own.skews.iter().skip(About::COMMON_SKEWS));
        about
    }

    /// Whether its reference is another process, which may be at fault itself.
    #[inline]
    pub fn follows_process(&self) -> bool {
        self.reference.is_some_and(|it| it.is_process)
    }

    #[inline]
    pub fn is_process(&self) -> bool {
        self.tested.greeting.is_some()
    }

    /// Whether the engine under test is reached only by requests, as a process and a follower are.
    #[inline]
    pub fn is_outside(&self) -> bool {
        self.is_process() || self.reference.is_some()
    }

    /// Whether seats choose at once in a phase, if the game says.
    pub fn is_simultaneous(&self, phase: &str) -> Option<bool> {
        self.simultaneous.as_ref().map(|phases| phases.contains(&phase))
    }

    /// Whether an action is whatever text the engine lists, and no game of ours spells it.
    pub fn takes_any_text(&self) -> bool {
        self.reference.map_or(self.is_process(), |it| it.is_process)
    }

    /// How a process is run, as a saved failure names it.
    pub fn engine_mode(&self) -> Option<&'static str> {
        self.is_process().then_some(match self.reference {
            Some(Reference { is_process: true, .. }) => "reference",
            Some(_) => "compared",
            None => "laws-only",
        })
    }

    /// The laws that the engine under test has itself.
    pub fn own_laws(&self) -> &[String] {
        &self.laws[self.reference.unwrap_or_default().laws..]
    }

    /// Advice in the terms of whoever wrote the engine under test.
    pub fn advice<T>(&self, in_rust: T, in_protocol: T) -> T {
        if self.is_process() { in_protocol } else { in_rust }
    }

    /// The same for a process, by how it is served.
    pub fn by_language<T>(&self, in_protocol: T, in_python: T, in_javascript: T) -> T {
        match self.tested.language {
            None => in_protocol,
            Some(Language::Python) => in_python,
            Some(Language::JavaScript) => in_javascript,
        }
    }

    /// Refuses a purpose for which a sample of the legal actions won't do.
    pub fn lists_all_for(&self, purpose: &str) -> Result<(), String> {
        match self.tested.lists_some {
            true => Err(format!("{purpose} needs {WHOLE_LIST}, and {} gives a sample", self.name)),
            false => Ok(()),
        }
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
        let mut rules = Vec::with_capacity(self.options.len());
        rules.extend(self.options.iter().filter_map(value));
        Settings(rules)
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

    /// The card that a word of an action names.
    #[inline]
    pub fn card_in(&self, word: &str) -> Option<Card> {
        let own = self.card_names.iter().position(|name| name == word).map(Card::custom);
        own.or_else(|| read_card(word)).or_else(|| read_joker(word))
    }

    #[inline]
    pub fn is_card(&self, word: &str) -> bool {
        self.card_in(word).is_some()
    }

    pub fn read_card(&self, word: &str) -> Result<Card, String> {
        if let Some(card) = read_card(word).filter(|_| self.card_names.is_empty()) {
            return Ok(card);
        }
        let custom = spelling::find("card", word, &self.card_names, |name| name)
            .map(|(index, _)| Card::custom(index));
        let unnamed = word
            .strip_prefix("card")
            .and_then(|index| index.parse().ok())
            .filter(|index| *index < 192);
        match (custom, word.parse::<Card>().or_else(|it| read_joker(word).ok_or(it))) {
            (Ok(card), _) | (_, Ok(card)) => Ok(card),
            (_, Err(error)) if self.card_names.is_empty() => {
                unnamed.map(Card::custom).ok_or(error.to_string())
            }
            (Err(unknown), _) => Err(unknown),
        }
    }
}
