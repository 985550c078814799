//! What standard error says while a game's run goes on: its first failure, how long it will take, and what it is doing.

use super::failure::again;
use super::layout::{counted, grouped, wrap};
use super::{Commands, Line, Terminal, Tone, lines};
use crate::results::GameResult;
use crate::run::Stage;
use console::Term;
use std::io::Write;
use std::ops::Range;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(200);
/// In seconds: a log gets its first line after so long, and then one so often.
const FIRST_LOG_LINE: f64 = 10.0;
const BETWEEN_LOG_LINES: f64 = 30.0;
/// The pace is known once matches have been ending for so long.
const TIME_TO_TELL: f64 = 1.5;
/// A run whose length nobody chose says how to shorten it, if it will take longer than this.
const LONG_RUN: f64 = 20.0;

/// One game's run, as it is watched.
pub(crate) struct Progress<'a> {
    pub game: &'a str,
    pub seeds: &'a Range<u64>,
    /// Its share of `--time`.
    pub time: Option<Duration>,
    /// If nobody chose its length: how to have it play so many matches instead.
    pub shorter: Option<fn(u64) -> String>,
    /// Whether a terminal is its own, for a line that keeps changing.
    pub redraws: bool,
    pub commands: &'a Commands,
}

/// Times are seconds since the run began.
#[derive(Default)]
struct Watched {
    matches: u64,
    /// The time and the count at the first report, since an engine may be slow to start.
    first_report: Option<(f64, u64)>,
    /// What it is doing, if that isn't playing.
    work: Option<String>,
    has_failed: bool,
    has_forecast: bool,
    log_lines: u32,
    is_drawn: bool,
}

impl Watched {
    /// In matches a second.
    fn pace(&self, now: f64) -> Option<f64> {
        let (then, matches) = self.first_report?;
        (now - then >= TIME_TO_TELL && self.matches > matches)
            .then(|| (self.matches - matches) as f64 / (now - then))
    }

    fn say(&mut self, lines: &[Line]) {
        let term = Term::stderr();
        if std::mem::take(&mut self.is_drawn) {
            let _ = term.clear_line();
        }
        // With standard error gone there is nobody left to tell.
        let _ = (&term).write_all(Terminal::from_env(term.is_term()).render(lines).as_bytes());
    }
}

fn roughly(seconds: f64) -> String {
    let units =
        [(2.0 * 86_400.0, 86_400.0, "day"), (7_200.0, 3_600.0, "hour"), (120.0, 60.0, "minute")];
    let (_, length, unit) =
        units.into_iter().find(|it| seconds >= it.0).unwrap_or((0.0, 1.0, "second"));
    counted((seconds / length).round() as u64, unit)
}

impl Progress<'_> {
    /// Watches a run, which is given the function to tell its stages to.
    pub fn during<T>(&self, run: impl FnOnce(&dyn Fn(Stage<'_>)) -> T) -> T {
        let (begun, watched, (alive, ended)) = (Instant::now(), Mutex::default(), channel::<()>());
        let lock = &|| watched.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = thread::scope(|scope| {
            scope.spawn(move || {
                while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    self.tick(&mut lock(), begun.elapsed().as_secs_f64());
                }
            });
            let _alive = alive;
            run(&|stage| self.note(&mut lock(), stage, begun.elapsed().as_secs_f64()))
        });
        lock().say(&[]);
        outcome
    }

    fn note(&self, watched: &mut Watched, stage: Stage<'_>, now: f64) {
        let cause = |law: &str, (place, causes): (usize, usize)| match causes {
            1 => format!("the failure of {law}"),
            _ => format!("cause {place} of {causes}, a failure of {law}"),
        };
        watched.work = match stage {
            Stage::Playing(result) => return self.note_played(watched, result, now),
            Stage::FindingOptions => {
                Some("looking for house rules that explain the failures".into())
            }
            Stage::Blaming => Some("playing failing seeds again under every check".into()),
            Stage::Shrinking(law, place) => Some(format!("shrinking {}", cause(law, place))),
            Stage::Confirming(law, place) => Some(format!("confirming {}", cause(law, place))),
        };
    }

    fn note_played(&self, watched: &mut Watched, result: &GameResult, now: f64) {
        // A run that finds a house rule begins again.
        if watched.first_report.is_none() || result.matches < watched.matches {
            watched.first_report = Some((now, result.matches));
        }
        (watched.matches, watched.work) = (result.matches, None);
        let first = result.failures.first().and_then(|it| Some((it, it.account.seed?)));
        if let Some((failure, seed)) = first.filter(|_| !watched.has_failed) {
            watched.has_failed = true;
            let (game, law) = (self.game, failure.law());
            let news =
                format!("{game}: seed {seed} breaks {law}. A report will follow. To see it now:");
            let command = again(result, &failure.account, self.seeds, self.commands);
            watched.say(&[Line::new(Tone::Warning, news), format!("  {command}").into()]);
        }
    }

    fn tick(&self, watched: &mut Watched, now: f64) {
        if let Some(forecast) = self.forecast(watched, now).filter(|_| !watched.has_forecast) {
            watched.has_forecast = true;
            watched.say(&lines(wrap(&format!("{}: ", self.game), &forecast, 3)));
        }
        let (term, status) = (Term::stderr(), self.status(watched, now));
        if self.redraws && term.is_term() {
            let width = usize::from(term.size().1).saturating_sub(1);
            let text = Terminal::default().render(&[status.into()]);
            watched.say(&[]);
            watched.is_drawn = true;
            let _ = term.write_str(&String::from_iter(text.trim_end().chars().take(width)));
        } else if now >= FIRST_LOG_LINE + BETWEEN_LOG_LINES * f64::from(watched.log_lines) {
            watched.log_lines += 1;
            watched.say(&[status.into()]);
        }
    }

    fn forecast(&self, watched: &Watched, now: f64) -> Option<String> {
        let (shorter, all) = (self.shorter?, self.seeds.end - self.seeds.start);
        let (length, matches) = match watched.pace(now).filter(|_| watched.work.is_none()) {
            Some(pace) if (all - watched.matches) as f64 / pace > LONG_RUN => {
                let matches = 10u64.pow((pace * LONG_RUN).max(1.0).log10() as u32);
                (format!("will take about {}", roughly(all as f64 / pace)), matches)
            }
            None if now >= FIRST_LOG_LINE && watched.matches < 2 && !watched.has_failed => (
                format!(
                    "may take hours, since {} ended in {}",
                    counted(watched.matches, "match"),
                    roughly(now)
                ),
                10,
            ),
            _ => return None,
        };
        Some(format!(
            "{} {length}. For a shorter run, {}.",
            counted(all, "match"),
            shorter(matches)
        ))
    }

    fn status(&self, watched: &Watched, now: f64) -> String {
        if let Some(work) = &watched.work {
            return format!("{}: {work}, after {}", self.game, roughly(now));
        }
        let (all, pace) = (self.seeds.end - self.seeds.start, watched.pace(now));
        let by_seeds = pace.map(|pace| (all - watched.matches) as f64 / pace);
        let by_clock = self.time.map(|time| (time.as_secs_f64() - now).max(0.0));
        let left = by_seeds.into_iter().chain(by_clock).reduce(f64::min);
        let played = match self.time {
            Some(_) => counted(watched.matches, "match"),
            None => format!("{} of {}", grouped(watched.matches), counted(all, "match")),
        };
        let left = left.map(|left| format!(", about {} left", roughly(left))).unwrap_or_default();
        format!("{}: played {played}{left}", self.game)
    }
}
