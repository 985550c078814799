//! `actions` and `engine-refuses`: a listed action is accepted. Any other is refused, and changes nothing.

use super::needs::{self, Fit};
use super::offers;
use super::probe::{Finding, Probe, Question};
use crate::contract::{Refusal, Seat, Turn};
use crate::engine::difference::verb;
use crate::engine::{Answer, Position, Request};
use crate::laws::{Broken, Checked};
use crate::spec::About;
use smol_str::SmolStr;
use std::fmt::Display;

const SEEDS_PER_SPOT: u64 = 24;
const TURNS_PER_PROBE: u32 = 44;
/// Where an engine lists no actions, only its refusals show what it allows.
const TURNS_PER_PROBE_UNLISTED: u32 = 2;
const DEALS_PER_PROBE: u32 = 4;

pub(super) fn needs_outside(about: &About) -> Fit {
    needs::outside(about).and(Fit::given(about.tested.refuses, needs::REFUSE.how(about)))
}

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let about = probe.about();
    // A game that declares its actions is offered every one, which leaves none to choose.
    let is_covered = about.tested.declares_actions && !about.is_outside();
    if !is_covered && let optional @ [_, ..] = &probe.leader.optional()[..] {
        probe.position.last_optional = Some(probe.rng.pick(optional).1.clone());
    }
    let one_in = match probe.position.status.turn {
        // Until a seat has acted there is no deal to be over.
        Turn::Chance if probe.position.counts.decisions == 0 => return,
        Turn::Chance | Turn::Table => DEALS_PER_PROBE,
        Turn::Over(_) => 1,
        _ if about.tested.lists_some => TURNS_PER_PROBE_UNLISTED,
        _ => TURNS_PER_PROBE,
    };
    if !is_covered && (probe.samples(1, one_in) || probe.position.aim.picks(SEEDS_PER_SPOT)) {
        let mut offers = offers::illegal_ones(probe);
        let Position { status, overlooked, .. } = &probe.position;
        // A process that takes one must be sent its match again, so a match offers it no more of that kind.
        offers.retain(|(seat, action)| {
            let kind = || acceptance(action, status.turn.seats().contains(*seat));
            overlooked.faults.iter().all(|it| it.law != probe.law || it.kind != kind())
        });
        probe.questions.extend(offers.into_iter().map(|it| offer(probe.position, it.0, it.1)));
    }
}

/// Holds that the engine refuses an action that isn't legal at this position, and stays as it is.
pub(crate) fn offer(position: &Position<'_>, seat: Seat, action: SmolStr) -> Question {
    let is_on_turn = position.status.turn.seats().contains(seat);
    Question::new(vec![Request::Try(seat, action.clone())], move |mut answers, _, position| {
        judge(answers.remove(0), seat, &action, is_on_turn, position.about).map(|_| Finding::Held)
    })
}

/// Judges the answer to an action that isn't legal, and gives the refusal.
#[inline]
pub(crate) fn judge(
    answer: Answer,
    seat: Seat,
    action: &dyn Display,
    is_on_turn: bool,
    about: &About,
) -> Checked<Refusal> {
    match answer {
        Answer { refused: None, .. } => Err(accepted(seat, &action.to_string(), is_on_turn, about)),
        Answer { change: Some(change), .. } => {
            Err(change
                .broken(format_args!("refusing `{seat} {action}` to change nothing"), &change))
        }
        Answer { refused: Some(refusal), .. } => Ok(refusal),
    }
}

fn acceptance(action: &str, is_on_turn: bool) -> String {
    format!("accepts-{}-{}", if is_on_turn { "illegal" } else { "out-of-turn" }, verb(action))
}

#[cold]
fn accepted(seat: Seat, action: &str, is_on_turn: bool, about: &About) -> Broken {
    let (why, advice) = match (is_on_turn, about.tested.lists_some) {
        (false, _) => ("is out of turn", None),
        (true, true) => (
            "is judged illegal",
            Some("refuse it in `apply`, or mend the judge in `.sampled_actions(..)`"),
        ),
        (true, false) => (
            "is not listed as legal",
            Some(
                "refuse it in `apply`, or list it in `legal`; if the legal actions are too many, see `.sampled_actions(..)`",
            ),
        ),
    };
    let expected = format!("`{seat} {action}`, which {why}, to be refused");
    let found = about.advice("that `apply` accepts it", "that the engine accepts it");
    let broken = Broken::of_kind(&acceptance(action, is_on_turn), expected, found);
    advice.into_iter().filter(|_| !about.is_outside()).fold(broken, Broken::advice)
}

#[cold]
pub(crate) fn listed_but_refused(
    seat: Seat,
    action: &dyn Display,
    refusal: &Refusal,
    about: &About,
) -> Broken {
    let how = if about.tested.lists_some { "judged" } else { "listed as" };
    let expected = format!("`{seat} {action}`, which is {how} legal, to be accepted");
    let kind = format!("refuses-legal-{}", verb(&action.to_string()));
    Broken::of_kind(&kind, expected, format_args!("a refusal: {}", refusal.told_to(seat)))
}
