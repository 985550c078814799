//! Part of `secrets` that needs `.secrets(..)`: cards hidden from a seat reach neither its view, its choices nor its events.

use super::moment::Moment;
use super::state::State;
use crate::checks::leak;
use crate::contract::{Card, Event, Game, Rng, Seat, Seats, Table, Zone};
use crate::engine::difference::{other_legal, same_actions, texts};
use crate::engine::{Difference, Position, Viewer, lying};
use crate::laws::{Broken, Verdict};
use std::fmt::Display;

const ROUNDS_PER_AUDIT: u32 = 4;

pub(super) struct Secrets<G: Game> {
    /// A copy's, or the one before the last step.
    other_table: Table,
    /// The cards that a viewer can't see, and the zones that they lie in, each with how many it holds.
    cards: Vec<Card>,
    hidden: Vec<(Zone, usize)>,
    legal: Vec<G::Action>,
}

impl<G: Game> Secrets<G> {
    pub fn new() -> Secrets<G> {
        let (other_table, cards, hidden, legal) = Default::default();
        Secrets { other_table, cards, hidden, legal }
    }

    pub fn check(
        &mut self,
        moment: &Moment<'_, G>,
        position: &Position<'_>,
        rng: &mut Rng,
    ) -> Option<Verdict> {
        let (Position { seating, table, .. }, state) = (position, &moment.state);
        let (put, seated) = (state.spec.probes.rearrange?, seating.all());
        let audited = Viewer::At(seating.seat(rng.below(seating.count() as u32) as usize));
        // A zone that `put` passes over is passed over every time, so a sample soon shows it.
        let audits = rng.one_in(ROUNDS_PER_AUDIT) || position.is_deep();
        let mut copy = state.clone();
        self.cards.reserve(table.all_cards().len());
        let verdict = Viewer::all(seated, position.about).try_for_each(|viewer| {
            self.cards.clear();
            self.hidden.clear();
            for (zone, cards) in hidden_from(table, viewer, seated) {
                self.cards.extend_from_slice(cards);
                self.hidden.push((zone, cards.len()));
            }
            rng.stir(&mut self.cards);
            copy.clone_from(state);
            share_out(&self.cards, &self.hidden)
                .for_each(|(zone, it)| put(&mut copy.game, zone, it));
            if audits && viewer == audited {
                self.check_rearranged(&copy, (viewer, seated))?;
            }
            match state.view_difference(&copy, viewer) {
                Some(change) => Err(leak_in_view(state, position, viewer, change)),
                None if viewer == Viewer::At(position.chooser) => {
                    self.check_choices(moment, position, &copy)
                }
                None => Ok(()),
            }
        });
        let verdict = verdict.and_then(|()| self.check_events(moment, position));
        let hides_any = table.zones().any(|(zone, _)| !(seated - zone.viewers).is_empty());
        (hides_any || verdict.is_err()).then_some(verdict)
    }

    /// A `put` that did nothing would make this probe pass whatever leaked.
    fn check_rearranged(
        &mut self,
        copy: &State<'_, G>,
        (viewer, seated): (Viewer, Seats),
    ) -> Verdict {
        copy.lay_out_for(&mut self.other_table, false, viewer.seat().into_iter().collect());
        let sum = |cards: &[Card]| {
            cards.iter().fold(0u64, |sum, card| {
                sum.wrapping_add((1 + u64::from(card.0 / 64)).rotate_left(card.0.into()))
            })
        };
        let mut now = hidden_from(&self.other_table, viewer, seated);
        for (zone, put) in share_out(&self.cards, &self.hidden) {
            if now.next().is_none_or(|(_, held)| sum(held) != sum(put)) {
                let expected = format!("{zone} to hold the cards that the probe put there");
                let advice = "the function given to `.secrets(..)` must handle every zone that some seat can't see";
                return Err(
                    Broken::of_kind("cards-not-put", expected, "other cards").advice(advice)
                );
            }
        }
        Ok(())
    }

    fn check_choices(
        &mut self,
        moment: &Moment<'_, G>,
        position: &Position<'_>,
        copy: &State<'_, G>,
    ) -> Verdict {
        if moment.legal.is_empty() {
            return Ok(());
        }
        if position.about.tested.lists_some {
            // Which of them are listed may hang on anything, but not whether they are legal.
            self.legal.clone_from(&moment.legal);
            self.legal.retain(|action| copy.is_legal(position.actor, action) == Some(true));
        } else {
            copy.legal(position.actor, &mut self.legal);
        }
        if same_actions(&mut self.legal, &moment.legal) {
            return Ok(());
        }
        let advice = format!("offer actions only by what {} can see", position.chooser.name());
        Err(other_legal(position.actor, &texts(&moment.legal), &texts(&self.legal)).advice(advice))
    }

