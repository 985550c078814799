//! A process's state: its last answer, read into the harness's own terms.

use super::keys::check_spelling;
use super::names::own_law;
use super::offered::OR;
use super::program::Program;
use super::protocol::{BrokenLine, PositionLine, ZoneLine, plain};
use super::viewers::viewers_by_name;
use crate::contract::{
    Card, Cards, Deal, Draw, Pile, Seat, Seating, Seats, Status, Suit, Table, Turn, Zone, spelling,
};
use crate::engine::fault::{ENGINE_PROTOCOL, adapter_mistake};
use crate::engine::{DEAL, Exchange, OVER, Standing, Total};
use crate::laws::{Broken, Checked, Trumps};
use serde_json::Value as Json;
use smol_str::{SmolStr, ToSmolStr};
use std::{collections::BTreeSet, ops::Range, rc::Rc};

const MOST_SEATS: usize = 16;
const MOST_KIND_LETTERS: usize = 100;
const MOST_TEXT_LETTERS: usize = 1000;

pub(super) struct Reading {
    pub line: PositionLine,
    pub standing: Rc<Standing>,
    pub seating: Seating,
    pub status: Status,
    scores: Vec<(Seats, Total)>,
    zones: Vec<(Zone, Range<usize>)>,
    cards: Vec<Card>,
    pub draw: Draw,
    /// The zones that a deal has filled, and of which nothing said who sees them. They count as face down.
    pub unclear: Vec<&'static str>,
}

pub(super) fn misread(cause: String) -> Broken {
    Broken::of_kind("unreadable-position", "a position that follows the protocol", cause)
        .of_law(ENGINE_PROTOCOL)
}

impl Reading {
    /// `last` is the position before, unless this is the first, and `deal` is what was dealt in between.
    pub fn new(
        line: PositionLine,
        exchange: Exchange,
        program: &Program,
        seating: Seating,
        (last, deal): (Option<&Reading>, Option<&Deal>),
    ) -> Checked<Reading> {
        // A follower is judged by its own words, so it may go on with some that can't be read.
        let (mut unread, mut stray_card) = (None, None);
        let (plays_alone, has_zones) =
            (program.reference.is_none(), program.greeting.supports("zones"));
        check_keys(&line, program, last.is_none(), deal.is_some())?;
        let turn = noting(&mut unread, read_turn(&line, seating)).unwrap_or(Turn::Any(Seats::NONE));
        if line.phase.is_empty() && plays_alone {
            unread.get_or_insert("no `phase`, which --laws-only needs".into());
        }
        let (mut zones, mut cards) =
            (Vec::with_capacity(line.zones().len()), Vec::with_capacity(64));
        let mut unclear = last.map(|last| last.unclear.clone()).unwrap_or_default();
        for written in line.zones().iter().filter(|_| has_zones) {
            let first = cards.len();
            cards.extend_from_slice(&written.cards.french);
            let others = written.cards.others.iter().map(|name| program.read_card(name));
            cards.extend(others.filter_map(|card| noting(&mut stray_card, card)));
            let mut zone = match last.and_then(|last| last.known_zone(written)) {
                Some(known) => known,
                None => read_zone(written, seating, program, &mut unread)?,
            };
            if plays_alone && written.seen_by.is_none() {
                let deal = deal.filter(|_| !unclear.contains(&zone.name));
                unclear
                    .extend(deal.filter(|it| fills(it, zone, &cards[first..])).map(|_| zone.name));
                if unclear.contains(&zone.name) {
                    (zone.viewers, zone.is_guessed) = (zone.owner.into_iter().collect(), true);
                }
            }
            zones.push((zone, first..cards.len()));
        }
        unread = unread.or(stray_card.clone());
        let leaves_out_cards =
            turn.seats().is_empty() && line.zones().iter().all(|zone| zone.cards.is_empty());
        if leaves_out_cards && has_zones {
            cards = program.pack();
            zones = vec![(Zone::hidden("stock"), 0..cards.len())];
        }
        // A follower deals as its reference does.
        let draw =
            (turn == Turn::Chance && plays_alone).then(|| read_draw(&line, seating, program));
        let draw = draw.and_then(|draw| noting(&mut unread, draw)).unwrap_or_default();
        let scores = read_scores(&line, seating, &mut unread)?;
        unread.filter(|_| plays_alone).map_or(Ok(()), |cause| Err(misread(cause)))?;
        let phase = if plays_alone { program.keep_name(&line.phase) } else { "" };
        let reached =
            line.reached.iter().filter_map(|name| read_situation(name, program).transpose());
        check_offered(&line, turn, seating)?;
        program.note_listed(&line.legal);
        program.note_listed(&line.may);
        let standing = Standing {
            turn: line.turn.clone(),
            chooser: line.chooser.clone(),
            legal: line.legal.to(turn.seats().first()).into(),
            others: Seats::NONE,
            optional: read_optional(&line, seating)?,
            scores: line.scores.0.clone(),
            winners: line.winners.clone(),
            broken: line.broken.as_deref().map(read_broken),
            reached: reached.collect::<Checked<_>>()?,
            leaves_out_cards,
            leaves_out_zones: line.zones.is_none(),
            stray_card,
            exchange: Some(exchange.into()),
        };
        let standing = Rc::new(standing);
        let status = Status::new(phase, turn);
        Ok(Reading { line, standing, seating, status, scores, zones, cards, draw, unclear })
    }

