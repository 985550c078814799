//! A toy in which both seats act at once, and whose actions are too many to list.

use crate::trials;
use libtest_mimic::Trial;
use misdeal::*;
use std::fmt;

pub fn all() -> Vec<Trial> {
    trials![seats_that_act_at_once_take_each_seeds_own_order]
}

/// Each seat passes three of its four cards.
#[derive(Clone, Debug, Default, PartialEq)]
struct Together {
    hands: [CardSet; 2],
    passed: Vec<(Seat, CardSet)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Pass(CardSet);

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pass {}", self.0)
    }
}

fn parse_pass(text: &str) -> Option<Pass> {
    text.strip_prefix("pass ")?.parse().ok().map(Pass)
}

/// Two to four cards of the pack, so that passes of the wrong size are tried too.
fn any_pass(rng: &mut Rng) -> Pass {
    let count = rng.between(2, 4);
    let card = |_| Card::new(*rng.pick(&Rank::ALL), *rng.pick(&Suit::ALL));
    Pass((0..count).map(card).collect())
}

impl Game for Together {
    type Action = Pass;
    type Event = NoEvent;
    type View = ();

    fn new(_: &Setup) -> Result<Self, String> {
        Ok(Together::default())
    }

    fn status(&self) -> Status {
        let yet_to_pass = self.seating().seats().filter(|it| self.hands[it.index()].len() == 4);
        match (self.hands[0].len(), self.passed.len()) {
            (0, _) => Status::new("dealing", Turn::Chance),
            (_, 2) => Status::new("over", Turn::Over(Seats::NONE)),
            _ => Status::new("passing", Turn::Any(yet_to_pass.collect())),
        }
    }

    fn draw(&self, draw: &mut Draw) {
        draw.pool(CardSet::FULL).to(Seat::numbered(0), 4).to(Seat::numbered(1), 4);
    }

    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        self.hands = [0, 1].map(|seat| deal.set(Seat::numbered(seat)));
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Pass>) {
        let hand = self.hands[seat.index()];
        let kept = hand.iter().filter(|_| hand.len() == 4);
        actions.extend(kept.map(|kept| Pass(hand - CardSet::of(kept))));
    }

    fn apply(&mut self, seat: Seat, pass: &Pass, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        let mut legal = Vec::new();
        self.legal(seat, &mut legal);
        Refusal::unless(legal.contains(pass), "{seat} can't pass those")?;
        self.hands[seat.index()] -= pass.0;
        self.passed.push((seat, pass.0));
        Ok(())
    }

    fn view(&self, _: Seat) {}

    fn show(&self, table: &mut Table) {
        let mut stock = CardSet::FULL;
        let hands = self.seating().seats().zip(self.hands).map(|it| ("hand", it));
        for (name, (seat, cards)) in hands.chain(self.passed.iter().map(|it| ("pass", *it))) {
            table.cards(Zone::private(name, seat), cards);
            stock -= cards;
        }
        table.cards(Zone::hidden("stock"), stock);
    }

    fn seating(&self) -> Seating {
        Seating::numbered(2)
    }
}

fn seats_that_act_at_once_take_each_seeds_own_order() {
    let second_is_first = |game: &Together| game.passed.first().is_some_and(|it| it.0.index() == 1);
    let spec = Spec::new("together")
        .phase("dealing", &["passing"])
        .phase("passing", &["over"])
        .parsed_actions(parse_pass, any_pass)
        .situation(Situation::when("second-is-first", second_is_first));
    let outcome = Simulation::new(spec.equality()).seeds(0..200).run().unwrap();
    assert!(outcome.passed(), "{outcome}");
    assert!((60..140).contains(&outcome.reached("second-is-first").unwrap()), "{outcome}");
}
