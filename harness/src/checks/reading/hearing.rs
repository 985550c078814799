//! Judging the places that are under suspicion, by what they name in other deals.
//!
//! One deal proves little, since the last deal's cards may lie anywhere in this one. A clue is dropped at
//! the first view that doesn't fit it, and proved once it has fitted beyond chance.

use super::clues::{Clue, Leads, zones_of};
use super::lexicon::Lexicon;
use crate::contract::{Card, Setup, Zone};
use crate::engine::{
    Glimpse, Lying, Onlookers, Outing, Outings, Outlook, Plan, Viewer, is_same_zone,
};
use crate::spec::About;
use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

/// An innocent place is convicted with a chance near 2 to the minus this, for each clue.
const BITS_TO_CONVICT: f64 = 36.0;
/// One deal counts for no more, and the same cards in no more deals, since the rules may place them.
const MOST_BITS_IN_A_DEAL: f64 = 4.0;
const MOST_REPEATS: u8 = 2;
/// A hearing ends after so many deals. From the fewest on, a clue is dropped if it would take twice as many.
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
        let places = lexicon.read(glimpse, &unseen).into_iter();
        // Most views single out no card at all.
        let leads = LazyCell::new(|| Leads::of(&glimpse.outlook, &unseen));
        let naming = |cards| Naming { clues: leads.fitting(&cards), cards };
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
    /// The clues that have fitted so far, each with its bits from earlier deals and from this one.
    open: BTreeMap<Clue, (f64, f64)>,
    proved: BTreeSet<Clue>,
    /// The cards that have counted in this deal, and in how many deals each set of them has.
    counted: BTreeSet<Card>,
    repeats: BTreeMap<BTreeSet<Card>, u8>,
    examples: Vec<Vec<Lying>>,
}

impl Testimony {
    fn hear(&mut self, naming: Naming, outlook: &Outlook) {
        self.open.retain(|clue, _| naming.clues.contains_key(clue));
        let repeats = self.repeats.get(&naming.cards).copied().unwrap_or(0);
        if self.open.keys().all(|clue| naming.clues[clue] == 0.0) || repeats == MOST_REPEATS {
            return;
        }
        // Other cards are further luck, but the same ones again are not.
        let is_further = self.counted.is_disjoint(&naming.cards);
        for (clue, (_, now)) in &mut self.open {
            *now = if is_further { *now + naming.clues[clue] } else { now.max(naming.clues[clue]) };
        }
        if is_further {
            self.examples.extend((self.counted.is_empty()).then(|| naming.lying(outlook)));
            self.counted.extend(&naming.cards);
            self.repeats.insert(naming.cards, repeats + 1);
        }
    }

    fn close_deal(&mut self, deals: u64) {
        self.counted.clear();
        self.open.retain(|clue, (bits, now)| {
            *bits += std::mem::take(now).min(MOST_BITS_IN_A_DEAL);
            let share = *bits / BITS_TO_CONVICT;
            self.proved.extend((share >= 1.0).then_some(*clue));
            let is_slow = deals >= FEWEST_DEALS && share * 2.0 * (MOST_DEALS as f64) < deals as f64;
            share < 1.0 && !is_slow && deals < MOST_DEALS
        });
    }
}

/// It goes on only as far as a ruling needs, and no later deal changes one.
pub(super) struct Hearing {
    pub charge: Charge,
    matches: u64,
    deals: u64,
    places: BTreeMap<String, Testimony>,
}

impl Hearing {
    pub fn new(charge: Charge) -> Hearing {
        Hearing { charge, matches: 0, deals: 0, places: BTreeMap::new() }
    }

    /// On the clues that a place fits in the match itself. Gives nothing if the time is up.
    pub fn rule(
        &mut self,
        (place, naming): (&str, &Naming),
        (about, lexicon): (&About, &Lexicon),
        outings: Outings<'_>,
    ) -> Option<Ruling> {
        let clues = || naming.clues.iter().filter(|(_, bits)| **bits > 0.0).map(|(clue, _)| clue);
        loop {
            match self.places.get(place) {
                None if self.deals >= FEWEST_DEALS => return Some(Ruling::Silent),
                Some(it) if clues().any(|clue| it.proved.contains(clue)) => {
                    return Some(Ruling::Leaks(it.examples.clone()));
                }
                Some(it) if !clues().any(|clue| it.open.contains_key(clue)) => {
                    return Some(Ruling::Cleared);
                }
                _ => self.hear_a_match(about, lexicon, outings)?,
            }
        }
    }

    fn hear_a_match(
        &mut self,
        about: &About,
        lexicon: &Lexicon,
        outings: Outings<'_>,
    ) -> Option<()> {
        let mut plan = Plan::plain(about, self.matches, self.charge.setup.clone());
        // Random bots go where the game's own never would.
        plan.styles =
            plan.styles.map(|usual| if self.matches.is_multiple_of(2) { usual } else { 0 });
        let glimpses = outings(Outing {
            plan,
            onlookers: Onlookers::One(self.charge.viewer),
            first_deal: None,
            deals: if self.charge.is_of_first_deals { 1 } else { DEALS_IN_A_MATCH },
            decisions: DECISIONS_IN_A_MATCH,
        })?;
        let deals = glimpses.chunk_by(|one, other| one.deal == other.deal);
        // A match with no view counts too, or the hearing would never end.
        for deal in deals.chain(glimpses.is_empty().then_some(&[][..])) {
            for glimpse in deal {
                for (place, naming) in Naming::all_in(glimpse, lexicon) {
                    if self.deals < FEWEST_DEALS && !self.places.contains_key(&place) {
                        let open = naming.clues.keys().map(|clue| (*clue, (0.0, 0.0))).collect();
                        self.places
                            .insert(place.clone(), Testimony { open, ..Testimony::default() });
                    }
                    self.places.entry(place).and_modify(|it| it.hear(naming, &glimpse.outlook));
                }
            }
            self.deals += 1;
            self.places.values_mut().for_each(|it| it.close_deal(self.deals));
        }
        self.matches += 1;
        Some(())
    }
}
