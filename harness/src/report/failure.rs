//! A failure in one screen.

use super::layout::{WIDTH, counted, flow, grouped, need_phrase, wrap};
use super::table::{engine_lines, table_lines, table_name};
use super::terminal::in_ci;
use super::transcript::{setup_lines, step_lines};
use super::{Commands, Line, Tone, lines};
use crate::checks::{Check, is_difference};
use crate::contract::spelling::clipped;
use crate::engine::{Fault, Picture};
use crate::failure::Landmark;
use crate::results::{
    Account, CauseResult, FailureResult, Flags, GameResult, RunResult, Transcript,
};
use crate::run::Case;
use crate::scenario::is_stream;
use std::ops::Range;

const MOST_LINES: usize = 40;
const MOST_STEP_LINES: usize = 6;

/// `file:line`, or just the file where no line is at fault.
pub(crate) fn place(case: &Case) -> String {
    let file = clipped(&case.file, 1000);
    if case.line == 0 { file } else { format!("{file}:{}", case.line) }
}

/// One cause of one failure of a run.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub game: &'a GameResult,
    /// Those that the game played.
    pub seeds: &'a Range<u64>,
    pub failure: &'a FailureResult,
    pub cause: &'a CauseResult,
    /// From 0, for the failure's commonest cause.
    pub rank: usize,
}

/// The report on a run's failure, which is of its commonest cause, and then a few lines on each other cause.
pub(crate) fn failure_report(
    game: &GameResult,
    failure: &FailureResult,
    seeds: &Range<u64>,
    commands: &Commands,
) -> Vec<Line> {
    let reports = Entry::all(game, failure, seeds).map(|entry| match entry.rank {
        0 => entry.in_full(commands),
        _ => entry.in_brief(commands),
    });
    Vec::from_iter(reports).join(&Line::BLANK)
}

/// Gives each failure and cause the command that shows it, for a reader who has only the JSON.
pub(crate) fn give_commands(result: &mut RunResult, commands: &Commands) {
    for index in 0..result.games.len() {
        let (seeds, game) = (result.played_by(&result.games[index]), &result.games[index]);
        let mut failures = game.failures.clone();
        for FailureResult { account, causes, .. } in &mut failures {
            for account in causes.iter_mut().map(|it| &mut it.account).chain([account]) {
                account.command = Some(again(game, &game.settings, account, &seeds, commands));
            }
        }
        result.games[index].failures = failures;
    }
}

