//! What is declared about a game.

use crate::AutoTraits;
use crate::traits::Bare;
use misdeal::{
    Broken, Bug, Card, CardSet, Deal, Draw, Format, Game, Key, Law, Pile, Referee, Refusal, Rng,
    Seat, Settings, Situation, Spec, Stack, Status, Stop, Value, Verdict, Zone, ensure, same,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;

implements!(Broken: Clone + Debug + Eq + AutoTraits);

fn broken_new(expected: impl Display, found: impl Display) -> Broken {
    Broken::new(expected, found)
}

fn broken_cards(broken: Broken, cards: impl IntoIterator<Item = Card>) -> Broken {
    Broken::cards(broken, cards)
}

fn broken_advice(broken: Broken, advice: impl Display) -> Broken {
    Broken::advice(broken, advice)
}

fn call_ensure<F: Display>(holds: bool, expected: &str, found: impl FnOnce() -> F) -> Verdict {
    ensure::<F>(holds, expected, found)
}

fn call_same<T: PartialEq + Display>(what: &str, expected: T, found: T) -> Verdict {
    same::<T>(what, expected, found)
}

implements!(Law<Bare>: Send + Sync + Unpin);

fn law_always<G: Game>(name: &str, law: impl Fn(&G) -> Verdict + Send + Sync + 'static) -> Law<G> {
    Law::always(name, law)
}

fn law_each_step<G: Game>(
    name: &str,
    law: impl Fn(&G, &G) -> Verdict + Send + Sync + 'static,
) -> Law<G> {
    Law::each_step(name, law)
}

fn law_entering<G: Game>(
    phase: &'static str,
    name: &str,
    law: impl Fn(&G, &G) -> Verdict + Send + Sync + 'static,
) -> Law<G> {
    Law::entering(phase, name, law)
}

fn law_leaving<G: Game>(
    phase: &'static str,
    name: &str,
    law: impl Fn(&G, &G) -> Verdict + Send + Sync + 'static,
) -> Law<G> {
    Law::leaving(phase, name, law)
}

fn law_after<G: Game>(
    name: &str,
    law: impl Fn(&G, &G::Event) -> Option<Verdict> + Send + Sync + 'static,
) -> Law<G> {
    Law::after(name, law)
}

implements!(Situation<Bare>: Send + Sync + Unpin);

fn situation_when<G: Game>(
    name: &str,
    test: impl Fn(&G) -> bool + Send + Sync + 'static,
) -> Situation<G> {
    Situation::when(name, test)
}

fn situation_entering<G: Game>(
    phase: &'static str,
    name: &str,
    test: impl Fn(&G, &G) -> bool + Send + Sync + 'static,
) -> Situation<G> {
    Situation::entering(phase, name, test)
}

fn situation_leaving<G: Game>(
    phase: &'static str,
    name: &str,
    test: impl Fn(&G, &G) -> bool + Send + Sync + 'static,
) -> Situation<G> {
    Situation::leaving(phase, name, test)
}

fn situation_after<G: Game>(
    name: &str,
    test: impl Fn(&G, &G::Event) -> bool + Send + Sync + 'static,
) -> Situation<G> {
    Situation::after(name, test)
}

implements!(Bug<Bare>: AutoTraits);

fn bug_functions<G: Game>() {
    let _: fn(&'static str, &'static str) -> Bug<G> = Bug::new;
    let _: fn(Bug<G>, fn(&G) -> Status) -> Bug<G> = Bug::status;
    let _: fn(Bug<G>, fn(&G, &mut Draw)) -> Bug<G> = Bug::draw;
    let _: fn(Bug<G>, fn(&mut G, &Deal, &mut Vec<G::Event>)) -> Bug<G> = Bug::deal;
    let _: fn(Bug<G>, fn(&G, Seat, &mut Vec<G::Action>)) -> Bug<G> = Bug::legal;
    let _: fn(
        Bug<G>,
        fn(&mut G, Seat, &G::Action, &mut Vec<G::Event>) -> Result<(), Refusal>,
    ) -> Bug<G> = Bug::apply;
    let _: fn(Bug<G>, fn(&mut G, &mut Vec<G::Event>)) -> Bug<G> = Bug::advance;
    let _: fn(Bug<G>, fn(&G, Seat) -> G::View) -> Bug<G> = Bug::view;
    let _: fn(Bug<G>, fn(&G::Event, Seat) -> Option<G::Event>) -> Bug<G> = Bug::seen_by;
    let _: fn(Bug<G>, fn(&mut G)) -> Bug<G> = Bug::restored;
    let _: fn(Bug<G>, fn(&mut Deal, u64)) -> Bug<G> = Bug::shuffled;
}

implements!(Key: Clone + Debug + AutoTraits);

fn key_functions() {
    let _: fn(&'static str, bool) -> Key = Key::flag;
    let _: fn(&'static str, i32, RangeInclusive<i32>) -> Key = Key::number;
    let _: fn(&'static str, RangeInclusive<i32>) -> Key = Key::maybe_number;
    let _: fn(&'static str, &[&'static str]) -> Key = Key::word;
    let _: fn(&'static str) -> Key = Key::seat;
    let _: fn(&'static str, RangeInclusive<i32>) -> Key = Key::by_side;
    let _: fn(Key, &'static str) -> Key = Key::or_word;
    let _: fn(Key, &'static str) -> Key = Key::about;
}

fn key_vary<V: Into<Value>>(key: Key, values: impl IntoIterator<Item = V>) -> Key {
    Key::vary::<V>(key, values)
}

implements!(Stack<'static>: Send + Sync + Unpin + RefUnwindSafe);

fn stack_functions<'a>(_: Stack<'a>) {
    let _: for<'s> fn(&'s mut Stack<'a>) -> &'s mut Rng = Stack::rng;
    let _: fn(&Stack<'a>) -> Vec<Seat> = Stack::seats;
    let _: fn(&mut Stack<'a>) -> Seat = Stack::any_seat;
}

fn stack_give<'a>(stack: &mut Stack<'a>, pile: impl Into<Pile>, cards: CardSet, most: usize) {
    Stack::give(stack, pile, cards, most)
}

fn stack_give_if<'a>(
    stack: &mut Stack<'a>,
    pile: impl Into<Pile>,
    wanted: impl Fn(Card) -> bool,
    most: usize,
) {
    Stack::give_if(stack, pile, wanted, most)
}

implements!(Stop: Clone + Debug + Eq + AutoTraits);

fn stop_failed(line: usize, reason: impl Into<String>) -> Stop {
    Stop::failed(line, reason)
}

fn stop_skipped(line: usize, reason: impl Into<String>) -> Stop {
    Stop::skipped(line, reason)
}

fn stop_malformed(line: usize, reason: impl Into<String>) -> Stop {
    Stop::malformed(line, reason)
}

implements!(Spec<Bare>: Send + Sync + Unpin);

fn spec_functions<G: Game>() {
    let _: fn(&'static str) -> Spec<G> = Spec::new;
    let _: fn(Spec<G>, &'static str, &[&'static str]) -> Spec<G> = Spec::phase;
    let _: fn(Spec<G>, fn(&str) -> Option<G::Action>, fn(&mut Rng) -> G::Action) -> Spec<G> =
        Spec::parsed_actions;
    let _: fn(Spec<G>, &str, &str) -> Spec<G> = Spec::synonym;
    let _: fn(Spec<G>, Key) -> Spec<G> = Spec::option;
    let _: fn(Spec<G>, Key) -> Spec<G> = Spec::start_key;
    let _: fn(Spec<G>, fn(&G, &mut Rng) -> Settings) -> Spec<G> = Spec::near_end;
    let _: fn(Spec<G>, fn(&mut Stack<'_>)) -> Spec<G> = Spec::skew;
    let _: fn(Spec<G>, fn(&G) -> bool) -> Spec<G> = Spec::symmetric;
    let _: fn(Spec<G>, fn(&G) -> u32) -> Spec<G> = Spec::deal_budget;
    let _: fn(Spec<G>, fn(&G) -> u32) -> Spec<G> = Spec::match_budget;
    let _: fn(Spec<G>, &'static str, u32) -> Spec<G> = Spec::finishing;
    let _: fn(Spec<G>, u8) -> Spec<G> = Spec::cut_off_long_matches;
    let _: fn(Spec<G>, Law<G>) -> Spec<G> = Spec::law;
    let _: fn(Spec<G>, Situation<G>) -> Spec<G> = Spec::situation;
    let _: fn(Spec<G>, fn(&mut G)) -> Spec<G> = Spec::history;
    let _: fn(Spec<G>) -> Spec<G> = Spec::fair_deals;
}

fn spec_actions<G: Game>(spec: Spec<G>, actions: impl IntoIterator<Item = G::Action>) -> Spec<G> {
    Spec::actions(spec, actions)
}

fn spec_card_names<G: Game>(
    spec: Spec<G>,
    names: impl IntoIterator<Item = impl Into<String>>,
) -> Spec<G> {
    Spec::card_names(spec, names)
}

fn spec_bot<G: Game>(
    spec: Spec<G>,
    style: &'static str,
    choose: impl Fn(&G::View, &[G::Action], &mut Rng) -> G::Action + Send + Sync + 'static,
) -> Spec<G> {
    Spec::bot(spec, style, choose)
}

fn spec_laws<G: Game>(spec: Spec<G>, laws: impl IntoIterator<Item = Law<G>>) -> Spec<G> {
    Spec::laws(spec, laws)
}

fn spec_situations<G: Game>(
    spec: Spec<G>,
    situations: impl IntoIterator<Item = Situation<G>>,
) -> Spec<G> {
    Spec::situations(spec, situations)
}

fn spec_bugs<G: Game>(spec: Spec<G>, bugs: impl IntoIterator<Item = Bug<G>>) -> Spec<G> {
    Spec::bugs(spec, bugs)
}

fn spec_format<G: Game>(spec: Spec<G>, format: impl Format<G>) -> Spec<G> {
    Spec::format(spec, format)
}

fn spec_referee<G: Game, R: Referee<G>>(spec: Spec<G>) -> Spec<G> {
    Spec::referee::<R>(spec)
}

fn spec_equality<G: Game + PartialEq + Debug>(spec: Spec<G>) -> Spec<G> {
    Spec::equality(spec)
}

fn spec_save<G: Game + PartialEq + Debug + Serialize + DeserializeOwned>(spec: Spec<G>) -> Spec<G> {
    Spec::save(spec)
}

fn spec_secrets<G: Game>(spec: Spec<G>, put: fn(&mut G, Zone, &[Card])) -> Spec<G>
where
    G::View: PartialEq + Debug,
{
    Spec::secrets(spec, put)
}

fn spec_client<G: Game>(spec: Spec<G>, update: fn(&mut G::View, &G::Event)) -> Spec<G>
where
    G::View: PartialEq + Debug,
    G::Event: PartialEq,
{
    Spec::client(spec, update)
}

fn spec_predict<G: Game>(
    spec: Spec<G>,
    predict: fn(&G::View, &G::Action) -> Option<G::View>,
) -> Spec<G>
where
    G::View: PartialEq + Debug,
{
    Spec::predict(spec, predict)
}

fn spec_boundary<G: Game + PartialEq + Debug>(spec: Spec<G>, start: fn(&G) -> Settings) -> Spec<G> {
    Spec::boundary(spec, start)
}

const _: fn(Verdict) -> Result<(), Broken> = |verdict| verdict;

fn any_games_spec_crosses_threads<G: Game>(
    parts: (Spec<G>, Law<G>, Situation<G>, Bug<G>),
) -> impl Send + Sync {
    parts
}
