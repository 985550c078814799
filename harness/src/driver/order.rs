//! What is checked after a step, for every engine. The order decides which law is blamed.

use super::leader::{Leader, Taken};
use super::outsider::Outsider;
use super::probing;
use super::recorder;
use super::sampler::Sampler;
use super::source::Following;
use super::watching;
use crate::checks::conservation::Conservation;
use crate::checks::ready::Bookkeeper;
use crate::checks::transitions::Transitions;
use crate::checks::{Check, Question, Run, When, dealt_pile, fair_deal, turns};
use crate::contract::{Deal, Rng, Stream, Table, Turn};
use crate::engine::fault::in_reference;
use crate::engine::{Checks, Edges, Engine, Picture, Position, Recording, Site, Spot, Step};
use crate::laws::Verdict;
use smol_str::ToSmolStr;

/// At `standard`: the referee also reads the lines at one boundary in so many, and one match in so
/// many has its first deal compared with the next seed's.
const BOUNDARIES_PER_REVIEW: u32 = 4;
const MATCHES_PER_NEXT_SEED: u64 = 4;
/// A Rust game has a round of probes at each spot in one seed of so many.
const SEEDS_PER_SPOT: u64 = 32;

pub(super) struct Checkers<'a, E: Leader> {
    /// Whether the referee and the probes run on the engine that plays. On a reference they would say
    /// nothing of its follower.
    has_probes: bool,
    sampler: Sampler,
    transitions: Transitions<'a>,
    conservation: Conservation,
    /// An outside engine has its own, where its answers are judged.
    bookkeeper: Option<Bookkeeper>,
    /// The transitions that the match has taken, as bits.
    has_met_edge: u64,
    /// Picks the actor where any of several seats may act.
    order: Rng,
    scratch: Vec<E::Action>,
    /// Whether the last chance step opened a deal, with neither a skew nor a script.
    pub is_fair_deal: bool,
    pub outsider: Option<Box<Outsider<'a>>>,
}

impl<'a, E: Leader> Checkers<'a, E> {
    pub fn new(position: &Position<'a>, engine: &E, edges: &'a Edges) -> Self {
        let (seed, checks) = (position.plan.seed, position.conditions.checks);
        Checkers {
            has_probes: false,
            sampler: Sampler::new(seed, checks),
            transitions: Transitions::new(position.about, edges),
            conservation: match checks {
                Checks::None => Conservation::default(),
                _ => Conservation::of_pack_shown_by(engine),
            },
            bookkeeper: if position.about.is_outside() { None } else { Bookkeeper::new(position) },
            has_met_edge: 0,
            order: Rng::stream(seed, Stream::Order, 0),
            scratch: Vec::new(),
            is_fair_deal: false,
            outsider: None,
        }
    }

    /// Checks the start of the match.
    pub fn open(
        &mut self,
        position: &mut Position<'a>,
        engine: &mut E,
        following: Option<Following<'a>>,
    ) -> Verdict {
        self.has_probes = position.conditions.checks >= Checks::Standard && following.is_none();
        if position.about.is_outside() {
            self.outsider = Some(Box::new(Outsider::new(position, engine, following)?));
        }
        self.check(position, engine, None)?;
        if self.has_probes { probe(When::Start, position, engine, None) } else { Ok(()) }
    }

    /// Looks at the position that a step led to, or with no step, at the start.
    #[inline(always)]
    pub fn check(
        &mut self,
        position: &mut Position<'a>,
        engine: &mut E,
        step: Taken<'_, E::Action>,
    ) -> Verdict {
        if position.conditions.checks == Checks::None {
            self.find_turn(position, engine)?;
        } else {
            let verdict = self.check_leader(position, engine, step);
            verdict.map_err(|it| {
                if position.about.follows_process() { in_reference(it) } else { it }
            })?;
        }
        if position.knowledge.is_some() {
            watch(position, engine, step)?;
        }
        let Some(outsider) = &mut self.outsider else {
            position.aim.pass();
            return Ok(());
        };
        outsider.check(position, engine, step)?;
        self.resume(position, engine)
    }

    /// The follower's table as it stands, if there is a follower and at least so much is recorded.
    pub fn follower_picture(&self, position: &Position<'_>, least: Recording) -> Option<Picture> {
        let outsider = self.outsider.as_ref().filter(|_| position.conditions.recording >= least)?;
        recorder::follower_picture(position, outsider.examiner.follower.as_deref()?)
    }

