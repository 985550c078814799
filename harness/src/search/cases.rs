//! Checking files: finding them, and playing each case in them.

use super::worker::{Emit, Host, Job, Message};
use super::{Accepted, Flags, Transcript};
use crate::driver::{AnyGame, Cause, Conditions, Judged, Played, Recording, cues};
use crate::scenario::{Scenario, documents, is_stream, read_file};
use crate::spec::{Stop, StopKind};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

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

    /// Reads a pipe or a device now, since a worker couldn't.
    fn ready_for_worker(self) -> CaseFile {
        CaseFile { text: is_stream(self.path()).then(|| read_file(self.path())), ..self }
    }

    pub(super) fn read(&self) -> Result<String, String> {
        self.text.clone().unwrap_or_else(|| read_file(self.path()))
    }

    pub fn named(self, name: String) -> CaseFile {
        CaseFile { name, ..self }
    }

    pub fn only(self, index: usize) -> CaseFile {
        CaseFile { first: index, last: index, ..self }
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.path)
    }

    /// The game and the format of its own that the file is in, unless it is YAML.
    pub fn format<'g>(&self, games: &'g [AnyGame], text: &str) -> Option<(&'g AnyGame, usize)> {
        let recognised = |game: &'g AnyGame| Some((game, game.rules.recognise(text)?));
        self.named_format(games).or_else(|| games.iter().find_map(recognised))
    }

    /// The same, by the file's name alone.
    pub fn named_format<'g>(&self, games: &'g [AnyGame]) -> Option<(&'g AnyGame, usize)> {
        let extension = self.path().extension()?;
        let is_own = |known: &&str| extension.eq_ignore_ascii_case(known);
        games.iter().find_map(|game| Some((game, game.about.extensions.iter().position(is_own)?)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CaseStatus {
    Passed,
    Failed,
    Skipped,
    /// It has no fault but those that `--accept` covers.
    Accepted,
}

/// How one case came out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Case {
    pub file: String,
    pub index: usize,
    /// Where it failed, or else where it begins.
    pub line: usize,
    pub status: CaseStatus,
    /// True if it failed because the input is wrong, so that nothing was learned of the engine.
    pub invalid: bool,
    pub law: Option<String>,
    pub message: String,
    pub scores: BTreeMap<String, i64>,
    /// Whether its game has the bug that was to be planted.
    #[serde(skip_serializing_if = "std::ops::Not::not", default)]
    pub planted: bool,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub scene: Option<Transcript>,
    /// The narrowest cause of its fault.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub cause: Option<Cause>,
    /// The files of `--accept` that cover some fault of it.
    #[serde(skip_serializing_if = "BTreeSet::is_empty", default)]
    pub accepted: BTreeSet<String>,
    /// The planted bug that a saved failure was found with.
    #[serde(skip)]
    pub saved_plant: Option<String>,
    /// Whether it was played from one of a game's own formats.
    #[serde(skip)]
    pub is_record: bool,
}

impl Case {
    fn new(file: &CaseFile, index: usize, judged: &Judged) -> Case {
        let stop = judged.stop.as_ref();
        let fault = judged.played.as_ref().and_then(|played| played.fault.as_ref());
        Case {
            file: file.name.clone(),
            index,
            line: stop.map_or(judged.line, |stop| stop.line),
            status: match stop.map(|stop| stop.kind) {
                None => CaseStatus::Passed,
                Some(StopKind::Skipped) => CaseStatus::Skipped,
                Some(StopKind::Failed | StopKind::Malformed) => CaseStatus::Failed,
            },
            invalid: stop.is_some_and(|stop| stop.kind == StopKind::Malformed),
            law: stop.and(fault).map(|fault| fault.law.clone()),
            message: stop.map(|stop| stop.reason.clone()).unwrap_or_default(),
            scores: judged.scores.clone(),
            planted: false,
            scene: None,
            cause: None,
            accepted: BTreeSet::new(),
            saved_plant: None,
            is_record: false,
        }
    }

    fn stopped(file: &CaseFile, index: usize, stop: Stop) -> Case {
        Case::new(file, index, &Judged::unplayed(0, stop))
    }
}

/// The files that a path names: itself, or those in a folder and below it that can hold cases.
pub(crate) fn case_files(games: &[AnyGame], path: &Path) -> Result<Vec<CaseFile>, Box<Case>> {
    let invalid = |path: &Path, message: String| {
        Box::new(Case::stopped(&CaseFile::new(path), 1, Stop::malformed(0, message)))
    };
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
                _ if is_yaml || file.named_format(games).is_some() => files.push(file),
                _ => {}
            }
        }
    }
    files.sort_by(|one, other| one.path().cmp(other.path()));
    if files.is_empty() {
        let extensions = games.iter().flat_map(|game| &game.about.extensions);
        let others: String = extensions.map(|extension| format!(", .{extension}")).collect();
        let cause = format!("this folder holds no cases: no file ends in .yaml, .yml{others}");
        return Err(invalid(path, cause));
    }
    Ok(files)
}

/// How the cases of a file are played.
struct Playing<'a> {
    games: &'a [AnyGame],
    flags: &'a Flags,
    recording: Recording,
    /// Told of each case's index and line before it is played.
    starting: &'a dyn Fn(usize, usize),
}

