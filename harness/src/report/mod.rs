//! Terminal and HTML renderings of plain data.

mod commands;
mod failure;
pub(crate) mod html;
mod listing;
mod style;
mod summary;
mod table;
mod transcript;

pub(crate) use commands::Commands;
pub(crate) use failure::{Reporter, place};
pub(crate) use listing::{list_json, list_text};
pub(crate) use style::{Style, counted};
pub(crate) use summary::{gaps, summary};
pub(crate) use transcript::{table_at, transcript_text};
