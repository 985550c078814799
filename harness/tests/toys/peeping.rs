//! Leaks in a Rust game that shuffles for itself, a spectator's view, and a view that says too little.

use crate::{assert_has, trials};
use libtest_mimic::Trial;
use misdeal::*;
use std::fmt;

pub fn all() -> Vec<Trial> {
    trials![
        a_game_that_shuffles_has_its_views_read_in_its_own_spelling,
        an_honest_game_that_shuffles_is_told_what_more_would_find,
        a_count_takes_swapping_which_names_two_cards,
        a_spectator_is_held_to_what_all_seats_see,
        a_leak_in_the_last_trick_is_found_in_any_hundred_matches,
    ]
}

/// The engine's own card, which doesn't print as misdeal's does.
#[derive(Debug, PartialEq)]
struct Face {
    rank: Rank,
    suit: Suit,
}

#[derive(Debug, PartialEq)]
struct View {
    hand: Vec<Face>,
    unseen: CardSet,
    next_hand: Vec<Face>,
    next_hearts: usize,
}

/// Four seats are dealt the pack, and play it out in order.
#[derive(Clone)]
struct Peep {
    shuffles: bool,
    leak: String,
    hands: [CardSet; 4],
    played: CardSet,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Play(Card);

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "play {}", self.0)
    }
}

impl Game for Peep {
    type Action = Play;
    type Event = NoEvent;
    type View = View;

    fn new(setup: &Setup) -> Result<Self, String> {
        let (shuffles, leak) = (setup.rules.flag("shuffles"), setup.rules.word("leak").into());
        Ok(Peep { shuffles, leak, hands: Default::default(), played: CardSet::EMPTY })
    }
    fn status(&self) -> Status {
        match self.played.len() {
            52 => Status::new("over", Turn::Over(Seats::NONE)),
            0 if self.hands[0].is_empty() => Status::new("dealing", Turn::Chance),
            played => Status::new("playing", Turn::of(Seat::COMPASS[played % 4])),
        }
    }
    fn draw(&self, draw: &mut Draw) {
        match self.shuffles {
            true => draw.seed(),
            false => {
                _ = Seat::COMPASS.iter().fold(draw.pool(CardSet::FULL), |it, seat| it.to(*seat, 13))
            }
        }
    }
    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        let mut pack = Vec::from_iter(CardSet::FULL.iter());
        Rng::new(deal.seed()).shuffle(&mut pack);
        let own = |seat: Seat| pack[13 * seat.index()..][..13].iter().copied().collect();
        self.hands =
            Seat::COMPASS.map(|seat| if self.shuffles { own(seat) } else { deal.set(seat) });
    }
    fn legal(&self, seat: Seat, actions: &mut Vec<Play>) {
        actions.extend(self.hands[seat.index()].iter().map(Play));
    }
    fn apply(&mut self, seat: Seat, play: &Play, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        let may = self.status().turn == Turn::of(seat) && self.hands[seat.index()].contains(play.0);
        Refusal::unless(may, "not now")?;
        self.hands[seat.index()].remove(play.0);
        self.played.insert(play.0);
        Ok(())
    }
    fn view(&self, seat: Seat) -> View {
        let (own, next) = (self.hands[seat.index()], self.hands[(seat.index() + 1) % 4]);
        let faces = |cards: CardSet| {
            cards.iter().map(|it| Face { rank: it.rank(), suit: it.suit() }).collect()
        };
        let is_last = own.len() == 1 && self.status().turn == Turn::of(seat);
        let is_shown = self.leak == "hand" || (self.leak == "last-trick" && is_last);
        View {
            hand: faces(own),
            unseen: CardSet::FULL - own - self.played,
            next_hand: faces(if is_shown { next } else { CardSet::EMPTY }),
            next_hearts: if self.leak == "count" {
                (next & CardSet::suit(Suit::Hearts)).len()
            } else {
                0
            },
        }
    }
    fn show(&self, table: &mut Table) {
        let is_dealt = self.status().phase != "dealing";
        table.cards(Zone::hidden("stock"), if is_dealt { CardSet::EMPTY } else { CardSet::FULL });
        table.cards(Zone::open("played"), self.played);
        for seat in Seat::COMPASS {
            table.cards(Zone::private("hand", seat), self.hands[seat.index()]);
        }
    }
}

fn spec() -> Spec<Peep> {
    Spec::<Peep>::new("peep")
        .phase("dealing", &["playing"])
        .phase("playing", &["over"])
        .actions(CardSet::FULL.iter().map(Play))
        .option(Key::flag("shuffles", true))
        .option(Key::word("leak", &["none", "hand", "count", "last-trick"]))
        .views()
}

fn with_secrets(spec: Spec<Peep>) -> Spec<Peep> {
    spec.secrets(|game, zone, cards| {
        zone.owner.inspect(|seat| game.hands[seat.index()] = cards.iter().copied().collect());
    })
}

fn report(spec: Spec<Peep>, shuffles: bool, leak: &str) -> String {
    let simulation = Simulation::new(spec).rule("shuffles", shuffles).rule("leak", leak);
    let outcome = simulation.seeds(5021..5121).run().unwrap();
    Vec::from_iter(outcome.to_string().split_whitespace()).join(" ")
}

fn a_game_that_shuffles_has_its_views_read_in_its_own_spelling() {
    let report = report(spec(), true, "hand");
    assert_has(&report, "FAILED peep: secrets");
    assert_has(&report, "next_hand` names");
}

fn an_honest_game_that_shuffles_is_told_what_more_would_find() {
    let report = report(spec(), true, "none");
    assert_has(&report, "peep: ok");
    assert_has(&report, "looked for by reading views");
    assert_has(
        &report,
        "a count, a mask or a tensor in a view gives hidden cards away. They need .secrets().",
    );
}

fn a_count_takes_swapping_which_names_two_cards() {
    assert_has(&report(spec(), true, "count"), "peep: ok");
    let report = report(with_secrets(spec()), true, "count");
    assert_has(&report, "that then `next_hearts` is");
    assert_has(&report, "; in the match itself, ");
}

fn a_spectator_is_held_to_what_all_seats_see() {
    let leaky = || spec().spectator(|game| game.hands[2]);
    assert_has(&report(leaky(), true, "none"), "a spectator's view not to tell");
    assert_has(&report(leaky(), false, "none"), "a spectator to learn nothing");
    assert_has(&report(with_secrets(leaky()), true, "none"), "a spectator's view to stay the same");
    for shuffles in [true, false] {
        assert_has(
            &report(with_secrets(spec()).spectator(|game| game.played), shuffles, "none"),
            "peep: ok",
        );
    }
}

fn a_leak_in_the_last_trick_is_found_in_any_hundred_matches() {
    for (shuffles, first) in [(true, 0), (true, 777), (false, 0), (false, 777), (false, 9000)] {
        let simulation =
            Simulation::new(spec()).rule("shuffles", shuffles).rule("leak", "last-trick");
        let outcome = simulation.seeds(first..first + 100).run().unwrap();
        assert_has(&outcome.to_string(), "FAILED peep: secrets");
    }
}
