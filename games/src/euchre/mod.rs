//! Euchre: two partnerships, five tricks, bowers, and makers who may go alone.

mod action;
mod bots;
mod bowers;
mod bugs;
mod engine;
mod event;
mod laws;
mod making;
mod referee;
mod rules;
mod scoring;
mod situations;
mod start;
mod view;
mod wording;

pub use action::Action;
pub use bowers::Bowers;
pub use engine::Euchre;
pub use event::Event;
pub use making::Making;
pub use view::View;

use crate::table::{self, Phase};
use misdeal::{CardSet, Spec, Suit};
use rules::Rules;

/// All that the harness knows about Euchre.
pub fn spec() -> Spec<Euchre> {
    bots::declare(without_bots())
}

/// All but its own bots and skews.
pub(crate) fn without_bots() -> Spec<Euchre> {
    let spec = table::spec("euchre", &[Phase::Bidding, Phase::Discarding])
        .phase("bidding", &["playing", "scoring"]);
    let spec =
        Suit::ALL.into_iter().fold(spec, |spec, suit| spec.synonym(suit.name(), &suit.to_string()));
    playable(spec)
        .simultaneous(&[])
        .laws(laws::all())
        .situations(situations::all())
        .referee::<referee::EuchreReferee>()
        .save()
        .secrets(|game, zone, cards| match zone.name {
            "discard" => game.discard = cards.first().copied(),
            _ => game.table.put(zone, cards),
        })
        .client(View::update)
        .predict(View::predict)
        .fair_deals()
}

/// Adds what it takes to play a match, with or without a bug, but nothing that judges it.
pub(crate) fn playable(spec: Spec<Euchre>) -> Spec<Euchre> {
    start::declare(Rules::declare(spec))
        .actions(Action::all(engine::PACK))
        .never_legal(Action::all(CardSet::FULL))
        .bugs(bugs::all())
}
