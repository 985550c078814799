//! The `mixed` style: a common style for each phase and seat, which the seed chooses.

use crate::bots::{MIXED, seat_styles};
use crate::contract::{Rng, Stream};
use crate::engine::Position;

/// Some mixtures never end a deal or a match, so past these the usual style takes over.
pub(super) const MOST_ACTIONS: i64 = 500;
const MOST_DEALS: u64 = 32;
/// The set-up's streams from here on are the phases'.
const FIRST_STREAM: u64 = 16;

/// The chooser's style in a very long deal. Any style may draw and discard for ever.
#[cold]
pub(super) fn give_way(Position { about, plan, chooser, .. }: &Position<'_>) -> usize {
    match about.give_way_after {
        Some(_) if about.usual_style != MIXED => about.usual_style,
        _ => plan.styles[chooser.index()],
    }
}

/// The phases so far, each with its seats' styles.
#[derive(Default)]
pub(super) struct Mix(Vec<(&'static str, [usize; 16])>);

impl Mix {
    /// What the chooser plays like now, after so many actions of this deal.
    #[inline]
    pub fn style(&mut self, position: &Position<'_>, actions: i64) -> usize {
        let Position { about, status, plan, chooser, counts, .. } = position;
        if actions >= MOST_ACTIONS || counts.deals > MOST_DEALS {
            return if about.usual_style == MIXED { 0 } else { about.usual_style };
        }
        // A phase's name is nearly always one literal, and its address is the quickest to compare.
        match self.0.iter().find(|(phase, _)| std::ptr::eq(*phase, status.phase)) {
            Some((_, styles)) => styles[chooser.index()],
            None => self.choose(status.phase, &about.phases, plan.seed)[chooser.index()],
        }
    }

    #[cold]
    fn choose(&mut self, phase: &'static str, phases: &[&str], seed: u64) -> [usize; 16] {
        let index = phases.iter().position(|known| *known == phase).unwrap_or(phases.len());
        let rng = &mut Rng::stream(seed, Stream::Setup, FIRST_STREAM + index as u64);
        let styles = seat_styles(rng, |rng| rng.below(MIXED as u32) as usize);
        self.0.push((phase, styles));
        styles
    }
}
