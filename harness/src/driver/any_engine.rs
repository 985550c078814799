//! Any engine with its types erased, stepped through the text of its actions.

use super::difference::texts;
use super::engine::{DEAL, Engine, OVER, Standing, State, Tried};
use super::trace::Dealt;
use crate::contract::{Deal, Draw, Rng, Seat, Turn};
use crate::laws::{Checked, Verdict};

/// [`Engine`], for comparing one with another and for serving one. The table's steps come unasked.
pub(crate) trait AnyEngine {
    fn shown(&self) -> &dyn State;
    fn standing(&self) -> Standing;
    fn due_draw(&self) -> Draw;
    fn listed_actions(&self) -> Vec<String>;
    fn legal_actions(&self, seat: Seat) -> Vec<String>;
    /// An action as it prints, from any accepted spelling.
    fn spell(&self, action: &str) -> Option<String>;

    fn settle(&mut self);
    fn take_deal(&mut self, deal: &Deal) -> Verdict;
    /// Gives the reason, if the action is refused.
    fn take_action(&mut self, seat: Seat, action: &str) -> Checked<Option<String>>;
    fn try_action(&mut self, seat: Seat, action: &str) -> Checked<Tried>;
    /// What one of its own bots would do on this turn, which must be a seat's.
    fn own_choice(&mut self, style: usize, turn: Turn, rng: &mut Rng) -> Checked<String>;
    fn own_shuffle(&mut self, draw: &Draw, seed: u64) -> Checked<Dealt>;
}

impl<E: Engine> AnyEngine for E {
    fn shown(&self) -> &dyn State {
        self.state()
    }

    fn standing(&self) -> Standing {
        self.own_standing().unwrap_or_else(|| standing_of(self))
    }

    fn due_draw(&self) -> Draw {
        let mut draw = Draw::default();
        self.draw(&mut draw);
        draw
    }

    fn listed_actions(&self) -> Vec<String> {
        texts(&self.notation().listed)
    }

    fn legal_actions(&self, seat: Seat) -> Vec<String> {
        let mut legal = Vec::new();
        self.legal(seat, &mut legal);
        texts(&legal)
    }

    fn spell(&self, action: &str) -> Option<String> {
        self.notation().read(action).map(|action| action.to_string())
    }

    fn settle(&mut self) {
        while self.state().status().turn == Turn::Table {
            self.advance(&mut Vec::new());
        }
    }

    fn take_deal(&mut self, deal: &Deal) -> Verdict {
        self.deal(deal, &mut Vec::new()).map(|()| self.settle())
    }

    fn take_action(&mut self, seat: Seat, text: &str) -> Checked<Option<String>> {
        let Some(action) = self.notation().read_offer(text) else {
            return Ok(Some(self.notation().unknown(text)));
        };
        let answer = self.act(seat, &action, &mut Vec::new())?;
        self.settle();
        Ok(answer.err().map(|refusal| refusal.told_to(seat)))
    }

    fn try_action(&mut self, seat: Seat, text: &str) -> Checked<Tried> {
        match self.notation().read_offer(text) {
            Some(action) => self.try_illegal(seat, &action),
            None => Ok(Tried::Refused("there is no such action".into())),
        }
    }

    fn own_choice(&mut self, style: usize, turn: Turn, rng: &mut Rng) -> Checked<String> {
        let (seat, mut legal) = (turn.seats().first().expect("it is a seat's turn"), Vec::new());
        self.legal(seat, &mut legal);
        let view = self.view(if let Turn::Seat { chooser, .. } = turn { chooser } else { seat });
        Ok(self.choose(style, &view, &legal, rng)?.to_string())
    }

    fn own_shuffle(&mut self, draw: &Draw, seed: u64) -> Checked<Dealt> {
        self.shuffle(draw, seed)
    }
}

fn standing_of(engine: &dyn AnyEngine) -> Standing {
    let state = engine.shown();
    let (turn, seating) = (state.status().turn, state.seating());
    let scores =
        seating.sides().filter_map(|side| Some((side.to_string(), state.score(side.first()?))));
    let mut standing = Standing { scores: scores.collect(), ..Standing::default() };
    match (turn, turn.seats().first()) {
        (_, Some(seat)) => {
            (standing.turn, standing.legal) = (seat.to_string(), engine.legal_actions(seat));
            if let Turn::Seat { chooser, .. } = turn {
                standing.chooser = Some(chooser.to_string());
            }
        }
        (Turn::Over(winners), None) => {
            let winners = seating.sides().filter(|side| (*side - winners).is_empty());
            standing.turn = OVER.into();
            standing.winners = winners.map(|side| side.to_string()).collect();
            standing.legal = seating.seats().flat_map(|seat| engine.legal_actions(seat)).collect();
        }
        (_, None) => standing.turn = DEAL.into(),
    }
    standing
}
