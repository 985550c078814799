//! Following a match closely, for the probes that must know what each seat has seen and what sort of position this is.

use crate::checks::Check;
use crate::contract::{Card, Digest};
use crate::engine::difference::verb;
use crate::engine::{
    Checks, EARLY_STEPS, Engine, Knowledge, Position, Spot, Step, Telling, Viewer,
};
use smol_str::SmolStr;
use std::hash::Hasher;

/// One match in so many is followed closely. Fewer do where twins share the work, and in a Rust game, for
/// which reading a view costs many times what a step does.
const SEEDS_PER_WATCH: u64 = 4;
const SEEDS_PER_SPARING_WATCH: u64 = 16;

/// Comes just after a match's first deal. Only a match that is watched from there has its views read or swapped.
#[inline]
pub(super) fn begin(position: &mut Position<'_>, is_seeded: bool) {
    let Position { about, conditions, .. } = *position;
    let one_in =
        if about.is_process() && is_seeded { SEEDS_PER_WATCH } else { SEEDS_PER_SPARING_WATCH };
    let is_wanted =
        (is_seeded && Check::ViewReading.runs_on(about)) || Check::ViewSwap.runs_on(about);
    let is_due = match conditions.checks {
        Checks::None | Checks::Fast => false,
        Checks::Standard => position.plan.seed.is_multiple_of(one_in),
        Checks::Deep => true,
    };
    if (is_wanted && is_due) || conditions.onlookers.is_some() {
        position.knowledge = Some(Knowledge::new(position.seating.all()).into());
    }
}

/// Takes in what a step has shown. `leader` has just taken it.
pub(super) fn note_step(position: &mut Position<'_>, leader: &dyn Engine, step: &Step<String, ()>) {
    let about = position.about;
    let telling = match step {
        Step::Deal(()) if position.sightings.opening() == position.counts.steps => Telling::NewDeal,
        Step::Act(_, action) => {
            Telling::Action(action.split(' ').filter_map(|word| about.card_in(word)).collect())
        }
        _ => Telling::Nothing,
    };
    position.lay_out_once(|table| leader.lay_out(table, false));
    let Position { knowledge: Some(knowledge), table, status, seating, .. } = position else {
        return;
    };
    knowledge.note(&telling, (table, status.turn), leader.about());
    // With `.secrets(..)` a game says that all which it shows is on its table. Without, an event may show a card.
    if !leader.about().tested.rearranges && !leader.about().is_process() {
        for seat in Viewer::all(seating.all(), about).filter_map(Viewer::seat) {
            leader
                .told(seat)
                .cards
                .into_iter()
                .for_each(|it: Card| knowledge.tell(it, seat.into()));
        }
    }
}

/// Notes the spots that are too slow to look for at every step of a Rust game. `legal` is the actor's.
pub(super) fn meet_spots(position: &mut Position<'_>, leader: &dyn Engine, legal: &[SmolStr]) {
    let (Some(first), Some(last)) = (legal.first(), legal.last()) else { return };
    let (actor, deal) = (position.actor, position.counts.deals);
    let zones = position.lay_out_once(|table| leader.lay_out(table, false)).zones();
    let private = zones.filter(|(zone, _)| {
        zone.owner == Some(actor) && (zone.name == "hand" || zone.viewers == actor.into())
    });
    let holding = private.map(|(_, cards)| cards.len()).max().unwrap_or(0);
    let phase =
        position.about.phases.iter().position(|it| *it == position.status.phase).unwrap_or(0);
    position.aim.meet(Spot::Holding(phase, holding), deal);
    // Where hands are filled up again, only this tells a deal's end from its start.
    let is_refilled = deal == 1 && (holding == 0 || position.aim.has_held_fewer(phase, holding));
    match position.recent_steps() {
        Some(steps @ ..=EARLY_STEPS) => position.aim.meet(Spot::Depth(steps), deal),
        Some(steps) if is_refilled => {
            position.aim.meet(Spot::Depth(steps - steps % EARLY_STEPS), deal)
        }
        _ => {}
    }
    let optional = leader.optional();
    for action in [first, last].into_iter().chain(optional.iter().map(|(_, action)| action)) {
        let mut digest = Digest::default();
        digest.write(verb(action).as_bytes());
        position.aim.meet(Spot::Verb(digest.finish()), deal);
    }
}
