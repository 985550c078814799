//! Asking an engine's process something, and reading its answer.

use super::children::{Child, Children};
use super::protocol::{Greeting, Request, read_line, to_line};
use crate::contract::spelling::clipped;
use crate::driver::ENGINE_HANG;
use crate::laws::{Broken, Checked};
use serde::de::DeserializeOwned;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::{sync::Arc, time::Duration};

pub(super) const CRASH: &str = "engine-crash";
pub(super) const PROTOCOL: &str = "engine-protocol";

/// Whether a failure by this law is what an engine that is told to end would give.
pub(crate) fn is_death(law: &str) -> bool {
    law == CRASH || law == PROTOCOL
}

pub(super) const MOST_LINE_BYTES: u64 = 1 << 20;
/// An interpreter may need longer to start than any step should take.
const LEAST_TIME_TO_GREET: Duration = Duration::from_secs(10);

/// A running process, which ends when this is dropped.
pub(super) struct Link {
    child: Arc<Child>,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    line: Vec<u8>,
}

impl Drop for Link {
    fn drop(&mut self) {
        self.child.kill();
    }
}

impl Link {
    pub fn start(
        children: &Children,
        command: &str,
        patience: Duration,
    ) -> Checked<(Link, Greeting)> {
        let (child, input, output) = children
            .start(command)
            .map_err(|error| Broken::new("it to start", error).of_law(CRASH))?;
        let mut link = Link { child, input, output: BufReader::new(output), line: Vec::new() };
        let greeting = link.exchange(None, patience.max(LEAST_TIME_TO_GREET))?;
        Ok((link, greeting))
    }

    /// Sends a request, if any, and reads one line. On trouble the process is ended.
    pub fn exchange<T: DeserializeOwned>(
        &mut self,
        request: Option<&Request>,
        patience: Duration,
    ) -> Checked<T> {
        self.line.clear();
        let timed_out = self.child.times_out(patience, || {
            // An engine that has gone is noticed when its answer doesn't come.
            let _ = request.map(|request| self.input.write_all(&to_line(request)));
            let _ = self.output.by_ref().take(MOST_LINE_BYTES).read_until(b'\n', &mut self.line);
        });
        let (law, found) = match self.line.last() {
            _ if timed_out => (ENGINE_HANG, format!("none within {patience:?}")),
            Some(b'\n') => match read_line(&self.line) {
                Ok(answer) => return Ok(answer),
                Err(found) => (PROTOCOL, found),
            },
            _ if self.line.len() as u64 == MOST_LINE_BYTES => {
                (PROTOCOL, format!("a line longer than the limit of {} MiB", MOST_LINE_BYTES >> 20))
            }
            _ => (CRASH, "that it exited".into()),
        };
        let asked = request.and_then(|request| serde_json::to_string(request).ok());
        let expected =
            asked.map_or("a greeting".into(), |it| format!("an answer to {}", clipped(&it, 70)));
        Err(Broken::new(expected, found + &self.child.post_mortem(law == CRASH)).of_law(law))
    }
}
