//! From a YAML tree to a scenario: everything but the steps.

use super::model::Scenario;
use super::read_steps::read_steps;
use super::saved::{read_plays, read_saved};
use super::seeds::{read_seed, read_seeds};
use super::tree::{Entry, Read, check_format};
use super::untested::cant_run;
use super::yaml::{Document, Node, Shape, documents};
use crate::contract::{Seating, Settings, Setup, Value, spelling};
use crate::driver::{AnyGame, Opening, Pins};
use crate::spec::{About, Key, KeyKind, Stop};

const KEYS: [&str; 15] = [
    "game", "format", "about", "rules", "start", "seed", "seeds", "vary", "bots", "skew", "rotate",
    "finish", "snapshot", "failure", "steps",
];
const MOST_SEEDS: u64 = 1_000_000;

pub(crate) fn find_game<'g>(games: &'g [AnyGame], name: &str) -> Result<&'g AnyGame, String> {
    spelling::find("game", name, games, |game| game.name()).map(|(_, game)| game)
}

/// Whether a text begins with what is meant for a scenario.
pub(crate) fn holds_scenario(text: &str) -> bool {
    let root = documents(text).next().and_then(|document| document.parse().ok());
    root.is_some_and(|root| {
        root.get("game").is_some() && root.entries("a scenario", "key", &KEYS).is_ok()
    })
}

impl<'t> Scenario<'t> {
    pub(crate) fn read(document: Document<'t>, games: &[AnyGame]) -> Result<Scenario<'t>, Stop> {
        let root = document.parse()?;
        let wrong = |mistake| document.malformed(mistake);
        check_format(&root).map_err(wrong)?;
        match for_another_engine(&root, games).map_err(wrong)? {
            Some(reason) if root.get("failure").is_some() => {
                Err(cant_run(document.line(), &reason))
            }
            Some(reason) => Err(Stop::skipped(document.line(), reason)),
            None => read_tree(document, &root, games).map_err(wrong),
        }
    }
}

/// Why a scenario says nothing about the engine at hand. The file never names a command to run.
fn for_another_engine(root: &Node, games: &[AnyGame]) -> Read<Option<String>> {
    let found_by = root
        .get("failure")
        .and_then(|failure| failure.get("engine"))
        .map(|node| node.text("`engine`"))
        .transpose()?;
    let at_hand = games.iter().find_map(|game| Some((game.name(), game.about.engine_mode()?)));
    let game = root.get("game").and_then(|game| game.text("").ok());
    Ok(match (found_by, at_hand) {
        (_, Some((name, _)))
            if game.is_some_and(|game| spelling::key(game) != spelling::key(name)) =>
        {
            let needs = root
                .get("failure")
                .and(game)
                .map(|it| format!("it needs an engine for {it}, and "));
            Some(format!("{}the engine plays only {name}", needs.unwrap_or_default()))
        }
        (Some(how), at_hand) if at_hand.is_none_or(|(_, now)| now != how) => {
            let flags = match (how, at_hand) {
                ("reference", _) => "--engine COMMAND --reference COMMAND",
                (_, Some((_, "reference"))) => "--engine COMMAND without --reference",
                ("laws-only", _) => "--engine COMMAND --laws-only",
                (_, Some(_)) => "--engine COMMAND without --laws-only",
                (_, None) => "--engine COMMAND",
            };
            Some(format!("it was found in an outside engine, so it needs {flags}"))
        }
        _ => None,
    })
}

fn read_tree<'t>(document: Document<'t>, root: &Node, games: &[AnyGame]) -> Read<Scenario<'t>> {
    let entries = root.entries("a scenario", "key", &KEYS)?;
    let get = |key: &str| entries.iter().find(|(name, ..)| *name == key).map(|(.., value)| *value);
    let flag = |key: &str, default: bool| {
        let parse = |text: &str| {
            spelling::flag(text)
                .ok_or(format!("`{key}` must be true or false, not {}", spelling::quoted(text)))
        };
        get(key).map_or(Ok(default), |node| node.read(&format!("`{key}`"), parse))
    };
    let Some(game) = get("game") else { return root.fail("a scenario needs a `game`") };
    let (game, settled) = &read_plays(root, game.read("`game`", |name| find_game(games, name))?)?;
    let (mut rules, start) = read_setup(game, get("rules"), get("start"))?;
    settled.0.iter().for_each(|(name, value)| rules.set(name, value.clone()));
    let mut scenario = Scenario {
        document,
        game: game.clone(),
        about: get("about")
            .filter(|node| !matches!(node.shape, Shape::Nothing))
            .map(|node| node.text("`about`").map(String::from))
            .transpose()?,
        snapshot: flag("snapshot", false)?,
        saved: None,
        seeds: read_seed_keys(get("seed"), get("seeds"))?,
        pins: Pins { rules, start, plain: !flag("vary", false)?, ..Pins::default() },
        rotate: if flag("rotate", false)? { get("rotate").map(|node| node.spot) } else { None },
        finish: flag("finish", true)?,
        steps: [].into(),
    };
    scenario.pins.has_steps = get("steps").is_some();
    scenario.pins.skew = get("skew").map(|node| node.read("`skew`", read_percent)).transpose()?;
    let setup = scenario.pins.plan(game, scenario.seeds.start).setup;
    // An engine that panics on this set-up has no seating to ask for; playing it will say so.
    if let Some(Opening { seating, .. }) = game.leader().opening(&setup) {
        scenario.pins.styles =
            get("bots").map(|node| read_styles(node, &game.about, seating)).transpose()?;
        let steps = get("steps").map(|node| read_steps(node, game, seating)).transpose()?;
        scenario.steps = steps.unwrap_or_default().into();
    }
    scenario.saved = get("failure").map(|it| read_saved(root, it, &scenario.steps)).transpose()?;
    Ok(scenario)
}

