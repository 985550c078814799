//! Chance as data: what a game asks for, and what it is dealt.

use super::{Card, CardSet, Cards, Rng, Seat};
use std::{fmt, ops::Range};

/// Where dealt cards go. A seat's cards arrive sorted; a named pile keeps its shuffled order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pile {
    /// A seat's hand.
    Seat(Seat),
    /// Anywhere else, such as `upcard` or `stock`.
    Named(&'static str),
}

impl From<Seat> for Pile {
    fn from(seat: Seat) -> Pile {
        Pile::Seat(seat)
    }
}

impl From<&'static str> for Pile {
    fn from(name: &'static str) -> Pile {
        Pile::Named(name)
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Pile::Seat(seat) => seat.fmt(f),
            Pile::Named(name) => f.write_str(name),
        }
    }
}

/// What a chance turn asks for: a pool of cards, and how many of them go to each pile.
///
/// ```
/// use misdeal::{CardSet, Deal, Draw, Rng, Seat};
///
/// let mut draw = Draw::default();
/// draw.pool(CardSet::FULL).to(Seat::N, 5).to("upcard", 1);
///
/// // The harness does this part.
/// let deal = Deal::shuffled(draw, &mut Rng::new(0));
/// assert_eq!((deal.set(Seat::N).len(), deal.cards("upcard").len(), deal.rest().len()), (5, 1, 46));
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draw {
    pub(crate) pool: Vec<Card>,
    pub(crate) piles: Vec<(Pile, Range<usize>)>,
    pub(crate) seeded: bool,
    /// The pool came as one set, so piles can be sorted by their bits.
    distinct: bool,
}

impl Draw {
    /// Adds cards to the pool that is to be shuffled.
    #[inline]
    pub fn pool<'a>(&mut self, cards: impl Into<Cards<'a>>) -> &mut Draw {
        let cards = cards.into();
        self.distinct = self.pool.is_empty() && cards.is_set();
        cards.append_to(&mut self.pool);
        self
    }

    /// Asks for `count` cards of the pool to go to a pile.
    #[inline]
    pub fn to(&mut self, pile: impl Into<Pile>, count: usize) -> &mut Draw {
        let first = self.wanted();
        self.piles.push((pile.into(), first..first + count));
        self
    }

    /// Asks for a [seed](Deal::seed) instead of cards, for an engine that shuffles for itself.
    pub fn seed(&mut self) {
        self.seeded = true;
    }

    #[inline]
    pub(crate) fn wanted(&self) -> usize {
        self.piles.last().map_or(0, |(_, places)| places.end)
    }

    /// The seats among the piles.
    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.piles.iter().filter_map(|(pile, _)| match pile {
            Pile::Seat(seat) => Some(*seat),
            Pile::Named(_) => None,
        })
    }

    pub(crate) fn clear(&mut self) {
        self.pool.clear();
        self.piles.clear();
        self.seeded = false;
    }
}

/// The outcome of a chance turn.
///
/// ```
/// use misdeal::{CardSet, Deal, Draw, Rng, Seat};
///
/// let mut draw = Draw::default();
/// draw.pool(CardSet::FULL).to(Seat::N, 26).to(Seat::S, 26);
/// let deal = Deal::shuffled(draw, &mut Rng::new(14));
/// assert_eq!(deal.set(Seat::N) | deal.set(Seat::S), CardSet::FULL);
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deal {
    pub(crate) draw: Draw,
    /// The piles one after another, then the rest of the pool.
    pub(crate) cards: Vec<Card>,
    pub(crate) seed: u64,
}

impl Deal {
    /// A fair deal of what `draw` asks for, for playing an engine without the harness.
    pub fn shuffled(draw: Draw, rng: &mut Rng) -> Deal {
        let mut deal = Deal { draw, ..Deal::default() };
        deal.shuffle(rng);
        deal
    }

    /// The cards dealt to a pile: none, if the draw didn't name it.
    #[inline]
    pub fn cards(&self, pile: impl Into<Pile>) -> &[Card] {
        let pile = pile.into();
        let found = self.draw.piles.iter().find(|(named, _)| *named == pile);
        found.map_or(&[], |(_, places)| &self.cards[places.clone()])
    }

