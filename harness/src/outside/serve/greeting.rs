//! What `serve` says of its game.

use crate::contract::{Table, Turn};
use crate::driver::{AnyGame, Hosted};
use crate::outside::protocol::{Greeting, VERSION, to_json};
use crate::spec::{Key, KeyKind};
use serde_json::{Value as Json, json};

/// `host` is a new match of it.
pub(super) fn greeting(game: &AnyGame, bug: Option<usize>, host: &mut dyn Hosted) -> Greeting {
    let AnyGame { about, support, .. } = game;
    let values = |key: &Key| {
        let limited = support.options.iter().find(|(name, _)| *name == key.name);
        match (limited, &key.kind) {
            (Some((_, values)), _) => values.iter().map(to_json).collect(),
            (None, KeyKind::Flag | KeyKind::Word) => {
                key.default.iter().chain(&key.variations).map(to_json).collect()
            }
            (None, _) => Json::from("any"),
        }
    };
    let (engine, mut table) = (host.engine(), Table::default());
    engine.shown().lay_out(&mut table, false);
    let seat = engine.shown().seating().seat(0);
    let deals_itself = engine.shown().status().turn == Turn::Chance && engine.due_draw().seeded;
    let features = [
        ("zones", true),
        ("refuse", true),
        ("bot", true),
        ("shuffle", !deals_itself),
        ("view", host.view(seat).is_some()),
        ("save", host.save().is_some()),
    ];
    let others = [
        ("plant", bug.map(|bug| json!(about.bugs[bug].0))),
        ("deals", deals_itself.then(|| json!("self"))),
        ("situations", Some(json!(host.about().situations))),
    ];
    Greeting {
        protocol: VERSION,
        game: about.against.unwrap_or(about.name).into(),
        options: about.options.iter().map(|key| (key.name.into(), values(key))).collect(),
        start: support.start_keys.as_ref().map_or(json!(true), |keys| json!(keys)),
        single_deals: about.single_deals,
        supports: features.iter().filter(|(_, has)| *has).map(|(it, _)| it.to_string()).collect(),
        phases: host.about().phases.iter().map(|phase| phase.to_string()).collect(),
        pack: table.all_cards().iter().map(|card| about.card_name(*card)).collect(),
        others: others.into_iter().filter_map(|(key, it)| Some((key.into(), it?))).collect(),
        ..Greeting::default()
    }
}
