//! The parts that trick-taking games share.

use crate::traits::Bare;
use crate::{AutoTraits, Serde, is};
use misdeal::{
    Card, CardSet, Deal, Draw, Game, Law, Refusal, Rng, Seat, Seating, Seats, Settings, Spec,
    Status, Suit, Table, Value, Zone,
};
use misdeal_games::table::tactics::{cards_among, duck, highest, lowest, take};
use misdeal_games::table::{
    CardOrder, PerSeat, PerSide, Phase, TableEvent, TableView, Trick, TrickGame, TrickTable,
    ending, next_active, partner, spec,
};
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{Index, IndexMut};

fn call_lowest(cards: CardSet, order: impl CardOrder) -> Card {
    lowest(cards, order)
}

fn call_highest(cards: CardSet, order: impl CardOrder) -> Card {
    highest(cards, order)
}

fn call_take<const N: usize>(
    cards: CardSet,
    trick: &Trick<N>,
    order: impl CardOrder,
    friends: Seats,
) -> Card {
    take::<N>(cards, trick, order, friends)
}

fn call_duck<const N: usize>(cards: CardSet, trick: &Trick<N>, order: impl CardOrder) -> Card {
    duck::<N>(cards, trick, order)
}

fn call_cards_among<A: Copy>(legal: &[A], card: impl Fn(A) -> Option<Card>) -> CardSet {
    cards_among::<A>(legal, card)
}

implements!(for N, TrickTable<N>: Copy + Debug + Eq + Serde + AutoTraits);

fn trick_table_fields<const N: usize>(table: TrickTable<N>) {
    is::<Seating>(table.seating);
    is::<Phase>(table.phase);
    is::<u32>(table.deal);
    is::<Seat>(table.dealer);
    is::<Seat>(table.turn);
    is::<Seats>(table.active);
    is::<CardSet>(table.stock);
    is::<PerSeat<CardSet, N>>(table.hands);
    is::<Trick<N>>(table.trick);
    is::<PerSeat<CardSet, N>>(table.taken);
    is::<PerSeat<u8, N>>(table.tricks);
    is::<u8>(table.completed);
    is::<PerSeat<i32, N>>(table.scores);
    is::<Seats>(table.winners);
}

fn trick_table_functions<const N: usize>() {
    let _: fn(&TrickTable<N>) -> Status = TrickTable::status;
    let _: for<'a> fn(&TrickTable<N>, &'a mut Draw, usize) -> &'a mut Draw = TrickTable::draw;
    let _: fn(&mut TrickTable<N>, &Deal) -> Option<Card> = TrickTable::turn_up;
    let _: fn(&TrickTable<N>, Seat) -> Seat = TrickTable::left_of;
    let _: fn(&mut TrickTable<N>, Phase) = TrickTable::begin;
    let _: fn(&mut TrickTable<N>, Phase, Seat) = TrickTable::begin_with;
    let _: fn(&mut TrickTable<N>) = TrickTable::pass_turn;
    let _: fn(&TrickTable<N>, Seat, Phase) -> bool = TrickTable::is_turn;
    let _: fn(&TrickTable<N>, Seat, Phase) -> Result<(), Refusal> = TrickTable::check_turn;
    let _: fn(&TrickTable<N>, Seat, Phase, Card) -> Result<(), Refusal> = TrickTable::check_card;
    let _: fn(&TrickTable<N>, Seat) -> u8 = TrickTable::side_tricks;
    let _: fn(&TrickTable<N>) -> i32 = TrickTable::top_score;
    let _: fn(&TrickTable<N>) -> i32 = TrickTable::bottom_score;
    let _: fn(&TrickTable<N>) -> Seats = TrickTable::highest;
    let _: fn(&TrickTable<N>) -> Seats = TrickTable::lowest;
    let _: fn(&TrickTable<N>, &mut Table) = TrickTable::show;
    let _: fn(&mut TrickTable<N>, Zone, &[Card]) = TrickTable::put;
    let _: fn(Seating, CardSet, &Settings) -> Result<TrickTable<N>, String> = TrickTable::new;
    let _: fn(&TrickTable<N>) -> Settings = TrickTable::start;
    let _: fn(&TrickTable<N>, Seat) -> TableView<N> = TrickTable::view;
}

fn trick_table_deal_hands<const N: usize>(
    table: &mut TrickTable<N>,
    deal: &Deal,
    events: &mut Vec<impl From<TableEvent>>,
) {
    TrickTable::deal_hands(table, deal, events)
}

