//! `misdeal run` and `misdeal merge`.

use super::args::{MergeArgs, ResultArgs, RunArgs};
use super::console::Console;
use super::exit::Exit;
use super::outputs::{self, Kind, Output};
use crate::driver::AnyGame;
use crate::engine::Checks;
use crate::engine::guard::patience;
use crate::failure::Saver;
use crate::report::{
    Commands, Line, Progress, Tone, failures_for_log, give_commands, give_verdicts, html, summary,
};
use crate::results::{Build, Flags, GameResult, RunResult};
use crate::run::{DEFAULT_SEEDS, Host, Search, Terms, interrupt};
use crate::scenario::{SEED_LIMIT, find_game, read_file};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How far past `--time` a failure may still be shrunk.
const TIME_TO_SHRINK: Duration = Duration::from_secs(1);

pub(super) fn run(games: &[AnyGame], args: &RunArgs, commands: &Commands) -> Result<Exit, String> {
    let flags = args.accept.add_to(args.pins.flags(args.engine.flags(), args.checks), games)?;
    let flags = Flags { guesses: args.result.verbose, ..flags };
    let subjects = flags.subjects(games, &args.games)?;
    let unbounded = args.time.map(|_| 0..SEED_LIMIT);
    let chosen = args.seeds.clone().or(args.matches.map(|count| 0..count)).or(unbounded);
    let all_seeds = chosen.clone().unwrap_or(DEFAULT_SEEDS);
    let seeds = args.shard.map_or(all_seeds.clone(), |shard| shard.of(&all_seeds));
    if seeds.is_empty() {
        return Err("this shard has no seeds, since there are more shards than seeds".into());
    }
    if args.result.require_situations && args.checks == Checks::None {
        return Err(
            "--require-situations can't be met with --checks none, which counts no situations"
                .into(),
        );
    }
    let console = Console::beside(&result_files(&args.result), &[])?;
    let given = |folder| Saver { base: PathBuf::new(), folder };
    let saver = args.save.clone().map_or_else(|| commands.saver(), given);
    interrupt::note_only();

    let mut result = RunResult::new(all_seeds, args.shard);
    result.origin = args.shard.map(|_| Build::of(games));
    let end = args.time.map(|time| Instant::now() + time);
    for (games_left, subject) in (1..=subjects.len() as u32).rev().zip(&subjects) {
        let share = end.map(|end| end.saturating_duration_since(Instant::now()) / games_left);
        let host = Host { games, isolated: true, engine: subject.flags.engine.as_ref() };
        let shorter = |matches| format!("give `--matches {matches}` or `--time 20s`");
        let shorter = chosen.is_none().then_some(shorter as fn(u64) -> String);
        let (game, seeds) = (subject.game.name(), &seeds);
        let progress = Progress { game, seeds, time: share, shorter, redraws: true, commands };
        let mut game = progress.during(|tell| {
            // A shard can't know whether its merge will be asked for a page.
            let is_filmed = args.result.html.is_some() || args.shard.is_some();
            let until = end.map(|end| end + TIME_TO_SHRINK);
            Search {
                subject,
                threads: args.jobs.unwrap_or(0).into(),
                explain: true,
                terms: Terms { host, saver: Some(&saver), until, is_filmed, tell },
                fail_fast: args.fail_fast,
                play_until: share.map(|share| Instant::now() + share),
            }
            .run(seeds.clone())
        })?;
        let stops = |game: &GameResult| args.fail_fast && !game.failures.is_empty();
        let has_seeds_left = game.seeds != seeds.clone().into();
        let is_cut = game.was_cut_short() || (stops(&game) && has_seeds_left);
        let is_whole = !is_cut && !interrupt::is_raised();
        game.judge(args.result.require_situations && is_whole);
        result.complete = is_whole && !(stops(&game) && games_left > 1);
        console.say(&summary(&game, args.result.verbose))?;
        if has_seeds_left {
            console.say(&[format!("  {:13}{}", "seeds played", game.seeds).into()])?;
        }
        if args.shard.is_none() {
            game.drop_evidence();
        }
        result.games.push(game);
        if !result.complete {
            break;
        }
    }
    if args.shard.is_none() {
        let ends = result.games.iter().map(|game| result.played_by(game).end);
        result.seeds.end = ends.max().unwrap_or(seeds.start);
    }
    let exit = conclude(&console, &mut result, &args.result, commands)?;
    if interrupt::is_raised() && !result.complete {
        Ok(Exit::Interrupted)
    } else {
        unless_empty(exit, &result)
    }
}

/// A run that checked nothing of some game is no pass.
fn unless_empty(exit: Exit, result: &RunResult) -> Result<Exit, String> {
    let why = result.games.iter().find_map(GameResult::emptiness);
    why.filter(|_| exit == Exit::Held).map_or(Ok(exit), Err)
}