impl Playing<'_> {
    fn conditions(&self, game: &AnyGame) -> Conditions {
        let bug = self.flags.plant.as_ref().and_then(|name| game.about.find_bug(name).ok());
        Conditions::new(self.flags.checks, bug, self.recording)
    }

    fn play(&self, file: &CaseFile, on: &mut dyn FnMut(Case, Option<Played>)) {
        let invalid = |line, cause| Case::stopped(file, file.first, Stop::malformed(line, cause));
        let text = match file.read() {
            Ok(text) => text,
            Err(cause) => return on(invalid(0, cause), None),
        };
        let mut cases = self.cases(file, &text).peekable();
        if cases.peek().is_none() && file.first == 1 {
            on(invalid(1, "the file is empty: it holds no case".into()), None);
        } else if cases.peek().is_none() && file.first == file.last {
            on(invalid(1, format!("the file has no case {}", file.first)), None);
        }
        cases.for_each(|(case, played)| on(case, played));
    }

    fn cases<'t>(
        &'t self,
        file: &'t CaseFile,
        text: &'t str,
    ) -> Box<dyn Iterator<Item = (Case, Option<Played>)> + 't> {
        let Some((game, format)) = file.format(self.games, text) else {
            let documents = (file.first..=file.last).zip(documents(text).skip(file.first - 1));
            return Box::new(documents.map(|(index, document)| {
                (self.starting)(index, document.line());
                let scenario = match Scenario::read(document, self.games) {
                    Ok(scenario) => scenario,
                    Err(stop) => return (Case::stopped(file, index, stop), None),
                };
                let conditions = self.conditions(&scenario.game);
                let judged = scenario.judge(conditions);
                let (saved_plant, planted) = (scenario.saved_plant, conditions.bug.is_some());
                (Case { saved_plant, planted, ..Case::new(file, index, &judged) }, judged.played)
            }));
        };
        let outside = self.games.iter().find(|other| other.about.outside.is_some());
        let conditions = self.conditions(game);
        let mut records = game.judge_records(format, text, file.first - 1, conditions);
        Box::new((file.first..=file.last).map_while(move |index| {
            (self.starting)(index, 0);
            let judged = records.next()?;
            if let Some(other) = outside.filter(|other| other.name() != game.name()) {
                let reason = format!("the engine plays only {}", other.name());
                return Some((
                    Case::stopped(file, index, Stop::skipped(judged.line, reason)),
                    None,
                ));
            }
            let planted = conditions.bug.is_some();
            Some((
                Case { is_record: true, planted, ..Case::new(file, index, &judged) },
                judged.played,
            ))
        }))
    }
}

/// Plays one case of a file in this process.
pub(crate) fn play_case(
    games: &[AnyGame],
    file: &CaseFile,
    flags: &Flags,
    recording: Recording,
) -> (Case, Option<Played>) {
    let playing = Playing { games, flags, recording, starting: &|_, _| {} };
    let mut first = None;
    playing.play(file, &mut |case, played| first = Some((case, played)));
    first.expect("a file gives a case, if only to say that it has none")
}

pub(super) fn play_files(games: &[AnyGame], files: &[CaseFile], flags: &Flags, emit: Emit<'_>) {
    let used = Arc::new(Mutex::new(BTreeSet::new()));
    let games =
        &Vec::from_iter(games.iter().map(|game| accepting(game, &flags.accept, used.clone())));
    for (number, file) in files.iter().enumerate() {
        let starting = &|index, line| emit(Message::StartingCase { file: number, index, line });
        let playing = Playing { games, flags, recording: Recording::Steps, starting };
        playing.play(file, &mut |mut case, played| {
            let failed = played.as_ref().and_then(|it| Some((it, it.fault.as_ref()?)));
            if let Some((played, fault)) = failed.filter(|_| case.status == CaseStatus::Failed) {
                // A scenario has passed over its accepted faults, but a record hasn't.
                if games.iter().any(|it| it.name() == played.about.name && it.overlooks(fault)) {
                    case.status = CaseStatus::Passed;
                } else {
                    case.cause =
                        Some(Cause { with: cues(fault, &played.about), ..Cause::like(fault) });
                    case.scene = Some(Transcript::of(played).recent());
                }
            }
            case.accepted =
                std::mem::take(&mut used.lock().unwrap_or_else(PoisonError::into_inner));
            if case.status == CaseStatus::Passed && !case.accepted.is_empty() {
                case.status = CaseStatus::Accepted;
            }
            emit(Message::Case(Box::new(case)));
        });
    }
}

/// The game, overlooking the faults that are accepted, and noting which files it has `used` for that.
fn accepting(game: &AnyGame, all: &[Accepted], used: Arc<Mutex<BTreeSet<String>>>) -> AnyGame {
    let own = Vec::from_iter(all.iter().filter(|it| it.game == game.name()).cloned());
    game.overlooking(move |fault| {
        let files =
            Vec::from_iter(own.iter().filter(|it| it.covers(fault)).map(|it| it.file.clone()));
        used.lock().unwrap_or_else(PoisonError::into_inner).extend(files.iter().cloned());
        !files.is_empty()
    })
}

/// Checks every case of the files. One that hangs or crashes fails, and the rest are still checked.
pub(crate) fn check_files(
    host: Host<'_>,
    mut files: Vec<CaseFile>,
    flags: &Flags,
    on: &mut dyn FnMut(Case),
) -> Result<(), String> {
    while !files.is_empty() {
        let (job, mut current) = (Job::Check(files.clone(), flags.clone()), None);
        let fatal = host.run(job, None, &mut |message| match message {
            Message::StartingCase { file, index, line } => current = Some((file, index, line)),
            Message::Case(case) => on(*case),
            _ => {}
        })?;
        let Some(fault) = fatal else { break };
        let (file, index, line) =
            current.ok_or_else(|| format!("the worker process failed: found {}", fault.found))?;
        let case = Case::stopped(&files[file], index, fault.stop("").at(line));
        on(Case { law: Some(fault.law), ..case });
        files[file].first = index + 1;
        files.drain(..file + usize::from(index >= files[file].last));
    }
    Ok(())
}
