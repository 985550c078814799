//! What each seat must be told in Euchre, in the referee's own words.

use super::{Event, Making};
use crate::refereeing::Line;
use misdeal::Verdict;

pub(super) fn witness(event: Event, line: Line<'_>) -> Verdict {
    match event {
        Event::Table(event) => line.must_tell(event),
        Event::TurnedUp { card } => line.must_be(format_args!("the upcard is {card}")),
        Event::Passed { seat } => line.must_be(format_args!("{seat} passes")),
        Event::Made(Making { maker, trumps, ordered, alone }) => {
            let suit = trumps.name();
            match (ordered, alone) {
                (true, false) => line.must_be(format_args!("{maker} orders {suit}")),
                (true, true) => line.must_be(format_args!("{maker} orders {suit} alone")),
                (false, false) => line.must_be(format_args!("{maker} calls {suit}")),
                (false, true) => line.must_be(format_args!("{maker} calls {suit} alone")),
            }
        }
        Event::DefendsAlone { seat } => line.must_be(format_args!("{seat} defends alone")),
        // It is the upcard, which all have seen.
        Event::PickedUp { seat, card } => line.must_be(format_args!("{seat} picks up {card}")),
        Event::Discarded { seat, card } if seat == line.reader => {
            line.must_be(format_args!("{seat} discards {card}"))
        }
        Event::Discarded { seat, .. } | Event::DiscardedUnseen { seat } => {
            line.must_be(format_args!("{seat} discards"))
        }
    }
}
