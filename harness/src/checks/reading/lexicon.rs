//! Learning how an engine spells cards: a word names a card if it stands in one place of a seat's view
//! just when the seat holds that card.

use super::words::{Form, each_word};
use crate::contract::{Card, Setup};
use crate::engine::{Glimpse, Onlookers, Outing, Outings, Outlook, Plan, Viewer};
use crate::spec::About;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// Deals are looked at until some seat has held each card so many times, within these bounds.
const FEWEST_HOLDINGS: usize = 4;
const FEWEST_DEALS: u64 = 32;
const MOST_DEALS: u64 = 256;
/// How far into a deal a seat may have to go before it is shown its hand.
const MOST_DECISIONS: u64 = 8;

pub(super) struct Lexicon {
    cards: HashMap<String, Card>,
    forms: Vec<Form>,
    /// Those that the engine's own word is known for.
    learnt: BTreeSet<Card>,
}

/// A word, and the card that it names.
type Meaning<'w> = (Form, &'w str, Card);

/// Each card and each word of one seat's views, with the indexes of the views that had it.
#[derive(Default)]
struct Lessons {
    count: usize,
    held: BTreeMap<Card, Vec<usize>>,
    said: BTreeMap<(String, Form, String), Vec<usize>>,
}

impl Lessons {
    fn add(&mut self, glimpse: &Glimpse) {
        let index = self.count;
        let note =
            |views: &mut Vec<usize>| views.extend((views.last() != Some(&index)).then_some(index));
        glimpse.outlook.hand.iter().for_each(|card| note(self.held.entry(*card).or_default()));
        each_word(glimpse, &Form::ALL, &mut |place, form, word| {
            note(self.said.entry((place.into(), form, word.into())).or_default())
        });
        self.count += 1;
    }

    fn has_enough_of(&self, card: &Card) -> bool {
        self.held.get(card).is_some_and(|views| views.len() >= FEWEST_HOLDINGS)
    }

    /// The words of each place that names most of the cards. One that names a few does so by chance.
    fn words(&self) -> Vec<Meaning<'_>> {
        let held =
            self.held.iter().filter(|(card, it)| self.has_enough_of(card) && it.len() < self.count);
        let cards = HashMap::<_, _>::from_iter(held.map(|(card, views)| (views, *card)));
        let mut places: BTreeMap<(&str, Form), Vec<Meaning<'_>>> = BTreeMap::new();
        for ((place, form, word), views) in &self.said {
            cards.get(views).inspect(|card| {
                places.entry((place, *form)).or_default().push((*form, word, **card))
            });
        }
        places.into_values().filter(|words| 2 * words.len() > cards.len()).flatten().collect()
    }
}

impl Lexicon {
    /// Goes by fixed seeds, so it is the same whichever match asks first. Gives nothing if the time is up.
    pub fn learn(about: &About, setup: &Setup, outings: Outings<'_>) -> Option<Lexicon> {
        let (mut seats, mut pack) = (BTreeMap::<(Viewer, bool), Lessons>::new(), BTreeSet::new());
        for seed in 0..MOST_DEALS {
            let is_known = |card: &Card| seats.values().any(|it| it.has_enough_of(card));
            if seed >= FEWEST_DEALS && (seats.is_empty() || pack.iter().all(is_known)) {
                break;
            }
            let look = |decisions: u64| {
                let (plan, onlookers) = (Plan::plain(about, seed, setup.clone()), Onlookers::All);
                let mut glimpses =
                    outings(Outing { plan, onlookers, first_deal: None, deals: 1, decisions })?;
                glimpses.retain(|it| !it.outlook.hand.is_empty());
                Some(glimpses)
            };
            let mut glimpses = look(0)?;
            if glimpses.is_empty() {
                glimpses = look(MOST_DECISIONS)?;
            }
            glimpses.sort_by_key(|it| it.outlook.viewer);
            glimpses.dedup_by_key(|it| it.outlook.viewer);
            for glimpse in &glimpses {
                pack.extend(glimpse.outlook.unseen.iter().map(|(card, _)| *card));
                // A seat that waits may be sent another sort of view.
                let Outlook { viewer, on_turn, .. } = glimpse.outlook;
                let is_on_turn = viewer.seat().is_some_and(|seat| on_turn.contains(seat));
                seats.entry((viewer, is_on_turn)).or_default().add(glimpse);
            }
        }
        let mut words = Vec::from_iter(seats.values().flat_map(Lessons::words));
        // To "AS in hand", the word "AS" leaves nothing to add.
        let whole = BTreeSet::from_iter(
            words.iter().filter(|it| it.0 == Form::Whole).map(|it| (it.1, it.2)),
        );
        words.retain(|(form, word, card)| {
            *form != Form::Rank
                || word.rsplit_once(" in ").is_none_or(|it| !whole.contains(&(it.0, *card)))
        });
        // A view may also have cards as its zones name them.
        let usual = pack.iter().map(|card| (about.card_name(*card), *card));
        Some(Lexicon {
            learnt: words.iter().map(|(.., card)| *card).collect(),
            forms: Form::ALL
                .into_iter()
                .filter(|form| words.iter().any(|it| it.0 == *form))
                .collect(),
            cards: usual
                .chain(words.iter().map(|(_, word, card)| (word.to_string(), *card)))
                .collect(),
        })
    }

    /// If not, a view could name any card unnoticed.
    pub fn is_learnt(&self) -> bool {
        !self.learnt.is_empty()
    }

    pub fn can_read(&self, card: Card) -> bool {
        self.learnt.is_empty() || self.learnt.contains(&card)
    }

    /// Each place in a view with the cards that it names, of those that are `wanted`.
    pub fn read(
        &self,
        glimpse: &Glimpse,
        wanted: &BTreeSet<Card>,
    ) -> BTreeMap<String, BTreeSet<Card>> {
        let mut places: BTreeMap<String, BTreeSet<Card>> = BTreeMap::new();
        each_word(glimpse, &self.forms, &mut |place, _, word| {
            if let Some(card) = self.cards.get(word).filter(|card| wanted.contains(card)) {
                places.entry(place.into()).or_default().insert(*card);
            }
        });
        places
    }
}
