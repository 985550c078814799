//! The files that a command was told to write, and whether it may.

use crate::contract::spelling::json_text;
use crate::failure::{folder_of, write_atomically};
use crate::run::interrupt;
use crate::scenario::{holds_scenario, is_stream, read_start};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind<'a> {
    Json,
    Page,
    Scenario,
    /// In one of a game's own formats, by its extension.
    Record(&'a str),
}

pub(super) type Output<'a> = (Kind<'a>, &'a Option<PathBuf>);

impl Kind<'_> {
    /// The kind that a file's first lines show it to be.
    fn shown_by(start: &str) -> Option<Kind<'static>> {
        let opening: String = start.chars().filter(|c| !c.is_whitespace()).take(40).collect();
        let is_result =
            [r#"{"complete":"#, r#"{"games":"#].iter().any(|it| opening.starts_with(it))
                || (opening.starts_with(r#"{"format":"#) && opening.contains(r#","version":"#));
        match () {
            () if is_result => Some(Kind::Json),
            () if opening.to_lowercase().starts_with("<!doctypehtml") => Some(Kind::Page),
            () => holds_scenario(start).then_some(Kind::Scenario),
        }
    }

    fn is_named_by(self, path: &Path) -> bool {
        let extensions: &[&str] = match self {
            Kind::Json => &["json"],
            Kind::Page => &["html", "htm"],
            Kind::Scenario => &["yaml", "yml"],
            Kind::Record(extension) => &[extension],
        };
        path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
    }

    fn name(self) -> String {
        match self {
            Kind::Json => "JSON results".into(),
            Kind::Page => "an HTML page".into(),
            Kind::Scenario => "a scenario".into(),
            Kind::Record(extension) => format!("a {} record", extension.to_uppercase()),
        }
    }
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
    let held = match Kind::shown_by(&read_start(path)?) {
        Some(held) if held != kind => held.name(),
        None if metadata.len() > 0 && !kind.is_named_by(path) => "another kind of file".into(),
        _ => return Ok(()),
    };
    Err(format!(
        "that would replace {held} with {}; name another file, or remove this one",
        kind.name()
    ))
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

pub(super) fn write(path: &Path, text: &str) -> Result<(), String> {
    if is_stdout(path) {
        return to_stdout(text);
    }
    // An interrupt mustn't leave the temporary file behind.
    interrupt::note_only();
    write_atomically(path, text).map_err(|error| cant_write(path, &error))
}

pub(super) fn write_json(
    path: Option<&PathBuf>,
    value: &impl serde::Serialize,
) -> Result<(), String> {
    let Some(path) = path else { return Ok(()) };
    let json = serde_json::to_string_pretty(value).map_err(|error| error.to_string())?;
    write(path, &(json_text(json) + "\n"))
}
