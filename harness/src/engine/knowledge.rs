//! Which cards each seat has had no way of knowing in this deal. A view may depend on the places of none of them.
//!
//! Where it is doubtful whether a card was shown, it counts as known, so that doubt raises no alarm.

use super::viewer::{Viewer, viewers_of};
use crate::contract::{Card, Seat, Seats, Table, Turn, Zone};
use crate::spec::About;

/// A card, and where it lies.
pub(crate) type Lying = (Card, Zone);

pub(crate) struct Knowledge {
    seated: Seats,
    /// By card: the seats that know of any copy of it.
    known_to: Vec<Seats>,
    now: Vec<Lying>,
    /// As they lay when the deal's first seat was to act, and those that have moved since.
    dealt: Vec<Lying>,
    moved: Vec<Card>,
    has_acted: bool,
    turn: Turn,
}

/// What a step said aloud, besides moving cards.
pub(crate) enum Telling {
    NewDeal,
    /// The cards that a seat's action named.
    Action(Vec<Card>),
    Nothing,
}

/// What one viewer may and may not know at one position.
#[derive(Clone)]
pub(crate) struct Outlook {
    pub viewer: Viewer,
    /// The cards of its own hand, if it may look at them.
    pub hand: Vec<Card>,
    /// The cards that it has never seen: where they lie, where they were dealt, and those that have moved.
    pub unseen: Vec<Lying>,
    pub dealt: Vec<Lying>,
    pub moved: Vec<Card>,
    /// Those of them that the actions on offer name.
    pub offered: Vec<Card>,
    pub seats: usize,
    pub on_turn: Seats,
    /// Whether any seat has acted in this deal, and so may have given a card away.
    pub has_acted: bool,
}

impl Outlook {
    /// For a view that is only compared with others, and never read.
    pub fn of_hand(viewer: Viewer, hand: Vec<Card>, unseen: Vec<Lying>, on_turn: Seats) -> Outlook {
        let (dealt, moved, offered, seats) = Default::default();
        Outlook { viewer, hand, unseen, dealt, moved, offered, seats, on_turn, has_acted: false }
    }
}

/// A zone stays the same when its cards are turned up.
pub(crate) fn is_same_zone(one: Zone, other: Zone) -> bool {
    (one.owner, one.name) == (other.owner, other.name)
}

/// The cards of a seat's zone called `hand`, or if it has none, of those that only it sees.
pub(crate) fn own_hand(zones: impl Iterator<Item = Lying> + Clone, seat: Seat) -> Vec<Card> {
    let own = zones.filter(|(_, zone)| zone.owner == Some(seat));
    let has_hand = own.clone().any(|(_, zone)| zone.name == "hand");
    let is_hand = |zone: &Zone| match has_hand {
        true => zone.name == "hand" && zone.viewers.contains(seat),
        false => zone.viewers == Seats::of(seat),
    };
    let mut hand = Vec::from_iter(own.filter(|(_, zone)| is_hand(zone)).map(|(card, _)| card));
    hand.sort_unstable();
    hand
}

pub(crate) fn lying(table: &Table) -> impl Iterator<Item = Lying> + Clone {
    table.zones().flat_map(|(zone, cards)| cards.iter().map(move |card| (*card, zone)))
}

/// The cards that have left their zones, and where they have come to. Both tables are in order of card.
fn moves(before: &[Lying], now: &[Lying]) -> [Vec<Lying>; 2] {
    let (mut left, mut came, mut earlier) = (Vec::new(), Vec::new(), before.iter().peekable());
    for (card, zone) in now {
        left.extend(std::iter::from_fn(|| earlier.next_if(|it| it.0 <= *card)));
        match left.iter().rposition(|it: &Lying| it.0 == *card && is_same_zone(it.1, *zone)) {
            Some(place) => _ = left.swap_remove(place),
            None => came.push((*card, *zone)),
        }
    }
    left.extend(earlier);
    [left, came]
}

impl Knowledge {
    pub fn new(seated: Seats) -> Knowledge {
        Knowledge {
            seated,
            known_to: vec![Seats::NONE; 256],
            now: Vec::new(),
            dealt: Vec::new(),
            moved: Vec::new(),
            has_acted: false,
            turn: Turn::Chance,
        }
    }

