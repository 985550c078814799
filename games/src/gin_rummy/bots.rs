//! Bots for Gin Rummy, and the deals that suit them.

use super::melds::{arrangements, deadwood};
use super::{Action, GinRummy, View};
use crate::ace_low::{rank_at, value};
use misdeal::{Card, CardSet, Rank, Spec, Stack, Suit};

/// When a style ends the deal.
#[derive(Clone, Copy)]
enum Nerve {
    AtOnce,
    /// Which also leaves it with little deadwood to undercut with.
    WithGin,
    WithBigGin,
}

pub(super) fn declare(spec: Spec<GinRummy>) -> Spec<GinRummy> {
    spec.bot("sound", |view, legal, _| choose(view, legal, Nerve::AtOnce))
        .bot("patient", |view, legal, _| choose(view, legal, Nerve::WithGin))
        .bot("greedy", |view, legal, _| choose(view, legal, Nerve::WithBigGin))
        .finishing("sound", 4)
        .skew(few_ranks)
        .skew(one_suit_shared)
        .skew(gin_in_disguise)
}

/// The discard that leaves the least deadwood, with that deadwood.
fn best_discard(hand: CardSet, kept: Option<Card>) -> Option<(i32, Card)> {
    let options = arrangements(hand).into_iter().filter_map(|it| {
        let highest =
            it.loose.iter().filter(|card| Some(*card) != kept).max_by_key(|it| value(*it))?;
        Some((it.deadwood() - value(highest), highest))
    });
    options.min()
}

fn choose(view: &View, legal: &[Action], nerve: Nerve) -> Action {
    let hand: CardSet = view.table.hand.iter().copied().collect();
    let wishes = match view.table.discards.last().copied() {
        Some(upcard) if hand.len() == 10 => {
            // It takes only what makes a meld, so two such bots never pass cards to and fro for ever.
            let melds = best_discard(hand.with(upcard), Some(upcard))
                .is_some_and(|(left, card)| left + value(card) <= deadwood(hand));
            [melds.then_some(Action::Take), None, None]
        }
        _ => {
            let (left, card) = best_discard(hand, view.taken).expect("any card may be left loose");
            let knocks = matches!((nerve, left), (Nerve::AtOnce, _) | (Nerve::WithGin, 0));
            [
                Some(Action::BigGin),
                knocks.then_some(Action::Knock(card)),
                Some(Action::Discard(card)),
            ]
        }
    };
    wishes.into_iter().flatten().find(|wish| legal.contains(wish)).unwrap_or(legal[0])
}

/// Ranks in a row, whose cards fit both sets and runs, so that a hand can be arranged in several ways.
fn few_ranks(stack: &mut Stack<'_>) {
    let more = stack.rng().between(2, 6);
    let lowest = stack.rng().between(1, 13 - more);
    let cards =
        (lowest..=lowest + more).flat_map(|it| CardSet::rank(rank_at(it as usize))).collect();
    let seat = stack.any_seat();
    stack.give("upcard", cards, 1);
    stack.give(seat, cards, 11);
    stack.seats().into_iter().for_each(|seat| stack.give(seat, cards, 11));
}

/// One seat has a run, and the other has what lies beyond it, to lay off.
fn one_suit_shared(stack: &mut Stack<'_>) {
    let (suit, cut) = (*stack.rng().pick(&Suit::ALL), stack.rng().between(3, 10) as usize);
    let (knocker, cards) = (stack.any_seat(), (1..=cut).map(|it| Card::new(rank_at(it), suit)));
    stack.give(knocker, cards.collect(), cut);
    let beyond: CardSet = (cut + 1..=13).map(|it| Card::new(rank_at(it), suit)).collect();
    let others = stack.seats().into_iter().filter(|seat| *seat != knocker);
    others.for_each(|seat| stack.give(seat, beyond, 5));
}

/// With the upcard these make A A A, 2 2 2 2, a set and a 3 to discard. The best melds for all eleven
/// have the run A 2 3, and leave two aces, so only a search that weighs each discard finds the gin.
fn gin_in_disguise(stack: &mut Stack<'_>) {
    let (seat, suit) = (stack.any_seat(), *stack.rng().pick(&Suit::ALL));
    let high = rank_at(stack.rng().between(5, 13) as usize);
    stack.give(
        seat,
        [Rank::Ace, Rank::Three].map(|it| Card::new(it, suit)).into_iter().collect(),
        2,
    );
    for (rank, count) in [(Rank::Ace, 2), (high, 3), (Rank::Two, 4)] {
        stack.give(seat, CardSet::rank(rank), count);
    }
    stack.give("upcard", CardSet::rank(Rank::Two), 1);
}
