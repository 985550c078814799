//! A game with its types erased, so that one list can hold them all.

use super::fault::{Fault, UNSUPPORTED};
use super::guard;
use super::live::Script;
use super::log::{Blame, Review};
use super::plan::{Checks, Conditions, Plan, Recording};
use super::playable::{Following, Inputs, Judged, Overlooks, Playable};
use super::played::Played;
use super::position::panicked;
use super::replay;
use super::support::Support;
use super::tally::Tally;
use super::trace::Trace;
use crate::contract::{Seating, Setup};
use crate::laws::{Broken, Check};
use crate::spec::{About, Stop, StopKind};
use std::{fmt, sync::Arc};

/// Any game's [`Spec`](crate::Spec), ready to play. The front ends take a list of these.
///
/// `spec` is the example of [`Game`](crate::Game).
///
/// ```
/// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
/// # use gamble::*;
/// let games: Vec<misdeal::AnyGame> = vec![spec().into()];
/// assert_eq!(games[0].name(), "gamble");
/// ```
#[derive(Clone)]
pub struct AnyGame {
    pub(crate) about: Arc<About>,
    /// Gives the engine that plays: the one under test, or else the reference.
    pub(crate) rules: Arc<dyn Playable>,
    /// Gives the engine under test, if that follows a reference.
    pub(crate) follower: Option<Arc<dyn Playable>>,
    pub(crate) support: Support,
    pub(crate) overlooks: Option<Arc<Overlooks>>,
}

impl AnyGame {
    /// The name that the spec gave it.
    pub fn name(&self) -> &str {
        self.about.name
    }

    /// Gives the engine under test.
    pub(crate) fn tested(&self) -> &dyn Playable {
        self.follower.as_deref().unwrap_or(&*self.rules)
    }

    /// The game of the engine that plays, with no follower.
    pub(crate) fn reference(&self) -> AnyGame {
        let (about, rules) = (self.rules.about().clone(), self.rules.clone());
        AnyGame { about, rules, follower: None, support: Support::default(), overlooks: None }
    }

    /// The same game, where these faults fail no scenario. After such a difference in scores, a match
    /// goes on from the follower's totals.
    pub(crate) fn overlooking(
        &self,
        faults: impl Fn(&Fault) -> bool + Send + Sync + 'static,
    ) -> Self {
        AnyGame { overlooks: Some(Arc::new(faults)), ..self.clone() }
    }

    pub(crate) fn overlooks(&self, fault: &Fault) -> bool {
        self.overlooks.as_ref().is_some_and(|overlooks| overlooks(fault))
    }

