//! The Rust games that a new one starts from.

use super::{changes::Changes, name::Name};

/// The kind of game that is written in Rust.
#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Template {
    /// Tricks, as in Whist
    Trick,
    /// A stock and a discard pile, as in Crazy Eights or Rummy
    Draw,
}

impl Template {
    pub fn game(self) -> &'static str {
        match self {
            Template::Trick => include_str!("templates/game.rs"),
            Template::Draw => include_str!("templates/draw/game.rs"),
        }
    }

    /// Its name, its text and its snapshot.
    fn scenario(self) -> [&'static str; 3] {
        match self {
            Template::Trick => [
                "first-trick",
                include_str!("templates/first-trick.yaml"),
                include_str!("templates/first-trick.snap.in"),
            ],
            Template::Draw => [
                "first-draw",
                include_str!("templates/draw/first-draw.yaml"),
                include_str!("templates/draw/first-draw.snap.in"),
            ],
        }
    }
}

/// Adds the scenario and its snapshot, which lie in the same place in either kind of project.
pub(super) fn add_scenario(changes: &mut Changes, name: &Name, shape: Template) {
    let (game, [title, scenario, snapshot]) = (&name.game, shape.scenario());
    changes.file(&format!("seeds/{game}/{title}.yaml"), name.fill(scenario));
    changes.file(&format!("snapshots/{game}__{title}.snap"), name.fill(snapshot));
}
