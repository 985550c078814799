//! All that an engine shows of one state, in the contract's own types.

use super::total::Total;
use crate::contract::{Seating, Status, Table};

#[derive(PartialEq)]
pub(crate) struct Scene {
    pub status: Status,
    pub seating: Seating,
    /// By seat.
    pub scores: Vec<Total>,
    /// With its counters.
    pub table: Table,
}
