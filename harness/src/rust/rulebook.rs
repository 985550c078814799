//! A Rust spec made ready to play.

use super::engine::GameEngine;
use super::records::{GameMatch, play_record, read_safely};
use super::state::State;
use crate::checks::Check;
use crate::contract::{Game, Rng, Settings, Setup, spelling};
use crate::driver::{Inputs, Judged, Opening, Played, Script, Source, Support, play};
use crate::engine::{Conditions, Edges, Engine, Plan, Recording, Tally, Total, guard};
use crate::laws::{Broken, Checked};
use crate::spec::{About, Patch, Record, Spec, Stop};
use std::{collections::BTreeMap, rc::Rc, sync::Arc};

pub(super) struct Rulebook<G: Game> {
    spec: Spec<G>,
    pub about: Arc<About>,
    /// The first in its spec.
    pub mistake: Option<String>,
    /// What it has declared, if it follows a reference.
    pub support: Support,
    unpatched: Patch<G>,
    edges: Edges,
}

/// Holds that the phases and the style that a spec names are ones that it has.
fn validate_references<G: Game>(spec: &Spec<G>, about: &About) -> Result<(), String> {
    let laws = spec.laws.iter().map(|law| (&law.name, law.trigger.phase()));
    for (name, phase) in laws.chain(spec.situations.iter().map(|it| (&it.name, it.trigger.phase())))
    {
        if let Some(phase) = phase.filter(|phase| !about.phases.contains(phase)) {
            return Err(format!(
                "`{name}` waits for an {}",
                spelling::unknown("phase", phase, &about.phases)
            ));
        }
    }
    if let Some(phase) = spec.simultaneous.iter().flatten().find(|it| !about.phases.contains(it)) {
        let cause = spelling::unknown("phase", phase, &about.phases);
        return Err(format!("`.simultaneous` names an {cause}"));
    }
    match spec.finishing.filter(|(style, _)| !about.styles.contains(style)) {
        Some((style, _)) => Err(format!(
            "`.finishing` names an {}",
            spelling::unknown("bot style", style, &about.styles)
        )),
        None => Ok(()),
    }
}

impl<G: Game> Rulebook<G> {
    pub fn new(mut spec: Spec<G>, about: About) -> Rulebook<G> {
        let about = Arc::new(about.with_checks());
        let mistake = about
            .validate()
            .and(validate_references(&spec, &about))
            .and_then(|()| spec.notation.index())
            .err();
        let Spec { laws, situations, .. } = &spec;
        let edges = Edges::new(&about, &|from, to| {
            (
                (0..laws.len()).filter(|it| laws[*it].trigger.fires(from, to)).collect(),
                (0..situations.len())
                    .filter(|it| situations[*it].trigger.fires(from, to))
                    .collect(),
            )
        });
        Rulebook {
            spec,
            about,
            mistake,
            support: Support::default(),
            unpatched: Patch::NONE,
            edges,
        }
    }

