//! The game `starter`: its engine, then what the harness checks about it.

use misdeal::{Card, CardSet, Deal, Draw, Game, Refusal, Seat, Seating, Setup, Status, Table};
use misdeal::{Key, Law, Situation, Spec, same};
use serde::{Deserialize, Serialize};
use std::fmt;

use misdeal_games::draw::Phase::{Dealing, Over, Playing, Reshuffling, Scoring};
use misdeal_games::draw::{self, DrawEvent, DrawGame, DrawTable, DrawView};

const NAME: &str = "starter";
const MOST_SEATS: usize = 4;
const HAND_SIZE: usize = 5;
const TARGET: i32 = 10;

type Events = Vec<<Engine as Game>::Event>;

/// What a seat can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// Lay a card of the upcard's suit or rank on it.
    Play(Card),
    /// With no such card, draw one.
    Draw,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Play(card) => write!(f, "play {card}"),
            Action::Draw => f.write_str("draw"),
        }
    }
}

/// The whole state of a match. The first seat out scores a point for each card that others hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Engine {
    table: DrawTable<MOST_SEATS>,
}

impl Engine {
    fn fits(&self, card: Card) -> bool {
        self.table
            .upcard()
            .is_some_and(|top| top.suit() == card.suit() || top.rank() == card.rank())
    }

    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Play(card) => {
                self.table.check_cards(seat, Playing, &[card])?;
                Refusal::unless(self.fits(card), "{seat} must match the suit or the rank")
            }
            Action::Draw => {
                self.table.check_turn(seat, Playing)?;
                let can_play = self.table.distinct_cards(seat).any(|card| self.fits(card));
                Refusal::unless(!can_play, "{seat} has a card to play")
            }
        }
    }
}

impl Game for Engine {
    type Action = Action;
    type Event = DrawEvent;
    type View = DrawView<MOST_SEATS>;

    fn new(setup: &Setup) -> Result<Engine, String> {
        let seating = Seating::numbered(setup.rules.number("players") as usize);
        Ok(Engine { table: DrawTable::new(seating, CardSet::FULL, &setup.start)? })
    }

    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        self.table.draw(draw, HAND_SIZE);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Events) {
        self.table.deal(deal, Playing, events);
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        actions.extend(self.table.distinct_cards(seat).map(Action::Play).chain([Action::Draw]));
        actions.retain(|action| self.check(seat, *action).is_ok());
    }

    fn apply(&mut self, seat: Seat, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        self.check(seat, *action)?;
        match *action {
            Action::Play(card) => self.table.play(seat, card, events),
            Action::Draw => self.table.draw_cards(seat, 1, events),
        }
        if self.table.hands[seat].is_empty() {
            self.table.begin_with(Scoring, seat);
        } else {
            self.table.pass_turn();
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Events) {
        let (out, held) = (self.table.turn, self.table.hands.0.iter().flatten().count() as i32);
        self.table.score(|seat| if seat == out { held } else { 0 }, events);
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

impl DrawGame<MOST_SEATS> for Engine {
    fn table(&self) -> &DrawTable<MOST_SEATS> {
        &self.table
    }

    fn table_mut(&mut self) -> &mut DrawTable<MOST_SEATS> {
        &mut self.table
    }
}

/// All that the harness knows about the game.
pub fn spec() -> Spec<Engine> {
    let phases: &[(_, &[_])] = &[
        (Dealing, &[Playing]),
        (Playing, &[Reshuffling, Scoring]),
        (Reshuffling, &[Playing]),
        (Scoring, &[Dealing, Over]),
    ];
    draw::spec::<Engine, MOST_SEATS>(NAME, phases)
        .actions(CardSet::FULL.iter().map(Action::Play).chain([Action::Draw]))
        .option(Key::number("players", 3, 2..=MOST_SEATS as i32).vary([2, 4]))
        // A style that always picks alike could play one deal for ever.
        .finishing("random", 20)
        .client(DrawView::update)
        .highest_wins()
        .target(TARGET)
        .opener_moves_left()
        .symmetric_suits()
        .symmetric_seats()
        .law(Law::leaving("scoring", "points-add-up", |before: &Engine, after| {
            let gained = |seat| after.score(seat) - before.score(seat);
            let in_piles = (before.table.stock.len() + before.table.discards.len()) as i64;
            same("the points of all", 52 - in_piles, before.seating().seats().map(gained).sum())
        }))
        .situation(Situation::when("eight-cards-held", |game: &Engine| {
            game.table.hands[game.table.turn].len() >= 8
        }))
}
