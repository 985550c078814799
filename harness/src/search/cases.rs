//! Checking files: finding them, and playing each case in them.

use super::worker::{Emit, Host, Job, Message};
use super::{Replayed, Transcript};
use crate::contract::spelling;
use crate::driver::{AnyGame, Checks, Conditions, Fault, Judged, Recording};
use crate::outside::UNSUPPORTED;
use crate::scenario::{Document, Halted, Scenario, Unread, documents, read_file};
use crate::spec::Halt;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Some of a file's cases, by index from 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct CaseFile {
    /// An `OsString` goes through JSON whole, even if it isn't UTF-8.
    path: std::ffi::OsString,
    pub name: String,
    first: usize,
    last: usize,
    /// What it held, if a worker could not read it for itself.
    text: Option<Result<String, String>>,
}

impl CaseFile {
    pub fn new(path: &Path) -> CaseFile {
        CaseFile {
            path: path.into(),
            name: path.to_string_lossy().into(),
            first: 1,
            last: usize::MAX,
            text: None,
        }
    }

    /// Reads a pipe or a device now: it can be read only once, and a worker has another `/dev/stdin`.
    fn ready_for_worker(self) -> CaseFile {
        let path = self.path();
        let is_stream = !path.is_file() || path.starts_with("/dev") || path.starts_with("/proc");
        CaseFile { text: is_stream.then(|| read_file(path)), ..self }
    }

    pub fn only(self, index: usize) -> CaseFile {
        CaseFile { first: index, last: index, ..self }
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.path)
    }

    /// The game and the format of its own that the file is in, unless it is YAML.
    pub fn format<'g>(&self, games: &'g [AnyGame]) -> Option<(&'g AnyGame, usize)> {
        let extension = self.path().extension()?;
        games.iter().find_map(|game| {
            Some((
                game,
                game.0
                    .about()
                    .extensions
                    .iter()
                    .position(|known| extension.eq_ignore_ascii_case(known))?,
            ))
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Passed,
    Failed,
    Skipped,
}

/// How one case came out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Case {
    pub file: String,
    pub index: usize,
    /// Where it failed, or else where it begins.
    pub line: usize,
    pub status: Status,
    /// True if it failed because the input is wrong, so that nothing was learned of the engine.
    pub invalid: bool,
    pub law: Option<String>,
    pub message: String,
    pub scores: BTreeMap<String, i64>,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub scene: Option<Transcript>,
    /// The planted bug that a saved failure was found with.
    #[serde(skip)]
    pub saved_plant: Option<String>,
}

impl Case {
    fn passed(file: &CaseFile, index: usize, line: usize) -> Case {
        let (file, message) = (file.name.clone(), String::new());
        Case {
            file,
            index,
            line,
            status: Status::Passed,
            invalid: false,
            law: None,
            message,
            scores: BTreeMap::new(),
            scene: None,
            saved_plant: None,
        }
    }

    fn invalid(file: &CaseFile, index: usize, line: usize, message: String) -> Case {
        Case { status: Status::Failed, invalid: true, message, ..Case::passed(file, index, line) }
    }

    fn skipped(file: &CaseFile, index: usize, line: usize, message: String) -> Case {
        Case { status: Status::Skipped, message, ..Case::passed(file, index, line) }
    }

    fn broken(self, fault: &Fault, how: &str) -> Case {
        let message = fault.sentence(how);
        Case { status: Status::Failed, law: Some(fault.law.clone()), message, ..self }
    }
}

/// The files that a path names: itself, or those in a folder and below it that can hold cases.
pub(crate) fn case_files(games: &[AnyGame], path: &Path) -> Result<Vec<CaseFile>, Box<Case>> {
    let invalid =
        |path: &Path, message: String| Box::new(Case::invalid(&CaseFile::new(path), 1, 0, message));
    if !path.is_dir() {
        return Ok(vec![CaseFile::new(path).ready_for_worker()]);
    }
    let (mut folders, mut visited, mut files) =
        (vec![path.to_path_buf()], BTreeSet::<PathBuf>::new(), Vec::new());
    while let Some(folder) = folders.pop() {
        let unreadable =
            |error: std::io::Error| invalid(&folder, format!("can't be read: {error}"));
        // Links may lead round in a circle.
        if !visited.insert(folder.canonicalize().map_err(unreadable)?) {
            continue;
        }
        for entry in folder.read_dir().map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            let file = CaseFile::new(&entry.path());
            let is_yaml = file.path().extension().is_some_and(|it| {
                it.eq_ignore_ascii_case("yaml") || it.eq_ignore_ascii_case("yml")
            });
            match entry.file_name().as_encoded_bytes() {
                [b'.', ..] => {}
                _ if file.path().is_dir() => folders.push(entry.path()),
                _ if is_yaml || file.format(games).is_some() => files.push(file),
                _ => {}
            }
        }
    }
    files.sort_by(|one, other| one.path().cmp(other.path()));
    if files.is_empty() {
        let extensions = games
            .iter()
            .flat_map(|game| &game.0.about().extensions)
            .map(|extension| format!(", .{extension}"));
        return Err(invalid(
            path,
            format!(
                "this folder holds no cases: no file ends in .yaml, .yml{}",
                extensions.collect::<String>()
            ),
        ));
    }
    Ok(files)
}

