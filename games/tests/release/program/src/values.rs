//! Cards, seats and the random stream.

use crate::{AutoTraits, Serde};
use misdeal::{Card, CardSet, CardSetIter, ParseError, Rank, Rng, Seat, Seating, Seats, Suit};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};
use std::str::FromStr;

implements!(Card: Copy + Ord + Hash + Serde + Display + Debug + FromStr<Err = ParseError>);
implements!(Card: AutoTraits);

fn card_functions() {
    let _: fn(Rank, Suit) -> Card = Card::new;
    let _: fn(usize) -> Card = Card::custom;
    let _: fn(Card) -> Option<usize> = Card::custom_index;
    let _: fn(Card) -> Suit = Card::suit;
    let _: fn(Card) -> Rank = Card::rank;
}

const fn card_in_const(rank: Rank, suit: Suit, number: usize, card: Card) {
    let _ = Card::new(rank, suit);
    let _ = Card::custom(number);
    let _ = card.custom_index();
    let _ = card.suit();
    let _ = card.rank();
}

implements!(Rank: Copy + Debug + Ord + Hash + Serde + Display + AutoTraits);
const _: [Rank; 13] = Rank::ALL;
numbered!(Rank from 0: Two Three Four Five Six Seven Eight Nine Ten Jack Queen King Ace);

fn rank_variants(rank: Rank) {
    match rank {
        Rank::Two
        | Rank::Three
        | Rank::Four
        | Rank::Five
        | Rank::Six
        | Rank::Seven
        | Rank::Eight
        | Rank::Nine
        | Rank::Ten
        | Rank::Jack
        | Rank::Queen
        | Rank::King
        | Rank::Ace => {}
    }
}

fn rank_functions() {
    let _: fn(Rank) -> char = Rank::letter;
    let _: fn(char) -> Option<Rank> = Rank::from_letter;
}

const fn rank_in_const(rank: Rank) {
    let _ = rank.letter();
}

implements!(Suit: Copy + Debug + Ord + Hash + Serde + Display + AutoTraits);
const _: [Suit; 4] = Suit::ALL;
numbered!(Suit from 0: Clubs Diamonds Hearts Spades);

fn suit_variants(suit: Suit) {
    match suit {
        Suit::Clubs | Suit::Diamonds | Suit::Hearts | Suit::Spades => {}
    }
}

fn suit_functions() {
    let _: fn(Suit) -> char = Suit::letter;
    let _: fn(Suit) -> &'static str = Suit::name;
    let _: fn(char) -> Option<Suit> = Suit::from_letter;
}

const fn suit_in_const(suit: Suit) {
    let _ = suit.letter();
    let _ = suit.name();
}

implements!(CardSet: Copy + Default + Ord + Hash + Serde);
implements!(CardSet: IntoIterator<Item = Card, IntoIter = CardSetIter> + FromIterator<Card>);
implements!(CardSet: BitOr<Output = CardSet> + BitAnd<Output = CardSet> + Sub<Output = CardSet>);
implements!(CardSet: BitOrAssign + SubAssign + Display + Debug + FromStr<Err = ParseError>);
implements!(CardSet: AutoTraits);
const _: CardSet = CardSet::EMPTY;
const _: CardSet = CardSet::FULL;

fn card_set_functions() {
    let _: fn(Card) -> CardSet = CardSet::of;
    let _: fn(Suit) -> CardSet = CardSet::suit;
    let _: fn(Rank) -> CardSet = CardSet::rank;
    let _: fn(Rank) -> CardSet = CardSet::rank_and_up;
    let _: fn(CardSet, Card) -> CardSet = CardSet::with;
    let _: fn(CardSet) -> usize = CardSet::len;
    let _: fn(CardSet) -> bool = CardSet::is_empty;
    let _: fn(CardSet, Card) -> bool = CardSet::contains;
    let _: fn(&mut CardSet, Card) = CardSet::insert;
    let _: fn(&mut CardSet, Card) = CardSet::remove;
    let _: fn(CardSet, CardSet) -> CardSet = CardSet::or;
    let _: fn(CardSet) -> CardSetIter = CardSet::iter;
}

const fn card_set_in_const(card: Card, suit: Suit, rank: Rank, card_set: CardSet) {
    let _ = CardSet::of(card);
    let _ = CardSet::suit(suit);
    let _ = CardSet::rank(rank);
    let _ = CardSet::rank_and_up(rank);
    let _ = card_set.with(card);
    let _ = card_set.len();
    let _ = card_set.is_empty();
    let _ = card_set.contains(card);
    let _ = card_set.or(card_set);
}

implements!(CardSetIter: Clone + Debug + Iterator<Item = Card> + DoubleEndedIterator);
implements!(CardSetIter: ExactSizeIterator + AutoTraits);

