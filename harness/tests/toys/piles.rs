//! A face-down pile must be drawn in its dealt order, and other ways of using one raise no alarm.

use crate::{assert_has, trial, trials};
use libtest_mimic::Trial;
use misdeal::*;
use std::fmt;

/// Each with a part of its report.
const FAULTY: [(&str, &str); 7] = [
    ("sorted", "even if it changes places with"),
    ("sorted-copies", "even if it changes places with"),
    ("sorted-after-a-draw", "even if it changes places with"),
    ("sorted-and-drawn-by-the-table", "even if it changes places with"),
    ("always-the-lowest", "even if it changes places with"),
    ("the-rest", "that nothing shuffled it"),
    ("a-seats-cards", "that nothing shuffled it"),
];
const NOT_AS_DEALT: [(&str, &str); 2] = [
    ("lowest-at-the-bottom", "is always card 12 of 12"),
    ("lowest-in-the-middle", "is always card 6 of 12"),
];
const SOUND: [&str; 16] = [
    "cut",
    "aces-buried",
    "shown-by-rank",
    "top",
    "bottom",
    "three-at-once",
    "copies",
    "put-back",
    "lowest-first",
    "sorted-and-taken-whole",
    "sorted-and-picked-by-place",
    "sorted-and-picked-by-name",
    "sorted-and-picked-by-suit",
    "sorted-and-picked-by-colour",
    "sorted-in-threes",
    "seeded",
];

pub fn all() -> Vec<Trial> {
    let mut all = trials![order_is_checked_only_with_fair_deals];
    all.extend(FAULTY.map(|it| trial(&format!("order_lost::{}", it.0), move || is_caught(it))));
    all.extend(
        NOT_AS_DEALT.map(|it| trial(&format!("not_as_dealt::{}", it.0), move || is_other(it))),
    );
    all.extend(SOUND.map(|it| trial(&format!("no_order_lost::{it}"), move || is_sound(it))));
    all
}

const THREES: [&str; 4] = ["first", "second", "third", "fourth"];
const TURNS: usize = 12;

/// One seat draws from a stock of twelve in one of these ways.
#[derive(Clone, Debug, PartialEq)]
struct Piles {
    way: String,
    stock: Vec<Card>,
    hand: Vec<Card>,
    aside: Vec<Card>,
    turns: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Take {
    Blind,
    Place(usize),
    Named(Card),
    OfSuit(Suit),
    Red(bool),
}

impl fmt::Display for Take {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Take::Blind => f.write_str("draw"),
            Take::Place(place) => write!(f, "pick {place}"),
            Take::Named(card) => write!(f, "ask {card}"),
            Take::OfSuit(suit) => write!(f, "ask {}", suit.name()),
            Take::Red(is_red) => f.write_str(if *is_red { "ask red" } else { "ask black" }),
        }
    }
}

fn actions() -> impl Iterator<Item = Take> {
    let asked = CardSet::FULL.iter().map(Take::Named).chain(Suit::ALL.map(Take::OfSuit));
    asked.chain((0..3).map(Take::Place)).chain([Take::Blind, Take::Red(true), Take::Red(false)])
}

impl Piles {
    fn offers(&self, take: Take) -> bool {
        match self.way.split_once("picked-by-").map(|(_, by)| by) {
            Some("place") => matches!(take, Take::Place(_)),
            Some("name") => matches!(take, Take::Named(_)),
            Some("suit") => matches!(take, Take::OfSuit(_)),
            Some(_) => matches!(take, Take::Red(_)),
            None => take == Take::Blind,
        }
    }

    fn take(&mut self, take: Take) {
        let (stock, is_first) = (&mut self.stock, self.turns == Some(0));
        let lowest = (0..stock.len()).min_by_key(|place| stock[*place]);
        let (place, count) = match (take, self.way.as_str()) {
            (Take::Place(place), _) => (Some(place.min(stock.len() - 1)), 1),
            (Take::Named(card), _) => (stock.iter().position(|it| *it == card), 1),
            (Take::OfSuit(suit), _) => (stock.iter().position(|it| it.suit() == suit), 1),
            (Take::Red(is_red), _) => {
                let reds = CardSet::suit(Suit::Hearts) | CardSet::suit(Suit::Diamonds);
                (stock.iter().position(|it| reds.contains(*it) == is_red), 1)
            }
            (_, "bottom") => (Some(stock.len() - 1), 1),
            (_, "always-the-lowest") => (lowest, 1),
            (_, "lowest-first") if self.turns < Some(3) => (lowest, 1),
            (_, "three-at-once" | "sorted-in-threes") => (Some(0), 3),
            (_, "sorted-and-taken-whole") => (Some(0), stock.len()),
            _ => (Some(0), 1),
        };
        self.hand.extend(
            place.into_iter().flat_map(|it| stock.drain(it..it + count).as_slice().to_vec()),
        );
        self.hand.sort();
        match self.way.as_str() {
            "sorted-after-a-draw" => stock.sort(),
            "put-back" if is_first || self.hand.len() > 2 => stock.insert(0, self.hand.remove(0)),
            _ => {}
        }
        self.turns = self.turns.map(|turns| turns + 1);
    }
}

impl Game for Piles {
    type Action = Take;
    type Event = NoEvent;
    type View = ();

