//! The events that every trick-taking game has.

use misdeal::{Card, CardSet, Event, Seat, Seats};
use std::fmt;

/// What a [`TrickTable`](super::TrickTable) reports. A game with events of its own wraps these in
/// one variant, and implements `From<TableEvent>`.
///
/// ```
/// use misdeal::{Event, Seat};
/// use misdeal_games::table::TableEvent;
///
/// let dealt = TableEvent::Dealt { seat: Seat::N, cards: "AS KS".parse()?, face_down: false };
/// assert_eq!(dealt.seen_by(Seat::E).unwrap().to_string(), "N is dealt 2 cards");
/// # Ok::<(), misdeal::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum TableEvent {
    /// A seat gets its hand. It may look at once unless the cards are `face_down`.
    Dealt { seat: Seat, cards: CardSet, face_down: bool },
    /// `Dealt`, to one who can't see the cards.
    DealtUnseen { seat: Seat, count: u8 },
    /// A card is played to the trick.
    Played { seat: Seat, card: Card },
    /// A seat takes in the trick with this number, counted from 1.
    Won { seat: Seat, trick: u8 },
    /// A side's points for the deal, and its new total.
    Scored { side: Seats, points: i32, total: i32 },
    /// The cards are gathered for the deal with this number.
    NextDeal { deal: u32, dealer: Seat },
    /// The cards are gathered and the match is over. Each winning side has one of these.
    Wins { side: Seats, shared: bool },
}

impl Event for TableEvent {
    fn seen_by(&self, viewer: Seat) -> Option<TableEvent> {
        Some(match *self {
            TableEvent::Dealt { seat, cards, face_down } if face_down || seat != viewer => {
                TableEvent::DealtUnseen { seat, count: cards.len() as u8 }
            }
            TableEvent::Dealt { .. }
            | TableEvent::DealtUnseen { .. }
            | TableEvent::Played { .. }
            | TableEvent::Won { .. }
            | TableEvent::Scored { .. }
            | TableEvent::NextDeal { .. }
            | TableEvent::Wins { .. } => *self,
        })
    }

    fn cards(&self, named: &mut Vec<Card>) {
        match *self {
            TableEvent::Dealt { cards, .. } => named.extend(cards),
            TableEvent::Played { card, .. } => named.push(card),
            TableEvent::DealtUnseen { .. }
            | TableEvent::Won { .. }
            | TableEvent::Scored { .. }
            | TableEvent::NextDeal { .. }
            | TableEvent::Wins { .. } => {}
        }
    }
}

impl fmt::Display for TableEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            TableEvent::Dealt { seat, cards, face_down: false } => {
                write!(f, "{seat} is dealt {cards}")
            }
            TableEvent::Dealt { seat, cards, face_down: true } => {
                write!(f, "{seat} is dealt {cards} face down")
            }
            TableEvent::DealtUnseen { seat, count: 1 } => write!(f, "{seat} is dealt 1 card"),
            TableEvent::DealtUnseen { seat, count } => write!(f, "{seat} is dealt {count} cards"),
            TableEvent::Played { seat, card } => write!(f, "{seat} plays {card}"),
            TableEvent::Won { seat, trick } => write!(f, "{seat} wins trick {trick}"),
            TableEvent::Scored { side, points, total } => {
                write!(f, "{side} scores {points}, total {total}")
            }
            TableEvent::NextDeal { deal, dealer } => write!(f, "deal {deal} is {dealer}'s"),
            TableEvent::Wins { side, shared: false } => write!(f, "{side} wins the match"),
            TableEvent::Wins { side, shared: true } => write!(f, "{side} shares the win"),
        }
    }
}
