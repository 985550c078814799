//! The checks on an engine from outside, whether it follows a reference or plays alone.

use super::compare::{self, Comparer, Field};
use super::conservation::Conservation;
use super::fair_deal::has_many_outcomes;
use super::refusal::check_refusal;
use crate::contract::{Deal, Draw, Rng, Seat, Stream, Table, Turn, spelling};
use crate::driver::any_engine::AnyEngine;
use crate::driver::engine::{DEAL, Engine, Standing, Taken};
use crate::driver::fault::UNSUPPORTED;
use crate::driver::plan::{Checks, Plan};
use crate::driver::position::{Counts, Position};
use crate::driver::tally::Tally;
use crate::driver::trace::{Dealt, Step};
use crate::laws::{Broken, Checked, Verdict, ensure};
use crate::spec::{About, just_outside};
use std::convert::identity;

const CONSERVATION: &str = "engine-conservation";
const EMPTY_TABLE: &str = "engine-empty-table";
const REFUSES: &str = "engine-refuses";
const BOT: &str = "engine-bot";
const SHUFFLE: &str = "engine-shuffle";

/// What it takes to get the checks that no process has.
pub(crate) const IN_RUST: &str = "an engine in Rust";

/// Each feature that an engine may support, a law that it enables, and how a run says that it is missing.
pub(crate) const FEATURES: [(&str, &str, &str); 5] = [
    ("zones", CONSERVATION, "`zones` from the engine"),
    ("zones", EMPTY_TABLE, "`zones` from the engine"),
    ("refuse", REFUSES, "`refuse` from the engine"),
    ("bot", BOT, "`bot` from the engine"),
    ("shuffle", SHUFFLE, "`shuffle` from the engine"),
];

/// At `standard`: one turn and one deal in so many get the questions that cost a round trip.
const TURNS_PER_PROBE: u32 = 32;
const DEALS_PER_PROBE: u32 = 4;
const NEAR_MISSES: usize = 3;
const MOST_KNOWN_ACTIONS: usize = 256;

pub(super) struct OutsideChecks<'a> {
    about: &'a About,
    seed: u64,
    checks: Checks,
    follower: Option<Box<dyn AnyEngine + 'a>>,
    conservation: Option<Conservation>,
    /// Actions that are legal somewhere: the reference's list, or else those seen so far.
    known_actions: Vec<String>,
}

impl<'a> OutsideChecks<'a> {
    /// The leader is the engine that plays the match. With no follower, it is the one under test.
    pub fn new<E: Engine>(
        position: &Position<'a, E>,
        follower: Option<Box<dyn AnyEngine + 'a>>,
    ) -> Self {
        let Position { about, checks, plan: Plan { seed, .. }, .. } = *position;
        let leader: &dyn AnyEngine = &position.engine;
        let conservation = (checks != Checks::None && has_law(about, CONSERVATION))
            .then(|| Conservation::of_pack_shown_by(leader.shown()));
        let known_actions = leader.listed_actions();
        OutsideChecks { about, seed, checks, follower, conservation, known_actions }
    }

    /// Erases the types, so that the rest is compiled once.
    #[inline(never)]
    pub fn check<E: Engine>(
        &mut self,
        position: &mut Position<'_, E>,
        step: Option<Taken<'_, E>>,
    ) -> Verdict {
        let is_between = position.at_boundary() || matches!(position.status.turn, Turn::Over(_));
        let deal_is_done = self.about.single_deals && position.counts.deals > 0 && is_between;
        position.is_stopped |= deal_is_done;
        let Position { engine, tally, counts, .. } = position;
        self.check_step(engine, tally, step.map(|it| it.spelled(identity)), *counts, deal_is_done)
    }

