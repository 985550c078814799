//! From a YAML tree to a scenario's steps.

use super::model::{Demand, Expectation, Item};
use super::seeds::read_seed;
use super::tree::Read;
use super::wording::{self, Wording, is_narrated, lacks_verb};
use super::yaml::{Node, Shape, YamlSpot};
use crate::contract::{Card, Seating, Seats, spelling};
use crate::driver::AnyGame;
use crate::engine::{Dealt, Step, Total};

const STEP_KEYS: [&str; 4] = ["deal", "refuse", "try", "expect"];
const EXPECT_KEYS: [&str; 10] = [
    "phase", "turn", "chooser", "legal", "scores", "winners", "tricks", "counters", "zones", "log",
];

struct Reader<'g> {
    game: &'g AnyGame,
    seating: Seating,
}

pub(super) fn read_steps(
    node: &Node,
    game: &AnyGame,
    seating: Seating,
) -> Read<Vec<(YamlSpot, Item)>> {
    let items = match &node.shape {
        Shape::List(items) => &items[..],
        Shape::Nothing => &[],
        Shape::Text(_) | Shape::Map(_) => {
            return node.fail("`steps` must be a list, with `- ` before each step");
        }
    };
    let (reader, mut steps) = (Reader { game, seating }, Vec::new());
    for item in items {
        if !matches!(item.shape, Shape::Map(_)) || reader.exact(item).is_some() {
            steps.extend(reader.actions(item, Demand::Accept)?);
            continue;
        }
        let [(key, spot, value)] = item.entries("a step", "step", &STEP_KEYS)?[..] else {
            return item.fail("a step has exactly one key: begin each step with its own `- `, and indent what belongs under it");
        };
        match key {
            "deal" => steps.push((spot, reader.deal(value)?)),
            "expect" => steps.push((spot, reader.expect(value)?)),
            "refuse" => steps.extend(reader.actions(value, Demand::Refuse)?),
            _ => steps.extend(reader.actions(value, Demand::Either)?),
        }
    }
    Ok(steps)
}

/// The texts of a list, or of one value with commas in it. `splits` is given what follows each comma.
fn texts<'n>(
    node: &'n Node,
    what: &str,
    splits: &dyn Fn(&str) -> bool,
) -> Read<Vec<(&'n Node, &'n str)>> {
    let items = match &node.shape {
        Shape::List(items) => &items[..],
        Shape::Nothing => &[],
        Shape::Text(_) | Shape::Map(_) => std::slice::from_ref(node),
    };
    let mut parts = Vec::new();
    for item in items {
        let (text, mut start) = (item.text(what)?, 0);
        let commas = text.match_indices(',').map(|(place, _)| place);
        for end in commas.filter(|place| splits(&text[place + 1..])).chain([text.len()]) {
            let part = text[std::mem::replace(&mut start, end + 1)..end].trim();
            parts.extend((!part.is_empty()).then_some((item, part)));
        }
    }
    Ok(parts)
}

fn each<T>(node: &Node, what: &str, parse: impl Fn(&str) -> Result<T, String>) -> Read<Vec<T>> {
    texts(node, what, &|_| true)?
        .into_iter()
        .map(|(item, text)| parse(text).or_else(|cause| item.fail(cause)))
        .collect()
}

fn whole_number(text: &str) -> Result<i64, String> {
    text.parse().map_err(|_| format!("{} is not a whole number", spelling::quoted(text)))
}

fn any_number(text: &str) -> Result<Total, String> {
    Total::read(text).ok_or_else(|| format!("{} is not a number", spelling::quoted(text)))
}

fn seats(node: &Node, what: &str, read: impl Fn(&str) -> Result<Seats, String>) -> Read<Seats> {
    if node.text("").is_ok_and(|text| ["none", "nobody"].contains(&spelling::key(text).as_str())) {
        return Ok(Seats::NONE);
    }
    Ok(each(node, what, read)?.into_iter().collect())
}

