//! Bots for Spades, and the deals that suit them.

use super::pack::{JOKERS, SPADES, Trumps};
use super::{Action, Spades, View};
use crate::table::{partner, tactics};
use misdeal::{Card, CardSet, Rank, Seats, Spec, Stack};

pub(super) fn declare(spec: Spec<Spades>) -> Spec<Spades> {
    spec.bot("sound", |view, legal, _| choose(view, legal, Action::Look, likely_tricks))
        .bot("nil_bidder", |view, legal, _| choose(view, legal, Action::Blind, nil_if_weak))
        .bot("sandbagger", |view, legal, _| choose(view, legal, Action::Look, |_| 1))
        .finishing("sound", 12)
        .skew(one_side_has_everything)
        .skew(one_seat_has_the_spades)
}

#[inline]
fn choose(view: &View, legal: &[Action], unseen: Action, bid: fn(&View) -> u8) -> Action {
    match legal[legal.len() - 1] {
        only if legal.len() == 1 => only,
        Action::Look | Action::Blind => unseen,
        most @ Action::Bid(_) => Action::Bid(bid(view)).clamp(legal[0], most),
        Action::Play(_) => Action::Play(play(view, legal)),
    }
}

fn likely_tricks(view: &View) -> u8 {
    let (hand, spades) = (view.table.hand, view.table.hand & SPADES);
    let (lowest_top, usual_length) = if view.jokers { (Rank::Ace, 4) } else { (Rank::Queen, 3) };
    let side_winners = ((hand - SPADES) & CardSet::rank_and_up(Rank::King)).len();
    let top_spades = (spades & (CardSet::rank_and_up(lowest_top) | JOKERS)).len();
    (side_winners + top_spades + spades.len().saturating_sub(usual_length)).max(1) as u8
}

fn nil_if_weak(view: &View) -> u8 {
    Some(likely_tricks(view)).filter(|tricks| *tricks > 2).unwrap_or(0)
}

fn play(view: &View, legal: &[Action]) -> Card {
    let cards = tactics::cards_among(legal, |action| {
        if let Action::Play(card) = action { Some(card) } else { None }
    });
    let (seat, trick) = (view.table.seat, &view.table.trick);
    if view.bids[seat] == Some(0) {
        return tactics::duck(cards, trick, Trumps);
    }
    // A partner who bid nil is to be overtaken.
    let friends =
        if view.bids[partner(seat)] == Some(0) { Seats::NONE } else { partner(seat).into() };
    let aces = cards & CardSet::rank(Rank::Ace);
    tactics::take(if trick.is_empty() { aces.or(cards) } else { cards }, trick, Trumps, friends)
}

fn one_side_has_everything(stack: &mut Stack<'_>) {
    let seat = stack.any_seat();
    stack.give(seat, SPADES, 7);
    stack.give(partner(seat), SPADES, 6);
    for rank in [Rank::Ace, Rank::King, Rank::Queen, Rank::Jack] {
        stack.give(seat, CardSet::rank(rank), 2);
        stack.give(partner(seat), CardSet::rank(rank), 2);
    }
}

fn one_seat_has_the_spades(stack: &mut Stack<'_>) {
    let (seat, spades) = (stack.any_seat(), stack.rng().between(11, 13));
    stack.give(seat, SPADES, spades as usize);
    stack.give(seat, CardSet::rank(Rank::Ace), 2);
}
