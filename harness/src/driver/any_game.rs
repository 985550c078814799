//! What is under test and against what, with the types erased, so that one list can hold every game.

use super::live::Script;
use super::outing::{Jury, unless_overlooked};
use super::played::Played;
use super::replay;
use super::source::{Following, Inputs, Judged, Source};
use super::support::Support;
use crate::checks::ready::{SecondMatches, judge_variants};
use crate::checks::{Check, reading::ViewReader};
use crate::contract::{Seating, Settings, Setup};
use crate::engine::fault::UNSUPPORTED;
use crate::engine::{
    Checks, Conditions, Fault, Glimpses, Overlooks, Plan, Recording, Tally, Trace, add_refusals,
};
use crate::laws::Broken;
use crate::spec::{About, StopKind};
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
    /// The game that is played, with what the engine under test can do and the checks that it gets.
    pub(crate) about: Arc<About>,
    /// Either may be a Rust game or a process.
    pub(crate) tested: Arc<dyn Source>,
    pub(crate) reference: Option<Arc<dyn Source>>,
    pub(crate) support: Support,
    /// The first mistake in its spec. A game that has one must not be played.
    pub(crate) mistake: Option<String>,
    /// Whether it stands for what `--engine` or `--reference` asked for.
    pub(crate) is_joined: bool,
    overlooks: Option<Arc<Overlooks>>,
    reader: Arc<ViewReader>,
}

impl AnyGame {
    /// The name that the spec gave it.
    pub fn name(&self) -> &str {
        self.about.name
    }

    /// An engine that plays by itself.
    pub(crate) fn alone(tested: Arc<dyn Source>) -> AnyGame {
        let (about, support) = (tested.about().clone(), Support::default());
        let (mistake, is_joined, overlooks, reader) = Default::default();
        AnyGame { about, tested, reference: None, support, mistake, is_joined, overlooks, reader }
    }

    /// The same, where the engine plays only these set-ups.
    pub(crate) fn within(self, support: Support) -> AnyGame {
        AnyGame { support, ..self }
    }

    /// The same, where the engine plays these options without having declared them.
    pub(crate) fn playing(&self, plays: &Settings) -> AnyGame {
        let mut game = self.clone();
        for key in self.about.options.iter().filter(|_| self.reference.is_some()) {
            plays.get(key.name).inspect(|value| game.support.play(key, value));
        }
        game
    }

    /// An engine that follows this game's. `about` is the two joined.
    pub(crate) fn followed_by(
        self,
        tested: Arc<dyn Source>,
        about: Arc<About>,
        support: Support,
    ) -> AnyGame {
        AnyGame {
            about,
            tested,
            reference: Some(self.tested),
            support,
            reader: Arc::default(),
            ..self
        }
    }

    /// The same, with this mistake in its spec, or else any that only the whole game shows.
    pub(crate) fn with_mistake(self, mistake: Option<String>) -> AnyGame {
        AnyGame {
            mistake: mistake.or(self.mistake.clone()).or(self.about.validate_bugs().err()),
            ..self
        }
    }

    /// Why it can't be another engine's reference.
    pub(crate) fn unfit_to_lead(&self) -> Option<String> {
        let compared = self.about.reference.map(|own| {
            format!(
                "{} is itself compared with {}, so name that as the reference",
                self.name(),
                own.name
            )
        });
        compared.or(self.about.lists_all_for("a reference").err())
    }

    /// Gives the engine that plays: the reference, or else the one under test.
    pub(crate) fn leader(&self) -> &dyn Source {
        &**self.reference.as_ref().unwrap_or(&self.tested)
    }

    /// The game of the engine that plays, with no follower.
    pub(crate) fn leader_alone(&self) -> AnyGame {
        AnyGame::alone(self.reference.as_ref().unwrap_or(&self.tested).clone())
    }

