//! The other side of the protocol: one of our engines, offered to a harness.

mod greeting;
mod zones;

use super::link::MOST_LINE_BYTES;
use super::protocol::{
    Answer, Choice, Piles, Request, Saved, Shuffled, Viewed, plain, read_piles, write_line,
    write_piles,
};
use crate::contract::{Card, Deal, Draw, Rng, Seating, Settings, Setup, Turn, Value, spelling};
use crate::driver::{AnyGame, DEAL, Dealt, Hosted, News};
use crate::laws::Broken;
use crate::spec::{Key, KeyKind};
use serde_json::{Value as Json, json};
use smol_str::SmolStr;
use std::collections::BTreeMap;
use std::io::{BufRead, Read, Write};
use std::rc::Rc;
use zones::ZoneWriter;

struct Server<'a> {
    game: &'a AnyGame,
    bug: Option<usize>,
    host: Box<dyn Hosted + 'a>,
    /// The last `new`'s.
    seed: u64,
    zones: ZoneWriter,
    /// The greeting's, sorted. An option may give a match another.
    pack: Vec<Card>,
}

/// Answers requests until the input ends. A request that makes no sense is an error.
pub(crate) fn serve(
    game: &AnyGame,
    bug: Option<usize>,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<(), String> {
    let setup = Setup::new(game.about.rules_with(&game.support.usual_rules), Settings::new());
    let mut host = host(game, &setup, bug)?;
    let (mut answer, mut line) = (Vec::new(), String::new());
    write_line(&mut answer, &greeting::greeting(game, bug, &mut *host));
    let mut zones = ZoneWriter::new(&game.about);
    host.engine().shown().lay_out(&mut zones.table, false);
    let pack = sorted(zones.table.all_cards());
    let mut server = Server { game, bug, host, seed: 0, zones, pack };
    for number in 1u64.. {
        let at_line = |cause: String| format!("line {number}: {cause}");
        // A harness that has closed either pipe is done with us.
        if output.write_all(&answer).and_then(|()| output.flush()).is_err() {
            break;
        }
        line.clear();
        answer.clear();
        let read = input.take(MOST_LINE_BYTES).read_line(&mut line);
        if read.map_err(|error| at_line(error.to_string()))? == 0 {
            break;
        }
        server.answer(&line, &mut answer).map_err(at_line)?;
    }
    Ok(())
}

fn host<'g>(
    game: &'g AnyGame,
    setup: &Setup,
    bug: Option<usize>,
) -> Result<Box<dyn Hosted + 'g>, String> {
    game.tested().host(setup, bug).ok_or("only a game in Rust can be served")?.map_err(cause)
}

