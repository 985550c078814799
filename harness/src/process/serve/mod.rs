//! The other side of the protocol: one of our engines, offered to a harness.

mod greeting;
mod zones;

use super::action::Action;
use super::link::MOST_LINE_BYTES;
use super::protocol::{
    BrokenLine, Choice, Piles, PositionLine, RequestLine, SavedLine, Shuffled, Viewed, plain,
    read_piles, write_line, write_piles,
};
use crate::contract::{
    Card, Deal, Draw, Refusal, Rng, Seating, Settings, Setup, Turn, Value, spelling,
};
use crate::driver::AnyGame;
use crate::engine::{Answer, DEAL, Dealt, Engine, Move, Plan, Request, Step, Viewer};
use crate::laws::{Broken, Trumps, Verdict};
use crate::spec::{Key, KeyKind};
use serde_json::{Value as Json, json};
use smol_str::{SmolStr, ToSmolStr};
use std::collections::BTreeMap;
use std::io::{BufRead, Read, Write};
use std::rc::Rc;
use zones::ZoneWriter;

struct Server<'a> {
    game: &'a AnyGame,
    bug: Option<usize>,
    engine: Box<dyn Engine + 'a>,
    news: News,
    /// By seat: the lines that it was told in this deal before the state was saved.
    told: Vec<Vec<String>>,
    zones: ZoneWriter,
    /// The greeting's, sorted. An option may give a match another.
    pack: Vec<Card>,
}

/// What the game's own laws and situations make of the steps.
#[derive(Default)]
struct News {
    /// The situations that this deal has reached.
    known: Vec<usize>,
    /// These two are since the last answer.
    reached: Vec<usize>,
    broken: Option<Broken>,
}

impl News {
    fn note_step(&mut self, engine: &dyn Engine) {
        self.broken = self.broken.take().or(engine.judge_laws().err());
        let reached = engine.situations(&|situation| !self.known.contains(&situation));
        self.known.extend(&reached);
        self.reached.extend(reached);
    }
}

