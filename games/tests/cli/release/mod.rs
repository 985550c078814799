//! What a release saved still opens, and what called it still works. Each test reads every
//! release's folder under `tests/release/files`, and none depends on the wording of a message.

mod commands;
mod failures;
mod first_states;
mod json;
mod play_on;
mod protocol;
mod results;
mod scenarios;
mod states;

use crate::{Folder, MISDEAL, Ran};
use serde_json::Value;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

fn releases() -> Vec<PathBuf> {
    inside(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/release/files"))
}

/// Never empty, so that no test passes for want of files.
fn inside(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !name(path).starts_with('.'));
    assert!(!paths.is_empty(), "{folder:?} is empty");
    paths.sort();
    paths
}

/// The file or folder of this name, in each release that has one.
fn each(name: &str) -> Vec<PathBuf> {
    let paths = Vec::from_iter(releases().iter().map(|it| it.join(name)).filter(|it| it.exists()));
    assert!(!paths.is_empty(), "no release has {name}");
    paths
}

/// What the releases have in their folders of this name.
fn recorded(folder: &str) -> Vec<PathBuf> {
    each(folder).iter().flat_map(|folder| inside(folder)).collect()
}

fn name(path: &Path) -> &str {
    path.file_stem().unwrap().to_str().unwrap()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
}

fn serve(args: &str) -> String {
    format!("\"{MISDEAL}\" serve {args}")
}

/// What `serve` says to these requests: its greeting, and then an answer to each.
fn ask<'a>(game: &str, requests: impl Iterator<Item = &'a Value>) -> Vec<Value> {
    let (folder, asked) = (Folder::new(), String::from_iter(requests.map(|it| format!("{it}\n"))));
    let input = File::open(folder.write("asked", &asked).path("asked")).unwrap();
    let ran = Ran::from(folder.command("serve").arg(game).stdin(input).output().unwrap());
    let said = ran.is(0, "").out.lines().map(|line| serde_json::from_str(line).unwrap());
    let said = Vec::from_iter(said);
    assert_eq!(said.len(), 1 + asked.lines().count(), "{game}");
    said
}
