//! Ctrl-C, and the other signals that ask this process to end.
//!
//! Nothing needs clearing up first: workers and engines end by themselves when their parent does.

use signal_hook::{consts, flag};
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) const EXIT_STATUS: u8 = 130;

/// How long a process may wind down before a further signal ends it. `timeout` sends two at once.
const TIME_TO_WIND_DOWN: Duration = Duration::from_secs(2);
/// How much sooner than this process another may get the same signal.
const LEAD: Duration = Duration::from_millis(250);
const TICK: Duration = Duration::from_millis(10);

static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static EXITS: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

static HEEDED: OnceLock<Vec<c_int>> = OnceLock::new();

#[cfg(not(unix))]
fn signals_to_heed() -> Vec<c_int> {
    vec![consts::SIGINT, consts::SIGTERM, consts::SIGBREAK]
}

/// Leaves out those that were ignored at the start, as under `nohup`.
#[cfg(unix)]
fn signals_to_heed() -> Vec<c_int> {
    // No safe call reads how a signal is handled, but a child inherits that, and can try it out.
    let trials = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP].map(|signal| {
        (
            signal,
            std::process::Command::new("sh").args(["-c", &format!("kill -{signal} $$")]).spawn(),
        )
    });
    let heeded = trials.into_iter().filter_map(|(signal, shell)| {
        let survives = shell.and_then(|mut shell| shell.wait()).is_ok_and(|it| it.success());
        (!survives).then_some(signal)
    });
    heeded.collect()
}

fn listen(exits: bool) {
    EXITS.store(exits, SeqCst);
    HEEDED.get_or_init(|| {
        let signals = signals_to_heed();
        for signal in &signals {
            flag::register_conditional_shutdown(*signal, EXIT_STATUS.into(), EXITS.clone())
                .and_then(|_| flag::register(*signal, RAISED.clone()))
                .expect("these signals can be handled");
        }
        signals
    });
}

/// The signals that this process handles, which its workers must [outlast].
pub(super) fn heeded() -> Vec<c_int> {
    HEEDED.get().cloned().unwrap_or_default()
}

/// From now on, these signals do nothing.
pub(super) fn outlast(signals: &[c_int]) {
    signals.iter().for_each(|signal| _ = flag::register(*signal, Arc::default()));
}

/// From now on, an interrupt ends the process at once.
pub(crate) fn exit_at_once() {
    listen(true);
}

/// From now on, an interrupt is only noted, for the work in hand to wind down.
pub(crate) fn note_only() {
    listen(false);
    thread::spawn(|| {
        while !is_raised() {
            thread::sleep(10 * TICK);
        }
        thread::sleep(TIME_TO_WIND_DOWN);
        exit_at_once();
    });
}

pub(crate) fn is_raised() -> bool {
    RAISED.load(SeqCst)
}

/// Whether an interrupt is why another process has just ended. Only the first deaths wait for one.
pub(crate) fn explains_death() -> bool {
    static FIRST_DEATH: OnceLock<Instant> = OnceLock::new();
    while !is_raised() && FIRST_DEATH.get_or_init(Instant::now).elapsed() < LEAD {
        thread::sleep(TICK);
    }
    is_raised()
}
