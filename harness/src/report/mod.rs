//! Terminal and HTML renderings of plain data.

mod cargo;
mod commands;
mod failure;
mod failures;
mod gaps;
mod hint;
pub(crate) mod html;
mod layout;
mod listing;
mod progress;
mod shell;
mod summary;
mod table;
mod terminal;
mod transcript;

pub(crate) use commands::{AS_COMMAND_LINE, Commands};
pub(crate) use failure::{
    case_report, failure_report, give_commands, place, replay_report, seed_command,
};
pub(crate) use failures::{MOST_IN_FULL, failures_for_log};
pub(crate) use gaps::gaps;
pub(crate) use layout::counted;
pub(crate) use listing::{list_json, list_lines};
pub(crate) use progress::{Progress, while_busy};
pub(crate) use shell::Shell;
pub(crate) use summary::{give_verdicts, summary};
pub(crate) use terminal::{Line, Terminal, Tone, lines};
pub(crate) use transcript::{OneSeat, table_at, transcript_lines, view_lines};
