//! Where a match stands: what the loop moves on, and the checkers and the recorder look at.

use super::engine::{Engine, State};
use super::plan::{Checks, Plan};
use super::sightings::Sightings;
use super::tally::Tally;
use crate::contract::{Digest, Rng, Seat, Seating, Seats, Status, Stream, Turn, mix};
use crate::laws::{Broken, Check, Verdict};
use crate::spec::About;
use std::{borrow::Cow, fmt::Display, hash::Hasher};

/// Whose code is running, so that a panic is laid at the right door.
#[derive(Clone, Copy)]
pub(crate) enum Site {
    Engine,
    Bot,
    Law(usize),
    Situation(usize),
    Referee,
    Probe(Check),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    pub steps: u64,
    pub deals: u64,
    pub chances: u64,
    pub decisions: u64,
}

pub(crate) struct Position<'a, E: Engine> {
    pub about: &'a About,
    pub plan: Plan,
    pub checks: Checks,
    pub seating: Seating,

    pub engine: E,
    pub status: Status,
    /// On a seat's turn: whose it is, who chooses, and among what.
    pub actor: Seat,
    pub chooser: Seat,
    pub legal: Vec<E::Action>,
    /// Picks the actor where any of several seats may act.
    order: Rng,
    /// Of the last step: the state before it, where checks are on, and its events.
    pub before: E::State,
    pub events: Vec<E::Event>,
    /// Whether the last chance step opened a deal, with neither a skew nor a script.
    pub was_fair_deal: bool,
    /// Whether the match goes no further, though it isn't over.
    pub is_stopped: bool,
    pub site: Site,

    pub counts: Counts,
    pub digest: Digest,
    pub reached: Vec<bool>,
    pub sightings: Sightings,
    pub tally: Tally,
}

impl<'a, E: Engine> Position<'a, E> {
    /// It has no tally to count in yet.
    pub fn new(engine: E, about: &'a About, plan: &Plan, checks: Checks) -> Position<'a, E> {
        let seating = engine.state().seating();
        Position {
            about,
            checks,
            seating,
            status: engine.state().status(),
            actor: seating.seat(0),
            chooser: seating.seat(0),
            legal: Vec::with_capacity(64),
            order: Rng::stream(plan.seed, Stream::Order, 0),
            before: engine.state().clone(),
            events: Vec::with_capacity(32),
            was_fair_deal: false,
            is_stopped: false,
            site: Site::Engine,
            counts: Counts::default(),
            digest: Digest(mix(plan.seed)),
            reached: vec![false; about.situations.len()],
            sightings: Sightings::new(
                about.situations.len(),
                about.outside.is_some() || about.against.is_some(),
            ),
            tally: Tally::default(),
            engine,
            plan: plan.clone(),
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.status.turn, Turn::Over(_)) || self.is_stopped
    }

    /// Whether a new deal is due.
    pub fn at_boundary(&self) -> bool {
        self.status.turn == Turn::Chance && self.status.phase == self.about.phases[0]
    }

    /// Puts in `actions` what a seat may do: nothing, unless it is on turn.
    #[inline(never)]
    pub fn legal_of(&self, seat: Seat, actions: &mut Vec<E::Action>) {
        actions.clear();
        if self.status.turn.seats().contains(seat) {
            self.engine.legal(seat, actions);
        }
    }

    pub fn allows(&self, seat: Seat, action: &E::Action) -> bool {
        self.status.turn.seats().contains(seat)
            && self.engine.is_legal(seat, action).unwrap_or_else(|| {
                let mut legal = Vec::new();
                self.engine.legal(seat, &mut legal);
                legal.contains(action)
            })
    }

    /// The actor's listed actions, and then any legal ones of a sample.
    #[inline(never)]
    pub fn choices(&self, rng: &mut Rng) -> Cow<'_, [E::Action]> {
        let (mut choices, mut sample) = (Cow::from(&self.legal), Vec::new());
        if !choices.is_empty() {
            self.engine.sample(self.actor, rng, &mut sample);
        }
        for action in sample {
            if !choices.contains(&action) && self.allows(self.actor, &action) {
                choices.to_mut().push(action);
            }
        }
        choices
    }

