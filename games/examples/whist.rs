//! The game `whist`: its engine, then what the harness checks about it.

use misdeal::{Card, CardSet, Deal, Draw, Game, Refusal, Seat, Seating, Setup, Status, Table};
use misdeal::{Law, Situation, Spec, Suit, same};
use serde::{Deserialize, Serialize};
use std::fmt;

use misdeal_games::table::{self, Phase, TableEvent, TableView, TrickGame, TrickTable};

const NAME: &str = "whist";
const HAND_SIZE: u8 = 13;
const TARGET: i32 = 5;

type Events = Vec<<Engine as Game>::Event>;

/// The one thing that a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play(pub Card);

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "play {}", self.0)
    }
}

/// What happens in a match.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs)]
pub enum Event {
    Table(TableEvent),
    TurnedUp(Card),
}

impl From<TableEvent> for Event {
    fn from(event: TableEvent) -> Event {
        Event::Table(event)
    }
}

impl misdeal::Event for Event {
    fn seen_by(&self, seat: Seat) -> Option<Event> {
        match self {
            Event::Table(event) => event.seen_by(seat).map(Event::Table),
            Event::TurnedUp(_) => Some(*self),
        }
    }

    fn cards(&self, cards: &mut Vec<Card>) {
        match self {
            Event::Table(event) => event.cards(cards),
            Event::TurnedUp(card) => cards.push(*card),
        }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Event::Table(event) => event.fmt(f),
            Event::TurnedUp(card) => write!(f, "the dealer turns up {card}"),
        }
    }
}

/// The whole state of a match, North and South against East and West.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engine {
    table: TrickTable<4>,
    upcard: Option<Card>,
}

impl Engine {
    fn trumps(&self) -> Option<Suit> {
        self.upcard.map(Card::suit)
    }

    /// The upcard, until the dealer plays it.
    fn face_up(&self) -> CardSet {
        self.table.hands[self.table.dealer] & self.upcard.into_iter().collect()
    }
}

impl Game for Engine {
    type Action = Play;
    type Event = Event;
    type View = (TableView<4>, Option<Card>);

    fn new(setup: &Setup) -> Result<Engine, String> {
        let table = TrickTable::new(Seating::PARTNERS, CardSet::FULL, &setup.start)?;
        Ok(Engine { table, upcard: None })
    }

    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        let face_down = |seat| usize::from(HAND_SIZE) - usize::from(seat == self.table.dealer);
        draw.pool(self.table.stock).to("upcard", 1);
        for seat in Seat::COMPASS {
            draw.to(seat, face_down(seat));
        }
    }

    fn deal(&mut self, deal: &Deal, events: &mut Events) {
        self.table.deal_hands(deal, events);
        self.upcard = self.table.turn_up(deal);
        self.table.hands[self.table.dealer] |= deal.set("upcard");
        events.extend(self.upcard.map(Event::TurnedUp));
        self.table.begin(Phase::Playing);
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Play>) {
        actions.extend(self.table.playable(seat, self.trumps()).iter().map(Play));
    }

    fn apply(&mut self, seat: Seat, play: &Play, events: &mut Events) -> Result<(), Refusal> {
        self.table.check_play(seat, play.0, self.trumps())?;
        self.table.play(seat, play.0, events);
        Ok(())
    }

    fn advance(&mut self, events: &mut Events) {
        if self.table.phase == Phase::Collecting {
            return self.table.collect(self.trumps(), events);
        }
        let played = self.table;
        self.upcard = None;
        self.table.score(|seat| played.side_tricks(seat).saturating_sub(6).into(), events);
        let is_over = self.table.top_score() >= TARGET;
        self.table.move_on(is_over.then(|| self.table.highest()), events);
    }

    fn view(&self, seat: Seat) -> Self::View {
        (self.table.view(seat), self.upcard)
    }

    fn show(&self, table: &mut Table) {
        let mut rest = self.table;
        rest.hands[rest.dealer] -= self.face_up();
        rest.show(table);
        table.cards(misdeal::Zone::open("upcard").of(self.table.dealer), self.face_up());
    }

    fn seating(&self) -> Seating {
        self.table.seating
    }

    fn score(&self, seat: Seat) -> i64 {
        self.table.scores[seat].into()
    }
}

impl TrickGame<4> for Engine {
    fn table(&self) -> &TrickTable<4> {
        &self.table
    }
}

/// All that the harness knows about the game.
pub fn spec() -> Spec<Engine> {
    table::spec::<Engine, 4>(NAME, &[])
        .actions(CardSet::FULL.iter().map(Play))
        .deal_budget(|_| 52)
        .save()
        .fair_deals()
        .bugs([misdeal::Bug::new("revoke-offered", "actions").legal(|game: &Engine, seat, all| {
            all.extend(game.table.hands[seat].iter().map(Play));
        })])
        .boundary(|game| game.table.start())
        .secrets(|game, zone, cards| {
            let face_up = game.face_up();
            game.table.put(zone, cards);
            game.table.hands[game.table.dealer] |= face_up;
        })
        .client(|(view, upcard), event| match *event {
            Event::Table(event) => {
                view.update(&event);
                upcard.take_if(|_| event.ends_deal());
            }
            Event::TurnedUp(card) => {
                view.hand = if view.seat == view.dealer { view.hand.with(card) } else { view.hand };
                *upcard = Some(card);
            }
        })
        .highest_wins()
        .target(TARGET)
        .opener_moves_left()
        .tricks("AKQJT98765432", |game| game.trumps().into())
        .symmetric_suits()
        .symmetric_seats()
        .law(Law::leaving("scoring", "odd-tricks-score", |before: &Engine, after| {
            let [ns, ew] = [Seat::N, Seat::E].map(|seat| after.score(seat) - before.score(seat));
            let tricks = i64::from(before.table.side_tricks(Seat::N));
            same("the lead of NS", if tricks > 6 { tricks - 6 } else { tricks - 7 }, ns - ew)
        }))
        .situation(Situation::entering("scoring", "slam", |_, game: &Engine| {
            game.table.side_tricks(game.table.turn) == HAND_SIZE
        }))
}

fn main() -> std::process::ExitCode {
    misdeal::cli::main(vec![spec().into()])
}
