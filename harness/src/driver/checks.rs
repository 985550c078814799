//! What is checked after every step, in a fixed order.

use super::Checks;
use super::fault::{Breach, Checked};
use super::play::{Match, Site, Step};
use super::rulebook::Edge;
use crate::contract::{Game, Turn};
use crate::laws::{Broken, Check, Trigger};

impl<'a, G: Game> Match<'a, G> {
    pub(super) fn check_arrival(&mut self, step: Option<&Step<G::Action>>) -> Checked {
        let edge = self.check_transition()?;
        self.check_conservation()?;
        self.check_laws(edge)?;
        self.site = Site::Engine;
        self.find_turn()?;
        self.check_turn()?;
        if self.checks >= Checks::Standard {
            self.check_with_referee(step)?;
            self.probe(step)?;
        }
        // Last, so that only a step that held counts as having reached anything.
        self.note_situations(edge);
        self.site = Site::Engine;
        Ok(())
    }

    #[inline(always)]
    fn check_transition(&mut self) -> Result<&'a Edge, Box<Breach>> {
        let (from, name) = (self.phase, self.status.phase);
        if !self.phases.get(from).is_some_and(|same| std::ptr::eq(*same, name)) {
            self.phase = match self.phases.iter().position(|known| std::ptr::eq(*known, name)) {
                Some(phase) => phase,
                None => self.learn_phase(from)?,
            };
        }
        let edge = self.book.edge(from, self.phase);
        if !edge.allowed {
            return Err(self.undeclared_transition(from));
        }
        if let Some(transition) = edge.transition {
            self.tally.transitions[transition] += 1;
            self.tally.exercised(Check::Transitions);
        }
        Ok(edge)
    }

    /// Finds a phase by its text, and keeps the engine's address for it, which is quicker to compare.
    #[inline(never)]
    fn learn_phase(&mut self, from: usize) -> Result<usize, Box<Breach>> {
        let phase = self.phases.iter().position(|known| *known == self.status.phase);
        let phase = phase.ok_or_else(|| self.undeclared_transition(from))?;
        self.phases[phase] = self.status.phase;
        Ok(phase)
    }

    #[cold]
    fn undeclared_transition(&self, from: usize) -> Box<Breach> {
        let to = self.status.phase;
        let broken = match self.book.spec.phases.get(from) {
            Some((from, next)) => {
                let next =
                    if next.is_empty() { "no other phase".into() } else { next.join(" or ") };
                Broken::new(format_args!("{from} to be followed by {next}"), to).advice(
                    format_args!(
                        "if the rules allow this, declare it with `.phase(\"{from}\", &[\"{to}\"])`"
                    ),
                )
            }
            None => Broken::new("a match to begin in a declared phase", to)
                .advice(format_args!("declare it with `.phase(\"{to}\", ..)`")),
        };
        broken.of(Check::Transitions)
    }

    #[inline(always)]
    fn check_laws(&mut self, edge: &Edge) -> Checked {
        for index in edge.laws.iter().copied() {
            let (law, count) = (&self.book.spec.laws[index], &mut self.tally.laws[index]);
            self.site = Site::Law(index);
            let mut judge = |verdict: crate::laws::Verdict| {
                *count = count.wrapping_add(1);
                verdict.map_err(|broken| broken.of_law(&law.name))
            };
            match &law.trigger {
                Trigger::Always(holds)
                | Trigger::Entering(_, holds)
                | Trigger::Leaving(_, holds) => {
                    judge(holds(&self.before, &self.game))?;
                }
                Trigger::After(holds) => self
                    .events
                    .iter()
                    .filter_map(|event| holds(&self.game, event))
                    .try_for_each(judge)?,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn note_situations(&mut self, edge: &Edge) {
        for index in edge.situations.iter().copied() {
            if self.reached[index] {
                continue;
            }
            self.site = Site::Situation(index);
            self.reached[index] = match &self.book.spec.situations[index].trigger {
                Trigger::Always(test) | Trigger::Entering(_, test) | Trigger::Leaving(_, test) => {
                    test(&self.before, &self.game)
                }
                Trigger::After(test) => {
                    self.events.iter().any(|event| test(&self.game, event) == Some(true))
                }
            };
        }
    }

    #[inline(always)]
    fn check_turn(&mut self) -> Checked {
        match self.status.turn {
            Turn::Seat { .. } | Turn::Any(_) => {
                self.tally.exercised(Check::Stuck);
                self.tally.exercised(Check::DistinctActions);
                // Most engines list actions in order, which shows at once that none comes twice.
                if self.legal.is_sorted_by(|one, next| one < next) {
                    Ok(())
                } else {
                    self.check_distinct()
                }
            }
            Turn::Over(_) => self.check_finished(),
            Turn::Chance | Turn::Table => Ok(()),
        }
    }

    #[inline(never)]
    fn check_distinct(&mut self) -> Checked {
        self.other_legal.clone_from(&self.legal);
        self.other_legal.sort_unstable();
        let Some(pair) = self.other_legal.windows(2).find(|pair| pair[0] == pair[1]) else {
            return Ok(());
        };
        let advice = "copies of a card give one action between them: sort and `dedup` the list";
        Err(Broken::new("each legal action once", format_args!("`{}` twice", pair[0]))
            .advice(advice)
            .of(Check::DistinctActions))
    }

    #[inline(never)]
    fn check_finished(&mut self) -> Checked {
        self.tally.exercised(Check::Finished);
        for seat in self.seating.seats() {
            self.engine.legal(&self.game, seat, &mut self.legal);
            if let Some(action) = self.legal.first() {
                let found = format!("{} is offered `{action}`", seat.name());
                return Err(Broken::new("no legal action once the match is over", found)
                    .of(Check::Finished));
            }
        }
        Ok(())
    }
}
