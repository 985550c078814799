//! A game with its types erased, so that one list can hold them all.

use super::bare::{Bare, Unchecked};
use super::play::Match;
use super::rulebook::Rulebook;
use super::{Conditions, Judged, Live, Plan, Played, Tally, guard, records};
use crate::contract::{Game, Rng, Seating, Settings, Setup};
use crate::spec::{About, Spec};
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
pub struct AnyGame(pub(crate) Arc<dyn Playable>);

impl AnyGame {
    /// The name that the spec gave it.
    pub fn name(&self) -> &str {
        self.0.about().name
    }
}

impl<G: Game> From<Spec<G>> for AnyGame {
    fn from(spec: Spec<G>) -> AnyGame {
        AnyGame(Arc::new(Rulebook::new(spec)))
    }
}

impl fmt::Debug for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("AnyGame").field(&self.name()).finish()
    }
}

/// What a set-up comes to, before any step.
pub(crate) struct Opening {
    pub seating: Seating,
    pub is_symmetric: bool,
    /// The start with every key spelled out, where the game can say.
    pub start: Settings,
}

pub(crate) trait Playable: Send + Sync {
    fn about(&self) -> &About;
    /// The first mistake in the spec. A game that has one must not be played.
    fn mistake(&self) -> Option<&str>;

    /// Why the game refuses a set-up. A panic is no refusal: playing the match will report it.
    fn refusal(&self, setup: &Setup) -> Option<String>;
    /// Why an outside engine can't play a set-up that the rules allow.
    fn unsupported(&self, _setup: &Setup) -> Option<String> {
        None
    }
    fn opening(&self, setup: &Setup) -> Option<Opening>;
    fn near_end(&self, setup: &Setup, rng: &mut Rng) -> Option<Settings>;
    /// An action as the game prints it, from any accepted spelling.
    fn spell(&self, action: &str) -> Result<String, String>;

    fn listed_actions(&self) -> Vec<String>;

    /// The engine by itself.
    fn bare(&self, setup: &Setup, bug: Option<usize>) -> Result<Box<dyn Bare + '_>, String>;
    /// Plays a whole match and adds it to the tally.
    fn simulate(&self, plan: Plan, conditions: Conditions, tally: &mut Tally) -> Played;
    /// A match to step through, which has yet to be opened.
    fn begin(&self, plan: Plan, conditions: Conditions) -> Played<Box<dyn Live + '_>>;
    /// Plays the records of a file from index `first`, for as long as `report` says to go on.
    fn judge_records(
        &self,
        format: usize,
        text: &str,
        first: usize,
        conditions: Conditions,
        report: &mut dyn FnMut(Judged<'_>) -> bool,
    );
}

impl<G: Game> Playable for Rulebook<G> {
    fn about(&self) -> &About {
        &self.about
    }

    fn mistake(&self) -> Option<&str> {
        self.mistake.as_deref()
    }

    fn refusal(&self, setup: &Setup) -> Option<String> {
        guard::catch(|| G::new(setup).err()).ok()?
    }

    fn opening(&self, setup: &Setup) -> Option<Opening> {
        let describe = |game: G| Opening {
            seating: game.seating(),
            is_symmetric: (self.spec.symmetric)(&game),
            start: self
                .spec
                .probes
                .boundary
                .map_or_else(|| setup.start.clone(), |start| start(&game)),
        };
        guard::catch(|| G::new(setup).ok().map(describe)).ok()?
    }

    fn near_end(&self, setup: &Setup, rng: &mut Rng) -> Option<Settings> {
        let near_end = self.spec.near_end?;
        Some(near_end(&guard::catch(|| G::new(setup)).ok()?.ok()?, rng))
    }

    fn spell(&self, action: &str) -> Result<String, String> {
        let notation = &self.spec.notation;
        let read = || notation.read(action).ok_or_else(|| notation.unknown(action));
        guard::catch(|| read().map(|action| action.to_string()))
            .map_err(|panic| format!("the game's parser panicked: {panic}"))?
    }

    fn listed_actions(&self) -> Vec<String> {
        self.spec.notation.listed.iter().map(ToString::to_string).collect()
    }

    fn bare(&self, setup: &Setup, bug: Option<usize>) -> Result<Box<dyn Bare + '_>, String> {
        Ok(Box::new(Unchecked { book: self, engine: self.engine(bug), game: G::new(setup)? }))
    }

    fn simulate(&self, plan: Plan, conditions: Conditions, tally: &mut Tally) -> Played {
        let mut live = Match::new(self, plan, conditions).inspect_err(|_| tally.matches += 1)?;
        live.tally = std::mem::take(tally);
        let played = Live::open(&mut live).and_then(|()| live.finish());
        *tally = Match::close(live);
        played
    }

    fn begin(&self, plan: Plan, conditions: Conditions) -> Played<Box<dyn Live + '_>> {
        let mut live = Match::new(self, plan, conditions)?;
        live.tally = Tally::new(&self.about);
        Ok(Box::new(live))
    }

    fn judge_records(
        &self,
        format: usize,
        text: &str,
        first: usize,
        conditions: Conditions,
        report: &mut dyn FnMut(Judged<'_>) -> bool,
    ) {
        for record in self.spec.formats[format].read(text).skip(first) {
            if !records::judge(self, &*record, conditions, report) {
                break;
            }
        }
    }
}
