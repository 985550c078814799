//! Self-contained pages for a replay and for a run.
//!
//! A page is fixed markup, styles and scripts around one block of JSON. Users' text is only ever in
//! that block, and the scripts only ever make text nodes of it.

mod handout;
mod page;
mod run;

use super::Commands;
use crate::results::RunResult;
pub(crate) use handout::{Handout, file_name};
pub(crate) use page::is_page;
use page::{View, page};
use serde::Serialize;
use serde_json::json;

const REPLAY: View = View {
    name: "replay",
    body: include_str!("replay/body.html"),
    styles: &[include_str!("replay/replay.css"), include_str!("replay/table.css")],
    scripts: &[
        include_str!("replay/match.js"),
        include_str!("replay/cards.js"),
        include_str!("replay/table.js"),
        include_str!("replay/panels.js"),
        include_str!("replay/engines.js"),
        include_str!("replay/sheets.js"),
        include_str!("replay/replay.js"),
    ],
};

const RUN: View = View {
    name: "run",
    body: "<main></main>\n",
    styles: &[include_str!("run/run.css")],
    scripts: &[
        include_str!("run/diagram.js"),
        include_str!("run/causes.js"),
        include_str!("run/run.js"),
    ],
};

/// What a replay's page has besides its match.
#[derive(Default, Serialize)]
pub(crate) struct Framing {
    /// The seat that it was made for.
    pub seat: Option<String>,
    /// Where it opens.
    pub step: Option<usize>,
    pub handout: Option<Handout>,
    pub seed_command: Option<String>,
    pub stopped: Option<Stopped>,
}

/// A case that fails at one of its own lines, such as an `expect`.
#[derive(Serialize)]
pub(crate) struct Stopped {
    pub place: String,
    pub reason: Option<String>,
}

/// A card table to step through, given a [`film`](crate::results::film).
pub(crate) fn replay_page(mut film: String, framing: &Framing) -> String {
    // Both are JSON objects, and they join as one.
    film.pop();
    film.extend([",", &json!(framing).to_string()[1..]]);
    page(&[REPLAY], "mount(\"replay\", pageData);", film)
}

/// Each game's verdict, failures, gaps and counts, with a replay of each cause.
pub(crate) fn run_page(
    result: &RunResult,
    incomplete: Option<String>,
    commands: &Commands,
) -> String {
    let data = run::data(result, incomplete, commands);
    page(&[RUN, REPLAY], include_str!("run/route.js"), data.to_string())
}
