//! Making a game of an outside engine: what its greeting says that it plays, and is checked by.

use super::extras::{plain_name, strings};
use super::process::Processes;
use super::program::Program;
use super::protocol::{Greeting, plain};
use crate::contract::spelling;
use crate::driver::{
    AnyGame, ENGINE_CRASH, ENGINE_HANG, ENGINE_PROTOCOL, Feature, Field, IN_RUST, REFUSED, Support,
};
use crate::laws::Check;
use crate::spec::{About, Key, OPTIONAL, Phases, Supported};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use std::{sync::Arc, time::Duration};

/// Deals after which the other styles, some of which only ever pass, give way.
const DEALS_BEFORE_FINISHING: u32 = 12;

const MOST_SITUATIONS: usize = 1000;
const FEATURES: [&str; 6] = ["zones", "refuse", "bot", "shuffle", "view", "save"];

/// What `--engine` and its companions ask for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Outside {
    pub command: String,
    pub ignore: Vec<Field>,
    pub laws_only: bool,
}

impl Outside {
    /// Starts the engine, and gives `games` with the engine's game first, standing for it.
    pub fn join(&self, games: &[AnyGame], patience: Duration) -> Result<Vec<AnyGame>, String> {
        let joined = Program::greet(&self.command, patience)
            .and_then(|program| self.game_of(program, games))
            .map_err(|cause| format!("the engine {}: {cause}", spelling::quoted(&self.command)))?;
        let name = spelling::key(joined.name());
        let others = games.iter().filter(|game| spelling::key(game.name()) != name).cloned();
        Ok([joined].into_iter().chain(others).collect())
    }

    fn game_of(&self, mut program: Program, games: &[AnyGame]) -> Result<AnyGame, String> {
        let in_greeting = |cause: String| format!("in its greeting, {cause}");
        let mut about = if self.laws_only {
            let about = described_by(&program)?;
            about.validate_names(Vec::new(), None).map_err(in_greeting)?;
            about
        } else {
            let (_, reference) =
                spelling::find("game", &program.greeting.game, games, AnyGame::name).map_err(
                    |it| format!("it plays an {it} (with --laws-only it may play any game)"),
                )?;
            if let Some(own) = reference.about.against {
                let game = reference.name();
                return Err(format!("it plays {game}, which is compared with {own}: name that"));
            }
            reference.about.lists_all_for("a reference")?;
            About::clone(&program.reference.insert(reference.clone()).about)
        };
        let support = supported(&program.greeting, self.laws_only)
            .and_then(|supported| Support::narrow(&mut about, &supported))
            .map_err(in_greeting)?;
        self.add_laws(&mut about, &program.greeting).map_err(in_greeting)?;
        self.add_checks(&mut about, &program.greeting, &support);
        add_situations(&mut about, &mut program);
        let (about, reference) = (Arc::new(about), program.reference.clone());
        let processes = Arc::new(Processes::new(program, &about));
        Ok(match reference {
            Some(reference) => AnyGame { about, support, follower: Some(processes), ..reference },
            None => AnyGame { about, support, follower: None, rules: processes, overlooks: None },
        })
    }

    fn add_laws(&self, about: &mut About, greeting: &Greeting) -> Result<(), String> {
        spelling::all_known("feature", &greeting.supports, FEATURES.into_iter())?;
        if self.laws_only && greeting.only_validates() {
            return Err(
                "`lists_legal` is false, and with --laws-only nobody else can say what is legal"
                    .into(),
            );
        }
        about.outside = Some(if self.laws_only { "laws-only" } else { "compared" });
        about.greeting = Some(greeting.identity());
        about.deals_itself = greeting.deals_itself();
        about.only_validates = greeting.only_validates();
        about.has_waiver = !self.ignore.is_empty();
        about.other_failures = vec![ENGINE_CRASH, ENGINE_HANG, ENGINE_PROTOCOL, REFUSED];
        if about.deals_itself && !greeting.supports("shuffle") {
            about.other_failures.push(Feature::Shuffle.law());
        }
        about.reference_laws = about.laws.len();
        about.reference_situations = about.situations.len();
        about.bugs.clear();
        // The calls that opt into a check are Rust's, and no use to an adapter's author.
        for (_, needs) in about.unchecked.iter_mut().filter(|(_, needs)| needs.starts_with('.')) {
            *needs = IN_RUST;
        }
        let mut add = |law: &'static str, needs: Option<&'static str>| match needs {
            Some(needs) => about.unchecked.push((law, needs)),
            None => about.laws.push(law.into()),
        };
        for field in Field::value_variants().iter().filter(|_| !self.laws_only) {
            let waived = self.ignore.contains(field).then_some("a run without --ignore");
            let lack = match field {
                Field::Ending if greeting.single_deals => {
                    Some("an engine that plays whole matches")
                }
                Field::Legal if greeting.only_validates() => Some("`legal` from the engine"),
                _ => None,
            };
            add(field.law(), waived.or(lack));
        }
        for feature in Feature::ALL {
            let (name, needs) = match feature {
                Feature::Conservation | Feature::EmptyTable => ("zones", "`zones` from the engine"),
                Feature::Refuses => ("refuse", "`refuse` from the engine"),
                Feature::Bot => ("bot", "`bot` from the engine"),
                Feature::Shuffle => ("shuffle", "`shuffle` from the engine"),
            };
            let is_implied = feature == Feature::Refuses && greeting.only_validates();
            // Alone, an engine that deals for itself names no piles for a shuffle to fill.
            let is_moot = feature == Feature::Shuffle && self.laws_only && greeting.deals_itself();
            if !is_moot {
                add(feature.law(), (!greeting.supports(name) && !is_implied).then_some(needs));
            }
        }
        Ok(())
    }

