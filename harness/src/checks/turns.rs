//! The list of legal actions: never empty, no repeats, nothing once the match is over, and text that reads back.

use crate::contract::{Seats, Turn};
use crate::engine::{Engine, Position};
use crate::laws::{Broken, Verdict};
use crate::spec::Notation;
use std::fmt::Display;

/// Says why nobody can act.
#[cold]
pub(crate) fn stuck(position: &Position<'_>) -> Broken {
    let Position { status, actor, chooser, about, .. } = *position;
    let (seated, none) = (position.seating.all(), format!("none, in phase {}", status.phase));
    if status.turn == Turn::Any(Seats::NONE) {
        Broken::of_kind("no-seat", "a seat on turn", none)
    } else if seated.contains(actor) && seated.contains(chooser) {
        Broken::of_kind("no-action", format_args!("a legal action for {}", actor.name()), none)
    } else {
        Broken::of_kind("unknown-seat", format_args!("a turn for one of {seated}"), status.turn)
            .advice(about.advice(
                "`Game::seating` must name every seat",
                "`seats`, in the answer to `new`, must name every seat",
            ))
    }
}

#[inline(always)]
pub(crate) fn check_distinct<A: Clone + Ord + Display>(
    legal: &[A],
    scratch: &mut Vec<A>,
) -> Verdict {
    // Most engines list actions in order, which shows at once that none comes twice.
    if legal.is_sorted_by(|one, next| one < next) { Ok(()) } else { find_repeat(legal, scratch) }
}

#[inline(never)]
fn find_repeat<A: Clone + Ord + Display>(legal: &[A], sorted: &mut Vec<A>) -> Verdict {
    legal.clone_into(sorted);
    sorted.sort_unstable();
    let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) else { return Ok(()) };
    let advice = "copies of a card give one action between them, so list that action once";
    let found = format!("`{}` twice", pair[0]);
    Err(Broken::of_kind("listed-twice", "each legal action once", found).advice(advice))
}

#[inline]
pub(crate) fn check_finished(engine: &dyn Engine) -> Verdict {
    for seat in engine.seating().seats() {
        if let Some(action) = engine.legal(seat).first() {
            let found = format!("{} is offered `{action}`", seat.name());
            return Err(Broken::of_kind(
                "offers-more",
                "no legal action once the match is over",
                found,
            ));
        }
    }
    Ok(())
}

pub(crate) fn check_notation<A: Clone + Ord + Display>(
    notation: &Notation<A>,
    choices: &[A],
) -> Option<Verdict> {
    choices.first()?;
    let unread = choices.iter().find(|action| !notation.reads_back(action));
    Some(unread.map_or(Ok(()), |action| Err(unreadable(notation, action))))
}

#[cold]
pub(crate) fn unreadable<A>(notation: &Notation<A>, action: &dyn Display) -> Broken {
    let advice = match notation.parse {
        Some(_) => {
            "make the parser in `.parsed_actions(..)` read what `Display` prints, which may hold no comma"
        }
        None => "add it to the list in `.actions(..)`",
    };
    let (expected, found) = (
        "every legal action to read back from its text",
        format!("`{action}`, which doesn't parse back"),
    );
    Broken::of_kind("unreadable", expected, found).advice(advice)
}
