//! Laws and situations: a name, a trigger and a function.

use super::Verdict;
use crate::contract::Game;

type OfStates<G, T> = Box<dyn Fn(&G, &G) -> T + Send + Sync>;
type OfEvent<G, T> = Box<dyn Fn(&G, &<G as Game>::Event) -> Option<T> + Send + Sync>;

/// When a function is asked for its answer, and what it is given.
pub(crate) enum Trigger<G: Game, T> {
    Always(OfStates<G, T>),
    Entering(&'static str, OfStates<G, T>),
    Leaving(&'static str, OfStates<G, T>),
    After(OfEvent<G, T>),
}

impl<G: Game, T> Trigger<G, T> {
    pub fn phase(&self) -> Option<&'static str> {
        match self {
            Trigger::Entering(phase, _) | Trigger::Leaving(phase, _) => Some(phase),
            Trigger::Always(_) | Trigger::After(_) => None,
        }
    }

    /// Whether a step between these phases sets it off. The start of a match comes from no phase.
    pub fn fires(&self, from: Option<&str>, to: &str) -> bool {
        match self {
            Trigger::Always(_) | Trigger::After(_) => true,
            Trigger::Entering(phase, _) => *phase == to && from.is_some_and(|from| from != to),
            Trigger::Leaving(phase, _) => Some(*phase) == from && *phase != to,
        }
    }
}

/// Something that must hold in every match.
///
/// `Gamble` and `spec` are the example of [`Game`](crate::Game).
///
/// ```
/// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
/// # use gamble::*;
/// use misdeal::{Game, Law, Simulation, same};
///
/// let untrue = Law::entering("over", "always-right", |_, game: &Gamble| {
///     same("the score", 1, game.score(PLAYER))
/// });
/// let outcome = Simulation::new(spec().law(untrue)).seeds(0..50).run().unwrap();
/// assert_eq!(outcome.failures()[0].law, "always-right");
/// ```
pub struct Law<G: Game> {
    pub(crate) name: String,
    pub(crate) trigger: Trigger<G, Verdict>,
}

impl<G: Game> Law<G> {
    /// Holds in every state.
    pub fn always(name: &str, law: impl Fn(&G) -> Verdict + Send + Sync + 'static) -> Law<G> {
        Law::each_step(name, move |_, after| law(after))
    }

    /// Holds across every step, given the states before and after. At the start they are the same.
    pub fn each_step(
        name: &str,
        law: impl Fn(&G, &G) -> Verdict + Send + Sync + 'static,
    ) -> Law<G> {
        Law { name: name.into(), trigger: Trigger::Always(Box::new(law)) }
    }

    /// Holds across a step into `phase` from another, given the states before and after.
    pub fn entering(
        phase: &'static str,
        name: &str,
        law: impl Fn(&G, &G) -> Verdict + Send + Sync + 'static,
    ) -> Law<G> {
        Law { name: name.into(), trigger: Trigger::Entering(phase, Box::new(law)) }
    }

    /// Holds across a step out of `phase` into another, given the states before and after.
    pub fn leaving(
        phase: &'static str,
        name: &str,
        law: impl Fn(&G, &G) -> Verdict + Send + Sync + 'static,
    ) -> Law<G> {
        Law { name: name.into(), trigger: Trigger::Leaving(phase, Box::new(law)) }
    }

    /// Holds after an event, given the state after its step. It answers `None` to events that it
    /// isn't about, which don't count as exercising it.
    pub fn after(
        name: &str,
        law: impl Fn(&G, &G::Event) -> Option<Verdict> + Send + Sync + 'static,
    ) -> Law<G> {
        Law { name: name.into(), trigger: Trigger::After(Box::new(law)) }
    }
}

/// Something that a run must reach, or else it proves nothing about it.
///
/// `Gamble` and `spec` are the example of [`Game`](crate::Game).
///
/// ```
/// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
/// # use gamble::*;
/// use misdeal::{Game, Simulation, Situation};
///
/// let spec = spec()
///     .situation(Situation::when("right", |game: &Gamble| game.score(PLAYER) == 1))
///     .situation(Situation::when("twice-right", |game: &Gamble| game.score(PLAYER) == 2));
/// let outcome = Simulation::new(spec).seeds(0..50).run().unwrap();
/// assert!(outcome.reached("right") > Some(0));
/// assert_eq!(outcome.reached("twice-right"), Some(0));
/// ```
pub struct Situation<G: Game> {
    pub(crate) name: String,
    pub(crate) trigger: Trigger<G, bool>,
}

impl<G: Game> Situation<G> {
    /// Reached in any state for which `test` is true.
    pub fn when(name: &str, test: impl Fn(&G) -> bool + Send + Sync + 'static) -> Situation<G> {
        Situation {
            name: name.into(),
            trigger: Trigger::Always(Box::new(move |_, after| test(after))),
        }
    }

    /// Reached on a step into `phase` for which `test` of the states before and after is true.
    pub fn entering(
        phase: &'static str,
        name: &str,
        test: impl Fn(&G, &G) -> bool + Send + Sync + 'static,
    ) -> Situation<G> {
        Situation { name: name.into(), trigger: Trigger::Entering(phase, Box::new(test)) }
    }

    /// Reached on a step out of `phase` for which `test` of the states before and after is true.
    pub fn leaving(
        phase: &'static str,
        name: &str,
        test: impl Fn(&G, &G) -> bool + Send + Sync + 'static,
    ) -> Situation<G> {
        Situation { name: name.into(), trigger: Trigger::Leaving(phase, Box::new(test)) }
    }

    /// Reached on an event for which `test` is true, given the state after its step.
    pub fn after(
        name: &str,
        test: impl Fn(&G, &G::Event) -> bool + Send + Sync + 'static,
    ) -> Situation<G> {
        let trigger = Trigger::After(Box::new(move |game, event| Some(test(game, event))));
        Situation { name: name.into(), trigger }
    }
}
