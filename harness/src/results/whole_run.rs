//! Checks that only a whole run can fail: set-ups that are played, even dealing, bots that finish, and coverage.

use super::failure::FailureResult;
use super::game::GameResult;
use super::plays::take_undeclared;
use crate::checks::fair_deal::{DUE_UNIT, is_uneven, is_uneven_together};
use crate::checks::{Check, LEAK_METHODS, Lack, LeakMethod, READING, TWINS};
use crate::engine::{Extent, Fault};
use crate::laws::Broken;

impl GameResult {
    /// Judges the totals, and splits each failure by cause. The verdicts on any parts that they were added from no longer count.
    pub fn judge(&mut self, require_coverage: bool) {
        let is_verdict = |failure: &FailureResult| {
            failure.account.seed.is_none()
                && [Check::SetUp, Check::FairDeal, Check::Budget, Check::Coverage]
                    .iter()
                    .any(|check| failure.law() == check.law())
        };
        self.failures.retain(|failure| !is_verdict(failure));
        self.set_idle_checks_aside();
        self.name_further_leak_methods();
        // Failing matches stop short, so what they didn't reach says nothing more.
        let is_whole = self.failures.is_empty() && self.accepted.iter().all(|it| it.stopped == 0);
        let coverage = self.coverage().filter(|_| require_coverage && is_whole);
        let verdicts =
            [self.never_played(), self.uneven_dealing(), self.too_few_finished(), coverage];
        for fault in verdicts.into_iter().flatten() {
            if self.failures.iter().all(|failure| failure.law() != fault.law) {
                self.failures.push(FailureResult::new(fault, None));
            }
        }
        let undeclared = take_undeclared(&mut self.failures);
        let mut failures = std::mem::take(&mut self.failures);
        failures.iter_mut().for_each(|failure| failure.find_causes(self));
        self.failures = failures;
        self.add_undeclared(undeclared);
        // An option is accepted in every match, and another cause of its law in some of the same.
        self.accepted.iter_mut().for_each(|it| it.count = it.count.min(self.matches));
        self.no_longer_occurs = self.unused_files();
    }

    /// A check that was on, and never judged anything, has not been run.
    fn set_idle_checks_aside(&mut self) {
        for (counts, are_laws) in [(&mut self.checks, false), (&mut self.laws, true)] {
            counts.retain(|name, count| {
                let idle = Check::of_law(name).filter(|_| *count == 0).map(Check::row);
                // An idle law is listed as not reached, unless no match might reach it.
                let Some(row) = idle.filter(|row| row.is_optional || !are_laws) else {
                    return true;
                };
                self.unchecked.entry(name.clone()).or_insert(row.idle_without.into());
                self.lacks.insert(name.clone(), Lack::Occasion);
                !row.is_optional
            });
        }
    }

    /// Whether leaks were looked for in an engine that shuffles for itself.
    pub fn only_reads_or_swaps(&self) -> bool {
        self.leak_methods.contains_key(READING) && !self.leak_methods.contains_key(TWINS)
    }

    fn name_further_leak_methods(&mut self) {
        let is_thin = self.only_reads_or_swaps();
        for LeakMethod { name, gap, .. } in LEAK_METHODS {
            let Some((gap, needs)) = gap else { continue };
            if is_thin && !self.leak_methods.contains_key(name) {
                self.unchecked
                    .insert(gap.into(), needs[usize::from(self.settings.tests_process())].into());
                self.lacks.insert(gap.into(), Lack::Other);
            } else {
                self.unchecked.remove(gap);
                self.lacks.remove(gap);
            }
        }
    }

