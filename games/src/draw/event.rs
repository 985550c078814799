//! The events that draw-and-discard games share.

use super::cards::text;
use crate::table::TableEvent;
use misdeal::{Card, Event, NoEvent, Seat, Seats};
use std::fmt;

/// What a [`DrawTable`](super::DrawTable) reports. `E` is any further event of the game's own.
///
/// ```
/// use misdeal::{Event, Seat};
/// use misdeal_games::draw::DrawEvent;
///
/// let drew: DrawEvent = DrawEvent::Drew { seat: Seat::N, card: "AS".parse().ok() };
/// assert_eq!(drew.seen_by(Seat::E).unwrap().to_string(), "N draws a card");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum DrawEvent<E = NoEvent> {
    /// A seat gets its hand.
    Dealt { seat: Seat, cards: Vec<Card> },
    /// `Dealt`, to one who can't see the cards.
    DealtUnseen { seat: Seat, count: usize },
    /// A card begins the discard pile.
    TurnedUp { card: Card },
    /// A seat takes the top of the stock. Only that seat is told the card.
    Drew { seat: Seat, card: Option<Card> },
    /// A seat takes the top of the discard pile.
    Took { seat: Seat, card: Card },
    /// A card goes from a hand to the discard pile.
    Played { seat: Seat, card: Card },
    /// The same, in a game that calls it discarding.
    Discarded { seat: Seat, card: Card },
    /// A seat lays down a new meld.
    Melded { seat: Seat, cards: Vec<Card> },
    /// A seat adds to the meld with this index. It prints as a number from 1.
    LaidOff { seat: Seat, card: Card, meld: usize },
    /// A seat turns its hand face up.
    Revealed { seat: Seat, cards: Vec<Card> },
    /// So many discards, from the bottom, become the stock.
    Reshuffled { count: usize },
    /// A seat misses its turn.
    Skipped { seat: Seat },
    /// Play goes the other way round.
    Reversed,
    /// A side's points for the deal, and its new total.
    Scored { side: Seats, points: i32, total: i32 },
    /// The cards are gathered for the deal with this number.
    NextDeal { deal: u32, dealer: Seat },
    /// The cards are gathered and the match is over. Each winning side has one of these.
    Wins { side: Seats, shared: bool },
    /// One of the game's own.
    Own(E),
}

impl<E> DrawEvent<E> {
    /// Whether the cards have been gathered, so that a view forgets the deal.
    pub fn ends_deal(&self) -> bool {
        matches!(self, DrawEvent::NextDeal { .. } | DrawEvent::Wins { .. })
    }
}

impl<E: Event> Event for DrawEvent<E> {
    fn seen_by(&self, viewer: Seat) -> Option<Self> {
        use DrawEvent::*;
        match *self {
            Dealt { seat, ref cards } if seat != viewer => {
                Some(DealtUnseen { seat, count: cards.len() })
            }
            Drew { seat, card } => Some(Drew { seat, card: card.filter(|_| seat == viewer) }),
            Own(ref event) => event.seen_by(viewer).map(Own),
            Dealt { .. }
            | DealtUnseen { .. }
            | TurnedUp { .. }
            | Took { .. }
            | Played { .. }
            | Discarded { .. }
            | Melded { .. }
            | LaidOff { .. }
            | Revealed { .. }
            | Reshuffled { .. }
            | Skipped { .. }
            | Reversed
            | Scored { .. }
            | NextDeal { .. }
            | Wins { .. } => Some(self.clone()),
        }
    }

    fn cards(&self, named: &mut Vec<Card>) {
        use DrawEvent::*;
        match self {
            Dealt { cards, .. } | Melded { cards, .. } | Revealed { cards, .. } => {
                named.extend(cards)
            }
            Drew { card, .. } => named.extend(card),
            TurnedUp { card }
            | Took { card, .. }
            | Played { card, .. }
            | Discarded { card, .. }
            | LaidOff { card, .. } => named.push(*card),
            Own(event) => event.cards(named),
            DealtUnseen { .. }
            | Reshuffled { .. }
            | Skipped { .. }
            | Reversed
            | Scored { .. }
            | NextDeal { .. }
            | Wins { .. } => {}
        }
    }
}

impl<E: fmt::Display> fmt::Display for DrawEvent<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use DrawEvent::*;
        let cards = |count: usize| if count == 1 { "card" } else { "cards" };
        match *self {
            Dealt { seat, ref cards } => write!(f, "{seat} is dealt {}", text(cards)),
            DealtUnseen { seat, count } => write!(f, "{seat} is dealt {count} {}", cards(count)),
            TurnedUp { card } => write!(f, "the upcard is {card}"),
            Drew { seat, card: Some(card) } => write!(f, "{seat} draws {card}"),
            Drew { seat, card: None } => write!(f, "{seat} draws a card"),
            Took { seat, card } => write!(f, "{seat} takes {card}"),
            Played { seat, card } => TableEvent::Played { seat, card }.fmt(f),
            Discarded { seat, card } => write!(f, "{seat} discards {card}"),
            Melded { seat, ref cards } => write!(f, "{seat} melds {}", text(cards)),
            LaidOff { seat, card, meld } => {
                write!(f, "{seat} lays off {card} on meld {}", meld + 1)
            }
            Revealed { seat, ref cards } if cards.is_empty() => write!(f, "{seat} has no cards"),
            Revealed { seat, ref cards } => write!(f, "{seat} shows {}", text(cards)),
            Reshuffled { count } => {
                write!(f, "the discards are shuffled into a stock of {count} {}", cards(count))
            }
            Skipped { seat } => write!(f, "{seat} misses a turn"),
            Reversed => f.write_str("play turns round"),
            Scored { side, points, total } => TableEvent::Scored { side, points, total }.fmt(f),
            NextDeal { deal, dealer } => TableEvent::NextDeal { deal, dealer }.fmt(f),
            Wins { side, shared } => TableEvent::Wins { side, shared }.fmt(f),
            Own(ref event) => event.fmt(f),
        }
    }
}
