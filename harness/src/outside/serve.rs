//! The other side of the protocol: one of our engines, offered to a harness.

use super::protocol::{
    Choice, DEAL, Greeting, OVER, Piles, Position, Request, Shuffled, VERSION, Zone, plain,
    to_json, to_line,
};
use crate::contract::{Card, Deal, Rng, Seating, Settings, Setup, Table, Turn, Value, spelling};
use crate::driver::{AnyGame, Bare, Scripted};
use crate::spec::{About, Key, Kind};
use serde_json::Value as Json;
use smol_str::{SmolStr, ToSmolStr};
use std::collections::BTreeMap;
use std::io::{BufRead, Read, Write};

const MOST_LINE_BYTES: u64 = 1 << 20;

struct Server<'a> {
    game: &'a AnyGame,
    about: &'a About,
    bug: Option<usize>,
    bare: Box<dyn Bare + 'a>,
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
    let about = game.0.about();
    let bare =
        game.0.bare(&Setup::new(about.rules_with(&Settings::new()), Settings::new()), bug)?;
    let names = (0..=255).map(Card).map(|card| {
        if card.0 < 64 && card.0 % 16 > 12 {
            SmolStr::default()
        } else {
            about.card_name(card).into()
        }
    });
    let mut server =
        Server { game, about, bug, bare, table: Table::default(), names: names.collect() };
    let (mut answer, mut line) = (to_line(&server.greeting()), String::new());
    for number in 1u64.. {
        line.clear();
        // A harness that has closed either pipe is done with us.
        let is_heard = output.write_all(&answer).and_then(|()| output.flush()).is_ok();
        if !is_heard
            || input
                .take(MOST_LINE_BYTES)
                .read_line(&mut line)
                .map_err(|error| format!("line {number}: {error}"))?
                == 0
        {
            break;
        }
        let request =
            serde_json::from_str(&line).map_err(|error| format!("this is not a request: {error}"));
        answer = request
            .and_then(|request| server.answer(request))
            .map_err(|cause| format!("line {number}: {cause}"))?;
    }
    Ok(())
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
            (Some(sides), Kind::BySide(_)) => {
                Value::BySide(sides.iter().map(side).collect::<Result<_, String>>()?)
            }
            (None, Kind::BySide(_)) => {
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
            Kind::Flag | Kind::Word => {
                key.default.iter().chain(&key.variations).map(to_json).collect()
            }
            Kind::Number(_) | Kind::Seat | Kind::BySide(_) => Json::from("any"),
        };
        self.bare.show(self.table.reset(false));
        Greeting {
            protocol: VERSION,
            game: self.about.name.into(),
            options: self.about.options.iter().map(|key| (key.name.into(), values(key))).collect(),
            start: true.into(),
            single_deals: false,
            supports: ["zones", "refuse", "bot", "shuffle"].map(String::from).into(),
            phases: self.about.phases.iter().map(|phase| phase.to_string()).collect(),
            transitions: None,
            pack: self.names(self.table.all_cards()),
            deal_budget: None,
            match_budget: None,
        }
    }

    fn answer(&mut self, request: Request) -> Result<Vec<u8>, String> {
        let (mut refused, mut seats) = (None, Vec::new());
        match request {
            Request::New { rules, start } => {
                let rules = self.about.rules_with(&read_settings(
                    &rules,
                    "option",
                    &self.about.options,
                    Seating::COMPASS,
                )?);
                let seating =
                    self.game.0.bare(&Setup::new(rules.clone(), Settings::new()), None)?.seating();
                let start = read_settings(&start, "`start` key", &self.about.start_keys, seating)?;
                self.bare = self.game.0.bare(&Setup::new(rules, start), self.bug)?;
                seats = seating.seats().map(|seat| seat.to_string()).collect();
            }
            Request::Deal { cards } => {
                let deal = self.read_deal(&cards)?;
                self.bare.deal(&deal);
            }
            Request::Act { seat, action } => {
                refused = self.bare.act(self.bare.seating().read_seat(&seat)?, &action).err()
            }
            Request::Bot { seed } => {
                return Ok(to_line(&Choice {
                    action: self
                        .bare
                        .choose(&mut Rng::new(seed))
                        .ok_or("no seat has an action to choose")?,
                }));
            }
            Request::Shuffle { seed } => {
                let piles = self.bare.shuffle(seed).ok_or("no deal is due")?.parts().0;
                return Ok(to_line(&Shuffled {
                    cards: piles
                        .iter()
                        .map(|(pile, cards)| (pile.to_string(), self.names(cards)))
                        .collect(),
                }));
            }
        }
        self.bare.settle();
        Ok(to_line(&Position { refused, seats, ..self.position() }))
    }

    fn read_deal(&self, cards: &Piles) -> Result<Deal, String> {
        let mut deal = self.bare.shuffle(0).ok_or("no deal is due")?;
        let mut piles = Vec::new();
        for (pile, _) in &deal.draw.piles {
            let names = cards.get(&pile.to_string()).into_iter().flatten();
            piles.push((
                *pile,
                names.map(|name| self.about.read_card(name)).collect::<Result<Vec<_>, _>>()?,
            ));
        }
        let scripted =
            Scripted::fit(&deal.draw, &piles, None, self.about).map_err(|(_, cause)| cause)?;
        if !scripted.fills(&deal.draw) {
            return Err("a deal must name every card that is dealt".into());
        }
        deal.complete(&scripted.fixed, &mut Rng::new(0));
        Ok(deal)
    }

    fn position(&mut self) -> Position {
        let (status, seating) = (self.bare.status(), self.bare.seating());
        self.bare.show(self.table.reset(false));
        let holding = self.table.zones().filter(|(_, cards)| !cards.is_empty());
        let zones = holding.map(|(zone, cards)| Zone {
            name: zone.name.into(),
            owner: zone.owner.map(|seat| seat.to_smolstr()),
            cards: self.names(cards),
        });
        let scores = seating
            .sides()
            .filter_map(|side| Some((side.to_string(), self.bare.score(side.first()?))));
        let mut position = Position {
            phase: status.phase.into(),
            zones: zones.collect(),
            scores: scores.collect(),
            ..Position::default()
        };
        match (status.turn, status.turn.seats().first()) {
            (turn, Some(seat)) => {
                (position.turn, position.legal) = (seat.to_string(), self.bare.legal(seat));
                position.chooser = if let Turn::Seat { chooser, .. } = turn {
                    Some(chooser.to_string())
                } else {
                    None
                };
            }
            (Turn::Over(winners), None) => {
                position.turn = OVER.into();
                position.winners = seating
                    .sides()
                    .filter(|side| (*side - winners).is_empty())
                    .map(|side| side.to_string())
                    .collect();
                position.legal = seating.seats().flat_map(|seat| self.bare.legal(seat)).collect();
            }
            (_, None) => {
                let draw = self.bare.shuffle(0).unwrap_or_default().draw;
                position.turn = DEAL.into();
                position.draw = draw
                    .piles
                    .iter()
                    .map(|(pile, places)| (pile.to_string(), places.len() as u16))
                    .collect();
                position.pool = Some(self.names(&draw.pool))
                    .filter(|pool| pool.len() != self.table.all_cards().len());
            }
        }
        position
    }
}