impl<'a> Entry<'a> {
    /// The commonest first.
    pub fn all(
        game: &'a GameResult,
        failure: &'a FailureResult,
        seeds: &'a Range<u64>,
    ) -> impl Iterator<Item = Entry<'a>> {
        let causes = failure.ranked_causes().into_iter().enumerate();
        causes.map(move |(rank, cause)| Entry { game, seeds, failure, cause, rank })
    }

    /// The command that shows it without its file.
    pub fn again(&self, commands: &Commands) -> String {
        again(self.game, &self.game.settings, &self.cause.account, self.seeds, commands)
    }

    /// A saved failure says for itself which undeclared options it was found under.
    fn replay_file(&self, file: &str, commands: &Commands) -> Option<String> {
        commands.replay_file(file, 1, &Flags { plays: Vec::new(), ..self.game.settings.clone() })
    }

    /// Its words and one command.
    pub fn in_brief(&self, commands: &Commands) -> Vec<Line> {
        let account @ Account { fault, file, .. } = &self.cause.account;
        let mut all = vec![Line::bad("FAILED", Tone::Heading, &clipped(&self.title(), 1200))];
        all.extend(lines(self.cause_lines().into_iter().chain(fault_lines(fault, 2))));
        all.extend(warning_lines(account));
        // A shard's file may be on another machine.
        let folder = commands.folder.clone().unwrap_or_default();
        let file = file.as_ref().filter(|file| !in_ci() && folder.join(file).exists());
        let replay = file.and_then(|file| self.replay_file(file, commands));
        all.push(format!("  {}", replay.unwrap_or_else(|| self.again(commands))).into());
        all
    }

    /// That of the commonest cause also counts the matches that broke the law.
    fn title(&self) -> String {
        let (name, law) = (&self.game.game, self.failure.law());
        let (count, matches) = (self.failure.account.count, counted(self.game.matches, "match"));
        match (self.cause.account.seed, self.rank) {
            (None, _) => format!("{name}: {law}, over {matches}"),
            (Some(seed), 0) if self.cause.undeclared.is_none() => {
                format!("{name}: {law}, seed {seed} ({} of {matches})", grouped(count))
            }
            (Some(seed), _) => format!("{name}: {law}, seed {seed}"),
        }
    }

    /// Which of the failure's causes this is, and what it needs.
    fn cause_lines(&self) -> Vec<String> {
        let CauseResult { needs, account, undeclared, .. } = self.cause;
        let (count, matches) = (self.failure.causes.len(), counted(account.count, "match"));
        // The run went on under an undeclared option, so it didn't count the matches that had that.
        let matches = if undeclared.is_some() { String::new() } else { format!(", in {matches}") };
        let place = (count > 1).then(|| format!("{} of {count}{matches}", self.rank + 1));
        let phrases =
            Vec::from_iter(place.into_iter().chain(needs.iter().map(|it| need_phrase(it))));
        if phrases.is_empty() { Vec::new() } else { flow("  cause     ", phrases, ", ", 2) }
    }

    /// With its last steps and its table, in one screen.
    pub fn in_full(&self, commands: &Commands) -> Vec<Line> {
        let (name, flags, failure) = (&self.game.game, &self.game.settings, &self.cause.account);
        let (again, title, fault) = (self.again(commands), self.title(), &failure.fault);
        let Some(seed) = failure.seed else {
            return report(
                &title,
                Vec::new(),
                fault,
                None,
                false,
                section("Run it again:", [again]),
            );
        };
        let mut ending = warning_lines(failure);
        if let Some(file) = &failure.file {
            let shrunk =
                failure.shrunk_to().map(|it| format!(", shrunk to {}", counted(it, "step")));
            let keep = commands.keep(file, name);
            let and_keep = if keep.is_some() { ", and keep it as a test" } else { "" };
            let heading = format!("Saved{}. See it{and_keep}:", shrunk.unwrap_or_default());
            ending.extend(section(
                &heading,
                self.replay_file(file, commands).into_iter().chain(keep),
            ));
        }
        if failure.recurs == Some(false) {
            let why = "this seed passes in a fresh process, so the failure depends on what the process did \
                   before, or on chance. Look for state that outlives a match. No file was saved.";
            ending.extend(
                wrap("note: ", why, 3).into_iter().map(|line| Line::new(Tone::Warning, line)),
            );
            let heading = match failure.shown_by {
                Some(_) => "These seeds show it, played in turn:",
                None => {
                    "It didn't come again when the seeds were played in turn. Try the run again:"
                }
            };
            ending.extend(section(heading, [again]));
        } else {
            let replays = commands.test_seed(name, seed, flags).into_iter().chain([again]);
            ending.extend(section("Replay the seed:", replays));
        }
        report(&title, self.cause_lines(), fault, failure.scene.as_ref(), true, ending)
    }
}

fn fault_lines(fault: &Fault, most_found: usize) -> Vec<String> {
    let mut all = wrap("  expected  ", &fault.expected, 3);
    let (found, quoted) = fault.found_and_quoted();
    all.extend(wrap("  found     ", found, most_found));
    all.extend(quoted.lines().map(|line| format!("              {}", clipped(line, 2 * WIDTH))));
    if let Some(advice) = &fault.advice {
        // What is to be pasted stays on one line.
        let (advice, pasted) = advice
            .split_once(":\n")
            .map_or((advice.clone(), None), |(it, rest)| (format!("{it}:"), rest.lines().next()));
        all.extend(wrap("  advice    ", &advice, 3));
        all.extend(pasted.map(|line| format!("              {}", clipped(line, 2_000))));
    }
    all
}

fn warning_lines(account: &Account) -> Vec<Line> {
    let warning = account.unsaved.iter().flat_map(|why| wrap("warning: ", why, 2));
    warning.map(|line| Line::new(Tone::Warning, line)).collect()
}

