//! Writing a set of files: all of them or none, and over nothing that exists.

use crate::failure::write_atomically;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// What is to be written under one folder.
pub(super) struct Changes {
    root: PathBuf,
    /// Paths that must be free, though no file is written at them.
    claimed: Vec<PathBuf>,
    files: Vec<(PathBuf, String)>,
    /// The existing files that change, and their new text.
    edits: Vec<(PathBuf, String)>,
}

impl Changes {
    pub fn under(root: impl Into<PathBuf>) -> Changes {
        Changes { root: root.into(), claimed: Vec::new(), files: Vec::new(), edits: Vec::new() }
    }

    pub fn claim(&mut self, path: impl Into<PathBuf>) {
        self.claimed.push(path.into());
    }

    pub fn file(&mut self, path: impl AsRef<Path>, text: String) {
        self.files.push((self.root.join(path), text));
    }

    pub fn edit(&mut self, path: impl AsRef<Path>, text: String) {
        self.edits.push((self.root.join(path), text));
    }

    /// A line for each file.
    pub fn summary(&self) -> impl Iterator<Item = String> {
        let wrote = self.files.iter().map(|(path, _)| format!("wrote   {}", path.display()));
        wrote.chain(self.edits.iter().map(|(path, _)| format!("changed {}", path.display())))
    }

    pub fn make(&self) -> Result<(), String> {
        let mut paths = self.claimed.iter().chain(self.files.iter().map(|(path, _)| path));
        if let Some(path) = paths.find(|path| is_taken(path)) {
            return Err(format!(
                "{} exists already, so nothing was written: choose another name, or move it away",
                path.display()
            ));
        }
        let (mut made, mut replaced) = (Vec::new(), Vec::new());
        self.write(&mut made, &mut replaced).map_err(|cause| {
            replaced.iter().for_each(|(path, text)| _ = write_atomically(path, text));
            for path in made.iter().rev() {
                // What can't be removed is no worse than the error that is being reported.
                let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
            }
            format!("{cause}; nothing was written")
        })
    }

    fn write(
        &self,
        made: &mut Vec<PathBuf>,
        replaced: &mut Vec<(PathBuf, String)>,
    ) -> Result<(), String> {
        for (path, text) in &self.files {
            create(path, text, made).map_err(|error| cant_write(path, &error))?;
        }
        self.edits.iter().try_for_each(|(path, text)| {
            let old =
                fs::read_to_string(path).and_then(|old| write_atomically(path, text).map(|()| old));
            replaced.push((path.clone(), old.map_err(|error| cant_write(path, &error))?));
            Ok(())
        })
    }
}

fn cant_write(path: &Path, error: &io::Error) -> String {
    format!("can't write {}: {error}", path.display())
}

/// A link counts even if it leads nowhere.
fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Writes a new file, and adds it and each folder that it needed to `made`.
fn create(path: &Path, text: &str, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !is_taken(folder);
    let missing: Vec<&Path> = path.ancestors().skip(1).take_while(is_missing).collect();
    for folder in missing.into_iter().rev() {
        fs::create_dir(folder)?;
        made.push(folder.into());
    }
    let mut file = fs::File::create_new(path)?;
    made.push(path.into());
    file.write_all(text.as_bytes())
}