    fn check_step(
        &mut self,
        leader: &mut dyn AnyEngine,
        tally: &mut Tally,
        step: Option<Step<String, &Deal>>,
        counts: Counts,
        deal_is_done: bool,
    ) -> Verdict {
        let About { single_deals, .. } = *self.about;
        if single_deals && counts.deals > 1 {
            let found = "the engine plays single deals, and this case has more";
            return Err(Broken::new("one deal", found).of_law(UNSUPPORTED));
        }
        if let Some(follower) = &mut self.follower {
            compare::follow(&mut **follower, step)?;
        }
        let turn = leader.shown().status().turn;
        if turn == Turn::Table {
            return Ok(());
        }
        let standing = self.tested(leader).standing();
        let legal = turn.seats().first().map(|seat| leader.legal_actions(seat)).unwrap_or_default();
        let draw = (turn == Turn::Chance && standing.turn == DEAL).then(|| leader.due_draw());
        let draw = draw.filter(|draw| draw.wanted() <= draw.pool.len());
        // A card in two places explains a wrong list of actions, and not the other way round.
        self.check_zones(leader, tally, &standing, draw.as_ref())?;
        let comparer = Comparer { reference: leader, legal: &legal, single_deals, deal_is_done };
        for field in Field::IN_ORDER_OF_BLAME.into_iter().filter(|it| has_law(self.about, it.law()))
        {
            let verdict = comparer.compare(field, &standing);
            verdict.map_or(Ok(()), |verdict| self.judge(tally, field.law(), verdict))?;
        }
        if self.follower.is_none() {
            self.learn(&legal);
        }
        let rng = &mut Rng::stream(self.seed, Stream::Checks, u64::MAX - 1 - counts.steps);
        let is_sampled = rng.one_in(if draw.is_some() { DEALS_PER_PROBE } else { TURNS_PER_PROBE });
        match (self.checks, draw) {
            (Checks::None | Checks::Fast, _) => Ok(()),
            (Checks::Standard, _) if !is_sampled => Ok(()),
            (_, Some(draw)) if has_law(self.about, SHUFFLE) => {
                let about = self.about;
                let verdict = check_shuffle(self.tested(leader), &draw, rng.seed(), about);
                self.judge(tally, SHUFFLE, verdict)
            }
            _ => self.probe_turn(leader, tally, &legal, &standing, rng),
        }
    }

    fn tested<'e>(&'e mut self, leader: &'e mut dyn AnyEngine) -> &'e mut dyn AnyEngine {
        match &mut self.follower {
            Some(follower) => &mut **follower,
            None => leader,
        }
    }

    fn judge(&self, tally: &mut Tally, law: &str, verdict: Verdict) -> Verdict {
        if let Some(index) = self.about.laws.iter().rposition(|known| known == law) {
            tally.laws[index] += 1;
        }
        verdict.map_err(|broken| broken.of_law(law))
    }

    fn learn(&mut self, legal: &[String]) {
        for action in legal {
            if self.known_actions.len() < MOST_KNOWN_ACTIONS && !self.known_actions.contains(action)
            {
                self.known_actions.push(action.clone());
            }
        }
    }

    fn check_zones(
        &mut self,
        leader: &dyn AnyEngine,
        tally: &mut Tally,
        standing: &Standing,
        draw: Option<&Draw>,
    ) -> Verdict {
        let state = self.follower.as_deref().unwrap_or(leader).shown();
        let Some(conservation) = &mut self.conservation else { return Ok(()) };
        let is_between_deals = draw.is_some_and(|draw| draw.pool.len() == conservation.pack.len());
        let conserved = (!standing.leaves_out_cards).then(|| match &standing.stray_card {
            Some(cause) => Err(Broken::new("cards of the pack", cause)),
            None => conservation.check(state, self.about),
        });
        if is_between_deals {
            self.judge(tally, EMPTY_TABLE, self.check_empty_table(leader))?;
        }
        conserved.map_or(Ok(()), |verdict| self.judge(tally, CONSERVATION, verdict))
    }

    /// The zones of the engine under test.
    fn table(&self, leader: &dyn AnyEngine) -> Table {
        let mut table = Table::default();
        self.follower.as_deref().unwrap_or(leader).shown().lay_out(&mut table, false);
        table
    }

    fn check_empty_table(&self, leader: &dyn AnyEngine) -> Verdict {
        let table = self.table(leader);
        let Some((zone, cards)) = table.zones().find(|(zone, _)| zone.name != "stock") else {
            return Ok(());
        };
        let owner = zone.owner.map(|owner| format!("{owner}'s ")).unwrap_or_default();
        let found = format!("{} in {owner}{}", self.about.card_names(cards), zone.name);
        Err(Broken::new("every card in the stock when a deal is due", found))
    }

