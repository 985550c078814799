//! What a page carries, so that a reader who has nothing but the page can see its match again.

use crate::report::Commands;
use crate::results::{Accepted, Flags};
use serde::Serialize;

const ACCEPTED_FILE: &str = "accepted.yaml";
const LONGEST_STEM: usize = 80;

#[derive(Serialize)]
struct File {
    name: String,
    text: String,
}

/// Files to save, and a command that names no others.
#[derive(Serialize)]
pub(crate) struct Handout {
    files: Vec<File>,
    command: Option<String>,
}

/// A name that a browser saves as it is, on any system.
pub(crate) fn file_name(stem: &str, extension: &str) -> String {
    let plain = |c: char| if c.is_ascii_alphanumeric() || c == '_' { c } else { '-' };
    let stem = String::from_iter(stem.chars().take(LONGEST_STEM).map(plain));
    let stem = Some(stem.trim_matches('-')).filter(|it| !it.is_empty()).unwrap_or("match");
    let name = format!("{stem}.{extension}");
    if name == ACCEPTED_FILE { format!("own-{name}") } else { name }
}

impl Handout {
    /// The case at this index of a file.
    pub fn of_file(
        (name, text): (String, String),
        index: usize,
        flags: &Flags,
        commands: &Commands,
    ) -> Handout {
        let mut handout = Handout::of_command(flags, |it| commands.replay_file(&name, index, it));
        handout.files.insert(0, File { name, text });
        handout
    }

    /// A command under these flags, with the failures that they accept gathered in one file.
    pub fn of_command(flags: &Flags, command: impl FnOnce(&Flags) -> Option<String>) -> Handout {
        let used = Vec::from_iter(flags.accept.iter().filter(|it| it.is_in_force()));
        if used.iter().all(|it| it.scenario.is_empty()) {
            return Handout { files: Vec::new(), command: command(flags) };
        }
        let text = Vec::from_iter(used.iter().map(|it| &*it.scenario)).join("---\n");
        let accept = vec![Accepted { file: ACCEPTED_FILE.into(), ..used[0].clone() }];
        let command = command(&Flags { accept, ..flags.clone() });
        Handout { files: vec![File { name: ACCEPTED_FILE.into(), text }], command }
    }
}
