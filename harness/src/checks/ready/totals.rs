//! `points-per-deal`, `ends-at-target` and `best-score-wins`: the laws of the totals.

use super::station::{Station, Verdicts};
use crate::contract::{Seating, Seats, Turn};
use crate::engine::{Hints, Total};
use crate::laws::ready::{BEST_SCORE_WINS, ENDS_AT_TARGET, POINTS_PER_DEAL, ReadyLaws, Wins};
use crate::laws::{Broken, Verdict};
use std::fmt;

/// Each side's total, or what each has gained.
#[derive(Clone, Copy)]
pub(super) struct Totals {
    seating: Seating,
    by_side: [Total; 16],
}

impl Totals {
    pub fn at(station: &Station<'_>) -> Totals {
        let (seating, mut by_side) = (station.seating, [Total::ZERO; 16]);
        for (total, seat) in by_side.iter_mut().zip(seating.sides().filter_map(Seats::first)) {
            *total = station.engine.score(seat);
        }
        Totals { seating, by_side }
    }

    fn sides(&self) -> impl Iterator<Item = (Seats, Total)> + Clone {
        self.seating.sides().zip(self.by_side)
    }

    fn since(mut self, before: &Totals) -> Totals {
        self.by_side.iter_mut().zip(before.by_side).for_each(|(it, was)| *it = *it - was);
        self
    }

    fn sum(&self) -> Total {
        self.sides().fold(Total::ZERO, |sum, (_, total)| sum + total)
    }

    fn best(&self, wins: Wins) -> Total {
        let is_better =
            |one: Total, best: Total| if wins == Wins::Highest { one > best } else { one < best };
        self.sides()
            .fold(self.by_side[0], |best, (_, it)| if is_better(it, best) { it } else { best })
    }

    fn is_tied(&self, wins: Wins) -> bool {
        let best = self.best(wins);
        self.sides().filter(|(_, total)| *total == best).count() > 1
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sides = Vec::from_iter(self.sides().map(|(side, total)| format!("{side} {total}")));
        f.write_str(&sides.join(", "))
    }
}

/// `totals` has those as the deal began, and those now. Wrong points explain a wrong ending, so they come first.
pub(super) fn judge(
    laws: &ReadyLaws,
    station: &Station<'_>,
    totals: [&Totals; 2],
    verdicts: Verdicts<'_>,
) {
    let ([before, now], is_over) = (totals, matches!(station.turn, Turn::Over(_)));
    // A match that is won at once leaves its last deal unfinished.
    let is_played_out = station.ends_deal && !(is_over && laws.ends_at_once());
    if let Some(sums) = laws.points_per_deal.as_ref().filter(|_| is_played_out) {
        verdicts(POINTS_PER_DEAL, adds_up(sums, now.since(before)));
    }
    let is_due =
        is_over || station.ends_deal || (laws.ends_at_once() && !station.turn.seats().is_empty());
    if let Some(target) =
        laws.target.as_ref().filter(|_| is_due).and_then(|it| it.under(station.rules))
    {
        verdicts(ENDS_AT_TARGET, ends_at(target, laws.wins, station.turn, now));
    }
    if let (Some(wins), Turn::Over(winners)) = (laws.wins, station.turn) {
        verdicts(BEST_SCORE_WINS, best_wins(wins, winners, now));
    }
}

/// Notes what a target and a deal's points could be, for the laws that aren't declared.
pub(super) fn observe(station: &Station<'_>, [before, now]: [&Totals; 2], hints: &mut Hints) {
    hints.note_sum(now.since(before).sum());
    let top = now.best(Wins::Highest).floor();
    if let Turn::Over(_) = station.turn {
        return hints.note_ending(top);
    }
    for wins in [Wins::Highest, Wins::Lowest].into_iter().filter(|wins| !now.is_tied(*wins)) {
        hints.note_going_on(wins, top);
    }
}

fn adds_up(sums: &[i64], gains: Totals) -> Verdict {
    if gains.sum().whole().is_some_and(|sum| sums.contains(&sum)) {
        return Ok(());
    }
    let sums = Vec::from_iter(sums.iter().map(i64::to_string)).join(" or ");
    let expected = format!("the points of a deal to add up to {sums}");
    Err(Broken::of_kind("other-sum", expected, format_args!("{}, from {gains}", gains.sum()))
        .detail(gains.sum()))
}

fn ends_at(target: i64, wins: Option<Wins>, turn: Turn, totals: &Totals) -> Verdict {
    // Totals count down to a target of 0 or less.
    let (best, goal) =
        (totals.best(if target > 0 { Wins::Highest } else { Wins::Lowest }), Total::Whole(target));
    let is_reached = if target > 0 { best >= goal } else { best <= goal };
    // An engine may take 0.9999999999999999 to have reached 1, or not.
    let is_open = matches!(best, Total::Fraction(_)) && best == goal;
    let is_tied =
        || [Wins::Highest, Wins::Lowest].into_iter().any(|it| totals.is_tied(wins.unwrap_or(it)));
    let (kind, expected, found) = match turn {
        Turn::Over(_) if is_reached => return Ok(()),
        Turn::Over(_) => ("ends-early", "go on until a side has", "it is over"),
        _ if !is_reached || is_open || is_tied() => return Ok(()),
        Turn::Chance => ("goes-on", "end once a side has", "another deal is due"),
        _ => ("acts-after-target", "end as soon as a side has", "play goes on"),
    };
    let expected = format!("the match to {expected} reached {target}");
    Err(Broken::of_kind(kind, expected, format_args!("that {found}, at {totals}")))
}

fn best_wins(wins: Wins, winners: Seats, totals: &Totals) -> Verdict {
    let best = totals.best(wins);
    let leaders: Seats =
        totals.sides().filter(|(_, total)| *total == best).map(|it| it.0).collect();
    if !winners.is_empty() && (winners - leaders).is_empty() {
        return Ok(());
    }
    let (kind, names) = (if winners.is_empty() { "no-winner" } else { "other-winner" }, |it| {
        totals.seating.side_names(it)
    });
    let word = if wins == Wins::Highest { "highest" } else { "lowest" };
    let expected = format!("the {word} total to win, which is that of {}", names(leaders));
    Err(Broken::of_kind(
        kind,
        expected,
        format_args!("a match won by {}, at {totals}", names(winners)),
    ))
}