    /// Where several seats may act, the turn is given as `actor`'s if that is one of them.
    pub fn standing(&self, actor: Option<Seat>) -> Rc<Standing> {
        let seats = self.status.turn.seats();
        let seat = actor.filter(|it| seats.contains(*it)).or(seats.first());
        let Some(seat) = seat.filter(|_| seats.len() > 1) else { return self.standing.clone() };
        let has_actions = |it: &Seat| self.line.legal.is_empty() || !self.legal(*it).is_empty();
        Rc::new(Standing {
            turn: seat.to_smolstr(),
            legal: self.legal(seat).into(),
            others: seats.iter().filter(|it| *it != seat).filter(has_actions).collect(),
            ..Standing::clone(&self.standing)
        })
    }

    pub fn legal(&self, seat: Seat) -> &[SmolStr] {
        self.line.legal.to(Some(seat))
    }

    pub fn score(&self, seat: Seat) -> Total {
        self.scores
            .iter()
            .find(|(side, _)| side.contains(seat))
            .map_or(Total::ZERO, |(_, total)| *total)
    }

    pub fn show(&self, table: &mut Table) {
        // A slice would leave a Rust game's `show` to share this crate's unoptimised code.
        for (zone, places) in &self.zones {
            table.cards(*zone, Cards::from(&self.cards[places.clone()]));
        }
    }

    fn known_zone(&self, zone: &Rc<ZoneLine>) -> Option<Zone> {
        let index = self.line.zones().iter().position(|own| Rc::ptr_eq(own, zone))?;
        self.zones.get(index).filter(|_| !self.standing.leaves_out_cards).map(|(zone, _)| *zone)
    }
}

fn read_broken(BrokenLine { law, kind, expected, found }: &BrokenLine) -> Broken {
    let text = |value: &Option<_>, otherwise: &str| {
        value
            .as_ref()
            .map_or(otherwise.into(), |it| spelling::clipped(&plain(it), MOST_TEXT_LETTERS))
    };
    let kind = spelling::clipped(kind.as_deref().unwrap_or_default(), MOST_KIND_LETTERS);
    Broken::new(text(expected, "the law to hold"), text(found, "that it fails"))
        .kind(kind)
        .of_law(&own_law(law))
}

/// Holds that no key of the position is a slip for one that would be read here.
pub(super) fn check_keys(
    line: &PositionLine,
    program: &Program,
    is_new: bool,
    has_dealt: bool,
) -> Checked<()> {
    if line.others.is_empty() {
        return Ok(());
    }
    let (is_alone, greeting) = (program.reference.is_none(), &program.greeting);
    let (is_due, is_over) = (line.turn == DEAL, line.turn == OVER);
    let known = [
        ("chooser", line.chooser.is_none()),
        ("legal", line.legal.is_empty() && !is_due && !is_over),
        (
            "trumps",
            line.trumps.is_null() && greeting.laws.as_ref().is_some_and(|it| it.tricks.is_some()),
        ),
        ("scores", line.scores.0.is_empty()),
        ("winners", line.winners.is_empty() && is_over),
        ("refused", line.refused.is_none()),
        ("zones", line.zones.is_none() && greeting.supports("zones")),
        ("dealt", line.dealt.is_none() && has_dealt && greeting.deals.is_some()),
        ("broken", line.broken.is_none()),
        ("reached", line.reached.is_empty()),
        ("phase", line.phase.is_empty() && is_alone),
        ("seats", line.seats.is_empty() && is_alone && is_new),
        ("draw", line.draw.is_empty() && is_alone && is_due),
        ("pool", line.pool.is_none() && is_alone && is_due),
    ];
    check_spelling(line.others.keys().map(|key| &**key), &known)
        .map_err(|cause| adapter_mistake(format!("the engine's position has an {cause}")))
}

