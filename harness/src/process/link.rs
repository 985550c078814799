//! Sending an engine's process requests, some way ahead of its answers, and reading those.

use super::children::{Child, Children};
use super::protocol::{Greeting, read_line};
use super::raised::ErrorLine;
use crate::contract::spelling::clipped;
use crate::engine::Exchange;
use crate::engine::fault::{ENGINE_CRASH, ENGINE_HANG, ENGINE_PROTOCOL};
use crate::laws::{Broken, Checked};
use serde::de::{DeserializeOwned, IgnoredAny};
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{sync::Arc, thread};

/// An engine that answers with `error` fails by the same law as one that dies, and leaves this unset.
static HAS_LOST_A_PROCESS: AtomicBool = AtomicBool::new(false);

/// Whether a failure by this law, met in this process, may be that of an engine that was told to end.
pub(crate) fn is_death(law: &str) -> bool {
    (law == ENGINE_CRASH || law == ENGINE_PROTOCOL) && HAS_LOST_A_PROCESS.load(Relaxed)
}

pub(super) const MOST_LINE_BYTES: u64 = 1 << 20;
/// An interpreter may need longer to start than any step should take.
const LEAST_TIME_TO_GREET: Duration = Duration::from_secs(10);
/// The smallest pipe holds this much, so writing never waits for an engine that is itself waiting
/// to be read. A longer request is sent alone.
const MOST_BYTES_UNANSWERED: usize = 4096;
const REQUESTS_TO_BEGIN: usize = 32;
const READ_BYTES: usize = 1 << 16;
/// Waking a reader costs an engine more than writing does, so with this many answers to come, they are left to gather.
const ANSWERS_TO_GATHER: usize = 24;
const TIME_TO_GATHER: Duration = Duration::from_micros(100);
const TIME_TO_DRAIN: Duration = Duration::from_secs(1);
/// Enough for a coverage tool to write its data.
const TIME_TO_END: Duration = Duration::from_secs(2);

/// The line has no end if the output has ended first, or it has reached the limit.
fn next_line(output: &mut impl BufRead, line: &mut Vec<u8>) {
    let _ = output.take(MOST_LINE_BYTES).read_until(b'\n', line);
}

/// Where the greeting begins in a line, unless that is only a log. A log may have left its own line open.
fn find_greeting(line: &[u8]) -> Option<usize> {
    let start = line.iter().position(|byte| *byte == b'{')?;
    let text = String::from_utf8_lossy(line);
    let is_meant = start == 0 && text.contains("protocol") && text.contains("game");
    let is_whole = read_line::<Greeting>(&line[start..]).is_ok();
    (is_meant || is_whole || ErrorLine::read(line).is_some()).then_some(start)
}

fn expected_after(request: &[u8]) -> String {
    match String::from_utf8_lossy(request).trim_end() {
        "" => "a greeting".into(),
        request => format!("an answer to {}", clipped(request, 70)),
    }
}

/// Holds that an answer is no `error`.
pub(super) fn unless_raised(exchange: Exchange) -> Checked<Exchange> {
    match ErrorLine::read(&exchange.answer) {
        Some(error) => Err(error.fault(&expected_after(&exchange.request))),
        None => Ok(exchange),
    }
}