    fn new_engine(
        &self,
        setup: &Setup,
        seed: u64,
        bug: Option<usize>,
    ) -> Checked<GameEngine<'_, G>> {
        let game = G::new(setup).map_err(|refusal| {
            Broken::of_kind(
                "other-refusal",
                "a set-up that was accepted once to be accepted again",
                refusal,
            )
            .of_law(Check::Repeat.law())
        })?;
        let patch = bug.map_or(&self.unpatched, |bug| &self.spec.bugs[bug].patch);
        Ok(GameEngine::new(
            State { spec: &self.spec, about: &self.about, patch, game },
            &self.edges,
            seed,
        ))
    }

    fn play_typed<'a>(
        &'a self,
        inputs: Inputs<'a>,
        script: &mut dyn FnMut(&mut GameMatch<'a, G>) -> Result<(), Stop>,
    ) -> Played {
        let Conditions { bug, recording, .. } = inputs.conditions;
        let bug = bug.filter(|_| inputs.follower.is_none());
        let new_engine = |plan: &Plan| self.new_engine(&plan.setup, plan.seed, bug);
        let (mut played, engine) = play(inputs, &self.edges, new_engine, script);
        if let Some(events) =
            engine.filter(|_| recording != Recording::Off).map(|it| it.kept_events)
        {
            let (formats, setup) = (self.spec.formats.clone(), played.plan.setup.clone());
            let write = move |format: usize| {
                guard::catch(|| formats[format].write(&setup, &events))
                    .map_err(|it| it.to_string())?
            };
            played.export = Some(Rc::new(write));
        }
        played
    }

    fn judge_record(&self, record: &dyn Record<G>, conditions: Conditions) -> Result<Judged, Stop> {
        let (line, about) = (record.line(), &self.about);
        let plan = read_safely(line, || {
            let Setup { rules, start } = record.setup()?;
            let setup = Setup::new(about.rules_with(&rules), start);
            G::new(&setup).map_err(|refusal| Stop::failed(line, refusal))?;
            Ok(Plan::plain(about, 0, setup))
        })?;
        let (tally, mut scores) = (&mut Tally::new(about), BTreeMap::new());
        let inputs = Inputs { about, plan, conditions, follower: None, overlooks: None, tally };
        let played = self.play_typed(inputs, &mut |live| {
            let totals = play_record(live, record)?;
            scores.extend(
                totals.into_iter().map(|(side, total)| (side.to_string(), Total::Whole(total))),
            );
            Ok(())
        });
        let stop =
            played.stop.clone().map(|stop| if stop.line == 0 { stop.at(line) } else { stop });
        Ok(Judged { line, stop, scores, played: Some(played) })
    }
}

impl<G: Game> Source for Rulebook<G> {
    fn about(&self) -> &Arc<About> {
        &self.about
    }

    fn opening(&self, setup: &Setup) -> Option<Opening> {
        let boundary = self.spec.probes.boundary;
        let describe = |game: G| Opening {
            seating: game.seating(),
            is_symmetric: (self.spec.symmetric)(&game),
            start: boundary.map_or_else(|| setup.start.clone(), |start| start(&game)),
        };
        guard::catch(|| G::new(setup).ok().map(describe)).ok()?
    }

    fn spell(&self, action: &str) -> Result<String, String> {
        guard::catch(|| self.spec.notation.spell(action))
            .map_err(|panic| format!("the game's parser panicked: {panic}"))?
    }

    fn spell_offer(&self, action: &str) -> Option<String> {
        guard::catch(|| self.spec.notation.read_offer(action).map(|it| it.to_string())).ok()?
    }

    fn start(&self, plan: &Plan, bug: Option<usize>) -> Checked<Box<dyn Engine + '_>> {
        Ok(Box::new(self.new_engine(&self.support.sent(&plan.setup), plan.seed, bug)?))
    }

    fn play<'a>(&'a self, mut inputs: Inputs<'a>, script: Script<'_>) -> Played {
        if self.support.is_declared {
            inputs.plan.setup = self.support.sent(&inputs.plan.setup);
        }
        self.play_typed(inputs, &mut |live| script(live))
    }

    fn refusal(&self, setup: &Setup) -> Option<String> {
        let sent = self.support.is_declared.then(|| self.support.sent(setup));
        guard::catch(|| G::new(sent.as_ref().unwrap_or(setup)).err()).ok()?
    }

    fn near_end(&self, setup: &Setup, rng: &mut Rng) -> Option<Settings> {
        let near_end = self.spec.near_end?;
        Some(near_end(&guard::catch(|| G::new(setup)).ok()?.ok()?, rng))
    }

    fn recognise(&self, text: &str) -> Option<usize> {
        guard::catch(|| self.spec.formats.iter().position(|it| it.recognises(text))).ok()?
    }

    fn judge_records<'a>(
        &'a self,
        format: usize,
        text: &'a str,
        first: usize,
        conditions: Conditions,
    ) -> Box<dyn Iterator<Item = Judged> + 'a> {
        Box::new(self.spec.formats[format].read(text).skip(first).map(move |record| {
            let judged = self.judge_record(&*record, conditions);
            judged.unwrap_or_else(|stop| Judged::unplayed(record.line(), stop))
        }))
    }
}
