//! The engine's process: starting it, asking it things, and making sure that it ends.

use super::protocol::{Greeting, Request, VERSION, read_line, to_line};
use crate::contract::spelling::clipped;
use crate::driver::Breach;
use crate::laws::Broken;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::{thread, time::Duration};

pub(super) const CRASH: &str = "engine-crash";
pub(crate) const HANG: &str = "engine-hang";
pub(super) const PROTOCOL: &str = "engine-protocol";

const MOST_LINE_BYTES: u64 = 1 << 20;
const KEPT_ERROR_BYTES: usize = 4096;
const TICK: Duration = Duration::from_millis(50);
/// An interpreter may need longer to start than any step should take.
const LEAST_TIME_TO_GREET: Duration = Duration::from_secs(10);

struct Config {
    command: String,
    patience: Duration,
}

static CONFIG: OnceLock<Config> = OnceLock::new();
static GREETING: OnceLock<Greeting> = OnceLock::new();
static PROCESSES: Mutex<Vec<Arc<Process>>> = Mutex::new(Vec::new());

thread_local! {
    /// Each thread has an engine of its own, which plays one match at a time.
    static LINK: RefCell<Option<Link>> = const { RefCell::new(None) };
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Process {
    child: Mutex<Option<Child>>,
    /// Ticks left for the answer that is awaited, or 0 if none is.
    ticks_left: AtomicU32,
    timed_out: AtomicBool,
    status: OnceLock<ExitStatus>,
    last_errors: Mutex<Vec<u8>>,
}

impl Process {
    /// Ends it and all that it started, and gives its exit status.
    fn kill(&self) -> Option<ExitStatus> {
        let mut slot = lock(&self.child);
        let Some(mut child) = slot.take() else { return self.status.get().copied() };
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&child),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        let _ =
            Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
        let _ = child.kill();
        child.wait().ok().map(|status| *self.status.get_or_init(|| status))
    }

    fn has_exited(&self) -> bool {
        lock(&self.child).as_mut().is_some_and(|child| matches!(child.try_wait(), Ok(Some(_))))
    }
}

/// Ends every engine that this process started. Call it before exiting.
pub(crate) fn stop_engines() {
    lock(&PROCESSES).iter().for_each(|process| _ = process.kill());
}

/// Kills engines that are late, which wakes whoever is waiting for their answer.
fn keep_time() {
    loop {
        thread::sleep(TICK);
        let mut processes = lock(&PROCESSES);
        for process in processes.iter() {
            if process.ticks_left.fetch_update(Relaxed, Relaxed, |ticks| ticks.checked_sub(1))
                == Ok(1)
            {
                process.timed_out.store(true, Relaxed);
                process.kill();
            } else if process.has_exited() {
                // Something that it started may hold its output open, which would look like a hang.
                process.kill();
            }
        }
        processes.retain(|process| lock(&process.child).is_some());
    }
}

fn shell(command: &str) -> Command {
    #[cfg(windows)]
    let mut shell = Command::new("cmd");
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(
        shell.args(["/S", "/C"]),
        format!("\"{command}\""),
    );
    #[cfg(not(windows))]
    let mut shell = Command::new("sh");
    // In a group of its own, Ctrl-C passes it by and its children can be killed with it.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(shell.args(["-c", command]), 0);
    // The engine may be `misdeal serve`, which must not take itself for a worker.
    shell.env_remove("MISDEAL_WORKER");
    shell
}

struct Link {
    process: Arc<Process>,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    errors: thread::JoinHandle<()>,
    line: Vec<u8>,
}

impl Drop for Link {
    fn drop(&mut self) {
        self.process.kill();
    }
}

impl Link {
    fn start(config: &Config) -> Result<(Link, Greeting), Box<Breach>> {
        let spawned = shell(&config.command)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn();
        let mut child = spawned.map_err(|error| Broken::new("it to start", error).of_law(CRASH))?;
        let ((input, output), mut stderr) = child
            .stdin
            .take()
            .zip(child.stdout.take())
            .zip(child.stderr.take())
            .expect("all three are piped");
        let (ticks_left, timed_out, status, last_errors) = Default::default();
        let process = Arc::new(Process {
            child: Mutex::new(Some(child)),
            ticks_left,
            timed_out,
            status,
            last_errors,
        });
        lock(&PROCESSES).push(process.clone());
        let own = process.clone();
        let errors = thread::spawn(move || {
            let mut bytes = [0; KEPT_ERROR_BYTES];
            while let Ok(count @ 1..) = stderr.read(&mut bytes) {
                let mut kept = lock(&own.last_errors);
                kept.extend_from_slice(&bytes[..count]);
                let surplus = kept.len().saturating_sub(KEPT_ERROR_BYTES);
                kept.drain(..surplus);
            }
        });
        let mut link =
            Link { process, input, output: BufReader::new(output), errors, line: Vec::new() };
        let greeting = link.exchange(None, config.patience.max(LEAST_TIME_TO_GREET))?;
        Ok((link, greeting))
    }