    /// The same game, where these faults fail no scenario, and an outside engine's match goes on after them.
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
        self.reference.as_deref().map(|reference| Following { follower: &*self.tested, reference })
    }

    fn inputs<'a>(
        &'a self,
        plan: Plan,
        conditions: Conditions,
        tally: &'a mut Tally,
    ) -> Inputs<'a> {
        let (about, follower, overlooks) =
            (&self.about, self.following(), self.overlooks.as_deref());
        Inputs { about, plan, conditions, follower, overlooks, tally }
    }

    /// Why a set-up can't be played: the rules refuse it, or the engine under test lacks something.
    pub(crate) fn refusal(&self, setup: &Setup) -> Option<String> {
        self.leader().refusal(setup).or_else(|| self.lack(setup))
    }

    /// Why the engine under test refuses a set-up that neither its reference nor its own word rules out.
    pub(super) fn own_refusal(&self, setup: &Setup) -> Option<String> {
        let by_reference = self.reference.as_ref().and_then(|it| it.refusal(setup));
        let is_allowed = by_reference.or_else(|| self.support.lack(setup)).is_none();
        self.tested.refusal(setup).filter(|_| is_allowed)
    }

    pub(crate) fn lack(&self, setup: &Setup) -> Option<String> {
        self.support.lack(setup).or_else(|| {
            Some(format!(
                "the engine refuses this set-up: {}",
                self.following()?.follower.refusal(setup)?
            ))
        })
    }

    /// Who sits at the table, unless the engine fails on this set-up, which playing will report.
    pub(crate) fn seating(&self, setup: &Setup) -> Seating {
        self.leader().opening(setup).map_or(Seating::COMPASS, |opening| opening.seating)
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
        add_refusals(&mut tally.refused, &plan.refused);
        if let Some(reason) = self.lack(&plan.setup) {
            let broken = Broken::of_kind("set-up", "a set-up that the engine supports", reason);
            tally.matches += 1;
            return Played::unrecorded(about, plan, Some(broken.of_law(UNSUPPORTED).into()));
        }
        let mut played = self.leader().play(self.inputs(plan, conditions, tally), script);
        match played
            .earlier_fault
            .take()
            .or_else(|| self.judge_views(&mut played, conditions, tally))
            .or_else(|| self.judge_variants(&mut played, conditions, tally))
        {
            Some(fault) => self.cut_short(played, fault, conditions),
            None => played,
        }
    }

    fn judge_views(
        &self,
        played: &mut Played,
        conditions: Conditions,
        tally: &mut Tally,
    ) -> Option<Fault> {
        let Glimpses { to_read, opening } = &played.glimpses;
        // A leak that is known needs no hearing.
        let is_settled = !played.can_be_reviewed() || played.broke(Check::Secrets.law());
        if (to_read.is_empty() && opening.is_none()) || is_settled || conditions.onlookers.is_some()
        {
            return None;
        }
        let jury = Jury {
            reader: &self.reader,
            usual_rules: &self.support.usual_rules,
            conditions,
            play: &|plan, conditions, script| self.play(plan, conditions, script),
            overlooks: &|fault| self.about.is_outside() && self.overlooks(fault),
        };
        jury.judge(played, tally)
    }

    fn judge_variants(
        &self,
        played: &mut Played,
        conditions: Conditions,
        tally: &mut Tally,
    ) -> Option<Fault> {
        let (about, journal) = (&*self.about, std::mem::take(&mut played.journal));
        let seating = played.seating.filter(|_| !journal.is_empty() && played.can_be_reviewed())?;
        let Played { plan, overlooked, .. } = played;
        let second = SecondMatches {
            about,
            plan,
            seating,
            conditions,
            journal: &journal,
            has_like_seats: &|| {
                // Only a Rust game can say that they aren't.
                let mut sources = self.reference.iter().chain([&self.tested]);
                sources.all(|it| {
                    it.about().is_process()
                        || it.opening(&plan.setup).is_some_and(|it| it.is_symmetric)
                })
            },
            takes: &|key| self.support.takes(key),
            start: &|plan| self.tested.start(plan, conditions.bug),
        };
        let mut faults = judge_variants(&second, tally);
        faults.sort_by_key(|broken| broken.0.step);
        faults.into_iter().find_map(|broken| {
            let fault =
                Fault::at(0, broken, about).amid(std::iter::empty(), &plan.setup.rules, about);
            unless_overlooked(fault, overlooked, &|it| about.is_outside() && self.overlooks(it))
        })
    }

    /// The match as far as the step of an earlier fault.
    fn cut_short(&self, played: Played, fault: Fault, conditions: Conditions) -> Played {
        let is_wanted = conditions.recording != Recording::Off && !fault.is_fatal();
        let shorter = fault.step.filter(|_| is_wanted).map(|last| {
            let (tally, Trace { plan, steps }) = (&mut Tally::new(&self.about), played.trace());
            let inputs =
                self.inputs(plan, Conditions { checks: Checks::Fast, ..conditions }, tally);
            self.leader().play(inputs, &mut |live| replay::up_to(live, &steps, last))
        });
        // An engine that doesn't repeat itself may not get that far again.
        let played = shorter.filter(|shorter| shorter.stop.is_none()).unwrap_or(played);
        Played { stop: Some(fault.stop("")), fault: Some(fault), earlier_fault: None, ..played }
    }

    /// Plays the records of a file in one of the game's own formats, from index `first`.
    pub(crate) fn judge_records<'a>(
        &'a self,
        format: usize,
        text: &'a str,
        first: usize,
        conditions: Conditions,
    ) -> impl Iterator<Item = Judged> + 'a {
        let bug = conditions.bug.filter(|_| self.reference.is_none());
        let alone =
            self.leader().judge_records(format, text, first, Conditions { bug, ..conditions });
        alone.map(move |judged| self.judge_follower(judged, conditions))
    }

    /// Only the reference can read a record, so one that holds is played again beside the follower.
    fn judge_follower(&self, judged: Judged, conditions: Conditions) -> Judged {
        let (Some(_), None, Some(alone)) = (&self.reference, &judged.stop, &judged.played) else {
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