/// Only an engine that plays alone says who sees what.
fn read_zone(
    zone: &ZoneLine,
    seating: Seating,
    program: &Program,
    unread: &mut Option<String>,
) -> Checked<Zone> {
    let known = [("owner", zone.owner.is_none()), ("seen_by", zone.seen_by.is_none())];
    check_spelling(zone.others.keys().map(|key| &**key), &known).map_err(|cause| {
        adapter_mistake(format!(
            "the engine's zone {} has an {cause}",
            spelling::quoted(&zone.name)
        ))
    })?;
    let owner = zone.owner.as_ref().and_then(|it| noting(unread, seating.read_seat(it)));
    let seen_by = zone.seen_by.as_ref().filter(|_| program.reference.is_none());
    let viewers = seen_by.and_then(|it| noting(unread, it.read(seating)));
    let viewers = viewers.or(viewers_by_name(&zone.name, owner)).unwrap_or(Seats::EVERYBODY);
    Ok(Zone { owner, viewers, ..Zone::open(program.keep_name(&zone.name)) })
}

/// Whether a deal has left cards in a zone whose name doesn't say who sees them. A lone card that is
/// no seat's has been turned up.
fn fills(deal: &Deal, zone: Zone, cards: &[Card]) -> bool {
    let dealt = cards.iter().filter(|card| deal.draw.seeded || deal.cards.contains(card));
    viewers_by_name(zone.name, zone.owner).is_none()
        && dealt.count() > usize::from(zone.owner.is_none())
}

fn read_scores(
    line: &PositionLine,
    seating: Seating,
    unread: &mut Option<String>,
) -> Checked<Vec<(Seats, Total)>> {
    let mut scores: Vec<(Seats, Total)> = Vec::with_capacity(line.scores.0.len());
    for (name, total) in &line.scores.0 {
        let Some(side) = noting(unread, seating.read_side(name)) else { continue };
        if scores.iter().any(|(earlier, _)| *earlier == side) {
            return Err(misread(format!("that `scores` names {side} twice")).kind("side-twice"));
        }
        scores.push((side, *total));
    }
    Ok(scores)
}

/// A reference notes its own situations, and an engine that declares none has nothing counted.
fn read_situation(name: &str, program: &Program) -> Checked<Option<usize>> {
    let (own, reference) = (&program.situations, program.reference.as_ref());
    let is_references =
        || reference.is_some_and(|it| it.about.situations.iter().any(|it| it == name));
    if own.contains_key(name) || own.is_empty() || is_references() {
        return Ok(own.get(name).copied());
    }
    let cause = spelling::unknown("situation", name, own.keys());
    Err(adapter_mistake(format!("the engine's `reached` names an {cause}")))
}

/// Keeps the first error.
fn noting<T>(first: &mut Option<String>, read: Result<T, String>) -> Option<T> {
    read.map_err(|cause| _ = first.get_or_insert(cause)).ok()
}

pub(super) fn read_seating(line: &PositionLine) -> Result<Seating, String> {
    let count = line.seats.len();
    if count > MOST_SEATS {
        return Err(format!("{count} `seats`, and the limit is {MOST_SEATS}"));
    }
    let is_named = |seating: &Seating| {
        seating.seats().map(Ok).eq(line.seats.iter().map(|seat| seat.parse::<Seat>()))
    };
    let mut seatings = [Seating::COMPASS, Seating::numbered(count.max(1))].into_iter();
    let seating = seatings.find(|seating| count == 0 || is_named(seating));
    let seating = seating.ok_or("`seats` that are neither N E S W nor P1 to Pn")?;
    let teams =
        BTreeSet::from_iter(line.scores.0.iter().map(|(side, _)| spelling::key(side))).len();
    Ok(if (1..seating.count()).contains(&teams) { seating.in_teams(teams) } else { seating })
}

