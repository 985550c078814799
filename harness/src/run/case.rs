//! Files of cases, finding them, and how one case came out.

use crate::driver::{AnyGame, Judged, Signature};
use crate::engine::Total;
use crate::results::Transcript;
use crate::scenario::{is_stream, read_file};
use crate::spec::{Stop, StopKind};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Some of a file's cases, by index from 1.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct CaseFile {
    /// An `OsString` goes through JSON whole, even if it isn't UTF-8.
    path: std::ffi::OsString,
    pub name: String,
    pub(super) first: usize,
    pub(super) last: usize,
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
        if is_stream(self.path()) { self.read_now() } else { self }
    }

    /// Keeps its text, for a caller that reads it more than once.
    pub fn read_now(self) -> CaseFile {
        CaseFile { text: Some(self.read()), ..self }
    }

    pub fn holding(self, text: String) -> CaseFile {
        CaseFile { text: Some(Ok(text)), ..self }
    }

    pub fn read(&self) -> Result<String, String> {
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
        let recognised = |game: &'g AnyGame| Some((game, game.leader().recognise(text)?));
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
    pub kind: Option<String>,
    pub message: String,
    pub scores: BTreeMap<String, Total>,
    /// Whether its game has the bug that was to be planted.
    #[serde(skip_serializing_if = "std::ops::Not::not", default)]
    pub planted: bool,
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub scene: Option<Transcript>,
    /// The narrowest cause of its fault.
    #[serde(skip_serializing_if = "Option::is_none", default)]
    pub cause: Option<Signature>,
    /// Whether it is a saved failure whose steps play through with no fault of its own cause.
    #[serde(skip_serializing_if = "std::ops::Not::not", default)]
    pub is_mended: bool,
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
    pub(super) fn new(file: &CaseFile, index: usize, judged: &Judged) -> Case {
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
            kind: stop.and(fault).map(|fault| fault.kind.clone()),
            message: stop.map(|stop| stop.reason.clone()).unwrap_or_default(),
            scores: judged.scores.clone(),
            planted: false,
            scene: None,
            cause: None,
            is_mended: false,
            accepted: BTreeSet::new(),
            saved_plant: None,
            is_record: false,
        }
    }

    pub(super) fn stopped(file: &CaseFile, index: usize, stop: Stop) -> Case {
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
