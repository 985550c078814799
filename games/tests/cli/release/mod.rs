//! What a release saved still opens, and what called it still works. Each test reads every
//! release's folder under `tests/release/files`, and none depends on which match a seed plays.

mod commands;
mod json;
mod play_on;
mod protocol;
mod results;
mod scenarios;
mod states;

use crate::MISDEAL;
use std::fs;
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

/// What every release has in its folder of this name.
fn recorded(folder: &str) -> Vec<PathBuf> {
    releases().iter().flat_map(|release| inside(&release.join(folder))).collect()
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
