//! How a game shows its table: zones of cards, and counters.

use super::{Card, CardSet, Seat, Seats};
use std::{fmt, hint::select_unpredictable, mem::ManuallyDrop, ops::Range};

/// A place where cards lie: its name, its owner, and who may see its cards.
///
/// ```
/// use misdeal::{Seat, Seats, Zone};
///
/// let shown_to_partner = Zone::private("hand", Seat::N).seen_by(Seats::NS);
/// assert_eq!(shown_to_partner.to_string(), "North's hand");
/// assert!(!shown_to_partner.viewers.contains(Seat::E));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Zone {
    /// Such as `hand` or `stock`.
    pub name: &'static str,
    /// The seat that it lies in front of, if any.
    pub owner: Option<Seat>,
    /// Who may see which cards it holds. Everybody may see how many.
    pub viewers: Seats,
    /// Whether an outside engine left that unsaid, and it is only taken to lie face down.
    pub(crate) is_guessed: bool,
}

impl Zone {
    /// A zone that everybody may see.
    #[inline]
    pub const fn open(name: &'static str) -> Zone {
        Zone { name, owner: None, viewers: Seats::EVERYBODY, is_guessed: false }
    }

    /// A zone that nobody may see.
    #[inline]
    pub const fn hidden(name: &'static str) -> Zone {
        Zone::open(name).seen_by(Seats::NONE)
    }

    /// A zone that only its owner may see.
    #[inline]
    pub const fn private(name: &'static str, owner: Seat) -> Zone {
        Zone::open(name).of(owner).seen_by(Seats::of(owner))
    }

    /// The same zone in front of a seat.
    #[inline]
    #[must_use]
    pub const fn of(self, owner: Seat) -> Zone {
        Zone { owner: Some(owner), ..self }
    }

    /// The same zone with these viewers.
    #[inline]
    #[must_use]
    pub const fn seen_by(self, viewers: Seats) -> Zone {
        Zone { viewers, ..self }
    }
}

impl fmt::Display for Zone {
    /// `North's hand`, or `the stock`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.owner {
            Some(owner) => write!(f, "{}'s {}", owner.name(), self.name),
            None => write!(f, "the {}", self.name),
        }
    }
}

/// Some cards, however an engine keeps them: a [`CardSet`], an `Option<Card>`, a slice or a `&Vec`.
#[derive(Clone, Copy, Debug)]
pub struct Cards<'a> {
    set: CardSet,
    one: Option<Card>,
    list: &'a [Card],
}

impl Cards<'_> {
    const NONE: Cards<'static> = Cards { set: CardSet::EMPTY, one: None, list: &[] };

    #[inline(always)]
    pub(super) fn append_to(self, cards: &mut Vec<Card>) {
        // A range tells `extend` its length, which spares a check of the capacity for each card.
        let mut left = self.set.0;
        let take_highest = |_| {
            let top = (left | 1).ilog2();
            left ^= 1 << top;
            Card(top as u8)
        };
        match self.one {
            Some(card) => cards.push(card),
            None if !self.list.is_empty() => cards.extend_from_slice(self.list),
            None => cards.extend((0..self.set.len()).map(take_highest)),
        }
    }

    #[inline]
    pub(super) fn is_set(self) -> bool {
        self.one.is_none() && self.list.is_empty()
    }
}

impl From<CardSet> for Cards<'_> {
    #[inline]
    fn from(set: CardSet) -> Self {
        Cards { set, ..Cards::NONE }
    }
}

impl From<Option<Card>> for Cards<'_> {
    #[inline]
    fn from(one: Option<Card>) -> Self {
        Cards { one, ..Cards::NONE }
    }
}

impl<'a> From<&'a [Card]> for Cards<'a> {
    #[inline]
    fn from(list: &'a [Card]) -> Self {
        Cards { list, ..Cards::NONE }
    }
}

impl<'a> From<&'a Vec<Card>> for Cards<'a> {
    #[inline]
    fn from(list: &'a Vec<Card>) -> Self {
        list.as_slice().into()
    }
}

/// What [`Game::show`](super::Game::show) lays its zones and counters on.
///
/// ```
/// use misdeal::{CardSet, Seat, Seats, Table, Zone};
///
/// fn show(hand: CardSet, table: &mut Table) {
///     table.cards(Zone::private("hand", Seat::N), hand);
///     table.cards(Zone::hidden("stock"), CardSet::FULL - hand);
///     table.counter("tricks", Seat::N, 3);
///     table.counter("trumps", Seats::NONE, "spades");
/// }
/// # show(CardSet::EMPTY, &mut Table::default());
/// ```
#[derive(Debug, Default, PartialEq)]
pub struct Table {
    /// The cards seen so far, while the table only checks that none comes twice.
    seen: u64,
    clashes: u64,
    /// Boxed, so that the compiler can see that a table without one keeps nothing.
    layout: Option<Box<Layout>>,
}

/// Each card as a set. A custom card fills the word, which no pack that is checked by sets does.
static BITS: [u64; 256] = {
    let (mut bits, mut card) = ([u64::MAX; 256], 0);
    while card < 64 {
        bits[card] = 1 << card;
        card += 1;
    }
    bits
};

