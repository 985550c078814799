//! What an engine trades with the harness.

use crate::{AutoTraits, is};
use misdeal::{
    Card, CardSet, Cards, Deal, Draw, NoEvent, Pile, Refusal, Rng, Seat, Seats, Settings, Setup,
    Status, Table, Turn, Value, Zone,
};
use std::fmt::{Debug, Display};

implements!(Turn: Copy + Debug + Eq + Display + AutoTraits);

fn turn_variants(turn: Turn) {
    match turn {
        Turn::Chance | Turn::Table => {}
        Turn::Seat { seat, chooser } => is::<(Seat, Seat)>((seat, chooser)),
        Turn::Any(inner) => is::<Seats>(inner),
        Turn::Over(inner) => is::<Seats>(inner),
        _ => {}
    }
}

fn turn_functions() {
    let _: fn(Seat) -> Turn = Turn::of;
    let _: fn(Turn) -> Seats = Turn::seats;
}

const fn turn_in_const(seat: Seat, turn: Turn) {
    let _ = Turn::of(seat);
    let _ = turn.seats();
}

implements!(Status: Copy + Debug + Eq + AutoTraits);

fn status_fields(status: Status) {
    is::<&'static str>(status.phase);
    is::<Turn>(status.turn);
}

fn status_functions() {
    let _: fn(&'static str, Turn) -> Status = Status::new;
}

const fn status_in_const(name: &'static str, turn: Turn) {
    let _ = Status::new(name, turn);
}

implements!(Refusal: Clone + Debug + Eq + From<&'static str> + From<String> + AutoTraits);

fn refusal_functions() {
    let _: fn(bool, &'static str) -> Result<(), Refusal> = Refusal::unless;
    let _: fn(&Refusal, Seat) -> String = Refusal::told_to;
}

implements!(NoEvent: Copy + Debug + Eq + Display + misdeal::Event + AutoTraits);

fn no_event_variants(event: NoEvent) {
    match event {}
}

implements!(Pile: Copy + Debug + Eq + From<Seat> + From<&'static str> + Display + AutoTraits);

fn pile_variants(pile: Pile) {
    match pile {
        Pile::Seat(inner) => is::<Seat>(inner),
        Pile::Named(inner) => is::<&'static str>(inner),
        _ => {}
    }
}

implements!(Draw: Clone + Debug + Default + PartialEq + AutoTraits);

fn draw_functions() {
    let _: fn(&mut Draw) = Draw::seed;
}

fn draw_pool<'a>(draw: &mut Draw, cards: impl Into<Cards<'a>>) -> &mut Draw {
    Draw::pool(draw, cards)
}

fn draw_to(draw: &mut Draw, pile: impl Into<Pile>, count: usize) -> &mut Draw {
    Draw::to(draw, pile, count)
}

implements!(Deal: Clone + Debug + Default + PartialEq + AutoTraits);

fn deal_functions() {
    let _: fn(Draw, &mut Rng) -> Deal = Deal::shuffled;
    let _: fn(&Deal) -> &[Card] = Deal::rest;
    let _: fn(&Deal) -> u64 = Deal::seed;
    let _: fn(&mut Deal, &mut Rng) = Deal::shuffle;
    let _: fn(&mut Deal, Card, Card) = Deal::swap;
}

fn deal_cards(deal: &Deal, pile: impl Into<Pile>) -> &[Card] {
    Deal::cards(deal, pile)
}

fn deal_set(deal: &Deal, pile: impl Into<Pile>) -> CardSet {
    Deal::set(deal, pile)
}

implements!(Value: Clone + Debug + Eq + From<bool> + From<i32> + From<&'static str> + From<Seat>);
implements!(Value: Display + AutoTraits);

fn value_variants(value: Value) {
    match value {
        Value::Flag(inner) => is::<bool>(inner),
        Value::Number(inner) => is::<i64>(inner),
        Value::Word(inner) => is::<&'static str>(inner),
        Value::Seat(inner) => is::<Seat>(inner),
        Value::BySide(inner) => is::<Vec<(Seats, i64)>>(inner),
        _ => {}
    }
}

fn value_by_side<N: Into<i64>>(sides: impl IntoIterator<Item = (Seats, N)>) -> Value {
    Value::by_side::<N>(sides)
}

implements!(Settings: Clone + Debug + Default + Eq + Display + AutoTraits);

fn settings_functions() {
    let _: fn() -> Settings = Settings::new;
    let _: for<'s> fn(&'s Settings, &str) -> Option<&'s Value> = Settings::get;
    let _: fn(&Settings, &str) -> bool = Settings::flag;
    let _: fn(&Settings, &str) -> i32 = Settings::number;
    let _: fn(&Settings, &str) -> Option<i32> = Settings::maybe_number;
    let _: fn(&Settings, &str) -> &'static str = Settings::word;
    let _: fn(&Settings, &str) -> Option<Seat> = Settings::seat;
    let _: fn(&Settings, &str, Seat) -> i32 = Settings::for_side_of;
}

fn settings_with(settings: Settings, name: &'static str, value: impl Into<Value>) -> Settings {
    Settings::with(settings, name, value)
}

implements!(Setup: Clone + Debug + Default + Eq + AutoTraits);

fn setup_fields(setup: Setup) {
    is::<Settings>(setup.rules);
    is::<Settings>(setup.start);
}

fn setup_functions() {
    let _: fn(Settings, Settings) -> Setup = Setup::new;
}

implements!(Zone: Copy + Debug + Eq + Display + AutoTraits);

fn zone_fields(zone: Zone) {
    is::<&'static str>(zone.name);
    is::<Option<Seat>>(zone.owner);
    is::<Seats>(zone.viewers);
}

fn zone_functions() {
    let _: fn(&'static str) -> Zone = Zone::open;
    let _: fn(&'static str) -> Zone = Zone::hidden;
    let _: fn(&'static str, Seat) -> Zone = Zone::private;
    let _: fn(Zone, Seat) -> Zone = Zone::of;
    let _: fn(Zone, Seats) -> Zone = Zone::seen_by;
}

const fn zone_in_const(name: &'static str, seat: Seat, zone: Zone, seats: Seats) {
    let _ = Zone::open(name);
    let _ = Zone::hidden(name);
    let _ = Zone::private(name, seat);
    let _ = zone.of(seat);
    let _ = zone.seen_by(seats);
}

implements!(Cards<'static>: Copy + Debug + From<CardSet> + From<Option<Card>>);
implements!(Cards<'static>: From<&'static [Card]> + From<&'static Vec<Card>> + AutoTraits);

implements!(Table: Debug + Default + PartialEq + AutoTraits);

fn table_cards<'a>(table: &mut Table, zone: Zone, cards: impl Into<Cards<'a>>) {
    Table::cards(table, zone, cards)
}

fn table_counter(
    table: &mut Table,
    name: &'static str,
    owner: impl Into<Seats>,
    value: impl Display,
) {
    Table::counter(table, name, owner, value)
}

fn cards_borrow<'a>(slice: &'a [Card], list: &'a Vec<Card>) -> [Cards<'a>; 2] {
    [Cards::from(slice), Cards::from(list)]
}
