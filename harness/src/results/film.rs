//! A whole match as the data of a replay page.

use super::transcript::{Transcript, TranscriptStep};
use crate::driver::{Frame, Played};
use crate::engine::Place;
use serde_json::json;

/// A JSON object, given a match that was recorded with every table.
pub(crate) fn film(transcript: &Transcript, Played { mut pool, frames, .. }: Played) -> String {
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
    });
    // The pool is JSON already, and joins the object as its first key.
    format!("{{\"pool\":{},{}", pool.into_json(), &facts.to_string()[1..])
}
