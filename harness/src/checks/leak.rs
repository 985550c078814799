//! What the ways of looking for a leak share: whose views are asked for, and the words for what they find.

use super::needs::{self, Fit};
use super::probe::Probe;
use crate::contract::Card;
use crate::engine::fault::unclear_zone;
use crate::engine::{Difference, Lying, Part, Viewer};
use crate::laws::Broken;
use crate::spec::About;

const POSITIONS_PER_LOOK: u32 = 24;
/// `deep` asks for every view in so many of a match's deals.
const DEEP_DEALS: u64 = 2;

/// Views to compare, and somebody to say who sees which cards.
pub(super) fn needs_views(about: &About) -> Fit {
    Fit::declared(about, about.tested.compares_views, ".views()", needs::VIEW.how(about))
        .and(match about.reference {
        Some(it) => Fit::given(it.shows_zones, "`zones` in the reference, to say who sees which cards, or a further run with --laws-only"),
        None => needs::zones(about),
    })
}

/// At each spot, and now and then between them: the seat that chooses, and somebody else.
pub(super) fn viewers_due(probe: &mut Probe<'_, '_>) -> Vec<Viewer> {
    let position = &probe.position;
    let chooser = Viewer::At(position.chooser);
    let mut viewers = Vec::from_iter(Viewer::all(position.seating.all(), position.about));
    viewers.retain(|it| *it != chooser);
    probe.rng.shuffle(&mut viewers);
    viewers.insert(probe.rng.below(2).min(viewers.len() as u32) as usize, chooser);
    let is_due = probe.rng.one_in(POSITIONS_PER_LOOK) || position.aim.has_news();
    if !(position.is_deep() && (position.counts.deals <= DEEP_DEALS || probe.attempt > 0)) {
        viewers.truncate(if is_due { 2 } else { 0 });
    }
    viewers
}

pub(crate) fn view_advice(about: &About) -> String {
    let fix = "build the view only from cards that have been shown to whoever gets it";
    with_exception(fix, about)
}

fn with_exception(fix: &str, about: &About) -> String {
    match (about.is_process(), about.reference) {
        (false, _) => format!("{fix}; if the rules do tell this, show it in a zone or a counter"),
        (true, None) => {
            format!("{fix}; if the rules do tell this, say so with `seen_by` on the zone")
        }
        (true, Some(_)) => fix.into(),
    }
}

/// Follows what was found.
pub(crate) fn holders(cards: &[Lying], about: &About) -> String {
    let lies = |(card, zone): &Lying| format!("{} is in {zone}", about.card_name(*card));
    format!("{HOLDERS}{}", Vec::from_iter(cards.iter().map(lies)).join(", and "))
}

pub(crate) const HOLDERS: &str = "; in the match itself, ";

/// The fault, where something that reaches a viewer changes when two cards change places.
pub(super) fn of_swap(
    viewer: Viewer,
    cards: [Lying; 2],
    difference: &Difference,
    about: &About,
) -> Broken {
    let (name, [one, other]) = (viewer.name(), cards.map(|(card, _)| about.card_name(card)));
    let expected = match difference.part == Part::Choice && about.is_process() {
        true => format!("{name}'s bot to choose the same wherever {one} and {other} lie, unseen"),
        false => format!("{name} to learn nothing of where {one} and {other} lie, unseen"),
    };
    let advice = match difference.part {
        Part::Refusal => "word a refusal only from what the seat can see".into(),
        Part::Events => {
            "hide it in `Event::seen_by`; if the rules announce it, declare that with `.announces(..)`".into()
        }
        Part::Actions => with_exception("offer actions only by what the seat can see", about),
        Part::Choice if about.is_process() => {
            with_exception("have the bot read only what its seat can see", about)
        }
        _ => view_advice(about),
    };
    let found = format!("that {difference}{}", holders(&cards, about));
    difference.broken(expected, found).advice(advice).leaked(name, difference.sides.clone(), "")
}

/// The leak, with its cards, unless nothing said who sees the zone that one of them lies in.
pub(super) fn unless_guessed(leak: Broken, viewer: Viewer, cards: &[Lying]) -> Broken {
    match cards.iter().find(|(_, zone)| zone.is_guessed) {
        Some((_, zone)) => unclear_zone(&viewer.name(), zone.name),
        None => leak.cards(cards.iter().map(|(card, _): &(Card, _)| *card)),
    }
}
