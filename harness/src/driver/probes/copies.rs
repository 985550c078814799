//! Other ways to reach the same state: played again, saved and read back, or begun afresh.

use crate::contract::{Draw, Game, Setup};
use crate::driver::difference::{listed, same_actions};
use crate::driver::fault::Checked;
use crate::driver::play::{Match, Step};
use crate::laws::{Broken, Check, Verdict};
use std::io::Write;

const OUTSIDE_THE_MATCH: &str =
    "look for a `HashMap`'s order, a clock, a global or a generator in the engine";

impl<G: Game> Match<'_, G> {
    #[inline(never)]
    pub(super) fn step_copies(&mut self, step: Option<&Step<G::Action>>) -> Checked {
        self.run_probe(Check::Repeat, |this| {
            let mut twin = this.probing.twin.take()?;
            let change = this.follow(&mut twin, step).or_else(|| this.other_order());
            this.probing.twin = Some(twin);
            let broken = |change| {
                Broken::new("the same match when it is played again", change)
                    .advice(OUTSIDE_THE_MATCH)
            };
            Some(
                change
                    .map_or(Ok(()), |change| Err(broken(format!("that the second time {change}")))),
            )
        })?;
        self.run_probe(Check::Save, |this| {
            let mut restored = this.probing.restored.take()?;
            let change = this.follow(&mut restored, step).or_else(|| this.other_actions())?;
            Some(Err(Broken::new(
                "a state that was saved and read back to play on the same",
                format_args!("that {change}"),
            )))
        })
    }

    /// Makes a copy take the step that the match has taken, and says how it then differs.
    fn follow(&mut self, copy: &mut G, step: Option<&Step<G::Action>>) -> Option<String> {
        let events = &mut self.probing.events;
        events.clear();
        match step {
            None => {}
            Some(Step::Table) => self.engine.advance(copy, events),
            Some(Step::Chance) => {
                let mut draw = Draw::default();
                self.engine.draw(copy, &mut draw);
                if draw != self.deal.draw {
                    return Some("it asks for other cards to be dealt, or in another order".into());
                }
                self.engine.deal(copy, &self.deal, events);
            }
            Some(Step::Act(seat, action)) => {
                if let Err(refusal) = self.engine.apply(copy, *seat, action, events) {
                    return Some(format!(
                        "it refuses `{seat} {action}`: {}",
                        refusal.told_to(*seat)
                    ));
                }
            }
        }
        self.other_legal.clear();
        if !self.legal.is_empty() {
            self.engine.legal(copy, self.actor, &mut self.other_legal);
        }
        let status = self.engine.status(copy);
        let other_status = || {
            (status != self.status)
                .then(|| format!("it is in {} with {}", status.phase, status.turn))
        };
        self.difference(&self.game, copy).or_else(other_status).or_else(|| self.other_events())
    }

    fn other_events(&mut self) -> Option<String> {
        if self
            .book
            .spec
            .probes
            .same_events
            .is_some_and(|same| same(&self.events, &self.probing.events))
        {
            return None;
        }
        let text = &mut self.probing.json;
        text.clear();
        let mut print = |events: &[G::Event]| {
            events.iter().for_each(|event| _ = write!(text, "{event}; "));
            text.len()
        };
        let (middle, _) = (print(&self.events), print(&self.probing.events));
        let (first, second) = text.split_at(middle);
        (first != second).then(|| {
            format!("its events are `{}`", String::from_utf8_lossy(second).trim_end_matches("; "))
        })
    }

    /// Bots choose by position, so for a seed to repeat, the order of the actions must.
    fn other_order(&self) -> Option<String> {
        let texts = |actions: &[G::Action]| {
            listed(&actions.iter().map(ToString::to_string).collect::<Vec<_>>())
        };
        (self.other_legal != self.legal)
            .then(|| format!("it lists {}, not {}", texts(&self.other_legal), texts(&self.legal)))
    }

    fn other_actions(&mut self) -> Option<String> {
        if same_actions(&mut self.other_legal, &self.legal) { None } else { self.other_order() }
    }

    pub(super) fn probe_save(&mut self) -> Option<Verdict> {
        let expected = "a state to be the same when saved and read back";
        let mut restored =
            match self.book.spec.probes.round_trip?(&self.game, &mut self.probing.json) {
                Ok(restored) => restored,
                Err(error) => {
                    return Some(Err(Broken::new(
                        expected,
                        format_args!("an error from serde: {error}"),
                    )));
                }
            };
        if let Some(spoil) = self.engine.restored {
            spoil(&mut restored);
        }
        let change = self.difference(&self.game, &restored);
        self.probing.restored = Some(restored);
        Some(change.map_or(Ok(()), |change| {
            Err(Broken::new(expected, format_args!("that afterwards {change}")))
        }))
    }

    pub(super) fn probe_fresh_deal(&mut self) -> Option<Verdict> {
        let probes = &self.book.spec.probes;
        let setup = Setup::new(self.plan.setup.rules.clone(), probes.boundary?(&self.game));
        let found = match G::new(&setup) {
            Err(refusal) => format!("that this start is refused: {refusal}"),
            Ok(mut fresh) => {
                let mut reached = self.game.clone();
                if let Some(forget) = probes.forget {
                    forget(&mut reached);
                    forget(&mut fresh);
                }
                let Some(change) = self.difference(&fresh, &reached) else { return Some(Ok(())) };
                format!("that {change}")
            }
        };
        let expected = format!("the state between deals to equal a new match from {}", setup.start);
        let advice = "clear it when the deal is scored; if it should carry over, make it a `start` key that `.boundary(..)` returns, or declare it with `.history(..)`";
        Some(Err(Broken::new(expected, found).advice(advice)))
    }
}
