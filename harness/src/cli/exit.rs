//! Exit statuses.

use crate::run::interrupt;

/// How a command came out. An `Err` beside it is a wrong call, and exits as `BadInput` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    Held = 0,
    Failed = 1,
    BadInput = 2,
    Interrupted = interrupt::EXIT_STATUS as isize,
}
