//! Which ready-made laws have held, though they aren't declared. The order of the matches doesn't matter.

use super::total::Total;
use crate::laws::ready::{POINTS_PER_DEAL, ReadyLaws, TargetScore, Wins};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// With more different sums than this, a deal's points follow no simple rule.
const MOST_SUMS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hints {
    /// Each guess that has been judged, as its JSON, and whether it has always held.
    pub held: BTreeMap<String, bool>,
    /// The least few of what deals have added up to.
    sums: BTreeSet<i64>,
    /// Of the highest total: the least that a match has ended at, and the most that one has gone on from.
    ended_at: Option<i64>,
    /// With the highest totals not tied, and with the lowest not tied.
    went_on_at: [Option<i64>; 2],
}

impl Hints {
    pub fn note(&mut self, guess: &str, has_held: bool) {
        match self.held.get_mut(guess) {
            Some(held) => *held &= has_held,
            None => _ = self.held.insert(guess.into(), has_held),
        }
    }

    pub fn note_sum(&mut self, sum: Total) {
        let Some(sum) = sum.whole() else { return self.note(POINTS_PER_DEAL, false) };
        self.sums.insert(sum);
        if self.sums.len() > MOST_SUMS + 1 {
            self.sums.pop_last();
        }
    }

    pub fn note_ending(&mut self, top: i64) {
        self.ended_at = Some(self.ended_at.map_or(top, |least| least.min(top)));
    }

    pub fn note_going_on(&mut self, wins: Wins, top: i64) {
        let most = &mut self.went_on_at[wins as usize];
        *most = Some(top).max(*most);
    }

    pub fn absorb(&mut self, other: Hints) {
        other.held.iter().for_each(|(guess, held)| self.note(guess, *held));
        other.sums.into_iter().for_each(|sum| self.note_sum(Total::Whole(sum)));
        other.ended_at.inspect(|top| self.note_ending(*top));
        self.went_on_at = [0, 1].map(|wins| self.went_on_at[wins].max(other.went_on_at[wins]));
    }

    /// The laws that could be declared besides these.
    pub fn beside(&self, declared: &ReadyLaws) -> ReadyLaws {
        let held = self.held.iter().filter(|(_, held)| **held);
        let held: Vec<ReadyLaws> =
            held.filter_map(|(guess, _)| serde_json::from_str(guess).ok()).collect();
        let mut ways = held.iter().filter(|it| it.target.is_none()).filter_map(|it| it.wins);
        // Both hold where the totals never differ.
        let wins = ways.next().filter(|_| ways.next().is_none());
        let has_scores =
            self.ended_at.is_some_and(|top| top != 0) || self.sums.iter().any(|it| *it != 0);
        let has_sums = has_scores
            && (1..=MOST_SUMS).contains(&self.sums.len())
            && !self.held.contains_key(POINTS_PER_DEAL);
        let symmetric = Vec::from_iter(held.iter().flat_map(ReadyLaws::symmetries).copied());
        let way = declared.wins.or(wins).filter(|_| declared.target.is_none());
        ReadyLaws {
            wins,
            target: way.and_then(|wins| self.target(wins, &held)),
            at_once: None,
            points_per_deal: (has_sums && declared.points_per_deal.is_none())
                .then(|| self.sums.iter().copied().collect()),
            opener: held.iter().find_map(|it| it.opener),
            tricks: held.iter().find_map(|it| it.tricks.clone()),
            symmetric: (!symmetric.is_empty()).then_some(symmetric),
            perfect_recall: held.iter().find_map(|it| it.perfect_recall),
        }
    }

    /// An option that is the target, or else the roundest number that every match fits.
    fn target(&self, wins: Wins, held: &[ReadyLaws]) -> Option<TargetScore> {
        let (went_on, ended) = (self.went_on_at[wins as usize]?, self.ended_at?);
        let mut numbers = [1000, 100, 50, 10, 5, 1].into_iter().map(|unit| ended / unit * unit);
        let number = numbers.find(|it| *it > went_on.max(0)).map(TargetScore::Number);
        let options = held.iter().filter(|it| it.wins == Some(wins)).flat_map(|it| &it.target);
        // Another option may have had the same value, as Gin Rummy's `game_bonus` has.
        let is_named_so =
            |it: &TargetScore| matches!(it, TargetScore::Option(it) if it == "target");
        options.min_by_key(|it| !is_named_so(it)).cloned().or(number)
    }
}
