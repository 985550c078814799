//! One match: its set-up, then pick, apply and check within the budget.

mod any_game;
mod bare;
mod checks;
mod conservation;
mod dealing;
pub(crate) mod difference;
mod fair_deal;
mod fault;
pub(crate) mod guard;
mod history;
mod live;
mod picture;
mod plan;
mod play;
mod probes;
mod records;
mod refereeing;
mod rulebook;
mod stalls;
mod tally;

pub use any_game::AnyGame;
pub(crate) use any_game::{Opening, Playable};
pub(crate) use bare::Bare;
pub(crate) use conservation::{check_pack, miscounted};
pub(crate) use fair_deal::{DUE_UNIT, has_many_outcomes, is_uneven};
pub(crate) use fault::{Breach, Checked, Fault, Played};
pub(crate) use history::{Frame, Move, Recording};
pub(crate) use live::{Live, Scripted, When};
pub(crate) use picture::{Counter, Picture};
pub use plan::Checks;
pub(crate) use plan::{Conditions, Pins, Plan};
pub(crate) use probes::refusal_changed;
pub(crate) use records::Judged;
pub(crate) use tally::Tally;
