//! The trials that come from files under `seeds/`, and their snapshots.

use super::context::{Context, Report};
use super::snapshots;
use crate::contract::spelling::clipped;
use crate::engine::Checks;
use crate::report::{Line, case_report};
use crate::results::Flags;
use crate::run::{Case, CaseFile, CaseStatus, case_files, check_files};
use crate::scenario::{Scenario, documents, find_game, read_file};
use libtest_mimic::{Completion, Trial};
use std::{path::Path, sync::Arc};

pub(super) fn trials(context: &Arc<Context>) -> Result<Vec<Trial>, String> {
    let (Some(root), games) = (&context.root, &context.games) else {
        return Ok(Vec::new());
    };
    let root = std::path::absolute(root.join(".")).map_err(|error| error.to_string())?;
    let folder = root.join("seeds");
    if !folder.is_dir() {
        return Err(format!("there is nothing to run in {}: it is not a folder", folder.display()));
    }
    let (mut trials, mut with_snapshots) = (Vec::<Trial>::new(), Vec::new());
    for mut file in
        case_files(games, &folder).map_err(|case| format!("{}: {}", case.file, case.message))?
    {
        let inside = file.path().strip_prefix(&folder).unwrap_or(file.path());
        let mut parts: Vec<String> =
            inside.iter().map(|part| part.to_string_lossy().into_owned()).collect();
        file.name = format!("seeds/{}", parts.join("/"));
        // A file of records may hold thousands, so it is one trial; each scenario is its own.
        let text = file.named_format(games).is_none().then(|| read_file(file.path()));
        let text = text.and_then(Result::ok).unwrap_or_default();
        let format = file.format(games, &text);
        let text: Arc<str> = if format.is_some() { "" } else { &text }.into();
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
            let chosen = if format.is_some() { file.clone() } else { file.clone().only(index) };
            trials.push(context.trial(format!("{game}::seeds::{name}"), |it| check(it, chosen)));
            if scenario.as_ref().is_some_and(|scenario| scenario.snapshot) {
                with_snapshots.push(((game.to_string(), name), (text.clone(), index)));
            }
        }
    }
    let (names, sources): (Vec<_>, Vec<_>) = with_snapshots.into_iter().unzip();
    for (((game, name), file), (text, index)) in
        names.iter().zip(snapshots::file_names(&names)).zip(sources)
    {
        let (trial, folder) = (format!("{game}::snapshot::{name}"), root.join("snapshots"));
        trials.push(context.trial(trial.clone(), move |context| {
            let document = documents(&text).nth(index - 1).expect("it was read before");
            let scenario = Scenario::read(document, &context.games);
            let transcript = snapshots::transcript(scenario.map_err(|stop| stop.reason)?)?;
            let Err(difference) = snapshots::compare(&transcript, &folder, &file) else {
                return Ok(Completion::Completed);
            };
            let file = folder.join(file + ".snap");
            Err(Report(snapshots::report(&difference, &file, &trial, context.commands()?)))
        }));
    }
    Ok(trials)
}

fn check(context: &Context, file: CaseFile) -> Result<Completion, Report> {
    const MOST_REPORTS: usize = 5;
    let (mut first_failed, mut failed, mut passed, mut skipped) = (Vec::new(), 0, false, None);
    let mut note = |case: Case| match case.status {
        CaseStatus::Passed | CaseStatus::Accepted => passed = true,
        CaseStatus::Skipped => skipped = Some(clipped(&case.message, 300)),
        CaseStatus::Failed => {
            failed += 1;
            first_failed.extend((failed <= MOST_REPORTS).then_some(case));
        }
    };
    let flags = Flags { checks: Checks::Deep, ..context.flags()? };
    check_files(context.host(), vec![file.clone()], &flags, &mut note)?;
    if failed == 0 {
        return Ok(skipped
            .filter(|_| !passed)
            .map_or(Completion::Completed, Completion::ignored_with));
    }
    let commands = context.commands()?;
    let shown = |case| Case { file: commands.shown(file.path()), ..case };
    let reports = first_failed
        .into_iter()
        .flat_map(|case| case_report(&shown(case), true, &Flags::default(), commands));
    let more =
        (failed > MOST_REPORTS).then(|| format!("and {} more cases failed", failed - MOST_REPORTS));
    Err(Report(reports.chain(more.map(Line::from)).collect()))
}
