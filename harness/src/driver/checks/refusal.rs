//! A listed action is accepted. Any other is refused, and changes nothing.

use crate::contract::{Refusal, Seat, Turn};
use crate::driver::engine::Tried;
use crate::laws::{Broken, Check, Checked};
use std::fmt::Display;

#[cold]
pub(crate) fn listed_but_refused(seat: Seat, action: &dyn Display, refusal: &Refusal) -> Broken {
    let expected = format!("`{seat} {action}`, which is listed as legal, to be accepted");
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
pub(super) fn check_unlisted(
    tried: Tried,
    seat: Seat,
    action: &dyn Display,
    turn: Turn,
) -> Checked<Refusal> {
    let accepted = || {
        let on_turn = turn.seats().contains(seat);
        let why = if on_turn { "is not listed as legal" } else { "is out of turn" };
        let expected = format!("`{seat} {action}`, which {why}, to be refused");
        let broken = Broken::new(expected, "that `apply` accepts it");
        let advice =
            "refuse it in `apply`, or list it in `legal`; an open-ended bid needs a ceiling";
        if on_turn { broken.advice(advice) } else { broken }
    };
    check_refusal(tried, seat, action, accepted).map_err(|broken| broken.of(Check::Actions))
}
