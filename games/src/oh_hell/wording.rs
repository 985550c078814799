//! What each seat must be told in Oh Hell, in the referee's own words.

use super::Event;
use crate::refereeing::Line;
use misdeal::Verdict;

pub(super) fn witness(event: Event, line: Line<'_>) -> Verdict {
    match event {
        Event::Table(event) => line.must_tell(event),
        Event::TurnedUp { card: Some(card) } => line.must_be(format_args!("the upcard is {card}")),
        Event::TurnedUp { card: None } => line.must_be(format_args!("there are no trumps")),
        Event::Bid { seat, tricks } => line.must_be(format_args!("{seat} bids {tricks}")),
        Event::Trumps { suit } => line.must_be(format_args!("{} are trumps", suit.name())),
    }
}
