//! Any engine with its types erased, stepped through the text of its actions.

use super::engine::{DEAL, Engine, Errand, MOST_IDLE_STEPS, OVER, Standing, State, Tried};
use super::log::Exchange;
use super::trace::Dealt;
use crate::contract::{Card, Deal, Draw, Pile, Rng, Seat, Settings, Setup, Table, Turn, Zone};
use crate::laws::{Broken, Check, Checked, Verdict};
use smol_str::{SmolStr, ToSmolStr};
use std::rc::Rc;

/// [`Engine`], for comparing one with another and for serving one. The table's steps come unasked.
pub(crate) trait AnyEngine {
    fn shown(&self) -> &dyn State;
    /// Where several seats may act, the turn is given as `actor`'s if that is one of them.
    fn standing(&self, actor: Option<Seat>) -> Rc<Standing>;
    fn due_draw(&self) -> Draw;
    fn listed_actions(&self) -> Vec<SmolStr>;
    fn legal_actions(&self, seat: Seat) -> Vec<SmolStr>;
    /// An action as it prints, from any accepted spelling.
    fn spell(&self, action: &str) -> Option<SmolStr>;
    fn boundary(&self) -> Option<Settings>;

    fn go_on_from(&mut self, setup: &Setup);
    fn settle(&mut self) -> Verdict;
    fn take_deal(&mut self, deal: &Deal) -> Verdict;
    /// Gives the reason, if the action is refused.
    fn take_action(&mut self, seat: Seat, action: &str) -> Checked<Option<String>>;
    fn try_action(&mut self, seat: Seat, action: &str) -> Checked<Tried>;
    /// What its own bot would do on this turn, which must be a seat's.
    fn own_choice(&mut self, turn: Turn, seed: u64) -> Checked<SmolStr>;
    fn own_shuffle(&mut self, draw: &Draw, seed: u64) -> Checked<Dealt>;
    /// The deal that it has just made for itself: the piles of this draw, or if that has none, the hands.
    fn own_cards(&self, draw: &Draw) -> Checked<Dealt>;

    fn reads_ahead(&self) -> bool;
    fn expect(&mut self, errand: Errand<'_>);
    fn last_exchange(&self) -> Option<Rc<Exchange>>;
}

impl<E: Engine> AnyEngine for E {
    fn shown(&self) -> &dyn State {
        self.state()
    }

    fn standing(&self, actor: Option<Seat>) -> Rc<Standing> {
        self.own_standing().unwrap_or_else(|| standing_of(self, actor).into())
    }

    fn due_draw(&self) -> Draw {
        let mut draw = Draw::default();
        self.draw(&mut draw);
        draw
    }

    fn listed_actions(&self) -> Vec<SmolStr> {
        texts(self, &self.notation().listed)
    }

    fn legal_actions(&self, seat: Seat) -> Vec<SmolStr> {
        let mut legal = Vec::with_capacity(16);
        self.legal(seat, &mut legal);
        texts(self, &legal)
    }

    fn spell(&self, action: &str) -> Option<SmolStr> {
        self.notation().read(action).map(|action| action.to_smolstr())
    }

    fn boundary(&self) -> Option<Settings> {
        self.start()
    }

    fn go_on_from(&mut self, setup: &Setup) {
        self.begin_again(setup);
    }

    fn settle(&mut self) -> Verdict {
        for _ in 0..=MOST_IDLE_STEPS {
            if self.state().status().turn != Turn::Table {
                return Ok(());
            }
            self.advance(&mut Vec::new());
        }
        let phase = self.state().status().phase;
        let found = format!("more than {MOST_IDLE_STEPS} in a row, in phase {phase}");
        Err(Broken::new("the table's steps to come to an end", found).of(Check::Looping))
    }

    fn take_deal(&mut self, deal: &Deal) -> Verdict {
        self.deal(deal, &mut Vec::new()).and_then(|()| self.settle())
    }

