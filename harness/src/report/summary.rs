//! What a run did.

use super::gaps::{brief_gaps, gap_texts, gaps, listed, refused_lines};
use super::hint::hint_lines;
use super::layout::{counted, grouped, wrap};
use super::{Line, Tone};
use crate::checks::LEAK_METHODS;
use crate::engine::{Checks, Extent};
use crate::results::{GameResult, RunResult};
use std::{cmp::Reverse, collections::BTreeMap};

pub(super) const FAILED: &str = "failed";
pub(super) const NOTHING_CHECKED: &str = "nothing checked";
pub(super) const OK: &str = "ok";

fn verdict(game: &GameResult) -> &'static str {
    match (&game.failures[..], game.decisions) {
        ([], 0) => NOTHING_CHECKED,
        ([], _) => OK,
        _ => FAILED,
    }
}

/// Gives each game what its report says of it, for a reader who has only the JSON or the page.
pub(crate) fn give_verdicts(result: &mut RunResult) {
    for game in &mut result.games {
        (game.verdict, game.gaps) = (verdict(game).into(), gap_texts(game));
    }
}

fn counts_line(label: &str, counts: impl Iterator<Item = (String, u64)>) -> Vec<String> {
    let pieces: Vec<String> =
        counts.map(|(name, count)| format!("{name} {}", grouped(count))).collect();
    listed(label, pieces)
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
    pieces.extend(stopped.map(|matches| format!("{matches} with an extreme value stopped early")));
    listed("options", pieces)
}

/// How leaks were looked for, if they were.
pub(super) fn leak_text(game: &GameResult) -> Option<String> {
    let ran = LEAK_METHODS.iter().filter(|it| game.leak_methods.contains_key(it.name));
    let phrases = Vec::from_iter(ran.map(|it| it.phrase));
    (!phrases.is_empty()).then(|| format!("looked for by {}", phrases.join(", and by ")))
}

fn leak_lines(game: &GameResult) -> Vec<String> {
    leak_text(game).map_or(Vec::new(), |text| wrap(&format!("  {:13}", "leaks"), &text, usize::MAX))
}

/// One game's totals and gaps, and if `verbose`, how often each thing was exercised.
pub(crate) fn summary(game: &GameResult, verbose: bool) -> Vec<Line> {
    let (tone, verdict) = match verdict(game) {
        OK => (Tone::Good, OK),
        FAILED => (Tone::Bad, "FAILED"),
        other => (Tone::Warning, other),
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
        let is_told = game.only_reads_or_swaps() && game.failures.is_empty();
        let leaks = leak_lines(game).into_iter().filter(|_| is_told).map(Line::from);
        return [heading].into_iter().chain(leaks).chain(brief_gaps(game)).collect();
    }
    let mut lines = [options_lines(game), refused_lines(game, Extent::Together)].concat();
    if game.settings.checks != Checks::None {
        let named = |counts: &BTreeMap<String, u64>| counts.clone().into_iter();
        lines.extend(counts_line("situations", named(&game.situations)));
        lines.extend(counts_line(
            "transitions",
            game.transitions.iter().map(|it| (format!("{}>{}", it.from, it.to), it.count)),
        ));
        lines.extend(counts_line("laws", named(&game.laws)));
        lines.extend(counts_line("checks", named(&game.checks)));
        lines.extend(leak_lines(game));
        lines.extend(hint_lines(game));
    }
    [heading].into_iter().chain(lines.into_iter().map(Line::from)).chain(gaps(game)).collect()
}
