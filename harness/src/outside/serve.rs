//! The other side of the protocol: one of our engines, offered to a harness.

use super::link::MOST_LINE_BYTES;
use super::protocol::{
    Answer, AnswerZone, Choice, Greeting, Piles, Request, Shuffled, VERSION, plain, read_piles,
    to_json, to_line, write_piles,
};
use crate::contract::{
    Card, Deal, Draw, Rng, Seating, Settings, Setup, Table, Turn, Value, spelling,
};
use crate::driver::{AnyEngine, AnyGame, DEAL, Standing};
use crate::laws::Broken;
use crate::spec::{Key, KeyKind};
use serde_json::Value as Json;
use smol_str::{SmolStr, ToSmolStr};
use std::collections::BTreeMap;
use std::io::{BufRead, Read, Write};

struct Server<'a> {
    game: &'a AnyGame,
    bug: Option<usize>,
    engine: Box<dyn AnyEngine + 'a>,
    table: Table,
    /// Every card's name, by its number.
    names: Vec<SmolStr>,
}

/// Answers requests until the input ends. A request that makes no sense is an error.
pub(crate) fn serve(
    game: &AnyGame,
    bug: Option<usize>,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<(), String> {
    let setup = Setup::new(game.about.rules_with(&Settings::new()), Settings::new());
    let engine = game.rules.engine(&setup, bug).map_err(cause)?;
    let name = |card: Card| match card.0 < 64 && card.0 % 16 > 12 {
        true => SmolStr::default(),
        false => game.about.card_name(card).into(),
    };
    let names = (0..=255).map(Card).map(name).collect();
    let mut server = Server { game, bug, engine, table: Table::default(), names };
    let (mut answer, mut line) = (to_line(&server.greeting()), String::new());
    for number in 1u64.. {
        let at_line = |cause: String| format!("line {number}: {cause}");
        line.clear();
        // A harness that has closed either pipe is done with us.
        if output.write_all(&answer).and_then(|()| output.flush()).is_err() {
            break;
        }
        let read = input.take(MOST_LINE_BYTES).read_line(&mut line);
        if read.map_err(|error| at_line(error.to_string()))? == 0 {
            break;
        }
        answer = server.answer(&line).map_err(at_line)?;
    }
    Ok(())
}

fn cause(broken: Broken) -> String {
    broken.0.found
}

fn read_settings(
    given: &BTreeMap<String, Json>,
    what: &str,
    keys: &[Key],
    seating: Seating,
) -> Result<Settings, String> {
    let mut settings = Settings::new();
    for (name, value) in given {
        let (_, key) = spelling::find(what, name, keys, |key| key.name)?;
        let side = |(side, number): (&String, &Json)| match key.read(&plain(number), seating)? {
            Value::Number(number) => Ok((seating.read_side(side)?, number)),
            _ => Err(format!("`{name}` takes a number for each side")),
        };
        let value = match (value.as_object(), &key.kind) {
            (Some(sides), KeyKind::BySide(_)) => {
                Value::BySide(sides.iter().map(side).collect::<Result<_, String>>()?)
            }
            (None, KeyKind::BySide(_)) => {
                return Err(format!("`{name}` takes a number for each side"));
            }
            _ => key.read(&plain(value), seating)?,
        };
        settings.set(key.name, value);
    }
    Ok(settings)
}

impl Server<'_> {
    fn names<Name: From<SmolStr>>(&self, cards: &[Card]) -> Vec<Name> {
        cards.iter().map(|card| self.names[card.0 as usize].clone().into()).collect()
    }

    fn greeting(&mut self) -> Greeting {
        let values = |key: &Key| match key.kind {
            KeyKind::Flag | KeyKind::Word => {
                key.default.iter().chain(&key.variations).map(to_json).collect()
            }
            KeyKind::Number(_) | KeyKind::Seat | KeyKind::BySide(_) => Json::from("any"),
        };
        self.engine.shown().lay_out(&mut self.table, false);
        let about = &self.game.about;
        Greeting {
            protocol: VERSION,
            game: about.name.into(),
            options: about.options.iter().map(|key| (key.name.into(), values(key))).collect(),
            start: true.into(),
            supports: ["zones", "refuse", "bot", "shuffle"].map(String::from).into(),
            phases: about.phases.iter().map(|phase| phase.to_string()).collect(),
            pack: self.names(self.table.all_cards()),
            others: self
                .bug
                .iter()
                .map(|bug| ("plant".into(), about.bugs[*bug].0.into()))
                .collect(),
            ..Greeting::default()
        }
    }

    fn answer(&mut self, line: &str) -> Result<Vec<u8>, String> {
        let AnyGame { about, rules: source, .. } = self.game;
        let (mut refused, mut seats) = (None, Vec::new());
        match serde_json::from_str(line).map_err(|it| format!("this is not a request: {it}"))? {
            Request::New { rules, start } => {
                let rules = read_settings(&rules, "option", &about.options, Seating::COMPASS)?;
                let mut setup = Setup::new(about.rules_with(&rules), Settings::new());
                let seating = source.engine(&setup, None).map_err(cause)?.shown().seating();
                setup.start = read_settings(&start, "`start` key", &about.start_keys, seating)?;
                self.engine = source.engine(&setup, self.bug).map_err(cause)?;
                self.engine.settle();
                seats = seating.seats().map(|seat| seat.to_string()).collect();
            }
            Request::Deal { cards } => {
                self.engine.take_deal(&self.read_deal(&cards)?).map_err(cause)?
            }
            Request::Act { seat, action } => {
                let seat = self.engine.shown().seating().read_seat(&seat)?;
                refused = self.engine.take_action(seat, &action).map_err(cause)?;
            }
            Request::Bot { seed } => {
                let turn = self.engine.shown().status().turn;
                let seat =
                    turn.seats().first().filter(|it| !self.engine.legal_actions(*it).is_empty());
                seat.ok_or("no seat has an action to choose")?;
                let action = self.engine.own_choice(about.usual_style, turn, &mut Rng::new(seed));
                return Ok(to_line(&Choice { action: action.map_err(cause)? }));
            }
            Request::Shuffle { seed } => {
                let dealt = self.engine.own_shuffle(&self.due_draw()?, seed).map_err(cause)?;
                return Ok(to_line(&Shuffled { cards: write_piles(dealt, about) }));
            }
        }
        Ok(to_line(&Answer { refused, seats, ..self.describe() }))
    }

    fn due_draw(&self) -> Result<Draw, &'static str> {
        let is_due = self.engine.shown().status().turn == Turn::Chance;
        is_due.then(|| self.engine.due_draw()).ok_or("no deal is due")
    }

    fn read_deal(&self, cards: &Piles) -> Result<Deal, String> {
        let (about, mut deal) =
            (&self.game.about, Deal { draw: self.due_draw()?, ..Deal::default() });
        let dealt = read_piles(cards, &deal.draw, |name| about.read_card(name))?;
        let fixed = dealt.fit(&deal.draw, about).map_err(|misfit| misfit.cause)?;
        if !dealt.fills(&deal.draw) {
            return Err("a deal must name every card that is dealt".into());
        }
        deal.complete(&fixed, &mut Rng::new(0));
        Ok(deal)
    }

    fn describe(&mut self) -> Answer {
        let Standing { turn, chooser, legal, scores, winners, .. } = self.engine.standing();
        self.engine.shown().lay_out(&mut self.table, false);
        let zones = self.table.zones().map(|(zone, cards)| AnswerZone {
            name: zone.name.into(),
            owner: zone.owner.map(|seat| seat.to_smolstr()),
            cards: self.names(cards),
        });
        let (zones, phase) = (zones.collect(), self.engine.shown().status().phase.into());
        let mut answer =
            Answer { turn, chooser, legal, scores, winners, zones, phase, ..Answer::default() };
        if answer.turn == DEAL {
            let Draw { piles, pool, .. } = self.due_draw().unwrap_or_default();
            answer.draw =
                piles.iter().map(|(pile, it)| (pile.to_string(), it.len() as u16)).collect();
            answer.pool = (pool.len() != self.table.all_cards().len()).then(|| self.names(&pool));
        }
        answer
    }
}