fn read_turn(line: &PositionLine, seating: Seating) -> Result<Turn, String> {
    let winners = line.winners.iter().map(|name| seating.read_side(name));
    Ok(match line.turn.as_str() {
        DEAL => Turn::Chance,
        OVER => Turn::Over(winners.collect::<Result<_, _>>()?),
        seats if seats.contains(OR) => {
            Turn::Any(seats.split(OR).map(|it| seating.read_seat(it)).collect::<Result<_, _>>()?)
        }
        seat => Turn::Seat {
            seat: seating.read_seat(seat)?,
            chooser: seating.read_seat(line.chooser.as_deref().unwrap_or(seat))?,
        },
    })
}

/// Holds that each list in `legal` is for a seat on turn, and that it is clear which.
fn check_offered(line: &PositionLine, turn: Turn, seating: Seating) -> Checked<()> {
    if turn.seats().len() > 1 && !line.legal.plain.is_empty() {
        let cause = "one list in `legal`, though `turn` has several seats: map each to its actions";
        return Err(misread(cause.into()).kind("one-list-for-all"));
    }
    let is_on_turn =
        |name: &str| seating.find_seat(name).is_some_and(|it| turn.seats().contains(it));
    let stray = line.legal.by_seat.iter().find(|(name, _)| !is_on_turn(name));
    stray.map_or(Ok(()), |(name, _)| {
        let cause =
            format!("actions in `legal` for {}, who is not in `turn`", spelling::quoted(name));
        Err(misread(cause).kind("list-off-turn"))
    })
}

fn read_optional(line: &PositionLine, seating: Seating) -> Checked<Vec<(Seat, SmolStr)>> {
    if !line.may.plain.is_empty() {
        return Err(misread("one list in `may`: map each seat to its actions".into())
            .kind("one-list-for-all"));
    }
    let mut optional = Vec::new();
    for (name, actions) in &line.may.by_seat {
        let seat = seating
            .read_seat(name)
            .map_err(|cause| misread(format!("that `may` names an {cause}")))?;
        optional.extend(actions.iter().map(|action| (seat, action.clone())));
    }
    optional.sort_unstable();
    Ok(optional)
}

pub(super) fn read_trumps(line: &PositionLine, program: &Program) -> Checked<Trumps> {
    let is_named = |suit: &Suit, name: &str| {
        name.eq_ignore_ascii_case(suit.name())
            || name.parse().ok().and_then(Suit::from_letter) == Some(*suit)
    };
    let trumps = match &line.trumps {
        Json::Null => Some(Trumps::None),
        Json::String(name) => {
            Suit::ALL.into_iter().find(|suit| is_named(suit, name)).map(Trumps::Suit)
        }
        Json::Array(names) => names
            .iter()
            .map(|it| program.read_card(it.as_str()?).ok())
            .collect::<Option<_>>()
            .map(Trumps::Cards),
        _ => None,
    };
    trumps.ok_or_else(|| {
        let given = spelling::quoted(&line.trumps.to_string());
        adapter_mistake(format!("the engine's `trumps` is {given}: give a suit's letter, a list of cards from the highest down, or null"))
    })
}

fn read_draw(line: &PositionLine, seating: Seating, program: &Program) -> Result<Draw, String> {
    let deals_itself = program.greeting.deals.is_some();
    if line.draw.is_empty() && !deals_itself {
        return Err("a deal that is due, and no `draw` to say what is dealt".into());
    }
    let mut draw = Draw::default();
    draw.pool(&match &line.pool {
        Some(pool) => pool.iter().map(|name| program.read_card(name)).collect::<Result<_, _>>()?,
        None => program.pack(),
    });
    if deals_itself {
        draw.seed();
        return Ok(draw);
    }
    for (name, count) in &line.draw {
        let hand = seating.find_seat(name).map(Pile::Seat);
        draw.to(hand.unwrap_or_else(|| program.keep_name(name).into()), usize::from(*count));
    }
    Ok(draw)
}
