//! The loop: pick a step, take it, and check where it leads.

use super::conservation::Pack;
use super::fair_deal::FairDeals;
use super::fault::{Breach, Checked, Fault, Played};
use super::guard::{self, Pulse};
use super::probes::Probing;
use super::rulebook::Rulebook;
use super::stalls::Limits;
use super::{Checks, Conditions, Frame, Picture, Plan, Recording, Tally};
use crate::bots::Style;
use crate::contract::{
    Deal, Digest, Game, Refusal, Rng, Seat, Seating, Status, Stream, Table, Turn, mix,
};
use crate::laws::{Broken, Check, Referee};
use crate::spec::Engine;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

#[derive(Clone)]
pub(super) enum Step<A> {
    Chance,
    Table,
    Act(Seat, A),
}

/// Whose code is running, so that a panic is laid at the right door.
#[derive(Clone, Copy)]
pub(super) enum Site {
    Engine,
    Bot,
    Law(usize),
    Situation(usize),
    Referee,
    Probe(Check),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub steps: u64,
    pub deals: u64,
    pub chances: u64,
    pub decisions: u64,
}

pub(super) struct Match<'a, G: Game> {
    pub book: &'a Rulebook<G>,
    pub engine: &'a Engine<G>,
    pub plan: Plan,
    pub checks: Checks,
    pub recording: Recording,
    pub seating: Seating,

    pub game: G,
    /// The state before the last step, where checks are on.
    pub before: G,
    pub status: Status,
    /// The declared phases, by the addresses that the engine uses, and the index of this one.
    pub phases: Vec<&'static str>,
    pub phase: usize,
    /// On a seat's turn: whose it is, who chooses, and among what.
    pub actor: Seat,
    pub chooser: Seat,
    pub legal: Vec<G::Action>,
    pub events: Vec<G::Event>,
    pub deal: Deal,

    bot_streams: Vec<Rng>,
    order_stream: Rng,
    pub counts: Counts,
    pub digest: Digest,
    pub limits: Limits<G>,
    pub site: Site,
    pub pulse: Arc<Pulse>,

    pub pack: Pack,
    pub table: Table,
    pub referee: Option<Box<dyn Referee<G>>>,
    pub other_legal: Vec<G::Action>,
    pub probing: Probing<G>,
    pub fair: FairDeals,
    pub reached: Vec<bool>,
    pub tally: Tally,
    pub history: Vec<Frame>,
    pub opening_picture: Option<Picture>,
    pub all_events: Vec<G::Event>,
}

