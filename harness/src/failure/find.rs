//! Searching for a match that reaches a situation.

use super::shrink::{Goal, SHRINKING_STEPS, shrink};
use crate::contract::spelling;
use crate::driver::Played;
use crate::engine::{Checks, Recording};
use crate::results::Subject;
use crate::scenario::{Ending, Writer};
use std::ops::Range;

/// A short scenario that reaches the situation, from the first of the seeds that does.
pub(crate) fn find(
    subject: &Subject,
    situation: &str,
    seeds: Range<u64>,
) -> Result<Option<String>, String> {
    let about = &subject.game.about;
    let (situation, name) = spelling::find("situation", situation, &about.situations, |name| name)?;
    let reaching = |seed: u64, checks: Checks, recording: Recording| {
        let conditions = subject.conditions(checks, recording);
        let played = subject.game.play(subject.plan(seed), conditions, &mut |live| {
            while !live.has_reached(situation) && !live.is_done() {
                live.play_on(1)?;
            }
            Ok(())
        });
        Some(played).filter(|played| Goal::Reach(situation).is_met_by(played))
    };
    let mut quick = seeds.filter(|seed| reaching(*seed, Checks::Fast, Recording::Off).is_some());
    let found = quick.find_map(|seed| reaching(seed, Checks::Deep, Recording::Steps));
    let (goal, mut steps) = (Goal::Reach(situation), SHRINKING_STEPS);
    let best = found.map(|played| shrink(subject, goal, Checks::Deep, played, &mut steps));
    Ok(best.and_then(|Played { plan, frames, table, .. }| {
        let (title, ending) = (format!("Reaches {name}"), Ending::At(table.as_ref()?));
        Some(
            Writer { about, plan: &plan, plant: None, title: Some(&title), ending }
                .with_steps(&frames),
        )
    }))
}
