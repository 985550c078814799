//! What seats see: `secrets` holds that it is no more than it should be, and `client` no less.

use crate::contract::{Card, Event, Game, Rng, Seat, Seats, Table, Zone};
use crate::driver::difference::{action_lists_differ, same_actions};
use crate::driver::play::{Match, Step};
use crate::laws::{Broken, Verdict};
use crate::spec::Likeness;
use std::fmt::Display;

impl<G: Game> Match<'_, G> {
    pub(super) fn probe_secrets(&mut self, rng: &mut Rng) -> Option<Verdict> {
        let probes = &self.book.spec.probes;
        let (put, views) = (probes.rearrange?, probes.views.as_ref()?);
        self.table.lay_out(&self.game, false);
        let audited = self.seating.seat(rng.below(self.seating.count() as u32) as usize);
        let mut copy = self.game.clone();
        let mut seats = self.seating.seats();
        let verdict = seats.try_for_each(|seat| {
            self.rearrange(&mut copy, seat, put, rng);
            if seat == audited {
                self.check_rearranged(&copy, seat)?;
            }
            self.check_same_to(&copy, seat, views)
        });
        Some(verdict.and_then(|()| self.check_events_keep_secrets()))
    }

    /// Makes `copy` the state with the cards hidden from `seat` shuffled among their zones.
    fn rearrange(
        &mut self,
        copy: &mut G,
        seat: Seat,
        put: fn(&mut G, Zone, &[Card]),
        rng: &mut Rng,
    ) {
        let cards = &mut self.probing.cards;
        cards.clear();
        hidden_from(&self.table, seat).for_each(|(_, hidden)| cards.extend_from_slice(hidden));
        rng.stir(cards);
        copy.clone_from(&self.game);
        let mut left = &cards[..];
        for (zone, hidden) in hidden_from(&self.table, seat) {
            let (these, rest) = left.split_at(hidden.len());
            put(copy, zone, these);
            left = rest;
        }
    }

    /// A `put` that did nothing would make this probe pass whatever leaked.
    fn check_rearranged(&mut self, copy: &G, seat: Seat) -> Verdict {
        self.probing.table.lay_out(copy, false);
        let sum = |cards: &[Card]| {
            cards.iter().fold(0u64, |sum, card| {
                sum.wrapping_add((1 + u64::from(card.0 / 64)).rotate_left(card.0.into()))
            })
        };
        let (mut left, mut now) = (&self.probing.cards[..], hidden_from(&self.probing.table, seat));
        for (zone, hidden) in hidden_from(&self.table, seat) {
            let (these, rest) = left.split_at(hidden.len());
            if now.next().is_none_or(|(_, held)| sum(held) != sum(these)) {
                let broken = Broken::new(
                    format_args!("{zone} to hold the cards that the probe put there"),
                    "other cards",
                );
                return Err(broken.advice("the function given to `.secrets(..)` must handle every zone that some seat can't see"));
            }
            left = rest;
        }
        Ok(())
    }

    fn check_same_to(&mut self, copy: &G, seat: Seat, views: &Likeness<G::View>) -> Verdict {
        if let Some(change) =
            views.difference(&self.engine.view(&self.game, seat), &self.engine.view(copy, seat))
        {
            let expected = format!(
                "{}'s view to stay the same when cards hidden from it change places",
                seat.name()
            );
            return Err(Broken::new(expected, format_args!("that then {change}")));
        }
        if seat != self.chooser || self.legal.is_empty() {
            return Ok(());
        }
        self.engine.legal(copy, self.actor, &mut self.other_legal);
        if same_actions(&mut self.other_legal, &self.legal) {
            return Ok(());
        }
        let advice = format!("these choices depend on cards that {} can't see", seat.name());
        Err(action_lists_differ(self.actor, &self.legal, &self.other_legal).advice(advice))
    }

    fn check_events_keep_secrets(&mut self) -> Verdict {
        let mut before_is_shown = false;
        // Seats are mostly told of the same card, so its viewers are looked up once.
        let mut last: Option<(Card, Seats)> = None;
        for event in &self.events {
            for (seat, told) in self
                .seating
                .seats()
                .filter_map(|seat| Some((seat, self.engine.seen_by(event, seat)?)))
            {
                self.probing.cards.clear();
                told.cards(&mut self.probing.cards);
                for card in self.probing.cards.iter().copied() {
                    last = last.filter(|(known, _)| *known == card);
                    if last
                        .get_or_insert_with(|| (card, viewers(&self.table, card)))
                        .1
                        .contains(seat)
                    {
                        continue;
                    }
                    if !std::mem::replace(&mut before_is_shown, true) {
                        self.probing.table.lay_out(&self.before, false);
                    }
                    if !viewers(&self.probing.table, card).contains(seat) {
                        return Err(told_too_much(seat, &told, &self.book.about.card_name(card))
                            .cards([card]));
                    }
                }
            }
        }
        Ok(())
    }

    /// Each step is checked by itself: a view that was right before it must be right after it.
    pub(super) fn probe_client(&mut self, step: &Step<G::Action>) -> Option<Verdict> {
        let probes = &self.book.spec.probes;
        let views = probes
            .views
            .as_ref()
            .filter(|_| probes.update.is_some() || probes.predict.is_some())?;
        Some(self.seating.seats().try_for_each(|seat| {
            let (mut kept, actual) =
                (self.engine.view(&self.before, seat), self.engine.view(&self.game, seat));
            if let (Some(predict), Step::Act(actor, action)) = (probes.predict, step)
                && *actor == seat
                && let Some(change) = predict(&kept, action)
                    .and_then(|predicted| views.difference(&actual, &predicted))
            {
                let expected = format!(
                    "{}'s prediction of `{action}` to match the engine's view",
                    seat.name()
                );
                return Err(Broken::new(expected, format_args!("that in the prediction {change}")));
            }
            let Some(update) = probes.update else { return Ok(()) };
            self.events
                .iter()
                .filter_map(|event| self.engine.seen_by(event, seat))
                .for_each(|told| update(&mut kept, &told));
            let Some(change) = views.difference(&actual, &kept) else { return Ok(()) };
            let expected =
                format!("{}'s view, kept up from events, to match the engine's", seat.name());
            Err(Broken::new(expected, format_args!("that in the client's {change}")))
        }))
    }
}

fn hidden_from(table: &Table, seat: Seat) -> impl Iterator<Item = (Zone, &[Card])> {
    table.zones().filter(move |(zone, _)| !zone.viewers.contains(seat))
}

/// The seats that can see some copy of a card.
fn viewers(table: &Table, card: Card) -> Seats {
    table.zones().filter(|(_, cards)| cards.contains(&card)).map(|(zone, _)| zone.viewers).collect()
}

#[cold]
fn told_too_much(seat: Seat, event: &dyn Display, card: &str) -> Broken {
    let expected = format!("{} to be told only of cards that it can see", seat.name());
    let advice = "hide the card in `Event::seen_by`, or show it in a zone that this seat may see";
    Broken::new(expected, format_args!("`{event}`, which names {card}")).advice(advice)
}
