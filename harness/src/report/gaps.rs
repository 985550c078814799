//! What a run says nothing about, so that silence never looks like a pass. The terminal, the JSON and
//! the page all have it from here.

use super::layout::{counted, flow, grouped, need_phrase, wrap};
use super::{Line, Tone};
use crate::checks::{Lack, stake};
use crate::contract::spelling::clipped;
use crate::engine::{Checks, Extent, Refused};
use crate::results::{GameResult, Gap};
use crate::scenario::rule_text;

const ACCEPTED: &str = "accepted";
const REFUSED: &str = "refused";
const PLAYS: &str = "plays";
const NOT_CHECKED: &str = "not checked";
const NOT_REACHED: &str = "not reached";

pub(super) fn listed(label: &str, pieces: Vec<String>) -> Vec<String> {
    if pieces.is_empty() {
        Vec::new()
    } else {
        flow(&format!("  {label:13}"), pieces, ", ", usize::MAX)
    }
}

/// Checks that did not run for want of the same thing, the gravest first.
struct Unchecked<'g> {
    names: Vec<&'g str>,
    /// What the first of them would have shown.
    stake: Option<&'static str>,
    needs: &'g str,
}

/// Only what the engine's author can turn on, the gravest first.
fn unchecked(game: &GameResult) -> Vec<Unchecked<'_>> {
    let by_level = match game.settings.checks {
        Checks::None => Some(("every law and check", "--checks fast")),
        Checks::Fast => Some(("the referee and the probes", "--checks standard")),
        Checks::Standard | Checks::Deep => None,
    };
    let mut checks = Vec::from_iter(&game.unchecked);
    checks.sort_by_key(|(check, _)| stake(check).0);
    let by_level =
        by_level.map(|(name, needs)| Unchecked { names: vec![name], stake: None, needs });
    let (has_level, mut groups) = (by_level.is_some(), Vec::from_iter(by_level));
    for (check, needs) in checks {
        let lack = game.lacks.get(check).copied().unwrap_or(Lack::Other);
        let is_said = has_level && matches!(lack, Lack::Level | Lack::Call);
        // Failing matches stop short, so what they didn't reach says nothing more.
        if is_said || lack == Lack::Rust || (!game.failures.is_empty() && lack == Lack::Occasion) {
            continue;
        }
        let is_whole =
            check.starts_with("referee-") && game.unchecked.get("referee-turn") == Some(needs);
        let name = if is_whole { "referee" } else { check };
        match groups.iter_mut().find(|group| group.needs == needs) {
            Some(group) if group.names.contains(&name) => {}
            Some(group) => group.names.push(name),
            None => groups.push(Unchecked { names: vec![name], stake: stake(check).1, needs }),
        }
    }
    groups
}

impl Unchecked<'_> {
    fn sentence(&self) -> String {
        let stake = self.stake.map_or(String::new(), |stake| format!(": whether {stake}"));
        let subject = if self.names.len() == 1 { "It needs" } else { "They need" };
        format!("{}{stake}. {subject} {}.", self.names.join(", "), self.needs)
    }
}

/// A sentence for each thing that is lacking, or if room is short, only the names.
fn unchecked_lines(game: &GameResult, is_brief: bool) -> Vec<String> {
    let groups = unchecked(game);
    let sentence = |(place, group): (usize, &Unchecked<'_>)| {
        let label = if place == 0 { NOT_CHECKED } else { "" };
        wrap(&format!("  {label:13}"), &group.sentence(), usize::MAX)
    };
    let whole = Vec::from_iter(groups.iter().enumerate().flat_map(sentence));
    if !is_brief || whole.len() <= 2 {
        return whole;
    }
    let names = groups.iter().flat_map(|it| &it.names).map(|it| it.to_string());
    within(2, NOT_CHECKED, names.collect(), true)
}

fn refusals(game: &GameResult, extent: Extent) -> impl Iterator<Item = String> {
    let sentence = |Refused { count, example, reason, .. }: &Refused| {
        let (seeds, reason) = (counted(*count, "seed"), clipped(reason, 100));
        format!(
            "{seeds} drew again, because the engine refused a set-up such as {example}: {reason}"
        )
    };
    game.refused.values().filter(move |it| it.extent == extent).map(sentence)
}

pub(super) fn refused_lines(game: &GameResult, extent: Extent) -> Vec<String> {
    refusals(game, extent).flat_map(|it| wrap(&format!("  {REFUSED:13}"), &it, 3)).collect()
}

