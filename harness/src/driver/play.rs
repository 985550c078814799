//! The loop: pick a step, take it, and check where it leads.

use super::budget::Budget;
use super::checks::{Checkers, TypedChecks, listed_but_refused};
use super::dealer;
use super::difference::texts;
use super::edges::Edges;
use super::engine::{Engine, State, Taken};
use super::fault::Fault;
use super::guard::{self, Pulse};
use super::live::Live;
use super::mix::{MOST_ACTIONS, Mix, give_way};
use super::picture::Picture;
use super::plan::{Checks, Plan, Recording};
use super::playable::Inputs;
use super::played::{Frame, Played};
use super::position::{Position, Site, panicked};
use super::recorder::Recorder;
use super::trace::{Dealt, Misfit, Step};
use crate::bots::{MIXED, common_choice};
use crate::contract::{Deal, Rng, Seat, Seating, Status, Stream, Turn};
use crate::laws::{Broken, Check, Checked, Verdict};
use crate::spec::Stop;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub(crate) struct Match<'a, E: Engine, T> {
    pub(super) position: Position<'a, E>,
    checkers: Checkers<'a, E, T>,
    recorder: Recorder<E>,
    budget: Budget<E>,
    bot_streams: Vec<Rng>,
    mix: Mix,
    /// The last deal, whose buffers the next one uses.
    deal: Deal,
    /// The phase that the last step was taken in.
    last_phase: &'static str,
    pulse: Arc<Pulse>,
    fault: Option<Fault>,
}

/// Plays one match by a script, and adds it to the tally. Also gives the events that were recorded.
pub(crate) fn play<'a, E: Engine, T: TypedChecks<E>>(
    Inputs { about, plan, conditions, follower, tally }: Inputs<'a>,
    edges: &'a Edges,
    new_engine: impl FnOnce(&Plan) -> Checked<E>,
    typed: T,
    script: impl FnOnce(&mut Match<'a, E, T>) -> Result<(), Stop>,
) -> (Played, Vec<E::Event>) {
    let begun = guard::catch(|| {
        let position = Position::new(new_engine(&plan)?, about, &plan, conditions.checks);
        Ok(Match::new(position, edges, typed, conditions.recording))
    });
    let begun = begun.unwrap_or_else(|panic| Err(panicked("a new match", "the engine", &panic)));
    tally.matches += 1;
    let mut live = match begun.map_err(|broken| Fault::at(0, broken, about)) {
        Ok(live) => live,
        Err(fault) => return (Played::unrecorded(about, plan, Some(fault)), Vec::new()),
    };
    std::mem::swap(&mut live.position.tally, tally);
    let opened = live.guarded(|live| {
        live.recorder.opening = live.recorder.picture(&live.position);
        live.checkers.open(&mut live.position, follower, conditions)
    });
    let stop = opened.and_then(|()| script(&mut live)).err();
    live.checkers.close(&mut live.position.tally);
    live.position.add_up();
    std::mem::swap(&mut live.position.tally, tally);

    let is_recorded = conditions.recording != Recording::Off;
    let has_before = is_recorded && conditions.checks != Checks::None;
    let played = Played {
        table: is_recorded.then(|| live.picture()).flatten(),
        before_last_step: has_before.then(|| live.picture_of(&live.position.before)).flatten(),
        seating: Some(live.position.seating),
        log: live.checkers.take_log(),
        ran_past_fault: live.checkers.blamed_step().is_some(),
        overlooked: live.checkers.take_overlooked(),
        fault: live.fault,
        stop,
        reached: live.position.reached,
        sightings: live.position.sightings,
        frames: live.recorder.frames,
        pool: live.recorder.pool,
        opening: live.recorder.opening,
        ..Played::unrecorded(about, plan, None)
    };
    (played, live.recorder.events)
}

impl<'a, E: Engine, T: TypedChecks<E>> Match<'a, E, T> {
    fn new(position: Position<'a, E>, edges: &'a Edges, typed: T, recording: Recording) -> Self {
        let (seed, seats) = (position.plan.seed, 0..position.seating.count() as u64);
        Match {
            checkers: Checkers::new(&position, edges, typed),
            recorder: Recorder::new(recording),
            budget: Budget::new(position.engine.deal_budget()),
            bot_streams: seats.map(|seat| Rng::stream(seed, Stream::Bot, seat)).collect(),
            mix: Mix::default(),
            deal: Deal::default(),
            last_phase: position.status.phase,
            pulse: guard::pulse(),
            fault: None,
            position,
        }
    }

