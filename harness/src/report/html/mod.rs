//! Self-contained pages for a replay and for a run.
//!
//! A page is fixed markup, styles and scripts around one block of JSON. Users' text is only ever in
//! that block, and the scripts only ever make text nodes of it.

mod page;

use super::{Commands, Terminal, failure_report};
use crate::driver::{Frame, Place, Played};
use crate::search::{FailureResult, GameResult, RunResult, Told, Transcript, TranscriptStep};
use page::Page;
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
    Played { mut pool, frames, .. }: Played,
    seat: Option<&str>,
    step: Option<usize>,
) -> String {
    let add = |(step, frame): (&TranscriptStep, Frame)| {
        let fields = [
            ("deal", pool.add(&step.deal)),
            ("opens_deal", pool.add(&step.opens_deal)),
            ("phase", pool.add(&step.phase)),
            ("kind", pool.add(&step.kind)),
            ("seat", pool.add(&step.seat)),
            ("text", pool.add(&step.text)),
            ("log", pool.add(&step.log)),
            ("seen", frame.seen),
            ("picture", frame.picture),
        ];
        pool.add_object(&fields)
    };
    let steps: Vec<Place> = transcript.steps.iter().zip(frames).map(add).collect();
    let Transcript { game, seed, rules, start, bots, skew, seats, opening, table, fault, .. } =
        transcript;
    let opening = opening.as_ref().or(table.as_ref().filter(|_| steps.is_empty()));
    let facts = json!({
        "game": game, "seed": seed, "rules": rules, "start": start, "bots": bots, "skew": skew,
        "seats": seats, "fault": fault, "opening": opening, "steps": steps,
        "seat": seat, "step": step,
    });
    // The pool is JSON already, and joins the object as its first key.
    REPLAY.with(format!("{{\"pool\":{},{}", pool.into_json(), &facts.to_string()[1..]))
}

/// Each game's phase diagram, situations and failures.
pub(crate) fn run_page(result: &RunResult, commands: &Commands) -> String {
    let game = |game: &GameResult| {
        let failure = |failure: &FailureResult| {
            let report = failure_report(game, failure, &result.played_by(game), commands);
            let Told { count, seed, file, scenario, .. } = &failure.told;
            json!({
                "law": failure.law(), "count": count, "seed": seed,
                "report": Terminal::default().render(&report),
                "file": file, "scenario": scenario,
            })
        };
        let mut shown = json!(game);
        shown["failures"] = game.failures.iter().map(failure).collect();
        // The page has no use for the largest field.
        shown["dealt"].take();
        shown
    };
    let RunResult { version, complete, seeds, shard, games, .. } = result;
    let data = json!({
        "version": version, "complete": complete, "seeds": seeds, "shard": shard,
        "games": games.iter().map(game).collect::<Vec<_>>(),
    });
    RUN.with(data.to_string())
}
