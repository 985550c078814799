//! Part of `secrets` that needs `.secrets(..)`: cards hidden from a seat reach neither its view, its choices nor its events.

use super::moment::Moment;
use super::state::State;
use crate::contract::{Card, Event, Game, Rng, Seat, Seats, Table, Zone};
use crate::engine::Position;
use crate::engine::difference::{other_legal, same_actions, texts};
use crate::laws::{Broken, Verdict};
use std::fmt::Display;

const ROUNDS_PER_AUDIT: u32 = 4;

pub(super) struct Secrets<G: Game> {
    /// A copy's, or the one before the last step.
    other_table: Table,
    cards: Vec<Card>,
    legal: Vec<G::Action>,
}

impl<G: Game> Secrets<G> {
    pub fn new() -> Secrets<G> {
        Secrets { other_table: Table::default(), cards: Vec::new(), legal: Vec::new() }
    }

    pub fn check(
        &mut self,
        moment: &Moment<'_, G>,
        position: &Position<'_>,
        rng: &mut Rng,
    ) -> Option<Verdict> {
        let (Position { seating, table, .. }, state) = (position, &moment.state);
        let (put, views) = (state.spec.probes.rearrange?, state.spec.probes.views.as_ref()?);
        let audited = seating.seat(rng.below(seating.count() as u32) as usize);
        // A zone that `put` passes over is passed over every time, so a sample soon shows it.
        let audits = rng.one_in(ROUNDS_PER_AUDIT) || position.is_deep();
        let mut copy = state.clone();
        let verdict = seating.seats().try_for_each(|seat| {
            self.cards.clear();
            hidden_from(table, seat).for_each(|(_, it)| self.cards.extend_from_slice(it));
            rng.stir(&mut self.cards);
            copy.clone_from(state);
            share_out(&self.cards, table, seat)
                .for_each(|(zone, it)| put(&mut copy.game, zone, it));
            if audits && seat == audited {
                self.check_rearranged(&copy, table, seat)?;
            }
            if let Some(change) = views.difference(&state.view(seat), &copy.view(seat)) {
                let expected = format!(
                    "{}'s view to stay the same when cards hidden from it change places",
                    seat.name()
                );
                let advice =
                    "take them out of the view; if all may see them, show them in an open zone";
                return Err(change
                    .broken(expected, format_args!("that then {change}"))
                    .kind("other-view")
                    .advice(advice));
            }
            self.check_choices(moment, position, &copy, seat)
        });
        let verdict = verdict.and_then(|()| self.check_events(moment, position));
        let hides_any = seating.seats().any(|seat| hidden_from(table, seat).next().is_some());
        (hides_any || verdict.is_err()).then_some(verdict)
    }

    /// A `put` that did nothing would make this probe pass whatever leaked.
    fn check_rearranged(&mut self, copy: &State<'_, G>, table: &Table, seat: Seat) -> Verdict {
        copy.lay_out(&mut self.other_table, false);
        let sum = |cards: &[Card]| {
            cards.iter().fold(0u64, |sum, card| {
                sum.wrapping_add((1 + u64::from(card.0 / 64)).rotate_left(card.0.into()))
            })
        };
        let mut now = hidden_from(&self.other_table, seat);
        for (zone, put) in share_out(&self.cards, table, seat) {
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
        seat: Seat,
    ) -> Verdict {
        if seat != position.chooser || moment.legal.is_empty() {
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
        let advice = format!("these choices depend on cards that {} can't see", seat.name());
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

#[inline]
fn hidden_from(table: &Table, seat: Seat) -> impl Iterator<Item = (Zone, &[Card])> {
    table.zones().filter(move |(zone, _)| !zone.viewers.contains(seat))
}

/// Gives each zone that is hidden from a seat as many of the cards as it holds now.
#[inline]
fn share_out<'c>(
    mut cards: &'c [Card],
    table: &Table,
    seat: Seat,
) -> impl Iterator<Item = (Zone, &'c [Card])> {
    hidden_from(table, seat).map(move |(zone, hidden)| {
        let share;
        (share, cards) = cards.split_at(hidden.len());
        (zone, share)
    })
}

/// The seats that can see some copy of a card.
#[inline]
fn viewers(table: &Table, card: Card) -> Seats {
    table.zones().filter(|(_, cards)| cards.contains(&card)).map(|(zone, _)| zone.viewers).collect()
}

#[cold]
fn told_too_much(seat: Seat, event: &dyn Display, card: &str) -> Broken {
    let expected = format!("{} to be told only of cards that it can see", seat.name());
    let advice = "hide the card in `Event::seen_by`, or show it in a zone that this seat may see; if one step shows it and takes it back, declare that with `.announces(..)`";
    Broken::of_kind("event-names-card", expected, format_args!("`{event}`, which names {card}"))
        .advice(advice)
}