/// The command that shows a failure again without its file.
pub(super) fn again(
    game: &GameResult,
    flags: &Flags,
    failure: &Account,
    seeds: &Range<u64>,
    commands: &Commands,
) -> String {
    let plays = failure.found_under.as_ref().unwrap_or(&flags.plays).clone();
    let (name, flags) = (&game.game, &Flags { plays, ..flags.clone() });
    let scene = failure.scene.as_ref().filter(|scene| !scene.steps.is_empty());
    let digest = scene.map(|it| it.digest.clone());
    // A match goes on after a difference, so a replay must be told which of its faults is meant.
    let marked = game
        .failures
        .iter()
        .any(|it| is_difference(&it.account.fault))
        .then(|| Landmark::text(digest.as_deref(), &failure.fault));
    let digest = marked.flatten().or(digest);
    match (failure.seed.filter(|_| failure.recurs != Some(false)), &failure.shown_by) {
        (Some(seed), _) => commands.replay_seed(name, seed, flags, digest.as_deref()),
        (None, Some(seeds)) => commands.run_seeds(name, seeds, flags, &["--jobs", "1"]),
        (None, None) if failure.fault.law == Check::Coverage.law() => {
            commands.run_seeds(name, seeds, flags, &["--require-situations"])
        }
        (None, None) => commands.run_seeds(name, seeds, flags, &[]),
    }
}

/// A case that failed: in full if that is wanted and it has a scene, and otherwise in a line.
pub(crate) fn case_report(
    case: &Case,
    in_full: bool,
    flags: &Flags,
    commands: &Commands,
) -> Vec<Line> {
    let mut all = vec![Line::Annotation {
        title: case.law.clone().unwrap_or("misdeal".into()),
        place: Some((case.file.clone(), case.line)),
        message: case.message.clone(),
    }];
    let Some(scene @ Transcript { fault: Some(fault), .. }) = &case.scene else {
        let word = if case.invalid { "error:" } else { "FAILED" };
        let text = format!("{}: {}", place(case), clipped(&case.message, 1000));
        all.push(Line::bad(word, Tone::Plain, &text));
        return all;
    };
    let title = format!("{}: {}", place(case), case.message.split(": ").next().unwrap_or_default());
    // What came through a pipe is gone.
    let replay = commands
        .replay_file(&case.file, case.index, flags)
        .filter(|_| !is_stream(case.file.as_ref()));
    if !in_full {
        let text = format!("{}: {}", place(case), clipped(&case.message, 160));
        all.push(one_line(&text, replay));
        return all;
    }
    let ending = replay.map(|replay| section("Replay it:", [replay])).unwrap_or_default();
    all.extend(report(&title, Vec::new(), fault, Some(scene), false, ending));
    all.push(Line::BLANK);
    all
}

fn one_line(failure: &str, command: Option<String>) -> Line {
    let command = command.map(|command| format!("; see: {command}"));
    Line::bad("FAILED", Tone::Plain, &(failure.to_string() + &command.unwrap_or_default()))
}

/// The command that plays a seed again, as far as the same fault.
pub(crate) fn seed_command(transcript: &Transcript, flags: &Flags, commands: &Commands) -> String {
    let Transcript { game, seed, digest, fault, .. } = transcript;
    let digest = fault.as_ref().map(|fault| {
        let is_compared =
            is_difference(fault) || flags.engine.as_ref().is_some_and(|it| !it.laws_only);
        Landmark::text(Some(digest), fault).filter(|_| is_compared).unwrap_or(digest.clone())
    });
    commands.replay_seed(game, *seed, flags, digest.as_deref())
}

/// The failure that a replay ends in. `seed_of` is what was pinned, if it came from a seed.
pub(crate) fn replay_report(
    transcript: &Transcript,
    fault: &Fault,
    seed_of: Option<&Flags>,
    commands: &Commands,
) -> Vec<Line> {
    let again = seed_of.map(|flags| seed_command(transcript, flags, commands));
    let ending = again.map(|command| section("Replay the seed:", [command])).unwrap_or_default();
    report(
        &format!("{}: {}", transcript.game, fault.law),
        Vec::new(),
        fault,
        Some(transcript),
        seed_of.is_some(),
        ending,
    )
}

