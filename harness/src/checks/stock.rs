//! An engine that is compared in a game with a draw pile must draw the cards that its reference draws.

use crate::contract::{Card, Seat, Table};
use crate::engine::{Dealt, Engine};
use crate::spec::About;

fn cards_in(engine: &dyn Engine, name: &str, owner: Option<Seat>) -> Vec<Card> {
    let mut table = Table::default();
    engine.lay_out(&mut table, false);
    let zones = table.zones().filter(|(zone, _)| (zone.name, zone.owner) == (name, owner));
    zones.flat_map(|(_, cards)| cards).copied().collect()
}

/// An engine's own deal, with each pile that it left out, such as the stock, as its zone of that name has it.
pub(crate) fn with_piles_shown(mut dealt: Dealt, engine: &dyn Engine) -> Dealt {
    for (name, cards) in dealt.piles.iter_mut().filter(|(_, cards)| cards.is_empty()) {
        *cards = cards_in(engine, name, None);
    }
    dealt
}

/// For a seat that is offered other actions. The likeliest reason is an adapter that has the stock upside down.
pub(crate) fn advice(
    seat: Seat,
    [tested, reference]: [&dyn Engine; 2],
    about: &About,
) -> Option<String> {
    let stock = cards_in(reference, "stock", None);
    let card = cards_in(tested, "hand", Some(seat)).into_iter().find(|it| stock.contains(it))?;
    let is_a_copy = cards_in(reference, "hand", Some(seat)).contains(&card);
    (!is_a_copy).then(|| {
        format!(
            "the engine's {} holds {}, which by the deal is still in the stock. A deal lists its `stock` from the top, so the engine must draw the first card first. If it draws from the other end, let it shuffle for itself, and list its `stock` in the order in which it draws",
            seat.name(),
            about.card_names(&[card]),
        )
    })
}
