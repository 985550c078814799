//! The data of a run's page. Whatever the terminal says of a run, the page is given in the same words.

use super::handout::{Handout, file_name};
use crate::engine::Fault;
use crate::report::failure::{Entry, again};
use crate::report::failures::by_commonest;
use crate::report::layout::{counted, need_phrase};
use crate::report::summary::{FAILED, NOTHING_CHECKED, OK, leak_text};
use crate::report::{Commands, Terminal};
use crate::results::{
    AcceptedCause, AcceptedResult, CauseResult, FailureResult, Flags, GameResult, RunResult,
    reference_name,
};
use crate::scenario::rule_text;
use serde::Deserialize;
use serde_json::{Value, json};
use std::ops::Range;

/// One game of the run.
struct Section<'a> {
    game: &'a GameResult,
    seeds: Range<u64>,
    /// The run's, with the text of each failure that they accept.
    flags: Flags,
    commands: &'a Commands,
}

/// The fault that a film ends in. Shrinking gives it other cards and totals than its seed had.
fn filmed_fault(film: &Option<String>) -> Option<Fault> {
    #[derive(Deserialize)]
    struct Film {
        fault: Option<Fault>,
    }
    serde_json::from_str::<Film>(film.as_ref()?).ok()?.fault
}

/// Such as ``in 3 matches, only at `moon` ``.
fn extent(count: u64, undeclared: &Option<String>, needs: &[String]) -> String {
    let extent = match undeclared {
        Some(rule) => format!("explained by the house rule `{}`", rule_text(rule)),
        None => format!("in {}", counted(count, "match")),
    };
    Vec::from_iter([extent].into_iter().chain(needs.iter().map(|it| need_phrase(it)))).join(", ")
}

impl<'a> Section<'a> {
    fn new(game: &'a GameResult, result: &RunResult, commands: &'a Commands) -> Section<'a> {
        let mut flags = game.settings.clone();
        // A merge has never read the accepted files, but its shards have kept those that they met.
        for accepted in flags.accept.iter_mut().filter(|it| it.scenario.is_empty()) {
            let own = |result: &'a AcceptedResult| {
                result.causes.iter().find(|it| accepted.is_counted_as(&result.fault.law, it))
            };
            let text = game.accepted.iter().find_map(own).and_then(|it| it.scenario.clone());
            accepted.scenario = text.unwrap_or_default();
        }
        Section { game, seeds: result.played_by(game), flags, commands }
    }

    fn saved_failure(&self, stem: &str, scenario: &str) -> Handout {
        let file = (file_name(&format!("{}-{stem}", self.game.game), "yaml"), scenario.into());
        Handout::of_file(file, 1, &self.flags.for_saved_failure(), self.commands)
    }

    fn cause(&self, entry: Entry<'_>) -> Value {
        let CauseResult { needs, undeclared, account, film, .. } = entry.cause;
        let handout = match account.scenario.as_ref().zip(account.seed) {
            Some((text, seed)) => {
                // One match may show several differences of one law.
                let rank = if entry.rank > 0 {
                    format!("-cause{}", entry.rank + 1)
                } else {
                    String::new()
                };
                self.saved_failure(&format!("{}-seed{seed}{rank}", entry.failure.law()), text)
            }
            None => Handout::of_command(&self.flags, |flags| {
                Some(again(self.game, flags, account, &self.seeds, self.commands))
            }),
        };
        let Fault { expected, found, advice, .. } = &account.fault;
        let shown = filmed_fault(film);
        json!({
            "title": account.seed.map_or("The whole run".into(), |seed| format!("Seed {seed}")),
            "extent": account.seed.map(|_| extent(account.count, undeclared, needs)),
            "expected": shown.as_ref().map_or(expected, |it| &it.expected),
            "found": shown.as_ref().map_or(found, |it| &it.found),
            "advice": advice, "shrunk_steps": account.shrunk_to().filter(|_| shown.is_some()),
            "film": film, "handout": handout,
            "report": Terminal::default().render(&entry.in_full(self.commands)),
        })
    }

    fn failure(&self, failure: &FailureResult) -> Value {
        let causes = Entry::all(self.game, failure, &self.seeds).map(|entry| self.cause(entry));
        // The run went on under an undeclared option, so it didn't count the matches that had that.
        let is_counted = failure.account.seed.is_some()
            && failure.causes.iter().any(|it| it.undeclared.is_none());
        json!({
            "law": failure.law(), "is_accepted": false, "causes": Vec::from_iter(causes),
            "count": is_counted.then_some(failure.account.count),
        })
    }

    fn accepted(&self, accepted: &AcceptedResult) -> Value {
        let cause = |cause: &AcceptedCause| {
            let AcceptedCause { needs, count, file, undeclared, scenario, film, .. } = cause;
            let is_first = *file == accepted.file;
            let fault = filmed_fault(film).or(is_first.then(|| accepted.fault.clone()));
            let stem = format!("accepted-{}-seed{}", accepted.fault.law, cause.seed);
            json!({
                "title": file, "extent": extent(*count, undeclared, &self.game.telling(needs)),
                "expected": fault.as_ref().map(|it| &it.expected),
                "found": fault.as_ref().map(|it| &it.found),
                "film": film, "handout": scenario.as_ref().map(|it| self.saved_failure(&stem, it)),
            })
        };
        json!({
            "law": accepted.fault.law, "is_accepted": true, "count": accepted.count,
            "causes": Vec::from_iter(accepted.causes.iter().map(cause)),
        })
    }

    fn data(&self) -> Value {
        let (game, mut shown) = (self.game, json!(self.game));
        let mut failures = Vec::from_iter(&game.failures);
        failures.sort_by_key(|it| by_commonest(it));
        let failures = failures.into_iter().map(|it| self.failure(it));
        shown["failures"] =
            failures.chain(game.accepted.iter().map(|it| self.accepted(it))).collect();
        shown["seeds"] = game.seeds.to_string().into();
        shown["leaks"] = leak_text(game).into();
        // The films of the last release don't say whose tables they have.
        let compared = game.settings.engine.as_ref().filter(|it| !it.laws_only);
        shown["reference"] = compared.map(|it| reference_name(it.reference.is_some())).into();
        // The page has no use for the largest fields.
        shown["dealt"].take();
        shown["accepted"].take();
        shown
    }
}

/// `incomplete` says why the run stopped early, if it did. Its games must have their verdicts.
pub(super) fn data(result: &RunResult, incomplete: Option<String>, commands: &Commands) -> Value {
    let RunResult { version, shard, games, .. } = result;
    let gravest = [FAILED, NOTHING_CHECKED]
        .into_iter()
        .find(|it| games.iter().any(|game| game.verdict == *it));
    let verdict = gravest.unwrap_or(if incomplete.is_some() { "incomplete" } else { OK });
    let notices = incomplete.into_iter().chain(games.iter().filter_map(GameResult::emptiness));
    json!({
        "version": version, "shard": shard, "verdict": verdict, "notices": Vec::from_iter(notices),
        "games": Vec::from_iter(games.iter().map(|it| Section::new(it, result, commands).data())),
    })
}
