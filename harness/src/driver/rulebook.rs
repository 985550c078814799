//! A spec made ready to play: checked, and with each step's laws looked up beforehand.

use crate::contract::Game;
use crate::laws::Check;
use crate::spec::{About, Engine, Spec};

pub(super) struct Rulebook<G: Game> {
    pub spec: Spec<G>,
    pub about: About,
    /// The first mistake in the spec.
    pub mistake: Option<String>,
    sound: Engine<G>,
    /// A row for each phase that a step leaves, and a last one for the start of a match.
    edges: Vec<Edge>,
}

/// What a step from one phase to another sets off.
pub(super) struct Edge {
    pub allowed: bool,
    pub transition: Option<usize>,
    pub laws: Vec<usize>,
    pub situations: Vec<usize>,
}

impl<G: Game> Rulebook<G> {
    pub fn new(mut spec: Spec<G>) -> Rulebook<G> {
        let about = About::of(&spec);
        let mistake = about.validate(&spec).and_then(|()| spec.notation.index()).err();
        let mut edges = Vec::new();
        for from in about.phases.iter().copied().map(Some).chain([None]) {
            for to in about.phases.iter().copied() {
                let transition =
                    about.transitions.iter().position(|known| Some(*known) == from.zip(Some(to)));
                edges.push(Edge {
                    allowed: transition.is_some()
                        || !about.checks(Check::Transitions.name())
                        || from.is_none_or(|from| from == to),
                    transition,
                    laws: (0..spec.laws.len())
                        .filter(|law| spec.laws[*law].trigger.fires(from, to))
                        .collect(),
                    situations: (0..spec.situations.len())
                        .filter(|it| spec.situations[*it].trigger.fires(from, to))
                        .collect(),
                });
            }
        }
        Rulebook { spec, about, mistake, sound: Engine::SOUND, edges }
    }

    /// The row of `edges` that a match begins in.
    pub fn no_phase(&self) -> usize {
        self.about.phases.len()
    }

    #[inline(always)]
    pub fn edge(&self, from: usize, to: usize) -> &Edge {
        &self.edges[from.wrapping_mul(self.about.phases.len()).wrapping_add(to)]
    }

    pub fn engine(&self, bug: Option<usize>) -> &Engine<G> {
        bug.map_or(&self.sound, |bug| &self.spec.bugs[bug].engine)
    }
}
