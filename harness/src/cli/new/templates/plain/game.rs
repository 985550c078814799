//! The game `starter`: its engine, then what the harness checks about it.
//!
//! A card that is played takes every card of its rank from the table, or else stays there. The last
//! card of a deal takes all that is left, and each card taken is a point.

use misdeal::{Card, CardSet, Deal, Draw, Game, NoEvent, Refusal, Seat, Seating, Setup, Status};
use misdeal::{Key, Law, Settings, Situation, Spec, Table, Turn, Value, Zone, ensure};
use serde::{Deserialize, Serialize};
use std::fmt;

const NAME: &str = "starter";
const SEATS: usize = 3;
const SEATING: Seating = Seating::numbered(SEATS);
const HAND_SIZE: usize = 5;
const FACE_UP: usize = 4;
const TARGET: i64 = 21;

/// The one thing that a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play(pub Card);

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "play {}", self.0)
    }
}

/// All that one seat knows.
#[derive(Debug, PartialEq)]
pub struct View {
    hand: CardSet,
    face_up: CardSet,
    scores: [i64; SEATS],
}

/// The whole state of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engine {
    dealer: Seat,
    /// Between deals it is nobody's.
    turn: Option<Seat>,
    stock: CardSet,
    face_up: CardSet,
    hands: [CardSet; SEATS],
    taken: [CardSet; SEATS],
    scores: [i64; SEATS],
}

impl Engine {
    fn before_deal(dealer: Seat, scores: [i64; SEATS]) -> Engine {
        let (face_up, hands, taken) = Default::default();
        Engine { dealer, turn: None, stock: CardSet::FULL, face_up, hands, taken, scores }
    }

    /// The seat that has reached the target, and is ahead of all the others.
    fn winner(&self) -> Option<Seat> {
        let is_ahead = |seat: Seat| {
            SEATING.seats().all(|other| other == seat || self.score(other) < self.score(seat))
        };
        SEATING.seats().find(|seat| self.score(*seat) >= TARGET && is_ahead(*seat))
    }
}

impl Game for Engine {
    type Action = Play;
    type Event = NoEvent;
    type View = View;

    fn new(setup: &Setup) -> Result<Engine, String> {
        let dealer = setup.start.seat("dealer").unwrap_or(SEATING.seat(0));
        let score = |index| setup.start.for_side_of("scores", SEATING.seat(index)).into();
        Ok(Engine::before_deal(dealer, std::array::from_fn(score)))
    }

    fn status(&self) -> Status {
        match (self.turn, self.winner()) {
            (Some(seat), _) => Status::new("playing", Turn::of(seat)),
            (None, Some(winner)) => Status::new("over", Turn::Over(winner.into())),
            (None, None) => Status::new("dealing", Turn::Chance),
        }
    }

    fn draw(&self, draw: &mut Draw) {
        draw.pool(self.stock).to("table", FACE_UP);
        for seat in SEATING.seats() {
            draw.to(seat, HAND_SIZE);
        }
    }

    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        self.hands = std::array::from_fn(|index| deal.set(SEATING.seat(index)));
        self.face_up = deal.set("table");
        self.stock = deal.rest().iter().copied().collect();
        self.turn = Some(SEATING.left_of(self.dealer, 1));
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Play>) {
        actions.extend(self.hands[seat.index()].iter().map(Play));
    }

    fn apply(&mut self, seat: Seat, play: &Play, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        let (Play(card), own) = (*play, seat.index());
        Refusal::unless(self.turn == Some(seat), "it is not {seat}'s turn")?;
        Refusal::unless(self.hands[own].contains(card), "{seat} doesn't hold that card")?;
        self.hands[own].remove(card);
        self.face_up.insert(card);
        let alike = self.face_up & CardSet::rank(card.rank());
        if alike.len() > 1 {
            self.face_up -= alike;
            self.taken[own] |= alike;
        }
        self.turn = Some(SEATING.left_of(seat, 1));
        if self.hands.iter().all(|hand| hand.is_empty()) {
            self.taken[own] |= self.face_up;
            let total = |index: usize| self.scores[index] + self.taken[index].len() as i64;
            *self =
                Engine::before_deal(SEATING.left_of(self.dealer, 1), std::array::from_fn(total));
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        View { hand: self.hands[seat.index()], face_up: self.face_up, scores: self.scores }
    }

    fn show(&self, table: &mut Table) {
        table.cards(Zone::hidden("stock"), self.stock);
        table.cards(Zone::open("table"), self.face_up);
        for seat in SEATING.seats() {
            table.cards(Zone::private("hand", seat), self.hands[seat.index()]);
            table.cards(Zone::open("taken").of(seat), self.taken[seat.index()]);
        }
    }

    fn seating(&self) -> Seating {
        SEATING
    }

    fn score(&self, seat: Seat) -> i64 {
        self.scores[seat.index()]
    }
}

/// All that the harness knows about the game.
pub fn spec() -> Spec<Engine> {
    Spec::<Engine>::new(NAME)
        .phase("dealing", &["playing"])
        .phase("playing", &["dealing", "over"])
        .actions(CardSet::FULL.iter().map(Play))
        .start_key(Key::seat("dealer"))
        .start_key(Key::by_side("scores", 0..=1_000))
        .boundary(|game| {
            let scores = Value::by_side(SEATING.sides().zip(game.scores));
            Settings::new().with("dealer", game.dealer).with("scores", scores)
        })
        .views()
        .save()
        .fair_deals()
        .highest_wins()
        .target(TARGET as i32)
        .points_per_deal([(SEATS * HAND_SIZE + FACE_UP) as i64])
        .opener_moves_left()
        .symmetric_suits()
        .symmetric_seats()
        .law(Law::each_step("played-rank-leaves-no-pair", |before: &Engine, after| {
            let played =
                before.turn.map(|seat| before.hands[seat.index()] - after.hands[seat.index()]);
            played.into_iter().flatten().try_for_each(|card| {
                let alike = after.face_up & CardSet::rank(card.rank());
                ensure(alike.len() < 2, "a card to take the others of its rank", || alike)
            })
        }))
        .situation(Situation::when("nine-face-up", |game: &Engine| game.face_up.len() >= 9))
}