/// Answers requests until the input ends. A request that makes no sense is an error.
pub(crate) fn serve(
    game: &AnyGame,
    bug: Option<usize>,
    input: &mut dyn BufRead,
    output: &mut dyn Write,
) -> Result<(), String> {
    let setup = Setup::new(game.about.rules_with(&game.support.usual_rules), Settings::new());
    let mut server = Server {
        game,
        bug,
        engine: start(game, setup, 0, bug)?,
        news: News::default(),
        told: Vec::new(),
        zones: ZoneWriter::new(&game.about),
        pack: Vec::new(),
    };
    server.open().map_err(cause)?;
    let (mut answer, mut line) = (Vec::new(), String::new());
    write_line(&mut answer, &greeting::greeting(game, bug, &*server.engine));
    server.engine.lay_out(&mut server.zones.table, false);
    server.pack = sorted(server.zones.table.all_cards());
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

fn start(
    game: &AnyGame,
    setup: Setup,
    seed: u64,
    bug: Option<usize>,
) -> Result<Box<dyn Engine + '_>, String> {
    game.tested.start(&Plan::plain(game.tested.about(), seed, setup), bug).map_err(cause)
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
        let (mut position, mut has_dealt) = (PositionLine::default(), false);
        match serde_json::from_str(line).map_err(|it| format!("this is not a request: {it}"))? {
            RequestLine::New { rules, start, seed } => {
                let seating = self.begin(&rules, &start, seed)?;
                position.seats = seating.seats().map(|seat| seat.to_string()).collect();
            }
            RequestLine::Deal { cards, seed } => {
                (position.dealt, has_dealt) = (self.deal(cards, seed)?, true)
            }
            RequestLine::Act { seat, action: Action { text: action, .. } } => {
                let seat = self.engine.seating().read_seat(&seat)?;
                position.refused = self.take(Step::Act(seat, action))?.map(|it| it.told_to(seat));
            }
            RequestLine::Restore { saved } => self
                .restore(&saved)
                .map_err(|cause| format!("this is not what `save` gave: {cause}"))?,
            RequestLine::Bot { seed } => return self.choice(seed).map(|it| write_line(reply, &it)),
            RequestLine::Shuffle { seed } => {
                return self.shuffle(seed).map(|it| write_line(reply, &it));
            }
            RequestLine::View { seat, swap } => {
                return self.view(seat, swap).map(|it| write_line(reply, &it));
            }
            RequestLine::Save => return self.save().map(|it| write_line(reply, &it)),
        }
        write_line(reply, &self.describe(position));
        self.zones.add_to(reply, &*self.engine, has_dealt);
        Ok(())
    }

    fn ask(&mut self, request: Request) -> Result<Answer, String> {
        self.engine.ask(&request).map_err(cause)
    }

    fn take(&mut self, step: Move) -> Result<Option<Refusal>, String> {
        self.engine.take(step, |engine| self.news.note_step(engine)).map_err(cause)
    }

    /// Judges a new match, and lets its table take any steps.
    fn open(&mut self) -> Verdict {
        (self.news, self.told) = Default::default();
        self.news.note_step(&*self.engine);
        self.engine.settle(|engine| self.news.note_step(engine))
    }

    fn begin(
        &mut self,
        rules: &BTreeMap<String, Json>,
        keys: &BTreeMap<String, Json>,
        seed: u64,
    ) -> Result<Seating, String> {
        let about = &self.game.about;
        let mut rules = read_settings(rules, "option", &about.options, Seating::COMPASS)?;
        rules.0.extend_from_slice(&self.game.support.usual_rules.0);
        let mut setup = Setup::new(about.rules_with(&rules), Settings::new());
        let seating = self.game.seating(&setup);
        setup.start = read_settings(keys, "`start` key", &about.start_keys, seating)?;
        self.engine = start(self.game, setup, seed, self.bug)?;
        self.open().map(|()| seating).map_err(cause)
    }

    fn due_draw(&self) -> Result<Draw, &'static str> {
        let is_due = self.engine.status().turn == Turn::Chance;
        is_due.then(|| self.engine.due_draw()).ok_or("no deal is due")
    }

    /// Gives the cards, if the game has dealt them itself.
    fn deal(&mut self, cards: Option<Piles>, seed: Option<u64>) -> Result<Option<Piles>, String> {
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
        if self.engine.status().phase == self.engine.about().phases[0] {
            self.told.clear();
            self.news.known.clear();
        }
        let deal = Rc::new(deal);
        self.take(Step::Deal(deal.clone()))?;
        let own =
            deal.draw.seeded.then(|| self.engine.dealt(&deal.draw)).transpose().map_err(cause)?;
        Ok(own.flatten().map(|own| write_piles(own, &self.game.about)))
    }

    fn choice(&mut self, seed: u64) -> Result<Choice, String> {
        let seat = self
            .engine
            .status()
            .turn
            .seats()
            .first()
            .filter(|it| !self.engine.legal(*it).is_empty());
        let seat = seat.ok_or("no seat has an action to choose")?;
        Ok(Choice { action: self.ask(Request::Choose { seat, style: None, seed })?.text })
    }

    fn shuffle(&mut self, seed: u64) -> Result<Shuffled, String> {
        let Answer { dealt, .. } = self.ask(Request::Shuffle(self.due_draw()?, seed))?;
        Ok(Shuffled { cards: write_piles(dealt, &self.game.about) })
    }

    /// A view as it prints, and the lines that its seat has been told in this deal.
    fn seen_by(
        &mut self,
        viewer: Viewer,
        swap: Option<[Card; 2]>,
    ) -> Result<(String, Vec<String>), String> {
        let Answer { text, lines, .. } = self.ask(Request::View(viewer, swap))?;
        let earlier = viewer.seat().and_then(|seat| self.told.get(seat.index()));
        Ok((text, earlier.into_iter().flatten().cloned().chain(lines).collect()))
    }

    fn view(&mut self, seat: Option<String>, swap: Option<[String; 2]>) -> Result<Viewed, String> {
        let (about, seating) = (self.engine.about(), self.engine.seating());
        let viewer = match seat {
            _ if !about.tested.compares_views => {
                return Err("this game has no views to print".into());
            }
            _ if swap.is_some() && !about.tested.rearranges => {
                return Err("this game can't swap cards".into());
            }
            Some(seat) => Viewer::At(seating.read_seat(&seat)?),
            None if about.tested.has_spectator => Viewer::Spectator,
            None => return Err("this game has no spectator's view, so name a `seat`".into()),
        };
        let swap = match swap {
            Some([one, other]) => Some([about.read_card(&one)?, about.read_card(&other)?]),
            None => None,
        };
        let (state, told) = self.seen_by(viewer, swap)?;
        let view = (!state.is_empty()).then(|| json!({"state": state, "told": told}));
        Ok(Viewed { view: view.into(), ..Viewed::default() })
    }

    /// The text is what each seat was told, and then the state.
    fn save(&mut self) -> Result<SavedLine, String> {
        self.check_saves()?;
        let told =
            self.engine.seating().seats().map(|seat| Ok(self.seen_by(Viewer::At(seat), None)?.1));
        let told = told.collect::<Result<Vec<_>, String>>()?;
        Ok(SavedLine { saved: json!(told).to_string() + &self.ask(Request::Save)?.text })
    }

    fn restore(&mut self, saved: &str) -> Result<(), String> {
        self.check_saves()?;
        let mut parts = serde_json::Deserializer::from_str(saved).into_iter();
        self.told = parts.next().ok_or("it is empty")?.map_err(|error| error.to_string())?;
        self.ask(Request::Restore(saved[parts.byte_offset()..].into())).map(drop)
    }

    fn check_saves(&self) -> Result<(), &'static str> {
        self.engine.about().tested.saves.then_some(()).ok_or("this game can't be saved")
    }

    fn describe(&mut self, mut line: PositionLine) -> PositionLine {
        line.broken = self.news.broken.take().map(|Broken(it)| {
            let (expected, found) = (Some(it.expected.into()), Some(it.found.into()));
            BrokenLine { law: it.law.unwrap_or_default(), kind: Some(it.kind), expected, found }
                .into()
        });
        let situations = &self.engine.about().situations;
        line.reached = self.news.reached.drain(..).map(|index| situations[index].clone()).collect();
        let standing = Rc::into_inner(self.engine.standing(None)).unwrap_or_default();
        (line.turn, line.chooser) = (standing.turn, standing.chooser);
        (line.legal.plain, line.winners) = (standing.legal, standing.winners);
        for offers in standing.optional.chunk_by(|one, next| one.0 == next.0) {
            line.may
                .by_seat
                .push((offers[0].0.to_smolstr(), offers.iter().map(|it| it.1.clone()).collect()));
        }
        line.trumps = match self.engine.trumps().unwrap_or_default() {
            Trumps::None => Json::Null,
            Trumps::Suit(suit) => json!(suit.letter()),
            Trumps::Cards(cards) => cards.iter().map(|it| self.game.about.card_name(*it)).collect(),
        };
        line.scores.0 = standing.scores;
        line.scores.sort();
        line.phase = SmolStr::new_static(self.engine.status().phase);
        if line.turn == DEAL {
            let Draw { piles, pool, .. } = self.due_draw().unwrap_or_default();
            line.draw =
                piles.iter().map(|(pile, it)| (pile.to_string(), it.len() as u16)).collect();
            let is_other = !pool.is_empty() && sorted(&pool) != self.pack;
            line.pool =
                is_other.then(|| pool.iter().map(|it| self.game.about.card_name(*it)).collect());
        }
        line
    }
}
