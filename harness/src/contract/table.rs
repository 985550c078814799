//! How a game shows its table: zones of cards, and counters.

use super::{Card, CardSet, Game, Seat, Seats};
use std::{fmt, ops::Range};

/// A place where cards lie: its name, its owner, and who may see its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Zone {
    /// Such as `hand` or `stock`.
    pub name: &'static str,
    /// The seat that it lies in front of, if any.
    pub owner: Option<Seat>,
    /// Who may see which cards it holds. Everybody may see how many.
    pub viewers: Seats,
}

impl Zone {
    /// A zone that everybody may see.
    #[inline]
    pub const fn open(name: &'static str) -> Zone {
        Zone { name, owner: None, viewers: Seats::EVERYBODY }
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

    #[inline]
    pub(super) fn append_to(self, cards: &mut Vec<Card>) {
        // A range tells `extend` its length, which spares a check of the capacity for each card.
        let mut set = self.set.iter();
        cards.extend((0..self.set.len()).map(|_| set.next_back().unwrap_or(Card(0))));
        cards.extend(self.one);
        cards.extend_from_slice(self.list);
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
/// fn show(hand: CardSet, stock: CardSet, table: &mut Table) {
///     table.cards(Zone::private("hand", Seat::N), hand);
///     table.cards(Zone::hidden("stock"), stock);
///     table.counter("tricks", Seat::N, 3);
///     table.counter("trumps", Seats::NONE, "spades");
/// }
/// ```
#[derive(Debug, Default, PartialEq)]
pub struct Table {
    /// The cards seen so far, while the table only checks that none comes twice.
    seen: u64,
    clashes: u64,
    keeps_zones: bool,
    keeps_counters: bool,
    zones: Vec<(Zone, Range<usize>)>,
    pub(crate) cards: Vec<Card>,
    pub(crate) counters: Vec<(&'static str, Seats, String)>,
}

impl Table {
    /// Shows the cards in a zone. Every card of the pack is in one zone, before the first deal too.
    #[inline(always)]
    pub fn cards<'a>(&mut self, zone: Zone, cards: impl Into<Cards<'a>>) {
        let cards = cards.into();
        if self.keeps_zones {
            // Only a picture has any use for an empty zone.
            if self.keeps_counters || !cards.is_set() || !cards.set.is_empty() {
                self.keep_zone(zone, cards);
            }
            return;
        }
        // A custom card fills the word, which no pack that is checked this way does.
        let bit = |card: &Card| 1u64.checked_shl(card.0.into()).unwrap_or(u64::MAX);
        self.tally(cards.set.0 | cards.one.as_ref().map_or(0, bit));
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
        if self.keeps_counters {
            self.keep_counter(name, owner.into(), &value);
        }
    }

    #[inline(always)]
    fn tally(&mut self, cards: u64) {
        self.clashes |= self.seen & cards;
        self.seen |= cards;
    }

    #[inline(never)]
    fn keep_zone(&mut self, zone: Zone, cards: Cards<'_>) {
        let first = self.cards.len();
        cards.append_to(&mut self.cards);
        self.zones.push((zone, first..self.cards.len()));
    }

    #[cold]
    fn keep_counter(&mut self, name: &'static str, owner: Seats, value: &dyn fmt::Display) {
        self.counters.push((name, owner, value.to_string()));
    }

    /// The cards that a game shows, if they are distinct cards of the French pack.
    ///
    /// Where the game's `show` is inlined here, all that is left of it is a few bit operations.
    #[inline(always)]
    pub(crate) fn distinct_cards(&mut self, game: &impl Game) -> Option<CardSet> {
        (self.seen, self.clashes, self.keeps_zones, self.keeps_counters) = (0, 0, false, false);
        game.show(self);
        (self.clashes == 0 && self.seen != u64::MAX).then_some(CardSet(self.seen))
    }

    /// Makes the table hold a game's zones, and its counters if asked.
    #[inline(never)]
    pub(crate) fn lay_out(&mut self, game: &impl Game, keeps_counters: bool) {
        game.show(self.reset(keeps_counters));
    }

    /// Empties the table, ready to keep zones, and counters if asked.
    pub(crate) fn reset(&mut self, keeps_counters: bool) -> &mut Table {
        (self.seen, self.clashes, self.keeps_zones, self.keeps_counters) =
            (0, 0, true, keeps_counters);
        self.zones.clear();
        self.cards.clear();
        self.counters.clear();
        self
    }

    pub(crate) fn zones(&self) -> impl Iterator<Item = (Zone, &[Card])> + Clone {
        self.zones.iter().map(|(zone, places)| (*zone, &self.cards[places.clone()]))
    }
}
