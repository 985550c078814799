//! Standard output and standard error.

use super::exit::Exit;
use super::outputs::{self, Output};
use crate::contract::spelling::clipped;
use crate::engine::guard::patience;
use crate::report::{Line, Terminal, Tone};
use crate::run::{hang, watch};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// For a command that plays in this process: a call that never returns ends it with a message.
pub(super) fn exit_on_hang(what: String, with_outside_engine: bool) -> Result<(), String> {
    let patience = patience()?;
    watch(patience, with_outside_engine, move || {
        let (what, fault) = (clipped(&what, 1000), hang(patience));
        let text = format!("{what}: hang: expected {}, found {}", fault.expected, fault.found);
        let _ = Console::default().say(&[Line::bad("FAILED", Tone::Plain, &text)]);
        std::process::exit(Exit::Failed as i32);
    });
    Ok(())
}

pub(super) fn to_stderr(lines: &[Line]) {
    let text = Terminal::from_env(io::stderr().is_terminal()).render(lines);
    // With standard error gone there is nobody left to tell.
    let _ = io::stderr().write_all(text.as_bytes());
}

pub(crate) fn complain(cause: &str) {
    to_stderr(&[Line::bad("error:", Tone::Plain, &clipped(cause, 4000))]);
}

#[derive(Default)]
pub(super) struct Console {
    /// Standard output carries a file, so text for people goes to standard error.
    stdout_is_taken: bool,
}

impl Console {
    /// For a command with these outputs, if it [may write](outputs::check) them.
    pub fn beside(outputs: &[Output<'_>], inputs: &[&Path]) -> Result<Console, String> {
        outputs::check(outputs, inputs)?;
        let mut paths = outputs.iter().filter_map(|(_, path)| path.as_deref());
        Ok(Console { stdout_is_taken: paths.any(outputs::is_stdout) })
    }

    pub fn say(&self, lines: &[Line]) -> Result<(), String> {
        if self.stdout_is_taken {
            to_stderr(lines);
            return Ok(());
        }
        outputs::to_stdout(&Terminal::from_env(io::stdout().is_terminal()).render(lines))
    }
}
