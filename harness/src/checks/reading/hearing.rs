//! Judging the places that are under suspicion, by what they name in other deals.
//!
//! One deal proves little, since the last deal's cards may lie anywhere in this one. A place is cleared by
//! the first view that fits none of its clues, and convicted once the same clue has fitted beyond chance.

use super::clues::{Clue, fitting, zones_of};
use super::lexicon::Lexicon;
use crate::contract::{Card, Setup, Zone};
use crate::engine::{
    Glimpse, Lying, Onlookers, Outing, Outings, Outlook, Plan, Viewer, is_same_zone,
};
use crate::spec::About;
use std::collections::{BTreeMap, BTreeSet};

/// An innocent place is convicted with a chance near 2 to the minus this, for each clue.
const BITS_TO_CONVICT: f64 = 36.0;
/// One deal counts for no more, and the same cards in no more deals, since the rules may place them.
const MOST_BITS_IN_A_DEAL: f64 = 4.0;
const MOST_REPEATS: u8 = 2;
/// A hearing ends after so many deals. From the fewest on, a place is let go if it would take twice as many.
const MOST_DEALS: u64 = 256;
const FEWEST_DEALS: u64 = 40;
const DEALS_IN_A_MATCH: u64 = 8;
const DECISIONS_IN_A_MATCH: u64 = 1024;

/// What a hearing is of. It goes by fixed seeds, so nothing else decides how it comes out.
#[derive(Clone, PartialEq)]
pub(super) struct Charge {
    pub bug: Option<usize>,
    pub setup: Setup,
    pub viewer: Viewer,
    /// Whether only each match's first deal is looked at, since a log may keep its cards for good.
    pub is_of_first_deals: bool,
}

#[derive(Clone)]
pub(super) enum Ruling {
    /// With some of what it named, and where that lay.
    Leaks(Vec<Vec<Lying>>),
    Cleared,
    /// It never named just some of the unseen cards.
    Silent,
}

/// The unseen cards that one place names, if it singles some out, and the clues that they fit.
pub(super) struct Naming {
    pub cards: BTreeSet<Card>,
    pub clues: BTreeMap<Clue, f64>,
}

impl Naming {
    pub fn all_in(glimpse: &Glimpse, lexicon: &Lexicon) -> BTreeMap<String, Naming> {
        let unseen = glimpse.outlook.unseen.iter().map(|(card, _)| *card);
        let unseen = BTreeSet::from_iter(unseen.filter(|card| lexicon.can_read(*card)));
        let places = lexicon.read(&glimpse.view, &unseen).into_iter();
        let naming = |cards| Naming { clues: fitting(&cards, &unseen, &glimpse.outlook), cards };
        places.filter(|it| it.1 != unseen).map(|(place, cards)| (place, naming(cards))).collect()
    }

    pub fn bits(&self) -> f64 {
        self.clues.values().copied().fold(0.0, f64::max)
    }

    /// Where cards have copies, it gives those in a zone that has them all, if one has.
    pub fn lying(&self, outlook: &Outlook) -> Vec<Lying> {
        let all =
            Vec::from_iter(outlook.unseen.iter().copied().filter(|it| self.cards.contains(&it.0)));
        let within =
            |zone: Zone| Vec::from_iter(all.iter().copied().filter(|it| is_same_zone(it.1, zone)));
        let is_all =
            |some: &Vec<Lying>| self.cards.iter().all(|card| some.iter().any(|it| it.0 == *card));
        zones_of(&all).into_iter().map(within).find(is_all).unwrap_or_else(|| all.clone())
    }
}

/// What has been heard of one place.
#[derive(Default)]
struct Testimony {
    /// The clues that have always fitted, each with its bits from earlier deals and from this one.
    clues: Option<BTreeMap<Clue, (f64, f64)>>,
    /// The cards that have counted in this deal, and in how many deals each set of them has.
    counted: BTreeSet<Card>,
    repeats: BTreeMap<BTreeSet<Card>, u8>,
    deals: u64,
    examples: Vec<Vec<Lying>>,
}

