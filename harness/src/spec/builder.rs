//! The `Spec` builder: phases, options, budget, laws and bots.

use super::{Bug, Format, Key, Notation, Phases, Stack, Supported, probes::Probes};
use crate::bots::Bot;
use crate::contract::{Game, Rng, Seat, Settings, plain_word};
use crate::laws::{Law, Situation, ready::ReadyLaws};
use std::{any::Any, sync::Arc};

/// The budgets of a game that declares none: actions in a deal, and deals in a match.
pub(crate) const DEAL_BUDGET: u32 = 10_000;
pub(crate) const MATCH_BUDGET: u32 = 1_000;

type Allowing<G> = fn(&G, &G, &[i64]) -> Option<G>;
type Listing<G> = fn(&G, Seat, &mut Vec<<G as Game>::Action>);

/// What stands in for a whole list of legal actions.
pub(crate) struct Sampling<G: Game> {
    pub sample: fn(&G, Seat, &mut Rng, &mut Vec<G::Action>),
    pub is_legal: fn(&G, Seat, &G::Action) -> bool,
}

/// All that is declared about one game.
///
/// A game needs only its [phases](Spec::phase) and its [actions](Spec::actions). That gives seeded
/// matches, conservation, a move budget, replay and saved failures. Each further call enables a
/// check, and a run says which checks a game has not opted into.
///
/// `Gamble` is the example of [`Game`].
///
/// ```
/// # mod gamble { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/doc_game.rs")); }
/// # use gamble::*;
/// use misdeal::{Simulation, Spec};
///
/// let spec = Spec::<Gamble>::new("gamble")
///     .phase("dealing", &["calling"])
///     .phase("calling", &["over"])
///     .actions(["high", "low"])
///     .deal_budget(|_| 1)
///     .bot("hopeful", |_view, _legal, _rng| "high");
/// assert!(Simulation::new(spec).bots("hopeful").seeds(0..50).run().unwrap().passed());
/// ```
#[must_use]
pub struct Spec<G: Game> {
    pub(crate) name: &'static str,
    pub(crate) phases: Phases,
    pub(crate) notation: Notation<G::Action>,
    pub(crate) sampling: Option<Sampling<G>>,
    pub(crate) optional: Option<Listing<G>>,
    pub(crate) card_names: Vec<String>,
    pub(crate) options: Vec<Key>,
    pub(crate) start_keys: Vec<Key>,
    pub(crate) near_end: Option<fn(&G, &mut Rng) -> Settings>,
    pub(crate) skews: Vec<fn(&mut Stack<'_>)>,
    pub(crate) symmetric: fn(&G) -> bool,
    pub(crate) simultaneous: Option<Vec<&'static str>>,
    pub(crate) leeway: Option<Allowing<G>>,
    pub(crate) deal_budget: fn(&G) -> u32,
    pub(crate) match_budget: fn(&G) -> u32,
    pub(crate) finishing: Option<(&'static str, u32)>,
    pub(crate) percent_finishing: Option<u8>,
    pub(crate) bots: Vec<(&'static str, Box<Bot<G>>)>,
    pub(crate) laws: Vec<Law<G>>,
    pub(crate) ready: ReadyLaws,
    pub(crate) situations: Vec<Situation<G>>,
    pub(crate) bugs: Vec<Bug<G>>,
    pub(crate) formats: Vec<Arc<dyn Format<G>>>,
    pub(crate) probes: Probes<G>,
    /// The game that it is compared with, as a type of a higher floor.
    pub(crate) reference: Option<Box<dyn Any + Send + Sync>>,
    pub(crate) supported: Option<Supported>,
}

impl<G: Game> Spec<G> {
    /// A game of this name: lower-case letters, digits and underscores.
    pub fn new(name: &'static str) -> Spec<G> {
        Spec {
            name,
            phases: Phases::default(),
            notation: Notation::new(),
            sampling: None,
            optional: None,
            card_names: Vec::new(),
            options: Vec::new(),
            start_keys: Vec::new(),
            near_end: None,
            skews: Vec::new(),
            symmetric: |_| true,
            simultaneous: None,
            leeway: None,
            deal_budget: |_| DEAL_BUDGET,
            match_budget: |_| MATCH_BUDGET,
            finishing: None,
            percent_finishing: None,
            bots: Vec::new(),
            laws: Vec::new(),
            ready: ReadyLaws::default(),
            situations: Vec::new(),
            bugs: Vec::new(),
            formats: Vec::new(),
            probes: Probes::NONE,
            reference: None,
            supported: None,
        }
    }

    /// Declares a phase and the phases that may follow it; a second call adds more. Staying in a
    /// phase is always allowed. A chance turn in the phase declared first begins a new deal.
    pub fn phase(mut self, phase: &'static str, next: &[&'static str]) -> Self {
        self.phases.declare(phase, next);
        self
    }

    /// Lists every action that any position could allow. This gives parsing and nearest spellings,
    /// and the `actions` probe tries them all.
    pub fn actions(mut self, actions: impl IntoIterator<Item = G::Action>) -> Self {
        self.notation.listed.extend(actions);
        self
    }

    /// Lists actions that the type can hold but no position allows, such as a bid of 14, with the
    /// likeliest slips first. The `actions` probe offers them, and a scenario may `refuse` them.
    pub fn never_legal(mut self, actions: impl IntoIterator<Item = G::Action>) -> Self {
        self.notation.never_legal.extend(actions);
        self
    }

    /// For actions too many to list: reads one from its text, and makes one up for the `actions`
    /// probe to try. `parse` gets single spaces, cards as they print and other words in lower case.
    pub fn parsed_actions(
        mut self,
        parse: fn(&str) -> Option<G::Action>,
        sample: fn(&mut Rng) -> G::Action,
    ) -> Self {
        (self.notation.parse, self.notation.sample) = (Some(parse), Some(sample));
        self
    }

    /// For a game whose legal actions are too many to list, as with melds. [`Game::legal`] then
    /// lists only some, and at least one. `sample` adds others that the seat might try, legal or
    /// not, and `is_legal` judges any action. Both are asked only about a seat on turn.
    ///
    /// Bots choose among the listed and the legal samples, and the `actions` probe holds that
    /// [`Game::apply`] agrees with `is_legal`. What needs the whole list is reported as not checked.
    pub fn sampled_actions(
        mut self,
        sample: fn(&G, Seat, &mut Rng, &mut Vec<G::Action>),
        is_legal: fn(&G, Seat, &G::Action) -> bool,
    ) -> Self {
        self.sampling = Some(Sampling { sample, is_legal });
        self
    }

    /// Declares what a seat may do now and needn't, on turn or not: an announcement, a challenge, a
    /// timer that runs out. `list` adds those actions for one seat, and [`Game::apply`] must take them.
    /// They belong among the game's [`actions`](Spec::actions) too.
    ///
    /// Bots take them at rates that vary by seed, from never to often, outside the deal's budget.
    pub fn optional_actions(mut self, list: fn(&G, Seat, &mut Vec<G::Action>)) -> Self {
        self.optional = Some(list);
        self
    }

    /// Lets people write `other` for a word of an action, as `nil` for `0`.
    pub fn synonym(mut self, other: &str, usual: &str) -> Self {
        self.notation.synonyms.push((plain_word(other), plain_word(usual)));
        self
    }

    /// Names the [custom cards](crate::Card::custom), in order of their index, each with one word.
    pub fn card_names(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.card_names.extend(names.into_iter().map(Into::into));
        self
    }

    /// Declares a rule option, which [`Game::new`] reads from `setup.rules`.
    pub fn option(mut self, key: Key) -> Self {
        self.options.push(key);
        self
    }

    /// Declares a key that [`Game::new`] reads from `setup.start`, where it is only if given.
    pub fn start_key(mut self, key: Key) -> Self {
        self.start_keys.push(key);
        self
    }

    /// Makes up a `start` near the end of a match, given a new match under the chosen rules. One
    /// that [`Game::new`] refuses is drawn again.
    pub fn near_end(mut self, start: fn(&G, &mut Rng) -> Settings) -> Self {
        self.near_end = Some(start);
        self
    }

    /// Adds a way to stack a deal, beside long suits, voids, and all the high or low cards.
    pub fn skew(mut self, skew: fn(&mut Stack<'_>)) -> Self {
        self.skews.push(skew);
        self
    }

    /// Says under which rules every seat is alike, so that a scenario may `rotate`. By default: all.
    pub fn symmetric(mut self, symmetric: fn(&G) -> bool) -> Self {
        self.symmetric = symmetric;
        self
    }

    /// For a game that others are compared with: the phases in which seats choose at once, though this
    /// engine takes them in turn. Another engine may take those choices in any order, and in any other
    /// phase must have only one seat on turn. Without this call it may have several in any phase.
    pub fn simultaneous(mut self, phases: &[&'static str]) -> Self {
        self.simultaneous = Some(phases.into());
        self
    }

    /// For a game that others are compared with, where the rules allow other totals too. For example,
    /// an engine may arrange a player's melds in either of two ways that are equally good.
    ///
    /// If the other engine's totals differ, `allowing` is given the states before and after the last
    /// step, and those totals in the order of the sides. It may give another state that the step could
    /// have led to, and the totals are then compared with that state's. If its deal has ended, the match
    /// goes on from it. Otherwise it stands only for this position, as when a point is scored early.
    pub fn leeway(mut self, allowing: fn(&G, &G, &[i64]) -> Option<G>) -> Self {
        self.leeway = Some(allowing);
        self
    }

    /// The most actions that the rules allow in one deal, given the new match. By default 10,000.
    pub fn deal_budget(mut self, actions: fn(&G) -> u32) -> Self {
        self.deal_budget = actions;
        self
    }

    /// The most deals that bots may need, given the match when they take it over. By default 1,000.
    pub fn match_budget(mut self, deals: fn(&G) -> u32) -> Self {
        self.match_budget = deals;
        self
    }

    /// Adds a bot style. It gets the chooser's view and the legal actions, and returns one of them.
    /// With [`sampled_actions`](Spec::sampled_actions), it may return any that is legal.
    pub fn bot(
        mut self,
        style: &'static str,
        choose: impl Fn(&G::View, &[G::Action], &mut Rng) -> G::Action + Send + Sync + 'static,
    ) -> Self {
        self.bots.push((style, Box::new(choose)));
        self
    }

    /// Names the style that plays well enough to end a match. After so many deals every other
    /// style gives way to it and deals are no longer skewed. It also plays where no style is chosen.
    pub fn finishing(mut self, style: &'static str, after_deals: u32) -> Self {
        self.finishing = Some((style, after_deals));
        self
    }

    /// For a game that no style is sure to end: a match over budget is cut off and counted, and
    /// the run fails only if fewer than this share of its matches finish.
    pub fn cut_off_long_matches(mut self, percent_finishing: u8) -> Self {
        self.percent_finishing = Some(percent_finishing);
        self
    }

    /// Adds a law. Laws are checked in the order that they were added.
    pub fn law(self, law: Law<G>) -> Self {
        self.laws([law])
    }

    /// Adds several laws.
    pub fn laws(mut self, laws: impl IntoIterator<Item = Law<G>>) -> Self {
        self.laws.extend(laws);
        self
    }

    /// Adds a situation that a run must reach.
    pub fn situation(self, situation: Situation<G>) -> Self {
        self.situations([situation])
    }

    /// Adds several situations.
    pub fn situations(mut self, situations: impl IntoIterator<Item = Situation<G>>) -> Self {
        self.situations.extend(situations);
        self
    }

    /// Adds bugs for `--plant`.
    pub fn bugs(mut self, bugs: impl IntoIterator<Item = Bug<G>>) -> Self {
        self.bugs.extend(bugs);
        self
    }

    /// Adds a record format.
    pub fn format(mut self, format: impl Format<G>) -> Self {
        self.formats.push(Arc::new(format));
        self
    }
}