    /// The cards dealt to a pile, as a set.
    #[inline]
    pub fn set(&self, pile: impl Into<Pile>) -> CardSet {
        self.cards(pile).iter().copied().collect()
    }

    /// The cards of the pool that went to no pile, sorted.
    pub fn rest(&self) -> &[Card] {
        &self.cards[self.draw.wanted()..]
    }

    /// The seed that [`Draw::seed`] asked for. It is below 2^53.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Deals the same pool afresh.
    pub fn shuffle(&mut self, rng: &mut Rng) {
        self.complete(&[], rng);
    }

    /// As `clone_from`, which when derived allocates afresh.
    #[inline]
    pub(crate) fn copy_from(&mut self, Deal { draw, cards, seed }: &Deal) {
        self.draw.pool.clone_from(&draw.pool);
        self.draw.piles.clone_from(&draw.piles);
        self.cards.clone_from(cards);
        (self.draw.seeded, self.draw.distinct, self.seed) = (draw.seeded, draw.distinct, *seed);
    }

    /// Makes two cards change places, if both are in the deal.
    #[inline]
    pub fn swap(&mut self, one: Card, other: Card) {
        let place = |card: Card| self.cards.iter().position(|dealt| *dealt == card);
        if let (Some(one), Some(other)) = (place(one), place(other)) {
            self.cards.swap(one, other);
            self.sort_where(|places| places.contains(&one) || places.contains(&other));
        }
    }

    /// The same deal, with other names for its cards and its seats.
    pub(crate) fn renamed(&self, card: impl Fn(Card) -> Card, seat: impl Fn(Seat) -> Seat) -> Deal {
        let mut deal = self.clone();
        deal.cards.iter_mut().chain(&mut deal.draw.pool).for_each(|it| *it = card(*it));
        for (pile, _) in &mut deal.draw.piles {
            if let Pile::Seat(own) = pile {
                *own = seat(*own);
            }
        }
        deal.sort();
        deal
    }

    /// Puts a card in place of one copy of another, if that is in the deal.
    pub(crate) fn replace(&mut self, gone: Card, come: Card) {
        if let Some(place) = self.cards.iter_mut().find(|card| **card == gone) {
            *place = come;
            self.sort();
        }
    }

    /// Deals the `fixed` cards to the front of their piles, given by index, and the rest by chance.
    /// They must be in the pool and fit their piles.
    pub(crate) fn complete(&mut self, fixed: &[(usize, Card)], rng: &mut Rng) {
        if self.draw.seeded {
            self.seed = rng.seed();
        }
        self.cards.clone_from(&self.draw.pool);
        for (_, card) in fixed {
            let place = self.cards.iter().position(|free| free == card);
            self.cards.swap_remove(place.expect("a fixed card is in the pool"));
        }
        rng.shuffle_front(&mut self.cards, self.draw.wanted() - fixed.len());
        if !fixed.is_empty() {
            for (index, (_, places)) in self.draw.piles.iter().enumerate() {
                let own = fixed.iter().filter(|(pile, _)| *pile == index);
                for (offset, (_, card)) in own.enumerate() {
                    self.cards.insert(places.start + offset, *card);
                }
            }
        }
        self.sort();
    }

    /// A file lists a hand in any order and leaves out the rest, so neither order may reach an engine.
    #[inline]
    fn sort(&mut self) {
        self.sort_where(|_| true);
    }

    #[inline]
    fn sort_where(&mut self, has_changed: impl Fn(&Range<usize>) -> bool) {
        let hands = self.draw.piles.iter().filter(|(pile, _)| matches!(pile, Pile::Seat(_)));
        let rest = self.draw.wanted()..self.cards.len();
        for places in hands.map(|(_, places)| places.clone()).chain([rest]).filter(has_changed) {
            let cards = &mut self.cards[places];
            if self.draw.distinct {
                let set: CardSet = cards.iter().copied().collect();
                cards.iter_mut().zip(set).for_each(|(place, card)| *place = card);
            } else {
                cards.sort_unstable();
            }
        }
    }
}
