//! The one interface to an engine, and the plain data that a match is made of.

// From the bottom. Each imports only from those before it.
mod aim;
mod any_card;
pub(crate) mod guard;
mod total;

mod edges;
mod hints;
mod pool;
mod refused;
mod scene;
mod sightings;
mod standing;
mod viewer;

mod plan;
mod tally;

mod trace;

pub(crate) mod fault;
mod journal;
mod picture;
mod rotation;

mod knowledge;
mod overlooking;

pub(crate) mod difference;
mod glimpse;

pub(crate) mod contrast;

mod position;
mod request;

mod swap;

mod pair;

mod interface;

mod twin;

pub(crate) use aim::{EARLY_STEPS, Spot};
pub(crate) use difference::{Difference, Part};
pub(crate) use edges::{Edge, Edges};
pub(crate) use fault::Fault;
pub(crate) use glimpse::{Glimpse, Glimpses, Outing, Outings};
pub(crate) use hints::Hints;
pub(crate) use interface::{Engine, Leeway, MOST_IDLE_STEPS, Told};
pub(crate) use journal::{Snapshot, Visit};
pub(crate) use knowledge::{Knowledge, Lying, Outlook, Telling, is_same_zone, lying, own_hand};
pub(crate) use overlooking::Overlooks;
pub(crate) use pair::{Origin, Pair};
pub(crate) use picture::{Counter, Picture, without};
pub use plan::Checks;
pub(crate) use plan::{Conditions, Onlookers, Plan, Readiness, Recording};
pub(crate) use pool::{Place, Pool};
pub(crate) use position::{A_SOUND_BOT, Logged, Position, Site, bot_at};
pub(crate) use refused::{Extent, Refusals, Refused, add_refusals};
pub(crate) use request::{Answer, Request};
pub(crate) use rotation::{Rotation, is_unmoved};
pub(crate) use scene::Scene;
pub(crate) use standing::{DEAL, Exchange, OVER, Standing};
pub(crate) use swap::Swap;
pub(crate) use tally::{CheckCounts, FairDeals, Tally};
pub(crate) use total::Total;
pub(crate) use trace::{Dealt, Misfit, Move, Step, Trace};
pub(crate) use twin::{TwinStep, hidden_steps};
pub(crate) use viewer::Viewer;
