//! An outside engine as a [`Game`] of its own, for `--laws-only`.
//!
//! The state is only the engine's last answer. A copy can be read but not stepped, so the probes
//! that step copies are off.

use super::link::{self, PROTOCOL};
use super::protocol::{Choice, DEAL, Greeting, OVER, Position, Request, plain};
use crate::contract::{
    Card, CardSet, Deal, Draw, Game, NoEvent, Pile, Refusal, Seat, Seating, Seats, Setup, Status,
    Table, Turn, Zone, spelling,
};
use crate::driver::{AnyGame, Breach};
use crate::laws::{Broken, Check};
use crate::spec::{Key, Spec};
use smol_str::ToSmolStr;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::{Mutex, OnceLock, PoisonError};

/// An engine that makes up new names without end must not use up memory.
const MOST_NAMES: usize = 10_000;
/// Deals after which the other styles, some of which only ever pass, give way.
const DEALS_BEFORE_FINISHING: u32 = 12;

thread_local! {
    /// The engine's last answer or trouble, which a [`Game`]'s methods have no way to return.
    static ANSWER: RefCell<Result<Option<Position>, Box<Breach>>> = const { RefCell::new(Ok(None)) };
}

pub(super) fn take_answer() -> Result<Option<Position>, Box<Breach>> {
    ANSWER.replace(Ok(None))
}

/// The contract names things with `&'static str`, so each name that an engine uses is kept for good.
pub(super) fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    match names.get(name) {
        Some(known) => known,
        None if names.len() >= MOST_NAMES || name.len() > 200 => "unnamed",
        None => {
            let name: &'static str = String::leak(name.into());
            names.insert(name);
            name
        }
    }
}

/// The names in the greeting's pack that are not French cards.
fn custom_names() -> &'static [&'static str] {
    static NAMES: OnceLock<Vec<&str>> = OnceLock::new();
    NAMES.get_or_init(|| {
        let names = link::greeting()
            .pack
            .iter()
            .map(String::as_str)
            .filter(|name| spelling::card(name).is_none());
        names.collect::<BTreeSet<_>>().into_iter().collect()
    })
}

fn read_cards(names: &[impl AsRef<str>]) -> Result<Vec<Card>, String> {
    let custom = |name: &str| custom_names().binary_search(&name).ok().map(Card::custom);
    let read = |name: &str| {
        spelling::card(name).or_else(|| custom(name)).ok_or_else(|| {
            format!("the card {}, which is not in its `pack`", spelling::quoted(name))
        })
    };
    let mut cards = Vec::with_capacity(names.len());
    for name in names {
        cards.push(read(name.as_ref())?);
    }
    Ok(cards)
}

fn pack() -> Vec<Card> {
    read_cards(&link::greeting().pack)
        .ok()
        .filter(|pack| !pack.is_empty())
        .unwrap_or_else(|| CardSet::FULL.iter().collect())
}

pub(super) fn deal_request(deal: &Deal, name: &dyn Fn(Card) -> String) -> Request {
    Request::Deal {
        cards: deal
            .parts()
            .0
            .into_iter()
            .map(|(pile, cards)| (pile.to_string(), cards.into_iter().map(name).collect()))
            .collect(),
    }
}

pub(super) fn game(greeting: &'static Greeting) -> Result<AnyGame, String> {
    if greeting.phases.is_empty() || custom_names().len() > 192 {
        return Err("with --laws-only its greeting needs `phases`, and a `pack` with at most 192 kinds of card of its own".into());
    }
    let read_action = |text: &str| Some(text.to_string()).filter(|text| !text.is_empty());
    let mut spec = Spec::<Remote>::new(&greeting.game)
        .parsed_actions(read_action, |_| String::new())
        .card_names(custom_names().iter().copied())
        .symmetric(|_| false)
        .deal_budget(|_| link::greeting().deal_budget.unwrap_or(10_000))
        .match_budget(|_| link::greeting().match_budget.unwrap_or(1_000))
        .finishing("random", DEALS_BEFORE_FINISHING);
    if greeting.supports("bot") {
        spec = spec
            .bot("engine", |(), legal, rng| {
                engine_choice(rng.seed()).unwrap_or_else(|| legal[0].clone())
            })
            .finishing("engine", DEALS_BEFORE_FINISHING);
    }
    spec = greeting.phases.iter().fold(spec, |spec, phase| spec.phase(phase, &[]));
    for (from, next) in greeting.transitions.iter().flatten() {
        spec = spec.phase(from, &next.iter().map(String::as_str).collect::<Vec<_>>());
    }
    for (name, values) in
        greeting.options.iter().filter_map(|(name, values)| Some((name, values.as_array()?)))
    {
        spec = spec.option(Key::word(
            name,
            &values.iter().map(|value| intern(&plain(value))).collect::<Vec<_>>(),
        ));
    }
    spec.probes.copies = false;
    spec.waived.extend(
        greeting
            .transitions
            .is_none()
            .then_some((Check::Transitions, "`transitions` from the engine")),
    );
    spec.waived.extend(
        (!greeting.supports("zones")).then_some((Check::Conservation, "`zones` from the engine")),
    );
    Ok(spec.into())
}