    /// The accepted files whose causes were looked for, and no match had.
    fn unused_files(&self) -> Vec<String> {
        let causes = || self.accepted.iter().flat_map(|it| &it.causes);
        let is_idle =
            |law: &String| self.unchecked.contains_key(law) || self.laws.get(law) == Some(&0);
        let mut accepted = Vec::from_iter(&self.settings.accept);
        accepted.retain(|it| it.cause.as_ref().is_none_or(|cause| !is_idle(&cause.law)));
        let mut files = Vec::from_iter(accepted.iter().map(|it| it.file.clone()));
        files.retain(|file| self.matches > 0 && causes().all(|cause| cause.file != *file));
        files.dedup();
        files
    }

    /// Why a run that broke no law is still no pass.
    pub fn emptiness(&self) -> Option<String> {
        let why = match self {
            GameResult { failures, .. } if !failures.is_empty() => return None,
            GameResult { matches: 0, game, .. } => {
                format!("no match of {game} ended within --time")
            }
            GameResult { decisions: 0, game, .. } => {
                format!("no seat made a decision in any match of {game}")
            }
            _ => return None,
        };
        Some(why + ", so nothing was checked")
    }

    fn never_played(&self) -> Option<Fault> {
        let refused = self.refused.values().filter(|it| it.extent == Extent::Always);
        let found = Vec::from_iter(refused.map(|it| format!("{}: {}", it.example, it.reason)));
        (!found.is_empty()).then(|| {
            let found = format!("that it always refuses {}", found.join("; and "));
            Broken::of_kind("always-refused", "the engine to play each value that it declares", found)
                .advice("accept the value in `Game::new`, or take it out of its `Key`, `.near_end(..)` or `Supported`")
                .of_law(Check::SetUp.law())
                .into()
        })
    }

    fn uneven_dealing(&self) -> Option<Fault> {
        let cells = self.dealt.iter().flat_map(|(seat, cards)| {
            cards.iter().map(move |(card, (got, due))| (seat, card, *got, *due))
        });
        let counts: Vec<(u64, u64)> = cells.clone().map(|(.., got, due)| (got, due)).collect();
        let (seat, card, got, due) = cells
            .max_by_key(|(.., got, due)| (is_uneven(*got, *due), got.abs_diff(due / DUE_UNIT)))?;
        let found = match is_uneven(got, due) {
            true => format!("{got} times, which is beyond chance"),
            false if is_uneven_together(&counts) => format!(
                "{got} times, and so many other cards astray that together they are beyond chance"
            ),
            false => return None,
        };
        let expected = format!("{card} to be dealt to {seat} about {} times", due / DUE_UNIT);
        Some(Broken::of_kind("uneven", expected, found).of_law(Check::FairDeal.law()).into())
    }

    fn too_few_finished(&self) -> Option<Fault> {
        let (percent, finished) =
            (self.percent_finishing?, self.matches.saturating_sub(self.cut_off));
        let advice = "the bots seldom finish: add a style that does with `.bot(..)` and `.finishing(..)`, or raise the budget";
        (u128::from(finished) * 100 < u128::from(self.matches) * u128::from(percent)).then(|| {
            let expected = format!("at least {percent}% of matches to finish within the budget");
            let found = format!("{finished} of {}", self.matches);
            Broken::of_kind("too-few-finish", expected, found)
                .advice(advice)
                .of_law(Check::Budget.law())
                .into()
        })
    }

    fn coverage(&self) -> Option<Fault> {
        let mut unreached = self.unreached();
        unreached.retain(|name| !self.borrowed.contains(name));
        let advice = match self.settings.tests_process() {
            true => {
                "play more seeds, or offer more `options` and `start` keys in the greeting; if a transition of its own can't happen, leave that out"
            }
            false => {
                "steer matches there with `.near_end(..)`, `.skew(..)`, `.bot(..)` or an option's `.vary(..)`; if it can't happen, mend its test or remove it"
            }
        };
        (!unreached.is_empty()).then(|| {
            let found =
                format!("that {} matches never reached: {}", self.matches, unreached.join(", "));
            let expected = "every situation, transition and law to be exercised";
            Broken::of_kind("unreached", expected, found)
                .advice(advice)
                .of_law(Check::Coverage.law())
                .into()
        })
    }
}
