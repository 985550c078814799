//! Making a game of an outside engine: what its greeting says that it plays, and is checked by.

use super::link::{CRASH, PROTOCOL};
use super::process::Processes;
use super::program::Program;
use super::protocol::{Greeting, plain};
use crate::contract::{Seating, spelling};
use crate::driver::{AnyGame, ENGINE_HANG, FEATURES, Field, IN_RUST, REFUSED, Support};
use crate::laws::Check;
use crate::spec::{About, Key, OPTIONAL, Phases};
use clap::ValueEnum;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use std::{sync::Arc, time::Duration};

/// Deals after which the other styles, some of which only ever pass, give way.
const DEALS_BEFORE_FINISHING: u32 = 12;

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
            check_names(&program.greeting, &reference.about).map_err(in_greeting)?;
            About::clone(&program.reference.insert(reference.clone()).about)
        };
        self.add_laws(&mut about, &program.greeting).map_err(in_greeting)?;
        let support = narrow(&mut about, &program.greeting).map_err(in_greeting)?;
        let (about, reference) = (Arc::new(about), program.reference.clone());
        let processes = Arc::new(Processes::new(program, &about));
        Ok(match reference {
            Some(reference) => AnyGame { about, support, follower: Some(processes), ..reference },
            None => AnyGame { about, support, follower: None, rules: processes },
        })
    }

    fn add_laws(&self, about: &mut About, greeting: &Greeting) -> Result<(), String> {
        all_known("feature", &greeting.supports, FEATURES.iter().map(|(feature, ..)| *feature))?;
        about.outside = Some(if self.laws_only { "laws-only" } else { "compared" });
        about.greeting = Some(greeting.identity());
        about.single_deals = greeting.single_deals;
        about.other_failures = vec![CRASH, ENGINE_HANG, PROTOCOL, REFUSED];
        about.reference_laws = about.laws.len();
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
            let has_no_ending = *field == Field::Ending && greeting.single_deals;
            add(
                field.law(),
                waived.or(has_no_ending.then_some("an engine that plays whole matches")),
            );
        }
        for (feature, law, needs) in FEATURES {
            add(law, (!greeting.supports(feature)).then_some(needs));
        }
        Ok(())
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
    unchecked.extend(
        [Check::Actions, Check::Secrets, Check::Repeat]
            .map(|it| (it, "a state that can be copied")),
    );
    if greeting.transitions.is_none() {
        unchecked.push((Check::Transitions, "`transitions` from the engine"));
    }
    if !greeting.supports("zones") {
        unchecked.push((Check::Conservation, "`zones` from the engine"));
    }
    about.unchecked = unchecked.into_iter().map(|(check, needs)| (check.name(), needs)).collect();
    Ok(about)
}

fn all_known<'a>(
    what: &str,
    names: impl IntoIterator<Item = &'a String>,
    known: impl Iterator<Item = &'static str> + Clone,
) -> Result<(), String> {
    let unknown = names.into_iter().find(|name| known.clone().all(|known| known != *name));
    unknown.map_or(Ok(()), |name| Err(spelling::unknown(what, name, known)))
}

/// Holds that a follower names only options and `start` keys that its reference has.
fn check_names(greeting: &Greeting, reference: &About) -> Result<(), String> {
    all_known("option", greeting.options.keys(), reference.options.iter().map(|key| key.name))?;
    if !matches!(greeting.start, Json::Null | Json::Bool(_) | Json::Array(_)) {
        return Err("`start` needs a list of keys, or true".into());
    }
    let known = reference.start_keys.iter().map(|key| key.name);
    all_known("`start` key", &greeting.start_keys().unwrap_or_default(), known)
}

/// Keeps each option's variations within what the engine supports.
fn narrow(about: &mut About, greeting: &Greeting) -> Result<Support, String> {
    let mut support = Support { start_keys: greeting.start_keys(), ..Support::default() };
    for key in &mut about.options {
        let values = match greeting.options.get(key.name) {
            None => key.default.iter().cloned().collect(),
            Some(any) if any == "any" => continue,
            Some(Json::Array(values)) if !values.is_empty() => {
                let values = values.iter().map(|value| key.read(&plain(value), Seating::COMPASS));
                values.collect::<Result<Vec<_>, _>>()?
            }
            Some(_) => {
                return Err(format!(
                    "the option `{}` needs a list of values, or \"any\"",
                    key.name
                ));
            }
        };
        key.variations =
            values.iter().filter(|it| key.default.as_ref() != Some(it)).cloned().collect();
        if let Some(first) = values.first().filter(|_| key.variations.len() == values.len()) {
            support.usual_rules.set(key.name, first.clone());
        }
        support.options.push((key.name, values));
    }
    Ok(support)
}