impl<'a, G: Game> Match<'a, G> {
    /// A match whose start has not been checked yet.
    pub fn new(book: &'a Rulebook<G>, plan: Plan, conditions: Conditions) -> Played<Match<'a, G>> {
        let broken = match guard::catch(|| {
            G::new(&plan.setup).map(|game| Match::around(game, book, plan, conditions))
        }) {
            Ok(Ok(begun)) => return Ok(begun),
            Ok(Err(refusal)) => {
                Broken::new("a set-up that was accepted once to be accepted again", refusal)
                    .of(Check::Repeat)
            }
            Err(panic) => Broken::new("a new match", format_args!("the engine panicked: {panic}"))
                .of(Check::Panic),
        };
        Err(Fault::new(*broken, Some(0), &book.about))
    }

    fn around(game: G, book: &'a Rulebook<G>, plan: Plan, conditions: Conditions) -> Match<'a, G> {
        let (engine, seating, seed) = (book.engine(conditions.bug), game.seating(), plan.seed);
        Match {
            book,
            engine,
            plan,
            checks: conditions.checks,
            recording: conditions.recording,
            seating,
            before: game.clone(),
            status: engine.status(&game),
            phases: book.about.phases.clone(),
            phase: book.no_phase(),
            actor: seating.seat(0),
            chooser: seating.seat(0),
            legal: Vec::with_capacity(64),
            events: Vec::with_capacity(32),
            deal: Deal::default(),
            bot_streams: (0..seating.count())
                .map(|seat| Rng::stream(seed, Stream::Bot, seat as u64))
                .collect(),
            order_stream: Rng::stream(seed, Stream::Order, 0),
            counts: Counts::default(),
            digest: Digest(mix(seed)),
            limits: Limits::new((book.spec.deal_budget)(&game)),
            site: Site::Engine,
            pulse: guard::pulse(),
            pack: Pack::default(),
            table: Table::default(),
            referee: None,
            other_legal: Vec::new(),
            probing: Probing::new(seed),
            fair: FairDeals::default(),
            reached: vec![false; book.spec.situations.len()],
            tally: Tally::default(),
            history: Vec::new(),
            opening_picture: None,
            all_events: Vec::new(),
            game,
        }
    }

    /// Runs part of the match, and turns a breach or a panic into a fault at this step.
    pub fn guarded<T>(
        &mut self,
        part: impl FnOnce(&mut Self) -> Result<T, Box<Breach>>,
    ) -> Played<T> {
        self.site = Site::Engine;
        let breach = match guard::catch(|| part(self)) {
            Ok(Ok(value)) => return Ok(value),
            Ok(Err(breach)) => breach,
            Err(panic) => self.blame_panic(&panic),
        };
        Err(Fault::new(*breach, Some(self.counts.steps), &self.book.about))
    }

    #[cold]
    fn blame_panic(&self, panic: &str) -> Box<Breach> {
        let about = &self.book.about;
        let culprit = match (self.site, &self.probing.trying) {
            (Site::Bot, _) => return self.bot_fault(format_args!("panicked: {panic}")),
            (Site::Engine, _) => "the engine".to_string(),
            (Site::Law(law), _) => format!("the law {}", about.laws[law]),
            (Site::Situation(situation), _) => {
                format!("the situation {}", about.situations[situation])
            }
            (Site::Referee, _) => "the referee".to_string(),
            (Site::Probe(Check::Actions), Some((seat, action))) => {
                format!("the engine, offered `{seat} {action}`,")
            }
            (Site::Probe(check), _) => format!("the game, under the {} probe,", check.name()),
        };
        Broken::new("no panic", format_args!("{culprit} panicked: {panic}")).of(Check::Panic)
    }

    #[cold]
    fn bot_fault(&self, what: std::fmt::Arguments<'_>) -> Box<Breach> {
        let style = self.book.about.styles[self.plan.styles[self.chooser.index()]];
        let found = format!("the `{style}` bot at {} {what}", self.chooser.name());
        Broken::new("a bot to choose a legal action from its view and its stream", found)
            .of(Check::Bot)
    }

    /// Checks the start of the match.
    pub fn open(&mut self) -> Checked {
        self.opening_picture =
            (self.recording >= Recording::Pictures).then(|| self.picture_of(&self.game));
        if self.checks >= Checks::Fast {
            self.pack = Pack::shown_by(&self.game, &mut self.table);
        }
        if self.checks >= Checks::Standard {
            self.seat_referee();
            self.begin_probes();
        }
        self.arrive(None)
    }

    /// Adds the match to its tally, and gives that back.
    pub fn close(mut self) -> Tally {
        self.add_dues();
        let mut tally = self.tally;
        tally.matches += 1;
        tally.cut_off += u64::from(self.limits.cut_off);
        tally.deals += self.counts.deals;
        tally.longest = tally.longest.max(self.counts.deals);
        tally.decisions += self.counts.decisions;
        tally.digest = tally.digest.wrapping_add(self.digest.finish());
        tally
            .situations
            .iter_mut()
            .zip(self.reached)
            .for_each(|(count, reached)| *count += u64::from(reached));
        tally
    }

    pub fn is_done(&self) -> bool {
        matches!(self.status.turn, Turn::Over(_)) || self.limits.cut_off
    }

    pub fn at_boundary(&self) -> bool {
        self.status.turn == Turn::Chance && self.status.phase == self.phases[0]
    }

    /// Lets bots and chance play so many steps, or to the end.
    #[inline(never)]
    pub fn play_on(&mut self, steps: u64) -> Checked {
        self.take_over();
        for _ in 0..steps {
            if self.is_done() {
                break;
            }
            self.auto_step()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn auto_step(&mut self) -> Checked {
        match self.status.turn {
            Turn::Seat { .. } | Turn::Any(_) => {
                if !self.deal_has_budget()? {
                    return Ok(());
                }
                let action = self.choose()?;
                let seat = self.actor;
                match self.act(seat, action)? {
                    None => Ok(()),
                    Some((action, refusal)) => {
                        Err(super::probes::listed_but_refused(seat, &action, &refusal))
                    }
                }
            }
            Turn::Table => self.table_step(),
            Turn::Chance => {
                if self.match_has_budget()? {
                    self.chance_step(None)
                } else {
                    Ok(())
                }
            }
            Turn::Over(_) => Ok(()),
        }
    }

    #[inline(always)]
    fn choose(&mut self) -> Result<G::Action, Box<Breach>> {
        let rng = &mut self.bot_streams[self.chooser.index()];
        let choose = match &self.book.spec.styles[self.plan.styles[self.chooser.index()]].1 {
            Style::Random => return Ok(rng.pick(&self.legal).clone()),
            Style::First => return Ok(self.legal[0].clone()),
            Style::Last => return Ok(self.legal[self.legal.len() - 1].clone()),
            Style::Own(choose) => choose,
        };
        let view = self.engine.view(&self.game, self.chooser);
        self.site = Site::Bot;
        let rehearsed =
            self.probing.twin.is_some().then(|| choose(&view, &self.legal, &mut rng.clone()));
        let action = choose(&view, &self.legal, rng);
        self.site = Site::Engine;
        match rehearsed {
            _ if !self.legal.contains(&action) => {
                Err(self.bot_fault(format_args!("chose `{action}`, which is not legal")))
            }
            Some(other) if other != action => {
                Err(self.bot_fault(format_args!("chose `{other}`, and asked again `{action}`")))
            }
            _ => Ok(action),
        }
    }

    #[inline(always)]
    pub fn begin_step(&mut self, step: &Step<G::Action>) {
        self.pulse.beat();
        if self.recording != Recording::Off {
            self.open_frame(step);
        }
        if self.checks != Checks::None {
            self.before.clone_from(&self.game);
        }
        self.counts.steps = self.counts.steps.wrapping_add(1);
        self.events.clear();
    }

    /// Takes an action. If the engine refuses, the action comes back, and its step stays counted.
    #[inline(always)]
    pub fn act(
        &mut self,
        seat: Seat,
        action: G::Action,
    ) -> Result<Option<(G::Action, Refusal)>, Box<Breach>> {
        let step = Step::Act(seat, action);
        self.begin_step(&step);
        let Step::Act(_, action) = &step else { unreachable!() };
        if let Err(refusal) =
            self.engine.apply_inline(&mut self.game, seat, action, &mut self.events)
        {
            return Ok(Some((action.clone(), refusal)));
        }
        (seat, action).hash(&mut self.digest);
        self.counts.decisions = self.counts.decisions.wrapping_add(1);
        self.limits.note_decision();
        self.arrive(Some(&step)).map(|()| None)
    }

    pub fn table_step(&mut self) -> Checked {
        self.begin_step(&Step::Table);
        self.engine.advance(&mut self.game, &mut self.events);
        self.arrive(Some(&Step::Table))?;
        self.note_idle_step(true)
    }

    /// Looks at the state that a step led to. The order of the checks decides which law is blamed.
    #[inline(always)]
    pub fn arrive(&mut self, step: Option<&Step<G::Action>>) -> Checked {
        self.engine.update_status(&self.game, &mut self.status);
        if self.recording != Recording::Off && step.is_some() {
            self.close_frame();
        }
        if self.checks == Checks::None {
            return self.find_turn();
        }
        self.check_arrival(step)
    }

    /// On a seat's turn, finds who acts and what they may do.
    #[inline(always)]
    pub fn find_turn(&mut self) -> Checked {
        (self.actor, self.chooser) = match self.status.turn {
            Turn::Seat { seat, chooser } => (seat, chooser),
            Turn::Any(seats) if seats.is_empty() => return Err(self.stuck()),
            Turn::Any(seats) => {
                let seat = seats
                    .iter()
                    .nth(self.order_stream.below(seats.len() as u32) as usize)
                    .unwrap_or(self.actor);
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
        self.engine.legal(&self.game, self.actor, &mut self.legal);
        if self.legal.is_empty() { Err(self.stuck()) } else { Ok(()) }
    }
}
