//! Reading the causes that are accepted from their saved failures.

use super::case::{Case, CaseFile, CaseStatus, case_files};
use super::check::check_files;
use super::explainer::Terms;
use super::message::{Job, Message, Task};
use super::worker::Host;
use crate::checks::is_difference;
use crate::contract::spelling::clipped;
use crate::driver::{Signature, is_probe};
use crate::engine::fault::{BOT, ENGINE_CRASH, PANIC};
use crate::engine::{Checks, Fault};
use crate::results::{Accepted, AcceptedResult, Flags, Subject, is_worded, read_rules, reworded};
use crate::scenario::{MOST_SAVED_LETTERS, SavedFailure, documents, find_game};
use crate::spec::Stop;
use std::path::PathBuf;

/// Reads the saved failures that these files and folders hold. `shown` names a file for the reader.
pub(crate) fn read_accepted(
    host: Host<'_>,
    paths: &[PathBuf],
    plant: Option<&str>,
    shown: &dyn Fn(&CaseFile) -> String,
) -> Result<Vec<Accepted>, String> {
    let mut all = Vec::new();
    for path in paths {
        let (files, known) = (case_files(host.games, path), all.len());
        for file in files.map_err(|it| format!("can't accept {}: {}", it.file, it.message))? {
            let file = file.clone().named(shown(&file));
            all.extend(read_file(host, &file, plant).map_err(
                |Stop { line, reason, .. }| {
                    let line = if line == 0 { String::new() } else { format!(":{line}") };
                    format!("can't accept {}{line}: {reason}", clipped(&file.name, 1000))
                },
            )?);
        }
        if all.len() == known {
            return Err(format!(
                "can't accept {}: it holds no saved failure, which has a `failure` key",
                clipped(&path.to_string_lossy(), 1000)
            ));
        }
    }
    all.sort_by(|one, other| one.file.cmp(&other.file));
    all.dedup_by(|one, other| {
        (&one.file, &one.game, &one.cause, &one.option)
            == (&other.file, &other.game, &other.cause, &other.option)
    });
    Ok(all)
}

fn read_file(host: Host<'_>, file: &CaseFile, plant: Option<&str>) -> Result<Vec<Accepted>, Stop> {
    let text = file.read().map_err(|cause| Stop::malformed(0, cause))?;
    let mut all = Vec::new();
    let documents = documents(&text).filter(|_| file.format(host.games, &text).is_none());
    for (index, document) in (1..).zip(documents) {
        let wrong = |cause: String| Stop::malformed(document.line(), cause);
        let Some(SavedFailure { game, fault, cause, undeclared }) = SavedFailure::read(document)?
        else {
            continue;
        };
        let game = find_game(host.games, &game).map_err(wrong)?;
        if fault.is_fatal() {
            let law = &fault.law;
            return Err(wrong(format!("`{law}` ends a run, which would then check too little")));
        }
        let option = read_rules(&game.about, undeclared.as_slice()).map_err(wrong)?.0.pop();
        let is_declared = option.as_ref().is_some_and(|(name, value)| {
            game.support.is_declared && game.support.allows(name, value)
        });
        let case = play(host, file.clone().only(index), plant);
        let today = case.as_ref().ok().filter(|case| case.law.as_ref() == Some(&fault.law));
        // A probe may miss its fault by chance. A file that can't be played says nothing either way.
        let is_gone = |case: &Case| {
            // A law's cause may have moved to another line, but a difference's stays as it is.
            case.status == CaseStatus::Passed
                || (case.is_mended && is_difference(&Fault { step: Some(1), ..fault.clone() }))
        };
        let is_mended = !is_probe(&fault.law) && case.as_ref().is_ok_and(is_gone);
        let (file, game) = (file.name.clone(), game.name().into());
        let mut accepted =
            Accepted { file, game, cause: None, option: None, scenario: document.whole() };
        match cause {
            _ if is_mended || is_declared => {}
            _ if undeclared.is_some() => accepted.option = undeclared.map(|rule| (rule, fault)),
            // A file that doesn't say gets the narrowest cause that covers its own fault.
            None => {
                case.as_ref().map_err(|cause| wrong(cause.clone()))?;
                accepted.cause = today.and_then(|case| case.cause.clone());
            }
            Some(cause) => {
                let may_move = is_worded(&cause) || source_file(&cause.kind).is_some();
                let today =
                    today.filter(|_| may_move).and_then(|case| case.scene.as_ref()?.fault.as_ref());
                accepted.cause =
                    today.and_then(|it| brought_up_to_date(&cause, &fault, it)).or(Some(cause));
            }
        }
        all.push(accepted);
    }
    Ok(all)
}

/// Gives each accepted cause that a run met its scenario and its film.
pub(super) fn film_accepted(terms: Terms<'_>, subject: &Subject, all: &mut [AcceptedResult]) {
    for AcceptedResult { fault, causes, .. } in all {
        for cause in causes {
            let own = subject.flags.accept.iter().find(|it| it.is_counted_as(&fault.law, cause));
            cause.scenario = own.map(|it| it.scenario.clone());
            let Some(scenario) = cause.scenario.clone() else { continue };
            // Without a film, the page still has the scenario and its command.
            let _ =
                terms.host.run(Job::of(subject, Task::Film(scenario)), terms.until, &mut |it| {
                    if let Message::Filmed(film) = it {
                        cause.film = Some(film);
                    }
                });
        }
    }
}

/// How the case comes out today, unless it is malformed.
fn play(host: Host<'_>, file: CaseFile, plant: Option<&str>) -> Result<Case, String> {
    let flags = Flags { checks: Checks::Deep, plant: plant.map(String::from), ..Flags::default() };
    let mut outcome = Err("it wasn't played".into());
    check_files(host, vec![file], &flags, &mut |case| {
        outcome = if case.invalid { Err(case.message) } else { Ok(case) };
    })?;
    outcome
}

/// Where a kind ends in a line of some source: all that comes before, which is the file and any exception's type.
fn source_file(kind: &str) -> Option<&str> {
    kind.rsplit_once(':').filter(|(_, line)| line.parse::<u32>().is_ok()).map(|(file, _)| file)
}

/// Editing a game moves its lines, so a cause follows the fault that its own steps show today.
fn brought_up_to_date(cause: &Signature, saved: &Fault, today: &Fault) -> Option<Signature> {
    if is_worded(cause) {
        return reworded(cause, saved, today);
    }
    // A law's name says which rule is broken, but a crash has only its type. Every panic is of one type, and
    // so is every plain `Error`, so only the message tells a crash that has moved from another on its steps.
    let letters = |fault: &Fault| {
        let message = clipped(fault.found_and_quoted().0, MOST_SAVED_LETTERS);
        message.replace(|c: char| c.is_ascii_digit(), "")
    };
    let [then, now] = [saved, today].map(letters);
    let is_alike = |(one, other)| one == other || one == '…' || other == '…';
    let is_crash = [PANIC, BOT, ENGINE_CRASH].contains(&&*cause.law);
    let is_same = !is_crash || then.chars().zip(now.chars()).all(is_alike);
    (is_same && source_file(&today.kind) == source_file(&cause.kind))
        .then(|| Signature { kind: today.kind.clone(), ..cause.clone() })
}