fn trick_table_deal_face_down<const N: usize>(
    table: &mut TrickTable<N>,
    deal: &Deal,
    blind: Seats,
    events: &mut Vec<impl From<TableEvent>>,
) {
    TrickTable::deal_face_down(table, deal, blind, events)
}

fn trick_table_playable<const N: usize>(
    table: &TrickTable<N>,
    seat: Seat,
    order: impl CardOrder,
) -> CardSet {
    TrickTable::playable(table, seat, order)
}

fn trick_table_check_play<const N: usize>(
    table: &TrickTable<N>,
    seat: Seat,
    card: Card,
    order: impl CardOrder,
) -> Result<(), Refusal> {
    TrickTable::check_play(table, seat, card, order)
}

fn trick_table_play<const N: usize>(
    table: &mut TrickTable<N>,
    seat: Seat,
    card: Card,
    events: &mut Vec<impl From<TableEvent>>,
) {
    TrickTable::play(table, seat, card, events)
}

fn trick_table_collect<const N: usize>(
    table: &mut TrickTable<N>,
    order: impl CardOrder,
    events: &mut Vec<impl From<TableEvent>>,
) {
    TrickTable::collect(table, order, events)
}

fn trick_table_score<const N: usize>(
    table: &mut TrickTable<N>,
    points: impl FnMut(Seat) -> i32,
    events: &mut Vec<impl From<TableEvent>>,
) {
    TrickTable::score(table, points, events)
}

fn trick_table_move_on<const N: usize>(
    table: &mut TrickTable<N>,
    winners: Option<Seats>,
    events: &mut Vec<impl From<TableEvent>>,
) {
    TrickTable::move_on(table, winners, events)
}

fn trick_table_next_deal<const N: usize>(
    table: &mut TrickTable<N>,
    events: &mut Vec<impl From<TableEvent>>,
) {
    TrickTable::next_deal(table, events)
}

fn trick_table_deal_again<const N: usize>(
    table: &mut TrickTable<N>,
    events: &mut Vec<impl From<TableEvent>>,
) {
    TrickTable::deal_again(table, events)
}

fn trick_table_end<const N: usize>(
    table: &mut TrickTable<N>,
    winners: Seats,
    events: &mut Vec<impl From<TableEvent>>,
) {
    TrickTable::end(table, winners, events)
}

fn trick_table_show_hands_to<const N: usize>(
    trick_table: &TrickTable<N>,
    table: &mut Table,
    viewers: impl Fn(Seat) -> Seats,
) {
    TrickTable::show_hands_to(trick_table, table, viewers)
}

fn trick_table_any_start<const N: usize>(
    table: &TrickTable<N>,
    deal: i32,
    rng: &mut Rng,
    score: impl FnMut(Seat, &mut Rng) -> i32,
) -> Settings {
    TrickTable::any_start(table, deal, rng, score)
}

implements!(TableEvent: Copy + Debug + Eq + misdeal::Event + Display + AutoTraits);

fn table_event_variants(event: TableEvent) {
    match event {
        TableEvent::Dealt { seat, cards, face_down } => {
            is::<(Seat, CardSet, bool)>((seat, cards, face_down))
        }
        TableEvent::DealtUnseen { seat, count } => is::<(Seat, u8)>((seat, count)),
        TableEvent::Played { seat, card } => is::<(Seat, Card)>((seat, card)),
        TableEvent::Won { seat, trick } => is::<(Seat, u8)>((seat, trick)),
        TableEvent::Scored { side, points, total } => {
            is::<(Seats, i32, i32)>((side, points, total))
        }
        TableEvent::NextDeal { deal, dealer } => is::<(u32, Seat)>((deal, dealer)),
        TableEvent::Wins { side, shared } => is::<(Seats, bool)>((side, shared)),
        _ => {}
    }
}

fn table_event_functions() {
    let _: fn(&TableEvent) -> bool = TableEvent::ends_deal;
}

fn call_ending<G: TrickGame<N>, const N: usize>(winners: fn(&G, &G) -> Seats) -> Law<G> {
    ending::<G, N>(winners)
}

fn call_spec<G: TrickGame<N>, const N: usize>(name: &'static str, opening: &[Phase]) -> Spec<G> {
    spec::<G, N>(name, opening)
}

implements!(Phase: Copy + Debug + Eq + Hash + Serde + Display + AutoTraits);
numbered!(Phase from 0: Dealing Bidding Passing Discarding Playing Collecting Scoring Over);

