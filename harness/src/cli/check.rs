//! `misdeal check`.

use super::Exit;
use super::args::CheckArgs;
use super::console::{self, Console};
use super::outputs::{self, Kind};
use crate::contract::spelling::{clipped, quoted};
use crate::driver::AnyGame;
use crate::report::{Commands, Line, case_report, lines, place};
use crate::search::{Case, CaseFile, CaseStatus, Host, case_files, check_files, interrupt};
use serde::Serialize;

#[derive(Default, Serialize)]
struct CheckResult {
    complete: bool,
    passed: u64,
    failed: u64,
    skipped: u64,
    /// Of those that failed, how many were bad input.
    invalid: u64,
    cases: Vec<Case>,
}

pub(super) fn check(
    games: &[AnyGame],
    args: &CheckArgs,
    commands: &Commands,
) -> Result<Exit, String> {
    let flags = args.engine.flags();
    flags.subjects(games, &[])?;
    let (mut files, mut unusable) = (Vec::new(), Vec::new());
    for path in &args.paths {
        match case_files(games, path) {
            Ok(found) => files.extend(found),
            Err(case) => unusable.push(*case),
        }
    }
    let console = Console::beside(
        &[(Kind::Json, &args.json)],
        &files.iter().map(CaseFile::path).collect::<Vec<_>>(),
    )?;
    interrupt::note_only();

    let (mut result, mut said) = (CheckResult::default(), Ok(()));
    let mut was_planted = false;
    let mut note = |case: Case| {
        was_planted |= case.planted && case.status != CaseStatus::Skipped;
        let (count, text) = match case.status {
            CaseStatus::Passed => (&mut result.passed, Vec::new()),
            CaseStatus::Failed => {
                let mut report = case_report(&case, &flags, commands);
                report.extend(case.scene.is_some().then_some(Line::BLANK));
                (&mut result.failed, report)
            }
            CaseStatus::Skipped => {
                let reason = clipped(&case.message, 300);
                (&mut result.skipped, lines([format!("skipped {}: {reason}", place(&case))]))
            }
        };
        *count += 1;
        result.invalid += u64::from(case.invalid);
        if case.invalid {
            console::to_stderr(&text);
        } else if said.is_ok() && !text.is_empty() {
            said = console.say(&text);
        }
        if args.json.is_some() {
            result.cases.push(Case { scene: None, ..case });
        }
    };
    unusable.into_iter().for_each(&mut note);
    check_files(
        Host { games, isolated: true, engine: flags.engine.as_ref() },
        files,
        args.checks,
        flags.plant.as_deref(),
        &mut note,
    )?;

    result.complete = !interrupt::is_raised();
    let incomplete = (!result.complete).then(|| "Incomplete: the check was interrupted.".into());
    let CheckResult { passed, failed, skipped, .. } = result;
    let totals = format!("{passed} passed, {failed} failed, {skipped} skipped");
    said.and(console.say(&lines(incomplete.into_iter().chain([totals]))))
        .and(outputs::write_json(args.json.as_ref(), &result))?;
    match (result, &flags.plant) {
        (CheckResult { complete: false, .. }, _) => Ok(Exit::Interrupted),
        (CheckResult { invalid: 1.., .. }, _) => Ok(Exit::BadInput),
        (CheckResult { failed: 1.., .. }, _) => Ok(Exit::Failed),
        (CheckResult { passed: 0, .. }, _) => {
            Err("every case was skipped, so nothing was checked".into())
        }
        (_, Some(bug)) if !was_planted => Err(format!(
            "no case that was played is of a game with the bug {}, so --plant checked nothing",
            quoted(bug)
        )),
        _ => Ok(Exit::Held),
    }
}
