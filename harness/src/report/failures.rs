//! All the failures of a run: the first few in full, and a line for each of the others.

use super::failure::{again, cause_report, first_report, one_line, warning_lines};
use super::layout::{counted, need_phrase};
use super::terminal::in_ci;
use super::{Commands, Line, lines};
use crate::contract::spelling::clipped;
use crate::engine::Fault;
use crate::results::{Account, FailureResult, GameResult};
use std::ops::Range;

/// How many failures get more than a line.
pub(crate) const MOST_IN_FULL: usize = 3;

/// One cause of one failure.
struct Entry<'a> {
    game: &'a GameResult,
    seeds: &'a Range<u64>,
    failure: &'a FailureResult,
    cause: usize,
}

/// Begins with a blank line, unless nothing failed. Each game comes with the seeds that it played.
pub(crate) fn failures_for_log(
    games: &[(&GameResult, Range<u64>)],
    verbose: bool,
    commands: &Commands,
) -> Vec<Line> {
    let mut entries = Vec::new();
    for (game, seeds) in games {
        for failure in &game.failures {
            let causes = 0..failure.causes.len().max(1);
            entries.extend(causes.map(|cause| Entry { game, seeds, failure, cause }));
        }
    }
    // Another law tells more than another cause of the same one.
    let mut ranked = Vec::from_iter(0..entries.len());
    ranked.sort_by_key(|place| entries[*place].cause);
    ranked.truncate(MOST_IN_FULL);
    let (in_full, brief): (Vec<_>, Vec<_>) =
        entries.iter().enumerate().partition(|(place, _)| verbose || ranked.contains(place));

    let mut all = Vec::new();
    for (_, entry) in in_full {
        all.push(Line::BLANK);
        all.extend(entry.annotation(commands));
        all.extend(entry.report(commands));
        all.extend(entry.scenario(commands));
    }
    all.extend((!brief.is_empty()).then_some(Line::BLANK));
    for (_, entry) in &brief {
        all.extend(entry.annotation(commands).into_iter().chain([entry.line(commands)]));
        all.extend(warning_lines(entry.account()));
    }
    all.extend(brief.iter().flat_map(|(_, entry)| entry.scenario(commands)));
    all
}

impl Entry<'_> {
    fn account(&self) -> &Account {
        self.failure.causes.get(self.cause).map_or(&self.failure.account, |cause| &cause.account)
    }

    fn again(&self, commands: &Commands) -> String {
        again(self.game, self.account(), self.seeds, commands)
    }

    /// One for each law.
    fn annotation(&self, commands: &Commands) -> Option<Line> {
        let Fault { law, expected, found, .. } = &self.account().fault;
        let message = format!("expected {expected}\nfound {found}\n{}", self.again(commands));
        let title = format!("{}: {law}", self.game.game);
        (self.cause == 0).then_some(Line::Annotation { title, place: None, message })
    }

    fn report(&self, commands: &Commands) -> Vec<Line> {
        let Entry { game, seeds, failure, cause } = *self;
        match cause {
            0 => first_report(game, failure, seeds, commands),
            _ => cause_report(game, failure, cause, seeds, commands),
        }
    }

    fn line(&self, commands: &Commands) -> Line {
        let (Account { fault, seed, count, file, .. }, game) = (self.account(), self.game);
        let needs = self.failure.causes.get(self.cause).into_iter().flat_map(|it| &it.needs);
        let place = seed.map(|seed| format!("seed {seed}, in {}", counted(*count, "match")));
        let facts =
            [fault.law.clone()].into_iter().chain(place).chain(needs.map(|it| need_phrase(it)));
        let text = format!("{}: {}", game.game, Vec::from_iter(facts).join(", "));
        let saved = file.as_ref().filter(|_| !in_ci());
        let replay = saved.and_then(|file| commands.replay_file(file, 1, &game.settings));
        one_line(&clipped(&text, 1200), replay.or_else(|| Some(self.again(commands))))
    }

    /// Only where no file will outlast the run.
    fn scenario(&self, commands: &Commands) -> Vec<Line> {
        let account = self.account();
        let Some(scenario) =
            account.scenario.as_ref().filter(|_| in_ci() || account.unsaved.is_some())
        else {
            return Vec::new();
        };
        let heading = format!("# The scenario, to save under seeds/{}/:", self.game.game);
        let ending = format!("# Replay the seed: {}", self.again(commands));
        [vec![Line::BLANK, heading.into()], lines(scenario.lines()), vec![ending.into()]].concat()
    }
}
