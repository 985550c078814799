//! The steps of the deal in progress, and playing them again.

use super::swap::{Swap, reword};
use crate::contract::{Deal, Digest, Draw, Game, Turn};
use crate::driver::engine::{Engine, State};
use crate::driver::game_engine::{GameEngine, GamePosition, GameStep};
use crate::driver::trace::Step;
use std::hash::{Hash, Hasher};

/// Each twin plays them all, so a longer deal has no twins until cards are next dealt.
const MOST_STEPS: usize = 512;
const USUAL_STEPS: usize = 64;

pub(super) struct History<'a, G: Game> {
    /// The state before the first of the steps, and the number of its deal.
    opening: Option<(GameEngine<'a, G>, u64)>,
    /// A chance step is an index into `deals`.
    steps: Vec<Step<G::Action, usize>>,
    deals: Vec<Deal>,
    /// Whether the engine has been handed a seed in this match, and so may shuffle for itself.
    pub has_seed: bool,
}

impl<'a, G: Game> History<'a, G> {
    pub fn new() -> Self {
        History { opening: None, steps: Vec::new(), deals: Vec::new(), has_seed: false }
    }

    #[inline(always)]
    pub fn note(&mut self, position: &GamePosition<'_, 'a, G>, step: GameStep<'_, G>) {
        match step {
            Some(Step::Deal(deal)) => self.note_deal(position, deal),
            _ if self.steps.len() >= MOST_STEPS => self.opening = None,
            Some(Step::Act(seat, action)) => self.steps.push(Step::Act(seat, action.clone())),
            Some(Step::Table) => self.steps.push(Step::Table),
            None => {}
        }
    }

    #[inline(never)]
    fn note_deal(&mut self, position: &GamePosition<'_, 'a, G>, deal: &Deal) {
        let goes_on = self.opening.as_ref().is_some_and(|(_, it)| *it == position.counts.deals);
        if !goes_on || self.steps.len() >= MOST_STEPS {
            self.opening = Some((position.before.clone(), position.counts.deals));
            self.steps.clear();
            self.steps.reserve(USUAL_STEPS);
            self.deals.clear();
        }
        self.steps.push(Step::Deal(self.deals.len()));
        self.deals.push(deal.clone());
        self.has_seed |= deal.draw.seeded;
    }

    pub fn steps(&self) -> &[Step<G::Action, usize>] {
        &self.steps
    }

    pub fn deals(&self) -> &[Deal] {
        &self.deals
    }

    /// A number made from the cards, and how many steps there have been.
    pub fn fingerprint(&self) -> Option<(u64, u64)> {
        let mut digest = Digest::default();
        self.deals.first()?.cards.iter().take(16).for_each(|card| card.0.hash(&mut digest));
        self.opening.as_ref().map(|_| (digest.finish(), self.steps.len() as u64))
    }

    /// A match that is yet to take the steps.
    pub fn replay<'h>(&'h self, swap: Option<&'h Swap>) -> Option<Replay<'h, 'a, G>> {
        let engine = self.opening.as_ref()?.0.clone();
        let events = Vec::with_capacity(16);
        Some(Replay { engine, events, has_swapped: false, deals: &self.deals, swap })
    }
}

pub(super) struct Replay<'h, 'a, G: Game> {
    pub engine: GameEngine<'a, G>,
    /// Those of the last step.
    pub events: Vec<G::Event>,
    pub has_swapped: bool,
    deals: &'h [Deal],
    swap: Option<&'h Swap>,
}

impl<G: Game> Replay<'_, '_, G> {
    /// Gives `None` if the step can't be taken, and else whether it was an action that had to name the other card.
    pub fn take(&mut self, step: &Step<G::Action, usize>) -> Option<bool> {
        self.events.clear();
        match (step, self.engine.status().turn) {
            (Step::Table, Turn::Table) => self.engine.advance(&mut self.events),
            (Step::Deal(index), Turn::Chance) => self.deal(*index)?,
            (Step::Act(seat, action), turn) if turn.seats().contains(*seat) => {
                let GameEngine { patch, game, spec, about } = &mut self.engine;
                if patch.apply(game, *seat, action, &mut self.events).is_err() {
                    let action = spec.notation.read(&reword(action, self.swap?.cards, about)?)?;
                    return patch.apply(game, *seat, &action, &mut self.events).ok().map(|()| true);
                }
            }
            _ => return None,
        }
        Some(false)
    }

    #[inline(never)]
    fn deal(&mut self, index: usize) -> Option<()> {
        let (mut deal, later) = (&self.deals[index], self.swap.filter(|_| self.has_swapped));
        let refitted;
        if let Some(swap) = later {
            let mut draw = Draw::default();
            self.engine.draw(&mut draw);
            refitted = swap.refit(deal, draw)?;
            deal = &refitted;
        } else if let Some(swap) = self.swap.filter(|swap| swap.index == index) {
            (deal, self.has_swapped) = (&swap.deal, true);
        }
        self.engine.deal(deal, &mut self.events).ok()
    }
}
