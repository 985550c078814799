//! All that is declared about one game.

mod about;
mod bug;
mod builder;
mod format;
mod key;
mod notation;
mod opt_in;
mod phases;
mod probes;
mod ready;
mod skew;
mod supported;

pub(crate) use about::{Abilities, About, Language, WHOLE_LIST};
pub use bug::Bug;
pub(crate) use bug::Patch;
pub use builder::Spec;
pub(crate) use builder::{DEAL_BUDGET, MATCH_BUDGET};
pub(crate) use format::StopKind;
pub use format::{Desk, Format, Record, Stop};
pub use key::Key;
pub(crate) use key::KeyKind;
pub(crate) use notation::Notation;
pub(crate) use opt_in::PREDICTED;
pub(crate) use phases::Phases;
pub(crate) use probes::Equality;
pub use skew::Stack;
pub use supported::Supported;
