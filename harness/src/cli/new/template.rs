//! The games that a new one starts from.

use super::{changes::Changes, name::Name};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Template {
    /// Tricks, as in Whist or Hearts
    Trick,
    /// A stock and a discard pile, as in Crazy Eights or Rummy
    Draw,
    /// Any other game: the engine keeps its own state
    Plain,
}

impl Template {
    pub fn game(self) -> &'static str {
        match self {
            Template::Trick => include_str!("templates/game.rs"),
            Template::Draw => include_str!("templates/draw/game.rs"),
            Template::Plain => include_str!("templates/plain/game.rs"),
        }
    }

    /// Its name, its text and its snapshot.
    pub fn scenario(self) -> [&'static str; 3] {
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
            Template::Plain => [
                "first-capture",
                include_str!("templates/plain/first-capture.yaml"),
                include_str!("templates/plain/first-capture.snap.in"),
            ],
        }
    }
}

/// Adds the scenario and its snapshot, which lie in the same place in either kind of project.
pub(super) fn add_scenario(changes: &mut Changes, name: &Name, shape: Template) {
    let (game, [title, scenario, snapshot]) = (&name.game, shape.scenario());
    changes.file(format!("seeds/{game}/{title}.yaml"), name.fill(scenario));
    changes.file(format!("snapshots/{game}__{title}.snap"), name.fill(snapshot));
}

/// Adds a workflow for GitHub Actions, given the steps that test the project.
pub(super) fn add_workflow(changes: &mut Changes, steps: &str) {
    let lines = include_str!("templates/workflows/test.yml").split_inclusive('\n');
    let text = lines.map(|line| if line.trim() == "# STEPS" { steps } else { line }).collect();
    changes.file(".github/workflows/test.yml", text);
}