    /// Asks the engine's bot, and offers the engine some illegal actions.
    fn probe_turn(
        &mut self,
        leader: &mut dyn AnyEngine,
        tally: &mut Tally,
        legal: &[String],
        standing: &Standing,
        rng: &mut Rng,
    ) -> Verdict {
        let (turn, seating) = (leader.shown().status().turn, leader.shown().seating());
        let Some(seat) = turn.seats().first() else { return Ok(()) };
        let is_legal = |action: &String| legal.contains(action) || standing.legal.contains(action);
        if has_law(self.about, BOT) {
            let style = self.about.usual_style;
            let action = self.tested(leader).own_choice(style, turn, rng)?;
            let holds =
                is_legal(&action) || leader.spell(&action).is_some_and(|it| legal.contains(&it));
            let expected = "the engine's bot to choose a legal action";
            self.judge(tally, BOT, ensure(holds, expected, || spelling::quoted(&action)))?;
        }
        let other_seat = seating.left_of(seat, 1);
        let out_of_turn =
            (!turn.seats().contains(other_seat)).then(|| (other_seat, rng.pick(legal).clone()));
        let illegal = self.illegal_actions(leader, seat, legal, &is_legal, rng);
        let mut offers = illegal.into_iter().map(|action| (seat, action)).chain(out_of_turn);
        offers.try_for_each(|(seat, action)| self.check_refused(leader, tally, seat, &action))
    }

    /// A few near misses, such as a card that is held but may not be played, one action of any kind,
    /// and those just past the ends of the list.
    fn illegal_actions(
        &self,
        leader: &dyn AnyEngine,
        seat: Seat,
        legal: &[String],
        is_legal: &dyn Fn(&String) -> bool,
        rng: &mut Rng,
    ) -> Vec<String> {
        let verb = rng.pick(legal).split(' ').next().unwrap_or_default();
        let table = self.table(leader);
        let hand =
            table.zones().filter(|(zone, _)| (zone.name, zone.owner) == ("hand", Some(seat)));
        let held: Vec<String> = hand
            .flat_map(|(_, cards)| cards)
            .filter_map(|card| leader.spell(&format!("{verb} {}", self.about.card_name(*card))))
            .collect();
        let any: Vec<&String> = self.known_actions.iter().filter(|it| !is_legal(it)).collect();
        let mut near: Vec<&String> = if held.iter().any(|action| legal.contains(action)) {
            held.iter().filter(|action| !is_legal(action)).collect()
        } else {
            any.iter().copied().filter(|action| action.split(' ').next() == Some(verb)).collect()
        };
        // The first that isn't legal is the likeliest to be off by one.
        if let Some((_, others)) = near.split_first_mut() {
            rng.shuffle(others);
        }
        let other = (!any.is_empty()).then(|| *rng.pick(&any));
        let mut offers: Vec<String> =
            near.into_iter().take(NEAR_MISSES).chain(other).cloned().collect();
        for action in just_outside(legal) {
            if !is_legal(&action) && !offers.contains(&action) {
                offers.push(action);
            }
        }
        offers
    }

    /// Holds that the engine refuses an action and stands as it did, if it says that it can refuse.
    pub fn check_refused(
        &mut self,
        leader: &mut dyn AnyEngine,
        tally: &mut Tally,
        seat: Seat,
        action: &str,
    ) -> Verdict {
        if !has_law(self.about, REFUSES) {
            return Ok(());
        }
        let tried = self.tested(leader).try_action(seat, action)?;
        let accepted = || {
            Broken::new(
                format_args!("the engine to refuse `{seat} {action}`"),
                "that it accepts it",
            )
        };
        self.judge(tally, REFUSES, check_refusal(tried, seat, &action, accepted).map(drop))
    }
}

fn has_law(about: &About, law: &str) -> bool {
    about.laws.iter().any(|known| known == law)
}

fn check_shuffle(engine: &mut dyn AnyEngine, draw: &Draw, seed: u64, about: &About) -> Verdict {
    let mut shuffle = |seed: u64| -> Checked<Dealt> {
        let mut dealt = engine.own_shuffle(draw, seed)?;
        dealt.piles.iter_mut().for_each(|(_, cards)| cards.sort_unstable());
        dealt.fit(draw, about).map_err(|misfit| {
            Broken::new("a shuffle to deal from the pack", format_args!("that {}", misfit.cause))
        })?;
        ensure(dealt.fills(draw), "a shuffle to fill every hand", || "too few cards")
            .map(|()| dealt)
    };
    let (first, again, other) = (shuffle(seed)?, shuffle(seed)?, shuffle(seed ^ 1)?);
    ensure(first == again, "one seed to give one deal", || {
        format!("two different deals from seed {seed}")
    })?;
    let may_be_chance = !has_many_outcomes(&draw.pool, first.piles.iter().map(|(_, it)| it.len()));
    ensure(may_be_chance || first != other, "another seed to give another deal", || {
        format!("one deal from seeds {seed} and {}", seed ^ 1)
    })
}
