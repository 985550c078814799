//! The same game at a smaller table: with fewer players, or fewer cards in their hands.

use crate::contract::{Seat, Seating, Settings, Setup, Turn, Value};
use crate::driver::AnyGame;
use crate::engine::{Checks, Conditions, Dealt, Plan, Recording, Step, Trace};
use crate::spec::KeyKind;

/// The set-ups in which one lower number makes the table smaller, from the smallest. No option says
/// that it sets a size, so each is tried.
pub(super) fn smaller_setups(game: &AnyGame, plan: &Plan) -> Vec<Setup> {
    let Some(now) = size(game, plan) else { return Vec::new() };
    let mut setups = Vec::new();
    for key in &game.about.options {
        let KeyKind::Number(range) = &key.kind else { continue };
        let (least, value) = match plan.setup.rules.get(key.name) {
            Some(Value::Number(value)) => (i64::from(*range.start()), *value),
            _ => (i64::from(*range.start()), i64::from(*range.end())),
        };
        let mut lower = vec![least, least + 1, least + 2, least.midpoint(value)];
        lower.sort_unstable();
        lower.dedup();
        for number in lower.into_iter().filter(|number| *number < value) {
            let mut trace = Trace { plan: plan.clone(), steps: Vec::new() };
            let rules = &mut trace.plan.setup.rules;
            rules.set(key.name, Value::Number(number));
            *rules = game.about.rules_with(rules);
            reseat(&mut trace, game);
            let smaller = size(game, &trace.plan).filter(|size| *size < now);
            setups.extend(smaller.map(|size| (size, trace.plan.setup)));
        }
    }
    setups.sort_by_key(|(size, _)| *size);
    setups.into_iter().map(|(_, setup)| setup).collect()
}

/// The seats, and then the cards that they hold after the first deal.
fn size(game: &AnyGame, plan: &Plan) -> Option<(usize, usize)> {
    game.refusal(&plan.setup).is_none().then_some(())?;
    let conditions = Conditions::new(Checks::None, None, Recording::Steps);
    let played = game.leader_alone().play(plan.clone(), conditions, &mut |live| {
        live.play_on((live.status().turn == Turn::Chance).into())
    });
    let held = played.table?.zones.into_iter().filter(|zone| zone.owner.is_some());
    Some((played.seating?.count(), held.map(|zone| zone.cards.len()).sum()))
}

/// Fits a match to the seats that its rules now give. Each keeps its place, if that is still there.
pub(super) fn reseat(Trace { plan, steps }: &mut Trace, game: &AnyGame) {
    let fresh = Setup::new(plan.setup.rules.clone(), Settings::new());
    let Some(seating) = game.leader().opening(&fresh).map(|it| it.seating) else { return };
    plan.setup.start.0.retain_mut(|(_, value)| match value {
        Value::Seat(seat) => take_place(seat, seating),
        Value::BySide(sides) => {
            let totals = seating.sides().zip(sides.iter()).map(|(side, (_, it))| (side, *it));
            if !sides.iter().all(|(side, _)| seating.sides().any(|it| it == *side)) {
                *sides = totals.collect();
            }
            true
        }
        _ => true,
    });
    steps.retain_mut(|step| match step {
        Step::Act(seat, _) => take_place(seat, seating),
        Step::Deal(Dealt { piles, .. }) => {
            piles.retain_mut(|(pile, _)| {
                Dealt::seat_of(pile).is_none_or(|mut seat| {
                    take_place(&mut seat, seating).then(|| *pile = seat.to_string()).is_some()
                })
            });
            true
        }
        Step::Table => true,
    });
}

fn take_place(seat: &mut Seat, seating: Seating) -> bool {
    let is_there = seat.index() < seating.count();
    *seat = seating.seat(seat.index());
    is_there
}
