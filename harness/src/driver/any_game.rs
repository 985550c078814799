//! A game with its types erased, so that one list can hold them all.

use super::fault::UNSUPPORTED;
use super::live::Script;
use super::plan::{Conditions, Plan};
use super::playable::{Inputs, Judged, Playable};
use super::played::Played;
use super::replay;
use super::rulebook::Rulebook;
use super::support::Support;
use super::tally::Tally;
use super::trace::Trace;
use crate::contract::{Game, Seating, Setup};
use crate::laws::Broken;
use crate::spec::{About, Spec, StopKind};
use std::{fmt, sync::Arc};

/// Any game's [`Spec`], ready to play. The front ends take a list of these.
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
}

impl AnyGame {
    /// The name that the spec gave it.
    pub fn name(&self) -> &str {
        self.about.name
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
        if let Some(reason) = self.support.lack(&plan.setup) {
            let broken = Broken::new("a set-up that the engine supports", reason);
            tally.matches += 1;
            return Played::unrecorded(about, plan, Some(broken.of_law(UNSUPPORTED).into()));
        }
        let follower = self.follower.as_deref();
        self.rules.play(Inputs { about, plan, conditions, follower, tally }, script)
    }

    /// Only the reference can read a record, so one that holds is played again beside the follower.
    pub(crate) fn judge_follower(&self, judged: Judged, conditions: Conditions) -> Judged {
        let (Some(_), None, Some(alone)) = (&self.follower, &judged.stop, &judged.played) else {
            return judged;
        };
        let Trace { plan, steps } = alone.trace();
        let beside = self.play(plan, conditions, &mut |live| replay::strictly(live, &steps));
        let Some(stop) = beside.stop.clone() else { return judged };
        let played = if stop.kind == StopKind::Skipped { judged.played } else { Some(beside) };
        Judged { played, ..Judged::unplayed(judged.line, stop.at(judged.line)) }
    }
}

impl<G: Game> From<Spec<G>> for AnyGame {
    fn from(spec: Spec<G>) -> AnyGame {
        let rules = Arc::new(Rulebook::new(spec));
        AnyGame { about: rules.about.clone(), rules, follower: None, support: Support::default() }
    }
}

impl fmt::Debug for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AnyGame").field(&self.name()).finish()
    }
}

#[cfg(test)]
mod tests {
    use crate as misdeal;
    use crate::driver::{AnyGame, Checks, Conditions, Field, Pins, Recording};
    include!("../doc_game.rs");

    #[test]
    fn two_engines_in_this_process_are_compared() {
        let bug = crate::Bug::new("only-high", "actions").legal(|_, _, it| it.push("high"));
        let mut game = AnyGame::from(spec().bugs([bug]));
        let mut about = (*game.about).clone();
        about.outside = Some("compared");
        about.laws.push(Field::Legal.law().into());
        (game.about, game.follower) = (about.into(), Some(game.rules.clone()));
        let [sound, planted] = [None, Some(0)].map(|bug| {
            let conditions = Conditions { checks: Checks::Fast, bug, recording: Recording::Off };
            game.play(Pins::default().plan(&game, 0), conditions, &mut |live| live.finish()).fault
        });
        assert_eq!(sound, None);
        assert_eq!(planted.unwrap().found, "a list with low (the engine's)");
    }
}
