//! The referee's own search for the least deadwood, which tries every arrangement of a hand.

use misdeal::{Card, CardSet, Rank, Suit};
use std::sync::LazyLock;

const ACE_LOW: [Rank; 13] = {
    use Rank::*;
    [Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King]
};

/// The most that one card counts.
const COURT_VALUE: i32 = 10;

static SHORTEST_RUNS: LazyLock<Vec<CardSet>> = LazyLock::new(|| runs_of(3).collect());

static MELDS: LazyLock<Vec<CardSet>> = LazyLock::new(|| {
    let fours = ACE_LOW.map(CardSet::rank);
    let threes = CardSet::FULL.iter().map(|card| CardSet::rank(card.rank()) - CardSet::of(card));
    threes.chain(fours).chain((3..=ACE_LOW.len()).flat_map(runs_of)).collect()
});

fn runs_of(length: usize) -> impl Iterator<Item = CardSet> {
    let run = |ranks: &[Rank], suit| ranks.iter().map(|&rank| Card::new(rank, suit)).collect();
    ACE_LOW.windows(length).flat_map(move |ranks| Suit::ALL.map(|suit| run(ranks, suit)))
}

pub(super) fn value(card: Card) -> i32 {
    match card.rank() {
        Rank::Ace => 1,
        Rank::Two => 2,
        Rank::Three => 3,
        Rank::Four => 4,
        Rank::Five => 5,
        Rank::Six => 6,
        Rank::Seven => 7,
        Rank::Eight => 8,
        Rank::Nine => 9,
        Rank::Ten | Rank::Jack | Rank::Queen | Rank::King => COURT_VALUE,
    }
}

pub(super) fn count(cards: CardSet) -> i32 {
    cards.iter().map(value).sum()
}

pub(super) fn is_meld(cards: CardSet) -> bool {
    MELDS.contains(&cards)
}

pub(super) fn holds(hand: CardSet, cards: CardSet) -> bool {
    (cards - hand).is_empty()
}

pub(super) fn is_all_melds(hand: CardSet) -> bool {
    in_no_meld(hand).is_empty() && least_deadwood(hand) == 0
}

pub(super) fn least_deadwood(hand: CardSet) -> i32 {
    least_after_laying_off(hand, &[])
}

/// The cards without which the rest of a hand has no more deadwood than `limit`.
pub(super) fn discards_within(hand: CardSet, limit: i32) -> CardSet {
    let mut discards = CardSet::EMPTY;
    // Most hands are too far from a knock to be worth searching.
    if count(in_no_meld(hand)) - COURT_VALUE > limit {
        return discards;
    }
    each_arrangement(hand, |_, deadwood| {
        let excess = count(deadwood) - limit;
        if excess <= COURT_VALUE {
            discards |= deadwood.iter().filter(|&card| value(card) >= excess).collect();
        }
    });
    discards
}

/// The defender's least deadwood, against whichever of the knocker's best arrangements leaves most.
pub(super) fn defenders_deadwood(defender: CardSet, knocker: CardSet) -> i32 {
    let (knockers_least, mut most) = (least_deadwood(knocker), 0);
    each_arrangement(knocker, |melds, deadwood| {
        if count(deadwood) == knockers_least {
            most = most.max(least_after_laying_off(defender, melds));
        }
    });
    most
}

fn least_after_laying_off(hand: CardSet, knockers_melds: &[CardSet]) -> i32 {
    let mut least = count(hand);
    each_arrangement(hand, |_, unmelded| {
        least = least.min(count(unmelded - lay_offs(unmelded, knockers_melds)));
    });
    least
}

/// The cards that fit on these melds. One that fits both a set and a run goes on the run, where it
/// makes room for the next, so each meld can be looked at alone.
fn lay_offs(cards: CardSet, melds: &[CardSet]) -> CardSet {
    let mut laid = CardSet::EMPTY;
    for &meld in melds {
        let can_grow_into = |&&grown: &&CardSet| holds(grown, meld) && holds(meld | cards, grown);
        MELDS.iter().filter(can_grow_into).for_each(|&grown| laid |= grown - meld);
    }
    laid
}

/// The cards that are deadwood however the hand is arranged.
fn in_no_meld(hand: CardSet) -> CardSet {
    let sets = ACE_LOW.iter().map(|&rank| hand & CardSet::rank(rank)).filter(|set| set.len() >= 3);
    let runs = SHORTEST_RUNS.iter().copied().filter(|&run| holds(hand, run));
    sets.chain(runs).fold(hand, |rest, meld| rest - meld)
}

/// Visits each choice of melds that share no card, with the cards that it leaves. That includes
/// the choices that leave a meld unmade, whose cards may be wanted for a discard or a lay-off.
fn each_arrangement(hand: CardSet, mut visit: impl FnMut(&[CardSet], CardSet)) {
    let candidates = Vec::from_iter(MELDS.iter().copied().filter(|&meld| holds(hand, meld)));
    arrange(hand, &candidates, &mut Vec::new(), &mut visit);
}

fn arrange(
    unmelded: CardSet,
    candidates: &[CardSet],
    chosen: &mut Vec<CardSet>,
    visit: &mut impl FnMut(&[CardSet], CardSet),
) {
    visit(chosen, unmelded);
    for (place, &meld) in candidates.iter().enumerate() {
        if holds(unmelded, meld) {
            chosen.push(meld);
            arrange(unmelded - meld, &candidates[place + 1..], chosen, visit);
            chosen.pop();
        }
    }
}
