//! A whole match as the data of a replay page.

use super::transcript::{Transcript, TranscriptStep};
use crate::contract::Seat;
use crate::driver::{Frame, Played};
use crate::engine::{Picture, Place, Pool};
use serde_json::{Value, json};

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
    joined(pool, &facts)
}

/// The same, with only what one seat had seen after so many steps. It is built up from nothing, so
/// that whatever a match gains later stays out of it.
pub(crate) fn seat_film(
    transcript: &Transcript,
    played: &Played,
    seat: Seat,
    last: usize,
) -> String {
    let (name, mut pool) = (seat.to_string(), Pool::default());
    let face_down = |mut picture: Picture| {
        let hidden = picture.zones.iter_mut().filter(|zone| !zone.viewers.contains(&name));
        hidden.flat_map(|zone| &mut zone.cards).for_each(String::clear);
        picture
    };
    let add = |(step, frame): (&TranscriptStep, &Frame)| {
        let told = played.pool.get::<Vec<Vec<String>>>(frame.seen);
        pool.add(&json!({
            "deal": step.deal, "opens_deal": step.opens_deal, "phase": step.phase,
            "kind": step.kind, "seat": step.seat,
            "text": (step.seat.as_ref() == Some(&name)).then_some(&step.text),
            "log": told.and_then(|told| told.into_iter().nth(seat.index())).unwrap_or_default(),
            "picture": played.pool.get(frame.picture).map(face_down),
        }))
    };
    let steps = Vec::from_iter(transcript.steps.iter().zip(&played.frames).take(last).map(add));
    let Transcript { game, rules, start, seats, opening, fault, .. } = transcript;
    let fault = fault.as_ref().filter(|_| last == transcript.steps.len());
    let facts = json!({
        "game": game, "rules": rules, "start": start, "seats": seats, "steps": steps,
        "fault": fault.map(|it| json!({ "law": it.law, "step": it.step, "cards": [] })),
        "opening": opening.clone().map(face_down),
    });
    joined(pool, &facts)
}

fn joined(pool: Pool, facts: &Value) -> String {
    // The pool is JSON already, and joins the object as its first key.
    format!("{{\"pool\":{},{}", pool.into_json(), &facts.to_string()[1..])
}