impl Reader<'_> {
    /// `P1: "text"`, in which nothing is split or trimmed.
    fn exact(&self, node: &Node) -> Option<Step> {
        let [(seat, action)] = node.map("").ok().filter(|_| self.game.about.takes_any_text())?
        else {
            return None;
        };
        let Shape::Text(action) = &action.shape else { return None };
        Some(Step::Act(self.seating.find_seat(seat.text("").ok()?)?, action.to_string()))
    }

    /// Where an action may hold a comma, only one that comes before a seat ends it.
    fn ends_action(&self, rest: &str) -> bool {
        let first = rest.split_whitespace().next();
        !self.game.about.takes_any_text()
            || first.is_none_or(|it| self.seating.find_seat(it).is_some())
    }

    fn actions(&self, node: &Node, demand: Demand) -> Read<Vec<(YamlSpot, Item)>> {
        if let Some(step) = self.exact(node) {
            return Ok(vec![(node.spot, Item::Step(step, demand, Vec::new()))]);
        }
        let parts = texts(node, "a step", &|rest| self.ends_action(rest))?;
        if parts.is_empty() {
            return node.fail("this step is empty");
        }
        let step = |(place, (item, text)): (usize, (&Node, &str))| match self.action(
            text,
            demand,
            place > 0,
        ) {
            Ok(step) => Ok((item.spot, step)),
            Err(cause) => item.fail(cause),
        };
        parts.into_iter().enumerate().map(step).collect()
    }

    fn action(&self, text: &str, demand: Demand, follows_another: bool) -> Result<Item, String> {
        let split = |text| {
            str::split_once(text, char::is_whitespace)
                .map_or((text, ""), |(first, rest)| (first, rest.trim()))
        };
        // A transcript's line begins with the numbers of its steps.
        let is_numbering = |word: &str| word.chars().all(|c| c.is_ascii_digit() || c == '-');
        let text = Some(split(text))
            .filter(|(first, rest)| is_numbering(first) && rest.contains(' '))
            .map_or(text, |(_, rest)| rest);
        let worded = |seat, text: &str, unknown| {
            Item::Worded(Wording { seat, text: text.into(), unknown }, demand)
        };
        let (seat, action) = split(text);
        let is_taken = demand == Demand::Accept;
        let offered = |unknown| {
            (!is_taken).then(|| self.game.leader().spell_offer(action)).flatten().ok_or(unknown)
        };
        match self.seating.read_seat(seat) {
            Ok(seat) if action.is_empty() => Err(format!("{seat} needs an action after it")),
            Ok(seat) => match wording::spell(self.game, action).or_else(offered) {
                Ok(action) => Ok(Item::Step(Step::Act(seat, action), demand, Vec::new())),
                Err(unknown) if lacks_verb(action) || (is_taken && is_narrated(action)) => {
                    Ok(worded(Some(seat), action, unknown))
                }
                Err(_) if action.starts_with("is dealt") => {
                    Err(format!("a deal is written as `deal: {{{seat}: CARDS, …}}`"))
                }
                Err(unknown) => Err(unknown),
            },
            Err(_) if wording::spell(self.game, text).is_ok() => Err(format!(
                "{} needs its seat first, as in `{} {text}`",
                spelling::quoted(text),
                self.seating.seat(0)
            )),
            Err(unknown) if is_taken && follows_another => Ok(worded(None, text, unknown)),
            Err(unknown) => Err(unknown),
        }
    }

    fn cards(&self, node: &Node) -> Read<Vec<Card>> {
        let cards = |text: &str| {
            spelling::words(text)
                .map(|word| self.game.about.read_card(word))
                .collect::<Result<Vec<_>, _>>()
        };
        Ok(each(node, "a hand", cards)?.concat())
    }

    /// A map's keys and values, each with any cards that follow it: in `{N: AS, KS, E: 2C}`, YAML
    /// takes `KS` for a key with no value.
    fn hands<'n>(&self, node: &'n Node, what: &str) -> Read<Vec<(&'n Node, &'n Node, Vec<Card>)>> {
        let mut hands: Vec<(_, _, Vec<Card>)> = Vec::new();
        for (key, value) in node.map(what)? {
            match (&value.shape, hands.last_mut(), self.cards(key)) {
                (Shape::Nothing, Some((.., cards)), Ok(more)) => cards.extend(more),
                _ => hands.push((key, value, Vec::new())),
            }
        }
        Ok(hands)
    }

    fn deal(&self, node: &Node) -> Read<Item> {
        let (Dealt { mut piles, mut seed, .. }, mut spots) = (Dealt::default(), Vec::new());
        for (key, value, more) in self.hands(node, "`deal`")? {
            let text = key.text("a key")?;
            let name = self
                .seating
                .read_seat(text)
                .map_or_else(|_| text.to_string(), |seat| seat.to_string());
            let is_seed = spelling::key(&name) == "seed";
            if (is_seed && seed.is_some())
                || piles.iter().any(|(known, _)| spelling::key(known) == spelling::key(&name))
            {
                return key.fail(format!("the key {} is repeated", spelling::quoted(text)));
            }
            if is_seed && more.is_empty() {
                seed = Some(value.read("`seed`", read_seed)?);
            } else if piles.len() < 256 {
                piles.push((name, [self.cards(value)?, more].concat()));
                spots.push(key.spot);
            } else {
                return key.fail("a deal has more than the limit of 256 destinations");
            }
        }
        Ok(Item::Step(Step::Deal(Dealt { piles, seed, ..Dealt::default() }), Demand::Accept, spots))
    }

    /// Each zone has cards, or a map of cards by seat.
    fn zones(&self, node: &Node) -> Read<Vec<(YamlSpot, Expectation)>> {
        let mut zones = Vec::new();
        for (key, value, more) in self.hands(node, "`zones`")? {
            let name = key.text("a zone's name")?;
            let is_by_seat = matches!(&value.shape, Shape::Map(seats) if !seats.is_empty());
            let places = match is_by_seat && more.is_empty() {
                true => self.hands(value, "a zone")?,
                false => vec![(key, value, more)],
            };
            for (key, value, more) in places {
                let seat = is_by_seat.then(|| key.read("a seat", |it| self.seating.read_seat(it)));
                let owner = seat.transpose()?.into_iter().collect();
                let is_none = value.text("").is_ok_and(|text| spelling::key(text) == "none");
                let cards = if is_none { Vec::new() } else { self.cards(value)? };
                zones.push((
                    key.spot,
                    Expectation::Zone(name.into(), owner, [cards, more].concat()),
                ));
            }
        }
        Ok(zones)
    }

    fn expect(&self, node: &Node) -> Read<Item> {
        let seat = |text: &str| self.seating.read_seat(text).map(Seats::of);
        let side = |text: &str| self.seating.read_side(text);
        let action = |text: &str| wording::spell(self.game, text);
        let phase = |text: &str| {
            spelling::find("phase", text, &self.game.about.phases, |it| it).map(|(_, name)| *name)
        };
        let mut expectations = Vec::new();
        for (key, spot, value) in node.entries("`expect`", "`expect` key", &EXPECT_KEYS)? {
            let (what, one) = (&format!("`{key}`"), |expectation| vec![(spot, expectation)]);
            let more = match key {
                "phase" => one(Expectation::Phase(value.read(what, phase)?)),
                "turn" => one(Expectation::Turn(seats(value, what, seat)?)),
                "chooser" => one(Expectation::Chooser(seats(value, what, seat)?)),
                "winners" => one(Expectation::Winners(seats(value, what, side)?)),
                "legal" => {
                    let listed = self.game.leader().about().lists_all_for("`legal`");
                    listed.map_err(|cause| (spot, cause + ": try actions, or `refuse` them"))?;
                    let is_list = matches!(value.shape, Shape::List(_));
                    let splits = |_: &str| !(is_list && self.game.about.takes_any_text());
                    let actions = texts(value, what, &splits)?.into_iter();
                    let actions =
                        actions.map(|(item, text)| action(text).or_else(|cause| item.fail(cause)));
                    one(Expectation::Legal(actions.collect::<Read<_>>()?))
                }
                "zones" => self.zones(value)?,
                "log" => one(Expectation::Log(lines(value)?)),
                "scores" if self.game.about.takes_any_text() => {
                    numbers("score", value, side, any_number)?
                }
                "scores" => numbers("score", value, side, whole_number)?,
                "tricks" => numbers("tricks", value, seat, whole_number)?,
                _ => self.counters(value)?,
            };
            if more.is_empty() {
                return Err((spot, format!("{what} names nobody, so it could never fail")));
            }
            expectations.extend(more);
        }
        if expectations.is_empty() {
            return node
                .fail("this `expect` is empty, so it could never fail; indent its keys under it");
        }
        Ok(Item::Expect(expectations))
    }

    /// Each counter has a value, or a map of values by seat or side.
    fn counters(&self, node: &Node) -> Read<Vec<(YamlSpot, Expectation)>> {
        let owner = |text: &str| {
            self.seating.read_seat(text).map(Seats::of).or_else(|_| self.seating.read_side(text))
        };
        let mut counters = Vec::new();
        for (name, spot, value) in node.keyed("`counters`", |name| Ok(name.to_string()))? {
            let values = match value.shape {
                Shape::Map(ref owners) if !owners.is_empty() => value.keyed("a counter", owner)?,
                _ => vec![(Seats::NONE, spot, value)],
            };
            for (owner, spot, value) in values {
                let value = value.text("a counter")?.into();
                counters.push((spot, Expectation::Counter(name.clone(), owner, value)));
            }
        }
        Ok(counters)
    }
}

/// A map from seats or sides to the numbers that their counters of this name must show.
fn numbers<N: ToString>(
    name: &str,
    node: &Node,
    owner: impl Fn(&str) -> Result<Seats, String>,
    read: fn(&str) -> Result<N, String>,
) -> Read<Vec<(YamlSpot, Expectation)>> {
    let what = if name == "score" { "`scores`".into() } else { format!("`{name}`") };
    let expect = |(owner, spot, number): (Seats, YamlSpot, &Node)| {
        let number = number.read(&format!("a value in {what}"), read)?;
        Ok((spot, Expectation::Counter(name.into(), owner, number.to_string())))
    };
    node.keyed(&what, owner)?.into_iter().map(expect).collect()
}

/// Lines of a log may hold commas, so only a list or a line break separates them.
fn lines(node: &Node) -> Read<Vec<String>> {
    match &node.shape {
        Shape::List(items) => {
            items.iter().map(|item| item.text("a line of `log`").map(String::from)).collect()
        }
        Shape::Nothing => Ok(Vec::new()),
        Shape::Text(_) | Shape::Map(_) => {
            Ok(node.text("`log`")?.lines().map(|line| line.trim().to_string()).collect())
        }
    }
}
