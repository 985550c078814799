//! Making a game of an outside engine: what its greeting says that it plays, and is checked by.

use super::names::plain_name;
use super::program::Program;
use super::protocol::{DEALER, Greeting, plain};
use super::source::Processes;
use crate::checks::Check;
use crate::checks::agreement::Field;
use crate::contract::spelling;
use crate::driver::{AnyGame, Support};
use crate::spec::{Abilities, About, Key, Phases, Supported};
use serde_json::Value as Json;
use std::sync::Arc;

/// Deals after which the other styles, some of which only ever pass, give way.
const DEALS_BEFORE_FINISHING: u32 = 12;

const MOST_SITUATIONS: usize = 1000;
const FEATURES: [&str; 8] =
    ["zones", "refuse", "bot", "shuffle", "view", "swap", "spectator", "save"];

/// The game of a program that follows a reference, with some comparisons waived, or else plays alone.
pub(super) fn game_of(
    mut program: Program,
    reference: Option<AnyGame>,
    waived: &[Field],
) -> Result<AnyGame, String> {
    let in_greeting = |cause: String| format!("in its greeting, {cause}");
    program.greeting.check_spelling().map_err(in_greeting)?;
    let tested = abilities(&program.greeting, reference.is_none(), waived).map_err(in_greeting)?;
    let mut about = match &reference {
        Some(reference) => {
            reference.unfit_to_lead().map_or(Ok(reference.about.followed_by(tested)), Err)?
        }
        None => About { tested, ..described_by(&program)? },
    };
    let support = supported(&program.greeting, reference.is_none())
        .and_then(|supported| Support::narrow(&mut about, &supported))
        .map_err(in_greeting)?;
    about.tested.starts = reference.as_ref().is_some_and(|it| it.about.tested.starts)
        && about.start_keys.iter().all(|key| support.takes(key.name));
    about.laws.extend(about.tested.ready.names().map(String::from));
    if reference.is_none() { about.validate() } else { about.validate_ready_laws() }
        .map_err(in_greeting)?;
    add_situations(&mut about, &mut program);
    program.reference.clone_from(&reference);
    program.support = support.clone();
    let about = Arc::new(about.with_checks());
    let processes = Arc::new(Processes::new(program, about.clone()));
    Ok(match reference {
        Some(reference) => reference.followed_by(processes, about, support),
        None => AnyGame::alone(processes).within(support),
    })
}

fn abilities(
    greeting: &Greeting,
    plays_alone: bool,
    waived: &[Field],
) -> Result<Abilities, String> {
    spelling::all_known("feature", &greeting.supports, FEATURES.into_iter())?;
    if greeting.situations.len() > MOST_SITUATIONS {
        return Err(format!("there are more `situations` than the limit of {MOST_SITUATIONS}"));
    }
    if let Some(feature) = ["swap", "spectator"].into_iter().find(|it| greeting.supports(it))
        && !greeting.supports("view")
    {
        return Err(format!("`supports` has `{feature}`, which needs `view` too"));
    }
    let only_validates = greeting.lists_legal == Some(false);
    if plays_alone && only_validates {
        return Err(
            "`lists_legal` is false, and with --laws-only nobody else can say what is legal".into(),
        );
    }
    Ok(Abilities {
        greeting: Some(greeting.identity()),
        language: greeting.misdeal_package,
        is_loop: greeting.others.get("misdeal_base").is_some_and(|base| base == "Loop"),
        waived: Check::waived_by(waived),
        deals_itself: greeting.deals.is_some(),
        lists_some: only_validates,
        declares_transitions: greeting.transitions.is_some(),
        shows_zones: greeting.supports("zones"),
        refuses: greeting.supports("refuse") || only_validates,
        has_bot: greeting.supports("bot"),
        shuffles: greeting.supports("shuffle"),
        saves: greeting.supports("save"),
        swaps: greeting.supports("swap"),
        has_spectator: greeting.supports("spectator"),
        has_views: greeting.supports("view"),
        compares_views: greeting.supports("view"),
        has_optional: true,
        ready: greeting.laws.clone().unwrap_or_default(),
        ..Abilities::default()
    })
}

/// One that has the name of a reference's situation is that situation.
fn add_situations(about: &mut About, program: &mut Program) {
    for name in &program.greeting.situations {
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
        return Err("with no game of misdeal's to follow, its greeting needs `phases`, and a `pack` with at most 192 kinds of card of its own".into());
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
    about.start_keys.extend(greeting.takes(DEALER).then(|| Key::seat(DEALER)));
    for (name, values) in &greeting.options {
        let Json::Array(values) = values else { continue };
        let words: Vec<&str> = values.iter().map(|value| keep(&plain(value))).collect();
        about.options.push(Key::word(keep(name), &words));
    }
    Ok(about)
}

/// An engine that plays alone has no `start` but its dealer, and only the options that it lists values for.
pub(super) fn supported(greeting: &Greeting, plays_alone: bool) -> Result<Supported, String> {
    let mut supported = Supported { single_deals: greeting.single_deals, ..Supported::new() };
    if !matches!(greeting.start, Json::Null | Json::Bool(_) | Json::Array(_)) {
        return Err("`start` needs a list of keys, or true".into());
    }
    supported.start_keys = greeting.start_keys().filter(|_| !plays_alone);
    for (name, values) in &greeting.options {
        let values = match values {
            Json::Array(values) if !values.is_empty() => Some(values.iter().map(plain).collect()),
            any if any == "any" && plays_alone => continue,
            any if any == "any" => None,
            _ => return Err(format!("the option `{name}` needs a list of values, or \"any\"")),
        };
        supported.options.push((name.clone(), values));
    }
    Ok(supported)
}
