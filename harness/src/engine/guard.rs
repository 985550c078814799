//! Calling a game's code: a panic is caught, and a watchdog can see whether the call is alive.

use crate::laws::{Broken, place_in_source};
use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Once, PoisonError};
use std::time::Duration;

/// One thread's signs of life. It has a cache line to itself, since it is written at every step.
#[derive(Default)]
#[repr(align(128))]
pub(crate) struct Pulse {
    beats: AtomicU64,
    in_call: AtomicBool,
}

impl Pulse {
    #[inline]
    pub fn beat(&self) {
        // Only the owning thread writes, so this needs no locked instruction.
        self.beats.store(self.beats.load(Relaxed).wrapping_add(1), Relaxed);
    }
}

static PULSES: Mutex<Vec<Arc<Pulse>>> = Mutex::new(Vec::new());

thread_local! {
    static PULSE: Arc<Pulse> = {
        let pulse = Arc::<Pulse>::default();
        PULSES.lock().unwrap_or_else(PoisonError::into_inner).push(pulse.clone());
        pulse
    };
    static CATCHING: Cell<bool> = const { Cell::new(false) };
    static CAUGHT: RefCell<Option<Panic>> = const { RefCell::new(None) };
}

pub(crate) fn pulse() -> Arc<Pulse> {
    PULSE.with(Arc::clone)
}

/// For each thread that has played: its signs of life so far, if it is inside a game's code now.
pub(crate) fn beats() -> Vec<Option<u64>> {
    let pulses = PULSES.lock().unwrap_or_else(PoisonError::into_inner);
    pulses
        .iter()
        .map(|pulse| pulse.in_call.load(Relaxed).then(|| pulse.beats.load(Relaxed)))
        .collect()
}

/// A panic that was caught. It prints as its message and its place.
#[derive(Default)]
pub(crate) struct Panic {
    text: String,
    place: String,
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.text.is_empty() { "no message" } else { &self.text })
    }
}

impl Panic {
    pub fn broken(&self, expected: &str, culprit: &str) -> Broken {
        Broken::of_kind(&self.place, expected, format_args!("{culprit} panicked: {self}"))
    }
}

/// Runs a game's code. A panic in it prints nothing.
#[inline]
pub(crate) fn catch<T>(call: impl FnOnce() -> T) -> Result<T, Panic> {
    let was_catching = set_catching(true);
    let result = panic::catch_unwind(AssertUnwindSafe(call));
    set_catching(was_catching);
    result.map_err(|_| CAUGHT.take().unwrap_or_default())
}

fn set_catching(catching: bool) -> bool {
    static HOOK: Once = Once::new();
    HOOK.call_once(install_hook);
    PULSE.with(|pulse| {
        pulse.beat();
        pulse.in_call.store(catching, Relaxed);
    });
    CATCHING.replace(catching)
}

fn install_hook() {
    let usual = panic::take_hook();
    let wants_backtrace = std::env::var_os("MISDEAL_BACKTRACE").is_some();
    panic::set_hook(Box::new(move |info| {
        if !CATCHING.get() || wants_backtrace {
            usual(info);
        }
        let text = info.payload().downcast_ref::<&str>().copied();
        let text = text
            .or(info.payload().downcast_ref::<String>().map(String::as_str))
            .unwrap_or("no message");
        let (file, line) = info.location().map_or(("", 0), |it| (it.file(), it.line()));
        let text = format!("\"{text}\" at {}:{line}", file.replace('\\', "/"));
        CAUGHT.set(Some(Panic { text, place: place_in_source(file, line) }));
    }));
}

/// How long one step may take: `MISDEAL_TIMEOUT` seconds, or 10.
pub(crate) fn patience() -> Result<Duration, String> {
    let Some(text) = std::env::var_os("MISDEAL_TIMEOUT") else {
        return Ok(Duration::from_secs(10));
    };
    let seconds =
        text.to_str().and_then(|text| text.trim().parse().ok()).filter(|seconds| *seconds > 0.0);
    let patience = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    patience
        .ok_or_else(|| format!("MISDEAL_TIMEOUT must be a number of seconds above 0, not {text:?}"))
}
