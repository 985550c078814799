//! What each seat must be told in Spades, in the referee's own words.

use super::Event;
use crate::refereeing::Line;
use misdeal::Verdict;

pub(super) fn witness(event: Event, line: Line<'_>) -> Verdict {
    match event {
        Event::Table(event) => line.must_tell(event),
        Event::Looked { seat } => line.must_be(format_args!("{seat} looks")),
        Event::BidBlind { seat } => line.must_be(format_args!("{seat} bids blind nil")),
        Event::PickedUp { seat, .. } if seat != line.reader => line.must_be_absent(),
        Event::PickedUp { seat, cards } => line.must_be(format_args!("{seat} picks up {cards}")),
        Event::Bid { seat, tricks: 0 } => line.must_be(format_args!("{seat} bids nil")),
        Event::Bid { seat, tricks } => line.must_be(format_args!("{seat} bids {tricks}")),
        Event::Bags { side, taken, carried } => {
            let bags = if taken == 1 { "bag" } else { "bags" };
            line.must_be(format_args!("{side} takes {taken} {bags}, carries {carried}"))
        }
    }
}
