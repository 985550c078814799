//! Other ways to reach the same positions: played again, begun afresh, or saved and restored.

use super::rerun::{Halt, PlayedDeal, Rerun, blame, blaming, exchange_of};
use crate::contract::{Rng, Stream};
use crate::driver::{Checks, Logged, Plan, Review};
use crate::laws::{Broken, Check};
use crate::outside::loan::Loan;
use crate::outside::protocol::{Answer, Request, Saved, to_line};

/// In a deal that is sampled: one position in so many is saved, at `standard` and at `deep`.
const POSITIONS_PER_SAVE: u32 = 24;
const DEEP_SAVES: u32 = 4;

#[derive(Clone, Copy)]
enum Way<'w> {
    Again,
    Afresh,
    Restored(&'w str),
}

impl Way<'_> {
    fn check(self) -> Check {
        match self {
            Way::Again => Check::Repeat,
            Way::Afresh => Check::FreshDeal,
            Way::Restored(_) => Check::Save,
        }
    }

    fn when(self) -> &'static str {
        match self {
            Way::Again => "when the match was played again",
            Way::Afresh => "when the deal was played again, from a `start`",
            Way::Restored(_) => "when the deal was played on from a `restore`",
        }
    }

    fn broken(self, plan: &Plan, first: &Logged, change: &str) -> Broken {
        let (expected, found, advice) = match self {
            Way::Again => (
                "the same match when it is played again".into(),
                format!("that the second time {change}"),
                "look for something that `new` doesn't reset, a clock, or a generator that isn't seeded from the `seed` of `new`",
            ),
            Way::Afresh => (
                format!("the deal to go the same in a new match from {}", plan.setup.start),
                format!("that there {change}"),
                "look for something that is left over from the deal before, or a `start` key that is ignored",
            ),
            Way::Restored(_) => (
                format!("the state that was saved at step {} to play on the same", first.number),
                format!("that once restored {change}"),
                "look for a field that `save` leaves out or `restore` passes over",
            ),
        };
        Broken::new(expected, found).advice(advice).of(self.check())
    }
}

pub(super) fn check_repeat(rerun: &mut Rerun<'_>) -> Result<(), Halt> {
    let Review { plan, log, .. } = rerun.review;
    replay(rerun, Way::Again, plan, log, &[]).map(drop)
}

/// Plays the deal again, and then the rest of it from each state that was saved on the way.
pub(super) fn check_copies(rerun: &mut Rerun<'_>, deal: &PlayedDeal<'_>) -> Result<(), Halt> {
    let PlayedDeal { plan, positions, boundary, .. } = deal;
    let share = if rerun.review.conditions.checks == Checks::Deep { DEEP_SAVES } else { 1 };
    let rng = &mut Rng::stream(deal.key, Stream::Checks, 1);
    let can_save = rerun.review.about.checks(Check::Save.name());
    let saves: Vec<usize> = (*boundary..positions.len())
        .filter(|_| rng.below(POSITIONS_PER_SAVE) < share && can_save)
        .collect();
    let way = if deal.is_afresh { Way::Afresh } else { Way::Again };
    for (index, saved) in saves.iter().zip(replay(rerun, way, plan, positions, &saves)?) {
        replay(rerun, Way::Restored(&saved), plan, &positions[*index..], &[])?;
    }
    Ok(())
}

/// Holds that the engine comes to each position as it did. Gives the states saved at `saves`.
fn replay(
    rerun: &mut Rerun<'_>,
    way: Way<'_>,
    plan: &Plan,
    positions: &[Logged],
    saves: &[usize],
) -> Result<Vec<String>, Halt> {
    let (first, when) = (&positions[0], way.when());
    let loan = &mut blaming(first, when, Loan::of(&rerun.processes.program))?;
    loan.queue(to_line(&rerun.processes.new_match(plan)));
    if let Way::Restored(saved) = way {
        loan.queue(to_line(&Request::Restore { saved: saved.into() }));
    }
    for (index, position) in positions.iter().enumerate() {
        if index > 0 {
            loan.queue(exchange_of(position).request.clone());
        }
        if saves.binary_search(&index).is_ok() {
            loan.queue(to_line(&Request::Save));
        }
    }
    if let Way::Restored(_) = way {
        rerun.hear(loan, first, when)?;
    }
    let mut states = Vec::new();
    for (index, position) in positions.iter().enumerate() {
        let (now, then) = (rerun.hear(loan, position, when)?, exchange_of(position));
        if now.answer != then.answer {
            let now: Answer = blaming(position, when, loan.read(&now))?;
            let then: Answer = blaming(position, when, loan.read(then))?;
            // An engine that deals for itself may rightly take the deal's number into account.
            if matches!(way, Way::Afresh) && now.dealt != then.dealt {
                return Ok(states);
            }
            if let Some(change) = now.departure_from(&then) {
                rerun.review.tally.exercised(way.check());
                return Err(blame(position, way.broken(plan, first, &change)));
            }
        }
        if saves.binary_search(&index).is_ok() {
            let answer = rerun.hear(loan, position, when)?;
            states.push(blaming(position, when, loan.read::<Saved>(&answer))?.saved);
        }
    }
    rerun.review.tally.exercised(way.check());
    Ok(states)
}
