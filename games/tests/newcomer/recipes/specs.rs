//! The spec that each recipe leads to, with every probe that it can have.

use super::client::{Event, Lay, View};
use super::wrapper::{Dealing, Quirk, SEATING, Wrapper};
use misdeal::{CardSet, Game, Key, Law, Settings, Spec, Supported, Value, same};

fn start(scores: [i32; 2]) -> Settings {
    Settings::new().with("scores", Value::by_side(SEATING.sides().zip(scores)))
}

/// What a follower gets from its reference.
fn game<G: Game<Action = Lay>>(spec: Spec<G>) -> Spec<G> {
    spec.actions(CardSet::FULL.iter().map(Lay))
        .option(Key::number("target", 5, 1..=12).vary([2, 8]))
        .start_key(Key::by_side("scores", 0..=20))
        .near_end(|_, rng| start([rng.between(0, 4), rng.between(0, 4)]))
        .phase("dealing", &["playing"])
}

pub fn alone(dealing: Dealing, quirk: Quirk) -> Spec<Wrapper> {
    let spec = game(probed(dealing, quirk)).phase("playing", &["over"]);
    match dealing {
        Dealing::Redeals => spec.deal_budget(|game| 4 * game.engine.target as u32 + 6),
        Dealing::Overwritten => spec.phase("playing", &["dealing"]),
        _ => spec.phase("playing", &["gathering"]).phase("gathering", &["dealing"]),
    }
}

pub fn compared(dealing: Dealing, quirk: Quirk) -> Spec<Wrapper> {
    let reference = game(Spec::<Wrapper<true>>::new("reference"))
        .phase("playing", &["gathering", "over"])
        .phase("gathering", &["dealing"])
        .boundary(|game| start(game.engine.scores));
    let spec = probed(dealing, quirk).against(reference);
    match quirk {
        Quirk::OneDeal => spec.supports(Supported::new().single_deals().every_start()),
        _ => spec,
    }
}

pub fn can_begin_at_a_deal(dealing: Dealing, quirk: Quirk) -> bool {
    dealing != Dealing::Redeals && quirk != Quirk::Refuses
}

fn probed(dealing: Dealing, quirk: Quirk) -> Spec<Wrapper> {
    let fixed = |name, number| Key::number(name, number, number..=number);
    let mut spec = Spec::<Wrapper>::new("wrapped")
        .option(fixed("dealing", dealing as i32))
        .option(fixed("quirk", quirk as i32))
        .save()
        .secrets(Wrapper::put)
        .client(View::update)
        .predict(View::predict)
        .undo(Wrapper::undo)
        .fair_deals()
        .law(Law::always("even-hands", |game: &Wrapper| {
            let held = |it: usize| game.engine.hands[it].len() + game.engine.laid[it].iter().len();
            same("cards", held(0), held(1))
        }));
    if can_begin_at_a_deal(dealing, quirk) {
        spec = spec.boundary(|game| start(game.engine.scores)).history(|game| {
            game.engine.generator = 0;
            game.engine.stock.sort();
        });
    }
    let redeals = matches!(dealing, Dealing::Redeals | Dealing::Overwritten);
    if redeals || matches!(quirk, Quirk::NoPile | Quirk::All) {
        spec = spec.announces(|event| matches!(event, Event::Shown(_)));
    }
    spec
}
