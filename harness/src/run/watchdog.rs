//! Noticing a call that never returns. No other check looks at a clock.

use crate::engine::guard;
use std::{thread, time::Duration};

const TICK: Duration = Duration::from_millis(50);

/// Calls `hung` if a thread stays inside one step of a game for longer than `patience`.
///
/// It counts its own ticks and not the time of day, so a suspended machine is no hang.
pub(crate) fn watch(
    patience: Duration,
    with_outside_engine: bool,
    hung: impl FnOnce() + Send + 'static,
) {
    // An outside engine has its own timer, which can say more and must go off first.
    let patience = if with_outside_engine {
        patience.saturating_mul(2).saturating_add(Duration::from_secs(20))
    } else {
        patience
    };
    thread::spawn(move || {
        let mut stalls: Vec<(Option<u64>, Duration)> = Vec::new();
        while stalls.iter().all(|(_, stalled)| *stalled < patience) {
            thread::sleep(TICK);
            let beats = guard::beats();
            stalls.resize(beats.len(), (None, Duration::ZERO));
            for ((last, stalled), beat) in stalls.iter_mut().zip(beats) {
                *stalled =
                    if beat.is_some() && beat == *last { *stalled + TICK } else { Duration::ZERO };
                *last = beat;
            }
        }
        hung();
    });
}
