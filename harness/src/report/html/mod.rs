//! Self-contained pages for a replay and for a run.
//!
//! A page is fixed markup, styles and scripts around one block of JSON. Users' text is only ever in
//! that block, and the scripts only ever make text nodes of it.

mod page;
mod pool;

use super::Reporter;
use crate::search::{FailureResult, GameResult, RunResult, Transcript};
use page::Page;
use pool::Pool;
use serde_json::json;

const REPLAY: Page = Page {
    body: include_str!("replay/body.html"),
    styles: &[include_str!("replay/replay.css"), include_str!("replay/table.css")],
    scripts: &[
        include_str!("replay/match.js"),
        include_str!("replay/cards.js"),
        include_str!("replay/table.js"),
        include_str!("replay/panels.js"),
        include_str!("replay/replay.js"),
    ],
};

const RUN: Page = Page {
    body: "<main></main>\n",
    styles: &[include_str!("run/run.css")],
    scripts: &[include_str!("run/diagram.js"), include_str!("run/run.js")],
};

/// A card table to step through. It opens at `step` if given, in `seat`'s view if given.
pub(crate) fn replay_page(
    transcript: &Transcript,
    seat: Option<&str>,
    step: Option<usize>,
) -> String {
    let mut pool = Pool::new();
    let steps: Vec<usize> = transcript.steps.iter().map(|step| pool.add(json!(step))).collect();
    let Transcript { game, seed, rules, start, bots, skew, seats, opening, table, fault, .. } =
        transcript;
    let opening = opening.as_ref().or(table.as_ref().filter(|_| steps.is_empty()));
    REPLAY.with(&json!({
        "game": game, "seed": seed, "rules": rules, "start": start, "bots": bots, "skew": skew,
        "seats": seats, "fault": fault, "opening": opening, "steps": steps,
        "pool": pool.into_entries(), "seat": seat, "step": step,
    }))
}

/// Each game's phase diagram, situations and failures.
pub(crate) fn run_page(result: &RunResult, reporter: &Reporter) -> String {
    let game = |game: &GameResult| {
        let failure = |failure: &FailureResult| {
            json!({
                "law": failure.fault.law, "count": failure.count, "seed": failure.seed,
                "report": reporter.failure_report(game, failure, &result.played_by(game)),
                "file": failure.file, "scenario": failure.scenario,
            })
        };
        let mut shown = json!(game);
        shown["failures"] = game.failures.iter().map(failure).collect();
        // The page has no use for the largest field.
        shown["dealt"].take();
        shown
    };
    let RunResult { version, complete, seeds, shard, games, .. } = result;
    RUN.with(&json!({
        "version": version, "complete": complete, "seeds": seeds, "shard": shard,
        "games": games.iter().map(game).collect::<Vec<_>>(),
    }))
}