    /// Looks at the reference anew, if it has been put in another state to keep up with its follower.
    #[inline(never)]
    pub fn resume(&mut self, position: &mut Position<'a>, engine: &mut E) -> Verdict {
        if !std::mem::take(&mut position.overlooked.is_moved) || position.overlooked.is_alone {
            return Ok(());
        }
        self.transitions.restart();
        let edge = self.transitions.check(position.status.phase);
        edge.map_err(|broken| broken.of_law(Check::Transitions.law()))?;
        position.laid_out_at = None;
        self.find_turn(position, engine)
    }

    fn check_leader(
        &mut self,
        position: &mut Position<'a>,
        engine: &mut E,
        step: Taken<'_, E::Action>,
    ) -> Verdict {
        let edge = self.transitions.check(position.status.phase);
        let edge = edge.map_err(|broken| broken.of_law(Check::Transitions.law()))?;
        if let Some(transition) = edge.transition {
            position.tally.transitions[transition] += 1;
            Check::Transitions.count(&mut position.tally);
            if self.has_met_edge & 1 << (transition % 64) == 0 {
                self.has_met_edge |= 1 << (transition % 64);
                position.aim.meet(Spot::Phase(transition), position.counts.deals);
            }
        }
        let conserved = self.conservation.check(engine, position.about);
        if conserved.is_err() || !self.conservation.pack.is_empty() {
            Check::Conservation.judge(&mut position.tally, conserved)?;
        }
        engine.check_laws(position, edge)?;
        position.site = Site::Engine;
        self.find_turn(position, engine)?;
        match position.status.turn {
            Turn::Seat { .. } | Turn::Any(_) => {
                // Finding the turn has already shown that there is an action.
                Check::Stuck.count(&mut position.tally);
                let verdict = turns::check_distinct(engine.listed(), &mut self.scratch);
                Check::DistinctActions.judge(&mut position.tally, verdict)?;
            }
            Turn::Over(_) => {
                Check::Finished.judge(&mut position.tally, turns::check_finished(engine))?
            }
            Turn::Chance | Turn::Table => {}
        }
        if let Some(bookkeeper) = &mut self.bookkeeper {
            step.inspect(|step| bookkeeper.note_step(*step));
            if bookkeeper.is_due(position.status.turn) {
                bookkeeper.judge(
                    engine,
                    (position.counts.steps, position.at_boundary()),
                    position,
                )?;
            }
        }
        engine.note_situations(position, edge);
        position.site = Site::Engine;
        if self.has_probes {
            engine.keep_pace(position, step)?;
            let mut is_sampled = self.sampler.is_due(position.counts.steps);
            if !is_sampled && position.aim.has_news() && position.aim.picks(SEEDS_PER_SPOT) {
                self.sampler.put_off();
                is_sampled = true;
            }
            if position.is_opening() {
                probe(When::Opening, position, engine, step)?;
            }
            if is_sampled {
                probe(When::Step, position, engine, step)?;
            }
            if position.status.turn == Turn::Chance {
                probe(When::Chance, position, engine, step)?;
                is_sampled |= position.at_boundary() && self.sampler.samples(BOUNDARIES_PER_REVIEW);
            }
            // Results are announced when a deal or the match ends, so those steps are sampled more.
            engine.review(position, is_sampled || position.is_done())?;
        }
        position.site = Site::Engine;
        match step {
            Some(Step::Deal(deal)) if self.has_probes => self.check_deal(position, engine, deal),
            _ => Ok(()),
        }
    }

    /// On a seat's turn, finds who acts and what they may do.
    #[inline(always)]
    fn find_turn(&mut self, position: &mut Position<'a>, engine: &mut E) -> Verdict {
        let stuck =
            |position: &Position<'_>| Err(turns::stuck(position).of_law(Check::Stuck.law()));
        (position.actor, position.chooser) = match position.status.turn {
            Turn::Seat { seat, chooser } => (seat, chooser),
            Turn::Any(seats) if seats.is_empty() => return stuck(position),
            Turn::Any(seats) => {
                let place = self.order.below(seats.len() as u32) as usize;
                let seat = seats.iter().nth(place).unwrap_or(position.actor);
                (seat, seat)
            }
            Turn::Chance | Turn::Table | Turn::Over(_) => {
                engine.list(None);
                return Ok(());
            }
        };
        let seated = position.seating.all();
        if !seated.contains(position.actor) || !seated.contains(position.chooser) {
            return stuck(position);
        }
        engine.list(Some(position.actor));
        if engine.listed().is_empty() { stuck(position) } else { Ok(()) }
    }