    /// Runs part of the match. A broken law or a panic becomes its fault, at this step.
    fn guarded<R>(&mut self, part: impl FnOnce(&mut Self) -> Checked<R>) -> Result<R, Stop> {
        self.position.site = Site::Engine;
        let outcome = guard::catch(|| {
            let outcome = part(self);
            // A follower's fault is at an earlier step than any of the leader's.
            self.checkers.catch_up(&mut self.position).and(outcome)
        });
        let outcome = outcome.unwrap_or_else(|panic| Err(self.position.blame_panic(&panic)));
        outcome.map_err(|broken| self.fail(broken))
    }

    /// Lets bots and chance play so many steps, or to the end.
    #[inline(never)]
    fn auto_play(&mut self, steps: u64) -> Verdict {
        self.budget.take_over(&self.position);
        for _ in 0..steps {
            let position = &mut self.position;
            let turn = position.status.turn;
            match turn {
                _ if position.is_done() => break,
                Turn::Table => self.table_step()?,
                Turn::Chance if self.budget.allows_deal(position)? => {
                    let _always_fits = self.chance_step(&Dealt::default())?;
                }
                Turn::Seat { .. } | Turn::Any(_) if self.budget.allows_action(position)? => {
                    let action = self.bot_choice()?;
                    self.action_step(self.position.actor, &action)?;
                }
                _ => break,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn bot_choice(&mut self) -> Checked<E::Action> {
        let position = &mut self.position;
        let chooser = position.chooser;
        let style = match position.plan.styles[chooser.index()] {
            MIXED => self.mix.style(position, self.budget.actions_taken()),
            _ if self.budget.actions_taken() >= MOST_ACTIONS => give_way(position),
            style => style,
        };
        let rng = &mut self.bot_streams[chooser.index()];
        if position.about.samples_actions {
            position.legal = position.choices(rng).into_owned();
        }
        if let Some(action) = common_choice(style, &position.legal, rng) {
            return Ok(action.clone());
        }
        let view = position.engine.view(chooser);
        position.site = Site::Bot;
        let mut choose = |rng: &mut Rng| position.engine.choose(style, &view, &position.legal, rng);
        let rehearsed = self.checkers.repeats().then(|| choose(&mut rng.clone())).transpose()?;
        let action = choose(rng)?;
        position.site = Site::Engine;
        let mistake = match rehearsed {
            _ if !position.legal.contains(&action) && !position.allows(position.actor, &action) => {
                format!("`{action}`, which is not legal")
            }
            Some(other) if other != action => format!("`{other}`, and asked again `{action}`"),
            _ => return Ok(action),
        };
        Err(position.blame_bot(&format_args!("chose {mistake}")))
    }

    /// Takes an action that is listed as legal.
    #[inline(always)]
    fn action_step(&mut self, seat: Seat, action: &E::Action) -> Verdict {
        self.leave(Step::Act(seat, action));
        let position = &mut self.position;
        if let Err(refusal) = position.engine.act(seat, action, &mut position.events)? {
            return Err(listed_but_refused(seat, action, &refusal, position.about));
        }
        (seat, action).hash(&mut position.digest);
        position.counts.decisions = position.counts.decisions.wrapping_add(1);
        self.budget.note_decision();
        self.arrive(Step::Act(seat, action))
    }

    fn table_step(&mut self) -> Verdict {
        self.leave(Step::Table);
        self.position.engine.advance(&mut self.position.events);
        self.arrive(Step::Table)?;
        self.budget.note_idle_step(&self.position, true)
    }

    fn chance_step(&mut self, named: &Dealt) -> Checked<Result<(), Misfit>> {
        let mut deal = std::mem::take(&mut self.deal);
        let made = match self.checkers.own_deal(&mut self.position, named)? {
            None => dealer::make(&mut deal, &mut self.position, named)?,
            Some(Ok(own)) => dealer::copy(&mut deal, &mut self.position, &own)?,
            Some(Err(misfit)) => Err(misfit),
        };
        if let Err(misfit) = made {
            return Ok(Err(misfit));
        }
        self.leave(Step::Deal(&deal));
        let position = &mut self.position;
        position.counts.chances += 1;
        if position.at_boundary() {
            position.counts.deals += 1;
            position.sightings.open_deal(position.counts.steps);
            self.budget.note_new_deal();
        }
        position.engine.deal(&deal, &mut position.events)?;
        position.digest.write_u64(deal.seed);
        for cards in deal.cards.chunks(8) {
            let word = cards.iter().fold(0, |word, card| word << 8 | u64::from(card.0));
            position.digest.write_u64(word);
        }
        self.arrive(Step::Deal(&deal))?;
        self.deal = deal;
        self.budget.note_idle_step(&self.position, false).map(Ok)
    }

    /// Comes before the engine sees any step.
    #[inline(always)]
    fn leave(&mut self, step: Taken<'_, E>) {
        let position = &mut self.position;
        self.pulse.beat();
        self.last_phase = position.status.phase;
        if self.recorder.level != Recording::Off {
            self.recorder.open_frame(position, step);
        }
        if position.checks != Checks::None {
            position.before.clone_from(position.engine.state());
        }
        position.counts.steps = position.counts.steps.wrapping_add(1);
        position.events.clear();
    }

    /// Comes after the engine has taken any step.
    #[inline(always)]
    fn arrive(&mut self, step: Taken<'_, E>) -> Verdict {
        let position = &mut self.position;
        position.engine.state().update_status(&mut position.status);
        if self.recorder.level != Recording::Off {
            self.recorder.close_frame(position);
        }
        self.checkers.check(position, Some(step))
    }

    /// Takes an action that nobody has promised is legal.
    fn offer(&mut self, seat: Seat, text: &str) -> Checked<Result<(), Misfit>> {
        let Some(action) = self.position.engine.notation().read_offer(text) else {
            return Ok(Err(self.position.engine.notation().unknown(text).into()));
        };
        if !self.position.allows(seat, &action) {
            let refusal = self.checkers.check_refused(&mut self.position, seat, &action)?;
            return Ok(Err(refusal.told_to(seat).into()));
        }
        // Where a game cuts long deals off, a written action is still taken.
        self.budget.allows_action(&mut self.position)?;
        self.action_step(seat, &action).map(Ok)
    }

    fn picture_of(&self, state: &E::State) -> Option<Picture> {
        guard::catch(|| Picture::of(state, self.position.about)).ok()
    }
}

impl<E: Engine, T: TypedChecks<E>> Live for Match<'_, E, T> {
    fn take(&mut self, step: &Step) -> Result<Result<(), Misfit>, Stop> {
        let Status { phase, turn } = self.position.status;
        self.guarded(|live| match step {
            Step::Table => live.table_step().map(Ok),
            Step::Act(seat, action) => live.offer(*seat, action),
            Step::Deal(dealt) if turn == Turn::Chance => live.chance_step(dealt),
            Step::Deal(_) => {
                Ok(Err(format!("no deal is due here: the phase is {phase}, {turn}").into()))
            }
        })
    }

    fn play_on(&mut self, steps: u64) -> Result<(), Stop> {
        self.guarded(|live| live.auto_play(steps))
    }

    fn fail(&mut self, broken: Broken) -> Stop {
        let Position { counts, about, ref sightings, ref plan, .. } = self.position;
        let step = self.checkers.blamed_step().unwrap_or(counts.steps);
        let mut fault = Fault::at(step, broken, about);
        if step == counts.steps && !self.position.at_boundary() && !self.position.is_done() {
            fault.phase = Some(self.position.status.phase.into());
            fault.facts.insert(format!("after {}", self.last_phase));
        }
        // The step that broke a law was never asked what it reached, and it may be past asking.
        let is_whole = step == counts.steps && !fault.is(Check::Panic);
        let last = is_whole
            .then(|| guard::catch(|| self.checkers.situations_at(&self.position, self.last_phase)));
        let situations = sightings.up_to(step).chain(last.into_iter().flatten().flatten());
        self.fault.insert(fault.amid(situations, &plan.setup.rules, about)).stop("")
    }

    fn legal(&mut self, seat: Seat) -> Result<Vec<String>, Stop> {
        self.guarded(|live| {
            let mut legal = Vec::new();
            live.position.legal_of(seat, &mut legal);
            Ok(texts(&legal))
        })
    }

    fn allows_unlisted(&mut self, seat: Seat, action: &str) -> Result<bool, Stop> {
        if !self.position.about.samples_actions {
            return Ok(false);
        }
        self.guarded(|Match { position, .. }| {
            Ok(position.engine.notation().read(action).is_some_and(|it| position.allows(seat, &it)))
        })
    }

    fn foretell(&mut self, seat: Seat) -> Result<Vec<(String, Option<String>)>, Stop> {
        self.guarded(|live| {
            let (engine, mut legal) = (&live.position.engine, Vec::new());
            live.position.legal_of(seat, &mut legal);
            let told = |action: &E::Action| {
                let mut events = Vec::new();
                engine.copy_at(engine.state())?.act(seat, action, &mut events).ok()?.ok()?;
                events.first().map(E::Event::to_string)
            };
            Ok(legal.iter().map(|action| (action.to_string(), told(action))).collect())
        })
    }

    fn status(&self) -> Status {
        self.position.status
    }

    fn seating(&self) -> Seating {
        self.position.seating
    }

    fn is_done(&self) -> bool {
        self.position.is_done()
    }

    fn has_reached(&self, situation: usize) -> bool {
        self.position.reached[situation]
    }

    fn frames(&self) -> &[Frame] {
        &self.recorder.frames
    }

    fn picture(&self) -> Option<Picture> {
        self.picture_of(self.position.engine.state())
    }
}
