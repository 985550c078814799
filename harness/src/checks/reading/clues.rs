//! What a place that names some unseen cards might be giving away, and how unlikely that is by chance.

use crate::contract::{Card, Seat, Zone};
use crate::engine::{Lying, Outlook, is_same_zone};
use std::collections::{BTreeMap, BTreeSet};

/// Which of the zones of one name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Whose {
    Of(Option<Seat>),
    OnTurn,
    AnyOne,
    All,
}

/// A guess at what a place shows, which is to hold in deal after deal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Clue {
    /// The cards of a zone: all or some, and as they lie or as they were dealt.
    Zone { name: &'static str, whose: Whose, is_whole: bool, is_as_dealt: bool },
    /// The cards that the seat on turn may play.
    Offered,
    /// Cards that have been drawn, passed or laid away.
    Moved,
}

/// How many bits of luck it takes for so many cards, picked blind from `all`, to lie among `some`.
fn luck(picked: usize, some: usize, all: usize) -> f64 {
    (0..picked).map(|index| ((all - index) as f64 / (some - index) as f64).log2()).sum()
}

/// The guesses that fit, each with its weight in bits. `named` is some of `unseen`, and not all of them.
pub(super) fn fitting(
    named: &BTreeSet<Card>,
    unseen: &BTreeSet<Card>,
    outlook: &Outlook,
) -> BTreeMap<Clue, f64> {
    let among = |cards: &mut dyn Iterator<Item = Card>| {
        let cards = BTreeSet::from_iter(cards.filter(|card| unseen.contains(card)));
        named
            .is_subset(&cards)
            .then(|| (luck(named.len(), cards.len(), unseen.len()), cards == *named))
    };
    let mut clues = BTreeMap::new();
    clues.extend(among(&mut outlook.moved.iter().copied()).map(|(bits, _)| (Clue::Moved, bits)));
    let offered = among(&mut outlook.offered.iter().copied()).filter(|(_, is_whole)| *is_whole);
    clues.extend(offered.map(|(bits, _)| (Clue::Offered, bits)));
    for (cards, is_as_dealt) in [(&outlook.unseen, false), (&outlook.dealt, true)] {
        let zones = zones_of(cards);
        for zone in &zones {
            let those = |test: &dyn Fn(Zone) -> bool| {
                among(&mut cards.iter().filter(|it| test(it.1)).map(|it| it.0))
            };
            let mut add = |whose: Whose, (bits, is_whole): (f64, bool)| {
                let clue = |is_whole| Clue::Zone { name: zone.name, whose, is_whole, is_as_dealt };
                // Once seats have acted, a view may rightly have worked out some of another's cards.
                let is_telling = zone.owner.is_none() || !outlook.has_acted;
                clues.insert(clue(false), if is_telling { bits } else { 0.0 });
                clues.extend(is_whole.then(|| (clue(true), bits)));
            };
            let namesakes = zones.iter().filter(|it| it.name == zone.name).count();
            those(&|it| it.name == zone.name).inspect(|fit| add(Whose::All, *fit));
            if let Some((bits, is_whole)) = those(&|it| is_same_zone(it, *zone)) {
                add(Whose::Of(zone.owner), (bits, is_whole));
                add(Whose::AnyOne, ((bits - (namesakes as f64).log2()).max(0.0), is_whole));
                if zone.owner.is_some_and(|seat| outlook.on_turn.contains(seat)) {
                    add(Whose::OnTurn, (bits, is_whole));
                }
            }
        }
    }
    clues
}

pub(super) fn zones_of(cards: &[Lying]) -> Vec<Zone> {
    let mut zones = Vec::from_iter(cards.iter().map(|(_, zone)| *zone));
    zones.sort_unstable_by_key(|zone| (zone.name, zone.owner));
    zones.dedup_by(|one, other| is_same_zone(*one, *other));
    zones
}
