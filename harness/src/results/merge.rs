//! Joining the results of shards into the result of the whole run.

use super::flags::Flags;
use super::game::{FORMAT, GameResult, RunResult, Shard};
use super::worded;
use crate::checks::Lack;

fn read(name: &str, text: &str) -> Result<(Shard, RunResult), String> {
    let malformed = |error: serde_json::Error| {
        format!("{name}:{}: this is not the JSON result of a run: {error}", error.line())
    };
    let value: serde_json::Value = serde_json::from_str(text).map_err(malformed)?;
    if let Some(later) = value["format"].as_u64().filter(|format| *format > FORMAT) {
        return Err(format!(
            "{name}: this is results format {later}, and this version of misdeal reads up to format {FORMAT}; upgrade misdeal"
        ));
    }
    let mut result: RunResult = serde_json::from_str(text).map_err(malformed)?;
    if result.version.starts_with("0.1.") {
        result.games.iter_mut().for_each(migrate);
    }
    let shard = result.shard.unwrap_or(Shard { index: 1, count: 1 });
    if !(1..=shard.count).contains(&shard.index)
        || result.seeds.start > result.seeds.end
        || (result.seeds.is_empty() && result.complete)
        || result.games.is_empty()
    {
        return Err(format!("{name}: its shard, seeds or games make no sense"));
    }
    let slice = shard.of(&result.seeds);
    if !result.complete || result.games.iter().any(|game| game.matches != slice.end - slice.start) {
        return Err(format!(
            "{name}: shard {}/{} is incomplete; run it again",
            shard.index, shard.count
        ));
    }
    // Version 0.1 didn't write them.
    result.games.iter_mut().for_each(|game| game.seeds = slice.clone().into());
    Ok((shard, result))
}

/// Version 0.1 wrote no `kind` and no `lacks`, and had those in its words.
fn migrate(game: &mut GameResult) {
    for failure in &mut game.failures {
        let accounts = failure.causes.iter_mut().map(|cause| &mut cause.account);
        accounts.chain([&mut failure.account]).for_each(|it| worded::give_kind(&mut it.fault));
    }
    game.lacks =
        game.unchecked.iter().map(|(check, needs)| (check.clone(), worded::lack(needs))).collect();
}

/// The first way in which two shards are not of one run.
fn mismatch(
    (shard, result): &(Shard, RunResult),
    (first_shard, first): &(Shard, RunResult),
) -> Option<&'static str> {
    fn each<T>(result: &RunResult, part: impl Fn(&GameResult) -> T) -> Vec<T> {
        result.games.iter().map(part).collect()
    }
    let declared = |game: &GameResult| {
        let transitions = game.transitions.iter().map(|it| format!("{} {}", it.from, it.to));
        game.situations
            .keys()
            .chain(game.laws.keys())
            .chain(game.lacks.iter().filter(|(_, lack)| **lack != Lack::Occasion).map(|it| it.0))
            .cloned()
            .chain(transitions)
            .collect::<Vec<_>>()
    };
    // Each shard finds for itself what the engine plays.
    let settings = |game: &GameResult| Flags { plays: Vec::new(), ..game.settings.clone() };
    let differences = [
        (shard.count != first_shard.count, "number of shards"),
        (result.version != first.version, "version of misdeal"),
        (result.seeds != first.seeds, "seeds"),
        (each(result, |game| game.game.clone()) != each(first, |game| game.game.clone()), "games"),
        (
            each(result, settings) != each(first, settings),
            "settings (--rule, --bots, --plain, --plant, --checks, --engine, --reference or --accept)",
        ),
        (each(result, declared) != each(first, declared), "laws, situations or phases"),
    ];
    let difference = differences.into_iter().find(|(differs, _)| *differs).map(|(_, what)| what);
    difference.or_else(|| result.origin.as_ref()?.difference_from(first.origin.as_ref()?))
}

/// Has each account say what it was found under, so that its commands still show it.
fn note_plays(game: &mut GameResult) {
    for failure in &mut game.failures {
        let accounts = failure.causes.iter_mut().map(|cause| &mut cause.account);
        for account in accounts.chain([&mut failure.account]) {
            account.found_under.get_or_insert_with(|| game.settings.plays.clone());
        }
    }
}

impl GameResult {
    /// Whether it has a fault from a shard that found other undeclared options than the rest did.
    pub fn has_mixed_plays(&self) -> bool {
        let causes = self.failures.iter().flat_map(|it| &it.causes);
        let mut plays =
            causes.filter(|it| it.undeclared.is_none()).flat_map(|it| &it.account.found_under);
        plays.any(|plays| *plays != self.settings.plays)
    }
}

/// Joins results, each given as a file's name and text. There must be at least one. The
/// result has yet to be [judged](GameResult::judge).
pub(crate) fn merge(files: &[(String, String)]) -> Result<RunResult, String> {
    let shards =
        files.iter().map(|(name, text)| read(name, text)).collect::<Result<Vec<_>, _>>()?;
    for (index, (name, _)) in files.iter().enumerate() {
        if let Some(what) = mismatch(&shards[index], &shards[0]) {
            return Err(format!(
                "{name} and {} are mismatched: they differ in their {what}",
                files[0].0
            ));
        }
        let shard = shards[index].0;
        if let Some(earlier) = shards[..index].iter().position(|(other, _)| *other == shard) {
            return Err(format!(
                "shard {}/{} is repeated, in {} and {name}",
                shard.index, shard.count, files[earlier].0
            ));
        }
    }
    let count = shards[0].0.count;
    if let Some(index) =
        (1..=count).find(|index| shards.iter().all(|(shard, _)| shard.index != *index))
    {
        return Err(format!(
            "shard {index}/{count} is missing: {} of {count} were given",
            shards.len()
        ));
    }
    let mut results = shards.into_iter().map(|(_, result)| result);
    let mut whole =
        RunResult { shard: None, ..results.next().expect("there is at least one file") };
    for result in results {
        for (sum, mut part) in whole.games.iter_mut().zip(result.games) {
            if sum.settings.plays != part.settings.plays {
                [&mut *sum, &mut part].into_iter().for_each(note_plays);
                if part.settings.plays.len() > sum.settings.plays.len() {
                    sum.settings.plays.clone_from(&part.settings.plays);
                }
            }
            sum.absorb(part);
        }
    }
    whole.games.iter_mut().for_each(|game| game.blame.apply(&mut game.failures));
    Ok(whole)
}
