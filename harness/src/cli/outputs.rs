//! The files that a command was told to write, and whether it may.

use crate::contract::spelling::json_text;
use crate::failure::{folder_of, write_atomically};
use crate::report::html::is_page;
use crate::run::interrupt;
use crate::scenario::{is_stream, read_start};
use serde::de::IgnoredAny;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub(super) enum Kind<'a> {
    Json,
    Page,
    /// A match, as a scenario or in a game's own format. `is_one` knows another by its text.
    Record {
        is_one: &'a dyn Fn(&str) -> bool,
        is_forced: bool,
    },
}

pub(super) type Output<'a> = (Kind<'a>, &'a Option<PathBuf>);

impl Kind<'_> {
    /// Whether it may take the place of a file that holds something.
    fn may_replace(self, path: &Path) -> Result<(), String> {
        let what = match self {
            Kind::Json if holds_results(path) => return Ok(()),
            Kind::Json => "misdeal's results",
            Kind::Page if is_page(&read_start(path)?) => return Ok(()),
            Kind::Page => "one of misdeal's pages",
            Kind::Record { is_one, .. } if !is_one(&read_start(path)?) => "a record of this kind",
            Kind::Record { is_forced: true, .. } => return Ok(()),
            Kind::Record { .. } => {
                return Err("that would replace a record, which may have been edited; name another file, or add --force".into());
            }
        };
        Err(format!(
            "that would replace a file that isn't {what}; name another file, or remove this one"
        ))
    }
}

/// Whether a file is the JSON of `run`, `merge`, `check` or `list`, by keys that every release has written.
fn holds_results(path: &Path) -> bool {
    type Keys = BTreeMap<String, IgnoredAny>;
    fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Option<T> {
        serde_json::from_reader(BufReader::new(File::open(path).ok()?)).ok()
    }
    let has = |keys: &Keys, names: &[&str]| names.iter().all(|name| keys.contains_key(*name));
    let is_game =
        |keys: &Keys| has(keys, &["game", "phases", "laws", "situations", "bots", "bugs"]);
    read(path).is_some_and(|keys: Keys| {
        has(&keys, &["format", "version", "complete", "seeds", "shard", "games"])
            || has(&keys, &["complete", "passed", "failed", "skipped", "invalid", "cases"])
    }) || read(path).is_some_and(|list: BTreeMap<String, Vec<Keys>>| {
        list.len() == 1 && list.get("games").is_some_and(|it| it.first().is_some_and(is_game))
    })
}

pub(super) fn is_stdout(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// One spelling for a file, whether or not it exists yet.
fn identity(path: &Path) -> PathBuf {
    let in_real_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_real_folder).unwrap_or(path.into())
}

/// Refuses, before any work is done, an output that can't be written or would destroy something.
pub(super) fn check(outputs: &[Output<'_>], inputs: &[&Path]) -> Result<(), String> {
    let mut taken = Vec::new();
    for (kind, path) in outputs.iter().filter_map(|(kind, path)| Some((*kind, path.as_ref()?))) {
        if taken.contains(&identity(path)) {
            return Err(format!("two outputs would both be written to {}", path.display()));
        }
        taken.push(identity(path));
        may_write(kind, path, inputs).map_err(|why| cant_write(path, &why))?;
    }
    Ok(())
}

fn may_write(kind: Kind<'_>, path: &Path, inputs: &[&Path]) -> Result<(), String> {
    if path.is_dir() {
        return Err("it is a folder".into());
    }
    if is_stream(path) {
        return Ok(());
    }
    let Ok(metadata) = path.metadata() else {
        return tempfile::tempfile_in(folder_of(path)).map(drop).map_err(|error| error.to_string());
    };
    let real = identity(path);
    if inputs.iter().any(|input| identity(input) == real) {
        return Err("it is also an input".into());
    }
    if metadata.permissions().readonly() {
        return Err("it is read-only".into());
    }
    // An empty file, such as `mktemp` makes, has nothing to lose.
    if metadata.len() == 0 { Ok(()) } else { kind.may_replace(path) }
}

pub(super) fn cant_write(path: &Path, why: &dyn std::fmt::Display) -> String {
    format!("can't write {}: {why}", path.display())
}

/// A reader that has closed the pipe has seen enough, which is no error.
pub(super) fn to_stdout(text: &str) -> Result<(), String> {
    match io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("can't write to standard output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes a page.
pub(super) fn write(path: &Path, page: &str) -> Result<(), String> {
    write_as(Kind::Page, path, page)
}

pub(super) fn write_as(kind: Kind<'_>, path: &Path, text: &str) -> Result<(), String> {
    if is_stdout(path) {
        return to_stdout(text);
    }
    // An interrupt mustn't leave the temporary file behind.
    interrupt::note_only();
    // A file may have been put there during a long run.
    may_write(kind, path, &[]).map_err(|why| cant_write(path, &why))?;
    write_atomically(path, text).map_err(|error| cant_write(path, &error))
}

pub(super) fn write_json(
    path: Option<&PathBuf>,
    value: &impl serde::Serialize,
) -> Result<(), String> {
    let Some(path) = path else { return Ok(()) };
    let json = serde_json::to_string_pretty(value).map_err(|error| error.to_string())?;
    write_as(Kind::Json, path, &(json_text(json) + "\n"))
}
