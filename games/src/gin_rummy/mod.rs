//! Gin Rummy: two players draw and discard until one can knock, and the deadwood decides.

mod action;
mod bots;
mod bugs;
mod engine;
mod event;
mod laws;
mod melds;
mod referee;
mod rules;
mod scoring;
mod situations;
mod start;
mod view;
mod wording;

pub use action::Action;
pub use engine::GinRummy;
pub use event::{Call, Event, Way};
pub use melds::deadwood;
pub use view::View;

use crate::draw::{self, Phase, Phase::*};
use misdeal::Spec;
use rules::Rules;

const PHASES: [(Phase, &[Phase]); 6] = [
    (Dealing, &[Opening, Drawing, Discarding]),
    (Opening, &[Drawing, Discarding]),
    (Drawing, &[Discarding]),
    (Discarding, &[Drawing, Choosing, Scoring]),
    (Choosing, &[Discarding, Scoring]),
    (Scoring, &[Dealing, Over]),
];

/// All that the harness knows about Gin Rummy.
pub fn spec() -> Spec<GinRummy> {
    bots::declare(playable(draw::spec("gin_rummy", &PHASES)))
        .synonym("gin", "knock")
        .simultaneous(&[])
        .leeway(GinRummy::leeway)
        .laws(laws::all())
        .target("target")
        .symmetric_seats()
        .situations(situations::all())
        .referee::<referee::GinRummyReferee>()
        .client(View::update)
}

/// Adds what it takes to play a match, with or without a bug, but nothing that judges it.
pub(crate) fn playable(spec: Spec<GinRummy>) -> Spec<GinRummy> {
    start::declare(Rules::declare(spec)).actions(Action::all()).bugs(bugs::all())
}
