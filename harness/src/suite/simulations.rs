//! The trials that play seeds: each game as it is, and with each planted bug.

use super::Context;
use crate::driver::AnyGame;
use crate::report::{counted, gaps};
use crate::search::{Flags, GameResult, Saver, Search};
use libtest_mimic::Trial;
use std::{io::Write, sync::Arc};

pub(super) fn trials(context: &Arc<Context>) -> Vec<Trial> {
    let mut trials = Vec::new();
    for game in &context.suite.games {
        let own = game.clone();
        trials.push(
            context.trial(format!("{}::simulation", game.name()), move |context| {
                simulate(context, &own)
            }),
        );
    }
    for game in &context.suite.games {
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

fn simulate(context: &Context, game: &AnyGame) -> Result<(), String> {
    let (subject, saver) = (
        Flags::default().apply_to(game)?,
        Saver::under_target(context.suite.root.clone().unwrap_or_default()),
    );
    let seeds = context.chosen_seeds.clone().unwrap_or(context.suite.seeds.clone());
    let search = Search { saver: Some(&saver), ..Search::new(context.host(), &subject) };
    let mut result = search.run(seeds.clone())?;
    result.judge(context.chosen_seeds.is_none());
    if !result.failures.is_empty() {
        return Err(result
            .failures
            .iter()
            .map(|failure| context.reporter.failure(&result, failure, &seeds))
            .collect::<Vec<_>>()
            .join("\n"));
    }
    let gaps = gaps(&result, context.reporter.style);
    if !gaps.is_empty() {
        let _ = write!(
            std::io::stderr(),
            "\n{} passed {}, but:\n{gaps}",
            game.name(),
            counted(result.matches, "match")
        );
    }
    Ok(())
}

/// Plays ever more of the suite's seeds, until the expected law has caught the bug.
fn catch(context: &Context, game: &AnyGame, bug: &str, law: &str) -> Result<(), String> {
    let subject = Flags { plant: Some(bug.into()), ..Flags::default() }.apply_to(game)?;
    let search = Search { threads: 1, explain: false, ..Search::new(context.host(), &subject) };
    let (seeds, mut total): (_, Option<GameResult>) = (&context.suite.seeds, None);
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
        if sum.failures.iter().any(|failure| failure.fault.law == law) {
            return Ok(());
        }
    }
    let others: Vec<&str> = total
        .iter()
        .flat_map(|sum| &sum.failures)
        .map(|failure| failure.fault.law.as_str())
        .collect();
    let instead = if others.is_empty() {
        "nothing did: add a law, or steer matches to where it shows".into()
    } else {
        format!("only {} did", others.join(", "))
    };
    let again = context.reporter.commands.run_seeds(game.name(), seeds, &subject.flags, false);
    Err(format!(
        "expected `{law}` to catch the planted bug `{bug}`, but {instead}\nRun it again:\n  {again}"
    ))
}
