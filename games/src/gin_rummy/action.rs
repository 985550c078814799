//! What a seat can do in Gin Rummy.

use misdeal::{Card, CardSet};
use std::fmt;

/// An action in Gin Rummy. After a knock, the table arranges the melds and lays off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// `pass`: decline the upcard.
    Pass,
    /// `draw`: take the top of the stock.
    Draw,
    /// `take`: take the upcard.
    Take,
    /// `discard 9C`.
    Discard(Card),
    /// `knock 9C`: discard that card and end the deal. With no deadwood left, it is gin.
    Knock(Card),
    /// `big gin`: end the deal with eleven cards in melds.
    BigGin,
}

impl Action {
    pub(super) fn all() -> impl Iterator<Item = Action> {
        let cards = CardSet::FULL.iter().flat_map(|it| [Action::Discard(it), Action::Knock(it)]);
        [Action::Pass, Action::Draw, Action::Take, Action::BigGin].into_iter().chain(cards)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Pass => f.write_str("pass"),
            Action::Draw => f.write_str("draw"),
            Action::Take => f.write_str("take"),
            Action::Discard(card) => write!(f, "discard {card}"),
            Action::Knock(card) => write!(f, "knock {card}"),
            Action::BigGin => f.write_str("big gin"),
        }
    }
}
