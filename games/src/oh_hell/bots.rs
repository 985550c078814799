//! Bots for Oh Hell.

use super::{Action, OhHell, View};
use crate::table::tactics;
use misdeal::{CardSet, Rank, Seats, Spec};

pub(super) fn declare(spec: Spec<OhHell>) -> Spec<OhHell> {
    spec.bot("sound", |view, legal, _| choose(view, legal, likely_tricks))
        .bot("zero_bidder", |view, legal, _| choose(view, legal, |_| 0))
        // The schedule ends every match, so no style need give way before the longest is over.
        .finishing("sound", 33)
}

fn likely_tricks(view: &View) -> u8 {
    let trumps = view.trumps.map_or(CardSet::EMPTY, CardSet::suit);
    let winners = CardSet::rank(Rank::Ace) | (trumps & CardSet::rank_and_up(Rank::Seven));
    (view.table.hand & winners).len() as u8
}

#[inline]
fn choose(view: &View, legal: &[Action], bid: fn(&View) -> u8) -> Action {
    let (table, trumps) = (&view.table, view.trumps);
    let Some(own_bid) = view.bids[table.seat] else {
        let wanted = Action::Bid(bid(view));
        return *legal.iter().find(|action| **action >= wanted).unwrap_or(&legal[legal.len() - 1]);
    };
    let cards = table.trick.following(table.hand, trumps);
    match legal {
        [only] => *only,
        _ if table.tricks[table.seat] == own_bid => {
            Action::Play(tactics::duck(cards, &table.trick, trumps))
        }
        _ => Action::Play(tactics::take(cards, &table.trick, trumps, Seats::NONE)),
    }
}
