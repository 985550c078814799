//! The game `starter`: its engine, then what the harness checks about it.

use misdeal::{Card, CardSet, Deal, Draw, Game, Refusal, Seat, Seating, Setup, Status, Table};
use misdeal::{Situation, Spec, Suit};
use serde::{Deserialize, Serialize};
use std::fmt;

use misdeal_games::table::{self, Phase, TableEvent, TableView, TrickGame, TrickTable};

const NAME: &str = "starter";
const HAND_SIZE: u8 = 5;
const TARGET: i32 = 10;

type Events = Vec<<Engine as Game>::Event>;

/// The one thing that a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play(pub Card);

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "play {}", self.0)
    }
}

/// The whole state of a match, North and South against East and West.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engine {
    table: TrickTable<4>,
}

impl Engine {
    fn trumps(&self) -> Option<Suit> {
        None
    }
}

impl Game for Engine {
    type Action = Play;
    type Event = TableEvent;
    type View = TableView<4>;

    fn new(setup: &Setup) -> Result<Engine, String> {
        let table = TrickTable::new(Seating::PARTNERS, CardSet::FULL, &setup.start)?;
        Ok(Engine { table })
    }

    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        self.table.draw(draw, HAND_SIZE.into());
    }

    fn deal(&mut self, deal: &Deal, events: &mut Events) {
        self.table.deal_hands(deal, events);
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
        self.table.score(|seat| played.side_tricks(seat).into(), events);
        let is_over = self.table.top_score() >= TARGET;
        self.table.move_on(is_over.then(|| self.table.highest()), events);
    }

    fn view(&self, seat: Seat) -> Self::View {
        self.table.view(seat)
    }

    fn show(&self, table: &mut Table) {
        self.table.show(table);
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
        .views()
        .highest_wins()
        .target(TARGET)
        .opener_moves_left()
        .tricks("AKQJT98765432", |game| game.trumps().into())
        .symmetric_suits()
        .symmetric_seats()
        .points_per_deal([HAND_SIZE.into()])
        .situation(Situation::entering("scoring", "slam", |_, game: &Engine| {
            game.table.side_tricks(game.table.turn) == HAND_SIZE
        }))
}
