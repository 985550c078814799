//! Holding a scenario's transcript to the one that insta keeps.

use crate::contract::Digest;
use crate::engine::{Checks, Conditions, Recording};
use crate::report::{Commands, Line, Terminal, lines, transcript_lines};
use crate::results::Transcript;
use crate::scenario::Scenario;
use std::collections::BTreeMap;
use std::{env, hash::Hasher, panic, path::Path};

/// The file's name for each game and scenario name. Where two would share one, each that had to be
/// respelled gets a mark of its own.
pub(super) fn file_names(scenarios: &[(String, String)]) -> Vec<String> {
    let is_kept = |c: char| c.is_alphanumeric() || "-_".contains(c);
    let usual =
        |(game, name): &(String, String)| format!("{game}__{}", name.replace(|c| !is_kept(c), "_"));
    let mut users: BTreeMap<String, usize> = BTreeMap::new();
    scenarios.iter().for_each(|it| *users.entry(usual(it).to_lowercase()).or_default() += 1);
    let own = |scenario @ (_, name): &(String, String)| {
        let usual = usual(scenario);
        if users[&usual.to_lowercase()] == 1 || name.chars().all(is_kept) {
            return usual;
        }
        let mut digest = Digest::default();
        digest.write(name.as_bytes());
        format!("{usual}-{:08x}", digest.finish() >> 32)
    };
    scenarios.iter().map(own).collect()
}

/// Only the scenario's own steps are shown, so that tuning a bot changes no snapshot.
pub(super) fn transcript(mut scenario: Scenario<'_>) -> Result<String, String> {
    scenario.finish = false;
    let judged = scenario.judge(Conditions::new(Checks::Deep, None, Recording::Steps));
    let (None, Some(played)) = (judged.stop, judged.played) else {
        return Err(
            "the scenario itself fails, so there is no transcript to compare; see its own trial"
                .into(),
        );
    };
    let (game, transcript) = (scenario.game.name(), Transcript::of(&played));
    let title = scenario.about.as_ref().map_or(game.into(), |about| format!("{game}: {about}"));
    let steps = transcript.steps.len();
    Ok(Terminal::default().render(&lines(transcript_lines(
        &transcript,
        &title,
        false,
        None,
        steps,
    ))))
}

/// Gives the difference, if the snapshot is not this text and isn't being updated.
pub(super) fn compare(text: &str, folder: &Path, name: &str) -> Result<(), String> {
    let kept = insta::Snapshot::from_file(&folder.join(format!("{name}.snap"))).ok();
    let kept = kept.as_ref().and_then(|it| it.as_text()).map(|it| format!("{it}\n"));
    let kept = kept.unwrap_or_default();
    let difference = || similar::TextDiff::from_lines(&*kept, text).unified_diff().to_string();
    // Left to itself, insta advises `cargo insta review`, which looks only inside packages.
    let is_steered =
        ["INSTA_UPDATE", "INSTA_CARGO_INSTA"].iter().any(|it| env::var_os(it).is_some());
    if kept.trim() != text.trim() && !is_steered {
        return Err(difference());
    }
    // insta's settings are per thread, so they are bound here, inside the trial.
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(std::path::absolute(folder).map_err(|error| error.to_string())?);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let assert = || settings.bind(|| insta::assert_snapshot!(name, text));
    panic::catch_unwind(panic::AssertUnwindSafe(assert)).map_err(|_| difference())
}

pub(super) fn report(difference: &str, file: &Path, trial: &str, commands: &Commands) -> Vec<Line> {
    let heading = format!("the transcript is not the one in {}:", commands.shown(file));
    let accept = commands.test(trial, "INSTA_UPDATE", "always").map(|it| format!("  {it}"));
    let ending = ["If the new one is right:"].into_iter().chain(accept.as_deref());
    lines([&*heading].into_iter().chain(difference.lines()).chain(ending))
}
