//! Writing failures to files, whole or not at all, and never over a different one.

use crate::scenario::is_stream;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use tempfile::NamedTempFile;

/// So that nightly runs over fresh seeds don't fill a disk with one bug.
const MOST_FILES_PER_LAW: usize = 10;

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
        return fs::write(path, text);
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
    pub fn draft(&self, game: &str, law: &str, seed: u64, text: &str) -> Option<PathBuf> {
        let (path, is_new) = self.place(game, law, &format!("{seed}-found"), text, None).ok()?;
        is_new.then_some(path)
    }

    /// Gives the file's name as the user would type it.
    pub fn save(
        &self,
        game: &str,
        law: &str,
        seed: u64,
        text: &str,
        draft: Option<PathBuf>,
    ) -> Result<String, String> {
        let placed = self.place(game, law, &seed.to_string(), text, draft.as_deref());
        let (path, _) = placed.map_err(|error| {
            format!("can't save in {}: {error}", self.folder.join(game).display())
        })?;
        self.discard(draft);
        Ok(path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/"))
    }

    pub fn discard(&self, draft: Option<PathBuf>) {
        if let Some(draft) = draft {
            let _ = fs::remove_file(self.base.join(draft));
        }
    }

    /// Finds the file that already holds this text, or writes a new one and says so.
    fn place(
        &self,
        game: &str,
        law: &str,
        tag: &str,
        text: &str,
        draft: Option<&Path>,
    ) -> io::Result<(PathBuf, bool)> {
        let folder = self.folder.join(game);
        fs::create_dir_all(self.base.join(&folder))?;
        let names = fs::read_dir(self.base.join(&folder))?
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let is_of_law = |name: &String| {
            name.strip_prefix(&format!("{law}-seed"))
                .is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        };
        let saved = names.filter(is_of_law).count().saturating_sub(usize::from(draft.is_some()));
        for copy in 1..=MOST_FILES_PER_LAW {
            let suffix = if copy == 1 { String::new() } else { format!("-{copy}") };
            let path = folder.join(format!("{law}-seed{tag}{suffix}.yaml"));
            let full = self.base.join(&path);
            if !full.exists() && saved < MOST_FILES_PER_LAW {
                match staged(&full, text)?.persist_noclobber(&full) {
                    Ok(_) => return Ok((path, true)),
                    Err(failure) if failure.error.kind() != io::ErrorKind::AlreadyExists => {
                        return Err(failure.error);
                    }
                    Err(_) => {}
                }
            }
            if fs::read(&full).is_ok_and(|held| held == text.as_bytes()) {
                return Ok((path, false));
            }
        }
        Err(io::Error::other(format!(
            "it already holds {MOST_FILES_PER_LAW} failures of this law; move or delete some"
        )))
    }
}
