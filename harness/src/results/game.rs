//! The results of a run, as they are written to JSON. Results of parts add up to the whole's.

use super::accepted::{AcceptedResult, add_accepted};
use super::blame::Blame;
use super::build::Build;
use super::claims::Claims;
use super::failure::{CauseResult, FailureResult, add_failure};
use super::flags::{Flags, Subject};
use super::plays::{Declared, Options, add_undeclared, plays_of, take_undeclared};
use super::seeds::Seeds;
use super::undeclared_laws::UndeclaredLaws;
use crate::checks::Lack;
use crate::checks::agreement::Field;
use crate::engine::{Refusals, Tally, add_refusals};
use crate::spec::{About, PREDICTED};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::Range};

/// The version of the results format that is written, and the latest that is read.
pub(super) const FORMAT: u64 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunResult {
    pub format: u64,
    /// The version of misdeal that played it.
    pub version: String,
    /// False if the run was interrupted, or ended by a hang or a crash.
    pub complete: bool,
    /// In a shard, those of the whole run. Otherwise from the first that was played to the last.
    pub seeds: Range<u64>,
    pub shard: Option<Shard>,
    /// Only in a shard.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Build>,
    pub games: Vec<GameResult>,
}

/// One slice of a run's seeds, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub fn of(self, seeds: &Range<u64>) -> Range<u64> {
        let edge = |index: u64| {
            seeds.start
                + (u128::from(seeds.end - seeds.start) * u128::from(index) / u128::from(self.count))
                    as u64
        };
        edge(self.index - 1)..edge(self.index)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameResult {
    pub game: String,
    /// What its report says of it. They are given only as a result is written.
    #[serde(skip_deserializing, skip_serializing_if = "String::is_empty")]
    pub verdict: String,
    #[serde(skip_deserializing)]
    pub gaps: Vec<Gap>,
    pub settings: Flags,
    /// Those that were played.
    #[serde(default)]
    pub seeds: Seeds,
    pub matches: u64,
    pub deals: u64,
    /// For an engine that has a reference: the deals in which every step of the two was compared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deals_compared: Option<u64>,
    pub decisions: u64,
    #[serde(with = "hexadecimal")]
    pub digest: u64,
    /// The most deals in one match.
    pub longest_match: u64,
    /// Matches cut off at the budget, and the share that must finish, in a game that allows that.
    pub cut_off: u64,
    pub percent_finishing: Option<u8>,
    /// Matches with an option far from its usual values that were not played out.
    #[serde(default)]
    pub stopped_early: u64,
    /// How many matches had each value of each option.
    #[serde(default)]
    pub options: BTreeMap<String, BTreeMap<String, u64>>,
    /// The options that the engine plays without declaring them, and if there are any, what it does declare.
    #[serde(default)]
    pub plays: Options,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declared: Option<Declared>,
    /// Whether it was stopped while it looked for such options.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_play_more: bool,
    /// The set-ups that seeds drew, and drew again because the engine refused them.
    #[serde(default)]
    pub refused: Refusals,
    pub phases: Vec<String>,
    pub transitions: Vec<Transition>,
    /// How many matches reached each situation.
    pub situations: BTreeMap<String, u64>,
    /// How many deals did. Kept only in a shard.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub deals_with: BTreeMap<String, u64>,
    /// How often each of the game's own laws, and each of the harness's checks, was exercised.
    pub laws: BTreeMap<String, u64>,
    pub checks: BTreeMap<String, u64>,
    /// How often each way of looking for a leak was, of those that ran.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub leak_methods: BTreeMap<String, u64>,
    /// Under `--verbose`: how the ready-made laws fared that aren't declared.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undeclared_laws: Option<UndeclaredLaws>,
    /// The checks that did not run, each with what it would take.
    pub unchecked: BTreeMap<String, String>,
    /// The same checks, each with the sort of thing that it lacked.
    #[serde(default)]
    pub lacks: BTreeMap<String, Lack>,
    /// The comparisons with an outside engine that `--ignore` waived.
    pub waived: Vec<Field>,
    /// In a game that is compared with another: what that one brings, which coverage doesn't demand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub borrowed: Vec<String>,
    /// By seat and card: how often it was dealt there, and its fair share in 2^-20ths.
    pub dealt: BTreeMap<String, BTreeMap<String, (u64, u64)>>,
    pub failures: Vec<FailureResult>,
    /// Kept only in a shard.
    #[serde(default, skip_serializing_if = "Blame::is_empty")]
    pub blame: Blame,
    /// The faults that `--accept` covers, and its files that covered none.
    #[serde(default)]
    pub accepted: Vec<AcceptedResult>,
    #[serde(default)]
    pub no_longer_occurs: Vec<String>,
}