fn conditions(
    game: &AnyGame,
    checks: Checks,
    plant: Option<&str>,
    recording: Recording,
) -> Conditions {
    let bug = plant
        .and_then(|name| spelling::find("bug", name, &game.0.about().bugs, |(bug, _)| bug).ok());
    Conditions { checks, bug: bug.map(|(index, _)| index), recording }
}

/// How the cases of a file are played, and who hears of them.
struct Playing<'a> {
    games: &'a [AnyGame],
    file: &'a CaseFile,
    checks: Checks,
    plant: Option<&'a str>,
    recording: Recording,
    /// Told of each case's index and line before it is played.
    starting: &'a dyn Fn(usize, usize),
    /// Says whether to go on.
    played: &'a mut dyn FnMut(Case, Option<Replayed<'_>>) -> bool,
}

impl Playing<'_> {
    fn play(&mut self) {
        let file = self.file;
        let text = match file.text.clone().unwrap_or_else(|| read_file(file.path())) {
            Ok(text) => text,
            Err(cause) => {
                (self.played)(Case::invalid(file, file.first, 0, cause), None);
                return;
            }
        };
        let mut index = file.first;
        if let Some((game, format)) = file.format(self.games) {
            (self.starting)(index, 0);
            let conditions = conditions(game, self.checks, self.plant, self.recording);
            game.0.judge_records(format, &text, file.first - 1, conditions, &mut |judged| {
                let goes_on = self.record(game, index, judged) && index < file.last;
                index += 1;
                (self.starting)(index, 0);
                goes_on
            });
        } else {
            for document in documents(&text).take(file.last).skip(file.first - 1) {
                (self.starting)(index, document.line());
                index += 1;
                if !self.scenario(&document, index - 1) {
                    break;
                }
            }
        }
        if index == file.first && (file.first == 1 || file.first == file.last) {
            let cause = if index == 1 {
                "the file is empty: it holds no case".into()
            } else {
                format!("the file has no case {index}")
            };
            (self.played)(Case::invalid(file, index, 1, cause), None);
        }
    }

    fn scenario(&mut self, document: &Document<'_>, index: usize) -> bool {
        let scenario = match Scenario::read(document, self.games) {
            Ok(scenario) => scenario,
            Err(Unread::Wrong(mistake)) => {
                return (self.played)(
                    Case::invalid(self.file, index, mistake.line, mistake.cause),
                    None,
                );
            }
            Err(Unread::Skipped(reason)) => {
                return (self.played)(
                    Case::skipped(self.file, index, document.line(), reason),
                    None,
                );
            }
        };
        let run =
            scenario.play(conditions(&scenario.game, self.checks, self.plant, self.recording));
        let scores = run
            .scores
            .iter()
            .filter_map(|score| Some((score.owner.clone()?, score.value.parse().ok()?)))
            .collect();
        let saved_plant = scenario.saved_plant.clone();
        let passed =
            Case { scores, saved_plant, ..Case::passed(self.file, index, document.line()) };
        let seed = scenario.has_several_seeds().then(|| format!(", with seed {}", run.plan.seed));
        let how = seed.unwrap_or_default()
            + &if run.turned > 0 {
                format!(", rotated {} to the left", run.turned)
            } else {
                String::new()
            };
        let (case, fault) = match run.halted {
            None => (passed, None),
            Some((spot, Halted::Invalid(cause))) => {
                return (self.played)(
                    Case::invalid(self.file, index, document.line_of(spot), cause + &how),
                    None,
                );
            }
            Some((_, Halted::Failed(fault))) if fault.law == UNSUPPORTED => {
                return (self.played)(
                    Case::skipped(self.file, index, document.line(), fault.found + &how),
                    None,
                );
            }
            Some((spot, Halted::Failed(fault))) => {
                (Case { line: document.line_of(spot), ..passed.broken(&fault, &how) }, Some(fault))
            }
        };
        (self.played)(
            case,
            Some(Replayed {
                game: &scenario.game,
                plan: run.plan,
                live: run.live.as_deref().map(|live| live as _),
                fault,
            }),
        )
    }

    fn record(&mut self, game: &AnyGame, index: usize, judged: Judged<'_>) -> bool {
        if let Some(outside) = self
            .games
            .iter()
            .find(|other| other.0.about().outside.is_some() && other.name() != game.name())
        {
            let reason = format!("the engine plays only {}", outside.name());
            return (self.played)(Case::skipped(self.file, index, judged.line, reason), None);
        }
        let mut case = Case::passed(self.file, index, judged.line);
        match judged.outcome {
            Ok(scores) => {
                case.scores =
                    scores.into_iter().map(|(side, total)| (side.to_string(), total)).collect()
            }
            Err(stop) => {
                case.status =
                    if stop.halt == Halt::Skipped { Status::Skipped } else { Status::Failed };
                (case.line, case.invalid, case.message) =
                    (stop.line, stop.halt == Halt::Malformed, stop.reason);
                case.law = judged.fault.as_ref().map(|fault| fault.law.clone());
            }
        }
        (self.played)(
            case,
            judged.played.map(|(plan, live)| Replayed {
                game,
                plan,
                live: Some(live),
                fault: judged.fault,
            }),
        )
    }
}