    fn take_action(&mut self, seat: Seat, text: &str) -> Checked<Option<String>> {
        let Some(action) = self.notation().read_offer(text) else {
            return Ok(Some(self.notation().unknown(text)));
        };
        let answer = self.act(seat, &action, &mut Vec::new())?;
        self.settle()?;
        Ok(answer.err().map(|refusal| refusal.told_to(seat)))
    }

    fn try_action(&mut self, seat: Seat, text: &str) -> Checked<Tried> {
        match self.notation().read_offer(text) {
            Some(action) => self.try_illegal(seat, &action),
            None => Ok(Tried::Refused("there is no such action".into())),
        }
    }

    fn own_choice(&mut self, turn: Turn, seed: u64) -> Checked<SmolStr> {
        let (seat, mut legal) = (turn.seats().first().expect("it is a seat's turn"), Vec::new());
        self.legal(seat, &mut legal);
        // The order of the list is free, so the choice must not hang on it.
        legal.sort();
        let view = self.view(if let Turn::Seat { chooser, .. } = turn { chooser } else { seat });
        Ok(self.choose(self.own_style(), &view, &legal, &mut Rng::new(seed))?.to_smolstr())
    }

    fn own_shuffle(&mut self, draw: &Draw, seed: u64) -> Checked<Dealt> {
        self.shuffle(draw, seed)
    }

    fn own_cards(&self, draw: &Draw) -> Checked<Dealt> {
        self.own_dealt(draw).unwrap_or_else(|| Ok(piles_shown(self.state(), draw)))
    }

    fn reads_ahead(&self) -> bool {
        self.looks_ahead()
    }

    fn expect(&mut self, errand: Errand<'_>) {
        self.foresee(errand);
    }

    fn last_exchange(&self) -> Option<Rc<Exchange>> {
        self.exchange()
    }
}

pub(super) fn texts<E: Engine>(engine: &E, actions: &[E::Action]) -> Vec<SmolStr> {
    actions.iter().map(|action| SmolStr::new(engine.notation().text(action))).collect()
}

/// A seat's pile is all that it owns, and any other is the zone of that name.
fn piles_shown(state: &dyn State, draw: &Draw) -> Dealt {
    let mut table = Table::default();
    state.lay_out(&mut table, false);
    let mut piles: Vec<Pile> = draw.piles.iter().map(|(pile, _)| *pile).collect();
    if piles.is_empty() {
        piles.extend(state.seating().seats().map(Pile::Seat));
    }
    let cards = |pile: Pile| -> Vec<Card> {
        let is_in = |zone: &Zone| pile == zone.owner.map_or(Pile::Named(zone.name), Pile::Seat);
        table.zones().filter(|(zone, _)| is_in(zone)).flat_map(|(_, it)| it).copied().collect()
    };
    let piles = piles.into_iter().map(|pile| (pile.to_string(), cards(pile))).collect();
    Dealt { piles, ..Dealt::default() }
}

fn standing_of(engine: &dyn AnyEngine, actor: Option<Seat>) -> Standing {
    let state = engine.shown();
    let (turn, seating) = (state.status().turn, state.seating());
    let scores =
        seating.sides().filter_map(|side| Some((side.to_smolstr(), state.score(side.first()?))));
    let mut standing = Standing { scores: scores.collect(), ..Standing::default() };
    match (turn, actor.filter(|it| turn.seats().contains(*it)).or(turn.seats().first())) {
        (_, Some(seat)) => {
            (standing.turn, standing.legal) = (seat.to_smolstr(), engine.legal_actions(seat));
            if let Turn::Seat { chooser, .. } = turn {
                standing.chooser = Some(chooser.to_smolstr());
            }
        }
        (Turn::Over(winners), None) => {
            let winners = seating.sides().filter(|side| (*side - winners).is_empty());
            standing.turn = OVER.into();
            standing.winners = winners.map(|side| side.to_smolstr()).collect();
            standing.legal = seating.seats().flat_map(|seat| engine.legal_actions(seat)).collect();
        }
        (_, None) => standing.turn = DEAL.into(),
    }
    standing
}
