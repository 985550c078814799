//! The two cards that change places in a twin.

use crate::contract::{Card, Deal, Draw, Rng, Seat, Table};
use crate::spec::About;
use std::fmt::Display;

/// Two cards of one hand change nothing, and are drawn again.
const DRAWS: usize = 4;

pub(super) struct Swap {
    pub cards: [Card; 2],
    /// Which of the deal's chance steps they change places in, and that step afterwards.
    pub index: usize,
    pub deal: Deal,
}

impl Swap {
    /// Two cards that the seat can't see now. `named` are those of the last step's events.
    pub fn choose(
        table: &Table,
        seat: Seat,
        named: &mut Vec<Card>,
        deals: &[Deal],
        rng: &mut Rng,
    ) -> Option<Swap> {
        let mut hidden = Vec::with_capacity(table.all_cards().len());
        let zones = table.zones().filter(|(zone, _)| !zone.viewers.contains(seat));
        zones.for_each(|(_, cards)| hidden.extend_from_slice(cards));
        if hidden.len() < 2 {
            return None;
        }
        // What has just moved is the likeliest to have been given away.
        named.retain(|card| hidden.contains(card));
        let among = if rng.one_in(2) || named.is_empty() { &hidden } else { &*named };
        let one = *rng.pick(among);
        let latest = deals.iter().rposition(|deal| deal.cards.contains(&one))?;
        let index = if deals[0].cards.contains(&one) && rng.one_in(2) { 0 } else { latest };
        // Within a suit, a swap seldom makes an earlier play a revoke.
        let is_alike = |card: &Card| card.custom_index().is_some() || card.suit() == one.suit();
        if rng.one_in(3) && one.custom_index().is_none() {
            hidden.retain(is_alike);
        }
        let mut deal = deals[index].clone();
        let other = (0..DRAWS).map(|_| *rng.pick(&hidden)).find(|other| {
            deal.swap(one, *other);
            deal.cards != deals[index].cards
        })?;
        Some(Swap { cards: [one, other], index, deal })
    }

    /// A later chance step as the twin takes it, whose pool may have one card in place of the other.
    pub fn refit(&self, deal: &Deal, draw: Draw) -> Option<Deal> {
        let sorted = |cards: &[Card]| {
            let mut cards = cards.to_vec();
            cards.sort_unstable();
            cards
        };
        let (pool, [one, other]) = (sorted(&draw.pool), self.cards);
        (draw.piles == deal.draw.piles && draw.seeded == deal.draw.seeded).then_some(())?;
        [(one, one), (one, other), (other, one)].into_iter().find_map(|(gone, come)| {
            let mut deal = Deal { draw: draw.clone(), ..deal.clone() };
            deal.replace(gone, come);
            (sorted(&deal.cards) == pool).then_some(deal)
        })
    }

    /// Whether these cards include the whole of a hand that one of the two was dealt to.
    pub fn has_hand_among(&self, cards: &[Card]) -> bool {
        self.deal.draw.seats().map(|seat| self.deal.cards(seat)).any(|hand| {
            hand.len() > 1
                && hand.iter().any(|card| self.cards.contains(card))
                && hand.iter().all(|card| cards.contains(card) || self.cards.contains(card))
        })
    }
}

/// An action's text with each card in place of the other, if it names either.
pub(crate) fn reword(action: &dyn Display, cards: [Card; 2], about: &About) -> Option<String> {
    let ([one, other], text) = (cards.map(|it| about.card_name(it)), action.to_string());
    let swapped = |word| match word {
        _ if word == one => &*other,
        _ if word == other => &*one,
        _ => word,
    };
    Some(text.split(' ').map(swapped).collect::<Vec<_>>().join(" ")).filter(|it| *it != text)
}
