//! Other ways to reach the same state: played again, saved and read back, or begun afresh.

use super::sampler::Sampler;
use crate::contract::{Draw, Game, Setup};
use crate::driver::difference::{listed, same_actions, texts};
use crate::driver::engine::{Engine, State};
use crate::driver::game_engine::{GameEngine, GamePosition, GameStep};
use crate::driver::trace::Step;
use crate::laws::{Broken, Check, Verdict};
use std::io::Write;

/// At `standard`: one match in so many is played twice.
const MATCHES_PER_REPEAT: u32 = 16;

pub(super) struct Copies<'a, G: Game> {
    /// The same match, played a second time alongside.
    pub again: Option<GameEngine<'a, G>>,
    /// The state that was saved and read back at the last step, which takes this step too.
    restored: Option<GameEngine<'a, G>>,
    /// What a copy gave at its step.
    events: Vec<G::Event>,
    legal: Vec<G::Action>,
    text: Vec<u8>,
}

impl<'a, G: Game> Copies<'a, G> {
    pub fn new() -> Self {
        Copies {
            again: None,
            restored: None,
            events: Vec::new(),
            legal: Vec::new(),
            text: Vec::new(),
        }
    }

    pub fn open(&mut self, position: &GamePosition<'_, 'a, G>, sampler: &mut Sampler) {
        if sampler.samples(MATCHES_PER_REPEAT) {
            self.again = G::new(&position.plan.setup).ok().map(|game| position.engine.with(game));
        }
    }

    #[inline(always)]
    pub fn keep_pace(
        &mut self,
        position: &mut GamePosition<'_, 'a, G>,
        step: GameStep<'_, G>,
    ) -> Verdict {
        if self.again.is_some() {
            position.probe(Check::Repeat, |position| self.check_repeat(position, step))?;
        }
        if self.restored.is_some() {
            position.probe(Check::Save, |position| self.check_restored(position, step))?;
        }
        Ok(())
    }

    #[inline(never)]
    fn check_repeat(
        &mut self,
        position: &GamePosition<'_, 'a, G>,
        step: GameStep<'_, G>,
    ) -> Option<Verdict> {
        let mut again = self.again.take()?;
        // Bots choose by position, so for a seed to repeat, the order of the actions must.
        let change = self.step(&mut again, position, step).or_else(|| self.other_list(position));
        self.again = Some(again);
        let Some(change) = change else { return Some(Ok(())) };
        let found = format!("that the second time {change}");
        let advice = "look for a `HashMap`'s order, a clock, a global or a generator in the engine";
        Some(Err(Broken::new("the same match when it is played again", found).advice(advice)))
    }

    /// Saving was counted when it was done, so this answers only if there is trouble.
    #[inline(never)]
    fn check_restored(
        &mut self,
        position: &GamePosition<'_, 'a, G>,
        step: GameStep<'_, G>,
    ) -> Option<Verdict> {
        let mut restored = self.restored.take()?;
        let change = match self.step(&mut restored, position, step) {
            None if same_actions(&mut self.legal, &position.legal) => return None,
            change => change.or_else(|| self.other_list(position))?,
        };
        let expected = "a state that was saved and read back to play on the same";
        Some(Err(Broken::new(expected, format_args!("that {change}"))))
    }

    /// Makes a copy take the step that the match has taken, and says how it then differs.
    fn step(
        &mut self,
        copy: &mut GameEngine<'a, G>,
        position: &GamePosition<'_, 'a, G>,
        step: GameStep<'_, G>,
    ) -> Option<String> {
        let (GameEngine { patch, game, .. }, events) = (&mut *copy, &mut self.events);
        events.clear();
        match step {
            None => {}
            Some(Step::Table) => patch.advance(game, events),
            Some(Step::Deal(deal)) => {
                let mut draw = Draw::default();
                patch.draw(game, &mut draw);
                if draw != deal.draw {
                    return Some("it asks for other cards to be dealt, or in another order".into());
                }
                patch.deal(game, deal, events);
            }
            Some(Step::Act(seat, action)) => {
                if let Err(refusal) = patch.apply(game, seat, action, events) {
                    return Some(format!(
                        "it refuses `{seat} {action}`: {}",
                        refusal.told_to(seat)
                    ));
                }
            }
        }
        self.legal.clear();
        if !position.legal.is_empty() {
            copy.legal(position.actor, &mut self.legal);
        }
        let status = copy.status();
        let other_status = || {
            (status != position.status)
                .then(|| format!("it is in {} with {}", status.phase, status.turn))
        };
        let change = copy.difference_from(&position.engine);
        change.or_else(other_status).or_else(|| self.other_events(position))
    }

    fn other_events(&mut self, position: &GamePosition<'_, 'a, G>) -> Option<String> {
        let same_events = position.engine.spec.probes.same_events;
        if same_events.is_some_and(|same| same(&position.events, &self.events)) {
            return None;
        }
        self.text.clear();
        let mut print = |events: &[G::Event]| {
            events.iter().for_each(|event| _ = write!(self.text, "{event}; "));
            self.text.len()
        };
        let (middle, _) = (print(&position.events), print(&self.events));
        let (first, second) = self.text.split_at(middle);
        (first != second).then(|| {
            format!("its events are `{}`", String::from_utf8_lossy(second).trim_end_matches("; "))
        })
    }

    fn other_list(&self, position: &GamePosition<'_, 'a, G>) -> Option<String> {
        (self.legal != position.legal).then(|| {
            format!(
                "it lists {}, not {}",
                listed(&texts(&self.legal)),
                listed(&texts(&position.legal))
            )
        })
    }

    pub fn check_save(&mut self, position: &GamePosition<'_, 'a, G>) -> Option<Verdict> {
        let engine = &position.engine;
        let found =
            match engine.spec.probes.saving.as_ref()?.round_trip(&engine.game, &mut self.text) {
                Err(error) => format!("an error from serde: {error}"),
                Ok(mut game) => {
                    engine.patch.restored.inspect(|spoil| spoil(&mut game));
                    let restored = self.restored.insert(engine.with(game));
                    let Some(change) = restored.difference_from(engine) else {
                        return Some(Ok(()));
                    };
                    format!("that afterwards {change}")
                }
            };
        Some(Err(Broken::new("a state to be the same when saved and read back", found)))
    }
}

pub(super) fn check_fresh_deal<G: Game>(position: &GamePosition<'_, '_, G>) -> Option<Verdict> {
    let engine = &position.engine;
    let setup = Setup::new(position.plan.setup.rules.clone(), engine.start()?);
    let (found, advice) = match G::new(&setup) {
        Err(refusal) => (
            format!("that this start is refused: {refusal}"),
            "accept it in `new`, or leave out `.boundary(..)` if the engine can't begin there",
        ),
        Ok(fresh) => {
            let (mut fresh, mut reached) = (engine.with(fresh), engine.clone());
            if let Some(forget) = engine.spec.probes.forget {
                forget(&mut reached.game);
                forget(&mut fresh.game);
            }
            let Some(change) = reached.difference_from(&fresh) else { return Some(Ok(())) };
            (
                format!("that {change}"),
                "clear it when the deal is scored; if it should carry over, make it a `start` key that `.boundary(..)` returns, or declare it with `.history(..)`",
            )
        }
    };
    let expected = format!("the state between deals to equal a new match from {}", setup.start);
    Some(Err(Broken::new(expected, found).advice(advice)))
}
