//! Replaying the Play section on the engine.

use super::board::Board;
use super::holdings::{Holdings, Progress, first_column, row};
use crate::bridge::{Action, Bridge, Contract};
use crate::table::Phase;
use misdeal::{Desk, Stop};

/// Plays each card in its turn, until one isn't given.
pub(super) fn replay(
    board: &Board<'_>,
    desk: &mut dyn Desk<Bridge>,
    contract: Contract,
) -> Result<Progress, Stop> {
    let (mut holdings, mut progress) =
        (Holdings::new(desk.game().table.hands), Progress::default());
    if !board.play.has_moves() {
        return Ok(progress);
    }
    let first_column = first_column(board, desk.game().table.turn, contract)?;
    for (number, entries) in (1..=13).zip(board.play.entries.chunks(4)) {
        let (mut row, mut trick) = (row(entries, first_column), desk.game().table.trick);
        while let Some(entry) = row[desk.game().table.turn.index()].take_if(|it| !it.is_gap()) {
            let seat = desk.game().table.turn;
            let card = holdings.take(entry, seat, number)?;
            desk.act(entry.line, seat, Action::Play(card))?;
            trick.play(seat, card);
        }
        // The engine clears the last trick away as it scores, so that one is counted here.
        let winner = match desk.game().table.phase {
            _ if trick.players().len() < 4 => None,
            Phase::Playing => Some(desk.game().table.turn),
            _ => trick.winning(contract.bid.strain.trumps()).map(|(seat, _)| seat),
        };
        let Some(winner) = winner else { break };
        progress.count(winner, contract);
    }
    Ok(progress)
}
