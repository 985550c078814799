//! A Rust game as the engine that plays: the loop's steps in its own types, and the checks that need those.

use super::client::check_client;
use super::engine::GameEngine;
use super::moment::Moment;
use super::pile_order::check_pile_order;
use super::referee::Refereeing;
use super::undo::check_undo;
use crate::bots::COMMON_STYLES;
use crate::checks::{Check, turns::check_notation};
use crate::contract::{Deal, Game, Refusal, Rng, Seat, Status, Table};
use crate::driver::{Leader, Taken};
use crate::engine::difference::texts;
use crate::engine::{Edge, Position, Scene, Site};
use crate::laws::{Checked, Verdict};
use crate::spec::Notation;

impl<G: Game> Leader for GameEngine<'_, G> {
    type Action = G::Action;

    fn notation(&self) -> &Notation<G::Action> {
        &self.moment.state.spec.notation
    }

    fn deal_budget(&self) -> u32 {
        (self.moment.state.spec.deal_budget)(&self.moment.state.game)
    }

    fn match_budget(&self) -> u32 {
        (self.moment.state.spec.match_budget)(&self.moment.state.game)
    }

    #[inline(always)]
    fn update_status(&self, status: &mut Status) {
        self.moment.state.patch.update_status(&self.moment.state.game, status);
    }

    #[inline(always)]
    fn list(&mut self, seat: Option<Seat>) {
        match seat {
            Some(seat) => self.moment.state.legal(seat, &mut self.moment.legal),
            None => self.moment.legal.clear(),
        }
    }

    #[inline(always)]
    fn listed(&self) -> &[G::Action] {
        &self.moment.legal
    }

    #[inline(always)]
    fn list_more(&mut self, seat: Seat, rng: &mut Rng) {
        if self.moment.state.spec.sampling.is_some() {
            self.moment.legal = self.moment.choices(seat, rng).into_owned();
        }
    }

    #[inline(always)]
    fn choose(
        &mut self,
        position: &mut Position<'_>,
        style: usize,
        rng: &mut Rng,
    ) -> Checked<G::Action> {
        let Moment { state, legal, .. } = &self.moment;
        let Some(own) = style.checked_sub(COMMON_STYLES.len()) else {
            return Ok(rng.pick(legal).clone());
        };
        let view = state.view(position.chooser);
        position.site = Site::Bot;
        let action = state.spec.bots[own].1(&view, legal, rng);
        position.site = Site::Engine;
        Ok(action)
    }

    #[inline(always)]
    fn leave(&mut self, is_checked: bool) {
        if is_checked {
            self.moment.before.clone_from(&self.moment.state);
        }
        self.moment.events.clear();
        self.has_stepped = true;
    }

    fn deal(&mut self, deal: &Deal) -> Verdict {
        let Moment { state, events, .. } = &mut self.moment;
        state.patch.deal(&mut state.game, deal, events);
        Ok(())
    }

    #[inline(always)]
    fn act(&mut self, seat: Seat, action: &G::Action) -> Checked<Result<(), Refusal>> {
        let Moment { state, events, .. } = &mut self.moment;
        Ok(state.patch.apply_inline(&mut state.game, seat, action, events))
    }

    #[inline(always)]
    fn advance(&mut self) {
        let Moment { state, events, .. } = &mut self.moment;
        state.patch.advance(&mut state.game, events);
    }

    fn scene_before(&self) -> Scene {
        self.moment.before.scene()
    }

    fn probe(
        &mut self,
        check: Check,
        position: &mut Position<'_>,
        step: Taken<'_, G::Action>,
        rng: &mut Rng,
    ) -> Option<Verdict> {
        position.lay_out_once(|table| self.moment.state.lay_out(table, false));
        let moment = &self.moment;
        match check {
            Check::Notation => {
                check_notation(self.notation(), &moment.choices(position.actor, rng))
            }
            Check::EveryAction => {
                Some(self.actions.check(moment, position, self.referee.as_mut(), rng))
            }
            Check::HiddenCards => self.secrets.check(moment, position, rng),
            Check::Client | Check::Prediction => check_client(moment, position, step),
            Check::Undo => check_undo(moment, position.actor, rng),
            Check::PileOrder => {
                check_pile_order(moment, position, &self.history, &mut self.table_before)
            }
            _ => unreachable!("{check:?} needs no types"),
        }
    }

    #[inline(always)]
    fn check_laws(&self, position: &mut Position<'_>, edge: &Edge) -> Verdict {
        for law in edge.laws.iter().copied() {
            position.site = Site::Law(law);
            if let Err(broken) = self.moment.check_law(law, &mut position.tally.laws[law])
                && !position.about.muted.contains(&position.about.laws[law])
            {
                return Err(broken);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn keep_pace(&mut self, position: &mut Position<'_>, step: Taken<'_, G::Action>) -> Verdict {
        if step.is_none() {
            self.referee = Refereeing::new(&self.moment, position);
        }
        if let Some(referee) = &mut self.referee {
            referee.check(&self.moment, position, step)?;
        }
        self.history.note(&self.moment, position, step);
        if self.copies.following.is_empty() {
            Ok(())
        } else {
            self.copies.keep_pace(&self.moment, position, step)
        }
    }

    #[inline(always)]
    fn review(&mut self, position: &mut Position<'_>, is_sampled: bool) -> Verdict {
        let Some(referee) = &mut self.referee else { return Ok(()) };
        referee.check_events(&self.moment, position)?;
        if is_sampled { referee.check_told(&self.moment, position) } else { Ok(()) }
    }

    #[inline(always)]
    fn note_situations(&self, position: &mut Position<'_>, edge: &Edge) {
        for index in edge.situations.iter().copied() {
            let is_of_deal = self.moment.state.about.predicted != Some(index);
            if position.sightings.is_in_latest_deal(index)
                || (!is_of_deal && position.reached[index])
            {
                continue;
            }
            position.site = Site::Situation(index);
            if self.moment.is_at(index) {
                position.reach(index);
                if is_of_deal {
                    position.sightings.note(position.counts.steps, index);
                }
            }
        }
    }

    #[cold]
    fn log(&mut self) -> Vec<String> {
        self.kept_events.extend_from_slice(&self.moment.events);
        texts(&self.moment.events)
    }

    fn spoil(&self, deal: &mut Deal, seed: u64) {
        self.moment.state.patch.shuffled.inspect(|spoil| spoil(deal, seed));
    }

    fn lay_out_redealt(&self, deal: &Deal, table: &mut Table) -> bool {
        let mut copy = self.moment.before.clone();
        copy.patch.deal(&mut copy.game, deal, &mut Vec::new());
        copy.lay_out(table, false);
        true
    }

    #[cold]
    fn is_back_at_mark(&mut self, marks: bool) -> bool {
        let state = &self.moment.state;
        let is_back = self.mark.as_ref().is_some_and(|mark| state.difference_from(mark).is_none());
        if marks {
            self.mark = Some(state.clone());
        }
        is_back
    }
}
