//! The probes, which work on copies of the state. They are written once for all games.

mod actions;
mod copies;
mod views;

pub(crate) use actions::refusal_changed;
pub(super) use actions::{accepted_but_unlisted, listed_but_refused};

use super::Checks;
use super::fault::Checked;
use super::play::{Match, Site, Step};
use crate::contract::{Card, Game, Rng, Seat, Stream, Table};
use crate::laws::{Check, Verdict};

/// At `standard`: the mean number of steps from one round of probes to the next.
const STEPS_BETWEEN_PROBES: i32 = 32;
/// At `standard`: one match in so many is played twice, and one boundary in so many begun afresh.
const MATCHES_PER_REPEAT: u32 = 16;
const BOUNDARIES_PER_PROBE: u32 = 4;

pub(super) struct Probing<G: Game> {
    /// Decides what `standard` samples. What a probe does depends only on the seed and the step,
    /// so `deep` does all that `standard` would.
    sampler: Rng,
    next_step: u64,
    /// The same match, played a second time alongside.
    pub twin: Option<G>,
    /// The state that was saved and read back at the last step, which takes this step too.
    restored: Option<G>,
    /// The action that the `actions` probe is offering, for the message if that panics.
    pub trying: Option<(Seat, G::Action)>,
    events: Vec<G::Event>,
    actions: Vec<G::Action>,
    cards: Vec<Card>,
    table: Table,
    json: Vec<u8>,
}

impl<G: Game> Probing<G> {
    pub fn new(seed: u64) -> Probing<G> {
        Probing {
            sampler: Rng::stream(seed, Stream::Checks, u64::MAX),
            next_step: 0,
            twin: None,
            restored: None,
            trying: None,
            events: Vec::new(),
            actions: Vec::new(),
            cards: Vec::new(),
            table: Table::default(),
            json: Vec::new(),
        }
    }
}

impl<G: Game> Match<'_, G> {
    /// True always at `deep`, and one time in so many at `standard`.
    pub(super) fn samples(&mut self, one_in: u32) -> bool {
        self.checks == Checks::Deep || self.probing.sampler.one_in(one_in)
    }

    pub(super) fn begin_probes(&mut self) {
        if self.checks == Checks::Standard {
            self.probing.next_step = self.probing.sampler.between(0, STEPS_BETWEEN_PROBES) as u64;
        }
        if self.book.spec.probes.copies && self.samples(MATCHES_PER_REPEAT) {
            self.probing.twin = G::new(&self.plan.setup).ok();
        }
    }

    #[inline(always)]
    pub(super) fn probe(&mut self, step: Option<&Step<G::Action>>) -> Checked {
        if self.probing.twin.is_some() || self.probing.restored.is_some() {
            self.step_copies(step)?;
        }
        if self.counts.steps >= self.probing.next_step {
            self.probe_state(step)?;
        }
        if self.phase == 0 && self.at_boundary() && self.samples(BOUNDARIES_PER_PROBE) {
            self.run_probe(Check::FreshDeal, Self::probe_fresh_deal)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn probe_state(&mut self, step: Option<&Step<G::Action>>) -> Checked {
        if self.checks == Checks::Standard {
            self.probing.next_step = self.counts.steps
                + self.probing.sampler.between(1, 2 * STEPS_BETWEEN_PROBES - 1) as u64;
        }
        let mut rng = Rng::stream(self.plan.seed, Stream::Checks, self.counts.steps);
        self.run_probe(Check::Notation, Self::probe_notation)?;
        self.run_probe(Check::Actions, |this| this.probe_actions(&mut rng))?;
        self.run_probe(Check::Secrets, |this| this.probe_secrets(&mut rng))?;
        self.run_probe(Check::Client, |this| this.probe_client(step?))?;
        self.run_probe(Check::Save, Self::probe_save)
    }

    /// A probe answers `None` where it has nothing to check, which doesn't count as exercising it.
    pub(super) fn run_probe(
        &mut self,
        check: Check,
        probe: impl FnOnce(&mut Self) -> Option<Verdict>,
    ) -> Checked {
        self.site = Site::Probe(check);
        let verdict = probe(self);
        self.site = Site::Engine;
        let Some(verdict) = verdict else { return Ok(()) };
        self.tally.exercised(check);
        verdict.map_err(|broken| broken.of(check))
    }
}
