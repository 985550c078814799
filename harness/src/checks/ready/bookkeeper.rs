//! Following one match for the ready-made laws: those that are declared, and those that are only guessed.

use super::guesses::open_guesses;
use super::opener::Openers;
use super::station::{Station, Verdicts, counted, is_on};
use super::totals::{self, Totals};
use super::tricks::CardPlay;
use super::{recall, symmetry};
use crate::contract::{Deal, Turn};
use crate::engine::{Checks, Engine, Move, Position, Readiness, Step, Visit};
use crate::laws::Verdict;
use crate::laws::ready::{FOLLOWS_SUIT, ReadyLaws, WINNER_LEADS};
use smol_str::ToSmolStr;
use std::{fmt::Display, rc::Rc};

/// Reading a Rust game's actions as text costs many times what playing them does, so below `deep`
/// its tricks are followed in one match of so many.
const MATCHES_PER_TRICKS: u64 = 8;

/// What one set of laws keeps from step to step.
struct Ledger {
    openers: Openers,
    /// Unless this match's tricks aren't followed.
    play: Option<CardPlay>,
}

impl Ledger {
    fn new(follows_tricks: bool) -> Ledger {
        Ledger { openers: Openers::default(), play: follows_tricks.then(CardPlay::default) }
    }

    fn judge(
        &mut self,
        laws: &ReadyLaws,
        station: &Station<'_>,
        totals: [&Totals; 2],
        verdicts: Verdicts<'_>,
    ) {
        totals::judge(laws, station, totals, verdicts);
        laws.opener.inspect(|way| self.openers.judge(*way, station, verdicts));
        if let (Some(ranks), Some(play)) = (&laws.tricks, &mut self.play) {
            play.judge(ranks, station, verdicts);
        }
    }
}

pub(crate) struct Bookkeeper {
    declared: Ledger,
    guesses: Vec<(String, ReadyLaws, Ledger)>,
    /// The totals when the last deal was due, and whether that has been dealt.
    opening: Option<Totals>,
    is_in_deal: bool,
    /// What has led to the next position, if some law reads the steps.
    step: Option<Move>,
    reads_steps: bool,
    judges_turns: bool,
    /// How many more positions go into the journal, and whether with snapshots.
    room: usize,
    takes_snapshots: bool,
}

impl Bookkeeper {
    /// `None` if there is nothing to keep.
    #[inline]
    pub fn new(position: &Position<'_>) -> Option<Bookkeeper> {
        let (conditions, laws) = (position.conditions, &position.about.tested.ready);
        let has_laws = match conditions.readiness {
            Readiness::Off => false,
            Readiness::Declared => *laws != ReadyLaws::default(),
            Readiness::Guessing => true,
        };
        (has_laws && conditions.checks != Checks::None).then(|| Bookkeeper::keeping(laws, position))
    }

    fn keeping(laws: &ReadyLaws, position: &Position<'_>) -> Bookkeeper {
        let Position { about, plan, conditions, tally, .. } = position;
        let is_guessing = conditions.readiness == Readiness::Guessing;
        let guesses = if is_guessing { open_guesses(about, &tally.hints) } else { Vec::new() };
        let all = || guesses.iter().map(|(_, guess)| guess).chain([laws]);
        let is_due = |it: &_| symmetry::is_due(*it, plan.seed, conditions, about);
        let takes_snapshots = all().flat_map(ReadyLaws::symmetries).any(is_due);
        let room = match takes_snapshots {
            true => symmetry::MOST_VISITS,
            false if recall::is_due(conditions) && all().any(ReadyLaws::has_recall) => {
                recall::MOST_VISITS
            }
            false => 0,
        };
        let follows_tricks = laws.tricks.is_some()
            && (about.is_outside()
                || [FOLLOWS_SUIT, WINNER_LEADS].iter().any(|law| conditions.insists_on(law))
                || plan.seed % MATCHES_PER_TRICKS == 2);
        let reads_steps =
            room > 0 || follows_tricks || guesses.iter().any(|(_, it)| it.tricks.is_some());
        Bookkeeper {
            judges_turns: reads_steps || all().any(|it| it.opener.is_some() || it.ends_at_once()),
            declared: Ledger::new(follows_tricks),
            guesses: guesses.into_iter().map(|(name, it)| (name, it, Ledger::new(true))).collect(),
            opening: None,
            is_in_deal: false,
            step: None,
            reads_steps,
            room,
            takes_snapshots,
        }
    }

    #[inline(always)]
    pub fn note_step<A: Display>(&mut self, step: Step<&A, &Deal>) {
        self.is_in_deal |= matches!(step, Step::Deal(_));
        match step {
            Step::Deal(deal) if self.reads_steps => {
                self.step = Some(Step::Deal(Rc::new(deal.clone())))
            }
            Step::Act(seat, action) if self.reads_steps => {
                self.step = Some(Step::Act(seat, action.to_smolstr()))
            }
            _ => {}
        }
    }

    /// Whether a position with this turn is to be judged.
    #[inline(always)]
    pub fn is_due(&self, turn: Turn) -> bool {
        match turn {
            Turn::Table => false,
            Turn::Chance | Turn::Over(_) => true,
            Turn::Seat { .. } | Turn::Any(_) => self.judges_turns,
        }
    }

    /// Judges the engine under test as step `number` has left it.
    pub fn judge(
        &mut self,
        engine: &dyn Engine,
        (number, is_boundary): (u64, bool),
        position: &mut Position<'_>,
    ) -> Verdict {
        let Position { about, plan, seating, tally, journal, conditions, .. } = position;
        let (turn, step) = (engine.status().turn, self.step.take());
        let ends_deal = self.is_in_deal && (is_boundary || matches!(turn, Turn::Over(_)));
        let (rules, seating) = (&plan.setup.rules, *seating);
        let station = &Station {
            engine,
            about,
            rules,
            seating,
            turn,
            step: step.as_ref(),
            is_boundary,
            ends_deal,
        };
        let now = Totals::at(station);
        let totals = [&*self.opening.get_or_insert(now), &now];
        let mut faults = Vec::new();
        self.declared.judge(&about.tested.ready, station, totals, &mut |law, verdict| {
            if is_on(law, about) {
                faults.extend(counted(law, verdict, about, tally).err());
            }
        });
        self.guesses.retain_mut(|(name, guess, ledger)| {
            let (mut holds, own_law) = (true, guess.names().last());
            ledger.judge(guess, station, totals, &mut |law, verdict| {
                holds &= verdict.is_ok();
                if !holds || Some(law) == own_law {
                    tally.hints.note(name, holds);
                }
            });
            holds
        });
        if ends_deal && conditions.readiness == Readiness::Guessing {
            totals::observe(station, totals, &mut tally.hints);
        }
        if is_boundary {
            (self.opening, self.is_in_deal) = (Some(now), false);
        }
        if self.room > 0 {
            self.room -= 1;
            let snapshot = self.takes_snapshots.then(|| symmetry::snapshot(engine));
            journal.push(Visit { number, step, is_boundary, snapshot });
        }
        match position.about.is_outside() {
            true => faults.into_iter().try_for_each(|broken| position.overlook(broken)),
            false => faults.into_iter().next().map_or(Ok(()), Err),
        }
    }
}