    /// Sends a request, if any, and reads one line.
    fn exchange<T: DeserializeOwned>(
        &mut self,
        request: Option<&Request>,
        patience: Duration,
    ) -> Result<T, Box<Breach>> {
        self.process
            .ticks_left
            .store((patience.div_duration_f64(TICK) as u32).saturating_add(2), Relaxed);
        self.line.clear();
        if let Some(request) = request {
            // An engine that has gone is noticed when its answer doesn't come.
            let _ = self.input.write_all(&to_line(request));
        }
        let _ = self.output.by_ref().take(MOST_LINE_BYTES).read_until(b'\n', &mut self.line);
        self.process.ticks_left.store(0, Relaxed);
        let (law, found) = match self.line.last() {
            _ if self.process.timed_out.load(Relaxed) => {
                (HANG, format!("none within {patience:?}"))
            }
            Some(b'\n') => match read_line(&self.line) {
                Ok(answer) => return Ok(answer),
                Err(found) => (PROTOCOL, found),
            },
            _ if self.line.len() as u64 == MOST_LINE_BYTES => {
                (PROTOCOL, format!("a line longer than the limit of {} MiB", MOST_LINE_BYTES >> 20))
            }
            _ => (CRASH, "that it exited".into()),
        };
        let asked = request.map(|request| {
            format!(
                "an answer to {}",
                clipped(&serde_json::to_string(request).unwrap_or_default(), 70)
            )
        });
        Err(Broken::new(
            asked.unwrap_or("a greeting".into()),
            found + &self.post_mortem(law == CRASH),
        )
        .of_law(law))
    }

    /// Ends the process, and tells how it went and what it last wrote to standard error.
    fn post_mortem(&mut self, is_exiting: bool) -> String {
        // Its output closes a moment before it has exited and written its last words.
        let wait_for_errors = || {
            (0..500)
                .take_while(|_| !self.errors.is_finished())
                .for_each(|_| thread::sleep(Duration::from_millis(1)))
        };
        if is_exiting {
            wait_for_errors();
        }
        let status = self.process.kill().and_then(|status| status.code()).filter(|_| is_exiting);
        wait_for_errors();
        let errors = String::from_utf8_lossy(&lock(&self.process.last_errors)).into_owned();
        let lines: Vec<&str> =
            errors.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let letters: Vec<char> =
            lines[lines.len().saturating_sub(4)..].join(" | ").chars().collect();
        let end: String = letters[letters.len().saturating_sub(240)..].iter().collect();
        let status = status.map(|code| format!(" with status {code}")).unwrap_or_default();
        if end.is_empty() { status } else { format!("{status}; its standard error ends: {end}") }
    }
}

/// Says which command to run, for the rest of this process's life, and has it greet once.
pub(super) fn configure(command: &str, patience: Duration) -> Result<&'static Greeting, String> {
    let config = CONFIG.get_or_init(|| {
        thread::spawn(keep_time);
        Config { command: command.into(), patience }
    });
    let (_, greeting) = Link::start(config).map_err(|breach| {
        format!("expected {}, found {}", breach.broken.0.expected, breach.broken.0.found)
    })?;
    if greeting.protocol != VERSION {
        return Err(format!(
            "it speaks protocol {}, and this version of misdeal speaks protocol {VERSION}",
            greeting.protocol
        ));
    }
    Ok(GREETING.get_or_init(|| greeting))
}

pub(super) fn greeting() -> &'static Greeting {
    GREETING.get().expect("the engine has greeted")
}

/// Asks this thread's engine. One that fails is ended, and the next question starts another.
pub(super) fn ask<T: DeserializeOwned>(request: &Request) -> Result<T, Box<Breach>> {
    let config = CONFIG.get().expect("the engine has greeted");
    let mut link = match LINK.take() {
        Some(link) => link,
        None => Link::start(config)?.0,
    };
    let answer = link.exchange(Some(request), config.patience)?;
    LINK.set(Some(link));
    Ok(answer)
}
