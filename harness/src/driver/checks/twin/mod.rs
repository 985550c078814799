//! Twin matches. The deal so far is played again with two cards swapped that a seat can't see.
//! While the table looks the same to that seat, so must all else that reaches it.

mod history;
mod leak;
mod pile_order;
mod sight;
mod swap;

pub(crate) use swap::reword;

use crate::contract::{Card, Event, Game, Rng, Seat, Stream, Table, Turn};
use crate::driver::engine::{Engine, State};
use crate::driver::game_engine::{GameEngine, GamePosition, GameStep};
use crate::driver::plan::Checks;
use crate::driver::trace::Step;
use crate::laws::{Broken, Verdict};
use history::{History, Replay};
use leak::Leaks;
use pile_order::PileOrder;
use sight::Sight;
use swap::Swap;

/// At `standard`: one round of probes in so many has a twin, and of those whose events name a card
/// that some seat can't see.
const PROBES_PER_TWIN: u32 = 8;
const LIKELY_PROBES_PER_TWIN: u32 = 2;
/// How far the table's own steps are followed, to see whether they show what was told.
const MOST_TABLE_STEPS: usize = 64;

pub(super) struct Twins<'a, G: Game> {
    history: History<'a, G>,
    leaks: Leaks<G>,
    pile_order: PileOrder,
    /// By the last step's events.
    named: Vec<Card>,
}

impl<'a, G: Game> Twins<'a, G> {
    pub fn new() -> Self {
        Twins {
            history: History::new(),
            leaks: Leaks::new(),
            pile_order: PileOrder::default(),
            named: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn keep_pace(&mut self, position: &GamePosition<'_, 'a, G>, step: GameStep<'_, G>) {
        self.history.note(position, step);
    }

    /// Part of `fair-deal`, which plays the deal again too.
    pub fn check_pile_order(
        &mut self,
        position: &GamePosition<'_, 'a, G>,
        table: &Table,
    ) -> Option<Verdict> {
        position.engine.spec.probes.fair_deals.then_some(())?;
        self.pile_order.check(position, table, &self.history)
    }

    #[inline(never)]
    pub fn check(&mut self, position: &GamePosition<'_, 'a, G>, table: &Table) -> Option<Verdict> {
        // Earlier deals play no part in the choice, so that shrinking can drop them.
        let (fingerprint, steps) = self.history.fingerprint()?;
        let rng = &mut Rng::stream(position.plan.seed ^ fingerprint, Stream::Checks, steps);
        self.named.clear();
        position.events.iter().for_each(|event| event.cards(&mut self.named));
        let seated = position.seating.all();
        let is_likely = table.zones().any(|(zone, cards)| {
            !(seated - zone.viewers).is_empty() && self.named.iter().any(|it| cards.contains(it))
        });
        let one_in = if is_likely { LIKELY_PROBES_PER_TWIN } else { PROBES_PER_TWIN };
        if !rng.one_in(one_in) && position.checks != Checks::Deep {
            return None;
        }
        let seat = match position.seating.seat(rng.below(position.seating.count() as u32) as usize)
        {
            _ if rng.one_in(2) && !position.legal.is_empty() => position.chooser,
            any => any,
        };
        let swap = Swap::choose(table, seat, &mut self.named, self.history.deals(), rng)?;
        let mut twin = self.history.replay(Some(&swap))?;
        self.history.steps().iter().try_for_each(|step| twin.take(step).map(drop))?;
        let Some(leak) = self.leaks.find(position, &twin, seat, rng) else { return Some(Ok(())) };
        // Comparing tables is slow, so it waits until there is something to explain.
        self.was_hidden_throughout(position, &swap, seat)?;
        let [one, other] = swap.cards.map(|card| position.about.card_name(card));
        let expected =
            format!("{} to learn nothing of where {one} and {other} lie, unseen", seat.name());
        Some(Err(Broken::new(expected, leak.found).advice(leak.advice).cards(swap.cards)))
    }

    /// Plays both matches side by side. Gives `None` if the seat could rightly tell them apart.
    #[cold]
    fn was_hidden_throughout(
        &self,
        position: &GamePosition<'_, 'a, G>,
        swap: &Swap,
        seat: Seat,
    ) -> Option<()> {
        let (mut real, mut twin) = (self.history.replay(None)?, self.history.replay(Some(swap))?);
        let mut sight = Sight::of(&real.engine, seat, swap);
        let mut take = |real: &mut Replay<'_, 'a, G>, step: &Step<G::Action, usize>| {
            real.take(step)?;
            let is_reworded = twin.take(step)?;
            let before = std::mem::replace(&mut sight, Sight::of(&real.engine, seat, swap));
            let is_hidden = sight.looks_like(&Sight::of(&twin.engine, seat, swap))
                && (!is_reworded || sight.follows_unseen_move(&before))
                && !(twin.has_swapped
                    && (sight.has_both || is_told(real, &twin, step, swap, seat)));
            is_hidden.then_some(())
        };
        self.history.steps().iter().try_for_each(|step| take(&mut real, step))?;
        // An engine that doesn't repeat itself is another check's business.
        real.engine.difference_from(&position.engine).is_none().then_some(())?;
        for _ in 0..MOST_TABLE_STEPS {
            if real.engine.status().turn == Turn::Table {
                take(&mut real, &Step::Table)?;
            }
        }
        (!is_between_deals(&real.engine)).then_some(())
    }
}

/// What is told as a deal ends, as at a showdown, is no secret any more.
fn is_between_deals<G: Game>(engine: &GameEngine<'_, G>) -> bool {
    let status = engine.status();
    matches!(status.turn, Turn::Over(_))
        || (status.turn == Turn::Chance && status.phase == engine.about.phases[0])
}

/// Whether the last step rightly told the seat something of the two cards.
fn is_told<G: Game>(
    real: &Replay<'_, '_, G>,
    twin: &Replay<'_, '_, G>,
    step: &Step<G::Action, usize>,
    swap: &Swap,
    seat: Seat,
) -> bool {
    let (engine, probes) = (&real.engine, &real.engine.spec.probes);
    let announced = |events: &[G::Event]| -> Vec<String> {
        let declared = events.iter().filter(|event| probes.announces.is_some_and(|it| it(event)));
        declared
            .filter_map(|it| engine.text_for(it, seat, &mut String::new()).map(String::from))
            .collect()
    };
    // With `.secrets(..)` a game says that all which it shows is on its table. Without, an event may show a card.
    let names_one = |replay: &Replay<'_, '_, G>| {
        let mut named = Vec::new();
        let told = replay.events.iter().filter_map(|event| engine.patch.seen_by(event, seat));
        told.for_each(|event| event.cards(&mut named));
        let is_whole_hand = matches!(step, Step::Deal(_)) && swap.has_hand_among(&named);
        probes.rearrange.is_none()
            && !is_whole_hand
            && swap.cards.iter().any(|it| named.contains(it))
    };
    announced(&real.events) != announced(&twin.events) || names_one(real) || names_one(twin)
}
