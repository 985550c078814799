//! The one interface to an engine that can be stepped, whether it is a Rust game or a process.

use super::log::Exchange;
use super::trace::{Dealt, Step};
use crate::contract::{
    Deal, Draw, Event, Refusal, Rng, Seat, Seating, Settings, Setup, Status, Table,
};
use crate::laws::{Broken, Checked, Verdict};
use crate::spec::Notation;
use smol_str::SmolStr;
use std::{fmt::Display, fmt::Write, hash::Hash, rc::Rc};

/// Steps in a row by the table or by chance, beyond which no seat is ever going to act.
pub(super) const MOST_IDLE_STEPS: u64 = 10_000;

/// A step in an engine's own types.
pub(super) type Taken<'s, E> = Step<&'s <E as Engine>::Action, &'s Deal>;

/// What can be read of an engine at one moment.
pub(crate) trait State {
    fn status(&self) -> Status;
    fn seating(&self) -> Seating;
    fn score(&self, seat: Seat) -> i64;
    fn show(&self, table: &mut Table);

    /// For the loop, where returning a status by value would stall the processor.
    fn update_status(&self, status: &mut Status) {
        *status = self.status();
    }

    /// Makes the table hold the zones, and the counters if asked.
    #[inline(never)]
    fn lay_out(&self, table: &mut Table, with_counters: bool) {
        self.show(table.reset(with_counters));
    }
}

/// One match in one engine. An error is trouble in reaching the engine, and names its own law.
pub(crate) trait Engine: Sized {
    type State: State + Clone;
    type Action: Clone + Ord + Hash + Display;
    type Event: Event;
    type View;

    fn state(&self) -> &Self::State;
    fn notation(&self) -> &Notation<Self::Action>;
    /// These two replace what the buffer held.
    fn draw(&self, draw: &mut Draw);
    fn legal(&self, seat: Seat, actions: &mut Vec<Self::Action>);
    fn view(&self, seat: Seat) -> Self::View;
    fn deal_budget(&self) -> u32;
    fn match_budget(&self) -> u32;
    /// How its state differs from the one expected, if it does.
    fn difference_from(&self, expected: &Self::State) -> Option<String>;

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Self::Event>) -> Verdict;
    fn act(
        &mut self,
        seat: Seat,
        action: &Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Checked<Result<(), Refusal>>;
    fn advance(&mut self, events: &mut Vec<Self::Event>);

    /// Offers an action that should be refused. The state stays as it is, whatever the answer.
    fn try_illegal(&mut self, seat: Seat, action: &Self::Action) -> Checked<Tried>;
    /// What one of its own bots would do.
    fn choose(
        &mut self,
        style: usize,
        view: &Self::View,
        legal: &[Self::Action],
        rng: &mut Rng,
    ) -> Checked<Self::Action>;
    /// The style of the bot that is asked for where none is named.
    fn own_style(&self) -> usize {
        0
    }
    /// How its own shuffle would make this deal.
    fn shuffle(&mut self, draw: &Draw, seed: u64) -> Checked<Dealt>;

    /// The line that a seat reads of an event, if it is told of it. It is kept in `text`.
    fn text_for<'t>(
        &self,
        event: &Self::Event,
        seat: Seat,
        text: &'t mut String,
    ) -> Option<&'t str> {
        event.seen_by(seat).map(|told| printed(&told, text))
    }

    /// If it lists only some of the legal actions: adds others that a seat on turn might try.
    fn sample(&self, _seat: Seat, _rng: &mut Rng, _actions: &mut Vec<Self::Action>) {}

    /// If it lists only some: whether a seat on turn may take this one.
    fn is_legal(&self, _seat: Seat, _action: &Self::Action) -> Option<bool> {
        None
    }

    /// Between deals: the `start` of a match that would begin here, if it can say.
    fn start(&self) -> Option<Settings> {
        None
    }

    /// Between deals: becomes a match that begins from this set-up, which it must accept.
    fn begin_again(&mut self, _setup: &Setup) {}

    /// A second engine in this state, if there can be one.
    fn copy_at(&self, _state: &Self::State) -> Option<Self> {
        None
    }

    /// Lets a planted bug at a deal that was left to chance.
    fn spoil(&self, _deal: &mut Deal, _seed: u64) {}

    /// Where it stands in its own words, if it has any besides its state.
    fn own_standing(&self) -> Option<Rc<Standing>> {
        None
    }

    /// The deal that it has just made for itself, if it says so and its zones needn't be read.
    fn own_dealt(&self, _draw: &Draw) -> Option<Checked<Dealt>> {
        None
    }

    /// Whether it gains by being told what it will be asked.
    fn looks_ahead(&self) -> bool {
        false
    }

    /// Tells it what it will be asked next, after all that it has been told of before.
    fn foresee(&mut self, _errand: Errand<'_>) {}

    /// What brought a process to where it stands.
    fn exchange(&self) -> Option<Rc<Exchange>> {
        None
    }
}

/// Something that an engine will be asked.
pub(crate) enum Errand<'e> {
    Deal(&'e Deal),
    /// Legal or not.
    Act(Seat, &'e str),
    Choose(Rng),
    Shuffle(u64),
}

/// Makes `text` hold what a value prints.
pub(super) fn printed<'t>(value: &dyn Display, text: &'t mut String) -> &'t str {
    text.clear();
    write!(text, "{value}").expect("`Display` fails only if its writer does");
    text
}

/// What came of offering an action that should be refused.
pub(crate) enum Tried {
    Accepted,
    Refused(Refusal),
    /// Refused, and yet this changed.
    Changed(String),
}

/// Where an engine stands, as text: a process may name a seat that there isn't, or omit a score.
#[derive(Default)]
pub(crate) struct Standing {
    /// A seat, [`DEAL`] or [`OVER`].
    pub turn: SmolStr,
    pub chooser: Option<SmolStr>,
    pub legal: Vec<SmolStr>,
    pub scores: Vec<(SmolStr, i64)>,
    pub winners: Vec<SmolStr>,
    /// One of its own laws, which it says has failed, and the situations that it says it has reached.
    pub broken: Option<Broken>,
    pub reached: Vec<usize>,
    /// Between deals an engine needn't show a stock at all.
    pub leaves_out_cards: bool,
    /// Why something in its zones is no card.
    pub stray_card: Option<String>,
}

pub(crate) const DEAL: &str = "deal";
pub(crate) const OVER: &str = "over";
