//! Skewed deals, which reach hands that a fair shuffle almost never gives.

use crate::contract::{Card, CardSet, Draw, Pile, Rank, Rng, Seat, Suit};

/// A deal being stacked by a [skew](crate::Spec::skew). What isn't given out is dealt by chance.
///
/// `Gamble` and `spec` are the example of [`Game`](crate::Game).
///
/// ```
/// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
/// # use gamble::*;
/// use misdeal::{CardSet, Rank, Simulation, Situation, Stack};
///
/// fn an_ace(stack: &mut Stack<'_>) {
///     let seat = stack.any_seat();
///     stack.give(seat, CardSet::rank(Rank::Ace), 1);
/// }
///
/// let ace = |game: &Gamble| game.card.is_some_and(|card| card.rank() == Rank::Ace);
/// let aces = |spec: misdeal::Spec<Gamble>| {
///     let spec = spec.situation(Situation::when("ace", ace));
///     Simulation::new(spec).seeds(0..1000).run().unwrap().reached("ace")
/// };
/// assert!(aces(spec().skew(an_ace).skew(an_ace)) > aces(spec()));
/// ```
pub struct Stack<'a> {
    draw: &'a Draw,
    rng: &'a mut Rng,
    free: Vec<Card>,
    pub(crate) fixed: Vec<(usize, Card)>,
}

impl<'a> Stack<'a> {
    /// There must be a seat among the draw's piles.
    pub(crate) fn new(draw: &'a Draw, rng: &'a mut Rng) -> Stack<'a> {
        let mut free = draw.pool.clone();
        rng.shuffle(&mut free);
        Stack { draw, rng, fixed: Vec::with_capacity(free.len()), free }
    }

    /// This deal's random stream.
    pub fn rng(&mut self) -> &mut Rng {
        self.rng
    }

    /// The seats that are dealt to.
    pub fn seats(&self) -> Vec<Seat> {
        self.draw.seats().collect()
    }

    /// One of those seats, by chance.
    pub fn any_seat(&mut self) -> Seat {
        let seats = self.seats();
        *self.rng.pick(&seats)
    }

    /// Gives a pile up to `most` of these cards, picked by chance, as far as they are free and it has room.
    pub fn give(&mut self, pile: impl Into<Pile>, cards: CardSet, most: usize) {
        self.give_if(pile, |card| cards.contains(card), most);
    }

    /// As [`give`](Stack::give), for cards that pass a test.
    pub fn give_if(&mut self, pile: impl Into<Pile>, wanted: impl Fn(Card) -> bool, most: usize) {
        let pile = pile.into();
        let Some(index) = self.draw.piles.iter().position(|(named, _)| *named == pile) else {
            return;
        };
        let held = self.fixed.iter().filter(|(given, _)| *given == index).count();
        let mut room = most.min(self.draw.piles[index].1.len() - held);
        self.free.retain(|card| {
            let given = room > 0 && wanted(*card);
            if given {
                room -= 1;
                self.fixed.push((index, *card));
            }
            !given
        });
    }
}

/// The skews that every game gets.
pub(super) const COMMON: [fn(&mut Stack<'_>); 4] = [long_suits, voids, high_cards, low_cards];

fn long_suits(stack: &mut Stack<'_>) {
    for _ in 0..stack.rng.between(1, 4) {
        let (seat, suit, length) =
            (stack.any_seat(), *stack.rng.pick(&Suit::ALL), stack.rng.between(7, 14));
        stack.give(seat, CardSet::suit(suit), length as usize);
    }
}

fn voids(stack: &mut Stack<'_>) {
    for _ in 0..stack.rng.between(1, 2) {
        let (seat, suit) = (stack.any_seat(), *stack.rng.pick(&Suit::ALL));
        stack.give(seat, CardSet::FULL - CardSet::suit(suit), usize::MAX);
    }
}

fn high_cards(stack: &mut Stack<'_>) {
    fill_by_rank(stack, Rank::ALL.into_iter().rev());
}

fn low_cards(stack: &mut Stack<'_>) {
    fill_by_rank(stack, Rank::ALL.into_iter());
}

fn fill_by_rank(stack: &mut Stack<'_>, ranks: impl Iterator<Item = Rank>) {
    let seat = stack.any_seat();
    ranks.take(7).for_each(|rank| stack.give(seat, CardSet::rank(rank), usize::MAX));
}
