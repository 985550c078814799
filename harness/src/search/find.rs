//! Searching for a match that reaches a situation.

use super::Subject;
use super::shrink::{Goal, Line, shrink};
use crate::contract::spelling;
use crate::driver::{Checks, Played, Recording, Tally, When};
use crate::scenario::{Ending, Script};
use std::ops::Range;

/// A short scenario that reaches the situation, from the first of the seeds that does.
pub(crate) fn find(
    subject: &Subject,
    situation: &str,
    seeds: Range<u64>,
) -> Result<Option<String>, String> {
    let (game, about) = (&subject.game.0, subject.game.0.about());
    let (situation, name) = spelling::find("situation", situation, &about.situations, |name| name)?;
    let mut tally = Tally::new(about);
    let reaches = |seed: &u64| {
        let before = tally.situations[situation];
        let _ = game.simulate(
            subject.plan(*seed),
            subject.conditions(Checks::Fast, Recording::Off),
            &mut tally,
        );
        tally.situations[situation] > before
    };
    let line =
        seeds.filter(reaches).find_map(|seed| play_until(subject, seed, situation).ok().flatten());
    let line = line.map(|line| shrink(subject, Goal::Reach(situation), line));
    Ok(line.and_then(|line| {
        let (title, ending) = (format!("Reaches {name}"), Ending::At(line.table.as_ref()?));
        Some(
            Script { about, plan: &line.plan, plant: None, title: Some(&title), ending }
                .with_steps(&line.frames),
        )
    }))
}

fn play_until(subject: &Subject, seed: u64, situation: usize) -> Played<Option<Line>> {
    let plan = subject.plan(seed);
    let mut live =
        subject.game.0.begin(plan.clone(), subject.conditions(Checks::Deep, Recording::Moves))?;
    live.open()?;
    while !live.has_reached(situation) && !live.is_done() {
        live.auto_step()?;
    }
    Ok(live.has_reached(situation).then(|| Line {
        plan,
        frames: live.history().to_vec(),
        fault: None,
        table: live.picture(When::Now),
    }))
}
