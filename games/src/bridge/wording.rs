//! What each seat must be told in Bridge, in the referee's own words.

use super::{Bid, Call, Contract, Doubling, Event, Strain};
use crate::refereeing::Line;
use misdeal::{Seats, Verdict};
use std::fmt;

pub(super) fn witness(event: Event, line: Line<'_>) -> Verdict {
    match event {
        Event::Table(event) => line.must_tell(event),
        Event::Board { number, dealer, vulnerable } => {
            let sides = match vulnerable {
                Seats::NONE => "none",
                Seats::NS => "NS",
                Seats::EW => "EW",
                _ => "both",
            };
            line.must_be(format_args!("board {number}, dealer {dealer}, {sides} vulnerable"))
        }
        Event::Called { seat, call } => match call {
            Call::Pass => line.must_be(format_args!("{seat} passes")),
            Call::Double => line.must_be(format_args!("{seat} doubles")),
            Call::Redouble => line.must_be(format_args!("{seat} redoubles")),
            Call::Bid(bid) => line.must_be(format_args!("{seat} bids {}", Written(bid))),
        },
        Event::Contract(contract) => {
            line.must_be(format_args!("the contract is {}", Written(contract)))
        }
        Event::PassedOut => line.must_be(format_args!("the deal is passed out")),
        Event::Dummy { seat, cards } => line.must_be(format_args!("{seat} lays down {cards}")),
        Event::Result { contract, tricks } => {
            let (needed, contract) = (6 + contract.bid.level, Written(contract));
            if tricks < needed {
                line.must_be(format_args!("{contract} is down {}", needed - tricks))
            } else if tricks > needed {
                line.must_be(format_args!("{contract} is made with {} over", tricks - needed))
            } else {
                line.must_be(format_args!("{contract} is made"))
            }
        }
        Event::Honours { seat, points } => {
            line.must_be(format_args!("{seat} has {points} for honours"))
        }
        Event::BelowTheLine { side, games, part_score } => match games {
            0 => line.must_be(format_args!("{side} has {part_score} toward game")),
            1 => line.must_be(format_args!("{side} has a game, and {part_score} toward the next")),
            _ => line.must_be(format_args!("{side} has {games} games")),
        },
    }
}

/// A bid or a contract as the referee writes it, such as `3NT` or `4SX by W`.
pub(super) struct Written<T>(pub(super) T);

impl fmt::Display for Written<Bid> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let strain = match self.0.strain {
            Strain::Clubs => "C",
            Strain::Diamonds => "D",
            Strain::Hearts => "H",
            Strain::Spades => "S",
            Strain::NoTrumps => "NT",
        };
        write!(f, "{}{strain}", self.0.level)
    }
}

impl fmt::Display for Written<Contract> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Contract { bid, doubling, declarer } = self.0;
        let crosses = match doubling {
            Doubling::Undoubled => "",
            Doubling::Doubled => "X",
            Doubling::Redoubled => "XX",
        };
        write!(f, "{}{crosses} by {declarer}", Written(bid))
    }
}
