//! Replaying the Play section. Each row is a trick, and each column a seat, whoever leads.

use super::board::{Board, Tag, Text};
use super::deal::Hands;
use super::values;
use crate::bridge::{Action, Bridge, Contract};
use crate::table::Phase;
use misdeal::{Card, Desk, Seat, Seating, Stop};

/// The complete tricks of the recorded play.
#[derive(Clone, Copy, Default)]
pub(super) struct Progress {
    /// By the declarer's side.
    pub won: u8,
    pub lost: u8,
}

impl Progress {
    pub fn left(self) -> u8 {
        13u8.saturating_sub(self.won + self.lost)
    }
}

pub(super) fn check_empty(board: &Board<'_>) -> Result<(), Stop> {
    match board.play.entries.iter().find(|entry| !entry.is_gap()) {
        Some(entry) => Err(entry.fails("is played, but the deal is passed out")),
        None => Ok(()),
    }
}

/// Plays each card in its turn, until one isn't given.
pub(super) fn replay(
    board: &Board<'_>,
    desk: &mut dyn Desk<Bridge>,
    contract: Contract,
) -> Result<Progress, Stop> {
    let (leader, mut progress) = (desk.game().table.turn, Progress::default());
    if board.play.entries.iter().all(|entry| entry.is_gap()) {
        return Ok(progress);
    }
    if board.read(Tag::Play, values::seat, values::SEATS)?.is_some_and(|seat| seat != leader) {
        return Err(board.contradicted(Tag::Play, format!("{leader} leads against {contract}")));
    }
    let mut rows = board.play.entries.chunks(4).map(|entries| Row::new(entries, leader));
    let mut broken_off = None;
    for mut row in rows.by_ref().take(13) {
        let before = desk.game().table;
        let mut trick = before.trick;
        while let Some(entry) = row.0[desk.game().table.turn.index()].take() {
            let seat = desk.game().table.turn;
            let card = held_card(entry, seat, &before.hands, progress.won + progress.lost + 1)?;
            desk.act(entry.line, seat, Action::Play(card))?;
            trick.play(seat, card);
        }
        if trick.players().len() < 4 {
            broken_off = Some(row);
            break;
        }
        // The engine clears the last trick away as it scores, so that one is counted here.
        let winner = match desk.game().table.phase {
            Phase::Playing => Some(desk.game().table.turn),
            _ => trick.winning(contract.bid.strain.trumps()).map(|(seat, _)| seat),
        };
        match winner {
            Some(seat) if contract.belongs_to(seat) => progress.won += 1,
            _ => progress.lost += 1,
        }
    }
    check_unplayed(broken_off.into_iter().chain(rows), desk.game(), progress)?;
    Ok(progress)
}

/// The cards given for one trick, by seat.
struct Row<'t>([Option<Text<'t>>; 4]);

impl<'t> Row<'t> {
    fn new(entries: &[Text<'t>], first_column: Seat) -> Row<'t> {
        let mut row = [None; 4];
        for (column, entry) in entries.iter().enumerate().filter(|(_, entry)| !entry.is_gap()) {
            row[Seating::COMPASS.left_of(first_column, column).index()] = Some(*entry);
        }
        Row(row)
    }
}

fn held_card(entry: Text<'_>, seat: Seat, hands: &Hands, trick: u8) -> Result<Card, Stop> {
    let card = values::card(entry.text)
        .ok_or_else(|| entry.fails("is not a card: write the suit, then the rank, as in `SA`"))?;
    match Seat::COMPASS.into_iter().find(|holder| hands[*holder].contains(card)) {
        Some(holder) if holder == seat => Ok(card),
        Some(holder) => {
            Err(entry
                .fails(format!("is in {seat}'s column of trick {trick}, but {holder} holds it")))
        }
        None => Err(entry.fails(format!("in trick {trick} has been played already"))),
    }
}

/// The engine can't go past an unknown card, but those after it must still be possible.
fn check_unplayed<'t>(
    rows: impl Iterator<Item = Row<'t>>,
    game: &Bridge,
    progress: Progress,
) -> Result<(), Stop> {
    let (mut hands, mut trick) = (game.table.hands, game.table.trick);
    let mut number = progress.won + progress.lost;
    for row in rows {
        number = number.saturating_add(1);
        for (seat, entry) in Seat::COMPASS.into_iter().zip(row.0) {
            let Some(entry) = entry else { continue };
            if number > 13 {
                return Err(entry.fails("comes after the last trick"));
            }
            let card = held_card(entry, seat, &hands, number)?;
            if !trick.following(hands[seat], game.trumps()).contains(card) {
                return Err(entry.fails(format!("is a revoke: {seat} must follow suit")));
            }
            hands[seat].remove(card);
        }
        trick = Default::default();
    }
    Ok(())
}