fn engine_choice(seed: u64) -> Option<String> {
    let choice = link::ask(&Request::Bot { seed }).map_err(|breach| ANSWER.set(Err(breach)));
    choice.ok().map(|Choice { action }| plain_action(&action))
}

fn plain_action(action: &str) -> String {
    let mut plain = String::with_capacity(action.len());
    for (place, word) in action.split_whitespace().enumerate() {
        plain.push_str(if place == 0 { "" } else { " " });
        plain.push_str(&spelling::plain_word(word));
    }
    plain
}

/// An answer in the harness's own terms.
struct Standing {
    status: Status,
    /// Each action as a scenario spells it, and as the engine does.
    legal: Vec<(String, String)>,
    scores: Vec<(Seats, i64)>,
    zones: Vec<(Zone, Vec<Card>)>,
    pool: Vec<Card>,
    piles: Vec<(Pile, usize)>,
}

#[derive(Clone)]
struct Remote {
    seating: Seating,
    standing: Rc<Standing>,
}

fn read_seating(answer: &Position) -> Result<Seating, String> {
    let count = answer.seats.len();
    let names = |seating: &Seating| {
        seating.seats().map(Ok).eq(answer.seats.iter().map(|seat| seat.parse::<Seat>()))
    };
    let seating = [Seating::COMPASS, Seating::numbered(count.clamp(1, 16))]
        .into_iter()
        .find(|seating| count == 0 || names(seating));
    let seating = seating.ok_or("`seats` that are neither N E S W nor P1 to Pn")?;
    Ok(if (1..seating.count()).contains(&answer.scores.len()) {
        seating.in_teams(answer.scores.len())
    } else {
        seating
    })
}

fn read_standing(answer: &Position, seating: Seating) -> Result<Standing, String> {
    let seat = |name: &str| seating.read_seat(name);
    let side = |name: &str| {
        seating
            .sides()
            .find(|side| side.to_smolstr() == name)
            .map_or_else(|| seating.read_side(name), Ok)
    };
    let turn = match answer.turn.as_str() {
        DEAL => Turn::Chance,
        OVER => {
            Turn::Over(answer.winners.iter().map(|name| side(name)).collect::<Result<Seats, _>>()?)
        }
        name => Turn::Seat {
            seat: seat(name)?,
            chooser: seat(answer.chooser.as_deref().unwrap_or(name))?,
        },
    };
    if answer.phase.is_empty() {
        return Err("no `phase`, which --laws-only needs".into());
    }
    let mut zones = Vec::with_capacity(answer.zones.len());
    for zone in answer.zones.iter().filter(|_| link::greeting().supports("zones")) {
        let (named, owner) =
            (Zone::open(intern(&zone.name)), zone.owner.as_deref().map(seat).transpose()?);
        zones.push((owner.map_or(named, |owner| named.of(owner)), read_cards(&zone.cards)?));
    }
    if answer.legal.is_empty()
        && zones.iter().all(|(_, cards)| cards.is_empty())
        && link::greeting().supports("zones")
    {
        zones = vec![(Zone::hidden("stock"), pack())];
    }
    if turn == Turn::Chance && answer.draw.is_empty() {
        return Err("a deal that is due, and no `draw` to say what is dealt".into());
    }
    let pile = |(name, count): (&String, &u16)| {
        (seat(name).map_or_else(|_| Pile::Named(intern(name)), Pile::Seat), usize::from(*count))
    };
    Ok(Standing {
        status: Status::new(intern(&answer.phase), turn),
        legal: answer.legal.iter().map(|action| (plain_action(action), action.clone())).collect(),
        scores: answer
            .scores
            .iter()
            .map(|(name, total)| Ok((side(name)?, *total)))
            .collect::<Result<_, String>>()?,
        zones,
        pool: if turn == Turn::Chance {
            answer.pool.as_deref().map_or_else(|| Ok(pack()), read_cards)?
        } else {
            Vec::new()
        },
        piles: answer.draw.iter().map(pile).collect(),
    })
}

