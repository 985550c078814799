//! The steps of the deal in progress, in the game's own types, and taking them again with nothing checked.

use super::moment::Moment;
use super::state::State;
use crate::contract::{Deal, Game, Turn};
use crate::driver::Taken;
use crate::engine::{Move, Position, Step, Swap};
use smol_str::ToSmolStr;
use std::rc::Rc;

const USUAL_STEPS: usize = 64;

/// It holds only while the position has `recent_steps`.
pub(super) struct History<'a, G: Game> {
    /// The state before the first of the steps.
    pub opening: Option<State<'a, G>>,
    /// A chance step is an index into `deals`.
    pub steps: Vec<Step<G::Action, usize>>,
    pub deals: Vec<Rc<Deal>>,
}

impl<'a, G: Game> History<'a, G> {
    pub fn new() -> Self {
        History { opening: None, steps: Vec::new(), deals: Vec::new() }
    }

    #[inline(always)]
    pub fn note(
        &mut self,
        moment: &Moment<'a, G>,
        position: &Position<'_>,
        step: Taken<'_, G::Action>,
    ) {
        match step {
            _ if position.recent_steps().is_none() => {}
            Some(Step::Deal(_)) => self.note_deal(moment, position),
            Some(Step::Act(seat, action)) => self.steps.push(Step::Act(seat, action.clone())),
            Some(Step::Table) => self.steps.push(Step::Table),
            None => {}
        }
    }

    #[inline(never)]
    fn note_deal(&mut self, moment: &Moment<'a, G>, position: &Position<'_>) {
        if position.recent.first_step == position.counts.steps {
            self.opening = Some(moment.before.clone());
            self.steps.clear();
            self.steps.reserve(USUAL_STEPS);
        }
        self.deals.clone_from(&position.recent.deals);
        self.steps.push(Step::Deal(self.deals.len() - 1));
    }

    /// The deals and actions, as any engine can be given them.
    pub fn moves(&self) -> Vec<Move> {
        let moves = self.steps.iter().filter_map(|step| match step {
            Step::Deal(index) => Some(Step::Deal(self.deals[*index].clone())),
            Step::Act(seat, action) => Some(Step::Act(*seat, action.to_smolstr())),
            Step::Table => None,
        });
        moves.collect()
    }

    /// A match that is yet to take the steps.
    pub fn replay<'h>(&'h self, swap: Option<&'h Swap>) -> Option<Replay<'h, 'a, G>> {
        Some(Replay {
            state: self.opening.clone()?,
            events: Vec::with_capacity(16),
            deals: &self.deals,
            swap,
        })
    }

    /// One that has taken them all, if it can.
    pub fn replayed<'h>(&'h self, swap: Option<&'h Swap>) -> Option<Replay<'h, 'a, G>> {
        let mut replay = self.replay(swap)?;
        self.steps.iter().all(|step| replay.take(step).is_some()).then_some(replay)
    }
}

pub(super) struct Replay<'h, 'a, G: Game> {
    pub state: State<'a, G>,
    /// Those of the last step.
    pub events: Vec<G::Event>,
    deals: &'h [Rc<Deal>],
    swap: Option<&'h Swap>,
}

impl<G: Game> Replay<'_, '_, G> {
    /// Gives `None` if the step can't be taken, and else whether it was an action that had to name the other card.
    pub fn take(&mut self, step: &Step<G::Action, usize>) -> Option<bool> {
        self.events.clear();
        let turn = self.state.status().turn;
        let State { patch, game, spec, about } = &mut self.state;
        match (step, turn) {
            (Step::Table, Turn::Table) => patch.advance(game, &mut self.events),
            (Step::Deal(index), Turn::Chance) => self.deal(*index)?,
            (Step::Act(seat, action), turn)
                if turn.seats().contains(*seat) || spec.optional.is_some() =>
            {
                if patch.apply(game, *seat, action, &mut self.events).is_err() {
                    let action = spec.notation.read(&self.swap?.reword(action, about)?)?;
                    return patch.apply(game, *seat, &action, &mut self.events).ok().map(|()| true);
                }
            }
            _ => return None,
        }
        Some(false)
    }

    #[inline(never)]
    fn deal(&mut self, index: usize) -> Option<()> {
        let deal = match self.swap {
            Some(swap) => swap.deal_for(index, &self.deals[index], || self.state.due_draw())?,
            None => self.deals[index].clone(),
        };
        self.state.patch.deal(&mut self.state.game, &deal, &mut self.events);
        Some(())
    }
}