    /// On a seat's turn, finds who acts and what they may do.
    #[inline(always)]
    pub fn find_turn(&mut self) -> Verdict {
        (self.actor, self.chooser) = match self.status.turn {
            Turn::Seat { seat, chooser } => (seat, chooser),
            Turn::Any(seats) if seats.is_empty() => return Err(self.stuck()),
            Turn::Any(seats) => {
                let place = self.order.below(seats.len() as u32) as usize;
                let seat = seats.iter().nth(place).unwrap_or(self.actor);
                (seat, seat)
            }
            Turn::Chance | Turn::Table | Turn::Over(_) => {
                self.legal.clear();
                return Ok(());
            }
        };
        if !self.seating.all().contains(self.actor) || !self.seating.all().contains(self.chooser) {
            return Err(self.stuck());
        }
        self.engine.legal(self.actor, &mut self.legal);
        if self.legal.is_empty() { Err(self.stuck()) } else { Ok(()) }
    }

    /// Counts a check as exercised, and names it if it doesn't hold.
    #[inline(always)]
    pub fn judge(&mut self, check: Check, verdict: Verdict) -> Verdict {
        self.tally.judge(check, Some(verdict))
    }

    /// A probe answers `None` where it has nothing to check, which doesn't count as exercising it.
    pub fn probe(
        &mut self,
        check: Check,
        probe: impl FnOnce(&mut Self) -> Option<Verdict>,
    ) -> Verdict {
        self.site = Site::Probe(check);
        let verdict = probe(self);
        self.site = Site::Engine;
        self.tally.judge(check, verdict)
    }

    /// Adds the match's counts to its tally.
    pub fn add_up(&mut self) {
        let tally = &mut self.tally;
        tally.deals += self.counts.deals;
        tally.longest = tally.longest.max(self.counts.deals);
        tally.decisions += self.counts.decisions;
        tally.digest = tally.digest.wrapping_add(self.digest.finish());
        for (count, reached) in tally.situations.iter_mut().zip(&self.reached) {
            *count += u64::from(*reached);
        }
        tally.deals_with.iter_mut().zip(self.sightings.counts()).for_each(|(sum, it)| *sum += it);
    }

    #[cold]
    fn stuck(&self) -> Broken {
        let (turn, seated) = (self.status.turn, self.seating.all());
        let none = format!("none, in phase {}", self.status.phase);
        let broken = if turn == Turn::Any(Seats::NONE) {
            Broken::new("a seat on turn", none)
        } else if seated.contains(self.actor) && seated.contains(self.chooser) {
            Broken::new(format_args!("a legal action for {}", self.actor.name()), none)
        } else {
            Broken::new(format_args!("a turn for one of {seated}"), turn).advice(self.about.advice(
                "`Game::seating` must name every seat",
                "`seats`, in the answer to `new`, must name every seat",
            ))
        };
        broken.of(Check::Stuck)
    }

    #[cold]
    pub fn blame_panic(&self, panic: &str) -> Broken {
        let culprit = match self.site {
            Site::Bot => return self.blame_bot(&format_args!("panicked: {panic}")),
            Site::Engine => "the engine".to_string(),
            Site::Law(law) => format!("the law {}", self.about.laws[law]),
            Site::Situation(index) => format!("the situation {}", self.about.situations[index]),
            Site::Referee => "the referee".to_string(),
            Site::Probe(check) => format!("the game, under the {} probe,", check.name()),
        };
        panicked("no panic", &culprit, panic)
    }

    #[cold]
    pub fn blame_bot(&self, what: &dyn Display) -> Broken {
        let style = self.about.styles[self.plan.styles[self.chooser.index()]];
        let found = format!("the `{style}` bot at {} {what}", self.chooser.name());
        Broken::new("a bot to choose a legal action from its view and its stream", found)
            .of(Check::Bot)
    }
}

pub(super) fn panicked(expected: &str, culprit: &str, panic: &str) -> Broken {
    Broken::new(expected, format_args!("{culprit} panicked: {panic}")).of(Check::Panic)
}