impl Remote {
    /// Sends a request and takes in the answer. On trouble the state stays, and the trouble is left to be taken.
    fn ask(&mut self, request: &Request) -> Option<String> {
        if ANSWER.with_borrow(Result::is_err) {
            return None;
        }
        let mut refused = None;
        ANSWER.set(link::ask(request).and_then(|mut answer: Position| {
            let misread = |cause: String| {
                Broken::new("a position that follows the protocol", cause).of_law(PROTOCOL)
            };
            if matches!(request, Request::New { .. }) {
                self.seating = read_seating(&answer).map_err(misread)?;
            }
            self.standing = Rc::new(read_standing(&answer, self.seating).map_err(misread)?);
            refused = answer.refused.take();
            Ok(Some(answer))
        }));
        refused
    }
}

impl Game for Remote {
    type Action = String;
    type Event = NoEvent;
    type View = ();

    fn new(setup: &Setup) -> Result<Remote, String> {
        let json = |name: &str, value: String| {
            link::greeting()
                .options
                .get(name)?
                .as_array()?
                .iter()
                .find(|json| plain(json) == value)
                .cloned()
        };
        let rules =
            setup.rules.0.iter().filter_map(|(name, value)| {
                Some((name.to_string(), json(name, value.to_string())?))
            });
        let status = Status::new(&link::greeting().phases[0], Turn::Over(Seats::NONE));
        let standing = Standing {
            status,
            legal: vec![],
            scores: vec![],
            zones: vec![],
            pool: vec![],
            piles: vec![],
        };
        let mut remote = Remote { seating: Seating::COMPASS, standing: Rc::new(standing) };
        ANSWER.set(Ok(None));
        remote.ask(&Request::New { rules: rules.collect(), start: Default::default() });
        Ok(remote)
    }

    fn status(&self) -> Status {
        self.standing.status
    }

    fn draw(&self, draw: &mut Draw) {
        self.standing
            .piles
            .iter()
            .fold(draw.pool(&self.standing.pool), |draw, (pile, count)| draw.to(*pile, *count));
    }

    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        let name = |card: Card| {
            card.custom_index()
                .map_or_else(|| card.to_string(), |index| custom_names()[index].into())
        };
        self.ask(&deal_request(deal, &name));
    }

    fn legal(&self, _: Seat, actions: &mut Vec<String>) {
        actions.extend(self.standing.legal.iter().map(|(action, _)| action.clone()));
    }

    /// Only listed actions are sent from here. The examiner asks about others, if the engine can refuse.
    fn apply(&mut self, seat: Seat, action: &String, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        let listed = self
            .standing
            .legal
            .iter()
            .find(|(listed, _)| listed == action && self.status().turn.seats().contains(seat));
        let action =
            listed.ok_or(Refusal::from("the engine doesn't list it for {seat}"))?.1.clone();
        self.ask(&Request::Act { seat: seat.to_string(), action })
            .map_or(Ok(()), |reason| Err(reason.into()))
    }

    fn view(&self, _: Seat) {}

    fn show(&self, table: &mut Table) {
        self.standing.zones.iter().for_each(|(zone, cards)| table.cards(*zone, cards));
    }

    fn seating(&self) -> Seating {
        self.seating
    }

    fn score(&self, seat: Seat) -> i64 {
        self.standing
            .scores
            .iter()
            .find(|(side, _)| side.contains(seat))
            .map_or(0, |(_, total)| *total)
    }
}
