//! Running a game's code in a second process, so that a hang or an abort loses nothing.
//!
//! The worker is this same program, started again with `MISDEAL_WORKER` set. It reads one job from
//! standard input and answers with marked lines of JSON. It ends when its input closes, and
//! so when its supervisor wants it to or is killed.

use super::message::{Emit, Job, Message, Task};
use super::sweep::{STACK_BYTES, sweep};
use super::watchdog::watch;
use super::{cases, interrupt};
use crate::driver::AnyGame;
use crate::engine::Fault;
use crate::engine::fault::{CRASH, HANG};
use crate::engine::guard::patience;
use crate::failure::{confirm, explain, find_plays, settle};
use crate::laws::Broken;
use crate::process::{Outside, lingering, note_lingering};
use crate::scenario::find_game;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ffi::c_int;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, ChildStdin, Command, ExitCode, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

const WORKER: &str = "MISDEAL_WORKER";
/// Tells the worker's messages from whatever an engine prints.
const MARK: &str = "\u{1e}misdeal ";

/// All that a worker is told.
#[derive(Serialize, Deserialize)]
struct Assignment {
    job: Job,
    engine: Option<Outside>,
    lingering: BTreeSet<String>,
    signals: Vec<c_int>,
}

fn execute(games: &[AnyGame], job: Job, emit: Emit<'_>) -> Result<(), String> {
    match job {
        Job::Play(game, flags, task) => {
            let subject = flags.apply_to(find_game(games, &game)?)?;
            match task {
                Task::Sweep(seeds) => sweep(&subject, seeds, emit)?,
                Task::FindPlays(suspicion) => find_plays(&subject, &suspicion)
                    .into_iter()
                    .for_each(|it| emit(Message::Plays(it))),
                Task::Settle(doubts) => doubts.iter().for_each(|doubt| {
                    settle(&subject, doubt, &|it| emit(Message::FirstFault(it.into())))
                }),
                Task::Explain { seed, fault, cause, budget } => {
                    explain(&subject, (seed, &fault), &cause, budget, &|it| {
                        emit(Message::Explained(it.into()))
                    })
                }
                Task::Confirm { scenario, cause, checks, is_filmed } => {
                    let film = confirm(&subject, &scenario, &cause, (checks, is_filmed), &|it| {
                        emit(Message::Confirmed(it))
                    });
                    film.into_iter().for_each(|film| emit(Message::Filmed(film)));
                }
                Task::Film(scenario) => {
                    let film = cases::film_failure(games, scenario, &flags);
                    film.into_iter().for_each(|film| emit(Message::Filmed(film)));
                }
            }
        }
        Job::Check(files, flags) => cases::play_files(games, &files, &flags, emit),
    }
    Ok(())
}

fn tell_supervisor(message: Message) {
    let json = serde_json::to_string(&(message.tells_of_death(), message))
        .expect("messages are plain data");
    if io::stdout().write_all(format!("{MARK}{json}\n").as_bytes()).is_err() {
        // The supervisor has gone, so nobody wants the rest.
        process::exit(1);
    }
}

