//! What a deal of Hearts costs, and when the match ends.

use super::rules::{Moon, Rules, Ties};
use crate::table::{PerSeat, TrickTable};
use misdeal::{Card, CardSet, Rank, Seat, Seats, Suit};

pub(super) const HEARTS: CardSet = CardSet::suit(Suit::Hearts);
pub(super) const QUEEN_OF_SPADES: Card = Card::new(Rank::Queen, Suit::Spades);
pub(super) const JACK_OF_DIAMONDS: Card = Card::new(Rank::Jack, Suit::Diamonds);
pub(super) const POINT_CARDS: CardSet = HEARTS.with(QUEEN_OF_SPADES);

/// The seat that has taken all 26 points.
pub(super) fn shooter(taken: &PerSeat<CardSet, 4>) -> Option<Seat> {
    Seat::COMPASS.into_iter().find(|seat| (POINT_CARDS - taken[*seat]).is_empty())
}

/// A seat's points for the deal.
pub(super) fn points(rules: &Rules, taken: &PerSeat<CardSet, 4>, seat: Seat) -> i32 {
    let cards = taken[seat];
    let points = match (shooter(taken).map(|shooter| shooter == seat), rules.moon) {
        (None, _) => {
            (cards & HEARTS).len() as i32 + if cards.contains(QUEEN_OF_SPADES) { 13 } else { 0 }
        }
        (Some(true), Moon::Subtract) => -26,
        (Some(false), Moon::Add) => 26,
        (Some(_), _) => 0,
    };
    if rules.jack_of_diamonds && cards.contains(JACK_OF_DIAMONDS) { points - 10 } else { points }
}

/// Who has won, if these scores end the match.
pub(super) fn winners(rules: &Rules, table: &TrickTable<4>) -> Option<Seats> {
    let lowest = table.lowest();
    let decided = lowest.len() == 1 || rules.ties == Ties::Share;
    (table.top_score() >= rules.target && decided).then_some(lowest)
}
