//! Running programs in a temporary folder, and looking at what they leave.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn checkout() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(3)
        .expect("the crate is inside the workspace")
}

pub fn empty_folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

pub fn read(path: impl AsRef<Path>) -> String {
    let path = path.as_ref();
    fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

pub fn write(path: PathBuf, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Every path under a folder, with a file's bytes.
pub fn contents(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(contents(&path));
        }
        found.insert(path.clone(), fs::read(path).ok());
    }
    found
}

/// A command that behaves as in CI, whatever the environment of this test.
pub fn command(program: impl AsRef<Path>, folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(program.as_ref());
    command.current_dir(folder).args(args).env("CI", "true").env("NO_COLOR", "1");
    command.env("MISDEAL_SHELL", "posix");
    for name in ["GITHUB_ACTIONS", "INSTA_UPDATE", "MISDEAL_SEEDS", "CARGO_TARGET_DIR"] {
        command.env_remove(name);
    }
    command
}

/// Runs a command that must exit with this status, and gives all that it printed.
#[track_caller]
pub fn exits(status: i32, command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert_eq!(output.status.code(), Some(status), "{command:?} printed:\n{text}");
    text
}

pub fn new(folder: &Path, args: &[&str]) -> Command {
    misdeal(folder, &[&["new"], args].concat())
}

pub fn misdeal(folder: &Path, args: &[&str]) -> Command {
    this_program_as("misdeal", folder, args)
}

/// The `cli` or the `suite` over the examples' games.
pub fn examples(front_end: &str, folder: &Path, args: &str) -> Command {
    this_program_as(front_end, folder, &Vec::from_iter(args.split(' ')))
}

fn this_program_as(front_end: &str, folder: &Path, args: &[&str]) -> Command {
    let mut command = command(std::env::current_exe().unwrap(), folder, args);
    command.env(crate::FRONT_END, front_end);
    command
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "expected `{part}` in:\n{text}");
}
