//! `secrets`, by reading. Where an engine shuffles for itself, no place in a view may name hidden cards
//! by where they lie.
//!
//! Views are kept as the match goes, and read once it is over, since a verdict takes other matches.

// From the bottom. Each imports only from those before it.
mod clues;
mod text;

mod words;

mod lexicon;

mod hearing;

use super::leak;
use super::needs::Fit;
use super::probe::Probe;
use crate::contract::{Setup, spelling::quoted};
use crate::engine::contrast::{fields_of, laid_out};
use crate::engine::{Glimpse, Lying, Onlookers, Outings, Viewer};
use crate::laws::Broken;
use crate::spec::About;
use clues::zones_of;
use hearing::{Charge, Hearing, Naming, Ruling};
use lexicon::Lexicon;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// A place that fits its clues by less luck than this is not worth a hearing.
const FEWEST_BITS: f64 = 0.2;
const MOST_GLIMPSES: usize = 4096;
/// Options with many values would otherwise make ever more of them.
const MOST_HEARINGS: usize = 128;
const MOST_CARDS_SHOWN: usize = 6;

pub(super) fn needs(about: &About) -> Fit {
    // Only playing shows whether a Rust game by itself asks for a seed.
    let may_shuffle = about.tested.deals_itself || !about.is_outside();
    Fit::moot_unless(may_shuffle && leak::needs_views(about) == Fit::Runs)
}

pub(super) fn probe(probe: &mut Probe<'_, '_>) {
    let position = &probe.position;
    let viewers = match position.conditions.onlookers {
        _ if position.glimpses.to_read.len() >= MOST_GLIMPSES => return,
        Some(Onlookers::One(viewer)) => vec![viewer],
        Some(Onlookers::All) => position.seating.seats().map(Viewer::At).collect(),
        None if probe.attempt > 0 || !position.recent.has_seed => return,
        None => leak::viewers_due(probe),
    };
    for outlook in probe.outlooks(&viewers) {
        probe.glimpse(outlook, |glimpse, glimpses| glimpses.to_read.push(glimpse));
    }
}

/// What has been found out about one engine's views, so that no match needs to find it out again.
#[derive(Default)]
pub(crate) struct ViewReader {
    /// By the planted bug.
    lexicons: Mutex<BTreeMap<Option<usize>, Arc<Lexicon>>>,
    /// The latest last. One is taken out while it goes on.
    hearings: Mutex<Vec<Hearing>>,
}

/// A match whose glimpses are read.
pub(crate) struct Sitting<'s> {
    pub about: &'s About,
    pub bug: Option<usize>,
    /// The engine's usual set-up, and then the match's own.
    pub setups: [&'s Setup; 2],
    pub outings: Outings<'s>,
}

/// No lock is held while an engine plays. Two threads may both find something out, and they find the same.
fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ViewReader {
    /// Gives each leak in a view. Gives no verdict if it can't be read, or hides nothing, or the time is up.
    pub fn read(&self, glimpse: &Glimpse, sitting: &Sitting<'_>) -> Option<Vec<Broken>> {
        let lexicon = self.lexicon(sitting)?;
        let (mut suspects, mut leaks) = (Naming::all_in(glimpse, &lexicon), Vec::new());
        suspects.retain(|_, naming| naming.bits() >= FEWEST_BITS);
        for (place, naming) in suspects {
            let rule = |setup: &Setup| {
                let (viewer, is_of_first_deals) = (glimpse.outlook.viewer, glimpse.deal <= 1);
                let charge =
                    Charge { bug: sitting.bug, setup: setup.clone(), viewer, is_of_first_deals };
                self.with_hearing(charge, |it| {
                    it.rule((&place, &naming), (sitting.about, &lexicon), sitting.outings)
                })
            };
            // A place may be filled in only under some option.
            let ruling = match rule(sitting.setups[0])? {
                Ruling::Silent => rule(sitting.setups[1])?,
                ruling => ruling,
            };
            if let Ruling::Leaks(others) = ruling {
                leaks.push((place, naming, others));
            }
        }
        // The place that tells most is the leak itself, and not the whole view around it.
        leaks.sort_by_key(|(place, naming, _)| {
            Reverse(((naming.bits() * 1024.0) as u64, place.len()))
        });
        let mut told: Vec<Broken> = Vec::new();
        for (place, naming, others) in &leaks {
            let named = naming.lying(&glimpse.outlook);
            let leak = blame(glimpse, place, (&named, others), sitting.about);
            let is_around = |known: &Broken| known.0.detail.starts_with(&leak.0.detail);
            told.extend((!told.iter().any(is_around)).then_some(leak));
        }
        let is_judged = lexicon.is_learnt() && !glimpse.outlook.unseen.is_empty();
        (is_judged || !told.is_empty()).then_some(told)
    }

    fn lexicon(&self, sitting: &Sitting<'_>) -> Option<Arc<Lexicon>> {
        let known = locked(&self.lexicons).get(&sitting.bug).cloned();
        known.or_else(|| {
            let learnt = Lexicon::learn(sitting.about, sitting.setups[0], sitting.outings)?;
            Some(locked(&self.lexicons).entry(sitting.bug).or_insert(learnt.into()).clone())
        })
    }

    fn with_hearing<T>(&self, charge: Charge, go_on: impl FnOnce(&mut Hearing) -> T) -> T {
        let known = locked(&self.hearings).extract_if(.., |it| it.charge == charge).next();
        let mut hearing = known.unwrap_or_else(|| Hearing::new(charge));
        let outcome = go_on(&mut hearing);
        let mut hearings = locked(&self.hearings);
        if hearings.len() >= MOST_HEARINGS {
            hearings.remove(0);
        }
        hearings.push(hearing);
        outcome
    }
}

/// `QS 4H, in East's hand`
fn listed(cards: &[Lying], about: &About) -> String {
    let mut names = Vec::from_iter(cards.iter().map(|(card, _)| about.card_name(*card)));
    names.dedup();
    if names.len() > MOST_CARDS_SHOWN + 1 {
        let rest = names.split_off(MOST_CARDS_SHOWN);
        names.push(format!("and {} more", rest.len()));
    }
    let zones = Vec::from_iter(zones_of(cards).iter().map(ToString::to_string));
    format!("{}, in {}", names.join(" "), zones.join(" and "))
}

fn blame(
    glimpse: &Glimpse,
    place: &str,
    named: (&[Lying], &[Vec<Lying>]),
    about: &About,
) -> Broken {
    let ((here, others), viewer) = (named, glimpse.outlook.viewer);
    let other = others.iter().find(|it| *it != here).map(|it| listed(it, about));
    let found = format!(
        "that its {} names {}, and in another deal {}",
        quoted(&words::shown(place)),
        listed(here, about),
        other.unwrap_or_default()
    );
    let expected = format!("{}'s view not to tell where any unseen card lies", viewer.name());
    // A key that is a card has its holder after it.
    let fields = fields_of(place.split('=').next().unwrap_or(place));
    let word = format!("{}:", fields.rsplit('.').next().unwrap_or_default());
    // A swap that finds the same leak gives it this kind, and one leak is one cause.
    let broken = Broken::of_kind("other-view", expected, found).detail(fields);
    let broken = broken.leaked(viewer.name(), vec![laid_out(&glimpse.view)], &word);
    leak::unless_guessed(broken.advice(leak::view_advice(about)), viewer, here)
}