/// A running process, which is killed when this is dropped.
pub(super) struct Link {
    child: Arc<Child>,
    /// Gone once it has been told to end.
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    /// The requests that are yet to be answered, and how many of them, of how many bytes, are sent.
    requests: VecDeque<Vec<u8>>,
    sent: usize,
    bytes_sent: usize,
    last_length: usize,
    /// Whether the last read found few answers waiting.
    is_ahead: bool,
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
            input: Some(input),
            output: BufReader::with_capacity(READ_BYTES, output),
            requests: VecDeque::new(),
            sent: 0,
            bytes_sent: 0,
            last_length: 0,
            is_ahead: false,
            has_failed: false,
        };
        link.hear_greeting(patience.max(LEAST_TIME_TO_GREET)).map(|greeting| (link, greeting))
    }

    /// Passes over what is printed first, and quotes the last of that if no greeting follows.
    fn hear_greeting(&mut self, patience: Duration) -> Checked<Greeting> {
        let (mut answer, mut printed) = (Vec::new(), Vec::new());
        let timed_out = self.child.times_out(patience, || {
            loop {
                answer.clear();
                next_line(&mut self.output, &mut answer);
                if answer.len() as u64 == MOST_LINE_BYTES {
                    break;
                } else if let Some(start) = find_greeting(&answer) {
                    answer.drain(..start);
                    break;
                } else if !answer.trim_ascii().is_empty() {
                    printed.clone_from(&answer);
                }
                if !answer.ends_with(b"\n") {
                    break;
                }
            }
        });
        let heard = self.whole(Exchange { request: Vec::new(), answer }, timed_out, patience);
        let heard = heard.map_err(|mut broken| {
            if let Some(line) =
                read_line::<Greeting>(&printed).err().filter(|_| !printed.is_empty())
            {
                broken.0.found.insert_str(0, &format!("{line}, and then "));
            }
            broken
        });
        self.read(&unless_raised(heard?)?)
    }

    /// Closes the input of each, and gives them some time to end by themselves. False if one had to be killed.
    pub fn end_all(mut links: Vec<Link>) -> bool {
        links.iter_mut().for_each(|link| link.input = None);
        let (began, is_running) = (Instant::now(), |link: &Link| link.child.is_running());
        while links.iter().any(is_running) && began.elapsed() < TIME_TO_END {
            thread::sleep(Duration::from_millis(1));
        }
        !links.iter().any(is_running)
    }

    /// Has a request sent when its turn comes, or sooner.
    pub fn queue(&mut self, request: Vec<u8>, may_send_ahead: bool) {
        self.requests.push_back(request);
        // The engine can wake, and begin, while the rest are made.
        if may_send_ahead && self.requests.len() - self.sent == REQUESTS_TO_BEGIN {
            let batch = self.batch(self.room());
            let _ = self.input.as_mut().map(|input| input.write_all(&batch));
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
            let _ = self.input.as_mut().map(|input| input.write_all(&batch));
            if self.output.buffer().is_empty() {
                if self.is_ahead && self.sent >= ANSWERS_TO_GATHER {
                    thread::sleep(TIME_TO_GATHER);
                }
                let gathered = self.output.fill_buf().map_or(0, <[u8]>::len);
                self.is_ahead = gathered < ANSWERS_TO_GATHER * self.last_length;
            }
            next_line(&mut self.output, &mut answer);
        });
        let request = self.requests.pop_front().unwrap_or_default();
        (self.sent, self.last_length) = (self.sent.saturating_sub(1), answer.len());
        self.bytes_sent -= request.len();
        self.whole(Exchange { request, answer }, timed_out, patience)
    }

    /// Holds that an answer came in time, and to its end.
    fn whole(
        &mut self,
        exchange: Exchange,
        timed_out: bool,
        patience: Duration,
    ) -> Checked<Exchange> {
        let (law, found) = match exchange.answer.last() {
            _ if timed_out => (ENGINE_HANG, format!("none within {patience:?}")),
            Some(b'\n') => return Ok(exchange),
            _ if exchange.answer.len() as u64 == MOST_LINE_BYTES => {
                let limit = MOST_LINE_BYTES >> 20;
                (ENGINE_PROTOCOL, format!("a line longer than the limit of {limit} MiB"))
            }
            _ => (ENGINE_CRASH, String::new()),
        };
        Err(self.fail(&exchange.request, law, found))
    }

    /// Reads an answer as what was asked for. If it isn't that, the process is ended.
    pub fn read<T: DeserializeOwned>(&mut self, exchange: &Exchange) -> Checked<T> {
        read_line(&exchange.answer).map_err(|it| self.fail(&exchange.request, ENGINE_PROTOCOL, it))
    }

    fn fail(&mut self, request: &[u8], law: &str, found: String) -> Broken {
        self.has_failed = true;
        HAS_LOST_A_PROCESS.store(true, Relaxed);
        let expected = expected_after(request);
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
