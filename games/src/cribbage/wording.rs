//! What each seat must be told in Cribbage, in the referee's own words.

use super::{Event, Reason};
use crate::refereeing::Line;
use misdeal::Verdict;

pub(super) fn witness(event: Event, line: Line<'_>) -> Verdict {
    match event {
        Event::Table(event) => line.must_tell(event),
        Event::Discarded { seat, card } if seat == line.reader => {
            line.must_be(format_args!("{seat} discards {card}"))
        }
        Event::Discarded { seat, .. } | Event::DiscardedUnseen { seat } => {
            line.must_be(format_args!("{seat} discards"))
        }
        Event::Cut { card } => line.must_be(format_args!("the starter is {card}")),
        Event::Go { seat } => line.must_be(format_args!("{seat} says go")),
        Event::CountEnds => line.must_be(format_args!("the count ends")),
        Event::Shown { seat, cards } => line.must_be(format_args!("{seat} shows {cards}")),
        Event::CribShown { seat, cards } => line.must_be(format_args!("{seat}'s crib is {cards}")),
        Event::Pegged { seat, points, reason, total } => {
            let reason = name_of(reason);
            line.must_be(format_args!("{seat} pegs {points} for {reason} (total {total})"))
        }
    }
}

fn name_of(reason: Reason) -> &'static str {
    match reason {
        Reason::Heels => "his heels",
        Reason::Fifteen => "fifteen",
        Reason::ThirtyOne => "thirty-one",
        Reason::Pairs => "pairs",
        Reason::Run => "a run",
        Reason::Go => "the go",
        Reason::Fifteens => "fifteens",
        Reason::Runs => "runs",
        Reason::Flush => "a flush",
        Reason::Nobs => "his nobs",
    }
}
