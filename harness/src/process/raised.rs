//! The answer `{"error": {"type", "message", "stack"}}`: the engine raised an exception, and its process lives on.

use super::last_words::{LastWords, without_colours};
use super::protocol::plain;
use super::stack_trace::Raised;
use crate::contract::spelling::clipped;
use crate::engine::fault::{ENGINE_CRASH, adapter_mistake};
use crate::laws::Broken;
use memchr::memmem::Finder;
use serde_json::Value as Json;
use std::sync::LazyLock;

/// Beside any of these, `error` is a key of the engine's own.
const KEYS_OF_ANSWERS: [&str; 6] = ["turn", "view", "action", "cards", "saved", "protocol"];
/// The type of an error that is no fault of the engine's, and so ends the run.
const OF_THE_ADAPTER: &str = "misdeal.AdapterError";
const MOST_TYPE_LETTERS: usize = 100;
const MOST_LETTERS: usize = 1000;
static FINDER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(r#""error""#));

pub(super) struct ErrorLine {
    name: String,
    message: String,
    stack: String,
}

impl ErrorLine {
    /// Gives nothing for any other answer.
    pub fn read(line: &[u8]) -> Option<ErrorLine> {
        FINDER.find(line)?;
        let answer: Json = serde_json::from_slice(line).ok()?;
        let (error, is_alone) =
            (&answer["error"], KEYS_OF_ANSWERS.iter().all(|key| answer[key].is_null()));
        if !is_alone || !(error["type"].is_string() || error["message"].is_string()) {
            return None;
        }
        let name = error["type"].as_str().map(str::trim).filter(|it| !it.is_empty());
        let name = name.unwrap_or("Error").chars().take(MOST_TYPE_LETTERS);
        Some(ErrorLine {
            name: name.map(|c| if c.is_whitespace() { '-' } else { c }).collect(),
            message: text_of(&error["message"]),
            stack: text_of(&error["stack"]),
        })
    }

    /// Of the same kind as if the process had died of it.
    pub fn fault(&self, expected: &str) -> Broken {
        let ErrorLine { name, message, stack } = self;
        if name == OF_THE_ADAPTER {
            return adapter_mistake(format!("in the adapter: {}", clipped(message, MOST_LETTERS)));
        }
        // A message of several lines may quote another trace.
        let stack = if message.contains('\n') { stack.replace(message, "") } else { stack.clone() };
        let heading = if message.is_empty() { name.clone() } else { format!("{name}: {message}") };
        let raised = Raised::answered(&heading, &stack);
        let mut broken = Broken::of_kind(&raised.kind(), expected, raised.text());
        broken.0.once_found = self.as_last_words().crash(expected).0.once_found;
        broken.of_law(ENGINE_CRASH)
    }

    /// What the released packages wrote as they exited, by which their crashes were accepted. Python's trace ended
    /// with the message, and JavaScript's package repeated the message and the first frame.
    fn as_last_words(&self) -> LastWords {
        let errors = match self.stack.split_once("\n    at ") {
            _ if self.stack.is_empty() => self.message.clone(),
            Some((heading, frames)) if !self.stack.contains("  File \"") => {
                format!(
                    "{}\n{heading} at {}",
                    self.stack,
                    frames.lines().next().unwrap_or_default()
                )
            }
            _ => self.stack.clone(),
        };
        LastWords { status: Some(1), errors }
    }
}

/// A list is one of lines.
fn text_of(value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::Array(lines) => Vec::from_iter(lines.iter().map(text_of)).join("\n"),
        _ => without_colours(plain(value).trim_end()),
    }
}
