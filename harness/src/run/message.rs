//! What a worker is told to do, and what it tells its supervisor.

use super::case::{Case, CaseFile};
use crate::driver::Signature;
use crate::engine::{Checks, Fault};
use crate::failure::{Explained, Suspicion, Undeclared};
use crate::process::is_death;
use crate::results::{Doubt, FailureResult, Flags, GameResult, Subject};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, ops::Range, time::Duration};

#[derive(Serialize, Deserialize)]
pub(super) struct Sweep {
    pub seeds: Range<u64>,
    /// 0 for as many as there are cores.
    pub threads: usize,
    /// On one thread, and announcing each seed before it is played.
    pub careful: bool,
    pub time: Option<Duration>,
    /// Whether no seed is begun that lies above one that has failed.
    pub until_fault: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Job {
    /// With the game of this name, under these flags.
    Play(String, Flags, Task),
    Check(Vec<CaseFile>, Flags),
}

impl Job {
    pub fn of(subject: &Subject, task: Task) -> Job {
        Job::Play(subject.game.name().into(), subject.flags.clone(), task)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) enum Task {
    Sweep(Sweep),
    FindPlays(Suspicion),
    Settle(Vec<Doubt>),
    Explain {
        seed: u64,
        fault: Box<Fault>,
        cause: Signature,
        budget: usize,
    },
    /// Whether this scenario breaks the law of this cause.
    Confirm {
        scenario: String,
        cause: Signature,
        checks: Checks,
        is_filmed: bool,
    },
    /// This saved failure, as `replay` would show it.
    Film(String),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Message {
    StartingSeed(u64),
    Swept {
        seeds: Range<u64>,
        result: Box<GameResult>,
    },
    /// The engine plays these options, and not those that it was thought to.
    Plays(Vec<Undeclared>),
    FirstFault(Box<FailureResult>),
    Explained(Box<Explained>),
    Confirmed(bool),
    Filmed(String),
    StartingCase {
        file: usize,
        index: usize,
        line: usize,
    },
    Case(Box<Case>),
    /// The commands whose processes had to be killed, since closing their input didn't end them.
    Lingering(BTreeSet<String>),
    Hung,
    Done(Result<(), String>),
}

impl Message {
    /// Whether it tells of an outside engine that has gone, or that never greeted. Only the worker knows.
    pub fn tells_of_death(&self) -> bool {
        match self {
            Message::Swept { result, .. } => result.failures.iter().any(|it| is_death(it.law())),
            Message::FirstFault(failure) => is_death(failure.law()),
            Message::Case(case) => case.law.as_deref().is_some_and(is_death),
            Message::Done(done) => done.is_err(),
            _ => false,
        }
    }
}

pub(super) type Emit<'a> = &'a (dyn Fn(Message) + Sync);