impl Testimony {
    fn hear(&mut self, naming: Naming, outlook: &Outlook) {
        let fresh = || naming.clues.keys().map(|clue| (*clue, (0.0, 0.0))).collect();
        let clues = self.clues.get_or_insert_with(fresh);
        clues.retain(|clue, _| naming.clues.contains_key(clue));
        let repeats = self.repeats.get(&naming.cards).copied().unwrap_or(0);
        if clues.keys().all(|clue| naming.clues[clue] == 0.0) || repeats == MOST_REPEATS {
            return;
        }
        // Other cards are further luck, but the same ones again are not.
        let is_further = self.counted.is_disjoint(&naming.cards);
        for (clue, (_, now)) in clues {
            *now = if is_further { *now + naming.clues[clue] } else { now.max(naming.clues[clue]) };
        }
        if is_further {
            self.examples.extend((self.counted.is_empty()).then(|| naming.lying(outlook)));
            self.counted.extend(&naming.cards);
            self.repeats.insert(naming.cards, repeats + 1);
        }
    }

    fn close_deal(&mut self) -> Option<Ruling> {
        self.counted.clear();
        self.deals += 1;
        let is_late = self.deals >= FEWEST_DEALS;
        let Some(clues) = &mut self.clues else { return is_late.then_some(Ruling::Silent) };
        for (earlier, now) in clues.values_mut() {
            *earlier += std::mem::take(now).min(MOST_BITS_IN_A_DEAL);
        }
        let share = clues.values().map(|(bits, _)| *bits).fold(0.0, f64::max) / BITS_TO_CONVICT;
        let is_slow = is_late && share * 2.0 * (MOST_DEALS as f64) < self.deals as f64;
        match share >= 1.0 {
            true => Some(Ruling::Leaks(std::mem::take(&mut self.examples))),
            false => (is_slow || clues.is_empty()).then_some(Ruling::Cleared),
        }
    }
}

/// Gives nothing if the time is up.
pub(super) fn hear(
    charge: &Charge,
    places: Vec<String>,
    (about, lexicon): (&About, &Lexicon),
    outings: Outings<'_>,
) -> Option<BTreeMap<String, Ruling>> {
    let mut open = BTreeMap::from_iter(places.into_iter().map(|it| (it, Testimony::default())));
    let (mut rulings, mut deals_heard) = (BTreeMap::new(), 0);
    for seed in 0.. {
        if open.is_empty() || deals_heard >= MOST_DEALS || seed == MOST_DEALS {
            break;
        }
        let mut plan = Plan::plain(about, seed, charge.setup.clone());
        // Random bots go where the game's own never would.
        plan.styles = plan.styles.map(|usual| if seed % 2 == 0 { usual } else { 0 });
        let glimpses = outings(Outing {
            plan,
            onlookers: Onlookers::One(charge.viewer),
            first_deal: None,
            deals: if charge.is_of_first_deals { 1 } else { DEALS_IN_A_MATCH },
            decisions: DECISIONS_IN_A_MATCH,
        })?;
        for deal in glimpses.chunk_by(|one, other| one.deal == other.deal) {
            for glimpse in deal {
                for (place, naming) in Naming::all_in(glimpse, lexicon) {
                    open.entry(place).and_modify(|it| it.hear(naming, &glimpse.outlook));
                }
            }
            open.retain(|place, testimony| {
                testimony.close_deal().map(|it| rulings.insert(place.clone(), it)).is_none()
            });
            deals_heard += 1;
        }
    }
    let unproven =
        |it: Testimony| if it.clues.is_some() { Ruling::Cleared } else { Ruling::Silent };
    rulings.extend(open.into_iter().map(|(place, testimony)| (place, unproven(testimony))));
    Some(rulings)
}