/// Something that a run says nothing about, such as a check that didn't run.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Gap {
    pub label: &'static str,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Transition {
    pub from: String,
    pub to: String,
    pub count: u64,
}

impl RunResult {
    pub fn new(seeds: Range<u64>, shard: Option<Shard>) -> RunResult {
        RunResult {
            format: FORMAT,
            version: env!("CARGO_PKG_VERSION").into(),
            complete: true,
            seeds,
            shard,
            origin: None,
            games: Vec::new(),
        }
    }

    /// The seeds that a game got through, which are fewer than asked for if the run was stopped.
    pub fn played_by(&self, game: &GameResult) -> Range<u64> {
        let first = self.shard.map_or(self.seeds.start, |shard| shard.of(&self.seeds).start);
        first..game.seeds.end().unwrap_or(first)
    }

    pub fn has_failures(&self) -> bool {
        self.games.iter().any(|game| !game.failures.is_empty())
    }
}

impl GameResult {
    pub fn new(subject: &Subject, tally: &Tally) -> GameResult {
        let about = &subject.game.about;
        let named = |names: &[String], counts: &[u64]| {
            let mut named = BTreeMap::from_iter(names.iter().cloned().zip(counts.iter().copied()));
            // It tells of a reference's predictions, and the engine under test makes none.
            if about.is_outside() && !about.tested.predicts {
                named.remove(PREDICTED);
            }
            named
        };
        let Claims { laws, checks, leak_methods, unchecked, lacks } = Claims::of(subject, tally);
        let options = about.options.iter().zip(&tally.options).map(|(key, counts)| {
            let text =
                |value: &Result<i64, &str>| value.map_or_else(String::from, |it| it.to_string());
            (key.name.into(), counts.iter().map(|(value, count)| (text(value), *count)).collect())
        });
        let mut dealt: BTreeMap<String, BTreeMap<String, (u64, u64)>> = BTreeMap::new();
        for (card, seat, got, due) in tally.evenness.cells() {
            dealt.entry(seat.to_string()).or_default().insert(about.card_name(card), (got, due));
        }
        let transition = |((from, to), count): (&(&str, &str), &u64)| Transition {
            from: from.to_string(),
            to: to.to_string(),
            count: *count,
        };
        GameResult {
            game: about.name.into(),
            verdict: String::new(),
            gaps: Vec::new(),
            settings: Flags { guesses: false, ..subject.flags.clone() },
            seeds: Seeds::default(),
            matches: tally.matches,
            deals: tally.deals,
            deals_compared: about.reference.map(|_| tally.deals_compared),
            decisions: tally.decisions,
            digest: tally.digest,
            longest_match: tally.longest,
            cut_off: tally.cut_off,
            stopped_early: tally.stopped_early,
            percent_finishing: about.percent_finishing,
            phases: about.phases.iter().map(|phase| phase.to_string()).collect(),
            transitions: about.transitions.iter().zip(&tally.transitions).map(transition).collect(),
            situations: named(&about.situations, &tally.situations),
            deals_with: named(&about.situations, &tally.deals_with),
            options: options.collect(),
            plays: plays_of(&subject.game),
            may_play_more: false,
            declared: Declared::of(&subject.game),
            refused: tally.refused.clone(),
            laws,
            checks,
            leak_methods,
            undeclared_laws: subject.flags.guesses.then(|| UndeclaredLaws::of(about, tally)),
            unchecked,
            lacks,
            waived: subject.flags.engine.iter().flat_map(|engine| engine.ignore.clone()).collect(),
            borrowed: borrowed(about),
            dealt,
            failures: Vec::new(),
            blame: Blame::default(),
            accepted: Vec::new(),
            no_longer_occurs: Vec::new(),
        }
    }

    /// Whether a hang or a crash ended the run early.
    pub fn was_cut_short(&self) -> bool {
        self.failures.iter().any(|failure| failure.account.fault.is_fatal())
    }

    /// An accepted cause's needs, without the options that had one value in every match.
    pub fn telling(&self, needs: &[String]) -> Vec<String> {
        let values = |need: &str| Some(self.options.get(need.split_once('=')?.0)?.len());
        needs.iter().filter(|need| values(need) != Some(1)).cloned().collect()
    }

    /// Lists the causes that undeclared options explain, each under the law that it broke.
    pub fn add_undeclared(&mut self, causes: Vec<CauseResult>) {
        if let Some(declared) = &self.declared {
            add_undeclared(&mut self.failures, causes, &declared.advice(&self.plays));
        }
    }

