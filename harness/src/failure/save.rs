//! Writing failures to files, whole or not at all, and never over a different one.

use crate::scenario::is_stream;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// So that nightly runs over fresh seeds don't fill a disk with one bug.
const MOST_FILES_PER_CAUSE: usize = 10;
/// The files that one seed may have of one law.
const MOST_COPIES: usize = 100;

/// A file that this run made, with its text. The run may replace it until somebody edits it.
#[derive(Clone)]
pub(crate) struct Written(PathBuf, String);

pub(crate) struct Saver {
    /// What `folder` is relative to: where the user's commands are run.
    pub base: PathBuf,
    pub folder: PathBuf,
}

pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn staged(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    // Opened as any file is, so that it gets the usual permissions and not a temporary file's.
    let mut file =
        tempfile::Builder::new().make_in(folder_of(path), |path| fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    Ok(file)
}

/// Writes a file that the user named. A reader sees the old text or the new, never a part.
pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // A link stays, and the file behind it is replaced. Other things can only be written through.
    let real = path.canonicalize().unwrap_or(path.into());
    if is_stream(path) || real.is_symlink() {
        // Behind `/dev/stdout` may be a log that the shell is adding to.
        return fs::File::options()
            .append(true)
            .create(true)
            .open(path)?
            .write_all(text.as_bytes());
    }
    let file = staged(&real, text)?;
    if let Ok(old) = real.metadata() {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.persist(real)?;
    Ok(())
}

impl Saver {
    /// Saves a failure as it was found, until [`save`](Saver::save) replaces it with the shrunk one.
    pub(crate) fn draft(&self, game: &str, law: &str, seed: u64, text: &str) -> Option<Written> {
        let stem = self.folder.join(game).join(format!("{law}-seed{seed}-found"));
        let (path, is_new) = self.place(&stem, text, None, true).ok()?;
        is_new.then(|| Written(path, text.into()))
    }

    /// Saves a failure in place of an `earlier` file of it. Gives the name as the user would type it,
    /// and the file if it is new. The law has so many `causes`.
    pub(crate) fn save(
        &self,
        game: &str,
        law: &str,
        seed: u64,
        text: &str,
        earlier: Option<Written>,
        causes: usize,
    ) -> Result<(String, Option<Written>), String> {
        let folder = self.folder.join(game);
        let earlier = earlier.filter(|Written(path, text)| self.holds(path, text));
        let held = self.files_of(law, &folder).saturating_sub(earlier.iter().count());
        let (stem, own) =
            (folder.join(format!("{law}-seed{seed}")), earlier.as_ref().map(|it| &*it.0));
        let has_room = held < MOST_FILES_PER_CAUSE * causes;
        let placed = self.place(&stem, text, own, has_room);
        // After a write that failed, the earlier file is all that there is.
        if placed.as_ref().map_or(!has_room, |(path, _)| Some(&**path) != own) {
            self.discard(earlier);
        }
        let (path, is_new) =
            placed.map_err(|error| format!("can't save in {}: {error}", folder.display()))?;
        let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        Ok((name, is_new.then(|| Written(path, text.into()))))
    }

    pub(crate) fn discard(&self, file: Option<Written>) {
        if let Some(Written(path, _)) = file.filter(|Written(path, text)| self.holds(path, text)) {
            let _ = fs::remove_file(self.base.join(path));
        }
    }

    fn holds(&self, path: &Path, text: &str) -> bool {
        fs::read(self.base.join(path)).is_ok_and(|it| it == text.as_bytes())
    }

    fn files_of(&self, law: &str, folder: &Path) -> usize {
        let entries = fs::read_dir(self.base.join(folder)).into_iter().flatten();
        let is_of_law = |name: &String| {
            name.strip_prefix(&format!("{law}-seed"))
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        entries
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .filter(is_of_law)
            .count()
    }

    /// Finds the file that already holds this text, or writes one and says so. Only `own` is replaced.
    fn place(
        &self,
        stem: &Path,
        text: &str,
        own: Option<&Path>,
        has_room: bool,
    ) -> io::Result<(PathBuf, bool)> {
        fs::create_dir_all(self.base.join(folder_of(stem)))?;
        let name = |copy: usize| {
            let mut name = stem.as_os_str().to_owned();
            name.push(if copy == 1 { ".yaml".into() } else { format!("-{copy}.yaml") });
            PathBuf::from(name)
        };
        let paths = (1..=MOST_COPIES).map(name);
        let holds_it = |path: &PathBuf| self.holds(path, text);
        if let Some(path) = paths.clone().find(holds_it) {
            return Ok((path, false));
        }
        for path in paths.filter(|_| has_room) {
            let full = self.base.join(&path);
            if own == Some(&path) {
                return write_atomically(&full, text).map(|()| (path, true));
            } else if !full.exists() {
                match staged(&full, text)?.persist_noclobber(&full) {
                    Ok(_) => return Ok((path, true)),
                    Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => {
                        return Err(failure.error);
                    }
                    Err(_) if holds_it(&path) => return Ok((path, false)),
                    Err(_) => {}
                }
            }
        }
        Err(io::Error::other(format!(
            "it already holds {MOST_FILES_PER_CAUSE} failures of this law for each cause; move or delete some"
        )))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_that_is_edited_during_its_run_is_neither_replaced_nor_removed() {
        let folder = tempfile::tempdir().unwrap();
        let saver = Saver { base: folder.path().into(), folder: "out".into() };
        let save = |text, earlier| saver.save("toy", "law", 3, text, earlier, 1).unwrap();
        let (name, earlier) = save("as found", None);
        let (same, earlier) = save("shrunk", earlier);
        assert_eq!(same, name);
        fs::write(folder.path().join(&name), "shrunk # mine").unwrap();
        assert_eq!(save("with its cause", earlier.clone()).0, "out/toy/law-seed3-2.yaml");
        saver.discard(earlier);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "shrunk # mine");
    }
}