fn read_percent(text: &str) -> Result<u32, String> {
    let percent = text.trim_end_matches('%').parse().ok().filter(|percent| *percent <= 100);
    percent.ok_or(format!("`skew` can't be {}: it takes 0 to 100", spelling::quoted(text)))
}

fn read_seed_keys(seed: Option<&Node>, seeds: Option<&Node>) -> Read<std::ops::Range<u64>> {
    match (seed, seeds) {
        (None, None) => Ok(0..1),
        (Some(seed), None) => seed.read("`seed`", read_seed).map(|seed| seed..seed + 1),
        (None, Some(node)) => match node.read("`seeds`", read_seeds)? {
            seeds if seeds.end - seeds.start > MOST_SEEDS => {
                node.fail(format!("`seeds` names more than the limit of {MOST_SEEDS}"))
            }
            seeds => Ok(seeds),
        },
        (Some(_), Some(seeds)) => seeds.fail("give `seed` or `seeds`, not both"),
    }
}

fn read_styles(node: &Node, about: &About, seating: Seating) -> Read<[usize; 16]> {
    let style = |node: &Node| node.read("a bot style", |text| about.find_style(text));
    if !matches!(node.shape, Shape::Map(_)) {
        return Ok([style(node)?; 16]);
    }
    let mut styles = [about.usual_style; 16];
    for (seat, _, value) in node.keyed("`bots`", |text| seating.read_seat(text))? {
        styles[seat.index()] = style(value)?;
    }
    Ok(styles)
}

fn read_setup(
    game: &AnyGame,
    rules: Option<&Node>,
    start: Option<&Node>,
) -> Read<(Settings, Option<Settings>)> {
    let about = &game.about;
    let accepted = |node: &Node,
                    what: &str,
                    keys: &[Key],
                    seating: Seating,
                    setup: &dyn Fn(&Settings) -> Setup| {
        let names: Vec<&str> = keys.iter().map(|key| key.name).collect();
        let entries =
            node.entries(what, if what == "`rules`" { "option" } else { "`start` key" }, &names)?;
        let settings = read_values(&entries, keys, seating)?;
        let Some(refusal) = game.leader().refusal(&setup(&settings)) else { return Ok(settings) };
        let named = entries
            .iter()
            .filter_map(|(name, spot, _)| Some((refusal.find(&format!("`{name}`"))?, *spot)));
        Err((named.min_by_key(|(place, _)| *place).map_or(node.spot, |(_, spot)| spot), refusal))
    };
    let from_the_first_deal =
        |given: &Settings| Setup::new(about.rules_with(given), Settings::new());
    let given = rules.map(|node| {
        accepted(node, "`rules`", &about.options, Seating::COMPASS, &from_the_first_deal)
    });
    let given = given.transpose()?.unwrap_or_default();
    let Some((node, opening)) = start.zip(game.leader().opening(&from_the_first_deal(&given)))
    else {
        return Ok((given, None));
    };
    let with_start = |start: &Settings| Setup::new(about.rules_with(&given), start.clone());
    let start = accepted(node, "`start`", &about.start_keys, opening.seating, &with_start)?;
    Ok((given, Some(start)))
}

fn read_values(entries: &[Entry<'_>], keys: &[Key], seating: Seating) -> Read<Settings> {
    let mut settings = Settings::new();
    for (key, node) in entries
        .iter()
        .filter_map(|(name, _, node)| Some((keys.iter().find(|key| key.name == *name)?, node)))
    {
        let what = format!("`{}`", key.name);
        let value = |node: &Node| node.read(&what, |text| key.read(text, seating));
        if let (KeyKind::Sequence(_), Shape::List(words)) = (&key.kind, &node.shape) {
            let words = words.iter().map(|word| word.text(&what)).collect::<Read<Vec<_>>>()?;
            settings
                .set(key.name, key.read(&words.join(" "), seating).or_else(|it| node.fail(it))?);
            continue;
        } else if !matches!(key.kind, KeyKind::BySide(_)) {
            settings.set(key.name, value(node)?);
            continue;
        }
        let mut sides = Vec::new();
        for (side, _, number) in node.keyed(&what, |text| seating.read_side(text))? {
            let Value::Number(number) = value(number)? else {
                return number.fail(format!("{what} takes a number for each side"));
            };
            sides.push((side, number));
        }
        settings.set(key.name, Value::BySide(sides));
    }
    Ok(settings)
}
