//! What each seat must be told in Hearts, in the referee's own words.

use super::Event;
use crate::refereeing::Line;
use misdeal::Verdict;

pub(super) fn witness(event: Event, line: Line<'_>) -> Verdict {
    match event {
        Event::Table(event) => line.must_tell(event),
        Event::Passed { seat, to, card } if seat == line.reader => {
            line.must_be(format_args!("{seat} passes {card} to {to}"))
        }
        Event::Passed { seat, to, .. } | Event::PassedUnseen { seat, to } => {
            line.must_be(format_args!("{seat} passes a card to {to}"))
        }
        Event::Received { seat, .. } if seat != line.reader => line.must_be_absent(),
        Event::Received { seat, cards } => line.must_be(format_args!("{seat} receives {cards}")),
        Event::ShotTheMoon { seat } => line.must_be(format_args!("{seat} shoots the moon")),
    }
}