    /// Judges the harness's own deal, as the engine has taken it.
    #[inline(never)]
    fn check_deal(&mut self, position: &mut Position<'a>, engine: &E, deal: &Deal) -> Verdict {
        let (pack, seating, about) = (&self.conservation.pack, position.seating, position.about);
        // Only a deal of the whole pack gives every card the same chance.
        let is_even = self.is_fair_deal && (deal.draw.seeded || deal.draw.pool.len() == pack.len());
        let is_judged = is_even || dealt_pile::piles(deal).next().is_some();
        if !is_judged || about.is_outside() || !Check::FairDeal.runs_on(about) {
            return Ok(());
        }
        position.site = Site::Probe(Check::FairDeal.law());
        position.laid_out_at = None;
        engine.lay_out(&mut position.table, false);
        let redealt = |deal: &Deal, table: &mut Table| engine.lay_out_redealt(deal, table);
        dealt_pile::check(position, deal, &|| engine.scene_before(), &redealt)
            .map_err(|broken| broken.of_law(Check::FairDeal.law()))?;
        // Where no seat owns a card, there is nothing to count.
        if !is_even || position.table.zones().all(|(zone, _)| zone.owner.is_none()) {
            position.site = Site::Engine;
            return Ok(());
        }
        let mut verdict = fair_deal::check(position, pack, |table, held| {
            fair_deal::held_cards(table, seating, held)
        });
        // Not drawn from the sampler, which must go the same way when a script names these cards.
        let is_due = position.plan.seed.is_multiple_of(MATCHES_PER_NEXT_SEED) || position.is_deep();
        if verdict.is_ok() && position.counts.chances == 1 && is_due {
            let (next_seed, mut deal) = (position.plan.seed + 1, deal.clone());
            deal.shuffle(&mut Rng::stream(next_seed, Stream::Chance, 0));
            engine.spoil(&mut deal, next_seed);
            if engine.lay_out_redealt(&deal, &mut position.table) {
                fair_deal::held_cards(&position.table, seating, &mut position.fair_deals.other);
                verdict = fair_deal::check_differs(
                    &position.fair_deals,
                    "the next seed's first",
                    pack,
                    seating,
                );
            }
        }
        position.site = Site::Engine;
        Check::FairDeal.judge(&mut position.tally, verdict)
    }

    pub fn close(&self, position: &mut Position<'a>) {
        fair_deal::add_dues(position, &self.conservation.pack);
    }
}

/// Follows a step closely. An outside engine is then asked by the [`Outsider`].
#[inline(never)]
fn watch<E: Leader>(
    position: &mut Position<'_>,
    engine: &mut E,
    step: Taken<'_, E::Action>,
) -> Verdict {
    step.inspect(|step| watching::note_step(position, engine, &step.spelled(|_| ())));
    if position.about.is_outside() || position.status.turn.seats().is_empty() {
        return Ok(());
    }
    watching::meet_spots(position, engine, &engine.legal(position.actor));
    let (check, mut questions, rng) =
        (Check::ViewReading, Vec::new(), probing::stream(position, 0));
    probing::add_questions(&mut questions, check, position, (engine, None), &rng);
    ask_at_once(check, &mut questions, position, engine)
}

/// Runs the table's probes on the engine that plays. A process is asked by the [`Outsider`] instead.
#[inline(never)]
fn probe<E: Leader>(
    when: When,
    position: &mut Position<'_>,
    engine: &mut E,
    step: Taken<'_, E::Action>,
) -> Verdict {
    let (rng, mut questions) = (probing::stream(position, 0), Vec::new());
    if let (Some(Step::Act(seat, action)), false) = (step, position.about.tested.declares_actions) {
        position.last_action = Some((seat, action.to_smolstr()));
    }
    // A saved failure's own probe goes first, so that the file shows its law whatever another probe samples.
    let due = position.about.running & when.rows();
    let first = position.conditions.suspect.map_or(0, |law| Check::those(|it| it.law() == law));
    for check in Check::among(due & first).chain(Check::among(due & !first)) {
        if let Run::Typed = check.row().run {
            probing::attempt(check, position, &rng, |position, _, mut rng| {
                let verdict = engine.probe(check, position, step, &mut rng);
                check.judge(&mut position.tally, verdict)
            })?;
        } else if !position.about.is_outside() {
            probing::add_questions(&mut questions, check, position, (engine, None), &rng);
            if !questions.is_empty() {
                ask_at_once(check, &mut questions, position, engine)?;
            }
        }
    }
    Ok(())
}

#[inline]
fn ask_at_once(
    check: Check,
    questions: &mut Vec<Question>,
    position: &mut Position<'_>,
    engine: &mut dyn Engine,
) -> Verdict {
    for question in questions.drain(..) {
        if let Some(pair) = probing::put(check, question, engine, position)? {
            probing::compare(check, pair, engine, position)?;
        }
    }
    Ok(())
}