    /// Says which of the harness's checks its greeting gives enough for.
    fn add_checks(&self, about: &mut About, greeting: &Greeting, support: &Support) {
        let lacks = |feature: &str, needs| (!greeting.supports(feature)).then_some(needs);
        let has_starts = !about.start_keys.is_empty() && about.checks(Check::FreshDeal.name());
        let needs = |check: Check| match check {
            Check::Secrets if greeting.deals_itself() => Some("an engine that can be given cards"),
            Check::Secrets => lacks("view", "`view` from the engine").or(lacks(
                "zones",
                "`zones` from the engine",
            )
            .filter(|_| self.laws_only)),
            Check::Save => lacks("save", "`save` from the engine"),
            Check::FreshDeal if !has_starts => Some("a reference with `start` keys"),
            Check::FreshDeal if greeting.single_deals => Some("an engine that plays whole matches"),
            Check::FreshDeal if !self.ignore.is_empty() => Some("a run without --ignore"),
            Check::FreshDeal if !about.start_keys.iter().all(|key| support.takes(key.name)) => {
                Some("every `start` key from the engine")
            }
            Check::FairDeal if !greeting.deals_itself() => {
                lacks("shuffle", "`shuffle` from the engine")
            }
            _ => None,
        };
        let unchecked = Check::OF_PROCESSES.map(|check| Some((check.name(), needs(check)?)));
        about.unchecked.retain(|(name, _)| {
            !name.starts_with("secret-") && Check::OF_PROCESSES.iter().all(|it| it.name() != *name)
        });
        about.unchecked.extend(unchecked.into_iter().flatten());
    }
}

/// One that has the name of a reference's situation is that situation.
fn add_situations(about: &mut About, program: &mut Program) {
    for name in strings(program.greeting.others.get("situations")).take(MOST_SITUATIONS) {
        let plain = plain_name(name);
        let index = about.situations.iter().position(|known| *known == plain);
        program.situations.insert(name.into(), index.unwrap_or(about.situations.len()));
        about.situations.extend(index.is_none().then_some(plain));
    }
}

/// The game of an engine that plays alone.
fn described_by(program: &Program) -> Result<About, String> {
    let (greeting, keep) = (&program.greeting, |name: &String| &*name.clone().leak());
    if greeting.phases.is_empty() || program.own_cards.len() > 192 {
        return Err("with --laws-only its greeting needs `phases`, and a `pack` with at most 192 kinds of card of its own".into());
    }
    let mut phases = Phases::default();
    greeting.phases.iter().for_each(|phase| phases.declare(keep(phase), &[]));
    for (from, next) in greeting.transitions.iter().flatten() {
        phases.declare(keep(from), &next.iter().map(keep).collect::<Vec<_>>());
    }
    let mut about = About::new(keep(&greeting.game), &phases);
    about.card_names = program.own_cards.clone();
    about.give_way_after = Some(DEALS_BEFORE_FINISHING);
    if greeting.supports("bot") {
        about.usual_style = about.styles.len();
        about.styles.push("engine");
    }
    for (name, values) in &greeting.options {
        let Json::Array(values) = values else { continue };
        let words: Vec<&str> = values.iter().map(|value| keep(&plain(value))).collect();
        about.options.push(Key::word(keep(name), &words));
    }
    let mut unchecked = OPTIONAL.to_vec();
    unchecked.push((Check::Actions, "a state that can be copied"));
    if greeting.transitions.is_none() {
        unchecked.push((Check::Transitions, "`transitions` from the engine"));
    }
    if !greeting.supports("zones") {
        unchecked.push((Check::Conservation, "`zones` from the engine"));
    }
    about.unchecked = unchecked.into_iter().map(|(check, needs)| (check.name(), needs)).collect();
    Ok(about)
}

/// An engine that plays alone has no `start`, and only the options that it lists values for.
fn supported(greeting: &Greeting, plays_alone: bool) -> Result<Supported, String> {
    let mut supported = Supported { single_deals: greeting.single_deals, ..Supported::new() };
    if !plays_alone {
        if !matches!(greeting.start, Json::Null | Json::Bool(_) | Json::Array(_)) {
            return Err("`start` needs a list of keys, or true".into());
        }
        supported.start_keys = greeting.start_keys();
    }
    for (name, values) in &greeting.options {
        let values = match values {
            Json::Array(values) if !values.is_empty() => Some(values.iter().map(plain).collect()),
            _ if plays_alone && !values.is_array() => continue,
            any if any == "any" => None,
            _ => return Err(format!("the option `{name}` needs a list of values, or \"any\"")),
        };
        supported.options.push((name.clone(), values));
    }
    Ok(supported)
}
