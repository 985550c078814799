//! All that is declared about one game.

mod about;
mod bug;
mod builder;
mod format;
mod key;
mod notation;
mod probes;
mod skew;

pub(crate) use about::About;
pub use bug::Bug;
pub(crate) use bug::Engine;
pub use builder::Spec;
pub(crate) use format::Halt;
pub use format::{Desk, Format, Record, Stop};
pub use key::Key;
pub(crate) use key::Kind;
pub(crate) use notation::Notation;
pub(crate) use probes::Likeness;
pub use skew::Stack;
