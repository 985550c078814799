//! What standard error says while a command goes on: what it is doing, and for a run, its first failure and how long it will take.

use super::failure::again;
use super::layout::{counted, grouped};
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
struct SoFar {
    matches: u64,
    /// The time and the count from which the pace is reckoned. An engine may be slow to start, and
    /// little is played while failures are explained.
    first_report: Option<(f64, u64)>,
    /// What it is doing, if that isn't playing.
    work: Option<String>,
    has_failed: bool,
    has_forecast: bool,
    log_lines: u32,
    is_drawn: bool,
}

impl SoFar {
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

    fn log_if_due(&mut self, status: String, now: f64) {
        if now >= FIRST_LOG_LINE + BETWEEN_LOG_LINES * f64::from(self.log_lines) {
            self.log_lines += 1;
            self.say(&[status.into()]);
        }
    }
}

/// Calls `tick` on another thread, again and again, until the work is done.
fn ticking<T>(mut tick: impl FnMut() + Send, work: impl FnOnce() -> T) -> T {
    let (alive, ended) = channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        });
        let _alive = alive;
        work()
    })
}

/// For work with no matches to count. On a slow engine it may take minutes, and must not look like a hang.
pub(crate) fn while_busy<T>(doing: &str, work: impl FnOnce() -> T) -> T {
    let (begun, mut so_far) = (Instant::now(), SoFar::default());
    let tick = || {
        let now = begun.elapsed().as_secs_f64();
        so_far.log_if_due(format!("still {doing}, after {}", roughly(now)), now);
    };
    ticking(tick, work)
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
        let (begun, so_far) = (Instant::now(), Mutex::default());
        let lock = || so_far.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = ticking(
            || self.tick(&mut lock(), begun.elapsed().as_secs_f64()),
            || run(&|stage| self.note(&mut lock(), stage, begun.elapsed().as_secs_f64())),
        );
        lock().say(&[]);
        outcome
    }

    fn note(&self, so_far: &mut SoFar, stage: Stage<'_>, now: f64) {
        let cause = |law: &str, (place, causes): (usize, usize)| match causes {
            1 => format!("the failure of {law}"),
            _ => format!("cause {place} of {causes}, a failure of {law}"),
        };
        so_far.work = match stage {
            Stage::Playing(result) => return self.note_played(so_far, result, now),
            Stage::FindingOptions => {
                Some("looking for house rules that explain the failures".into())
            }
            Stage::Blaming => Some("playing failing seeds again under every check".into()),
            Stage::Shrinking(law, place) => Some(format!("shrinking {}", cause(law, place))),
            Stage::Confirming(law, place) => Some(format!("confirming {}", cause(law, place))),
        };
    }

    fn note_played(&self, so_far: &mut SoFar, result: &GameResult, now: f64) {
        if so_far.first_report.is_none() || so_far.work.is_some() {
            so_far.first_report = Some((now, result.matches));
        }
        (so_far.matches, so_far.work) = (result.matches, None);
        let first = result.failures.first().and_then(|it| Some((it, it.account.seed?)));
        if let Some((failure, seed)) = first.filter(|_| !so_far.has_failed) {
            so_far.has_failed = true;
            let (game, law) = (self.game, failure.law());
            let news =
                format!("{game}: seed {seed} breaks {law}. A report will follow. To see it now:");
            let command =
                again(result, &result.settings, &failure.account, self.seeds, self.commands);
            so_far.say(&[Line::new(Tone::Warning, news), format!("  {command}").into()]);
        }
    }

    fn tick(&self, so_far: &mut SoFar, now: f64) {
        if let Some(forecast) = self.forecast(so_far, now).filter(|_| !so_far.has_forecast) {
            so_far.has_forecast = true;
            so_far.say(&lines(forecast));
        }
        let (term, status) = (Term::stderr(), self.status(so_far, now));
        if self.redraws && term.is_term() {
            let width = usize::from(term.size().1).saturating_sub(1);
            let text = Terminal::default().render(&[status.into()]);
            so_far.say(&[]);
            so_far.is_drawn = true;
            let _ = term.write_str(&String::from_iter(text.trim_end().chars().take(width)));
        } else {
            so_far.log_if_due(status, now);
        }
    }

    fn forecast(&self, so_far: &SoFar, now: f64) -> Option<[String; 2]> {
        let (shorter, all) = (self.shorter?, self.seeds.end - self.seeds.start);
        let (length, matches) = match so_far.pace(now).filter(|_| so_far.work.is_none()) {
            Some(pace) if (all - so_far.matches) as f64 / pace > LONG_RUN => {
                let matches = 10u64.pow((pace * LONG_RUN).max(1.0).log10() as u32);
                (format!("will take about {}", roughly(all as f64 / pace)), matches)
            }
            None if now >= FIRST_LOG_LINE && so_far.matches < 2 && !so_far.has_failed => (
                format!(
                    "may take hours, since {} ended in {}",
                    counted(so_far.matches, "match"),
                    roughly(now)
                ),
                10,
            ),
            _ => return None,
        };
        Some([
            format!("{}: {} {length}.", self.game, counted(all, "match")),
            format!("  For a shorter run, {}.", shorter(matches)),
        ])
    }

    fn status(&self, so_far: &SoFar, now: f64) -> String {
        if let Some(work) = &so_far.work {
            return format!("{}: {work}, after {}", self.game, roughly(now));
        }
        let (all, pace) = (self.seeds.end - self.seeds.start, so_far.pace(now));
        let by_seeds = pace.map(|pace| (all - so_far.matches) as f64 / pace);
        let by_clock = self.time.map(|time| (time.as_secs_f64() - now).max(0.0));
        let left = by_seeds.into_iter().chain(by_clock).reduce(f64::min);
        let played = match self.time {
            Some(_) => counted(so_far.matches, "match"),
            None => format!("{} of {}", grouped(so_far.matches), counted(all, "match")),
        };
        let left = left.map(|left| format!(", about {} left", roughly(left))).unwrap_or_default();
        format!("{}: played {played}{left}", self.game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The forecast and the status at this time, with so many of 4,000 matches played.
    fn told(now: f64, matches: u64, is_chosen: bool) -> (Option<String>, String) {
        let commands = &Commands::for_command_line().unwrap();
        let shorter = (!is_chosen).then_some((|it| format!("play {it}")) as fn(u64) -> String);
        let (game, seeds) = ("toy", &(0..4000));
        let progress = Progress { game, seeds, time: None, shorter, redraws: false, commands };
        let first_report = (matches > 0).then_some((1.0, 1));
        let so_far = SoFar { matches, first_report, ..SoFar::default() };
        (progress.forecast(&so_far, now).map(|it| it.concat()), progress.status(&so_far, now))
    }

    #[test]
    fn only_a_long_run_of_unchosen_length_has_a_forecast() {
        let slow = "toy: 4,000 matches will take about 7 minutes.  For a shorter run, play 100.";
        let status = "toy: played 21 of 4,000 matches, about 7 minutes left";
        assert_eq!(told(3.0, 21, false), (Some(slow.into()), status.into()));
        assert_eq!(told(3.0, 21, true), (None, status.into()));
        assert_eq!(told(3.0, 1001, false).0, None);
    }

    #[test]
    fn a_pace_is_not_guessed_from_a_slow_start() {
        assert_eq!(told(2.0, 2, false), (None, "toy: played 2 of 4,000 matches".into()));
        assert_eq!(told(9.0, 0, false).0, None);
        assert!(told(10.0, 0, false).0.unwrap().contains("since 0 matches ended in 10 seconds"));
    }
}