    fn check_events(&mut self, moment: &Moment<'_, G>, position: &Position<'_>) -> Verdict {
        let (table, mut before_is_shown) = (&position.table, false);
        // Seats are mostly told of the same card, so its viewers are looked up once.
        let mut last: Option<(Card, Seats)> = None;
        for event in moment.events.iter().filter(|it| !moment.state.announces(it)) {
            for seat in position.seating.seats() {
                let Some(told) = moment.state.patch.seen_by(event, seat) else { continue };
                self.cards.clear();
                told.cards(&mut self.cards);
                for card in self.cards.iter().copied() {
                    last = last.filter(|(known, _)| *known == card);
                    let (_, seats) = last.get_or_insert_with(|| (card, viewers(table, card)));
                    if seats.contains(seat) {
                        continue;
                    }
                    if !std::mem::replace(&mut before_is_shown, true) {
                        moment.before.lay_out(&mut self.other_table, false);
                    }
                    if !viewers(&self.other_table, card).contains(seat) {
                        let name = position.about.card_name(card);
                        return Err(told_too_much(seat, &told, &name).cards([card]));
                    }
                }
            }
        }
        Ok(())
    }
}

/// Names two cards that are enough to change the view, if any two are.
#[cold]
fn leak_in_view<G: Game>(
    state: &State<'_, G>,
    position: &Position<'_>,
    viewer: Viewer,
    change: Difference,
) -> Broken {
    let (about, seated) = (position.about, position.seating.all());
    let hidden =
        Vec::from_iter(lying(&position.table).filter(|it| !viewer.is_among(it.1.viewers, seated)));
    // Of a card that has copies, one that the viewer sees might be swapped.
    let is_seen = |card: Card| {
        lying(&position.table).any(|it| it.0 == card && viewer.is_among(it.1.viewers, seated))
    };
    let pairs = (0..hidden.len()).flat_map(|one| (0..one).map(move |other| [other, one]));
    let mut pairs =
        pairs.map(|pair| pair.map(|it| hidden[it])).filter(|it| !it.iter().any(|it| is_seen(it.0)));
    let narrowed = pairs.find_map(|pair| {
        Some((state.view_difference(&state.swapped(pair.map(|it| it.0))?, viewer)?, pair))
    });
    let (found, cards, change) = match narrowed.filter(|it| it.0.place == change.place) {
        Some((change, pair)) => {
            (format!("that then {change}{}", leak::holders(&pair, about)), pair.into(), change)
        }
        None => (format!("that then {change}"), Vec::new(), change),
    };
    let expected = format!(
        "{}'s view to stay the same when cards hidden from it change places",
        viewer.name()
    );
    let broken =
        change.broken(expected, found).kind("other-view").leaked(viewer.name(), change.sides, "");
    broken.advice(leak::view_advice(about)).cards(cards.into_iter().map(|it| it.0))
}

#[inline]
fn hidden_from(
    table: &Table,
    viewer: Viewer,
    seated: Seats,
) -> impl Iterator<Item = (Zone, &[Card])> {
    table.zones().filter(move |(zone, _)| !viewer.is_among(zone.viewers, seated))
}

/// Gives each of the zones as many of the cards as it holds now.
#[inline]
fn share_out<'c>(
    mut cards: &'c [Card],
    zones: &[(Zone, usize)],
) -> impl Iterator<Item = (Zone, &'c [Card])> {
    zones.iter().map(move |(zone, count)| {
        let share;
        (share, cards) = cards.split_at(*count);
        (*zone, share)
    })
}

/// The seats that can see some copy of a card.
#[inline]
fn viewers(table: &Table, card: Card) -> Seats {
    let places = table.all_cards().iter().enumerate().filter(|(_, held)| **held == card);
    places.filter_map(|(place, _)| Some(table.zone_at(place)?.viewers)).collect()
}

#[cold]
fn told_too_much(seat: Seat, event: &dyn Display, card: &str) -> Broken {
    let expected = format!("{} to be told only of cards that it can see", seat.name());
    let advice = "hide the card in `Event::seen_by`, or show it in a zone that this seat may see; if one step shows it and takes it back, declare that with `.announces(..)`";
    Broken::of_kind("event-names-card", expected, format_args!("`{event}`, which names {card}"))
        .advice(advice)
        .leaked(seat.name(), vec![event.to_string()], card)
}
