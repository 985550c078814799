//! Making a game of a spec: by itself, or as the follower of another game's engine.

use super::any_game::AnyGame;
use super::checks::{Feature, Field, REFUSED};
use super::guard;
use super::plan::Plan;
use super::playable::Playable;
use super::rulebook::Rulebook;
use super::support::Support;
use crate::contract::{Game, Settings, Setup, Turn};
use crate::laws::Check;
use crate::spec::{About, Notation, Spec, WHOLE_LIST};
use clap::ValueEnum;
use std::{any::Any, sync::Arc};

/// What a spec keeps of the game that it is compared with.
struct Reference {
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
        self.reference = Some(Box::new(Reference { game: reference.into(), notation }));
        self
    }
}

impl<G: Game> From<Spec<G>> for AnyGame {
    fn from(mut spec: Spec<G>) -> AnyGame {
        if let Some(reference) = spec.reference.take().and_then(|it| it.downcast().ok()) {
            return follower_of(*reference, spec);
        }
        let needs_reference =
            "`.supports(..)` says what of a reference's game it plays, so it needs `.against(..)`";
        let mistake = spec.supported.as_ref().map(|_| needs_reference.into());
        let about = About::of(&spec);
        let rules = Arc::new(Rulebook::new(spec, about));
        let support = Support { mistake, ..Support::default() };
        AnyGame { about: rules.about.clone(), rules, follower: None, support, overlooks: None }
    }
}

fn follower_of<G: Game>(Reference { game, notation }: Reference, mut spec: Spec<G>) -> AnyGame {
    let declares_actions = !spec.notation.listed.is_empty() || spec.notation.parse.is_some();
    if let (false, Ok(notation)) = (declares_actions, notation.downcast::<Notation<G::Action>>()) {
        spec.notation = *notation;
    }
    let declares_phases = !spec.phases.names().is_empty();
    if !declares_phases {
        game.about.phases.iter().for_each(|phase| spec.phases.declare(phase, &[]));
    }
    if spec.card_names.is_empty() {
        spec.card_names.clone_from(&game.about.card_names);
    }
    let (mut own, supported) = (About::of(&spec), spec.supported.take());
    if !declares_phases {
        own.unchecked.push((Check::Transitions.name(), ".phase()"));
    }
    let fields = Field::value_variants().iter().map(|field| field.law());
    own.other_failures = fields.chain(Feature::ALL.map(Feature::law)).chain([REFUSED]).collect();
    let mut about = joined(&game.about, &own);
    let has_bots = !spec.bots.is_empty();
    let follower = Arc::new(Rulebook::new(spec, own));

    let narrowed = match (&game.follower, supported) {
        (Some(_), _) => Err(format!("its reference, {}, is itself compared", game.name())),
        _ if game.about.samples_actions => {
            game.about.lists_all_for("a reference").map(|()| Support::default())
        }
        (None, None) => Ok(Support::default()),
        (None, Some(mut supported)) => {
            // An option that it declares for itself is one that it supports.
            supported
                .options
                .extend(follower.about.options.iter().map(|it| (it.name.into(), None)));
            Support::narrow(&mut about, &supported)
        }
    };
    let support = narrowed.unwrap_or_else(|it| Support { mistake: Some(it), ..Support::default() });
    about.deals_itself = asks_for_a_seed(&*follower, &about, &support.usual_rules);
    add_laws(&mut about, &follower.about, has_bots);
    AnyGame { about: Arc::new(about), support, follower: Some(follower), ..game }
}

/// The reference's game, under the follower's name and with what that adds.
fn joined(reference: &About, own: &About) -> About {
    let mut about = About {
        name: own.name,
        against: Some(reference.name),
        reference_laws: reference.laws.len(),
        reference_situations: reference.situations.len(),
        bugs: own.bugs.clone(),
        has_undo: own.has_undo,
        only_validates: own.samples_actions,
        unchecked: own.unchecked.clone(),
        other_failures: vec![REFUSED, Feature::Shuffle.law()],
        ..reference.clone()
    };
    for key in &own.options {
        match about.options.iter_mut().find(|known| known.name == key.name) {
            Some(known) => *known = key.clone(),
            None => about.options.push(key.clone()),
        }
    }
    let is_new = |name: &&String| !reference.situations.contains(name);
    about.situations.extend(own.situations.iter().filter(is_new).cloned());
    about.skews.extend(own.skews.iter().skip(About::COMMON_SKEWS));
    about
}

fn asks_for_a_seed(follower: &dyn Playable, about: &About, usual_rules: &Settings) -> bool {
    let plan = Plan::plain(about, 0, Setup::new(about.rules_with(usual_rules), Settings::new()));
    let asks = || {
        let engine = follower.engine(&plan, None).ok()?;
        (engine.shown().status().turn == Turn::Chance).then(|| engine.due_draw())
    };
    guard::catch(asks).ok().flatten().is_some_and(|draw| draw.seeded && draw.piles.is_empty())
}

fn add_laws(about: &mut About, own: &About, has_bots: bool) {
    for field in Field::value_variants() {
        match field {
            Field::Ending if about.single_deals => {
                about.unchecked.push((field.law(), "an engine that plays whole matches"))
            }
            Field::Legal if own.samples_actions => about.unchecked.push((field.law(), WHOLE_LIST)),
            _ => about.laws.push(field.law().into()),
        }
    }
    let features = [Feature::Conservation, Feature::EmptyTable, Feature::Refuses];
    let features = features.into_iter().chain(has_bots.then_some(Feature::Bot));
    about.laws.extend(features.map(|feature| feature.law().into()));
    about.laws.extend(own.laws.iter().cloned());
    // The harness's own shuffle needs no checking.
    about.unchecked.retain(|(name, _)| *name != Check::FairDeal.name());
    if !about.deals_itself {
        about.unchecked.push((Check::FairDeal.name(), "an engine that deals for itself"));
    }
}
