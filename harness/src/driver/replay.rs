//! Playing steps that are written down: strictly for a record, and leniently for shrinking.

use super::live::Live;
use crate::contract::Turn;
use crate::engine::Step;
use crate::spec::Stop;
use std::borrow::Borrow;

/// Stands for whichever action is listed first. No action prints as this.
pub(crate) const FIRST_ON_OFFER: &str = "";

/// Lets the table take its own steps, but not one in the phase `stop_at`.
pub(crate) fn settle(live: &mut dyn Live, stop_at: Option<&str>) -> Result<(), Stop> {
    settle_until(live, &|live| stop_at == Some(live.status().phase))
}

fn settle_until(live: &mut dyn Live, is_enough: &dyn Fn(&dyn Live) -> bool) -> Result<(), Stop> {
    while live.status().turn == Turn::Table && !is_enough(live) {
        let _always_fits = live.take(&Step::Table)?;
    }
    Ok(())
}

/// Takes each step, and the table's around them. One that doesn't fit is a failure.
pub(crate) fn strictly(
    live: &mut dyn Live,
    steps: impl IntoIterator<Item = impl Borrow<Step>>,
) -> Result<(), Stop> {
    up_to(live, steps, u64::MAX)
}

/// The same, but no further than the step of this number.
pub(crate) fn up_to(
    live: &mut dyn Live,
    steps: impl IntoIterator<Item = impl Borrow<Step>>,
    last: u64,
) -> Result<(), Stop> {
    let (is_enough, mut steps) =
        (|live: &dyn Live| live.position().counts.steps >= last, steps.into_iter());
    settle_until(live, &is_enough)?;
    while !is_enough(live)
        && let Some(step) = steps.next()
    {
        live.take(step.borrow())?.map_err(|misfit| match step.borrow() {
            Step::Act(seat, action) => {
                Stop::failed(0, format!("`{seat} {action}` is refused: {}", misfit.cause))
            }
            Step::Deal(_) | Step::Table => Stop::failed(0, misfit.cause),
        })?;
        settle_until(live, &is_enough)?;
    }
    Ok(())
}

/// Takes whichever of the steps fit, until none does or it `is_enough`.
pub(crate) fn leniently(
    live: &mut dyn Live,
    mut steps: Vec<Step>,
    is_enough: impl Fn(&dyn Live) -> bool,
) -> Result<(), Stop> {
    while !is_enough(live)
        && let Some(step) = next_that_fits(live, &mut steps)?
        && live.take(&step)?.is_ok()
    {}
    Ok(())
}

/// Whether the next step is an optional action that is on offer.
fn is_optional_next(live: &mut dyn Live, left: &[Step]) -> Result<bool, Stop> {
    let Some(Step::Act(seat, action)) = left.first() else { return Ok(false) };
    let is_offered = live.read(|it| it.optional().contains(&(*seat, action.into())))?;
    Ok(is_offered && !live.position().overlooked.shunned.contains(&action.into()))
}

/// A seat takes the first of its steps in this deal that is legal, or else the first on offer.
fn next_that_fits(live: &mut dyn Live, left: &mut Vec<Step>) -> Result<Option<Step>, Stop> {
    let next_deal = left.iter().position(|step| matches!(step, Step::Deal(_)));
    let is_optional = is_optional_next(live, left)?;
    let on_turn = match live.status().turn {
        Turn::Table => return Ok(Some(Step::Table)),
        _ if is_optional => return Ok(Some(left.remove(0))),
        Turn::Chance => {
            let mut step = next_deal.and_then(|place| left.drain(..=place).next_back());
            // After any change, a reshuffle has other cards.
            if let Some(Step::Deal(dealt)) = &mut step {
                dealt.is_loose = true;
            }
            return Ok(step);
        }
        turn => turn.seats(),
    };
    let actions = left.iter().map_while(|step| match step {
        Step::Act(seat, action) => Some((*seat, action)),
        Step::Deal(_) | Step::Table => None,
    });
    let named = actions.clone().map(|(seat, _)| seat).find(|seat| on_turn.contains(*seat));
    let Some(seat) = named.or(on_turn.first()) else { return Ok(None) };
    let (mut legal, mut place) = (live.legal(seat)?, None);
    legal.retain(|action| live.position().overlooked.shunned.iter().all(|it| it != action));
    for (index, (_, action)) in actions.enumerate().filter(|(_, (own, _))| *own == seat) {
        if action == FIRST_ON_OFFER
            || legal.contains(action)
            || live.read(|it| it.about().tested.lists_some && it.allows(seat, action))?
        {
            place = Some(index);
            break;
        }
    }
    Ok(match place.map(|place| left.remove(place)) {
        Some(Step::Act(_, action)) if action != FIRST_ON_OFFER => Some(Step::Act(seat, action)),
        _ => legal.into_iter().next().map(|first| Step::Act(seat, first)),
    })
}
