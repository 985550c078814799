//! What each seat must be told in Gin Rummy, in the referee's own words.

use super::{Call, Event, Way};
use crate::refereeing::Line;
use crate::table::TableEvent;
use misdeal::{Broken, Card, Verdict};

pub(super) fn witness(event: &Event, line: Line<'_>) -> Verdict {
    match *event {
        Event::Dealt { seat, ref cards } if seat == line.reader => {
            line.must_be(format_args!("{seat} is dealt {}", in_order(cards)))
        }
        Event::Dealt { seat, ref cards } => {
            line.must_be(format_args!("{seat} is dealt {} cards", cards.len()))
        }
        Event::TurnedUp { card } => line.must_be(format_args!("the upcard is {card}")),
        Event::Drew { seat, card: Some(card) } if seat == line.reader => {
            line.must_be(format_args!("{seat} draws {card}"))
        }
        Event::Drew { seat, .. } => line.must_be(format_args!("{seat} draws a card")),
        Event::Took { seat, card } => line.must_be(format_args!("{seat} takes {card}")),
        Event::Discarded { seat, card } => line.must_be(format_args!("{seat} discards {card}")),
        Event::Revealed { seat, ref cards } => {
            line.must_be(format_args!("{seat} shows {}", in_order(cards)))
        }
        Event::Melded { seat, ref cards } => {
            line.must_be(format_args!("{seat} melds {}", in_order(cards)))
        }
        Event::LaidOff { seat, card, meld } => {
            line.must_be(format_args!("{seat} lays off {card} on meld {}", meld + 1))
        }
        Event::Scored { side, points, total } => {
            line.must_tell(TableEvent::Scored { side, points, total })
        }
        Event::NextDeal { deal, dealer } => line.must_tell(TableEvent::NextDeal { deal, dealer }),
        Event::Wins { side, shared } => line.must_tell(TableEvent::Wins { side, shared }),
        Event::Own(call) => witness_call(call, line),
        Event::DealtUnseen { .. }
        | Event::Played { .. }
        | Event::Reshuffled { .. }
        | Event::Skipped { .. }
        | Event::Reversed => Err(Broken::new("an event of Gin Rummy", format_args!("{event:?}"))),
    }
}

fn witness_call(call: Call, line: Line<'_>) -> Verdict {
    match call {
        Call::Passed { seat } => line.must_be(format_args!("{seat} passes")),
        Call::Knocked { seat, card: Some(card) } => {
            line.must_be(format_args!("{seat} knocks with {card}"))
        }
        Call::Knocked { seat, card: None } => line.must_be(format_args!("{seat} declares big gin")),
        Call::Deadwood { seat, points } => {
            line.must_be(format_args!("{seat} has {points} in deadwood"))
        }
        Call::Won { seat, points, by } => {
            let way = match by {
                Way::Knock => "a knock",
                Way::Gin => "gin",
                Way::BigGin => "big gin",
                Way::Undercut => "an undercut",
            };
            line.must_be(format_args!("{seat} wins {points} by {way}"))
        }
        Call::DeadHand => line.must_be(format_args!("the hand is dead")),
        Call::GameBonus { seat, points } => {
            line.must_be(format_args!("{seat} gets {points} for the game"))
        }
        Call::BoxBonus { seat, points } => {
            line.must_be(format_args!("{seat} gets {points} for boxes"))
        }
    }
}

fn in_order(cards: &[Card]) -> String {
    Vec::from_iter(cards.iter().map(Card::to_string)).join(" ")
}
