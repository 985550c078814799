//! Making a game of a spec: by itself, or as the follower of another game's engine.

use super::rulebook::Rulebook;
use crate::contract::Game;
use crate::driver::{AnyGame, Source, Support};
use crate::spec::{About, Notation, Spec, Supported};
use std::{any::Any, sync::Arc};

/// What a spec keeps of the game that it is compared with.
struct Against {
    game: AnyGame,
    /// Its `Notation`, for an engine that has the same type of action.
    notation: Box<dyn Any + Send + Sync>,
}

impl<G: Game> Spec<G> {
    /// Compares the game with another's engine, such as `misdeal_games::spades::spec()`, by the
    /// text of their actions: turns, legal actions, scores, the ending and refusals.
    ///
    /// The reference plays, and this engine follows. So it gets that game's options, starts, skews,
    /// bots and situations, and needs no laws. Any laws and probes that it has are checked too. It
    /// needn't declare phases if it uses the reference's names, nor actions if it uses the
    /// reference's type. [`supports`](Spec::supports) says if it plays less than the whole game. If
    /// its [`draw`](Game::draw) asks for a seed, it deals for itself and the reference takes its cards.
    ///
    /// `Gamble` and `spec` are the example of [`Game`].
    ///
    /// ```
    /// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
    /// # use gamble::*;
    /// use misdeal::{Simulation, Spec};
    ///
    /// let compared = Spec::<Gamble>::new("my_gamble").against(spec());
    /// assert!(Simulation::new(compared).seeds(0..50).run().unwrap().passed());
    /// ```
    pub fn against<R: Game>(mut self, reference: Spec<R>) -> Self {
        let notation = Box::new(reference.notation.clone());
        self.reference = Some(Box::new(Against { game: reference.into(), notation }));
        self
    }

    /// With [`against`](Spec::against): the engine plays only this much of the reference's game.
    /// Without this call it gets every option and start that [`Game::new`] doesn't refuse.
    pub fn supports(mut self, supported: Supported) -> Self {
        self.supported = Some(supported);
        self
    }
}

impl<G: Game> From<Spec<G>> for AnyGame {
    // Never inlining lets another crate reuse the driver that a game's own crate has compiled.
    #[inline(never)]
    fn from(mut spec: Spec<G>) -> AnyGame {
        if let Some(against) = spec.reference.take().and_then(|it| it.downcast::<Against>().ok()) {
            let declares_actions =
                !spec.notation.listed.is_empty() || spec.notation.parse.is_some();
            if let (false, Ok(notation)) =
                (declares_actions, against.notation.downcast::<Notation<G::Action>>())
            {
                spec.notation = *notation;
            }
            return against.game.followed_by_spec(spec);
        }
        let needs_reference =
            "`.supports(..)` says what of a reference's game it plays, so it needs `.against(..)`";
        let mistake = spec.supported.as_ref().map(|_| needs_reference.into());
        let about = About::of(&spec);
        let rulebook = Rulebook::new(spec, about);
        let mistake = mistake.or(rulebook.mistake.clone());
        AnyGame::alone(Arc::new(rulebook)).with_mistake(mistake)
    }
}

impl AnyGame {
    /// The game of a Rust engine that follows this one's, be that in Rust or a process.
    pub(crate) fn followed_by_spec<G: Game>(self, mut spec: Spec<G>) -> AnyGame {
        let declares_phases = !spec.phases.names().is_empty();
        if !declares_phases {
            self.about.phases.iter().for_each(|phase| spec.phases.declare(phase, &[]));
        }
        if spec.card_names.is_empty() {
            spec.card_names.clone_from(&self.about.card_names);
        }
        let (mut own, supported) = (About::of(&spec), spec.supported.take());
        (own.tested.declares_transitions, own.tested.borrows_actions) = (declares_phases, true);
        let (mut about, mut follower) = (self.about.joined_by(&own), Rulebook::new(spec, own));
        let narrowed = match (self.unfit_to_lead(), supported) {
            (Some(cause), _) => Err(cause),
            (None, None) => Ok(Support::default()),
            (None, Some(mut supported)) => {
                // An option that it declares for itself is one that it supports.
                supported
                    .options
                    .extend(follower.about.options.iter().map(|it| (it.name.into(), None)));
                Support::narrow(&mut about, &supported)
            }
        };
        let mistake = narrowed.as_ref().err().or(follower.mistake.as_ref()).cloned();
        let support = narrowed.unwrap_or_default();
        follower.support = support.clone();
        about.tested.deals_itself =
            (&follower as &dyn Source).asks_for_a_seed(&about, &support.usual_rules);
        self.followed_by(Arc::new(follower), about.with_checks().into(), support)
            .with_mistake(mistake)
    }
}