implements!(ParseError: Clone + Debug + Eq + Display + std::error::Error + AutoTraits);

implements!(Seat: Copy + Ord + Hash + Serde + Display + Debug + FromStr<Err = ParseError>);
implements!(Seat: AutoTraits);
const _: Seat = Seat::N;
const _: Seat = Seat::E;
const _: Seat = Seat::S;
const _: Seat = Seat::W;
const _: [Seat; 4] = Seat::COMPASS;

fn seat_functions() {
    let _: fn(usize) -> Seat = Seat::numbered;
    let _: fn(Seat) -> usize = Seat::index;
    let _: fn(Seat) -> String = Seat::name;
}

const fn seat_in_const(number: usize, seat: Seat) {
    let _ = Seat::numbered(number);
    let _ = seat.index();
}

implements!(Seats: Copy + Default + Ord + Hash + Serde + From<Seat> + FromIterator<Seat>);
implements!(Seats: BitOr<Seat, Output = Seats> + Sub<Seat, Output = Seats> + Display + Debug);
implements!(Seats: AutoTraits);
const _: Seats = Seats::NONE;
const _: Seats = Seats::EVERYBODY;
const _: Seats = Seats::NS;
const _: Seats = Seats::EW;

fn seats_functions() {
    let _: fn(Seat) -> Seats = Seats::of;
    let _: fn(Seats, Seat) -> bool = Seats::contains;
    let _: fn(Seats) -> usize = Seats::len;
    let _: fn(Seats) -> bool = Seats::is_empty;
    let _: fn(Seats) -> Option<Seat> = Seats::first;
    let _: fn(Seats, Seat) -> Seats = Seats::after;
}

const fn seats_in_const(seat: Seat, seats: Seats) {
    let _ = Seats::of(seat);
    let _ = seats.contains(seat);
    let _ = seats.len();
    let _ = seats.is_empty();
    let _ = seats.first();
    let _ = seats.after(seat);
}

fn seats_iter(seats: Seats) -> impl Iterator<Item = Seat> + Clone + Send + Sync + 'static {
    Seats::iter(seats)
}

implements!(Seating: Copy + Debug + Eq + Hash + Serde + AutoTraits);
const _: Seating = Seating::COMPASS;
const _: Seating = Seating::PARTNERS;

fn seating_functions() {
    let _: fn(usize) -> Seating = Seating::numbered;
    let _: fn(Seating, usize) -> Seating = Seating::in_teams;
    let _: fn(Seating) -> usize = Seating::count;
    let _: fn(Seating, usize) -> Seat = Seating::seat;
    let _: fn(Seating, Seat, usize) -> Seat = Seating::left_of;
    let _: fn(Seating) -> Seats = Seating::all;
    let _: fn(Seating, Seat) -> Seats = Seating::side_of;
}

const fn seating_in_const(number: usize, seating: Seating, seat: Seat) {
    let _ = Seating::numbered(number);
    let _ = seating.in_teams(number);
    let _ = seating.count();
    let _ = seating.seat(number);
    let _ = seating.left_of(seat, number);
    let _ = seating.all();
}

fn seating_seats(seating: Seating) -> impl Iterator<Item = Seat> + Clone + Send + Sync + 'static {
    Seating::seats(seating)
}

fn seating_sides(seating: Seating) -> impl Iterator<Item = Seats> + Clone + Send + Sync + 'static {
    Seating::sides(seating)
}

implements!(Rng: Clone + Debug + AutoTraits);

fn rng_functions() {
    let _: fn(u64) -> Rng = Rng::new;
    let _: fn(&mut Rng, u32) -> u32 = Rng::below;
    let _: fn(&mut Rng, i32, i32) -> i32 = Rng::between;
    let _: fn(&mut Rng, u32) -> bool = Rng::one_in;
}

fn rng_pick<'a, T>(rng: &mut Rng, items: &'a [T]) -> &'a T {
    Rng::pick::<T>(rng, items)
}

fn rng_shuffle<T>(rng: &mut Rng, items: &mut [T]) {
    Rng::shuffle::<T>(rng, items)
}

fn seats_combine_with_whatever_converts<S: Into<Seats> + Copy>(
    seats: Seats,
    other: S,
) -> [Seats; 3] {
    [seats | other, seats - other, Seats::from_iter([other])]
}

/// Only a type that derives `PartialEq` can have its constants in a pattern.
fn constants_are_patterns(values: (Card, CardSet, Seat, Seats, Seating)) -> bool {
    const ACE: Card = Card::new(Rank::Ace, Suit::Spades);
    matches!(values, (ACE, CardSet::EMPTY, Seat::N, Seats::NS, Seating::COMPASS))
}
