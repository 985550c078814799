//! The vocabulary for saying what must hold, and what a run must reach.

mod law;
pub(crate) mod ready;
mod referee;
mod verdict;

pub(crate) use law::Trigger;
pub use law::{Law, Situation};
pub use ready::Trumps;
pub use referee::Referee;
pub(crate) use referee::unless_abstained;
pub use verdict::{Broken, Verdict, ensure, same};
pub(crate) use verdict::{Checked, Leaked, place_in_source};