fn phase_functions() {
    let _: fn(Phase) -> &'static str = Phase::name;
}

const fn phase_in_const(phase: Phase) {
    let _ = phase.name();
}

implements!(for N, PerSeat<u8, N>: Copy + Debug + Eq + Hash + Default + Index<Seat, Output = u8>);
implements!(for N, PerSeat<u8, N>: IndexMut<Seat> + Serde + AutoTraits);

fn per_seat_literal<T, const N: usize>(inner: [T; N]) -> PerSeat<T, N> {
    PerSeat(inner)
}

fn per_seat_from_fn<T, const N: usize>(
    seating: Seating,
    value: impl FnMut(Seat) -> T,
) -> PerSeat<T, N> {
    PerSeat::from_fn(seating, value)
}

implements!(PerSide<u8>: Copy + Debug + Default + Eq + Hash + Serde + Index<Seat, Output = u8>);
implements!(PerSide<u8>: IndexMut<Seat> + AutoTraits);

fn per_side_literal<T>(inner: [T; 2]) -> PerSide<T> {
    PerSide(inner)
}

fn per_side_functions() {
    let _: fn(&Settings, &str) -> PerSide<i32> = PerSide::read;
}

fn per_side_from_fn<T>(value: impl FnMut(Seat) -> T) -> PerSide<T> {
    PerSide::from_fn(value)
}

const _: fn(Seats, Seat) -> Seat = next_active;

const _: fn(Seat) -> Seat = partner;

implements!(for N, Trick<N>: Copy + Debug + Default + Eq + Hash + Serde + AutoTraits);

fn trick_functions<const N: usize>() {
    let _: fn(&mut Trick<N>, Seat, Card) = Trick::play;
    let _: fn(&Trick<N>) -> bool = Trick::is_empty;
    let _: fn(&Trick<N>) -> Seats = Trick::players;
    let _: fn(&Trick<N>, Seat) -> Option<Card> = Trick::card_of;
}

fn trick_cards<const N: usize>(trick: &Trick<N>) -> impl Iterator<Item = Card> + Send + Sync {
    Trick::cards(trick)
}

fn trick_suit_led<const N: usize>(trick: &Trick<N>, order: impl CardOrder) -> Option<Suit> {
    Trick::suit_led(trick, order)
}

fn trick_following<const N: usize>(
    trick: &Trick<N>,
    hand: CardSet,
    order: impl CardOrder,
) -> CardSet {
    Trick::following(trick, hand, order)
}

fn trick_winning<const N: usize>(trick: &Trick<N>, order: impl CardOrder) -> Option<(Seat, Card)> {
    Trick::winning(trick, order)
}

implements!(for N, TableView<N>: Copy + Debug + Eq + AutoTraits);

fn table_view_fields<const N: usize>(view: TableView<N>) {
    is::<Seat>(view.seat);
    is::<u32>(view.deal);
    is::<Seat>(view.dealer);
    is::<CardSet>(view.hand);
    is::<Trick<N>>(view.trick);
    is::<PerSeat<CardSet, N>>(view.taken);
    is::<PerSeat<u8, N>>(view.tricks);
    is::<PerSeat<i32, N>>(view.scores);
    is::<Seats>(view.winners);
}

fn table_view_functions<const N: usize>() {
    let _: fn(&mut TableView<N>, &TableEvent) = TableView::update;
    let _: fn(TableView<N>, Card) -> TableView<N> = TableView::after_playing;
}

implements!(Suit: CardOrder);
implements!(Option<Suit>: CardOrder);
implements!(Value: From<PerSide<i32>>);

#[derive(Clone, Copy)]
struct NoTrumps;

impl CardOrder for NoTrumps {
    fn trumps(self) -> Option<Suit> {
        None
    }
}

fn card_order_methods<O: CardOrder>(order: O) -> impl Copy {
    let _: fn(O) -> Option<Suit> = O::trumps;
    let _: fn(O, Card) -> Suit = O::suit_of;
    let _: fn(O, Suit) -> CardSet = O::cards_of;
    let _: fn(O, Card) -> u8 = O::rank_of;
    let _: fn(O, Card, Card) -> bool = O::beats;
    order
}

impl TrickGame<3> for Bare {
    fn table(&self) -> &TrickTable<3> {
        unimplemented!()
    }
}

fn trick_game_methods<G: TrickGame<N>, const N: usize>(game: G) -> impl Game {
    let _: fn(&G) -> &TrickTable<N> = G::table;
    let _: fn(&G) -> bool = G::is_dealt_again;
    game
}
