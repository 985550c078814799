//! What `misdeal list` says about a game.

use super::layout::{flow, wrap};
use crate::checks::{Check, Fit};
use crate::spec::{About, Key};
use serde_json::{Value, json};

/// The game's own laws, and the harness's checks that it gets.
fn laws(about: &About) -> Vec<&str> {
    let mut laws = about.every_law();
    laws.retain(|law| {
        Check::of_law(law).is_none_or(|check| check.runs_on(about) || check.is_for_outside())
    });
    laws
}

fn unchecked(about: &About) -> Vec<&str> {
    let rows = Check::ALL.iter().map(|check| check.row());
    rows.filter(|row| matches!((row.needs)(about), Fit::Needs(..))).map(|row| row.name).collect()
}

fn bugs(about: &About) -> Vec<&str> {
    about.bugs.iter().map(|(bug, _)| *bug).collect()
}

pub(crate) fn list_json(about: &About) -> Value {
    let key = |key: &Key| json!({"name": key.name, "default": key.default.as_ref().map(ToString::to_string), "values": key.allowed(), "about": key.about});
    json!({
        "game": about.name,
        "phases": about.phases,
        "transitions": about.transitions.iter().map(|(from, to)| json!({"from": from, "to": to})).collect::<Vec<_>>(),
        "options": about.options.iter().map(key).collect::<Vec<_>>(),
        "start": about.start_keys.iter().map(|key| json!({"name": key.name, "values": key.allowed(), "about": key.about})).collect::<Vec<_>>(),
        "bots": about.styles,
        "laws": laws(about),
        "situations": about.situations,
        "bugs": bugs(about),
        "unchecked": unchecked(about),
    })
}

pub(crate) fn list_lines(about: &About) -> Vec<String> {
    let label = |label: &str| format!("  {label:12}");
    let row = |name: &str, items: Vec<&str>| {
        if items.is_empty() { Vec::new() } else { flow(&label(name), items, ", ", usize::MAX) }
    };
    let mut lines = vec![about.name.to_string()];
    lines.extend(row("phases", about.phases.clone()));
    for (index, key) in about.options.iter().enumerate() {
        let default = key.default.as_ref().map(|default| format!("={default}")).unwrap_or_default();
        let text = format!(
            "{}{default} ({}){}{}",
            key.name,
            key.allowed(),
            if key.about.is_empty() { "" } else { ": " },
            key.about
        );
        lines.extend(wrap(&label(if index == 0 { "options" } else { "" }), &text, 3));
    }
    lines.extend(row("start keys", about.start_keys.iter().map(|key| key.name).collect()));
    lines.extend(row("bots", about.styles.clone()));
    let (checks, own) = laws(about)
        .into_iter()
        .partition(|law| Check::of_law(law).is_some_and(|check| !check.is_for_outside()));
    lines.extend(row("laws", own));
    lines.extend(row("checks", checks));
    lines.extend(row("not checked", unchecked(about)));
    lines.extend(row("situations", about.situations.iter().map(String::as_str).collect()));
    lines.extend(row("bugs", bugs(about)));
    lines
}
