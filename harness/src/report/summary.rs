//! What a run did, and what it didn't.

use super::layout::{counted, flow, grouped};
use super::{Line, Tone};
use crate::driver::Checks;
use crate::search::GameResult;
use std::collections::BTreeMap;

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

/// One game's totals, and how often each thing was exercised.
pub(crate) fn summary(game: &GameResult) -> Vec<Line> {
    let (tone, verdict) = match (&game.failures[..], game.matches) {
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
    let mut lines = Vec::new();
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
    let mut unchecked: Vec<String> = match game.settings.checks {
        Checks::None => vec!["every law and check (--checks none)".into()],
        Checks::Fast => vec!["the referee and the probes (--checks fast)".into()],
        Checks::Standard | Checks::Deep => {
            let family = |check: &str| {
                if check.starts_with("referee") { "referee".to_string() } else { check.into() }
            };
            game.unchecked
                .iter()
                .map(|(check, needs)| format!("{} (needs {needs})", family(check)))
                .collect()
        }
    };
    unchecked.dedup();
    let mut lines = listed("not checked", unchecked);
    if game.settings.checks != Checks::None {
        lines.extend(listed("not reached", game.unreached()));
    }
    lines.extend(listed(
        "cut off",
        (game.cut_off > 0)
            .then(|| counted(game.cut_off, "match") + " at the budget")
            .into_iter()
            .collect(),
    ));
    lines.extend(listed("waived", game.waived.iter().map(|field| field.name().into()).collect()));
    lines.into_iter().map(|line| Line::new(Tone::Warning, line)).collect()
}
