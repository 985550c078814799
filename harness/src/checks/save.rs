//! `save`: a state that is saved and restored is the same, and plays on the same.

use super::needs::{Fit, SAVE};
use super::probe::{Finding, Probe};
use crate::engine::{Difference, Origin, Pair, Position, Request, Viewer};
use crate::laws::Broken;
use crate::spec::About;

/// A process plays the rest of the deal again from each save, so even `deep` saves only some positions.
const POSITIONS_PER_SAVE: u32 = 4000;
const SEEDS_PER_SPOT: u64 = 96;
/// What only decides the ending, such as a target, is missed only in the last deal.
const SEEDS_PER_ENDING: u64 = 6;
const DEEP_POSITIONS_PER_SAVE: u32 = 6;
const POSITIONS_PER_VIEW: u32 = 8;

pub(super) fn needs(about: &About) -> Fit {
    Fit::declared(about, about.tested.saves, ".save()", SAVE.how(about))
}

#[inline]
pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let one_in =
        if probe.position.is_deep() { DEEP_POSITIONS_PER_SAVE } else { POSITIONS_PER_SAVE };
    let position = &probe.position;
    let is_saved = !position.about.is_process()
        || probe.rng.one_in(one_in)
        || position.aim.picks(SEEDS_PER_SPOT);
    let may_be_last = position.recent_steps() == Some(1)
        && (position.plan.seed.is_multiple_of(SEEDS_PER_ENDING) || position.is_deep());
    if is_saved || may_be_last {
        let (law, step) = (probe.law, position.counts.steps);
        probe.ask(vec![Request::Save], move |mut answers, _, _| {
            let origin = if is_saved { Origin::Saved } else { Origin::SavedLast };
            let origin = origin(answers.remove(0).text);
            Ok(Finding::Compare(Pair { law, step, origin, blame }))
        });
    }
    if probe.about().is_process() && probe.about().tested.compares_views {
        keep_views(probe, is_saved);
    }
}

/// A process's match is over by the time that a save is restored, so what it shows until the end of
/// that deal is asked for now: every seat's view at the save, and then one now and again.
fn keep_views(probe: &mut Probe<'_, '_>, is_saved: bool) {
    let Position { counts, seating, status, .. } = *probe.position;
    if is_saved {
        probe.position.saved_deal = Some(counts.deals + u64::from(probe.position.at_boundary()));
    }
    let is_watched = probe.position.saved_deal == Some(counts.deals) && probe.attempt == 0;
    if status.turn.seats().is_empty()
        || !(is_saved || is_watched && probe.rng.one_in(POSITIONS_PER_VIEW))
    {
        return;
    }
    let one = seating.seat(probe.rng.below(seating.count() as u32) as usize);
    let seats = Vec::from_iter(seating.seats().filter(|seat| is_saved || *seat == one));
    probe.ask(
        seats.iter().map(|it| Request::View(Viewer::At(*it), None)).collect(),
        move |answers, _, position| {
            if let Some(logged) = position.log.last_mut().filter(|last| last.number == counts.steps)
            {
                logged.views =
                    seats.into_iter().zip(answers.into_iter().map(|it| it.text)).collect();
            }
            Ok(Finding::Idle)
        },
    );
}

fn blame(_: &Pair, difference: &Difference, _: &About) -> Broken {
    let found = format!("that afterwards {difference}");
    let broken = difference.broken("a state to be the same when saved and read back", found);
    broken.advice("look for a field that saving leaves out, or that restoring passes over")
}
