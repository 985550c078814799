//! All the failures of a run: the commonest few in full, and a few lines for each other cause.

use super::failure::Entry;
use super::terminal::in_ci;
use super::{Commands, Line, lines};
use crate::engine::Fault;
use crate::results::{FailureResult, GameResult};
use std::{cmp::Reverse, ops::Range};

/// How many failures get a whole screen.
pub(crate) const MOST_IN_FULL: usize = 3;

/// Sorts failures by their commonest causes, with those of the whole run last.
pub(super) fn by_commonest(failure: &FailureResult) -> impl Ord + use<> {
    let counts = failure.causes.iter().map(|cause| cause.account.count);
    Reverse((failure.account.seed.is_some(), counts.max()))
}

/// Begins with a blank line, unless nothing failed. Each game comes with the seeds that it played.
pub(crate) fn failures_for_log(
    games: &[(&GameResult, Range<u64>)],
    verbose: bool,
    commands: &Commands,
) -> Vec<Line> {
    let mut failures = Vec::from_iter(games.iter().flat_map(|(game, seeds)| {
        game.failures.iter().map(move |failure| (*game, failure, seeds))
    }));
    failures.sort_by_key(|(_, failure, _)| by_commonest(failure));
    let mut all = Vec::new();
    for (place, (game, failure, seeds)) in failures.into_iter().enumerate() {
        for entry in Entry::all(game, failure, seeds) {
            let leads = entry.rank == 0;
            all.push(Line::BLANK);
            all.extend(leads.then(|| annotation(&entry, commands)));
            all.extend(match leads && (verbose || place < MOST_IN_FULL) {
                true => entry.in_full(commands),
                false => entry.in_brief(commands),
            });
            all.extend(scenario(&entry, commands));
        }
    }
    all
}

fn annotation(entry: &Entry<'_>, commands: &Commands) -> Line {
    let Fault { law, expected, found, .. } = &entry.cause.account.fault;
    let message = format!("expected {expected}\nfound {found}\n{}", entry.again(commands));
    Line::Annotation { title: format!("{}: {law}", entry.game.game), place: None, message }
}

/// Only where no file will outlast the run.
fn scenario(entry: &Entry<'_>, commands: &Commands) -> Vec<Line> {
    let account = &entry.cause.account;
    let Some(scenario) = account.scenario.as_ref().filter(|_| in_ci() || account.unsaved.is_some())
    else {
        return Vec::new();
    };
    let heading = format!("# The scenario, to save under seeds/{}/:", entry.game.game);
    let ending = format!("# Replay the seed: {}", entry.again(commands));
    [vec![Line::BLANK, heading.into()], lines(scenario.lines()), vec![ending.into()]].concat()
}
