//! The trials that play seeds: each game as it is, and with each planted bug.

use super::context::{Context, Report};
use crate::driver::AnyGame;
use crate::report::{Line, Progress, Terminal, counted, failures_for_log, gaps, lines};
use crate::results::{Flags, GameResult, Subject};
use crate::run::{DEFAULT_SEEDS, Search, Terms};
use libtest_mimic::{Completion, Trial};
use std::io::{IsTerminal, Write, stderr};
use std::sync::Arc;

pub(super) fn trials(context: &Arc<Context>) -> Vec<Trial> {
    let mut trials = Vec::new();
    for game in &context.games {
        let own = game.clone();
        trials.push(
            context.trial(format!("{}::simulation", game.name()), move |context| {
                simulate(context, &own)
            }),
        );
    }
    for game in &context.games {
        for (bug, law) in game.about.bugs.iter().copied() {
            let own = game.clone();
            trials.push(
                context.trial(format!("{}::planted::{bug}", game.name()), move |context| {
                    catch(context, &own, bug, law)
                }),
            );
        }
    }
    trials
}

fn simulate(context: &Context, game: &AnyGame) -> Result<Completion, Report> {
    let (subject, commands) = (context.flags()?.apply_to(game)?, context.commands()?);
    let seeds = context.chosen_seeds.clone().unwrap_or(context.seeds.clone());
    let (saver, search) = (commands.saver(), Search::new(context.host(), &subject));
    let shorter = |matches| format!("give the `Suite` `.seeds(0..{matches})`");
    let is_unchosen = context.chosen_seeds.is_none() && seeds == DEFAULT_SEEDS;
    let shorter = is_unchosen.then_some(shorter as fn(u64) -> String);
    // Other trials write to the same terminal.
    let progress = Progress {
        game: game.name(),
        seeds: &seeds,
        time: None,
        shorter,
        redraws: false,
        commands,
    };
    let mut result = progress.during(|tell| {
        Search { terms: Terms { saver: Some(&saver), tell, ..search.terms }, ..search }
            .run(seeds.clone())
    })?;
    result.judge(context.chosen_seeds.is_none());
    if !result.failures.is_empty() {
        return Err(Report(failures_for_log(&[(&result, seeds)], false, commands).split_off(1)));
    }
    result.emptiness().map_or(Ok(()), Err)?;
    let gaps = gaps(&result);
    if !gaps.is_empty() {
        let heading = format!("{} passed {}, but:", game.name(), counted(result.matches, "match"));
        let text = [vec![Line::BLANK, heading.into()], gaps].concat();
        let _ =
            stderr().write_all(Terminal::from_env(stderr().is_terminal()).render(&text).as_bytes());
    }
    Ok(Completion::Completed)
}

/// Passes if the expected law catches the bug. A match ends at its first fault, so any other law that
/// catches the bug is muted, and the seeds are played again.
fn catch(context: &Context, game: &AnyGame, bug: &str, law: &str) -> Result<Completion, Report> {
    let planted = Flags { plant: Some(bug.into()), ..Flags::default() };
    let mut flags = planted.clone();
    loop {
        let catchers = next_catchers(context, &flags.apply_to(game)?)?;
        if catchers.iter().any(|catcher| catcher == law) {
            return Ok(Completion::Completed);
        } else if catchers.is_empty() {
            break;
        }
        flags.muted.extend(catchers);
    }
    let instead = if flags.muted.is_empty() {
        "nothing did: add a law, or steer matches to where it shows".into()
    } else {
        format!("only {} did", flags.muted.join(", "))
    };
    let again = context.commands()?.run_seeds(game.name(), &context.seeds, &planted, &[]);
    Err(Report(lines([
        format!("expected `{law}` to catch the planted bug `{bug}`, but {instead}"),
        "Run it again:".into(),
        format!("  {again}"),
    ])))
}

/// Plays ever more of the suite's seeds until some laws fail that aren't muted, and gives those.
fn next_catchers(context: &Context, subject: &Subject) -> Result<Vec<String>, Report> {
    let search = Search { threads: 1, explain: false, ..Search::new(context.host(), subject) };
    let (seeds, mut total): (_, Option<GameResult>) = (&context.seeds, None);
    let (mut first, mut count) = (seeds.start, 50);
    while first < seeds.end && !total.as_ref().is_some_and(GameResult::was_cut_short) {
        let part = search.run(first..seeds.end.min(first + count))?;
        (first, count) = (first + count, count * 2);
        let sum = match total.take() {
            None => total.insert(part),
            Some(mut sum) => {
                sum.absorb(part);
                total.insert(sum)
            }
        };
        sum.judge(false);
        let laws = sum.failures.iter().map(|failure| failure.law().to_string());
        let catchers = Vec::from_iter(laws.filter(|law| !subject.flags.muted.contains(law)));
        if !catchers.is_empty() {
            return Ok(catchers);
        }
    }
    Ok(Vec::new())
}
