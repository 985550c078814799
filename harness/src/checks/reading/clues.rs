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

/// A clue, with the cards that it points to at one position.
struct Lead {
    clue: Clue,
    cards: BTreeSet<Card>,
    /// Whether a place must name them all.
    is_whole: bool,
    /// The bits to take off a fit, where it had other chances to fit or counts for nothing.
    discount: f64,
}

/// All the clues of one position.
pub(super) struct Leads {
    leads: Vec<Lead>,
    unseen: usize,
}

impl Leads {
    /// `unseen` has those of the outlook's cards that can be read.
    pub fn of(outlook: &Outlook, unseen: &BTreeSet<Card>) -> Leads {
        let readable = |cards: &mut dyn Iterator<Item = Card>| {
            BTreeSet::from_iter(cards.filter(|it| unseen.contains(it)))
        };
        let lead = |clue, cards: &[Card], is_whole| Lead {
            clue,
            cards: readable(&mut cards.iter().copied()),
            is_whole,
            discount: 0.0,
        };
        let mut leads = vec![
            lead(Clue::Moved, &outlook.moved, false),
            lead(Clue::Offered, &outlook.offered, true),
        ];
        for (cards, is_as_dealt) in [(&outlook.unseen, false), (&outlook.dealt, true)] {
            let zones = zones_of(cards);
            let those = |test: &dyn Fn(Zone) -> bool| {
                readable(&mut cards.iter().filter(|it| test(it.1)).map(|it| it.0))
            };
            for zone in &zones {
                // Once seats have acted, a view may rightly have worked out some of another's cards.
                let is_telling = zone.owner.is_none() || !outlook.has_acted;
                let mut add = |whose: Whose, cards: &BTreeSet<Card>, discount: f64| {
                    leads.extend([true, false].map(|is_whole| Lead {
                        clue: Clue::Zone { name: zone.name, whose, is_whole, is_as_dealt },
                        cards: cards.clone(),
                        is_whole,
                        discount: if is_whole || is_telling { discount } else { f64::INFINITY },
                    }))
                };
                let own = those(&|it| is_same_zone(it, *zone));
                let namesakes = zones.iter().filter(|it| it.name == zone.name).count();
                add(Whose::All, &those(&|it| it.name == zone.name), 0.0);
                add(Whose::Of(zone.owner), &own, 0.0);
                add(Whose::AnyOne, &own, (namesakes as f64).log2());
                if zone.owner.is_some_and(|seat| outlook.on_turn.contains(seat)) {
                    add(Whose::OnTurn, &own, 0.0);
                }
            }
        }
        Leads { leads, unseen: unseen.len() }
    }

    /// The clues that these unseen cards fit, each with its weight in bits.
    pub fn fitting(&self, named: &BTreeSet<Card>) -> BTreeMap<Clue, f64> {
        let fits = |it: &&Lead| {
            named.is_subset(&it.cards) && (!it.is_whole || named.len() == it.cards.len())
        };
        let bits =
            |it: &Lead| (luck(named.len(), it.cards.len(), self.unseen) - it.discount).max(0.0);
        self.leads.iter().filter(fits).map(|it| (it.clue, bits(it))).collect()
    }
}

pub(super) fn zones_of(cards: &[Lying]) -> Vec<Zone> {
    let mut zones = Vec::from_iter(cards.iter().map(|(_, zone)| *zone));
    zones.sort_unstable_by_key(|zone| (zone.name, zone.owner));
    zones.dedup_by(|one, other| is_same_zone(*one, *other));
    zones
}
