//! Where a match stands: what the loop moves on, and the checks and the recorder look at.

use super::aim::{Aim, Spot};
use super::fault::{BOT, Fault, PANIC, SECRETS};
use super::glimpse::Glimpses;
use super::guard::Panic;
use super::journal::Visit;
use super::knowledge::Knowledge;
use super::overlooking::{Overlooked, Overlooks};
use super::plan::{Checks, Conditions, Plan};
use super::sightings::Sightings;
use super::standing::Exchange;
use super::tally::{FairDeals, Tally};
use super::trace::Move;
use crate::contract::{Deal, Digest, Seat, Seating, Settings, Status, Table, Turn, mix};
use crate::laws::{Broken, Verdict};
use crate::spec::About;
use smol_str::SmolStr;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// Each twin plays them all, so a longer deal has no twins until cards are next dealt.
const MOST_RECENT_STEPS: u64 = 512;

pub(crate) const A_SOUND_BOT: &str = "a bot to choose a legal action from its view and its stream";

pub(crate) fn bot_at(style: &str, chooser: Seat) -> String {
    format!("the `{style}` bot at {}", chooser.name())
}

/// Whose code is running, so that a panic is laid at the right door.
#[derive(Clone, Copy)]
pub(crate) enum Site {
    Engine,
    Bot,
    Law(usize),
    Situation(usize),
    Referee,
    /// By its law.
    Probe(&'static str),
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Counts {
    pub steps: u64,
    pub deals: u64,
    pub chances: u64,
    pub decisions: u64,
}

/// The chance steps of the deal in progress.
#[derive(Default)]
pub(crate) struct RecentDeals {
    pub deals: Vec<Rc<Deal>>,
    /// One from the deal before. By the next deal nothing else holds it, so its memory is used again.
    spare: Option<Rc<Deal>>,
    /// The step of the first, and a number made from its cards.
    pub first_step: u64,
    pub fingerprint: u64,
    /// Which deal of the match that is.
    number: u64,
    /// Whether the engine has been handed a seed in this match, and so may shuffle for itself.
    pub has_seed: bool,
}

/// A position that held, at which a seat must act, a deal is due or the match is over.
pub(crate) struct Logged {
    /// Of its step. The table's steps are counted, and not logged.
    pub number: u64,
    /// That of the reference's step which led to it. Where seats choose at once, the two orders may differ.
    pub place: u64,
    /// What led to it. Nothing led to the first.
    pub step: Option<Move>,
    pub exchange: Option<Rc<Exchange>>,
    pub is_boundary: bool,
    /// Whether the reference stood here too, and so knows who may see what.
    pub is_level: bool,
    /// At a boundary: the reference's `start`, and whether the engine under test can begin from that too.
    pub start: Option<Settings>,
    pub can_start: bool,
    /// What some seats were shown here, for a restored match to show too.
    pub views: Vec<(Seat, String)>,
}

pub(crate) struct Position<'a> {
    pub about: &'a About,
    pub plan: Plan,
    pub conditions: Conditions,
    pub seating: Seating,

    pub status: Status,
    /// The phase that the last step was taken in.
    pub last_phase: &'static str,
    /// On a seat's turn: whose it is, and who chooses.
    pub actor: Seat,
    pub chooser: Seat,
    /// Whether the match goes no further, though it isn't over.
    pub is_stopped: bool,
    /// Whether a reference is sending steps to its process ahead of the answers.
    pub runs_ahead: bool,
    pub overlooks: Option<&'a Overlooks>,
    pub overlooked: Overlooked,
    pub site: Site,
    /// The zones, as they were laid out for the checks at step `laid_out_at`.
    pub table: Table,
    pub laid_out_at: Option<u64>,
    /// Kept where there are probes.
    pub recent: RecentDeals,
    /// The latest that a probe was shown.
    pub last_action: Option<(Seat, SmolStr)>,
    pub last_optional: Option<SmolStr>,
    /// Kept for an outside engine that is to play some of the match again.
    pub log: Vec<Logged>,
    /// The latest deal that it is to play on from a save.
    pub saved_deal: Option<u64>,
    pub aim: Aim,
    /// Kept in a match whose views are read or swapped.
    pub knowledge: Option<Box<Knowledge>>,
    pub glimpses: Glimpses,
    /// Kept where a ready-made law is to play the match again.
    pub journal: Vec<Visit>,

    pub counts: Counts,
    pub digest: Digest,
    pub reached: Vec<bool>,
    pub sightings: Sightings,
    pub fair_deals: FairDeals,
    pub tally: Tally,
}

impl<'a> Position<'a> {
    /// It has no tally to count in yet.
    #[inline]
    pub fn new(
        about: &'a About,
        plan: &Plan,
        conditions: Conditions,
        (seating, status): (Seating, Status),
    ) -> Position<'a> {
        Position {
            about,
            plan: plan.clone(),
            conditions,
            seating,
            status,
            actor: seating.seat(0),
            chooser: seating.seat(0),
            last_phase: status.phase,
            is_stopped: false,
            runs_ahead: false,
            overlooks: None,
            overlooked: Overlooked::default(),
            site: Site::Engine,
            table: Table::default(),
            laid_out_at: None,
            recent: RecentDeals::default(),
            last_action: None,
            last_optional: None,
            log: Vec::new(),
            saved_deal: None,
            aim: Aim::new(plan.seed),
            knowledge: None,
            glimpses: Glimpses::default(),
            journal: Vec::new(),
            counts: Counts::default(),
            digest: Digest(mix(plan.seed)),
            reached: vec![false; about.situations.len()],
            sightings: Sightings::new(about.situations.len(), about.is_outside()),
            fair_deals: FairDeals::default(),
            tally: Tally::default(),
        }
    }

