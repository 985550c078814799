//! The ready-made laws that held and aren't declared, as text to paste.

use super::layout::wrap;
use crate::laws::ready::{Opener, ReadyLaws, Symmetry, TargetScore, Wins};
use crate::results::{GameResult, UndeclaredLaws};
use crate::spec::Language;
use serde_json::{Value as Json, json};

pub(super) fn hint_lines(game: &GameResult) -> Vec<String> {
    let Some(tried) = game.undeclared_laws.as_ref().filter(|_| game.failures.is_empty()) else {
        return Vec::new();
    };
    let laws = tried.held();
    let (place, text) = match game.settings.tests_process() {
        true => ("the greeting, beside any `laws` that it has", vec![in_greeting(&laws, tried)]),
        false => ("the spec", in_spec(&laws)),
    };
    let names = Vec::from_iter(laws.names()).join(", ");
    let sentence = format!("{names}. If the rules say so, add this to {place}:");
    let pasted = text.into_iter().map(|line| format!("  {:13}{line}", ""));
    let lines =
        wrap(&format!("  {:13}", "also held"), &sentence, usize::MAX).into_iter().chain(pasted);
    lines.filter(|_| !names.is_empty()).collect()
}

fn in_greeting(laws: &ReadyLaws, tried: &UndeclaredLaws) -> String {
    fn spaced(json: &Json, language: Option<Language>) -> String {
        let each = |it| spaced(it, language);
        match json {
            Json::Bool(true) if language == Some(Language::Python) => "True".into(),
            Json::Array(items) => {
                format!("[{}]", Vec::from_iter(items.iter().map(each)).join(", "))
            }
            Json::Object(keys) => {
                let keys = keys.iter().map(|(key, it)| format!("\"{key}\": {}", each(it)));
                format!("{{{}}}", Vec::from_iter(keys).join(", "))
            }
            other => other.to_string(),
        }
    }
    format!("\"laws\": {}", spaced(&json!(laws), tried.language))
}

fn in_spec(laws: &ReadyLaws) -> Vec<String> {
    let symmetries = laws.symmetries().iter().map(|it| match it {
        Symmetry::Suits => ".symmetric_suits()".into(),
        Symmetry::Seats => ".symmetric_seats()".into(),
    });
    let calls = [
        laws.wins.map(|it| {
            if it == Wins::Highest { ".highest_wins()" } else { ".lowest_wins()" }.into()
        }),
        laws.target.as_ref().map(|it| match it {
            TargetScore::Number(number) => format!(".target({number})"),
            TargetScore::Option(name) => format!(".target({name:?})"),
        }),
        laws.points_per_deal.as_ref().map(|sums| format!(".points_per_deal({sums:?})")),
        laws.opener.map(|it| {
            if it == Opener::Left { ".opener_moves_left()" } else { ".opener_moves_right()" }.into()
        }),
        laws.tricks
            .as_ref()
            .map(|it| format!(".tricks({:?}, |_| misdeal::Trumps::None)", it.ranks)),
        laws.has_recall().then(|| ".perfect_recall()".into()),
    ];
    calls.into_iter().flatten().chain(symmetries).collect()
}
