//! Melds, deadwood and laying off.

use crate::ace_low::{self, place, rank_at, value};
use misdeal::{Card, CardSet, Rank};

/// One way to lay out a hand. Eleven cards make at most three melds, and the places left over are empty.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    pub melds: [CardSet; 3],
    pub loose: CardSet,
}

/// The least that the cards outside melds can add up to, in a hand of up to eleven.
///
/// ```
/// let hand = "7C 7D 7H 5H 6H AS KS".parse()?;
/// // The set of sevens leaves 22, and the run in hearts 25.
/// assert_eq!(misdeal_games::gin_rummy::deadwood(hand), 22);
/// # Ok::<(), misdeal::ParseError>(())
/// ```
pub fn deadwood(hand: CardSet) -> i32 {
    arrangements(hand).iter().map(Arrangement::deadwood).fold(i32::MAX, i32::min)
}

/// The cards that a hand can discard, and keep no more deadwood than `limit`.
pub(super) fn knocking_cards(hand: CardSet, limit: i32) -> CardSet {
    let within = |it: Arrangement| {
        let excess = it.deadwood() - limit;
        it.loose.iter().filter(move |card| value(*card) >= excess)
    };
    arrangements(hand).into_iter().flat_map(within).collect()
}

/// Every way, with those that leave a meld unmade, and so always at least one.
pub(super) fn arrangements(hand: CardSet) -> Vec<Arrangement> {
    let mut all = vec![Arrangement { melds: [CardSet::EMPTY; 3], loose: hand }];
    each_meld(hand, |meld| {
        for index in 0..all.len() {
            all.extend(all[index].with(meld));
        }
    });
    all
}

fn each_meld(hand: CardSet, mut visit: impl FnMut(CardSet)) {
    for set in Rank::ALL.map(|rank| hand & CardSet::rank(rank)) {
        if set.len() >= 3 {
            visit(set);
        }
        if set.len() == 4 {
            set.iter().for_each(|card| visit(set - CardSet::of(card)));
        }
    }
    for lowest in hand {
        let mut run = CardSet::of(lowest);
        for card in upwards(lowest).take_while(|card| hand.contains(*card)) {
            run.insert(card);
            if run.len() >= 3 {
                visit(run);
            }
        }
    }
}

/// The higher cards of its suit, as far as the king.
fn upwards(card: Card) -> impl Iterator<Item = Card> {
    (place(card) + 1..=13).map(move |place| Card::new(rank_at(place), card.suit()))
}

pub(super) fn is_set(cards: CardSet) -> bool {
    cards.len() >= 3 && cards.iter().all(|card| (cards - CardSet::rank(card.rank())).is_empty())
}

pub(super) fn is_run(cards: CardSet) -> bool {
    let Some(lowest) = cards.iter().min_by_key(|card| place(*card)) else { return false };
    let run: CardSet = upwards(lowest).take(cards.len() - 1).collect();
    cards.len() >= 3 && run.with(lowest) == cards
}

impl Arrangement {
    pub fn deadwood(&self) -> i32 {
        ace_low::sum(self.loose)
    }

    pub fn made(&self) -> impl Iterator<Item = CardSet> {
        self.melds.into_iter().filter(|meld| !meld.is_empty())
    }

    fn with(mut self, meld: CardSet) -> Option<Arrangement> {
        (meld - self.loose).is_empty().then_some(())?;
        *self.melds.iter_mut().find(|it| it.is_empty())? = meld;
        self.loose -= meld;
        Some(self)
    }

    /// Each card of these that can be laid off, in an order that works, with its meld's index.
    /// Runs come first, since a card on a run may make room for another.
    pub fn lay_offs(&self, mut cards: CardSet) -> Vec<(Card, usize)> {
        let (mut melds, mut laid) = (self.melds, Vec::new());
        for is_meld in [is_run, is_set] {
            for (index, meld) in melds.iter_mut().enumerate() {
                while let Some(card) = cards.iter().find(|card| is_meld(meld.with(*card))) {
                    cards.remove(card);
                    meld.insert(card);
                    laid.push((card, index));
                }
            }
        }
        laid
    }
}