/// If this process is a worker, does its job and gives its exit code.
pub(crate) fn serve_if_worker(games: &[AnyGame]) -> Option<ExitCode> {
    std::env::var_os(WORKER)?;
    let mut line = String::new();
    let job = io::stdin().read_line(&mut line).ok().and_then(|_| serde_json::from_str(&line).ok());
    let (Some(Assignment { job, engine, lingering: known, signals }), Ok(patience)) =
        (job, patience())
    else {
        eprintln!("error: {WORKER} is set, and is only for misdeal's own use");
        return Some(ExitCode::from(2));
    };
    // Ctrl-C reaches the whole process group; it is for the supervisor to say when to stop.
    interrupt::outlast(&signals);
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(1);
    });
    watch(patience, engine.is_some(), || {
        tell_supervisor(Message::Hung);
        process::exit(1);
    });
    note_lingering(known);
    let games = engine.map_or_else(|| Ok(games.to_vec()), |it| it.join(games, patience, true));
    let done = thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, || {
            // An outside engine's processes end as `games` is dropped.
            let done = games.and_then(|it| execute(&it, job, &tell_supervisor));
            tell_supervisor(Message::Lingering(lingering()));
            tell_supervisor(Message::Done(done));
        });
        thread.is_ok_and(|thread| thread.join().is_ok())
    });
    Some(if done { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Where jobs are run.
#[derive(Clone, Copy)]
pub(crate) struct Host<'a> {
    pub games: &'a [AnyGame],
    /// In a worker process. That needs a `main` that begins with [`serve_if_worker`].
    pub isolated: bool,
    /// The outside engine that `games` were joined to, for the worker to do the same.
    pub engine: Option<&'a Outside>,
}

pub(super) fn is_time_to_stop(deadline: Option<Instant>) -> bool {
    interrupt::is_raised() || deadline.is_some_and(|deadline| Instant::now() >= deadline)
}

/// Hands on messages until there are no more, and closes the worker's input if it is to end.
fn relay(
    messages: Receiver<(bool, Message)>,
    deadline: Option<Instant>,
    input: &mut Option<ChildStdin>,
    on: &mut dyn FnMut(Message),
) -> Option<Message> {
    loop {
        if is_time_to_stop(deadline) {
            *input = None;
        }
        match messages.recv_timeout(Duration::from_millis(20)) {
            Ok((tells_of_death, _)) if tells_of_death && interrupt::explains_death() => {}
            Ok((_, last @ (Message::Done(_) | Message::Hung))) => return Some(last),
            Ok((_, Message::Lingering(commands))) => note_lingering(commands),
            Ok((_, message)) => on(message),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return None,
        }
    }
}

impl Host<'_> {
    /// Runs a job. Gives the fault, with no seed or step, if it hung or crashed.
    ///
    /// A worker is ended, wherever it has got to, by an interrupt or at the `deadline`.
    pub(super) fn run(
        &self,
        job: Job,
        deadline: Option<Instant>,
        on: &mut dyn FnMut(Message),
    ) -> Result<Option<Fault>, String> {
        if self.isolated {
            return run_in_worker(
                &Assignment {
                    job,
                    engine: self.engine.cloned(),
                    lingering: lingering(),
                    signals: interrupt::heeded(),
                },
                deadline,
                on,
            )
            .map_err(|error| format!("can't run a worker process: {error}"))?;
        }
        let (sender, messages) = sync_channel(16);
        thread::scope(|scope| {
            let thread =
                scope.spawn(move || execute(self.games, job, &|message| _ = sender.send(message)));
            messages.into_iter().for_each(on);
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map(|()| None)
        })
    }
}

/// Calls `each` with every line, in pieces if it is very long, until it says to stop.
fn for_lines(stream: impl Read, mut each: impl FnMut(&str) -> bool) {
    let (mut stream, mut line) = (BufReader::new(stream), Vec::new());
    while stream.by_ref().take(64 << 20).read_until(b'\n', &mut line).is_ok_and(|bytes| bytes > 0)
        && each(&String::from_utf8_lossy(&line))
    {
        line.clear();
    }
}

fn run_in_worker(
    assignment: &Assignment,
    deadline: Option<Instant>,
    on: &mut dyn FnMut(Message),
) -> io::Result<Result<Option<Fault>, String>> {
    let line = serde_json::to_string(assignment)? + "\n";
    let mut command = Command::new(std::env::current_exe()?);
    command.args(std::env::args_os().skip(1)).env(WORKER, "1");
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (mut input, output, errors) =
        (child.stdin.take(), child.stdout.take(), child.stderr.take());
    let (sender, messages) = sync_channel(16);
    let read_messages = move |line: &str| {
        // What an engine prints goes to standard error, since standard output may be carrying JSON.
        let (printed, message) = line.split_once(MARK).unwrap_or((line, ""));
        let _ = io::stderr().write_all(printed.as_bytes());
        serde_json::from_str(message).ok().is_none_or(|message| sender.send(message).is_ok())
    };
    thread::spawn(move || output.map(|output| for_lines(output, read_messages)));
    let last_words = thread::spawn(move || {
        let mut last = String::new();
        for_lines(errors?, |line| {
            let _ = io::stderr().write_all(line.as_bytes());
            if !line.trim().is_empty() && !line.starts_with("note: ") {
                last = line.trim().to_string();
            }
            true
        });
        Some(last).filter(|last| !last.is_empty())
    });
    // A worker that dies before it reads its job is reported below, as any other death.
    let _ = input.as_mut().map(|input| input.write_all(line.as_bytes()));
    let last = relay(messages, deadline, &mut input, on);
    let status = child.wait()?;
    let last_words = last_words.join().ok().flatten();
    Ok(match last {
        Some(Message::Done(done)) => done.map(|()| None),
        Some(_) => patience().map(|patience| Some(hang(patience))),
        None if input.is_none() || interrupt::explains_death() => Ok(None),
        None => {
            let last_words = last_words.map(|words| format!(": {words}")).unwrap_or_default();
            let found = format!("that the process died ({status}){last_words}");
            let advice = "look for recursion without end, or a call to `abort` or `exit`";
            Ok(Some(
                Broken::of_kind("no-return", "every call to return", found)
                    .advice(advice)
                    .of_law(CRASH)
                    .into(),
            ))
        }
    })
}

pub(crate) fn hang(patience: Duration) -> Fault {
    let found = format!("one still running after {patience:?}");
    let advice = "look for a loop without end; if a step is really this slow, set MISDEAL_TIMEOUT to more seconds";
    Broken::of_kind("no-return", "every call to return", found).advice(advice).of_law(HANG).into()
}