    #[inline]
    pub fn is_deep(&self) -> bool {
        self.conditions.checks == Checks::Deep
    }

    #[inline]
    pub fn is_done(&self) -> bool {
        matches!(self.status.turn, Turn::Over(_)) || self.is_stopped
    }

    /// Whether a new deal is due.
    #[inline]
    pub fn at_boundary(&self) -> bool {
        self.status.turn == Turn::Chance && self.status.phase == self.about.phases[0]
    }

    /// Whether the match's first decision is due.
    #[inline(always)]
    pub fn is_opening(&self) -> bool {
        self.counts.decisions == 0 && !self.status.turn.seats().is_empty()
    }

    /// Whether a deal has just been scored, or the match is about to begin.
    pub fn is_between_deals(&self) -> bool {
        self.at_boundary() || matches!(self.status.turn, Turn::Over(_))
    }

    /// Has the zones laid out on `table`, unless that has been done at this step.
    #[inline]
    pub fn lay_out_once(&mut self, lay_out: impl FnOnce(&mut Table)) -> &Table {
        if self.laid_out_at.replace(self.counts.steps) != Some(self.counts.steps) {
            lay_out(&mut self.table);
        }
        &self.table
    }

    /// Keeps the chance step that has just been taken.
    #[inline]
    pub fn note_deal(&mut self, deal: &Deal) {
        let goes_on = self.recent_steps().is_some() && self.recent.number == self.counts.deals;
        let recent = &mut self.recent;
        let mut kept = recent.spare.take().unwrap_or_default();
        Rc::make_mut(&mut kept).copy_from(deal);
        if !goes_on {
            let mut digest = Digest::default();
            deal.cards.iter().take(16).for_each(|card| card.0.hash(&mut digest));
            (recent.first_step, recent.number) = (self.counts.steps, self.counts.deals);
            recent.fingerprint = digest.finish();
            recent.spare = recent.deals.pop();
            recent.deals.clear();
        }
        recent.deals.push(kept);
        recent.has_seed |= deal.draw.seeded;
    }

    /// How many steps the deal in progress has had, unless they are too many to play again.
    #[inline]
    pub fn recent_steps(&self) -> Option<u64> {
        let steps = self.counts.steps + 1 - self.recent.first_step;
        (!self.recent.deals.is_empty() && steps <= MOST_RECENT_STEPS).then_some(steps)
    }

    /// Notes that the match has reached a situation of the engine that plays.
    #[inline]
    pub fn reach(&mut self, situation: usize) {
        if !std::mem::replace(&mut self.reached[situation], true) {
            self.aim.meet(Spot::Situation(situation), self.counts.deals);
        }
    }

    /// Adds the match's counts to its tally.
    #[inline]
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

    /// A broken law with all that it came with.
    pub fn fault(&self, broken: Broken) -> Fault {
        let mut fault = Fault::at(self.counts.steps, broken, self.about);
        if fault.step == Some(self.counts.steps) && !self.at_boundary() && !self.is_done() {
            fault.phase = Some(self.status.phase.into());
            fault.facts.insert(format!("after {}", self.last_phase));
        }
        self.amid_its_deal(fault)
    }

    /// The same, for one that a second playing has found.
    pub fn fault_in_log(&self, broken: Broken) -> Fault {
        let last = self.log.last().map_or(0, |last| last.number);
        self.amid_its_deal(Fault::at(last, broken, self.about))
    }

    pub fn amid_its_deal(&self, fault: Fault) -> Fault {
        let situations = self.sightings.up_to(fault.step.unwrap_or_default());
        fault.amid(situations, &self.plan.setup.rules, self.about)
    }

    /// Notes a fault that the match is to go on after, or else fails with it.
    #[cold]
    pub fn overlook(&mut self, broken: Broken) -> Verdict {
        if self.runs_ahead || self.unless_overlooked(self.fault(broken.clone())).is_some() {
            return Err(broken);
        }
        self.overlooked.needed_answers = true;
        Ok(())
    }

    pub fn unless_overlooked(&mut self, fault: Fault) -> Option<Fault> {
        let opening = self.sightings.opening_of(fault.step.unwrap_or_default());
        self.overlooked.add(fault, self.overlooks, opening)
    }

    /// Whether this deal has had a fault that names cards, so that they may not lie where the reference has them.
    pub fn has_other_cards(&self) -> bool {
        let faults = self.overlooked.faults.iter().rev();
        faults
            .take_while(|it| it.step >= Some(self.sightings.opening()))
            .any(|it| !it.cards.is_empty() && it.law != SECRETS)
    }

    /// The bot that chooses now, as a message names it.
    pub fn bot(&self) -> String {
        bot_at(self.about.styles[self.plan.styles[self.chooser.index()]], self.chooser)
    }

    #[cold]
    pub fn blame_panic(&self, panic: &Panic) -> Broken {
        let culprit = match self.site {
            Site::Engine => "the engine".to_string(),
            Site::Bot => return panic.broken(A_SOUND_BOT, &self.bot()).of_law(BOT),
            Site::Law(law) => format!("the law {}", self.about.laws[law]),
            Site::Situation(index) => format!("the situation {}", self.about.situations[index]),
            Site::Referee => "the referee".to_string(),
            Site::Probe(law) => format!("the game, under the {law} probe,"),
        };
        panic.broken("no panic", &culprit).of_law(PANIC)
    }
}