/// Each of the [`gaps`] as one text.
pub(super) fn gap_texts(game: &GameResult) -> Vec<Gap> {
    let unchecked = unchecked(game).into_iter().map(|it| (NOT_CHECKED, it.sentence()));
    let refused = refusals(game, Extent::Alone).map(|it| (REFUSED, it));
    let lists = gap_lists(game).into_iter().map(|(label, pieces)| (label, pieces.join(", ")));
    unchecked.chain(refused).chain(lists).map(|(label, text)| Gap { label, text }).collect()
}

/// Empty if there are none.
pub(crate) fn gaps(game: &GameResult) -> Vec<Line> {
    let lists = gap_lists(game).into_iter().flat_map(|(label, pieces)| listed(label, pieces));
    let refused = refused_lines(game, Extent::Alone);
    warnings(unchecked_lines(game, false).into_iter().chain(refused).chain(lists))
}

/// The same in a line or two for each list.
pub(super) fn brief_gaps(game: &GameResult) -> Vec<Line> {
    let mut lists = gap_lists(game);
    // Failing matches stop short, so what they didn't reach says little.
    lists.retain(|(label, _)| *label != NOT_REACHED || game.failures.is_empty());
    // A failure's report needs the room.
    let unchecked = unchecked_lines(game, !game.failures.is_empty());
    let most = if lists.len() == 1 && unchecked.is_empty() { 2 } else { 1 };
    let lists = lists.into_iter().flat_map(|(label, pieces)| match label {
        // A user wrote each of these files, and looks for its name.
        ACCEPTED | PLAYS => listed(label, pieces),
        _ => within(most, label, pieces, false),
    });
    warnings(unchecked.into_iter().chain(refused_lines(game, Extent::Alone)).chain(lists))
}

/// As many pieces as fit in so many lines, and a count of the others.
fn within(most: usize, label: &str, pieces: Vec<String>, has_more_to_say: bool) -> Vec<String> {
    let whole = listed(label, pieces.clone());
    if whole.len() <= most && !has_more_to_say {
        return whole;
    }
    let with_first = |count: usize| {
        let others = (count < pieces.len()).then(|| format!("and {} more", pieces.len() - count));
        let mut shown = Vec::from_iter(pieces[..count].iter().cloned().chain(others));
        shown.last_mut().into_iter().for_each(|last| *last += "; see --verbose");
        listed(label, shown)
    };
    let fitting = (1..=pieces.len()).map(with_first).take_while(|lines| lines.len() <= most);
    fitting.last().unwrap_or_else(|| with_first(1))
}

fn warnings(lines: impl Iterator<Item = String>) -> Vec<Line> {
    lines.map(|line| Line::new(Tone::Warning, line)).collect()
}

/// Each label with what it lists, which is never nothing.
fn gap_lists(game: &GameResult) -> Vec<(&'static str, Vec<String>)> {
    let cut_off = |count: u64, place: &str| {
        ("cut off", Vec::from_iter((count > 0).then(|| counted(count, "match") + place)))
    };
    let mut lists: Vec<(&str, Vec<String>)> = Vec::new();
    lists.extend((game.settings.checks != Checks::None).then(|| (NOT_REACHED, game.unreached())));
    lists.push(cut_off(game.cut_off, " at the budget"));
    lists.push(("waived", game.waived.iter().map(|field| field.name().into()).collect()));
    let plays = game.plays.iter().map(|(name, value)| {
        format!("`{name}: {}`", value.as_str().map_or(value.to_string(), String::from))
    });
    lists.push((PLAYS, plays.collect()));
    let unfinished = "the search for house rules, so an option may yet explain a failure";
    lists.push(("cut short", Vec::from_iter(game.may_play_more.then(|| unfinished.into()))));
    for accepted in &game.accepted {
        for cause in &accepted.causes {
            let count = match &cause.undeclared {
                Some(rule) => format!("`{}`", rule_text(rule)),
                None => format!("{} in {}", accepted.fault.law, counted(cause.count, "match")),
            };
            let needs = game.telling(&cause.needs).into_iter().map(|need| need_phrase(&need));
            let pieces = [count].into_iter().chain(needs).chain([format!("as in {}", cause.file)]);
            lists.push((ACCEPTED, pieces.collect()));
        }
    }
    if let Some(compared) = game.deals_compared
        && (compared < game.deals || !game.accepted.is_empty() || !game.failures.is_empty())
    {
        let deals = counted(game.deals, "deal");
        lists.push(("compared", vec![format!("{} of {deals} in full", grouped(compared))]));
    }
    lists.push(cut_off(game.accepted.iter().map(|it| it.stopped).sum(), " at an accepted fault"));
    for file in &game.no_longer_occurs {
        let matches = counted(game.matches, "match");
        lists.push((ACCEPTED, vec![format!("but no longer occurs in {matches}: {file}")]));
    }
    lists.retain(|(_, pieces)| !pieces.is_empty());
    lists
}
