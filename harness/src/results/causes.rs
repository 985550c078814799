//! Splitting a law's faults by cause, and saying what each needs, where the counts leave no doubt.

use super::evidence::{Evidence, Facts, Group, Sum};
use super::failure::{Account, CauseResult, FailureResult};
use super::game::GameResult;
use super::worded::wordless;
use crate::checks::{Check, is_difference};
use crate::driver::{Signature, is_phase, is_situation};
use crate::engine::fault::is_mark;

/// A fact may make a fault likelier by these odds and still not be needed, as a long match does.
const BENEFIT_OF_DOUBT: f64 = 5.0;
/// Something is sure if the chance of the counts without it is under e to the minus this: 1 in 100,000.
const SURE: f64 = 11.5;
/// One way of going wrong is split into at most so many causes, each of at least so many matches.
const MOST_PIECES: usize = 6;
const FEWEST_MATCHES: u64 = 3;
/// Cues that between them come with more of all deals than this set nothing apart.
const WIDEST_COVER: f64 = 0.7;
/// A cause is said to come without a situation where so many of its faults would have had it by chance.
const MISSED: f64 = 8.0;

/// What fewer faults than this have in common about their amounts may be chance.
const FEWEST_MARKED: u64 = 4;

/// A cause, as far as the counts can tell.
pub(crate) struct Piece<'e> {
    /// It is `with` only what sets it apart, and the situations that it needs.
    pub cause: Signature,
    pub sum: &'e Sum,
    /// What it needs, and the other cues that it has always had.
    pub needs: Facts,
    pub usual: Facts,
}

impl Piece<'_> {
    /// Whether this is an account of its first fault.
    pub fn is_told_by(&self, Account { seed, fault, .. }: &Account) -> bool {
        let like = Signature { with: Facts::new(), without: Facts::new(), ..self.cause.clone() };
        // Only a difference comes more than once in a match. For any other fault, an engine that doesn't repeat
        // itself may have failed at another step when it was asked.
        let is_then = !is_difference(fault) || fault.step == self.sum.first.1;
        *seed == Some(self.sum.first.0) && is_then && like.covers(fault)
    }

    /// Its first fault, as the run met it.
    pub fn untold(&self) -> CauseResult {
        let (seed, step) = self.sum.first;
        let fault = self.sum.fault.clone().unwrap_or_else(|| wordless(&self.cause.law, step));
        CauseResult { account: Account::new(fault, Some(seed)), ..CauseResult::default() }
    }

    /// Gives an account its count and its needs. An option is no need if its steps fail without it.
    pub fn complete(&self, mut result: CauseResult) -> CauseResult {
        let holds = |need: &&String| {
            is_situation(need) || result.shrunk.as_ref().is_none_or(|it| it.tied.contains(*need))
        };
        result.needs = self.needs.iter().filter(holds).cloned().collect();
        result.account.count = self.sum.count();
        result
    }

    /// What `--accept` is to go by: all that its faults share, but for what shrinking did without.
    pub fn signature(&self, result: &CauseResult) -> Signature {
        let is_kept =
            |fact: &&String| result.shrunk.as_ref().is_none_or(|it| it.facts.contains(*fact));
        let with = self.usual.iter().filter(is_kept).chain(&result.needs).chain(&self.cause.with);
        Signature { with: with.cloned().collect(), ..self.cause.clone() }
    }
}

impl FailureResult {
    /// Finds its causes anew from its evidence. They take their accounts from the causes that it had.
    pub(super) fn find_causes(&mut self, game: &GameResult) {
        let whole = CauseResult { account: self.account.clone(), ..CauseResult::default() };
        let pieces = split(game, self.law(), &self.evidence);
        let result = |piece: &Piece<'_>| {
            let best = self.causes.iter().chain([&whole]).find(|it| piece.is_told_by(&it.account));
            piece.complete(best.map_or_else(|| piece.untold(), Clone::clone))
        };
        if !pieces.is_empty() {
            self.causes = pieces.iter().map(result).collect();
        } else if self.causes.is_empty() {
            self.causes = vec![whole];
        }
    }
}

/// In order of their first faults.
pub(crate) fn split<'e>(game: &GameResult, law: &str, evidence: &'e Evidence) -> Vec<Piece<'e>> {
    let groups = evidence.groups(law).into_iter();
    let mut pieces: Vec<Piece<'e>> =
        groups.flat_map(|(like, group)| Splitter { game, like, group }.pieces()).collect();
    pieces.sort_by_key(|piece| piece.sum.first);
    pieces
}

/// How strongly it speaks against chance that so many in a row fell within this share.
fn weight(share: f64, count: u64) -> f64 {
    let odds = BENEFIT_OF_DOUBT * share.min(1.0);
    -(count as f64) * (odds / (odds + 1.0 - share.min(1.0))).ln()
}

struct Splitter<'g, 'e> {
    game: &'g GameResult,
    like: Signature,
    group: &'e Group,
}