    fn following(&self) -> Option<Following<'_>> {
        let (reference, overlooks) = (&*self.rules, self.overlooks.as_deref());
        self.follower.as_deref().map(|follower| Following { follower, reference, overlooks })
    }

    /// The first mistake in its spec. A game that has one must not be played.
    pub(crate) fn mistake(&self) -> Option<&str> {
        self.support.mistake.as_deref().or(self.rules.mistake()).or(self.tested().mistake())
    }

    /// Why a set-up can't be played: the rules refuse it, or the engine under test lacks something.
    pub(crate) fn refusal(&self, setup: &Setup) -> Option<String> {
        self.rules.refusal(setup).or_else(|| self.lack(setup))
    }

    pub(crate) fn lack(&self, setup: &Setup) -> Option<String> {
        self.support.lack(setup).or_else(|| {
            Some(format!(
                "the engine refuses this set-up: {}",
                self.follower.as_ref()?.refusal(setup)?
            ))
        })
    }

    /// Who sits at the table, unless the engine fails on this set-up, which playing will report.
    pub(crate) fn seating(&self, setup: &Setup) -> Seating {
        self.rules.opening(setup).map_or(Seating::COMPASS, |opening| opening.seating)
    }

    /// Plays one match by a script.
    pub(crate) fn play(&self, plan: Plan, conditions: Conditions, script: Script<'_>) -> Played {
        self.play_into(&mut Tally::new(&self.about), plan, conditions, script)
    }

    /// The same, and adds the match to a tally.
    pub(crate) fn play_into(
        &self,
        tally: &mut Tally,
        plan: Plan,
        conditions: Conditions,
        script: Script<'_>,
    ) -> Played {
        let about = &self.about;
        tally.note_options(about, &plan.setup.rules);
        if let Some(reason) = self.lack(&plan.setup) {
            let broken = Broken::new("a set-up that the engine supports", reason);
            tally.matches += 1;
            return Played::unrecorded(about, plan, Some(broken.of_law(UNSUPPORTED).into()));
        }
        let (follower, counted) = (self.following(), tally.checks);
        let played = self.rules.play(Inputs { about, plan, conditions, follower, tally }, script);
        if follower.is_some() {
            // These were tried on the reference.
            Check::FAST
                .map(|it| it as usize)
                .iter()
                .for_each(|it| tally.checks[*it] = counted[*it]);
        }
        if played.log.is_empty() { played } else { self.reviewed(played, conditions, tally) }
    }

    /// Has the engine under test play the match again, as far as it held. What that finds comes first.
    fn reviewed(&self, mut played: Played, conditions: Conditions, tally: &mut Tally) -> Played {
        let log = std::mem::take(&mut played.log);
        let is_unplayable = played.stop.as_ref().is_some_and(|stop| stop.kind != StopKind::Failed);
        if is_unplayable || played.fault.as_ref().is_some_and(Fault::ends_engine) {
            return played;
        }
        let Played { about, plan, reached, .. } = &mut played;
        let review = Review { about, plan, conditions, log: &log, tally, reached };
        match guard::catch(|| self.tested().review(review)) {
            Ok(Ok(())) => played,
            Ok(Err(blame)) => self.cut_short(played, blame, conditions),
            Err(panic) => {
                let broken = panicked("no panic", "the game, played again,", &panic);
                let step = log.last().map_or(0, |last| last.number);
                self.cut_short(played, Blame { step, broken }, conditions)
            }
        }
    }

    /// The match as far as the step that is blamed.
    fn cut_short(&self, played: Played, blame: Blame, conditions: Conditions) -> Played {
        let (about, rules) = (&self.about, &played.plan.setup.rules);
        let fault = Fault::at(blame.step, blame.broken, about);
        let fault = fault.amid(played.sightings.up_to(blame.step), rules, about);
        let frames = played.frames.get(..blame.step as usize);
        let frames = frames.filter(|_| conditions.recording != Recording::Off && !fault.is_fatal());
        let shorter = frames.map(|frames| {
            let (plan, follower) = (played.plan.clone(), self.following());
            let conditions = Conditions { checks: Checks::Fast, ..conditions };
            let inputs =
                Inputs { about, plan, conditions, follower, tally: &mut Tally::new(about) };
            self.rules.play(inputs, &mut |live| {
                frames.iter().try_for_each(|frame| {
                    live.take(&frame.step)?.map_err(|misfit| Stop::failed(0, misfit.cause))
                })
            })
        });
        // An engine that doesn't repeat itself may not get that far again.
        let mut played = shorter.filter(|shorter| shorter.stop.is_none()).unwrap_or(played);
        played.overlooked.retain(|earlier| earlier.step <= fault.step);
        Played { stop: Some(fault.stop("")), fault: Some(fault), log: Vec::new(), ..played }
    }

    /// Plays the records of a file in one of the game's own formats, from index `first`.
    pub(crate) fn judge_records<'a>(
        &'a self,
        format: usize,
        text: &'a str,
        first: usize,
        conditions: Conditions,
    ) -> impl Iterator<Item = Judged> + 'a {
        let bug = conditions.bug.filter(|_| self.follower.is_none());
        let alone = self.rules.judge_records(format, text, first, Conditions { bug, ..conditions });
        alone.map(move |judged| self.judge_follower(judged, conditions))
    }

    /// Only the reference can read a record, so one that holds is played again beside the follower.
    fn judge_follower(&self, judged: Judged, conditions: Conditions) -> Judged {
        let (Some(_), None, Some(alone)) = (&self.follower, &judged.stop, &judged.played) else {
            return judged;
        };
        let Trace { mut plan, steps } = alone.trace();
        plan.setup.rules = self.about.rules_with(&plan.setup.rules);
        let beside = self.play(plan, conditions, &mut |live| replay::strictly(live, &steps));
        let Some(stop) = beside.stop.clone() else { return judged };
        let played = if stop.kind == StopKind::Skipped { judged.played } else { Some(beside) };
        Judged { played, ..Judged::unplayed(judged.line, stop.at(judged.line)) }
    }
}

impl fmt::Debug for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AnyGame").field(&self.name()).finish()
    }
}
