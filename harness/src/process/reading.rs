//! A process's state: its last answer, read into the harness's own terms.

use super::names::own_law;
use super::program::Program;
use super::protocol::{BrokenLine, PositionLine, ZoneLine, plain};
use crate::contract::{
    Card, Draw, Pile, Seat, Seating, Seats, Status, Table, Turn, Zone, spelling,
};
use crate::engine::{DEAL, Exchange, OVER, Standing};
use crate::laws::Broken;
use std::{ops::Range, rc::Rc};

const MOST_KIND_LETTERS: usize = 100;
const MOST_TEXT_LETTERS: usize = 1000;

pub(super) struct Reading {
    pub line: PositionLine,
    pub standing: Rc<Standing>,
    pub seating: Seating,
    pub status: Status,
    scores: Vec<(Seats, i64)>,
    zones: Vec<(Zone, Range<usize>)>,
    cards: Vec<Card>,
    pub draw: Draw,
    /// The first thing that couldn't be read. A follower is judged by its own words, so may go on.
    pub misread: Option<String>,
}

impl Reading {
    pub fn new(
        line: PositionLine,
        exchange: Exchange,
        seating: Seating,
        program: &Program,
        last: Option<&Reading>,
    ) -> Reading {
        let (mut misread, mut stray_card) = (None, None);
        let (plays_alone, has_zones) =
            (program.reference.is_none(), program.greeting.supports("zones"));
        let turn =
            noting(&mut misread, read_turn(&line, seating)).unwrap_or(Turn::Any(Seats::NONE));
        if line.phase.is_empty() && plays_alone {
            misread.get_or_insert("no `phase`, which --laws-only needs".into());
        }
        let (mut zones, mut cards) =
            (Vec::with_capacity(line.zones().len()), Vec::with_capacity(64));
        for zone in line.zones().iter().filter(|_| has_zones) {
            let first = cards.len();
            cards.extend_from_slice(&zone.cards.french);
            let others = zone.cards.others.iter().map(|name| program.read_card(name));
            cards.extend(others.filter_map(|card| noting(&mut stray_card, card)));
            let known = last.and_then(|last| last.known_zone(zone));
            let zone = known.unwrap_or_else(|| read_zone(zone, seating, program, &mut misread));
            zones.push((zone, first..cards.len()));
        }
        misread = misread.or(stray_card.clone());
        let leaves_out_cards =
            turn.seats().is_empty() && line.zones().iter().all(|zone| zone.cards.is_empty());
        if leaves_out_cards && has_zones {
            cards = program.pack();
            zones = vec![(Zone::hidden("stock"), 0..cards.len())];
        }
        // A follower deals as its reference does, and its totals are compared as it names them.
        let draw =
            (turn == Turn::Chance && plays_alone).then(|| read_draw(&line, seating, program));
        let draw = draw.and_then(|draw| noting(&mut misread, draw)).unwrap_or_default();
        let scores = line.scores.0.iter().filter(|_| plays_alone).filter_map(|(name, total)| {
            Some((noting(&mut misread, seating.read_side(name))?, *total))
        });
        let phase = if plays_alone { program.keep_name(&line.phase) } else { "" };
        let (scores, status) = (scores.collect(), Status::new(phase, turn));
        let standing = Rc::new(Standing {
            turn: line.turn.clone(),
            chooser: line.chooser.clone(),
            legal: line.legal.clone(),
            scores: line.scores.0.clone(),
            winners: line.winners.clone(),
            broken: line.broken.as_deref().map(read_broken),
            reached: line
                .reached
                .iter()
                .filter_map(|name| program.situations.get(name).copied())
                .collect(),
            leaves_out_cards,
            stray_card,
            exchange: Some(exchange.into()),
        });
        Reading { line, standing, seating, status, scores, zones, cards, draw, misread }
    }

    pub fn score(&self, seat: Seat) -> i64 {
        self.scores.iter().find(|(side, _)| side.contains(seat)).map_or(0, |(_, total)| *total)
    }

    pub fn show(&self, table: &mut Table) {
        self.zones
            .iter()
            .for_each(|(zone, places)| table.cards(*zone, &self.cards[places.clone()]));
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

/// Only an engine that plays alone says who sees what.
fn read_zone(
    zone: &ZoneLine,
    seating: Seating,
    program: &Program,
    misread: &mut Option<String>,
) -> Zone {
    let owner = zone.owner.as_ref().and_then(|it| noting(misread, seating.read_seat(it)));
    let seen_by = zone.seen_by.as_ref().filter(|_| program.reference.is_none());
    let viewers = seen_by
        .and_then(|it| noting(misread, it.iter().map(|seat| seating.read_seat(seat)).collect()));
    let viewers = viewers.unwrap_or(usual_viewers(&zone.name, owner));
    Zone { owner, viewers, ..Zone::open(program.keep_name(&zone.name)) }
}

/// Who sees a zone that has no `seen_by`.
pub(super) fn usual_viewers(zone: &str, owner: Option<Seat>) -> Seats {
    match (zone, owner) {
        ("hand", Some(owner)) => owner.into(),
        ("stock", _) => Seats::NONE,
        _ => Seats::EVERYBODY,
    }
}

/// Keeps the first error.
fn noting<T>(first: &mut Option<String>, read: Result<T, String>) -> Option<T> {
    read.map_err(|cause| _ = first.get_or_insert(cause)).ok()
}

pub(super) fn read_seating(line: &PositionLine) -> Result<Seating, String> {
    let count = line.seats.len();
    let is_named = |seating: &Seating| {
        seating.seats().map(Ok).eq(line.seats.iter().map(|seat| seat.parse::<Seat>()))
    };
    let mut seatings = [Seating::COMPASS, Seating::numbered(count.clamp(1, 16))].into_iter();
    let seating = seatings.find(|seating| count == 0 || is_named(seating));
    let seating = seating.ok_or("`seats` that are neither N E S W nor P1 to Pn")?;
    let teams = line.scores.0.len();
    Ok(if (1..seating.count()).contains(&teams) { seating.in_teams(teams) } else { seating })
}

fn read_turn(line: &PositionLine, seating: Seating) -> Result<Turn, String> {
    let winners = line.winners.iter().map(|name| seating.read_side(name));
    Ok(match line.turn.as_str() {
        DEAL => Turn::Chance,
        OVER => Turn::Over(winners.collect::<Result<_, _>>()?),
        seat => Turn::Seat {
            seat: seating.read_seat(seat)?,
            chooser: seating.read_seat(line.chooser.as_deref().unwrap_or(seat))?,
        },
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
        let hand = seating.read_seat(name).map(Pile::Seat);
        draw.to(hand.unwrap_or_else(|_| program.keep_name(name).into()), usize::from(*count));
    }
    Ok(draw)
}