impl<'e> Splitter<'_, 'e> {
    fn pieces(&self) -> Vec<Piece<'e>> {
        let Group { all, with, without, .. } = self.group;
        let whole = self.piece(all, None, None);
        if whole.needs.iter().any(|need| is_situation(need)) {
            vec![whole]
        } else if let Some(cover) = self.cover() {
            cover.into_iter().map(|cue| self.piece(&with[cue], Some(cue), None)).collect()
        } else if let Some(cue) = self.sure_sign() {
            vec![
                self.piece(&with[cue], Some(cue), None),
                self.piece(&without[cue], None, Some(cue)),
            ]
        } else {
            vec![whole]
        }
    }

    /// Of all deals for a situation, and of all matches for an option.
    fn share(&self, fact: &str) -> f64 {
        let game = self.game;
        let Some((option, value)) = fact.split_once('=') else {
            // A shard of version 0.1 didn't count what a failing step reached.
            let in_faults = self.group.with.get(fact).map_or(0, |sum| sum.times);
            return self.deals_with(fact).max(in_faults) as f64 / game.deals.max(1) as f64;
        };
        let matches = game.options.get(option).and_then(|values| values.get(value));
        matches.map_or(1.0, |matches| *matches as f64 / game.matches as f64)
    }

    fn deals_with(&self, situation: &str) -> u64 {
        self.game.deals_with.get(situation).copied().unwrap_or(0)
    }

    fn piece(&self, sum: &'e Sum, with: Option<&String>, without: Option<&String>) -> Piece<'e> {
        let is_sure =
            |fact: &&String| !is_mark(fact) && weight(self.share(fact), sum.matches) > SURE;
        let needs: Facts = sum.shared.iter().filter(is_sure).chain(with).cloned().collect();
        let usual =
            sum.shared.iter().filter(|it| is_phase(it) || self.group.with.contains_key(*it));
        let situations = needs.iter().filter(|need| is_situation(need));
        let mut cause = Signature {
            with: situations.chain(with).cloned().collect(),
            without: without.into_iter().cloned().collect(),
            ..self.like.clone()
        };
        let is_telling =
            |fact: &&String| is_mark(fact) && !is_phase(fact) && sum.times >= FEWEST_MARKED;
        // A detail gives the amount exactly.
        let is_said = |mark: &&String| self.like.detail.is_some() && mark.starts_with("by ");
        cause.with.extend(sum.shared.iter().filter(is_telling).filter(|it| !is_said(it)).cloned());
        // Nothing else tells such a difference from a later bug that is wrong by as much.
        if cause.law == Check::EngineScores.law() && !cause.with.iter().any(|it| is_situation(it)) {
            let is_missed = |name: &&String| {
                !self.group.with.contains_key(*name) && sum.times as f64 * self.share(name) > MISSED
            };
            cause.without.extend(self.game.deals_with.keys().filter(is_missed).cloned());
        }
        Piece { cause, sum, needs, usual: usual.cloned().collect() }
    }

    /// A few cues of which every fault has one, if that is beyond chance.
    fn cover(&self) -> Option<Vec<&'e String>> {
        let Group { all, with, least, .. } = self.group;
        let lift = |cue: &str| {
            let (sum, share) = (with.get(cue)?, self.share(cue));
            let (some, of) =
                if is_situation(cue) { (sum.times, all.times) } else { (sum.matches, all.matches) };
            (sum.matches >= FEWEST_MATCHES).then(|| some as f64 / of as f64 / share)
        };
        let mut cover = Vec::new();
        for cues in least {
            let rated = cues.difference(&all.shared).filter_map(|cue| Some((cue, lift(cue)?)));
            let (best, _) = rated.max_by(|one, other| one.1.total_cmp(&other.1))?;
            cover.extend((!cover.contains(&best)).then_some(best));
        }
        cover.sort_by_key(|cue| with[*cue].times);
        for cue in cover.clone() {
            let has_another =
                |cues: &Facts| cover.iter().any(|it| *it != cue && cues.contains(*it));
            if least.iter().all(has_another) {
                cover.retain(|it| *it != cue);
            }
        }
        // The cues were picked to fit the faults, so each must earn its place.
        let choices = cover.len() as f64 * (with.len() as f64).ln();
        let share = cover.iter().map(|cue| self.share(cue)).sum();
        let is_narrow = cover.len() <= MOST_PIECES && share <= WIDEST_COVER;
        (is_narrow && weight(share, all.matches) > SURE + choices).then_some(cover)
    }

    /// The commonest situation in which every deal is wrong by this one amount, though other deals aren't.
    fn sure_sign(&self) -> Option<&'e String> {
        let Group { all, with, without, .. } = self.group;
        let share = all.times as f64 / self.game.deals as f64;
        let is_sure = |(cue, sum): &(&String, &Sum)| {
            let is_always = without.contains_key(*cue) && sum.times >= self.deals_with(cue);
            self.like.detail.is_some() && is_always && weight(share, sum.times) > SURE
        };
        // A situation that comes with every fault, and never without one, explains them all.
        let explains_all = |cue: &String| is_situation(cue) && all.times >= self.deals_with(cue);
        let signs = with.iter().filter(is_sure).filter(|_| !all.shared.iter().any(explains_all));
        signs.max_by_key(|(_, sum)| sum.times).map(|(cue, _)| cue)
    }
}