    /// Adds the results of other seeds of the same game.
    pub fn absorb(&mut self, mut other: GameResult) {
        let add = |sum: &mut u64, more: u64| *sum = sum.saturating_add(more);
        self.seeds.absorb(other.seeds);
        add(&mut self.matches, other.matches);
        add(&mut self.deals, other.deals);
        self.deals_compared = self
            .deals_compared
            .zip(other.deals_compared)
            .map(|(sum, more)| sum.saturating_add(more));
        add(&mut self.decisions, other.decisions);
        self.may_play_more |= other.may_play_more;
        add(&mut self.cut_off, other.cut_off);
        add(&mut self.stopped_early, other.stopped_early);
        self.digest = self.digest.wrapping_add(other.digest);
        self.longest_match = self.longest_match.max(other.longest_match);
        self.transitions
            .iter_mut()
            .zip(other.transitions)
            .for_each(|(sum, more)| add(&mut sum.count, more.count));
        for (sums, more) in [
            (&mut self.situations, other.situations),
            (&mut self.deals_with, other.deals_with),
            (&mut self.laws, other.laws),
            (&mut self.checks, other.checks),
            (&mut self.leak_methods, other.leak_methods),
        ] {
            more.into_iter().for_each(|(name, count)| add(sums.entry(name).or_default(), count));
        }
        // A check that was idle in some of the seeds may have run in the others.
        self.unchecked.retain(|name, _| self.checks.get(name).is_none_or(|count| *count == 0));
        self.lacks.retain(|name, _| self.unchecked.contains_key(name));
        for (option, values) in other.options {
            let sums = self.options.entry(option).or_default();
            values
                .into_iter()
                .for_each(|(value, count)| add(sums.entry(value).or_default(), count));
        }
        let both = self.undeclared_laws.take().zip(other.undeclared_laws);
        self.undeclared_laws = both.map(|(sum, more)| sum.with(more));
        add_refusals(&mut self.refused, &other.refused);
        for (seat, cards) in other.dealt {
            let sums = self.dealt.entry(seat).or_default();
            for (card, (got, due)) in cards {
                let sum = sums.entry(card).or_default();
                add(&mut sum.0, got);
                add(&mut sum.1, due);
            }
        }
        self.declared = self.declared.take().or(other.declared);
        self.plays.append(&mut other.plays);
        let undeclared = [&mut self.failures, &mut other.failures].map(take_undeclared).concat();
        other.failures.into_iter().for_each(|failure| add_failure(&mut self.failures, failure));
        self.add_undeclared(undeclared);
        self.blame.absorb(other.blame);
        other.accepted.into_iter().for_each(|it| add_accepted(&mut self.accepted, it));
    }

    /// Leaves out what only a merge has a use for.
    pub fn drop_evidence(&mut self) {
        self.deals_with.clear();
        self.blame = Blame::default();
        for failure in &mut self.failures {
            failure.evidence = Default::default();
            failure.causes.iter_mut().for_each(|cause| cause.shrunk = None);
        }
    }

    /// The situations, transitions and laws of the game's own that no match exercised.
    pub fn unreached(&self) -> Vec<String> {
        let never = |what: &str, counts: &BTreeMap<String, u64>| {
            counts
                .iter()
                .filter(|(_, count)| **count == 0)
                .map(|(name, _)| format!("{what} {name}"))
                .collect::<Vec<_>>()
        };
        let transitions = self
            .transitions
            .iter()
            .filter(|it| it.count == 0)
            .map(|it| format!("transition {} -> {}", it.from, it.to));
        // A report may have room for only the first, and a law that never ran matters most.
        never("law", &self.laws)
            .into_iter()
            .chain(never("situation", &self.situations))
            .chain(transitions)
            .collect()
    }
}

/// As `unreached` names them. An engine that plays less than its reference can't reach them all.
fn borrowed(about: &About) -> Vec<String> {
    let Some(reference) = about.reference.filter(|_| !about.is_process()) else {
        return Vec::new();
    };
    let situations = about.situations[..reference.situations].iter();
    let transitions =
        about.transitions.iter().map(|(from, to)| format!("transition {from} -> {to}"));
    situations.map(|name| format!("situation {name}")).chain(transitions).collect()
}

/// A digest is text in JSON, since JavaScript can't hold 64 bits in a number.
mod hexadecimal {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(digest: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{digest:016x}"))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        u64::from_str_radix(&String::deserialize(deserializer)?, 16).map_err(D::Error::custom)
    }
}