    /// Takes in the table that a step has led to. `witness` is the game whose table it is.
    pub fn note(&mut self, telling: &Telling, (table, turn): (&Table, Turn), witness: &About) {
        let as_seen = |(card, zone): Lying| (card, zone.seen_by(viewers_of(zone, turn, witness)));
        let mut now = Vec::with_capacity(table.all_cards().len());
        now.extend(lying(table).map(as_seen));
        now.sort_unstable_by_key(|(card, _)| *card);
        let [left, came] = moves(&self.now, &now);
        match telling {
            Telling::NewDeal => self.forget(&now, &left),
            _ => self.note_moves(&left, &came),
        }
        if let Telling::Action(named) = telling {
            let chooser = match self.turn {
                Turn::Seat { chooser, .. } => chooser.into(),
                turn => turn.seats(),
            };
            for card in named {
                // A card that is named and stays where it is was named aloud.
                let has_moved = came.iter().any(|(it, _)| it == card);
                self.tell(*card, if has_moved { chooser } else { Seats::EVERYBODY });
            }
            self.has_acted = true;
        }
        now.iter().for_each(|(card, zone)| self.tell(*card, zone.viewers));
        if !self.has_acted {
            self.dealt.clone_from(&now);
            self.moved.clear();
        }
        (self.now, self.turn) = (now, turn);
    }

    pub fn tell(&mut self, card: Card, seats: Seats) {
        let known_to = &mut self.known_to[usize::from(card.0)];
        *known_to = *known_to | seats;
    }

    /// A pile that no card was dealt from may not have been shuffled, as the discards beside a shoe aren't.
    fn forget(&mut self, now: &[Lying], left: &[Lying]) {
        let known_to = std::mem::replace(&mut self.known_to, vec![Seats::NONE; 256]);
        for (card, zone) in now {
            if zone.owner.is_none() && left.iter().all(|(_, from)| !is_same_zone(*from, *zone)) {
                self.tell(*card, known_to[usize::from(card.0)]);
            }
        }
        self.has_acted = false;
    }

    fn note_moves(&mut self, left: &[Lying], came: &[Lying]) {
        let sources = |card: Card| left.iter().filter(move |(it, _)| *it == card).map(|it| it.1);
        for (card, to) in came {
            // A trick's last card goes out of sight with the others, in the step that shows it.
            let companions = came.iter().filter(|(_, zone)| is_same_zone(*zone, *to));
            let onlookers = companions.flat_map(|(it, _)| sources(*it)).map(|zone| zone.viewers);
            // So may a card that is handed from one seat to another, or that lay in a pile of which nothing was said.
            let was_shown = |from: Zone| from.is_guessed || from.name == to.name;
            match sources(*card).any(was_shown) {
                true => self.tell(*card, Seats::EVERYBODY),
                false => self.tell(*card, onlookers.collect()),
            }
            self.moved.extend((!self.moved.contains(card)).then_some(card));
        }
    }

    /// `offered` has the cards that the actions on offer name.
    pub fn outlook(&self, viewer: Viewer, offered: &[Card]) -> Outlook {
        let on_turn = self.turn.seats();
        // The only card that a seat may play is given away by its turn, as the two of clubs is in Hearts.
        let held = self.now.iter().filter(|(_, zone)| {
            zone.owner.is_some_and(|seat| on_turn.contains(seat) && zone.viewers == seat.into())
        });
        let forced =
            if let [only] = offered { Some(*only).filter(|_| held.count() > 1) } else { None };
        let is_unseen = |card: &Card| {
            !viewer.is_among(self.known_to[usize::from(card.0)], self.seated)
                && forced != Some(*card)
        };
        let among = |cards: &[Lying]| {
            let mut cards = Vec::from_iter(cards.iter().copied().filter(|it| is_unseen(&it.0)));
            // The order of a process's zones is free, and must not change what a seed checks.
            cards.sort_unstable_by_key(|(card, zone)| (*card, zone.name, zone.owner));
            cards
        };
        Outlook {
            viewer,
            hand: viewer.seat().map_or(Vec::new(), |it| own_hand(self.now.iter().copied(), it)),
            unseen: among(&self.now),
            dealt: among(&self.dealt),
            moved: self.moved.iter().copied().filter(is_unseen).collect(),
            offered: offered.iter().copied().filter(is_unseen).collect(),
            seats: self.seated.len(),
            on_turn,
            has_acted: self.has_acted,
        }
    }
}
