//! `secrets`, by swapping. The engine shows a view as it would be if two unseen cards had changed places,
//! and that must be the same view.
//!
//! A Rust game that has `.secrets(..)` has all its hidden cards moved at once instead, in its own types.

use super::leak;
use super::needs::Fit;
use super::probe::{Finding, Probe, Question, view_in};
use crate::contract::Rng;
use crate::engine::contrast::{CONFIRMATIONS, differences, fields_of, view_difference};
use crate::engine::fault::SECRETS;
use crate::engine::{Lying, Outlook, Request, Viewer, is_same_zone};
use crate::laws::Checked;
use crate::spec::About;
use serde_json::Value as Json;

const SWAPS: usize = 3;

pub(super) fn needs(about: &About) -> Fit {
    Fit::moot_unless(about.tested.swaps && leak::needs_views(about) == Fit::Runs)
}

pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let viewers = leak::viewers_due(probe);
    for Outlook { viewer, unseen, .. } in probe.outlooks(&viewers) {
        if unseen.first().map(|it| it.0) == unseen.last().map(|it| it.0) {
            continue;
        }
        let swaps = [(); SWAPS].map(|()| choose(&unseen, &mut probe.rng));
        let plain = Request::View(viewer, None);
        let requests = swaps.map(|cards| Request::View(viewer, Some(cards.map(|it| it.0))));
        let requests = [plain.clone()].into_iter().chain(requests).chain([plain]).collect();
        probe.ask(requests, move |answers, _, position| {
            let views = Vec::from_iter(answers.iter().map(|it| view_in(it, position.about)));
            judge(viewer, swaps, &views)
        });
    }
}

/// Two cards that differ, from two zones if there are two.
fn choose(unseen: &[Lying], rng: &mut Rng) -> [Lying; 2] {
    let one = *rng.pick(unseen);
    let mut others = Vec::from_iter(unseen.iter().filter(|it| it.0 != one.0));
    if others.iter().any(|it| !is_same_zone(it.1, one.1)) {
        others.retain(|it| !is_same_zone(it.1, one.1));
    }
    [one, **rng.pick(&others)]
}

/// `views` has the view as it is, with each swap, and as it is again. An engine that can't make one gives null.
fn judge(viewer: Viewer, swaps: [[Lying; 2]; SWAPS], views: &[Json]) -> Checked<Finding> {
    let (plain, again, mut finding) = (&views[0], &views[SWAPS + 1], Finding::Idle);
    for (cards, swapped) in swaps.into_iter().zip(&views[1..]) {
        if swapped.is_null() || plain.is_null() {
            continue;
        }
        let mut places = differences(plain, swapped);
        places.retain(|place| plain.pointer(place) == again.pointer(place));
        if !places.is_empty() {
            return Ok(Finding::Ask(confirm(
                viewer,
                cards,
                [plain.clone(), swapped.clone()],
                places,
            )));
        }
        finding = Finding::Held;
    }
    Ok(finding)
}

/// What varies by itself, such as the order of a set, is no difference.
fn confirm(viewer: Viewer, cards: [Lying; 2], views: [Json; 2], places: Vec<String>) -> Question {
    let both = [None, Some(cards.map(|it| it.0))].map(|swap| Request::View(viewer, swap));
    let requests = both.into_iter().cycle().take(2 * CONFIRMATIONS).collect();
    Question::new(requests, move |answers, _, position| {
        let again = Vec::from_iter(answers.iter().map(|it| view_in(it, position.about)));
        let is_steady = |place: &&String| {
            let mut pairs = again.iter().zip(views.iter().cycle());
            pairs.all(|(now, then)| now.pointer(place) == then.pointer(place))
        };
        let mut steady = Vec::from_iter(places.iter().filter(is_steady));
        steady.dedup_by_key(|place| fields_of(place));
        // A place that is accepted must not hide another.
        for place in steady {
            let difference = view_difference(place, views.each_ref());
            let leak = leak::of_swap(viewer, cards, &difference, position.about);
            position.overlook(leak::unless_guessed(leak, viewer, &cards).of_law(SECRETS))?;
        }
        Ok(Finding::Held)
    })
}
