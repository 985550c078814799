//! `misdeal check`.

use super::args::CheckArgs;
use super::console::{self, Console};
use super::exit::Exit;
use super::outputs::{self, Kind};
use crate::contract::spelling::{clipped, quoted};
use crate::driver::AnyGame;
use crate::report::{Commands, MOST_IN_FULL, case_report, lines, place, while_busy};
use crate::results::Flags;
use crate::run::{Case, CaseFile, CaseStatus, Host, case_files, check_files, interrupt};
use serde::Serialize;

#[derive(Default, Serialize)]
struct CheckResult {
    complete: bool,
    passed: u64,
    failed: u64,
    skipped: u64,
    accepted: u64,
    /// The files of `--accept` that covered no fault.
    no_longer_occurs: Vec<String>,
    /// Of those that failed, how many were bad input.
    invalid: u64,
    cases: Vec<Case>,
}

pub(super) fn check(
    games: &[AnyGame],
    args: &CheckArgs,
    commands: &Commands,
) -> Result<Exit, String> {
    let flags = args.accept.add_to(Flags { checks: args.checks, ..args.engine.flags() }, games)?;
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
    let (mut was_planted, mut scenes) = (false, 0);
    // The file of an option has just shown that the engine still plays it.
    let (options, others): (Vec<_>, Vec<_>) =
        flags.accept.iter().partition(|it| it.option.is_some());
    result.no_longer_occurs = others.iter().map(|it| it.file.clone()).collect();
    result.no_longer_occurs.dedup();
    let mut note = |mut case: Case| {
        let name = case.file.replace(std::path::MAIN_SEPARATOR, "/");
        if case.status == CaseStatus::Passed && options.iter().any(|it| it.file == name) {
            (case.status, case.accepted) = (CaseStatus::Accepted, [name].into());
        }
        was_planted |= case.planted && case.status != CaseStatus::Skipped;
        result.no_longer_occurs.retain(|file| !case.accepted.contains(file));
        let (count, text) = match case.status {
            CaseStatus::Accepted => {
                let files =
                    clipped(&Vec::from_iter(case.accepted.iter().cloned()).join(", "), 1000);
                (&mut result.accepted, lines([format!("accepted {}: as in {files}", place(&case))]))
            }
            CaseStatus::Passed => (&mut result.passed, Vec::new()),
            CaseStatus::Failed => {
                scenes += usize::from(case.scene.is_some());
                (&mut result.failed, case_report(&case, scenes <= MOST_IN_FULL, &flags, commands))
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
            result.cases.push(Case { scene: None, cause: None, is_mended: false, ..case });
        }
    };
    unusable.into_iter().for_each(&mut note);
    let host = Host { games, isolated: true, engine: flags.engine.as_ref() };
    while_busy("checking the files", || check_files(host, files, &flags, &mut note))?;

    result.complete = !interrupt::is_raised();
    let incomplete = (!result.complete).then(|| "Incomplete: the check was interrupted.".into());
    let CheckResult { passed, failed, skipped, accepted, .. } = result;
    let mut totals = format!("{passed} passed, {failed} failed, {skipped} skipped");
    totals.extend((!flags.accept.is_empty()).then(|| format!(", {accepted} accepted")));
    let unused = result.no_longer_occurs.iter().map(|file| {
        format!("accepted, but no longer occurs in these cases: {}", clipped(file, 1000))
    });
    said.and(console.say(&lines(unused.chain(incomplete).chain([totals]))))
        .and(outputs::write_json(args.json.as_ref(), &result))?;
    match (result, &flags.plant) {
        (CheckResult { complete: false, .. }, _) => Ok(Exit::Interrupted),
        (CheckResult { invalid: 1.., .. }, _) => Ok(Exit::BadInput),
        (CheckResult { failed: 1.., .. }, _) => Ok(Exit::Failed),
        (CheckResult { passed: 0, accepted: 0, .. }, _) => {
            Err("every case was skipped, so nothing was checked".into())
        }
        (_, Some(bug)) if !was_planted => Err(format!(
            "no case that was played is of a game with the bug {}, so --plant checked nothing",
            quoted(bug)
        )),
        _ => Ok(Exit::Held),
    }
}
