//! An engine's processes: how long each may take to answer, and how it ended.

use super::group::ProcessGroup;
use super::last_words::LastWords;
use std::io::{self, Read};
use std::process::{self, ChildStdin, ChildStdout, ExitStatus};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{thread, time::Duration};

/// Enough for a long stack trace, whose message may come first.
const KEPT_ERROR_BYTES: usize = 1 << 16;
const TICK: Duration = Duration::from_millis(50);

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The processes of one engine.
#[derive(Default)]
pub(super) struct Children(Arc<Mutex<Vec<Arc<Child>>>>);

impl Children {
    /// From now on, kills engines that are late, which wakes whoever is waiting for their answer.
    pub fn keep_time(&self) {
        let children = Arc::downgrade(&self.0);
        thread::spawn(move || {
            while let Some(children) = children.upgrade() {
                thread::sleep(TICK);
                lock(&children).retain(|child| child.tick());
            }
        });
    }

    pub fn start(&self, command: &str) -> io::Result<(Arc<Child>, ChildStdin, ChildStdout)> {
        let (group, mut process) = ProcessGroup::start(command)?;
        let pipes = process.stdin.take().zip(process.stdout.take()).zip(process.stderr.take());
        let ((input, output), errors) = pipes.expect("all three are piped");
        let child =
            Arc::new(Child { process: Mutex::new(Some((group, process))), ..Child::default() });
        lock(&self.0).push(child.clone());
        let own = child.clone();
        thread::spawn(move || own.keep_last_errors(errors));
        Ok((child, input, output))
    }
}

#[derive(Default)]
pub(super) struct Child {
    process: Mutex<Option<(ProcessGroup, process::Child)>>,
    /// Ticks left for the answer that is awaited, or 0 if none is.
    ticks_left: AtomicU32,
    timed_out: AtomicBool,
    status: OnceLock<ExitStatus>,
    last_errors: Mutex<Vec<u8>>,
    errors_ended: AtomicBool,
}

impl Child {
    /// Runs `wait`, and says whether the process had to be killed for it to return in time.
    pub fn times_out(&self, patience: Duration, wait: impl FnOnce()) -> bool {
        self.ticks_left.store((patience.div_duration_f64(TICK) as u32).saturating_add(2), Relaxed);
        wait();
        self.ticks_left.store(0, Relaxed);
        self.timed_out.load(Relaxed)
    }

    pub fn is_running(&self) -> bool {
        lock(&self.process).as_mut().is_some_and(|(_, it)| !matches!(it.try_wait(), Ok(Some(_))))
    }

    /// Says whether it is still running.
    fn tick(&self) -> bool {
        if self.ticks_left.fetch_update(Relaxed, Relaxed, |ticks| ticks.checked_sub(1)) == Ok(1) {
            self.timed_out.store(true, Relaxed);
        }
        let is_running = !self.timed_out.load(Relaxed) && self.is_running();
        if !is_running {
            // Even if it has exited: something that it started may hold its output open.
            self.kill();
        }
        is_running
    }

    /// Ends it and all that it started, and gives its exit status.
    pub fn kill(&self) -> Option<ExitStatus> {
        let mut slot = lock(&self.process);
        let Some((group, mut child)) = slot.take() else { return self.status.get().copied() };
        drop(group);
        let _ = child.kill();
        child.wait().ok().map(|status| *self.status.get_or_init(|| status))
    }

    fn keep_last_errors(&self, mut errors: impl Read) {
        let mut bytes = [0; KEPT_ERROR_BYTES];
        while let Ok(count @ 1..) = errors.read(&mut bytes) {
            let mut kept = lock(&self.last_errors);
            kept.extend_from_slice(&bytes[..count]);
            let surplus = kept.len().saturating_sub(KEPT_ERROR_BYTES);
            kept.drain(..surplus);
        }
        self.errors_ended.store(true, Relaxed);
    }

    /// Ends the process, and tells how it went and what it last wrote to standard error.
    pub fn post_mortem(&self, is_exiting: bool) -> LastWords {
        // Its output closes a moment before it has exited and written its last words.
        let wait_for_errors = || {
            (0..500)
                .take_while(|_| !self.errors_ended.load(Relaxed))
                .for_each(|_| thread::sleep(Duration::from_millis(1)))
        };
        if is_exiting {
            wait_for_errors();
        }
        let status = self.kill().and_then(|status| status.code()).filter(|_| is_exiting);
        wait_for_errors();
        LastWords { status, errors: String::from_utf8_lossy(&lock(&self.last_errors)).into() }
    }
}
