//! Sending an engine's process requests, some way ahead of its answers, and reading those.

use super::children::{Child, Children};
use super::protocol::{Greeting, read_line};
use crate::contract::spelling::clipped;
use crate::engine::Exchange;
use crate::engine::fault::{ENGINE_CRASH, ENGINE_HANG, ENGINE_PROTOCOL};
use crate::laws::{Broken, Checked};
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::{sync::Arc, time::Duration};

/// Whether a failure by this law is what an engine that is told to end would give.
pub(crate) fn is_death(law: &str) -> bool {
    law == ENGINE_CRASH || law == ENGINE_PROTOCOL
}

pub(super) const MOST_LINE_BYTES: u64 = 1 << 20;
/// An interpreter may need longer to start than any step should take.
const LEAST_TIME_TO_GREET: Duration = Duration::from_secs(10);
/// The smallest pipe holds this much, so writing never waits for an engine that is itself waiting
/// to be read. A longer request is sent alone.
const MOST_BYTES_UNANSWERED: usize = 4096;
const REQUESTS_TO_BEGIN: usize = 32;
const READ_BYTES: usize = 1 << 16;
const TIME_TO_DRAIN: Duration = Duration::from_secs(1);

/// The line has no end if the output has ended first, or it has reached the limit.
fn next_line(output: &mut impl BufRead, line: &mut Vec<u8>) {
    let _ = output.take(MOST_LINE_BYTES).read_until(b'\n', line);
}

/// A running process, which ends when this is dropped.
pub(super) struct Link {
    child: Arc<Child>,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    /// The requests that are yet to be answered, and how many of them, of how many bytes, are sent.
    requests: VecDeque<Vec<u8>>,
    sent: usize,
    bytes_sent: usize,
    last_length: usize,
    pub has_failed: bool,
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
        let (child, input, output) = children.start(command).map_err(|error| {
            Broken::of_kind("no-start", "it to start", error).of_law(ENGINE_CRASH)
        })?;
        let mut link = Link {
            child,
            input,
            output: BufReader::with_capacity(READ_BYTES, output),
            requests: VecDeque::new(),
            sent: 0,
            bytes_sent: 0,
            last_length: 0,
            has_failed: false,
        };
        let greeting = link.hear(patience.max(LEAST_TIME_TO_GREET), false)?;
        link.read(&greeting).map(|greeting| (link, greeting))
    }

    /// Has a request sent when its turn comes, or sooner.
    pub fn queue(&mut self, request: Vec<u8>, may_send_ahead: bool) {
        self.requests.push_back(request);
        // The engine can wake, and begin, while the rest are made.
        if may_send_ahead && self.requests.len() - self.sent == REQUESTS_TO_BEGIN {
            let batch = self.batch(self.room());
            let _ = self.input.write_all(&batch);
        }
    }

    pub fn is_idle(&self) -> bool {
        self.requests.is_empty()
    }

    /// The bytes that may be sent now. Waiting until there is room for many spares writes.
    fn room(&self) -> usize {
        let room = MOST_BYTES_UNANSWERED.saturating_sub(self.bytes_sent);
        if room >= MOST_BYTES_UNANSWERED / 2 { room } else { 0 }
    }

    /// As many of the requests that are yet to be sent as fit.
    fn batch(&mut self, room: usize) -> Vec<u8> {
        let mut batch = Vec::new();
        while let Some(request) = self.requests.get(self.sent)
            && batch.len() + request.len() <= room
        {
            batch.extend_from_slice(request);
            self.sent += 1;
        }
        self.bytes_sent += batch.len();
        batch
    }

    /// The answer to the oldest request. On trouble the process is ended.
    pub fn hear(&mut self, patience: Duration, may_send_ahead: bool) -> Checked<Exchange> {
        let oldest = self.requests.front().filter(|_| self.sent == 0).map_or(0, Vec::len);
        let batch = self.batch(if may_send_ahead { self.room().max(oldest) } else { oldest });
        let mut answer = Vec::with_capacity(self.last_length.min(READ_BYTES) + 64);
        let timed_out = self.child.times_out(patience, || {
            // An engine that has gone is noticed when its answer doesn't come.
            let _ = self.input.write_all(&batch);
            next_line(&mut self.output, &mut answer);
        });
        let request = self.requests.pop_front().unwrap_or_default();
        (self.sent, self.last_length) = (self.sent.saturating_sub(1), answer.len());
        self.bytes_sent -= request.len();
        let (law, found) = match answer.last() {
            _ if timed_out => (ENGINE_HANG, format!("none within {patience:?}")),
            Some(b'\n') => return Ok(Exchange { request, answer }),
            _ if answer.len() as u64 == MOST_LINE_BYTES => {
                let limit = MOST_LINE_BYTES >> 20;
                (ENGINE_PROTOCOL, format!("a line longer than the limit of {limit} MiB"))
            }
            _ => (ENGINE_CRASH, String::new()),
        };
        Err(self.fail(&request, law, found))
    }

    /// Reads an answer as what was asked for. If it isn't that, the process is ended.
    pub fn read<T: DeserializeOwned>(&mut self, exchange: &Exchange) -> Checked<T> {
        read_line(&exchange.answer).map_err(|it| self.fail(&exchange.request, ENGINE_PROTOCOL, it))
    }

    fn fail(&mut self, request: &[u8], law: &str, found: String) -> Broken {
        self.has_failed = true;
        let expected = match String::from_utf8_lossy(request).trim_end() {
            "" => "a greeting".into(),
            request => format!("an answer to {}", clipped(request, 70)),
        };
        let last_words = self.child.post_mortem(law == ENGINE_CRASH);
        let request: serde_json::Value = serde_json::from_slice(request).unwrap_or_default();
        let kind = format!("answer-to-{}", request["type"].as_str().unwrap_or("nothing"));
        match law {
            ENGINE_CRASH => last_words.crash(&expected),
            _ => last_words.after(&kind, &expected, &found),
        }
        .of_law(law)
    }

    /// Passes over the answers that nobody waits for any more. False if they don't all come soon.
    pub fn drain(&mut self) -> bool {
        let (mut line, mut has_all) = (Vec::new(), true);
        let timed_out = self.child.times_out(TIME_TO_DRAIN, || {
            has_all = (0..self.sent).all(|_| {
                line.clear();
                next_line(&mut self.output, &mut line);
                line.ends_with(b"\n") && read_line::<IgnoredAny>(&line).is_ok()
            });
        });
        self.requests.clear();
        (self.sent, self.bytes_sent) = (0, 0);
        has_all && !timed_out
    }
}
