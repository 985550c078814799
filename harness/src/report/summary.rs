//! What a run did, and what it didn't.

use super::layout::{counted, flow, grouped, need_phrase};
use super::{Line, Tone};
use crate::checks::Lack;
use crate::engine::Checks;
use crate::results::GameResult;
use std::{cmp::Reverse, collections::BTreeMap};

const ACCEPTED: &str = "accepted";
const NOT_CHECKED: &str = "not checked";
const NOT_REACHED: &str = "not reached";

/// One thing in a list of what a run says nothing about. The note is left out where room is short.
#[derive(Clone)]
struct Gap {
    name: String,
    note: Option<String>,
}

impl Gap {
    fn noted(name: &str, note: &str) -> Gap {
        Gap { name: name.into(), note: Some(note.into()) }
    }
}

impl From<String> for Gap {
    fn from(name: String) -> Gap {
        Gap { name, note: None }
    }
}

fn in_full(label: &str, gaps: Vec<Gap>) -> Vec<String> {
    let text =
        |Gap { name, note }: Gap| note.iter().fold(name, |name, note| format!("{name} ({note})"));
    listed(label, gaps.into_iter().map(text).collect())
}

fn counts_line(label: &str, counts: impl Iterator<Item = (String, u64)>) -> Vec<String> {
    let pieces: Vec<String> =
        counts.map(|(name, count)| format!("{name} {}", grouped(count))).collect();
    listed(label, pieces)
}

fn listed(label: &str, pieces: Vec<String>) -> Vec<String> {
    if pieces.is_empty() {
        Vec::new()
    } else {
        flow(&format!("  {label:13}"), pieces, ", ", usize::MAX)
    }
}

/// Each option's commonest values, with their matches.
fn options_lines(game: &GameResult) -> Vec<String> {
    const MOST_VALUES: usize = 5;
    let mut pieces = Vec::new();
    for (option, values) in &game.options {
        let mut values: Vec<(&String, u64)> =
            values.iter().map(|(it, count)| (it, *count)).collect();
        values.sort_by_key(|(_, count)| Reverse(*count));
        let rest = values.split_off(if values.len() > MOST_VALUES {
            MOST_VALUES - 1
        } else {
            values.len()
        });
        pieces
            .extend(values.iter().map(|(it, count)| format!("{option}={it} {}", grouped(*count))));
        let matches = grouped(rest.iter().map(|(_, count)| count).sum());
        pieces.extend(
            (!rest.is_empty()).then(|| format!("{option}=({} others) {matches}", rest.len())),
        );
    }
    let stopped = (game.stopped_early > 0).then(|| counted(game.stopped_early, "match"));
    pieces.extend(stopped.map(|matches| format!("{matches} with a far value stopped early")));
    listed("options", pieces)
}

/// What did not run, with what it would take. Those that need the same are named together.
fn unchecked(game: &GameResult) -> Vec<Gap> {
    let by_level = match game.settings.checks {
        Checks::None => Some(Gap::noted("every law and check", "--checks none")),
        Checks::Fast => Some(Gap::noted("the referee and the probes", "--checks fast")),
        Checks::Standard | Checks::Deep => None,
    };
    let mut groups: Vec<(&str, Lack, Vec<&str>)> = Vec::new();
    for (check, needs) in &game.unchecked {
        let lack = game.lacks.get(check).copied().unwrap_or(Lack::Other);
        let is_said = by_level.is_some() && matches!(lack, Lack::Level | Lack::Call);
        // Failing matches stop short, so what they didn't reach says nothing more.
        if is_said || (!game.failures.is_empty() && lack == Lack::Occasion) {
            continue;
        }
        let is_whole =
            check.starts_with("referee-") && game.unchecked.get("referee-turn") == Some(needs);
        let name = if is_whole { "referee" } else { check };
        match groups.iter_mut().find(|(known, ..)| known == needs) {
            Some((.., names)) if names.contains(&name) => {}
            Some((.., names)) => names.push(name),
            None => groups.push((needs, lack, vec![name])),
        }
    }
    let mut pieces = Vec::from_iter(by_level);
    let has_reference = game.settings.engine.as_ref().is_some_and(|engine| !engine.laws_only);
    for (needs, lack, names) in groups {
        // Many of these have a counterpart among the engine's laws, so their names would mislead.
        if has_reference && lack == Lack::Rust {
            pieces.push(Gap::noted(
                "client and the reference's other laws",
                &format!("they need {needs}"),
            ));
            continue;
        }
        let verb =
            if names.len() == 1 { "needs".into() } else { format!("these {} need", names.len()) };
        pieces.extend(names.into_iter().map(|name| Gap::from(name.to_string())));
        pieces.last_mut().into_iter().for_each(|last| last.note = Some(format!("{verb} {needs}")));
    }
    pieces
}

