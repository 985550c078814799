//! Cribbage: two to four players lay away a crib, peg to 31 and count their hands, in a race to 121.
//!
//! It fits neither table, so it keeps its own cards and starts from [`Spec::new`].

mod action;
mod bots;
mod bugs;
mod engine;
mod event;
mod laws;
mod leeway;
mod phase;
mod pile;
mod referee;
mod rules;
mod scoring;
mod situations;
mod start;
mod view;
mod wording;

pub use action::Action;
pub use engine::Cribbage;
pub use event::{Event, Reason};
pub use pile::Pile;
pub use scoring::{crib_points, hand_points};
pub use view::View;

use misdeal::Spec;
use phase::Phase::{self, *};
use rules::Rules;

/// Reaching the target leads to `clearing` from wherever points are pegged.
const PHASES: [(Phase, &[Phase]); 7] = [
    (Dealing, &[Discarding]),
    (Discarding, &[Cutting]),
    (Cutting, &[Playing, Clearing]),
    (Playing, &[Collecting, Clearing]),
    (Collecting, &[Playing, Showing, Clearing]),
    (Showing, &[Clearing]),
    (Clearing, &[Dealing, Over]),
];

/// All that the harness knows about Cribbage.
pub fn spec() -> Spec<Cribbage> {
    let spec = PHASES.into_iter().fold(Spec::new("cribbage"), |spec, (phase, next)| {
        spec.phase(phase.name(), &Vec::from_iter(next.iter().map(|it| it.name())))
    });
    bots::declare(playable(spec))
        .synonym("crib", "discard")
        .synonym("peg", "play")
        .simultaneous(&["discarding"])
        .leeway(leeway::allowing)
        .laws(laws::all())
        .highest_wins()
        .target_at_once("target")
        .opener_moves_left()
        .symmetric_suits()
        .symmetric_seats()
        .situations(situations::all())
        .referee::<referee::CribbageReferee>()
        .save()
        .secrets(Cribbage::put)
        .announces(|event| matches!(event, Event::Go { .. }))
        .client(View::update)
        .fair_deals()
}

/// Adds what it takes to play a match, with or without a bug, but nothing that judges it.
pub(crate) fn playable(spec: Spec<Cribbage>) -> Spec<Cribbage> {
    start::declare(Rules::declare(spec)).actions(Action::all()).bugs(bugs::all())
}
