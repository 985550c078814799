//! The commands and their flags.

use crate::checks::agreement::Field;
use crate::driver::AnyGame;
use crate::engine::Checks;
use crate::process::Outside;
use crate::report::while_busy;
use crate::results::{Flags, Shard};
use crate::run::{CaseFile, Host, read_accepted};
use crate::scenario::{SEED_LIMIT, read_seeds};
use clap::{ArgGroup, Args, Parser, Subcommand, value_parser};
use std::{ops::Range, path::PathBuf, time::Duration};

/// Tests a card-game engine: bots play whole matches, and every step is checked.
#[derive(Parser)]
#[command(
    name = "misdeal",
    version,
    after_help = "A seed is a number that decides a match: its options, its cards and its bots' choices.\n\
                  A law is a rule that must always hold. A scenario is a YAML file with a deal and its actions.\n\n\
                  Exit status: 0 passed, 1 failed, 2 the command or an input was wrong or nothing was checked, 130 interrupted."
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Exit when standard input closes, so that misdeal can't outlive the program that started it
    #[arg(long)]
    pub end_with_input: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Have bots play many matches, and report each law that breaks
    Run(RunArgs),
    /// Play one seed or one saved file again under every check, and print the match
    Replay(ReplayArgs),
    /// Play scenario files, saved failures and PBN files, and say which pass
    Check(CheckArgs),
    /// Show games with their phases, options, bot styles, laws, situations and planted bugs
    List(ListArgs),
    /// Search for a match that reaches a situation, and print it as a short scenario
    Find(FindArgs),
    /// Join the JSON results of a run that was split with --shard
    Merge(MergeArgs),
    /// Write a new project, with a small game and tests that already pass
    New(super::new::NewArgs),
    /// Run one of this program's games as a process, for --engine or --reference
    Serve(ServeArgs),
}

/// The flags that pin what a seed would otherwise choose.
#[derive(Args)]
pub(super) struct PinArgs {
    /// Play every match with this value of an option; seeds still choose the other options
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    pub rules: Vec<String>,
    /// Let seeds choose only the cards: default options, totals from 0, and no stacked deals
    #[arg(long)]
    pub plain: bool,
    /// Have every bot play in this style; `misdeal list` names the styles
    #[arg(long, value_name = "STYLE")]
    pub bots: Option<String>,
}

impl PinArgs {
    pub fn flags(&self, engine: Flags, checks: Checks) -> Flags {
        Flags {
            rules: self.rules.clone(),
            bots: self.bots.clone(),
            plain: self.plain,
            checks,
            ..engine
        }
    }
}

/// The flags that say which engine plays.
#[derive(Args)]
#[command(group(ArgGroup::new("outside").multiple(true)))]
pub(super) struct EngineArgs {
    /// Turn on one of the game's planted bugs, to see it caught
    #[arg(long, value_name = "BUG")]
    pub plant: Option<String>,
    /// Test the engine that this shell command starts
    #[arg(long = "engine", value_name = "COMMAND", conflicts_with = "plant", group = "outside")]
    command: Option<String>,
    /// Compare the engine under test with the one that this shell command starts, which is taken to be right
    #[arg(long, value_name = "COMMAND", group = "outside")]
    reference: Option<String>,
    /// Don't compare this part of the two engines' answers
    #[arg(
        long,
        value_name = "FIELD",
        requires = "outside",
        value_delimiter = ',',
        ignore_case = true
    )]
    ignore: Vec<Field>,
    /// Don't compare the engine with misdeal's game of the same name; only check its laws
    #[arg(long, requires = "command", conflicts_with_all = ["ignore", "reference"])]
    laws_only: bool,
}

impl EngineArgs {
    pub fn flags(&self) -> Flags {
        let outside = || Outside {
            command: self.command.clone(),
            reference: self.reference.clone(),
            ignore: self.ignore.clone(),
            laws_only: self.laws_only,
        };
        Flags {
            plant: self.plant.clone(),
            engine: (self.command.is_some() || self.reference.is_some()).then(outside),
            ..Flags::default()
        }
    }
}

#[derive(Args)]
pub(super) struct AcceptArgs {
    /// A saved failure, or a folder of them, that you know about: its cause is listed and doesn't fail
    #[arg(long = "accept", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// A house rule that the engine plays without declaring it; a report's command has this where it is needed
    #[arg(long, value_name = "KEY=VALUE")]
    pub plays: Vec<String>,
}

impl AcceptArgs {
    pub fn add_to(&self, flags: Flags, games: &[AnyGame]) -> Result<Flags, String> {
        let host = Host { games, isolated: true, engine: flags.engine.as_ref() };
        let name = |file: &CaseFile| file.name.replace(std::path::MAIN_SEPARATOR, "/");
        let read = || read_accepted(host, &self.files, flags.plant.as_deref(), &name);
        let accept = while_busy("replaying the accepted files", read)?;
        Ok(Flags { accept, plays: self.plays.clone(), ..flags })
    }
}

#[derive(Args)]
pub(super) struct ServeArgs {
    /// The game to offer
    pub game: String,
    /// Turn on one of the game's planted bugs, to see it caught
    #[arg(long, value_name = "BUG")]
    pub plant: Option<String>,
}