fn sorted(cards: &[Card]) -> Vec<Card> {
    let mut cards = cards.to_vec();
    cards.sort_unstable();
    cards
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
    fn answer(&mut self, line: &str, reply: &mut Vec<u8>) -> Result<(), String> {
        let mut position = Answer::default();
        match serde_json::from_str(line).map_err(|it| format!("this is not a request: {it}"))? {
            Request::New { rules, start, seed } => {
                let seating = self.begin(&rules, &start, seed)?;
                position.seats = seating.seats().map(|seat| seat.to_string()).collect();
            }
            Request::Deal { cards, seed } => position.dealt = self.deal(cards, seed)?.map(Box::new),
            Request::Act { seat, action } => {
                let seat = self.seating().read_seat(&seat)?;
                position.refused = self.host.act(seat, &action);
            }
            Request::Restore { saved } => self
                .restore(&saved)
                .map_err(|cause| format!("this is not what `save` gave: {cause}"))?,
            Request::Bot { seed } => return self.choice(seed).map(|it| write_line(reply, &it)),
            Request::Shuffle { seed } => {
                return self.shuffle(seed).map(|it| write_line(reply, &it));
            }
            Request::View { seat } => return self.view(&seat).map(|it| write_line(reply, &it)),
            Request::Save => return self.save().map(|it| write_line(reply, &it)),
        }
        write_line(reply, &self.describe(position));
        self.zones.add_to(reply, self.host.engine().shown());
        Ok(())
    }

    fn seating(&mut self) -> Seating {
        self.host.engine().shown().seating()
    }

    fn begin(
        &mut self,
        rules: &BTreeMap<String, Json>,
        start: &BTreeMap<String, Json>,
        seed: u64,
    ) -> Result<Seating, String> {
        let about = &self.game.about;
        let mut rules = read_settings(rules, "option", &about.options, Seating::COMPASS)?;
        rules.0.extend_from_slice(&self.game.support.usual_rules.0);
        let mut setup = Setup::new(about.rules_with(&rules), Settings::new());
        let seating = self.game.seating(&setup);
        setup.start = read_settings(start, "`start` key", &about.start_keys, seating)?;
        (self.host, self.seed) = (host(self.game, &setup, self.bug)?, seed);
        Ok(seating)
    }

    fn due_draw(&mut self) -> Result<Draw, &'static str> {
        let engine = self.host.engine();
        let is_due = engine.shown().status().turn == Turn::Chance;
        is_due.then(|| engine.due_draw()).ok_or("no deal is due")
    }

    /// Gives the cards, if the game has dealt them itself.
    fn deal(&mut self, cards: Option<Piles>, seed: Option<u64>) -> Result<Option<Json>, String> {
        let (about, mut deal) =
            (&self.game.about, Deal { draw: self.due_draw()?, ..Deal::default() });
        let cards = cards.filter(|_| !deal.draw.piles.is_empty()).unwrap_or_default();
        let dealt = read_piles(&cards, &deal.draw, |name| about.read_card(name))?;
        let dealt = Dealt { seed: seed.filter(|_| deal.draw.seeded), ..dealt };
        if deal.draw.seeded && seed.is_none() {
            return Err("this game deals for itself, so a deal must have a `seed`".into());
        }
        dealt.fit(&deal.draw, about).map_err(|misfit| misfit.cause)?;
        if !dealt.fills(&deal.draw) {
            return Err("a deal must name every card that is dealt".into());
        }
        dealt.complete(&mut deal, &mut Rng::new(0), about).map_err(|misfit| misfit.cause)?;
        self.host.deal(&deal);
        if !deal.draw.seeded {
            return Ok(None);
        }
        let own = self.host.engine().own_cards(&deal.draw).map_err(cause)?;
        Ok(Some(json!(write_piles(own, about))))
    }

    fn choice(&mut self, seed: u64) -> Result<Choice, String> {
        let engine = self.host.engine();
        let turn = engine.shown().status().turn;
        let seat = turn.seats().first().filter(|it| !engine.legal_actions(*it).is_empty());
        seat.ok_or("no seat has an action to choose")?;
        Ok(Choice { action: engine.own_choice(turn, seed).map_err(cause)?.into() })
    }

    fn shuffle(&mut self, seed: u64) -> Result<Shuffled, String> {
        let mut deal = Deal::shuffled(self.due_draw()?, &mut Rng::new(seed));
        self.host.spoil(&mut deal, self.seed);
        Ok(Shuffled { cards: write_piles(Dealt::of(&deal), &self.game.about) })
    }

    fn view(&mut self, seat: &str) -> Result<Viewed, String> {
        let seat = self.seating().read_seat(seat)?;
        let (state, told) = self.host.view(seat).ok_or("this game has no views to print")?;
        Ok(Viewed { view: json!({"state": state, "told": told}) })
    }

    /// The text is what each seat was told, and then the state.
    fn save(&mut self) -> Result<Saved, String> {
        let (state, told) = self.host.save().ok_or("this game can't be saved")??;
        Ok(Saved { saved: json!(told).to_string() + &state })
    }

    fn restore(&mut self, saved: &str) -> Result<(), String> {
        let mut parts = serde_json::Deserializer::from_str(saved).into_iter();
        let told = parts.next().ok_or("it is empty")?.map_err(|error| error.to_string())?;
        self.host.restore((saved[parts.byte_offset()..].into(), told))
    }

    fn describe(&mut self, mut answer: Answer) -> Answer {
        let News { broken, reached } = self.host.news();
        answer.broken = broken.map(|Broken(it)| {
            json!({"law": it.law, "expected": it.expected, "found": it.found}).into()
        });
        let names = reached.iter().map(|index| &*self.host.about().situations[*index]);
        answer.reached = (!reached.is_empty()).then(|| Json::from_iter(names).into());
        let engine = self.host.engine();
        let standing = Rc::into_inner(engine.standing(None)).unwrap_or_default();
        (answer.turn, answer.chooser) = (standing.turn, standing.chooser);
        (answer.legal, answer.winners) = (standing.legal, standing.winners);
        answer.scores.0 = standing.scores;
        answer.scores.0.sort_unstable();
        answer.phase = SmolStr::new_static(engine.shown().status().phase);
        if answer.turn == DEAL {
            let Draw { piles, pool, .. } = self.due_draw().unwrap_or_default();
            answer.draw =
                piles.iter().map(|(pile, it)| (pile.to_string(), it.len() as u16)).collect();
            let is_other = !pool.is_empty() && sorted(&pool) != self.pack;
            answer.pool =
                is_other.then(|| pool.iter().map(|it| self.game.about.card_name(*it)).collect());
        }
        answer
    }
}
