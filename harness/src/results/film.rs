//! A whole match as the data of a replay page.

use super::marking::marked;
use super::transcript::{Transcript, TranscriptStep};
use crate::checks::is_difference;
use crate::contract::Seat;
use crate::driver::{Frame, Played};
use crate::engine::{Picture, Place, Pool, Total};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// A step takes some 250 bytes of a result, and of a run's page.
pub(crate) const MOST_FILMED_STEPS: usize = 5_000;

/// A JSON object, given a match that was recorded with every table.
pub(crate) fn film(transcript: &Transcript, played: Played) -> String {
    let differences = Vec::from_iter(played.faults().filter(|it| is_difference(it)).cloned());
    let Played { mut pool, frames, follower_opening, .. } = played;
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
            ("engine", frame.follower),
        ];
        pool.add_object(&fields)
    };
    let steps: Vec<Place> = transcript.steps.iter().zip(frames).map(add).collect();
    let Transcript {
        game,
        seed,
        rules,
        start,
        bots,
        skew,
        seats,
        opening,
        table,
        reference,
        fault,
        ..
    } = transcript;
    let opening = opening.as_ref().or(table.as_ref().filter(|_| steps.is_empty()));
    let leaked = fault.as_ref().and_then(|it| it.leaked.as_deref());
    let facts = json!({
        "game": game, "seed": seed, "rules": rules, "start": start, "bots": bots, "skew": skew,
        "seats": seats, "fault": fault, "opening": opening, "steps": steps,
        "reference": reference, "engine_opening": follower_opening, "differences": differences,
        "leak": leaked.map(|it| json!({ "viewer": it.viewer, "texts": marked(it) })),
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
        picture.optional.retain(|(seat, _)| *seat == name);
        picture
    };
    // Only its reference knows which of a compared engine's cards a seat may see.
    let bare = |it: Picture| face_down(Picture { zones: Vec::new(), counters: Vec::new(), ..it });
    let add = |(step, frame): (&TranscriptStep, &Frame)| {
        let told = played.pool.get::<Vec<Vec<String>>>(frame.seen);
        let view = played.view(frame, seat);
        pool.add(&json!({
            "deal": step.deal, "opens_deal": step.opens_deal, "phase": step.phase,
            "kind": step.kind, "seat": step.seat,
            "text": (step.seat.as_ref() == Some(&name)).then_some(&step.text),
            "log": told.and_then(|told| told.into_iter().nth(seat.index())).unwrap_or_default(),
            "picture": played.pool.get(frame.picture).map(face_down),
            "engine": played.pool.get(frame.follower).map(bare),
            // By line, since most of a view stays as it was and the pool keeps each line once.
            "view": view.as_ref().map(|view| Vec::from_iter(view.lines())),
        }))
    };
    let steps = Vec::from_iter(transcript.steps.iter().zip(&played.frames).take(last).map(add));
    let Transcript { game, rules, start, seats, opening, reference, fault, .. } = transcript;
    let fault = fault.as_ref().filter(|_| last == transcript.steps.len());
    let facts = json!({
        "game": game, "rules": rules, "start": start, "seats": seats, "steps": steps,
        "fault": fault.map(|it| json!({ "law": it.law, "step": it.step, "cards": [] })),
        "opening": opening.clone().map(face_down),
        "reference": reference, "engine_opening": played.follower_opening.clone().map(bare),
    });
    joined(pool, &facts)
}

/// That of a case which failed before any match could begin.
pub(crate) fn empty_film(title: &str) -> String {
    joined(Pool::default(), &json!({ "game": title, "seats": [], "steps": [], "opening": null }))
}

/// Gives a match's last step the totals that its record states, as after a claim, if they are others.
pub(crate) fn credit(played: &mut Played, totals: &BTreeMap<String, Total>) -> Option<()> {
    let Played { frames, pool, .. } = played;
    let last = frames.last_mut()?;
    let mut picture = pool.get::<Picture>(last.picture)?;
    let as_played = picture.scores.clone();
    for score in &mut picture.scores {
        score.value = totals.get(score.owner.as_ref()?)?.to_string();
    }
    (picture.scores != as_played).then_some(())?;
    let line = format!("play stops here, and the record's result scores {}", picture.totals_text());
    let mut told = pool.get::<Vec<Vec<String>>>(last.seen)?;
    told.iter_mut().chain([&mut last.log]).for_each(|lines| lines.push(line.clone()));
    (last.picture, last.seen) = (pool.add(&picture), pool.add(&told));
    if last.follower != Place::default() {
        let scores = picture.scores;
        last.follower = pool.add(&Picture { scores, ..pool.get(last.follower)? });
    }
    Some(())
}

fn joined(pool: Pool, facts: &Value) -> String {
    // The pool is JSON already, and joins the object as its first key.
    format!("{{\"pool\":{},{}", pool.into_json(), &facts.to_string()[1..])
}
