//! What a step from one phase to another sets off, looked up before any match is played.

use crate::spec::About;

/// Indexes into a game's [`About`].
pub(crate) struct Edge {
    pub allowed: bool,
    pub transition: Option<usize>,
    pub laws: Vec<usize>,
    pub situations: Vec<usize>,
}

/// A row for each phase that a step leaves, and a last one for the start of a match.
pub(crate) struct Edges(pub Vec<Edge>);

/// The laws and the situations that a step between two phases sets off.
type Triggered<'a> = &'a dyn Fn(Option<&str>, &str) -> (Vec<usize>, Vec<usize>);

impl Edges {
    pub fn new(about: &About, triggered: Triggered<'_>) -> Edges {
        let mut edges = Vec::new();
        for from in about.phases.iter().copied().map(Some).chain([None]) {
            for to in about.phases.iter().copied() {
                let transition =
                    about.transitions.iter().position(|known| Some(*known) == from.zip(Some(to)));
                let allowed = transition.is_some()
                    || !about.tested.declares_transitions
                    || from.is_none_or(|from| from == to);
                let (laws, situations) = triggered(from, to);
                edges.push(Edge { allowed, transition, laws, situations });
            }
        }
        Edges(edges)
    }

    /// The edge of a step, or with no `from`, of the start. There is none unless the phases are declared.
    pub fn between(&self, about: &About, from: Option<&str>, to: &str) -> Option<&Edge> {
        let index = |phase: &str| about.phases.iter().position(|known| *known == phase);
        let row = from.map_or(Some(about.phases.len()), index)?;
        self.0.get(row * about.phases.len() + index(to)?)
    }
}
