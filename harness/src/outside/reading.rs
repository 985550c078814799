//! A process's state: its last answer, read into the harness's own terms.

use super::program::Program;
use super::protocol::Answer;
use crate::contract::{Card, Draw, Pile, Seat, Seating, Seats, Status, Table, Turn, Zone};
use crate::driver::{DEAL, OVER, State};
use smol_str::ToSmolStr;
use std::rc::Rc;

pub(super) struct Reading {
    pub answer: Answer,
    pub seating: Seating,
    status: Status,
    scores: Vec<(Seats, i64)>,
    zones: Vec<(Zone, Vec<Card>)>,
    pub draw: Draw,
    pub leaves_out_cards: bool,
    pub stray_card: Option<String>,
    /// The first thing that couldn't be read. A follower is judged by its own words, so may go on.
    pub misread: Option<String>,
}

impl Reading {
    pub fn new(answer: Answer, seating: Seating, program: &Program) -> Reading {
        let (mut misread, mut stray_card) = (None, None);
        let turn =
            noting(&mut misread, read_turn(&answer, seating)).unwrap_or(Turn::Any(Seats::NONE));
        if answer.phase.is_empty() {
            misread.get_or_insert("no `phase`, which --laws-only needs".into());
        }
        let has_zones = program.greeting.supports("zones");
        let mut zones = Vec::with_capacity(answer.zones.len());
        for zone in answer.zones.iter().filter(|_| has_zones) {
            let owner =
                zone.owner.as_ref().and_then(|it| noting(&mut misread, seating.read_seat(it)));
            let cards =
                zone.cards.iter().filter_map(|it| noting(&mut stray_card, program.read_card(it)));
            zones.push((
                Zone { owner, ..Zone::open(program.keep_name(&zone.name)) },
                cards.collect(),
            ));
        }
        misread = misread.or(stray_card.clone());
        let leaves_out_cards =
            answer.legal.is_empty() && answer.zones.iter().all(|zone| zone.cards.is_empty());
        if leaves_out_cards && has_zones {
            zones = vec![(Zone::hidden("stock"), program.pack())];
        }
        let draw = (turn == Turn::Chance).then(|| read_draw(&answer, seating, program));
        let draw = draw.and_then(|draw| noting(&mut misread, draw)).unwrap_or_default();
        // A follower's totals are compared as it names them.
        let totals = answer.scores.iter().filter(|_| program.reference.is_none());
        let scores = totals.filter_map(|(name, total)| {
            Some((noting(&mut misread, read_side(name, seating))?, *total))
        });
        let (scores, status) =
            (scores.collect(), Status::new(program.keep_name(&answer.phase), turn));
        Reading {
            answer,
            seating,
            status,
            scores,
            zones,
            draw,
            leaves_out_cards,
            stray_card,
            misread,
        }
    }
}

/// Keeps the first error.
fn noting<T>(first: &mut Option<String>, read: Result<T, String>) -> Option<T> {
    read.map_err(|cause| _ = first.get_or_insert(cause)).ok()
}

pub(super) fn read_seating(answer: &Answer) -> Result<Seating, String> {
    let count = answer.seats.len();
    let is_named = |seating: &Seating| {
        seating.seats().map(Ok).eq(answer.seats.iter().map(|seat| seat.parse::<Seat>()))
    };
    let mut seatings = [Seating::COMPASS, Seating::numbered(count.clamp(1, 16))].into_iter();
    let seating = seatings.find(|seating| count == 0 || is_named(seating));
    let seating = seating.ok_or("`seats` that are neither N E S W nor P1 to Pn")?;
    let teams = answer.scores.len();
    Ok(if (1..seating.count()).contains(&teams) { seating.in_teams(teams) } else { seating })
}

/// The usual spelling is tried first, since every answer names every side.
fn read_side(name: &str, seating: Seating) -> Result<Seats, String> {
    let usual = seating.sides().find(|side| side.to_smolstr() == name);
    usual.map_or_else(|| seating.read_side(name), Ok)
}

fn read_turn(answer: &Answer, seating: Seating) -> Result<Turn, String> {
    let winners = answer.winners.iter().map(|name| read_side(name, seating));
    Ok(match answer.turn.as_str() {
        DEAL => Turn::Chance,
        OVER => Turn::Over(winners.collect::<Result<_, _>>()?),
        seat => Turn::Seat {
            seat: seating.read_seat(seat)?,
            chooser: seating.read_seat(answer.chooser.as_deref().unwrap_or(seat))?,
        },
    })
}

fn read_draw(answer: &Answer, seating: Seating, program: &Program) -> Result<Draw, String> {
    if answer.draw.is_empty() {
        return Err("a deal that is due, and no `draw` to say what is dealt".into());
    }
    let mut draw = Draw::default();
    draw.pool(&match &answer.pool {
        Some(pool) => pool.iter().map(|name| program.read_card(name)).collect::<Result<_, _>>()?,
        None => program.pack(),
    });
    for (name, count) in &answer.draw {
        let hand = seating.read_seat(name).map(Pile::Seat);
        draw.to(hand.unwrap_or_else(|_| program.keep_name(name).into()), usize::from(*count));
    }
    Ok(draw)
}

impl State for Rc<Reading> {
    fn status(&self) -> Status {
        self.status
    }

    fn seating(&self) -> Seating {
        self.seating
    }

    fn score(&self, seat: Seat) -> i64 {
        self.scores.iter().find(|(side, _)| side.contains(seat)).map_or(0, |(_, total)| *total)
    }

    fn show(&self, table: &mut Table) {
        self.zones.iter().for_each(|(zone, cards)| table.cards(*zone, cards));
    }
}
