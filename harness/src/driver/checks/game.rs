//! The checks that need a Rust game's own types, its laws and situations among them.

use super::actions::Actions;
use super::client::check_client;
use super::copies::{Copies, check_fresh_deal};
use super::order::TypedChecks;
use super::referee::Refereeing;
use super::sampler::Sampler;
use super::secrets::Secrets;
use super::twin::Twins;
use super::undo::check_undo;
use crate::contract::{Game, Rng, Table};
use crate::driver::edges::Edge;
use crate::driver::engine::State;
use crate::driver::game_engine::{GameEngine, GamePosition, GameStep};
use crate::driver::position::{Position, Site};
use crate::laws::{Check, Trigger, Verdict};

pub(crate) struct GameChecks<'a, G: Game> {
    referee: Option<Refereeing<G>>,
    copies: Copies<'a, G>,
    actions: Actions<G>,
    secrets: Secrets<G>,
    twins: Twins<'a, G>,
    /// The zones at the last round of probes, which several of them read, and that round's step.
    table: Table,
    probed_at: Option<u64>,
}

impl<G: Game> GameChecks<'_, G> {
    pub fn new() -> Self {
        let (copies, actions, secrets) = (Copies::new(), Actions::new(), Secrets::new());
        GameChecks {
            referee: None,
            copies,
            actions,
            secrets,
            twins: Twins::new(),
            table: Table::default(),
            probed_at: None,
        }
    }
}

impl<'a, G: Game> TypedChecks<GameEngine<'a, G>> for GameChecks<'a, G> {
    fn open(&mut self, position: &mut GamePosition<'_, 'a, G>, sampler: &mut Sampler) {
        self.referee = Refereeing::new(position);
        self.copies.open(position, sampler);
    }

    fn repeats(&self) -> bool {
        self.copies.again.is_some()
    }

    #[inline(always)]
    fn check_laws(&mut self, position: &mut GamePosition<'_, 'a, G>, edge: &Edge) -> Verdict {
        let Position { engine, before, events, site, tally, .. } = position;
        for index in edge.laws.iter().copied() {
            let (law, count) = (&engine.spec.laws[index], &mut tally.laws[index]);
            *site = Site::Law(index);
            let mut judge = |verdict: Verdict| {
                *count = count.wrapping_add(1);
                verdict.map_err(|broken| broken.of_law(&law.name))
            };
            match &law.trigger {
                Trigger::Always(holds)
                | Trigger::Entering(_, holds)
                | Trigger::Leaving(_, holds) => judge(holds(&before.game, &engine.game))?,
                Trigger::After(holds) => {
                    events.iter().filter_map(|it| holds(&engine.game, it)).try_for_each(judge)?
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn keep_pace(
        &mut self,
        position: &mut GamePosition<'_, 'a, G>,
        step: GameStep<'_, G>,
    ) -> Verdict {
        if let Some(referee) = &mut self.referee {
            referee.check(position, step)?;
        }
        self.twins.keep_pace(position, step);
        self.copies.keep_pace(position, step)
    }

    fn probe(
        &mut self,
        position: &mut GamePosition<'_, 'a, G>,
        step: GameStep<'_, G>,
        rng: &mut Rng,
    ) -> Verdict {
        position.engine.lay_out(&mut self.table, false);
        self.probed_at = Some(position.counts.steps);
        position.probe(Check::Actions, |position| Some(self.actions.check(position, rng)))?;
        position
            .probe(Check::Secrets, |position| self.secrets.check(position, &self.table, rng))?;
        position.probe(Check::Client, |position| check_client(position, step))?;
        position.probe(Check::Save, |position| self.copies.check_save(position))?;
        position.probe(Check::Undo, |position| check_undo(position, rng))?;
        position.probe(Check::Secrets, |position| self.twins.check(position, &self.table))?;
        position.probe(Check::FairDeal, |it| self.twins.check_pile_order(it, &self.table))
    }

    fn probe_boundary(&mut self, position: &mut GamePosition<'_, 'a, G>) -> Verdict {
        position.probe(Check::FreshDeal, |position| check_fresh_deal(position))
    }

    #[inline(always)]
    fn review(&mut self, position: &mut GamePosition<'_, 'a, G>, is_sampled: bool) -> Verdict {
        let Some(referee) = &mut self.referee else { return Ok(()) };
        referee.check_events(position)?;
        if !is_sampled {
            return Ok(());
        }
        // Who may see a card explains who is told of it.
        if self.probed_at == Some(position.counts.steps) {
            referee.check_zones(position, &self.table)?;
        }
        referee.check_text(position)
    }

    #[inline(always)]
    fn note_situations(&mut self, position: &mut GamePosition<'_, 'a, G>, edge: &Edge) {
        for index in edge.situations.iter().copied() {
            let is_of_deal = position.engine.spec.probes.predicted != Some(index);
            if position.sightings.is_in_latest_deal(index)
                || (!is_of_deal && position.reached[index])
            {
                continue;
            }
            position.site = Site::Situation(index);
            if is_at(position, index) {
                position.reached[index] = true;
                if is_of_deal {
                    position.sightings.note(position.counts.steps, index);
                }
            }
        }
    }

    fn situations_at(&self, position: &GamePosition<'_, 'a, G>, edge: &Edge) -> Vec<usize> {
        let of_deal =
            edge.situations.iter().filter(|it| position.engine.spec.probes.predicted != Some(**it));
        of_deal.copied().filter(|index| is_at(position, *index)).collect()
    }
}

#[inline(always)]
fn is_at<G: Game>(position: &GamePosition<'_, '_, G>, situation: usize) -> bool {
    let Position { engine, before, events, .. } = position;
    match &engine.spec.situations[situation].trigger {
        Trigger::Always(test) | Trigger::Entering(_, test) | Trigger::Leaving(_, test) => {
            test(&before.game, &engine.game)
        }
        Trigger::After(test) => events.iter().any(|it| test(&engine.game, it) == Some(true)),
    }
}
