//! What a result may claim: only what was tried on the engine under test.

use super::flags::Subject;
use crate::checks::ready::ready_needs;
use crate::checks::{Check, Fit, LEAK_METHODS, Lack};
use crate::engine::{Checks, Tally};
use crate::laws::ready::{PERFECT_RECALL, SYMMETRIC};
use std::collections::BTreeMap;

/// How often each law and check was exercised, and what it would take to run the others.
#[derive(Default)]
pub(super) struct Claims {
    pub laws: BTreeMap<String, u64>,
    pub checks: BTreeMap<String, u64>,
    pub leak_methods: BTreeMap<String, u64>,
    pub unchecked: BTreeMap<String, String>,
    pub lacks: BTreeMap<String, Lack>,
}

impl Claims {
    pub fn of(subject: &Subject, tally: &Tally) -> Claims {
        let (about, mut claims) = (&subject.game.about, Claims::default());
        let at_level = |level: Checks| match level {
            _ if level <= subject.flags.checks => Fit::Runs,
            Checks::Fast => Fit::Needs(Lack::Level, "--checks fast"),
            _ => Fit::Needs(Lack::Level, "--checks standard"),
        };
        let borrowed = about.reference.unwrap_or_default().laws;
        for (index, (law, count)) in about.laws.iter().zip(&tally.laws).enumerate() {
            let fit = match index < borrowed {
                true if about.own_laws().contains(law) || about.follows_process() => Fit::Moot,
                true if about.is_process() => Fit::IN_RUST,
                // The comparison stands in for the reference's laws.
                true => Fit::Moot,
                false if about.tested.ready.names().any(|name| name == law) => {
                    let plays_again = [SYMMETRIC, PERFECT_RECALL].contains(&&**law);
                    ready_needs(law, about).and(at_level(if plays_again {
                        Checks::Standard
                    } else {
                        Checks::Fast
                    }))
                }
                false => at_level(Checks::Fast),
            };
            if claims.runs(law, fit) {
                claims.laws.insert(law.clone(), *count);
            }
        }
        for check in Check::ALL {
            let (row, whole) = (check.row(), Check::of_law(check.law()).unwrap_or(*check));
            let is_possible = claims.runs(row.name, (row.needs)(about)) && whole.runs_on(about);
            if row.level.is_some_and(|level| is_possible && claims.runs(row.law, at_level(level))) {
                let counts =
                    if check.is_for_outside() { &mut claims.laws } else { &mut claims.checks };
                *counts.entry(row.law.into()).or_default() += tally.checks.0[*check as usize];
            }
        }
        for method in LEAK_METHODS {
            let count = method.checks.iter().map(|it| tally.checks.0[*it as usize]).sum();
            claims.leak_methods.extend((count > 0).then(|| (method.name.into(), count)));
        }
        claims
    }

    /// Notes what it needs, if it doesn't run.
    fn runs(&mut self, name: &str, fit: Fit) -> bool {
        if let Fit::Needs(lack, needs) = fit {
            self.unchecked.insert(name.into(), needs.into());
            self.lacks.insert(name.into(), lack);
        }
        fit == Fit::Runs
    }
}
