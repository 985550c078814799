//! Holding Result and Score to the play, and finding what a board scores.

use super::board::{Board, Tag};
use super::holdings::Progress;
use super::values;
use crate::bridge::{Bridge, Contract, scoring};
use crate::table::PerSide;
use misdeal::{Seat, Seats, Stop};

/// Each side's points. The side that doesn't gain has 0.
pub(super) type Totals = PerSide<i32>;

type Figures = Vec<(Option<Seats>, i32)>;

/// Forms of the game whose Score needn't come from today's duplicate table.
const OTHER_TABLES: [&str; 3] = ["Rubber", "Chicago", "OldMP"];

pub(super) fn check_readable(board: &Board<'_>) -> Result<(), Stop> {
    if let Some([(_, one), (_, other)]) = read_result(board)?.as_deref()
        && one + other > 13
    {
        return Err(board.contradicted(Tag::Result, "a deal has only 13 tricks"));
    }
    read_score(board).map(drop)
}

pub(super) fn passed_out(board: &Board<'_>, totals: Totals) -> Result<Totals, Stop> {
    let truth = "the deal is passed out";
    if read_result(board)?.is_some_and(|figures| figures.iter().any(|(_, tricks)| *tricks != 0)) {
        return Err(board.contradicted(Tag::Result, truth));
    }
    match read_score(board)? {
        Some(figures) if !agree(&figures, totals, Seat::N) => Err(wrong_score(board, truth)),
        _ => Ok(totals),
    }
}

/// `engine` is its totals where the play stops, if it has played the board.
pub(super) fn played(
    board: &Board<'_>,
    engine: Option<Totals>,
    contract: Contract,
    progress: Progress,
    vulnerable: Seats,
) -> Result<Totals, Stop> {
    let is_vulnerable = vulnerable.contains(contract.declarer);
    scored(board, engine, contract, progress, is_vulnerable).or_else(|stop| {
        // Where nothing says who is vulnerable, either score may be right.
        let is_open = board.value(Tag::Vulnerable).is_none() && board.number().is_none();
        let other = is_open.then(|| scored(board, None, contract, progress, !is_vulnerable).ok());
        other.flatten().ok_or(stop)
    })
}

fn scored(
    board: &Board<'_>,
    engine: Option<Totals>,
    contract: Contract,
    progress: Progress,
    is_vulnerable: bool,
) -> Result<Totals, Stop> {
    let totals_for = |tricks: u8| {
        let score = scoring::duplicate_score(contract, is_vulnerable, tricks);
        let sign = |seat| if contract.belongs_to(seat) { 1 } else { -1 };
        let by_table = PerSide::from_fn(|seat| (sign(seat) * score).max(0));
        engine.filter(|_| progress.left() == 0 && tricks == progress.won).unwrap_or(by_table)
    };
    let tricks = final_tricks(board, contract, progress)?;
    let Some(figures) = read_score(board)? else {
        return Ok(tricks.map_or(engine.unwrap_or_default(), totals_for));
    };
    let possible = tricks.map_or(progress.won..=progress.won + progress.left(), |it| it..=it);
    let found = possible.map(totals_for).find(|it| agree(&figures, *it, contract.declarer));
    found.ok_or_else(|| {
        let truth = match tricks.map(|tricks| (tricks, totals_for(tricks))) {
            Some((tricks, totals)) => {
                let net = totals[Seat::N] - totals[Seat::E];
                format!("{contract} with {} scores NS {net}", count(tricks))
            }
            None => format!("no result of {contract} that is within reach scores that"),
        };
        wrong_score(board, &truth)
    })
}

/// The declarer's tricks at the end, if the play or the Result says.
fn final_tricks(
    board: &Board<'_>,
    contract: Contract,
    progress: Progress,
) -> Result<Option<u8>, Stop> {
    let (Progress { won, lost }, left) = (progress, progress.left());
    let Some(figures) = read_result(board)? else { return Ok((left == 0).then_some(won)) };
    let is_declarers = |side: Option<Seats>| side.is_none_or(|it| it.contains(contract.declarer));
    let is_adjusted = board.value(Tag::Result).is_some_and(|value| value.text.starts_with('^'));

    // The Result of a game that is to be continued may count just the tricks so far.
    let is_paused = board.play.entries.iter().any(|entry| entry.is_pause());
    let is_so_far = figures
        .iter()
        .all(|(side, tricks)| *tricks == i32::from(if is_declarers(*side) { won } else { lost }));
    if is_so_far && left > 0 && !is_adjusted && (is_paused || figures.len() == 2) {
        return Ok(None);
    }

    let mut claims = figures
        .iter()
        .map(|(side, tricks)| if is_declarers(*side) { *tricks } else { 13 - tricks } as u8);
    let tricks = claims.next().unwrap_or(won);
    let truth = if claims.any(|other| other != tricks) {
        "the two sides' tricks must add up to 13".into()
    } else if is_adjusted || (won..=won + left).contains(&tricks) {
        return Ok(Some(tricks));
    } else if left == 0 {
        format!("the declarer's side takes {}", count(won))
    } else {
        format!("the declarer's side has {} with {left} left to play", count(won))
    };
    Err(board.contradicted(Tag::Result, truth))
}

fn read_result(board: &Board<'_>) -> Result<Option<Figures>, Stop> {
    let parse = |text: &str| {
        // `+1` would be an overtrick to its writer, and one trick here.
        values::figures(text.strip_prefix('^').unwrap_or(text).trim_start())
            .filter(|figures| figures.iter().all(|(_, tricks)| (0..=13).contains(tricks)))
            .filter(|_| !text.contains('+'))
    };
    board.read(Tag::Result, parse, "write the tricks taken, from 0 to 13, as in `9` or `NS 9`")
}

fn read_score(board: &Board<'_>) -> Result<Option<Figures>, Stop> {
    board.read(Tag::Score, values::figures, "write it as `420`, `NS 420` or `NS 420 EW -420`")
}

/// A figure is a side's gain less its loss. Where both sides have one, the loser's may be 0.
fn agree(figures: &Figures, totals: Totals, declarer: Seat) -> bool {
    let all_are = |expected: &dyn Fn(Seat) -> i32| {
        let seat_of = |side: Option<Seats>| side.and_then(Seats::first).unwrap_or(declarer);
        figures.iter().all(|(side, points)| *points == expected(seat_of(*side)))
    };
    let both = totals[Seat::N] + totals[Seat::E];
    all_are(&|seat| 2 * totals[seat] - both)
        || (figures.len() == 2 && all_are(&|seat| totals[seat]))
}

fn wrong_score(board: &Board<'_>, truth: &str) -> Stop {
    let fields = board.value(Tag::Scoring).map_or("", |value| value.text).split(';');
    let is_named =
        |form: &&str| fields.clone().any(|field| field.trim().eq_ignore_ascii_case(form));
    match OTHER_TABLES.into_iter().find(is_named) {
        Some(form) => Stop::skipped(
            board.line_of(Tag::Score),
            format!("its Score can't be judged under {form} scoring; at duplicate, {truth}"),
        ),
        None => board.contradicted(Tag::Score, truth),
    }
}

pub(super) fn engine_totals(game: &Bridge) -> Totals {
    PerSide::from_fn(|seat| game.table.scores[seat])
}

fn count(tricks: u8) -> String {
    format!("{tricks} trick{}", if tricks == 1 { "" } else { "s" })
}