    fn new(setup: &Setup) -> Result<Self, String> {
        let way = setup.rules.word("way").to_string();
        let kinds = if way.ends_with("copies") { 3 } else { 52 };
        let aside = CardSet::FULL.iter().take(kinds).cycle().take(52).collect();
        Ok(Piles { way, stock: Vec::new(), hand: Vec::new(), aside, turns: None })
    }

    fn status(&self) -> Status {
        match self.turns {
            None => Status::new("dealing", Turn::Chance),
            Some(turns) if turns == TURNS || self.stock.is_empty() => {
                Status::new("over", Turn::Over(Seats::NONE))
            }
            _ if self.way.ends_with("by-the-table") => Status::new("drawing", Turn::Table),
            _ => Status::new("drawing", Turn::of(Seat::numbered(0))),
        }
    }

    fn draw(&self, draw: &mut Draw) {
        match self.way.as_str() {
            "seeded" => draw.seed(),
            "the-rest" => _ = draw.pool(&self.aside).to("aside", 40),
            "a-seats-cards" => _ = draw.pool(&self.aside).to(Seat::numbered(0), 12),
            "sorted-in-threes" => {
                _ = THREES.iter().fold(draw.pool(&self.aside), |d, it| d.to(*it, 3))
            }
            _ => _ = draw.pool(&self.aside).to("stock", 12),
        }
    }

    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        let sorted = |name| Vec::from_iter(deal.set(name));
        (self.stock, self.aside) = match self.way.as_str() {
            "seeded" => {
                Rng::new(deal.seed()).shuffle(&mut self.aside);
                (self.aside[..12].into(), self.aside[12..].into())
            }
            "the-rest" => (deal.rest().into(), deal.cards("aside").into()),
            "a-seats-cards" => (deal.cards(Seat::numbered(0)).into(), deal.rest().into()),
            "sorted-in-threes" => (THREES.map(sorted).concat(), deal.rest().into()),
            _ => (deal.cards("stock").into(), deal.rest().into()),
        };
        if self.way.starts_with("sorted")
            && !self.way.ends_with("threes")
            && !self.way.ends_with("draw")
        {
            self.stock.sort();
        }
        let lowest = (0..12).min_by_key(|place| self.stock[*place]).unwrap();
        let (from, to) = match self.way.as_str() {
            "lowest-at-the-bottom" => (lowest, 11),
            "lowest-in-the-middle" => (lowest, 5),
            "aces-buried" if self.stock[0].rank() == Rank::Ace => (0, 6),
            "cut" => (0, 11),
            _ => (0, 0),
        };
        let card = self.stock.remove(from);
        self.stock.insert(to, card);
        self.turns = Some(0);
    }

    fn legal(&self, _: Seat, legal: &mut Vec<Take>) {
        let is_due = !self.status().turn.seats().is_empty();
        legal.extend(actions().filter(|take| is_due && self.offers(*take)));
    }

    fn apply(&mut self, seat: Seat, take: &Take, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        Refusal::unless(self.status().turn == Turn::of(seat) && self.offers(*take), "not now")?;
        self.take(*take);
        Ok(())
    }

    fn advance(&mut self, _: &mut Vec<NoEvent>) {
        self.take(Take::Blind);
    }

    fn view(&self, _: Seat) {}

    fn show(&self, table: &mut Table) {
        table.cards(Zone::private("hand", Seat::numbered(0)), &self.hand);
        let mut stock = self.stock.clone();
        stock.sort_by_key(|card| (self.way == "shown-by-rank").then(|| (card.rank(), card.suit())));
        table.cards(Zone::hidden("stock"), &stock);
        table.cards(Zone::hidden("aside"), &self.aside);
    }

    fn seating(&self) -> Seating {
        Seating::numbered(1)
    }
}

fn spec() -> Spec<Piles> {
    let ways = SOUND.into_iter().chain(FAULTY.into_iter().chain(NOT_AS_DEALT).map(|(way, _)| way));
    Spec::new("piles")
        .phase("dealing", &["drawing"])
        .phase("drawing", &["over"])
        .actions(actions())
        .option(Key::word("way", &Vec::from_iter(ways)))
        .equality()
}

fn run(spec: Spec<Piles>, way: &str, checks: Checks) -> Outcome {
    Simulation::new(spec).rule("way", way).checks(checks).seeds(0..150).run().unwrap()
}

fn is_caught((way, found): (&str, &str)) {
    let outcome = run(spec().fair_deals(), way, Checks::Standard);
    let [failure] = outcome.failures() else { panic!("{outcome}") };
    assert_eq!(failure.law, "fair-deal", "{outcome}");
    assert_has(&failure.report, "cards to come off the stock in a shuffled order");
    assert_has(&failure.report, found);
}

fn is_other((way, found): (&str, &str)) {
    let outcome = run(spec().fair_deals(), way, Checks::Standard);
    let [failure] = outcome.failures() else { panic!("{outcome}") };
    assert_eq!(failure.law, "fair-deal", "{outcome}");
    assert_has(&failure.report, "the stock to be the pile that was dealt");
    assert_has(&failure.report, found);
}

fn is_sound(way: &str) {
    let outcome = run(spec().fair_deals(), way, Checks::Standard);
    assert!(outcome.passed(), "{outcome}");
}

fn order_is_checked_only_with_fair_deals() {
    assert!(run(spec(), "sorted", Checks::Deep).passed());
}