#[derive(Debug, PartialEq)]
struct Layout {
    keeps_counters: bool,
    /// A zone that any of these seats can see is left out.
    blind: Seats,
    zones: Vec<(Zone, Range<usize>)>,
    cards: Vec<Card>,
    counters: Vec<(&'static str, Seats, String)>,
}

impl Layout {
    /// Each match makes several, so growing them by steps would show in its time.
    #[cold]
    fn roomy() -> Box<Layout> {
        let (zones, cards) = (Vec::with_capacity(16), Vec::with_capacity(64));
        let (blind, counters) = (Seats::NONE, Vec::new());
        Box::new(Layout { keeps_counters: false, blind, zones, cards, counters })
    }

    // Being generic, these are compiled in the game's crate, which is optimised.
    #[inline(never)]
    fn keep_zone<'a>(&mut self, zone: Zone, cards: impl Into<Cards<'a>>) {
        let (first, cards) = (self.cards.len(), cards.into());
        // Only a picture has any use for an empty zone.
        let is_wanted = self.keeps_counters || !cards.is_set() || !cards.set.is_empty();
        if is_wanted && self.blind - zone.viewers == self.blind {
            cards.append_to(&mut self.cards);
            self.zones.push((zone, first..self.cards.len()));
        }
    }

    #[inline(never)]
    fn keep_counter(&mut self, name: &'static str, owner: Seats, value: impl fmt::Display) {
        self.counters.push((name, owner, value.to_string()));
    }
}

impl Table {
    /// Shows the cards in a zone. Every card of the pack is in one zone, before the first deal too.
    #[inline(always)]
    pub fn cards<'a>(&mut self, zone: Zone, cards: impl Into<Cards<'a>>) {
        if let Some(layout) = &mut self.layout {
            return layout.keep_zone(zone, cards);
        }
        let cards = cards.into();
        let bit = |card: &Card| BITS[usize::from(card.0)];
        // Whether a seat has played to the trick is more than a processor can foresee.
        let one = select_unpredictable(cards.one.is_some(), bit(&cards.one.unwrap_or(Card(0))), 0);
        self.tally(cards.set.0 | one);
        cards.list.iter().for_each(|card| self.tally(bit(card)));
    }

    /// Shows a public fact about a seat, a side or, with [`Seats::NONE`], the whole table. The
    /// value is formatted only when somebody will read it.
    #[inline(always)]
    pub fn counter(
        &mut self,
        name: &'static str,
        owner: impl Into<Seats>,
        value: impl fmt::Display,
    ) {
        if let Some(layout) = self.layout.as_mut().filter(|layout| layout.keeps_counters) {
            layout.keep_counter(name, owner.into(), value);
        }
    }

    #[inline(always)]
    fn tally(&mut self, cards: u64) {
        self.clashes |= self.seen & cards;
        self.seen |= cards;
    }

    /// The cards that a game shows, if they are distinct cards of the French pack.
    ///
    /// Where the game's `show` is inlined here, all that is left of it is a few bit operations.
    #[inline(always)]
    pub(crate) fn distinct_cards(show: impl FnOnce(&mut Table)) -> Option<CardSet> {
        // It owns nothing, and a call to drop it would keep it out of the registers.
        let mut table = ManuallyDrop::new(Table::default());
        show(&mut table);
        (table.clashes == 0 && table.seen != u64::MAX).then_some(CardSet(table.seen))
    }

    /// Empties the table, ready to keep zones, and counters if asked.
    #[inline]
    pub(crate) fn reset(&mut self, keeps_counters: bool) -> &mut Table {
        self.reset_to(keeps_counters, Seats::NONE)
    }

    /// The same, for only the zones that the `blind` seats can't see.
    #[inline]
    pub(crate) fn reset_to(&mut self, keeps_counters: bool, blind: Seats) -> &mut Table {
        let layout = self.layout.get_or_insert_with(Layout::roomy);
        (layout.keeps_counters, layout.blind) = (keeps_counters, blind);
        layout.zones.clear();
        layout.cards.clear();
        layout.counters.clear();
        self
    }

    pub(crate) fn set_viewers(&mut self, viewers: &dyn Fn(Zone) -> Seats) {
        for (zone, _) in self.layout.iter_mut().flat_map(|layout| &mut layout.zones) {
            zone.viewers = viewers(*zone);
        }
    }

    /// The cards of all the zones, one after another.
    #[inline]
    pub(crate) fn all_cards(&self) -> &[Card] {
        self.layout.as_ref().map_or(&[], |layout| &layout.cards)
    }

    /// The zone of the card at this place among [all the cards](Table::all_cards).
    #[inline]
    pub(crate) fn zone_at(&self, place: usize) -> Option<Zone> {
        let mut zones = self.layout.as_ref()?.zones.iter();
        zones.find(|(_, places)| place < places.end).map(|(zone, _)| *zone)
    }

    pub(crate) fn counters(&self) -> &[(&'static str, Seats, String)] {
        self.layout.as_ref().map_or(&[], |layout| &layout.counters)
    }

    pub(crate) fn counters_mut(&mut self) -> &mut Vec<(&'static str, Seats, String)> {
        &mut self.layout.get_or_insert_with(Layout::roomy).counters
    }

    #[inline]
    pub(crate) fn zones(&self) -> impl Iterator<Item = (Zone, &[Card])> + Clone {
        let (zones, cards) = (self.layout.as_ref().map(|it| &it.zones[..]), self.all_cards());
        zones.unwrap_or_default().iter().map(|(zone, places)| (*zone, &cards[places.clone()]))
    }
}
