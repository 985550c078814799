//! An engine with its types erased and nothing checked, for serving it to another harness.

use super::rulebook::Rulebook;
use crate::bots::Style;
use crate::contract::{Deal, Draw, Game, Rng, Seat, Seating, Status, Table, Turn};
use crate::spec::Engine;

pub(crate) trait Bare {
    fn status(&self) -> Status;
    fn seating(&self) -> Seating;
    fn score(&self, seat: Seat) -> i64;
    fn show(&self, table: &mut Table);
    fn legal(&self, seat: Seat) -> Vec<String>;
    /// How this seed would make the deal that is due, if one is.
    fn shuffle(&self, seed: u64) -> Option<Deal>;
    /// What the game's usual bot would do, if a seat has anything to do.
    fn choose(&self, rng: &mut Rng) -> Option<String>;
    fn deal(&mut self, deal: &Deal);
    fn act(&mut self, seat: Seat, action: &str) -> Result<(), String>;
    /// Lets the table take its own steps.
    fn settle(&mut self);
}

pub(super) struct Unchecked<'a, G: Game> {
    pub book: &'a Rulebook<G>,
    pub engine: &'a Engine<G>,
    pub game: G,
}

impl<G: Game> Unchecked<'_, G> {
    fn actions(&self, seat: Seat) -> Vec<G::Action> {
        let mut actions = Vec::new();
        self.engine.legal(&self.game, seat, &mut actions);
        actions
    }
}

impl<G: Game> Bare for Unchecked<'_, G> {
    fn status(&self) -> Status {
        self.engine.status(&self.game)
    }

    fn seating(&self) -> Seating {
        self.game.seating()
    }

    fn score(&self, seat: Seat) -> i64 {
        self.game.score(seat)
    }

    fn show(&self, table: &mut Table) {
        self.game.show(table);
    }

    fn legal(&self, seat: Seat) -> Vec<String> {
        self.actions(seat).iter().map(ToString::to_string).collect()
    }

    fn shuffle(&self, seed: u64) -> Option<Deal> {
        (self.status().turn == Turn::Chance).then(|| {
            let mut draw = Draw::default();
            self.engine.draw(&self.game, &mut draw);
            // A draw that its pool can't fill is passed on as it is, for the other side to object to.
            if draw.wanted() > draw.pool.len() {
                Deal { draw, ..Deal::default() }
            } else {
                Deal::shuffled(draw, &mut Rng::new(seed))
            }
        })
    }

    fn choose(&self, rng: &mut Rng) -> Option<String> {
        let turn = self.status().turn;
        let (seat, legal) = turn
            .seats()
            .first()
            .map(|seat| (seat, self.actions(seat)))
            .filter(|(_, legal)| !legal.is_empty())?;
        let chooser = if let Turn::Seat { chooser, .. } = turn { chooser } else { seat };
        Some(match &self.book.spec.styles[self.book.about.usual_style].1 {
            Style::Own(choose) => {
                choose(&self.engine.view(&self.game, chooser), &legal, rng).to_string()
            }
            Style::Random | Style::First | Style::Last => rng.pick(&legal).to_string(),
        })
    }

    fn deal(&mut self, deal: &Deal) {
        self.engine.deal(&mut self.game, deal, &mut Vec::new());
    }

    fn act(&mut self, seat: Seat, action: &str) -> Result<(), String> {
        let notation = &self.book.spec.notation;
        let action = notation.read(action).ok_or_else(|| notation.unknown(action))?;
        self.engine
            .apply(&mut self.game, seat, &action, &mut Vec::new())
            .map_err(|refusal| refusal.told_to(seat))
    }

    fn settle(&mut self) {
        while self.status().turn == Turn::Table {
            self.engine.advance(&mut self.game, &mut Vec::new());
        }
    }
}
