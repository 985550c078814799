//! What `serve` says of its game.

use crate::contract::{Table, Turn};
use crate::driver::AnyGame;
use crate::engine::Engine;
use crate::laws::ready::ReadyLaws;
use crate::process::protocol::{DEALER, Dealer, Greeting, VERSION, to_json};
use crate::spec::{Key, KeyKind};
use serde_json::{Value as Json, json};

/// `engine` is a new match of it.
pub(super) fn greeting(game: &AnyGame, bug: Option<usize>, engine: &dyn Engine) -> Greeting {
    let AnyGame { about, support, .. } = game;
    let values = |key: &Key| {
        let limited = support.options.iter().find(|(name, _)| *name == key.name);
        match (limited, &key.kind) {
            (Some((_, values)), _) => values.iter().map(to_json).collect(),
            (None, KeyKind::Flag | KeyKind::Word) if !key.variations.is_empty() => {
                key.default.iter().chain(&key.variations).map(to_json).collect()
            }
            (None, _) => Json::from("any"),
        }
    };
    let (own, mut table) = (engine.about(), Table::default());
    engine.lay_out(&mut table, false);
    let deals_itself = engine.status().turn == Turn::Chance && engine.due_draw().seeded;
    let features = [
        ("zones", true),
        ("refuse", true),
        ("bot", true),
        ("shuffle", !deals_itself),
        ("view", own.tested.compares_views),
        ("swap", own.tested.rearranges),
        ("spectator", own.tested.has_spectator),
        ("save", own.tested.saves),
    ];
    Greeting {
        protocol: VERSION,
        game: about.reference.map_or(about.name, |it| it.name).into(),
        options: about.options.iter().map(|key| (key.name.into(), values(key))).collect(),
        start: match (
            &support.start_keys,
            Vec::from_iter(about.start_keys.iter().map(|key| key.name)),
        ) {
            (Some(keys), _) => json!(keys),
            // `true` would promise a dealer.
            (None, keys) if !keys.contains(&DEALER) => json!(keys),
            (None, _) => json!(true),
        },
        laws: Some(own.tested.ready.clone()).filter(|laws| *laws != ReadyLaws::default()),
        single_deals: about.tested.single_deals,
        supports: features.iter().filter(|(_, has)| *has).map(|(it, _)| it.to_string()).collect(),
        phases: own.phases.iter().map(|phase| phase.to_string()).collect(),
        pack: table.all_cards().iter().map(|card| about.card_name(*card)).collect(),
        deals: deals_itself.then_some(Dealer::Itself),
        situations: own.situations.clone(),
        others: bug.iter().map(|bug| ("plant".into(), json!(about.bugs[*bug].0))).collect(),
        ..Greeting::default()
    }
}
