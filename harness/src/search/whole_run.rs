//! Checks that only a whole run can fail: even dealing, bots that finish, and coverage.

use super::{Finding, GameResult};
use crate::driver::{DUE_UNIT, Fault, is_uneven};
use crate::laws::Check;

impl GameResult {
    /// Judges the totals. The verdicts on any parts that they were added from no longer count.
    pub fn judge(&mut self, require_coverage: bool) {
        let is_verdict = |finding: &Finding| {
            finding.seed.is_none()
                && [Check::FairDeal, Check::Budget, Check::Coverage]
                    .iter()
                    .any(|check| finding.fault.is(*check))
        };
        self.failures.retain(|finding| !is_verdict(finding));
        // Failing matches stop short, so what they didn't reach says nothing more.
        let coverage = self.coverage().filter(|_| require_coverage && self.failures.is_empty());
        for fault in
            [self.uneven_dealing(), self.too_few_finished(), coverage].into_iter().flatten()
        {
            if self.failures.iter().all(|finding| finding.fault.law != fault.law) {
                self.failures.push(Finding::new(fault, None));
            }
        }
    }

    fn uneven_dealing(&self) -> Option<Fault> {
        let cells = self.dealt.iter().flat_map(|(seat, cards)| {
            cards.iter().map(move |(card, (got, due))| (seat, card, *got, *due))
        });
        let uneven = cells.filter(|(.., got, due)| is_uneven(*got, *due));
        let (seat, card, got, due) =
            uneven.max_by_key(|(.., got, due)| got.abs_diff(due / DUE_UNIT))?;
        let expected = format!("{card} to be dealt to {seat} about {} times", due / DUE_UNIT);
        Some(verdict(
            Check::FairDeal,
            expected,
            format!("{got} times, which is beyond chance"),
            None,
        ))
    }

    fn too_few_finished(&self) -> Option<Fault> {
        let (percent, finished) =
            (self.percent_finishing?, self.matches.saturating_sub(self.cut_off));
        let advice = "the bots seldom finish: add a style that does with `.bot(..)` and `.finishing(..)`, or raise the budget";
        (u128::from(finished) * 100 < u128::from(self.matches) * u128::from(percent)).then(|| {
            let found = format!("{finished} of {}", self.matches);
            verdict(
                Check::Budget,
                format!("at least {percent}% of matches to finish within the budget"),
                found,
                Some(advice),
            )
        })
    }

    fn coverage(&self) -> Option<Fault> {
        let unreached = self.unreached();
        let advice = "steer matches there with `.near_end(..)`, `.skew(..)`, `.bot(..)` or an option's `.vary(..)`; if it can't happen, mend its test or remove it";
        (!unreached.is_empty()).then(|| {
            let found =
                format!("that {} matches never reached: {}", self.matches, unreached.join(", "));
            verdict(
                Check::Coverage,
                "every situation, transition and law to be exercised".into(),
                found,
                Some(advice),
            )
        })
    }
}

pub(super) fn verdict(
    check: Check,
    expected: String,
    found: String,
    advice: Option<&str>,
) -> Fault {
    Fault {
        law: check.name().into(),
        step: None,
        expected,
        found,
        advice: advice.map(String::from),
        cards: Vec::new(),
    }
}
