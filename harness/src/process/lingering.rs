//! The commands whose processes stay when their input closes. A run waits in vain for each only once.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

static COMMANDS: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

pub(crate) fn lingering() -> BTreeSet<String> {
    COMMANDS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}

pub(crate) fn note_lingering(commands: impl IntoIterator<Item = String>) {
    COMMANDS.lock().unwrap_or_else(PoisonError::into_inner).extend(commands);
}
