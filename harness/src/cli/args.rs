//! The commands and their flags.

use crate::checks::agreement::Field;
use crate::driver::AnyGame;
use crate::engine::Checks;
use crate::process::Outside;
use crate::results::{Flags, Shard};
use crate::run::{CaseFile, Host, read_accepted};
use crate::scenario::{SEED_LIMIT, read_seeds};
use clap::{ArgGroup, Args, Parser, Subcommand, value_parser};
use std::{ops::Range, path::PathBuf, time::Duration};

/// Plays whole seeded matches of card games, and checks the engine after every action.
#[derive(Parser)]
#[command(
    name = "misdeal",
    version,
    after_help = "Exit status: 0 everything held, 1 something failed, 2 a wrong call or input, 130 interrupted."
)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// End when standard input closes, and so when the program that holds it open is killed
    #[arg(long)]
    pub end_with_input: bool,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Simulate matches
    Run(RunArgs),
    /// Play one match again under every check, and show it
    Replay(ReplayArgs),
    /// Run scenario files, PBN files and folders of them
    Check(CheckArgs),
    /// Show games with their phases, options, bot styles, laws, situations and planted bugs
    List(ListArgs),
    /// Search for a match that reaches a situation, and print it as a short scenario
    Find(FindArgs),
    /// Join the JSON results of shards
    Merge(MergeArgs),
    /// Write a new game that already passes
    New(super::new::NewArgs),
    /// Offer an engine over standard input and output
    Serve(ServeArgs),
}

/// The flags that pin what a seed would otherwise choose.
#[derive(Args)]
pub(super) struct PinArgs {
    /// Pin a rule option; the others still vary by seed
    #[arg(long = "rule", value_name = "KEY=VALUE")]
    pub rules: Vec<String>,
    /// No variation: default rules except those pinned, from 0 to 0, fair deals
    #[arg(long)]
    pub plain: bool,
    /// Pin the bots' style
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
    /// Use the engine with a planted bug
    #[arg(long, value_name = "BUG")]
    pub plant: Option<String>,
    /// Test an engine in another process, started by this shell command
    #[arg(long = "engine", value_name = "COMMAND", conflicts_with = "plant", group = "outside")]
    command: Option<String>,
    /// Compare the engine under test with another process, started by this shell command
    #[arg(long, value_name = "COMMAND", group = "outside")]
    reference: Option<String>,
    /// Waive one comparison between the two engines
    #[arg(
        long,
        value_name = "FIELD",
        requires = "outside",
        value_delimiter = ',',
        ignore_case = true
    )]
    ignore: Vec<Field>,
    /// Compare nothing: give that engine only the driver, the budget and the generic laws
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
    /// A saved failure, or a folder of them, whose cause is known and fails nothing
    #[arg(long = "accept", value_name = "FILE")]
    pub files: Vec<PathBuf>,
    /// From a report: an option that the engine plays without declaring it
    #[arg(long, value_name = "KEY=VALUE")]
    pub plays: Vec<String>,
}

impl AcceptArgs {
    pub fn add_to(&self, flags: Flags, games: &[AnyGame]) -> Result<Flags, String> {
        let host = Host { games, isolated: true, engine: flags.engine.as_ref() };
        let name = |file: &CaseFile| file.name.replace(std::path::MAIN_SEPARATOR, "/");
        let accept = read_accepted(host, &self.files, flags.plant.as_deref(), &name)?;
        Ok(Flags { accept, plays: self.plays.clone(), ..flags })
    }
}

#[derive(Args)]
pub(super) struct ServeArgs {
    /// The game to offer
    pub game: String,
    /// Use the engine with a planted bug
    #[arg(long, value_name = "BUG")]
    pub plant: Option<String>,
}

/// What `run` and `merge` do with a result.
#[derive(Args)]
pub(super) struct ResultArgs {
    /// Fail if a situation, a transition or one of a game's laws was never reached
    #[arg(long)]
    pub require_situations: bool,
    /// Print the counts of options, situations, transitions, laws and checks, the ready-made laws that would hold, and every failure in full
    #[arg(long, short)]
    pub verbose: bool,
    /// Write the results as JSON; `-` for standard output
    #[arg(long, value_name = "FILE")]
    pub json: Option<PathBuf>,
    /// Write the results as one self-contained page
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
    /// Threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Play one slice of the seeds, counted from 1
    #[arg(long, value_name = "I/N", value_parser = read_shard)]
    pub shard: Option<Shard>,
    #[command(flatten)]
    pub engine: EngineArgs,
    #[command(flatten)]
    pub accept: AcceptArgs,
    /// Where failures are written [default: target/misdeal]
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
    /// The shards' outside engine, to shrink and save the causes that only the whole run has
    #[arg(long, value_name = "COMMAND")]
    pub engine: Option<String>,
    /// The shards' reference, for the same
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
    /// Which of the file's cases, counted from 1 [default: 1]
    #[arg(long, value_name = "N", conflicts_with = "seed", value_parser = value_parser!(u32).range(1..))]
    pub index: Option<u32>,
    /// From a failure's report: say so if this seed no longer plays the same match
    #[arg(long, value_name = "TEXT")]
    pub digest: Option<String>,
    /// Show only what this seat could see, on the page too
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
    /// Write the match as a card table to step through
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
