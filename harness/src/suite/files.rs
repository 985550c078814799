//! The trials that come from files under `seeds/`, and their snapshots.

use super::Context;
use crate::driver::{Checks, Conditions, Recording};
use crate::report::transcript_text;
use crate::scenario::{Scenario, documents, find_game, read_file};
use crate::search::{Case, CaseFile, CaseStatus, Flags, Transcript, case_files, check_files};
use libtest_mimic::{Completion, Trial};
use std::{path::Path, sync::Arc};

pub(super) fn trials(context: &Arc<Context>) -> Result<Vec<Trial>, String> {
    let (Some(root), games) = (&context.suite.root, &context.suite.games) else {
        return Ok(Vec::new());
    };
    let folder = root.join("seeds");
    if !folder.is_dir() {
        return Err(format!("there is nothing to run in {}: it is not a folder", folder.display()));
    }
    let mut trials: Vec<Trial> = Vec::new();
    for mut file in
        case_files(games, &folder).map_err(|case| format!("{}: {}", case.file, case.message))?
    {
        let inside = file.path().strip_prefix(&folder).unwrap_or(file.path());
        let mut parts: Vec<String> =
            inside.iter().map(|part| part.to_string_lossy().into_owned()).collect();
        file.name = format!("seeds/{}", parts.join("/"));
        // A file of records may hold thousands, so it is one trial; each scenario is its own.
        let format = file.format(games);
        let text = if format.is_some() {
            String::new()
        } else {
            read_file(file.path()).unwrap_or_default()
        };
        let text: Arc<str> = text.into();
        let cases: Vec<_> = documents(&text).collect();
        let in_game_folder = find_game(games, &parts[0])
            .ok()
            .filter(|_| parts.len() > 1)
            .inspect(|_| drop(parts.remove(0)));
        let stem = Path::new(&parts.join("::"))
            .with_extension("")
            .to_string_lossy()
            .replace(char::is_control, "?");
        for index in 1..=cases.len().max(1) {
            let scenario =
                cases.get(index - 1).and_then(|document| Scenario::read(*document, games).ok());
            let game = scenario
                .as_ref()
                .map(|scenario| &scenario.game)
                .or(format.map(|(game, _)| game))
                .or(in_game_folder);
            let (game, number) = (
                game.map_or("unknown", |game| game.name()),
                if cases.len() > 1 { format!("::{index}") } else { String::new() },
            );
            let mut name = format!("{stem}{number}");
            if trials.iter().any(|trial| trial.name() == format!("{game}::seeds::{name}")) {
                name = format!("{}{number}", file.name);
            }
            let (own, chosen) = (
                context.clone(),
                if format.is_some() { file.clone() } else { file.clone().only(index) },
            );
            trials.push(Trial::ignorable_test(format!("{game}::seeds::{name}"), move || {
                check(&own, chosen).map_err(Into::into)
            }));
            let trial_name = format!("{game}::snapshot::{name}");
            if scenario.is_some_and(|scenario| scenario.snapshot) {
                let (text, folder) = (text.clone(), root.join("snapshots"));
                trials.push(context.trial(trial_name, move |context| {
                    let document = documents(&text).nth(index - 1).expect("it was read before");
                    let scenario = Scenario::read(document, &context.suite.games);
                    snapshot(scenario.map_err(|stop| stop.reason)?, &name, &folder)
                }));
            }
        }
    }
    Ok(trials)
}

fn check(context: &Context, file: CaseFile) -> Result<Completion, String> {
    const MOST_REPORTS: usize = 5;
    let (mut reports, mut failed, mut passed, mut skipped) = (String::new(), 0, false, None);
    let mut note = |case: Case| match case.status {
        CaseStatus::Passed => passed = true,
        CaseStatus::Skipped => skipped = Some(case.message),
        CaseStatus::Failed => {
            failed += 1;
            reports.extend(
                (failed <= MOST_REPORTS).then(|| context.reporter.case(&case, &Flags::default())),
            );
        }
    };
    check_files(context.host(), vec![file], Checks::Deep, None, &mut note)?;
    match (failed, skipped) {
        (0, Some(reason)) if !passed => Ok(Completion::ignored_with(reason)),
        (0, _) => Ok(Completion::Completed),
        (..=MOST_REPORTS, _) => Err(reports),
        _ => Err(format!("{reports}and {} more cases failed", failed - MOST_REPORTS)),
    }
}

/// Only the scenario's own steps are shown, so that tuning a bot changes no snapshot.
fn snapshot(mut scenario: Scenario<'_>, name: &str, folder: &Path) -> Result<(), String> {
    scenario.finish = false;
    let judged =
        scenario.judge(Conditions { checks: Checks::Deep, bug: None, recording: Recording::Steps });
    let (None, Some(played)) = (judged.stop, judged.played) else {
        return Err(
            "the scenario itself fails, so there is no transcript to compare; see its own trial"
                .into(),
        );
    };
    let (game, transcript) = (scenario.game.name(), Transcript::of(&played));
    let title = scenario.about.as_ref().map_or(game.into(), |about| format!("{game}: {about}"));
    let text = transcript_text(&transcript, &title, false, None, transcript.steps.len());
    let name = format!("{game}__{}", name.replace(|c: char| !c.is_alphanumeric() && c != '-', "_"));
    // insta's settings are per thread, so they are bound here, inside the trial.
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(std::path::absolute(folder).map_err(|error| error.to_string())?);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let compared = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        settings.bind(|| insta::assert_snapshot!(name.clone(), text))
    }));
    compared.map_err(|_| {
        format!("the transcript is not the one in snapshots/{name}.snap; the difference is printed above.\nIf the new one is right:\n  INSTA_UPDATE=always cargo test {game}::snapshot")
    })
}
