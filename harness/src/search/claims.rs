//! What a result may claim: only what was tried on the engine under test.

use super::Subject;
use crate::driver::{Checks, IN_RUST, Tally};
use crate::laws::Check;
use std::collections::BTreeMap;

/// How often each law and check was exercised, and what it would take to run the others.
#[derive(Default)]
pub(super) struct Claims {
    pub laws: BTreeMap<String, u64>,
    pub checks: BTreeMap<String, u64>,
    pub unchecked: BTreeMap<String, String>,
}

/// What comparing with a reference does in a referee's place.
const REFEREED: [Check; 4] =
    [Check::RefereeEnding, Check::RefereeTurn, Check::RefereeLegal, Check::RefereeScores];

/// The checks that are counted, by the level that turns them on. The others only name failures.
fn level_of(check: Check) -> Option<Checks> {
    use Check::*;
    match check {
        Conservation | Transitions | Stuck | Finished | DistinctActions => Some(Checks::Fast),
        RefereeEnding | RefereeTurn | RefereeLegal | RefereeScores | RefereeEvents
        | RefereeText | RefereeZones => Some(Checks::Standard),
        Actions | Secrets | Client | Save | Undo | Repeat | FreshDeal | FairDeal | Notation => {
            Some(Checks::Standard)
        }
        Draw | Panic | Looping | Budget | Bot | Hang | Crash | Coverage => None,
    }
}

impl Claims {
    pub fn of(subject: &Subject, tally: &Tally) -> Claims {
        let about = &subject.game.about;
        let is_compared_process = about.outside.is_some() && subject.game.follower.is_some();
        let mut claims = Claims::default();
        let Claims { laws, checks, unchecked } = &mut claims;
        unchecked
            .extend(about.unchecked.iter().map(|(it, needs)| (it.to_string(), needs.to_string())));
        if about.against.is_some() {
            unchecked.retain(|name, _| REFEREED.iter().all(|check| check.name() != name));
        }
        let mut claim =
            |counts: &mut BTreeMap<String, u64>, name: &str, count: u64, needs| match needs {
                None => _ = counts.insert(name.into(), count),
                Some(needs) => _ = unchecked.insert(name.into(), String::from(needs)),
            };
        let level_needed = |level: Checks| match level {
            _ if level <= subject.flags.checks => None,
            Checks::Fast => Some("--checks fast"),
            _ => Some("--checks standard"),
        };
        for (index, (law, count)) in about.laws.iter().zip(&tally.laws).enumerate() {
            let needs = match about.outside {
                // The comparison stands in for the reference's laws.
                None if index < about.reference_laws => continue,
                Some(_) => (index < about.reference_laws).then_some(IN_RUST),
                None => level_needed(Checks::Fast),
            };
            claim(laws, law, *count, needs);
        }
        // A game that takes no moves back has nothing for `undo` to say.
        let applies = |check: &&Check| {
            about.checks(check.name()) && (**check != Check::Undo || about.has_undo)
        };
        for check in Check::ALL.iter().filter(applies) {
            let Some(level) = level_of(*check) else { continue };
            let is_out_of_reach = is_compared_process && !Check::OF_PROCESSES.contains(check);
            let needs = if is_out_of_reach { Some(IN_RUST) } else { level_needed(level) };
            claim(checks, check.name(), tally.checks[*check as usize], needs);
        }
        claims
    }
}

/// What a check lacked, if it was on and never had anything to judge.
pub(crate) fn idle_needs(check: &str) -> &'static str {
    match Check::ALL.iter().find(|it| it.name() == check) {
        Some(Check::RefereeEvents) => "Referee::witness, and an event",
        Some(Check::RefereeText) => "Referee::witness_text, and an event",
        Some(Check::RefereeLegal) => "Referee::allows, where actions are sampled",
        Some(Check::RefereeZones) => "Referee::witness_zone",
        Some(Check::Secrets) => "dealt cards that a seat can't see",
        _ => "a match that reaches it",
    }
}