/// One game's totals and gaps, and if `verbose`, how often each thing was exercised.
pub(crate) fn summary(game: &GameResult, verbose: bool) -> Vec<Line> {
    let (tone, verdict) = match (&game.failures[..], game.decisions) {
        ([], 0) => (Tone::Warning, "nothing checked"),
        ([], _) => (Tone::Good, "ok"),
        _ => (Tone::Bad, "FAILED"),
    };
    let totals = [(game.matches, "match"), (game.deals, "deal"), (game.decisions, "decision")]
        .map(|(count, noun)| counted(count, noun));
    let heading = Line::Text(vec![
        (Tone::Heading, game.game.clone()),
        (Tone::Plain, ": ".into()),
        (tone, verdict.into()),
        (Tone::Plain, format!(", {}, digest {:016x}", totals.join(", "), game.digest)),
    ]);
    if !verbose {
        return [vec![heading], brief_gaps(game)].concat();
    }
    let mut lines = options_lines(game);
    if game.settings.checks != Checks::None {
        let named = |counts: &BTreeMap<String, u64>| counts.clone().into_iter();
        lines.extend(counts_line("situations", named(&game.situations)));
        lines.extend(counts_line(
            "transitions",
            game.transitions.iter().map(|it| (format!("{}>{}", it.from, it.to), it.count)),
        ));
        lines.extend(counts_line("laws", named(&game.laws)));
        lines.extend(counts_line("checks", named(&game.checks)));
    }
    [heading].into_iter().chain(lines.into_iter().map(Line::from)).chain(gaps(game)).collect()
}

/// What a run says nothing about, so that silence never looks like a pass. Empty if there is nothing.
pub(crate) fn gaps(game: &GameResult) -> Vec<Line> {
    warnings(gap_lists(game).into_iter().flat_map(|(label, pieces)| in_full(label, pieces)))
}

/// The same in a line or two for each list.
fn brief_gaps(game: &GameResult) -> Vec<Line> {
    let mut lists = gap_lists(game);
    // Failing matches stop short, so what they didn't reach says little.
    lists.retain(|(label, _)| *label != NOT_REACHED || game.failures.is_empty());
    let most = if lists.len() == 1 { 2 } else { 1 };
    warnings(lists.into_iter().flat_map(|(label, pieces)| match label {
        // A user wrote each of these files, and looks for its name.
        ACCEPTED => in_full(label, pieces),
        NOT_CHECKED => within(2, label, pieces),
        _ => within(most, label, pieces),
    }))
}

/// As many pieces as fit in so many lines, and a count of the others.
fn within(most: usize, label: &str, pieces: Vec<Gap>) -> Vec<String> {
    let whole = in_full(label, pieces.clone());
    if whole.len() <= most {
        return whole;
    }
    // The names matter more than what each needs.
    let pieces = Vec::from_iter(pieces.into_iter().map(|gap| gap.name));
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
fn gap_lists(game: &GameResult) -> Vec<(&'static str, Vec<Gap>)> {
    let cut_off = |count: u64, place: &str| {
        ("cut off", Vec::from_iter((count > 0).then(|| counted(count, "match") + place)))
    };
    let mut lists: Vec<(&str, Vec<String>)> = Vec::new();
    lists.extend((game.settings.checks != Checks::None).then(|| (NOT_REACHED, game.unreached())));
    lists.push(cut_off(game.cut_off, " at the budget"));
    lists.push(("waived", game.waived.iter().map(|field| field.name().into()).collect()));
    for accepted in &game.accepted {
        for cause in &accepted.causes {
            let count = format!("{} in {}", accepted.fault.law, counted(cause.count, "match"));
            let needs = cause.needs.iter().map(|need| need_phrase(need));
            let pieces = [count].into_iter().chain(needs).chain([format!("as in {}", cause.file)]);
            lists.push((ACCEPTED, pieces.collect()));
        }
    }
    lists.push(cut_off(game.accepted.iter().map(|it| it.stopped).sum(), " at an accepted fault"));
    for file in &game.no_longer_occurs {
        let matches = counted(game.matches, "match");
        lists.push((ACCEPTED, vec![format!("but no longer occurs in {matches}: {file}")]));
    }
    let lists =
        lists.into_iter().map(|(label, names)| (label, names.into_iter().map(Gap::from).collect()));
    [(NOT_CHECKED, unchecked(game))]
        .into_iter()
        .chain(lists)
        .filter(|(_, gaps)| !gaps.is_empty())
        .collect()
}