/// What `run` and `merge` do with a result.
#[derive(Args)]
pub(super) struct ResultArgs {
    /// Fail if a situation, a transition or one of a game's laws was never reached
    #[arg(long)]
    pub require_situations: bool,
    /// Print every count, every gap and every law's failure in full, and suggest ready-made laws
    #[arg(long, short)]
    pub verbose: bool,
    /// Write the results as JSON; `-` for standard output
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
    /// Write the results as one HTML page, with a replay of each failure
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct RunArgs {
    /// The games to play [default: all]
    #[arg(value_name = "GAME")]
    pub games: Vec<String>,
    /// Seeds A up to but not including B, or a single seed [default: 0..4000]
    #[arg(long, value_name = "A..B", value_parser = read_seeds, allow_hyphen_values = true)]
    pub seeds: Option<Range<u64>>,
    /// Play seeds 0 up to N
    #[arg(long, value_name = "N", conflicts_with = "seeds", value_parser = value_parser!(u64).range(1..=SEED_LIMIT))]
    pub matches: Option<u64>,
    /// Stop after this long, such as 90s, 10m or 2h, shared evenly among the games
    #[arg(long, value_name = "TIME", value_parser = read_duration, conflicts_with = "shard")]
    pub time: Option<Duration>,
    /// Stop at the first seed that fails, and report it
    #[arg(long)]
    pub fail_fast: bool,
    #[command(flatten)]
    pub pins: PinArgs,
    /// How much to check
    #[arg(long, value_name = "LEVEL", default_value = "standard", ignore_case = true)]
    pub checks: Checks,
    /// How many matches to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Split the seeds into N parts, and play only part I, counted from 1
    #[arg(long, value_name = "I/N", value_parser = read_shard)]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub engine: EngineArgs,
    #[command(flatten)]
    pub accept: AcceptArgs,
    /// The folder to save failures in [default: target/misdeal]
    #[arg(long, value_name = "DIR")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub result: ResultArgs,
}

#[derive(Args)]
pub(super) struct MergeArgs {
    /// The JSON result of each shard
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// The --engine that the shards were run with; without it, their failures aren't shrunk again
    #[arg(long, value_name = "COMMAND")]
    pub engine: Option<String>,
    /// The --reference that the shards were run with
    #[arg(long, value_name = "COMMAND")]
    pub reference: Option<String>,
    #[command(flatten)]
    pub result: ResultArgs,
}

#[derive(Args)]
pub(super) struct ReplayArgs {
    /// A game, or a scenario or PBN file
    #[arg(value_name = "GAME|FILE")]
    pub what: PathBuf,
    /// The seed, after a game
    #[arg(allow_negative_numbers = true)]
    pub seed: Option<String>,
    #[command(flatten)]
    pub pins: PinArgs,
    #[command(flatten)]
    pub engine: EngineArgs,
    #[command(flatten)]
    pub accept: AcceptArgs,
    /// Which of the file's scenarios or boards to play, counted from 1 [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "seed", value_parser = value_parser!(u32).range(1..))]
    pub index: Option<u32>,
    /// A report's fingerprint of a failure: play on to that failure, and warn if the match has changed
    #[arg(long, value_name = "TEXT")]
    pub digest: Option<String>,
    /// Show only what this seat could see, with the view that an outside engine gave it
    #[arg(long)]
    pub seat: Option<String>,
    /// Stop at this step, and show the table as it stood
    #[arg(long, value_name = "N")]
    pub step: Option<usize>,
    /// Write the match as a scenario, or as PBN if FILE ends in .pbn
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Let --record replace a record that exists
    #[arg(long, requires = "record")]
    pub force: bool,
    /// Write the match as an HTML page, with a card table to step through
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct CheckArgs {
    /// Files, and folders to search for them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,
    /// How much to check; a saved failure always gets `deep`
    #[arg(long, value_name = "LEVEL", default_value = "deep", ignore_case = true)]
    pub checks: Checks,
    #[command(flatten)]
    pub engine: EngineArgs,
    #[command(flatten)]
    pub accept: AcceptArgs,
    /// Write the results as JSON; `-` for standard output
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct ListArgs {
    /// The game to describe [default: all]
    pub game: Option<String>,
    /// Write the list as JSON; `-` for standard output
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct FindArgs {
    /// The game to search
    pub game: String,
    /// One of the situations that `misdeal list` shows
    pub situation: String,
    /// The seeds to search
    #[arg(long, value_name = "A..B", value_parser = read_seeds, default_value = "0..20000")]
    pub seeds: Range<u64>,
    #[command(flatten)]
    pub pins: PinArgs,
}

fn read_shard(text: &str) -> Result<Shard, String> {
    let parts = text.split_once('/').and_then(|(index, count)| {
        Some(Shard { index: index.trim().parse().ok()?, count: count.trim().parse().ok()? })
    });
    parts
        .filter(|shard| (1..=shard.count).contains(&shard.index))
        .ok_or("write I/N with I from 1 to N, as in `2/8`".into())
}

/// Reads `90`, `1.5h` or `1h30m`. A bare number is seconds.
fn read_duration(text: &str) -> Result<Duration, String> {
    const YEAR: Duration = Duration::from_secs(365 * 86_400);
    let text = text.trim().to_lowercase();
    let unit = if text.contains(char::is_alphabetic) { "" } else { "s" };
    humantime::parse_duration(&(text + unit))
        .ok()
        .filter(|time| !time.is_zero() && *time <= YEAR)
        .ok_or("write a time above 0 and within a year, as in `90s`, `10m` or `1h30m`".into())
}

#[cfg(test)]
mod tests {
    use super::read_duration;

    #[test]
    fn a_time_has_units_or_is_seconds() {
        let millis = |text| read_duration(text).map(|time| time.as_millis()).ok();
        for text in ["5400", "5400s", "5400 sec", "90m", "90MIN", "1.5h", "1h30m", "1h 30m"] {
            assert_eq!(millis(text), Some(5_400_000), "{text}");
        }
        assert_eq!(["50ms", "0.05", "1d"].map(millis), [50, 50, 86_400_000].map(Some));
        for text in ["", "0", "0s", "-1s", "1h30", "366d", "soon"] {
            assert_eq!(millis(text), None, "{text}");
        }
    }
}
