//! How a process answers a pair: it is sent the same requests again, and must come to the same positions.

use super::program::Program;
use super::protocol::PositionLine;
use super::rerun::{Rerun, end_of_deal, exchange_of};
use super::restored_views::compare_views;
use crate::engine::{Origin, Pair, Position, Request};
use crate::laws::Checked;

/// `first` is the pair's position in the log.
pub(super) fn play_again(
    program: &Program,
    pair: &Pair,
    position: &Position<'_>,
    first: usize,
) -> Checked<bool> {
    let (Position { about, log, .. }, mut plan) = (position, position.plan.clone());
    let saved = match &pair.origin {
        Origin::Saved(saved) | Origin::SavedLast(saved) => Some(saved),
        _ => None,
    };
    let (last, when) = match &pair.origin {
        Origin::Start(start) => {
            plan.setup.start.clone_from(start);
            (end_of_deal(log, first), "when the deal was played again, from a `start`")
        }
        Origin::Saved(_) | Origin::SavedLast(_) => {
            (end_of_deal(log, first), "when the deal was played on from a `restore`")
        }
        Origin::New | Origin::Swapped(_) => {
            (if first == 0 { log.len() - 1 } else { first }, "when the match was played again")
        }
    };
    let first = if let Origin::New = pair.origin { 0 } else { first };
    let (positions, mut rerun) =
        (&log[first..=last], Rerun::new(program, position, &log[first], when)?);
    rerun.loan.queue(program.new_match(&plan));
    let restore = saved.cloned().map(Request::Restore);
    restore.iter().for_each(|restore| rerun.loan.queue(program.line(restore, about)));
    positions[1..].iter().for_each(|logged| rerun.loan.queue(exchange_of(logged).request.clone()));
    if restore.is_some() && rerun.hear(&positions[0], |_, _| Ok(()))?.is_none() {
        return Ok(false);
    }
    for logged in positions {
        let then = exchange_of(logged);
        let heard = rerun.hear(logged, |loan, now| match now.answer == then.answer {
            true => Ok(None),
            false => Ok(Some([loan.read::<PositionLine>(now)?, loan.read(then)?])),
        });
        let Some(lines) = heard? else { return Ok(false) };
        let Some([now, then]) = lines else { continue };
        // An engine that deals for itself may rightly take the deal's number into account.
        if matches!(pair.origin, Origin::Start(_)) && now.dealt != then.dealt {
            return Ok(false);
        } else if let Some(difference) = now.departure_from(&then) {
            return Err(pair.broken(&difference, about).at(logged.number));
        }
    }
    drop(rerun);
    if let Some(saved) = saved {
        compare_views(program, (pair, saved), position, first)?;
    }
    // Any new match stands where the first position does, whatever `restore` does.
    Ok(first > 0 || restore.is_none())
}
