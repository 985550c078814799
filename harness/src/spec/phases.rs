//! A game's phases, and which may follow which.

/// Each phase with those that may follow it, in the order in which they were first named.
#[derive(Default)]
pub(crate) struct Phases(Vec<(&'static str, Vec<&'static str>)>);

impl Phases {
    pub fn declare(&mut self, phase: &'static str, next: &[&'static str]) {
        for named in [phase].iter().chain(next) {
            if !self.0.iter().any(|(known, _)| known == named) {
                self.0.push((named, Vec::new()));
            }
        }
        for (_, known) in self.0.iter_mut().filter(|(known, _)| *known == phase) {
            for to in next {
                if *to != phase && !known.contains(to) {
                    known.push(to);
                }
            }
        }
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.0.iter().map(|(phase, _)| *phase).collect()
    }

    pub fn transitions(&self) -> Vec<(&'static str, &'static str)> {
        self.0.iter().flat_map(|(from, next)| next.iter().map(|to| (*from, *to))).collect()
    }
}
