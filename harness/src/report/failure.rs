//! A failure in one screen.

use super::layout::{WIDTH, counted, flow, grouped, need_phrase, wrap};
use super::table::table_lines;
use super::transcript::{setup_lines, step_lines};
use super::{Commands, Line, Tone, lines};
use crate::checks::Check;
use crate::contract::spelling::clipped;
use crate::engine::Fault;
use crate::results::{Account, CauseResult, FailureResult, Flags, GameResult, Transcript};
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

/// The report on a run's failure, which is of its first cause, and then a few lines on each other cause.
pub(crate) fn failure_report(
    game: &GameResult,
    failure: &FailureResult,
    seeds: &Range<u64>,
    commands: &Commands,
) -> Vec<Line> {
    let mut all = first_report(game, failure, seeds, commands);
    for index in 1..failure.causes.len() {
        all.push(Line::BLANK);
        all.extend(cause_report(game, failure, index, seeds, commands));
    }
    all
}

/// A few lines on a cause that is not the failure's first.
pub(super) fn cause_report(
    game: &GameResult,
    failure: &FailureResult,
    index: usize,
    seeds: &Range<u64>,
    commands: &Commands,
) -> Vec<Line> {
    let account @ Account { fault, file, seed, .. } = &failure.causes[index].account;
    let title = format!("{}: {}, seed {}", game.game, fault.law, seed.unwrap_or_default());
    let mut all = vec![Line::bad("FAILED", Tone::Heading, &clipped(&title, 1200))];
    all.extend(lines(cause_lines(failure, index).into_iter().chain(fault_lines(fault, 2))));
    let replay = file.as_ref().and_then(|file| commands.replay_file(file, 1, &game.settings));
    all.extend(warning_lines(account));
    all.push(
        format!("  {}", replay.unwrap_or_else(|| again(game, account, seeds, commands))).into(),
    );
    all
}

/// Which of the failure's causes this is, and what it needs.
fn cause_lines(failure: &FailureResult, index: usize) -> Vec<String> {
    let Some(CauseResult { needs, account, .. }) = failure.causes.get(index) else {
        return Vec::new();
    };
    let (count, matches) = (failure.causes.len(), counted(account.count, "match"));
    let place = (count > 1).then(|| format!("{} of {count}, in {matches}", index + 1));
    let phrases = Vec::from_iter(place.into_iter().chain(needs.iter().map(|it| need_phrase(it))));
    if phrases.is_empty() { Vec::new() } else { flow("  cause     ", phrases, ", ", 2) }
}

fn fault_lines(fault: &Fault, most_found: usize) -> Vec<String> {
    let mut all = wrap("  expected  ", &fault.expected, 3);
    let (found, quoted) = fault.found.split_once('\n').unwrap_or((&fault.found, ""));
    all.extend(wrap("  found     ", found, most_found));
    let quoted = quoted.lines().take(most_found);
    all.extend(quoted.map(|line| format!("              {}", clipped(line, 2 * WIDTH))));
    all.extend(fault.advice.iter().flat_map(|advice| wrap("  advice    ", advice, 3)));
    all
}

pub(super) fn warning_lines(account: &Account) -> Vec<Line> {
    let warning = account.unsaved.iter().flat_map(|why| wrap("warning: ", why, 2));
    warning.map(|line| Line::new(Tone::Warning, line)).collect()
}

pub(super) fn first_report(
    game: &GameResult,
    whole: &FailureResult,
    seeds: &Range<u64>,
    commands: &Commands,
) -> Vec<Line> {
    let (name, flags, failure, fault) =
        (&game.game, &game.settings, &whole.account, &whole.account.fault);
    let (again, matches) = (again(game, failure, seeds, commands), counted(game.matches, "match"));
    let Some(seed) = failure.seed else {
        let title = format!("{name}: {}, over {matches}", fault.law);
        return report(&title, Vec::new(), fault, None, false, section("Run it again:", [again]));
    };
    let mut ending = warning_lines(failure);
    if let Some(file) = &failure.file {
        let shrunk = failure.shrunk_steps.map(|it| format!(", shrunk to {}", counted(it, "step")));
        let keep = commands.keep(file, name);
        let and_keep = if keep.is_some() { ", and keep it as a test" } else { "" };
        let heading = format!("Saved{}. See it{and_keep}:", shrunk.unwrap_or_default());
        ending.extend(section(
            &heading,
            commands.replay_file(file, 1, flags).into_iter().chain(keep),
        ));
    }
    if failure.recurs == Some(false) {
        let why = "this seed passes in a fresh process, so the failure depends on what the process did \
                   before, or on chance. Look for state that outlives a match. No file was saved.";
        ending
            .extend(wrap("note: ", why, 3).into_iter().map(|line| Line::new(Tone::Warning, line)));
        let heading = match failure.shown_by {
            Some(_) => "These seeds show it, played in turn:",
            None => "It didn't come again when the seeds were played in turn. Try the run again:",
        };
        ending.extend(section(heading, [again]));
    } else {
        let replays = commands.test_seed(name, seed, flags).into_iter().chain([again]);
        ending.extend(section("Replay the seed:", replays));
    }
    let title =
        format!("{name}: {}, seed {seed} ({} of {matches})", fault.law, grouped(failure.count));
    report(&title, cause_lines(whole, 0), fault, failure.scene.as_ref(), true, ending)
}

/// The command that shows a failure again without its file.
pub(super) fn again(
    game: &GameResult,
    failure: &Account,
    seeds: &Range<u64>,
    commands: &Commands,
) -> String {
    let (name, flags) = (&game.game, &game.settings);
    let scene = failure.scene.as_ref().filter(|scene| !scene.steps.is_empty());
    match (failure.seed.filter(|_| failure.recurs != Some(false)), &failure.shown_by) {
        (Some(seed), _) => commands.replay_seed(name, seed, flags, scene.map(|it| &*it.digest)),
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

pub(super) fn one_line(failure: &str, command: Option<String>) -> Line {
    let command = command.map(|command| format!("; see: {command}"));
    Line::bad("FAILED", Tone::Plain, &(failure.to_string() + &command.unwrap_or_default()))
}

/// The failure that a replay ends in. `seed_of` is what was pinned, if it came from a seed.
pub(crate) fn replay_report(
    transcript: &Transcript,
    fault: &Fault,
    seed_of: Option<&Flags>,
    commands: &Commands,
) -> Vec<Line> {
    let Transcript { game, seed, digest, .. } = transcript;
    let again = seed_of.map(|flags| commands.replay_seed(game, *seed, flags, Some(digest)));
    let ending = again.map(|command| section("Replay the seed:", [command])).unwrap_or_default();
    report(
        &format!("{game}: {}", fault.law),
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
        let picture = scene.before_clearing.as_ref().unwrap_or(after);
        let heading = match scene.before_clearing {
            Some(_) => {
                format!("Table before that step cleared it. Now: {}, {}", after.phase, after.turn)
            }
            None => format!("Table: {}, {}", picture.phase, picture.turn),
        };
        let heading = clipped(&heading, 100);
        table.extend([Line::BLANK, Line::new(Tone::Heading, heading)]);
        table.extend(lines(table_lines(picture, &scene.seats, None, &fault.cards)));
        let label = "Changed by that step: ";
        let changes = match &scene.changes[..] {
            _ if scene.steps.is_empty() => Vec::new(),
            [] => vec![format!("{label}nothing shown")],
            changes => flow(label, changes, ", ", 3),
        };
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