pub(super) fn merge(
    games: &[AnyGame],
    args: &MergeArgs,
    commands: &Commands,
) -> Result<Exit, String> {
    let inputs: Vec<&Path> = args.files.iter().map(PathBuf::as_path).collect();
    let console = Console::beside(&result_files(&args.result), &inputs)?;
    let read = |path: &&Path| {
        read_file(path)
            .map(|text| (path.display().to_string(), text))
            .map_err(|cause| format!("{}: {cause}", path.display()))
    };
    let mut result =
        crate::results::merge(&inputs.iter().map(read).collect::<Result<Vec<_>, _>>()?)?;
    explain_anew(
        games,
        [&args.engine, &args.reference].map(Option::as_deref),
        &mut result,
        args.result.html.is_some(),
        commands,
    )?;
    for game in &mut result.games {
        game.judge(args.result.require_situations);
        game.drop_evidence();
        console.say(&summary(game, args.result.verbose))?;
    }
    unless_empty(conclude(&console, &mut result, &args.result, commands)?, &result)
}

/// Shrinks and saves the causes of merged shards, if this program can play their matches.
fn explain_anew(
    games: &[AnyGame],
    given: [Option<&str>; 2],
    merged: &mut RunResult,
    is_filmed: bool,
    commands: &Commands,
) -> Result<(), String> {
    let engine = merged.games[0].settings.engine.clone();
    // A command that only a file names is never run.
    let used = engine.as_ref().map(|it| [&it.command, &it.reference].map(Option::as_deref));
    let is_allowed = used.unwrap_or_default() == given;
    if !is_allowed && given != [None; 2] {
        return Err("--engine must be the command that the shards were run with, and so must any --reference".into());
    }
    let Some(origin) = merged.origin.take().filter(|_| is_allowed && merged.has_failures()) else {
        return Ok(());
    };
    interrupt::exit_at_once();
    let games =
        engine.as_ref().map_or(Ok(games.to_vec()), |it| it.join(games, patience()?, false))?;
    if origin.difference_from(&Build::of(&games)).is_some() {
        return Ok(());
    }
    let host = Host { games: &games, isolated: true, engine: engine.as_ref() };
    // Where shards found different options, no one run has all of their faults.
    for game in merged.games.iter_mut().filter(|game| !game.has_mixed_plays()) {
        let subject = game.settings.apply_to(find_game(&games, &game.game)?)?;
        // Shards that ran here may have been given `--save`.
        let file = game.failures.iter().find_map(|failure| failure.account.file_at_hand());
        let folder = file.and_then(|file| file.parent()?.parent());
        let given = |folder: &Path| Saver { base: PathBuf::new(), folder: folder.into() };
        let saver = folder.map_or_else(|| commands.saver(), given);
        let (name, seeds, search) =
            (subject.game.name(), &merged.seeds, Search::new(host, &subject));
        let progress =
            Progress { game: name, seeds, time: None, shorter: None, redraws: true, commands };
        progress.during(|tell| {
            let terms = Terms { saver: Some(&saver), is_filmed, tell, ..search.terms };
            Search { terms, ..search }.explain_anew(game, seeds.start);
        });
    }
    Ok(())
}

fn result_files(args: &ResultArgs) -> [Output<'_>; 2] {
    [(Kind::Json, &args.json), (Kind::Page, &args.html)]
}

/// Prints the failures and writes the files. One that can't be written costs none of the others.
fn conclude(
    console: &Console,
    result: &mut RunResult,
    args: &ResultArgs,
    commands: &Commands,
) -> Result<Exit, String> {
    give_commands(result, commands);
    give_verdicts(result);
    let incomplete = (!result.complete).then(|| {
        let why = match result.games.iter().any(GameResult::was_cut_short) {
            _ if interrupt::is_raised() => "interrupted",
            true => "ended by a hang or a crash",
            false => "stopped at its first failure",
        };
        format!("Incomplete: the run was {why}.")
    });
    let mut lines = Vec::from_iter(
        incomplete.iter().flat_map(|it| [Line::BLANK, Line::new(Tone::Warning, it)]),
    );
    let games = Vec::from_iter(result.games.iter().map(|game| (game, result.played_by(game))));
    lines.extend(failures_for_log(&games, args.verbose, commands));
    // The merge annotates each failure once, for all shards.
    if result.complete && result.shard.is_some_and(|shard| shard.count > 1) && args.json.is_some() {
        lines.retain(|line| !matches!(line, Line::Annotation { .. }));
    }
    let page = args.html.as_ref();
    let page = page.map(|path| outputs::write(path, &html::run_page(result, incomplete, commands)));
    let json = outputs::write_json(args.json.as_ref(), result);
    console.say(&lines).and(json).and(page.unwrap_or(Ok(())))?;
    Ok(if result.has_failures() { Exit::Failed } else { Exit::Held })
}