fn section(heading: &str, commands: impl IntoIterator<Item = String>) -> Vec<Line> {
    let commands = commands.into_iter().map(|command| format!("  {command}").into());
    [Line::new(Tone::Heading, heading)].into_iter().chain(commands).collect()
}

fn report(
    title: &str,
    mut facts: Vec<String>,
    fault: &Fault,
    scene: Option<&Transcript>,
    with_bots: bool,
    ending: Vec<Line>,
) -> Vec<Line> {
    facts.extend(fault_lines(fault, if scene.is_some() { 5 } else { 20 }));
    if let Some(scene) = scene {
        facts.extend(fault.step.map(|step| format!("  at        {}", moment(scene, step))));
        facts.extend(setup_lines(scene, with_bots));
    }
    let mut all = vec![Line::bad("FAILED", Tone::Heading, &clipped(title, 1200))];
    all.extend(lines(facts));
    let room = MOST_LINES.saturating_sub(all.len() + ending.len() + 1);
    all.extend(scene.into_iter().flat_map(|scene| scene_lines(scene, fault, room)));
    all.extend((!ending.is_empty()).then_some(Line::BLANK));
    all.extend(ending);
    all
}

/// The last steps and the table, in at most `room` lines. The steps give way first.
fn scene_lines(scene: &Transcript, fault: &Fault, room: usize) -> Vec<Line> {
    let mut table = Vec::new();
    if let Some(after) = &scene.table {
        let (heading, picture, changes) = table_shown(scene, after, fault);
        table.extend([Line::BLANK, Line::new(Tone::Heading, clipped(&heading, 100))]);
        table.extend(lines(table_lines(picture, &scene.seats, None, &fault.cards)));
        let fits = room.saturating_sub(changes.len() + 4);
        if table.len() > fits {
            table.truncate(fits.saturating_sub(1));
            table.push(Line::new(Tone::Plain, "  …"));
        }
        table.extend(lines(changes));
    }
    let steps = step_lines(scene.recent_steps(), None);
    let shown = steps.len().min(MOST_STEP_LINES).min(room.saturating_sub(table.len() + 2));
    let heading = [Line::BLANK, Line::new(Tone::Heading, "Last steps:")];
    let heading = heading.into_iter().filter(|_| shown > 0);
    heading.chain(lines(&steps[steps.len() - shown..])).chain(table).take(room).collect()
}

/// The table that explains a fault best, with its heading and the lines that follow it. For a difference
/// that is the reference's, whose counters say why it expects what it does.
fn table_shown<'s>(
    scene: &'s Transcript,
    after: &'s Picture,
    fault: &Fault,
) -> (String, &'s Picture, Vec<String>) {
    let engine = scene.engine_table.as_ref().filter(|it| *it != after);
    if let Some(own) = engine.filter(|it| it.has_cards_out() && !is_difference(fault)) {
        let last = if fault.ends_engine() { "last " } else { "" };
        return (format!("The engine's {last}table: {}", own.status()), own, Vec::new());
    }
    let is_alone = scene.engine_table.as_ref() == Some(after);
    let name = table_name(scene, is_alone);
    let heading = match scene.before_clearing {
        Some(_) => format!("{name} before that step. Now: {}", after.status()),
        None => format!("{name}: {}", after.status()),
    };
    let label = "Changed by that step: ";
    let mut notes = match &scene.changes[..] {
        _ if scene.steps.is_empty() => Vec::new(),
        // An engine's table is kept only from its first step alone.
        [] if is_alone => Vec::new(),
        [] => vec![format!("{label}nothing shown")],
        changes => flow(label, changes, ", ", 3),
    };
    notes.extend(engine.into_iter().flat_map(|own| engine_lines(own, after)));
    (heading, scene.before_clearing.as_ref().unwrap_or(after), notes)
}

/// `deal 3, step 612: N play 2C`.
fn moment(scene: &Transcript, step: u64) -> String {
    match scene.steps.last() {
        Some(last) if last.seat.is_some() => {
            format!("deal {}, step {step}: {}", last.deal, clipped(&last.text, 60))
        }
        Some(last) => format!("deal {}, step {step}: {}", last.deal, clipped(&last.phase, 60)),
        None if step == 0 => "step 0, the start of the match".into(),
        None => format!("step {step}"),
    }
}
