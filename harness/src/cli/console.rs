//! The process's surroundings: its output, and the files that it was told to write.

use super::Exit;
use crate::contract::spelling::clipped;
use crate::report::{Commands, Reporter, Style};
use crate::search::{hang, interrupt, patience, watch, write_atomically};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// For a command that plays in this process: a call that never returns ends it with a message.
pub(super) fn exit_on_hang(what: String, with_outside_engine: bool) -> Result<(), String> {
    let patience = patience()?;
    watch(patience, with_outside_engine, move || {
        let fault = hang(patience);
        let _ = writeln!(
            io::stdout(),
            "FAILED {}: hang: expected {}, found {}",
            clipped(&what, 1000),
            fault.expected,
            fault.found
        );
        std::process::exit(Exit::Failed as i32);
    });
    Ok(())
}

pub(super) fn to_stderr(text: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = io::stderr().write_all(text.as_bytes());
}

pub(super) fn complain(cause: &str) {
    let style = Style::from_env(io::stderr().is_terminal());
    to_stderr(&format!("{} {}\n", style.bad("error:"), style.inert(&clipped(cause, 4000))));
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

fn is_stdout(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) struct Console {
    pub reporter: Reporter,
    /// Standard output carries a file, so text for people goes to standard error.
    stdout_is_taken: bool,
}

impl Console {
    /// Refuses, before any work is done, an output that can't be written or would destroy an input.
    pub fn new(outputs: &[&Option<PathBuf>], inputs: &[&Path]) -> Result<Console, String> {
        let outputs: Vec<&PathBuf> = outputs.iter().copied().flatten().collect();
        for (index, output) in outputs.iter().enumerate() {
            if outputs[..index].contains(output) {
                return Err(format!("two outputs would both be written to {}", output.display()));
            }
            if !is_stdout(output) {
                check_writable(output, inputs)
                    .map_err(|cause| format!("can't write {}: {cause}", output.display()))?;
            }
        }
        let stdout_is_taken = outputs.iter().any(|output| is_stdout(output));
        let is_terminal =
            if stdout_is_taken { io::stderr().is_terminal() } else { io::stdout().is_terminal() };
        Ok(Console {
            reporter: Reporter {
                style: Style::from_env(is_terminal),
                commands: Commands::as_invoked(),
            },
            stdout_is_taken,
        })
    }

    /// Text for people.
    pub fn say(&self, text: &str) -> Result<(), String> {
        if self.stdout_is_taken {
            to_stderr(text);
            return Ok(());
        }
        to_stdout(text)
    }

    pub fn write(&self, path: &Path, text: &str) -> Result<(), String> {
        if is_stdout(path) {
            return to_stdout(text);
        }
        // An interrupt mustn't leave the temporary file behind.
        interrupt::note_only();
        write_atomically(path, text)
            .map_err(|error| format!("can't write {}: {error}", path.display()))
    }

    pub fn write_json(
        &self,
        path: Option<&PathBuf>,
        value: &impl serde::Serialize,
    ) -> Result<(), String> {
        let Some(path) = path else { return Ok(()) };
        self.write(
            path,
            &(serde_json::to_string_pretty(value).map_err(|error| error.to_string())? + "\n"),
        )
    }

    /// For a page, which shows no terminal's colours.
    pub fn plain_reporter(&self) -> Reporter {
        Reporter { style: Style::default(), ..self.reporter.clone() }
    }
}

fn check_writable(output: &Path, inputs: &[&Path]) -> Result<(), String> {
    let Ok(metadata) = output.metadata() else {
        let folder = output
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        return tempfile::tempfile_in(folder).map(drop).map_err(|error| error.to_string());
    };
    let real = output.canonicalize().ok().filter(|_| metadata.is_file());
    if real.is_some() && inputs.iter().any(|input| input.canonicalize().ok() == real) {
        return Err("it is also an input".into());
    }
    if metadata.is_dir() {
        return Err("it is a folder".into());
    }
    if metadata.permissions().readonly() { Err("it is read-only".into()) } else { Ok(()) }
}
