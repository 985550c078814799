//! A twin's difference is no verdict where nothing said who sees the zone that a swapped card lay in.

use super::program::Program;
use super::protocol::{PositionLine, ZoneLine, read_line};
use super::rerun::exchange_of;
use crate::checks::Check;
use crate::engine::{Position, Swap, fault::unclear_zone};
use crate::laws::Broken;
use std::rc::Rc;

/// `unclear` has the names of the zones that were taken to be face down.
pub(super) fn unless_unclear(
    leak: Broken,
    (program, unclear): (&Program, &[&str]),
    swap: &Swap,
    position: &Position<'_>,
) -> Broken {
    let Some(last) = leak.0.step.filter(|_| leak.0.law.as_deref() == Some(Check::Secrets.law()))
    else {
        return leak;
    };
    let steps = position.log.iter().filter(|it| (swap.first_step..=last).contains(&it.number));
    let lines = steps.filter_map(|it| read_line::<PositionLine>(&exchange_of(it).answer).ok());
    let holds_one = |zone: &ZoneLine| {
        let own = zone.cards.others.iter().filter_map(|it| program.read_card(it).ok());
        own.chain(zone.cards.french.clone()).any(|card| swap.cards.contains(&card))
    };
    let is_unclear = |zone: &Rc<ZoneLine>| {
        zone.seen_by.is_none() && unclear.contains(&&*zone.name) && holds_one(zone)
    };
    let Some(zone) = lines.flat_map(|line| line.zones).flatten().find(is_unclear) else {
        return leak;
    };
    unclear_zone(&swap.viewer.name(), &zone.name)
}