/// Plays one case of a file in this process, under every check, and lends the outcome to `look`.
pub(crate) fn with_case<T>(
    games: &[AnyGame],
    file: &CaseFile,
    plant: Option<&str>,
    recording: Recording,
    look: impl FnOnce(Case, Option<Replayed<'_>>) -> T,
) -> T {
    let (mut look, mut seen) = (Some(look), None);
    let played = &mut |case: Case, replayed: Option<Replayed<'_>>| {
        seen = look.take().map(|look| look(case, replayed));
        false
    };
    Playing { games, file, checks: Checks::Deep, plant, recording, starting: &|_, _| {}, played }
        .play();
    seen.expect("a file gives a case, if only to say that it has none")
}

pub(super) fn play_files(
    games: &[AnyGame],
    files: &[CaseFile],
    checks: Checks,
    plant: Option<&str>,
    stop: &AtomicBool,
    emit: Emit<'_>,
) {
    for (number, file) in files.iter().enumerate().take_while(|_| !stop.load(Relaxed)) {
        let starting = &|index, line| emit(Message::StartingCase { file: number, index, line });
        let played = &mut |case: Case, replayed: Option<Replayed<'_>>| {
            let scene = replayed
                .filter(|replayed| replayed.fault.is_some())
                .map(|replayed| replayed.transcript().recent());
            emit(Message::Case(Box::new(Case { scene, ..case })));
            !stop.load(Relaxed)
        };
        Playing { games, file, checks, plant, recording: Recording::Moves, starting, played }
            .play();
    }
}

/// Checks every case of the files. One that hangs or crashes fails, and the rest are still checked.
pub(crate) fn check_files(
    host: Host<'_>,
    mut files: Vec<CaseFile>,
    checks: Checks,
    plant: Option<&str>,
    should_stop: &dyn Fn() -> bool,
    on: &mut dyn FnMut(Case),
) -> Result<(), String> {
    while !files.is_empty() {
        let (job, mut current) =
            (Job::Check { files: files.clone(), checks, plant: plant.map(String::from) }, None);
        let fatal = host.run(job, should_stop, &mut |message| match message {
            Message::StartingCase { file, index, line } => current = Some((file, index, line)),
            Message::Case(case) => on(*case),
            _ => {}
        })?;
        let Some(fault) = fatal else { break };
        let (file, index, line) =
            current.ok_or_else(|| format!("the worker process failed: found {}", fault.found))?;
        on(Case::passed(&files[file], index, line).broken(&fault, ""));
        files[file].first = index + 1;
        files.drain(..file + usize::from(index >= files[file].last));
    }
    Ok(())
}
