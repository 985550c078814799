//! A Rust [`Game`] as an engine, with or without a planted bug.

use super::difference::shown_difference;
use super::engine::{Engine, State, Tried, printed};
use super::position::Position;
use super::trace::{Dealt, Step};
use crate::bots::COMMON_STYLES;
use crate::contract::{
    Deal, Draw, Game, Refusal, Rng, Seat, Seating, Settings, Setup, Status, Table,
};
use crate::laws::{Checked, Verdict};
use crate::spec::{About, Notation, Patch, Spec};

pub(super) type GamePosition<'p, 'a, G> = Position<'p, GameEngine<'a, G>>;
/// The last step: none, at the start of a match.
pub(super) type GameStep<'s, G> = Option<Step<&'s <G as Game>::Action, &'s Deal>>;

pub(super) struct GameEngine<'a, G: Game> {
    pub spec: &'a Spec<G>,
    pub about: &'a About,
    pub patch: &'a Patch<G>,
    pub game: G,
}

impl<G: Game> GameEngine<'_, G> {
    /// The same engine in another state.
    pub fn with(&self, game: G) -> Self {
        GameEngine { game, ..*self }
    }

    /// Offers an illegal action to a copy of this engine.
    pub fn try_on(&self, copy: &mut Self, seat: Seat, action: &G::Action) -> Tried {
        let mut events = Vec::new();
        let Err(refusal) = self.patch.apply(&mut copy.game, seat, action, &mut events) else {
            return Tried::Accepted;
        };
        let event = || events.first().map(|event| format!("the event `{event}`"));
        copy.difference_from(self).or_else(event).map_or(Tried::Refused(refusal), Tried::Changed)
    }
}

impl<G: Game> Clone for GameEngine<'_, G> {
    fn clone(&self) -> Self {
        self.with(self.game.clone())
    }

    /// Copies are only ever of one match, so the rest is already the same.
    #[inline(always)]
    fn clone_from(&mut self, other: &Self) {
        self.game.clone_from(&other.game);
    }
}

impl<G: Game> State for GameEngine<'_, G> {
    fn status(&self) -> Status {
        self.patch.status(&self.game)
    }

    #[inline(always)]
    fn update_status(&self, status: &mut Status) {
        self.patch.update_status(&self.game, status);
    }

    fn seating(&self) -> Seating {
        self.game.seating()
    }

    fn score(&self, seat: Seat) -> i64 {
        self.game.score(seat)
    }

    #[inline(always)]
    fn show(&self, table: &mut Table) {
        self.game.show(table);
    }

    #[inline(never)]
    fn lay_out(&self, table: &mut Table, with_counters: bool) {
        self.game.show(table.reset(with_counters));
        if let Some(viewers) = self.patch.viewers {
            table.set_viewers(&|zone| viewers(&self.game, zone));
        }
    }
}

impl<G: Game> Engine for GameEngine<'_, G> {
    type State = Self;
    type Action = G::Action;
    type Event = G::Event;
    type View = G::View;

    fn state(&self) -> &Self {
        self
    }

    fn notation(&self) -> &Notation<G::Action> {
        &self.spec.notation
    }

    fn draw(&self, draw: &mut Draw) {
        self.patch.draw(&self.game, draw);
    }

    #[inline(always)]
    fn legal(&self, seat: Seat, actions: &mut Vec<G::Action>) {
        self.patch.legal(&self.game, seat, actions);
    }

    #[inline]
    fn view(&self, seat: Seat) -> G::View {
        self.patch.view(&self.game, seat)
    }

    fn deal_budget(&self) -> u32 {
        (self.spec.deal_budget)(&self.game)
    }

    fn match_budget(&self) -> u32 {
        (self.spec.match_budget)(&self.game)
    }

    fn difference_from(&self, expected: &Self) -> Option<String> {
        match &self.spec.probes.states {
            Some(states) => states.difference(&expected.game, &self.game),
            None => shown_difference(expected, self, self.about),
        }
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<G::Event>) -> Verdict {
        self.patch.deal(&mut self.game, deal, events);
        Ok(())
    }

    #[inline(always)]
    fn act(
        &mut self,
        seat: Seat,
        action: &G::Action,
        events: &mut Vec<G::Event>,
    ) -> Checked<Result<(), Refusal>> {
        Ok(self.patch.apply_inline(&mut self.game, seat, action, events))
    }

    #[inline(always)]
    fn advance(&mut self, events: &mut Vec<G::Event>) {
        self.patch.advance(&mut self.game, events);
    }

    fn try_illegal(&mut self, seat: Seat, action: &G::Action) -> Checked<Tried> {
        Ok(self.try_on(&mut self.clone(), seat, action))
    }

    #[inline(always)]
    fn choose(
        &mut self,
        style: usize,
        view: &G::View,
        legal: &[G::Action],
        rng: &mut Rng,
    ) -> Checked<G::Action> {
        Ok(match style.checked_sub(COMMON_STYLES.len()) {
            Some(own) => self.spec.bots[own].1(view, legal, rng),
            None => rng.pick(legal).clone(),
        })
    }

    fn own_style(&self) -> usize {
        let has_only_others = self.spec.finishing.is_none() && !self.spec.bots.is_empty();
        if has_only_others { COMMON_STYLES.len() } else { self.about.usual_style }
    }

    fn shuffle(&mut self, draw: &Draw, seed: u64) -> Checked<Dealt> {
        Ok(Dealt::of(&Deal::shuffled(draw.clone(), &mut Rng::new(seed))))
    }

    fn text_for<'t>(&self, event: &G::Event, seat: Seat, text: &'t mut String) -> Option<&'t str> {
        match self.patch.text.and_then(|text| text(event, seat)) {
            Some(planted) => Some(printed(&planted, text)),
            None => self.patch.seen_by(event, seat).map(|told| printed(&told, text)),
        }
    }

    fn sample(&self, seat: Seat, rng: &mut Rng, actions: &mut Vec<G::Action>) {
        self.spec.sampling.iter().for_each(|it| (it.sample)(&self.game, seat, rng, actions));
    }

    fn is_legal(&self, seat: Seat, action: &G::Action) -> Option<bool> {
        self.spec.sampling.as_ref().map(|it| (it.is_legal)(&self.game, seat, action))
    }

    fn start(&self) -> Option<Settings> {
        self.spec.probes.boundary.map(|start| start(&self.game))
    }

    fn begin_again(&mut self, setup: &Setup) {
        self.game = G::new(setup).expect("the set-up was accepted a moment ago");
    }

    fn copy_at(&self, state: &Self) -> Option<Self> {
        Some(state.clone())
    }

    fn spoil(&self, deal: &mut Deal, seed: u64) {
        self.patch.shuffled.inspect(|spoil| spoil(deal, seed));
    }
}
