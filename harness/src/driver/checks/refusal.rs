//! A listed action is accepted. Any other is refused, and changes nothing.

use crate::contract::{Refusal, Seat};
use crate::driver::engine::{Engine, Tried};
use crate::driver::position::Position;
use crate::laws::{Broken, Check, Checked};
use crate::spec::About;
use std::fmt::Display;

#[cold]
pub(crate) fn listed_but_refused(
    seat: Seat,
    action: &dyn Display,
    refusal: &Refusal,
    about: &About,
) -> Broken {
    let how = if about.samples_actions { "judged" } else { "listed as" };
    let expected = format!("`{seat} {action}`, which is {how} legal, to be accepted");
    Broken::new(expected, format_args!("a refusal: {}", refusal.told_to(seat))).of(Check::Actions)
}

/// `accepted` puts an acceptance in the terms of the engine's author.
pub(super) fn check_refusal(
    tried: Tried,
    seat: Seat,
    action: &dyn Display,
    accepted: impl FnOnce() -> Broken,
) -> Checked<Refusal> {
    match tried {
        Tried::Refused(refusal) => Ok(refusal),
        Tried::Accepted => Err(accepted()),
        Tried::Changed(change) => {
            Err(Broken::new(format_args!("refusing `{seat} {action}` to change nothing"), change))
        }
    }
}

/// [`check_refusal`], for a Rust game.
pub(super) fn check_unlisted<E: Engine>(
    tried: Tried,
    seat: Seat,
    action: &dyn Display,
    position: &Position<'_, E>,
) -> Checked<Refusal> {
    let accepted = || {
        let on_turn = position.status.turn.seats().contains(seat);
        let (why, advice) = match position.about.samples_actions {
            true => (
                "is judged illegal",
                "refuse it in `apply`, or mend the judge in `.sampled_actions(..)`",
            ),
            false => (
                "is not listed as legal",
                "refuse it in `apply`, or list it in `legal`; if the legal actions are too many, see `.sampled_actions(..)`",
            ),
        };
        let why = if on_turn { why } else { "is out of turn" };
        let expected = format!("`{seat} {action}`, which {why}, to be refused");
        let broken = Broken::new(expected, "that `apply` accepts it");
        if on_turn { broken.advice(advice) } else { broken }
    };
    check_refusal(tried, seat, action, accepted).map_err(|broken| broken.of(Check::Actions))
}
