//! Bots for Bridge, and the deals that suit them.

use super::{Action, Bid, Bridge, Strain, View};
use crate::table::{partner, tactics};
use misdeal::{Card, CardSet, Rank, Spec, Stack, Suit};

pub(super) fn declare(spec: Spec<Bridge>) -> Spec<Bridge> {
    spec.bot("sound", |view, legal, _| choose(view, legal, || natural(view, 0)))
        .bot("slam_bidder", |view, legal, _| choose(view, legal, || natural(view, 8)))
        .bot("passer", |view, legal, _| choose(view, legal, || None))
        .bot("doubler", |view, legal, _| {
            let double = legal
                .get(1)
                .copied()
                .filter(|call| matches!(call, Action::Double | Action::Redouble));
            choose(view, legal, || natural(view, 0).filter(|bid| legal.contains(bid)).or(double))
        })
        .finishing("sound", 16)
        .skew(one_side_has_the_honours)
}

#[inline]
fn choose(view: &View, legal: &[Action], call: impl FnOnce() -> Option<Action>) -> Action {
    match legal[0] {
        only if legal.len() == 1 => only,
        Action::Play(card) => Action::Play(play(view, card)),
        _ => call().filter(|call| legal.binary_search(call).is_ok()).unwrap_or(Action::Pass),
    }
}

/// Four for an ace, down to one for a jack.
fn high_card_points(hand: CardSet) -> usize {
    [Rank::Jack, Rank::Queen, Rank::King, Rank::Ace]
        .map(|rank| (hand & CardSet::rank_and_up(rank)).len())
        .iter()
        .sum()
}

/// A side bids twice at most: one seat opens its longest suit, and the other places the contract.
/// A responder counts `optimism` more points than it has.
fn natural(view: &View, optimism: usize) -> Option<Action> {
    let (seat, hand) = (view.table.seat, view.table.hand);
    let length = |suit: Suit| (hand & CardSet::suit(suit)).len();
    let longest = Suit::ALL.into_iter().max_by_key(|suit| length(*suit))?;
    let points = high_card_points(hand) + length(longest) - 4;
    let named = view.auction.first_to_name[seat];
    let (level, strain) =
        match Strain::ALL.into_iter().find(|strain| named[*strain as usize].is_some()) {
            _ if named.contains(&Some(seat)) => return None,
            None if points < 12 => return None,
            None => (if points < 24 { 1 } else { 4 }, longest.into()),
            Some(opened) => {
                let strain = match opened.trumps() {
                    Some(suit) if length(suit) >= 3 => opened,
                    _ if length(longest) >= 6 => longest.into(),
                    _ => Strain::NoTrumps,
                };
                (response_level(points + optimism, strain)?, strain)
            }
        };
    Some(Action::Bid(Bid { level, strain }))
}

fn response_level(points: usize, strain: Strain) -> Option<u8> {
    Some(match (points, strain) {
        (0..=6, _) => return None,
        (7..=12, Strain::NoTrumps) => 1,
        (7..=12, _) => 2,
        (13..=18, Strain::NoTrumps) => 3,
        (13..=18, _) => 4,
        (19..=21, _) => 6,
        _ => 7,
    })
}

/// `any` is a legal card, which tells whose hand is to play.
fn play(view: &View, any: Card) -> Card {
    let (seat, hand) = view
        .dummy
        .filter(|(_, cards)| cards.contains(any))
        .unwrap_or((view.table.seat, view.table.hand));
    let (trick, trumps) = (
        &view.table.trick,
        view.auction.contract.and_then(|contract| contract.bid.strain.trumps()),
    );
    tactics::take(trick.following(hand, trumps), trick, trumps, partner(seat).into())
}

fn one_side_has_the_honours(stack: &mut Stack<'_>) {
    let seat = stack.any_seat();
    stack.give(seat, CardSet::rank_and_up(Rank::Jack), 8);
    stack.give(partner(seat), CardSet::rank_and_up(Rank::Jack), 8);
}
