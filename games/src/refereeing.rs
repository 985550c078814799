//! What the five referees share: a score sheet and a record of the cards played.
//!
//! This repeats things that `table` also knows, on purpose: a rule that the engine and its referee
//! took from the same code could be wrong in both, and they would still agree.

use crate::table::TableEvent;
use misdeal::{
    Broken, Card, CardSet, Deal, Seat, Seating, Seats, Setup, Suit, Turn, Verdict, same,
};
use std::ops::{Index, IndexMut};

/// The largest table is Oh Hell's.
const MOST_SEATS: usize = 7;

/// A value for each seat.
#[derive(Clone, Copy, Default)]
pub(crate) struct BySeat<T>([T; MOST_SEATS]);

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

/// A value for each of `NS` and `EW`, looked up by either of its seats.
#[derive(Clone, Copy, Default)]
pub(crate) struct ByPartnership<T>([T; 2]);

impl ByPartnership<i64> {
    /// The numbers that a `start` key gives the two sides.
    pub(crate) fn at_start(setup: &Setup, key: &str) -> Self {
        ByPartnership([Seat::N, Seat::E].map(|seat| setup.start.for_side_of(key, seat).into()))
    }
}

impl<T> Index<Seat> for ByPartnership<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index() % 2]
    }
}

impl<T> IndexMut<Seat> for ByPartnership<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index() % 2]
    }
}

/// The seat so many places to the left at a table of four.
pub(crate) fn left_of(seat: Seat, places: usize) -> Seat {
    Seat::COMPASS[(seat.index() + places) % 4]
}

/// The seat opposite at a table of four.
pub(crate) fn partner(seat: Seat) -> Seat {
    left_of(seat, 2)
}

/// Whether two seats at a table of four are the same seat or partners.
pub(crate) fn same_side(one: Seat, other: Seat) -> bool {
    one == other || one == partner(other)
}

/// All that outlasts a deal in every game: its number, the dealer and the totals.
pub(crate) struct ScoreSheet {
    pub(crate) seating: Seating,
    /// The number of the deal in progress, or of the one that is due.
    pub(crate) deal: i64,
    pub(crate) dealer: Seat,
    /// Each seat has its side's total.
    totals: BySeat<i64>,
    /// The totals as the latest deal found them.
    totals_before: BySeat<i64>,
    /// A deal that is due, or the match's winners; nothing while a deal is in progress.
    between_deals: Option<Turn>,
}

impl ScoreSheet {
    pub(crate) fn new(setup: &Setup, seating: Seating) -> ScoreSheet {
        let deal = setup.start.maybe_number("deal").unwrap_or(1);
        let dealer = setup.start.seat("dealer").unwrap_or(seating.seat(deal as usize - 1));
        let mut totals = BySeat::default();
        for seat in seating.seats() {
            totals[seat] = setup.start.for_side_of("scores", seat).into();
        }
        let between_deals = Some(Turn::Chance);
        ScoreSheet {
            seating,
            deal: deal.into(),
            dealer,
            totals,
            totals_before: totals,
            between_deals,
        }
    }

    pub(crate) fn between_deals(&self) -> Option<Turn> {
        self.between_deals
    }

    pub(crate) fn total(&self, seat: Seat) -> i64 {
        self.totals[seat]
    }

    /// Whether some side's total passes this test.
    pub(crate) fn any_total(&self, test: impl Fn(i64) -> bool) -> bool {
        self.seating.seats().any(|seat| test(self.totals[seat]))
    }

    /// The seats whose total nobody is above.
    pub(crate) fn highest(&self) -> Seats {
        self.seating
            .seats()
            .filter(|&seat| !self.any_total(|total| total > self.totals[seat]))
            .collect()
    }

    /// The seats whose total nobody is below.
    pub(crate) fn lowest(&self) -> Seats {
        self.seating
            .seats()
            .filter(|&seat| !self.any_total(|total| total < self.totals[seat]))
            .collect()
    }

    pub(crate) fn begin_deal(&mut self) {
        self.totals_before = self.totals;
        self.between_deals = None;
    }

    /// Adds points to the total of this seat's side.
    pub(crate) fn award(&mut self, seat: Seat, points: i64) {
        for member in self.seating.side_of(seat).iter() {
            self.totals[member] += points;
        }
    }

    /// Ends the match if it has winners, and otherwise passes the deal to the left.
    pub(crate) fn end_deal(&mut self, winners: Option<Seats>) {
        self.deal += 1;
        self.dealer = self.seating.left_of(self.dealer, 1);
        self.between_deals = Some(winners.map_or(Turn::Chance, Turn::Over));
    }

    /// Has the same dealer deal again under the same number.
    pub(crate) fn redeal(&mut self) {
        self.between_deals = Some(Turn::Chance);
    }

    fn witness_win(&self, side: Seats, shared: bool) -> Verdict {
        match self.between_deals {
            Some(Turn::Over(winners)) if (side - winners).is_empty() => {
                same("the win is shared", winners.len() > side.len(), shared)
            }
            _ => Err(Broken::new("a win only for a winner", format_args!("one for {side}"))),
        }
    }

    fn witness_score(&self, side: Seats, points: i64, total: i64) -> Verdict {
        if self.between_deals.is_none() {
            return Err(Broken::new(
                "no score before the deal is finished",
                format_args!("{side} scores {points}"),
            ));
        }
        let Some(seat) = side.first().filter(|&seat| self.seating.side_of(seat) == side) else {
            return Err(Broken::new("a score for a side", format_args!("one for {side}")));
        };
        let (due, due_total) = (self.totals[seat] - self.totals_before[seat], self.totals[seat]);
        if (points, total) == (due, due_total) {
            return Ok(());
        }
        Err(Broken::new(
            format_args!("{side} scores {due}, total {due_total}"),
            format_args!("{side} scores {points}, total {total}"),
        ))
    }
}

/// The cards of one deal, and what has become of them. It is kept until the next deal.
pub(crate) struct CardPlay {
    seating: Seating,
    /// Each hand with the cards that it has played still in it.
    pub(crate) hands: BySeat<CardSet>,
    /// Every card that is a trump.
    pub(crate) trumps: CardSet,
    /// Trumps that rank above the ace, highest first.
    pub(crate) bowers: Option<[Card; 2]>,
    pub(crate) sitting_out: Seats,
    /// Every card played in this deal, the open trick's too.
    pub(crate) played: CardSet,
    pub(crate) tricks_played: i64,
    pub(crate) tricks_won: BySeat<i64>,
    pub(crate) cards_won: BySeat<CardSet>,
    /// The seat to play, once the opening leader is known.
    pub(crate) turn: Seat,
    leader: Seat,
    /// The first card of the open trick.
    lead: Option<Card>,
    trick: CardSet,
}

impl CardPlay {
    /// A table with no cards on it.
    pub(crate) fn new(seating: Seating) -> CardPlay {
        CardPlay {
            seating,
            hands: BySeat::default(),
            trumps: CardSet::EMPTY,
            bowers: None,
            sitting_out: Seats::NONE,
            played: CardSet::EMPTY,
            tricks_played: 0,
            tricks_won: BySeat::default(),
            cards_won: BySeat::default(),
            turn: seating.seat(0),
            leader: seating.seat(0),
            lead: None,
            trick: CardSet::EMPTY,
        }
    }

    /// Forgets the last deal, and takes up this one.
    pub(crate) fn deal(&mut self, deal: &Deal) {
        *self = CardPlay::new(self.seating);
        for seat in self.seating.seats() {
            self.hands[seat] = deal.set(seat);
        }
    }

    /// The cards that a seat still holds.
    pub(crate) fn hand(&self, seat: Seat) -> CardSet {
        self.hands[seat] - self.played
    }

    /// The seat that holds this card, or has played it.
    pub(crate) fn owner(&self, card: Card) -> Seat {
        let owner = self.seating.seats().find(|&seat| self.hands[seat].contains(card));
        owner.unwrap_or_else(|| panic!("{card} should have been dealt to a seat"))
    }

    /// Whether the next card starts a trick.
    pub(crate) fn is_lead(&self) -> bool {
        self.lead.is_none()
    }

    pub(crate) fn has_been_played(&self, suit: Suit) -> bool {
        !(self.played & CardSet::suit(suit)).is_empty()
    }

    /// The first seat to the left that isn't sitting out.
    pub(crate) fn active_left_of(&self, seat: Seat) -> Seat {
        let mut next = self.seating.left_of(seat, 1);
        while self.sitting_out.contains(next) {
            next = self.seating.left_of(next, 1);
        }
        next
    }

    /// The cards of the suit led if the seat has any, and otherwise its whole hand.
    pub(crate) fn following_suit(&self, seat: Seat) -> CardSet {
        let hand = self.hand(seat);
        (hand & self.suit_led()).or(hand)
    }

    /// Plays a card, and gives the trick to its winner once everybody has played to it.
    pub(crate) fn play(&mut self, seat: Seat, card: Card) {
        if self.is_lead() {
            (self.leader, self.lead) = (seat, Some(card));
        }
        self.played.insert(card);
        self.trick.insert(card);
        self.turn = self.active_left_of(seat);
        if self.turn == self.leader {
            let winner = self.owner(self.winning_card());
            self.tricks_played += 1;
            self.tricks_won[winner] += 1;
            self.cards_won[winner] |= self.trick;
            (self.turn, self.lead, self.trick) = (winner, None, CardSet::EMPTY);
        }
    }

    /// Every card that would follow the lead. A trump belongs to no suit but trumps.
    fn suit_led(&self) -> CardSet {
        match self.lead {
            None => CardSet::EMPTY,
            Some(lead) if self.trumps.contains(lead) => self.trumps,
            Some(lead) => CardSet::suit(lead.suit()) - self.trumps,
        }
    }

    fn winning_card(&self) -> Card {
        let contenders = (self.trick & self.trumps).or(self.trick & self.suit_led());
        let bower = self.bowers.into_iter().flatten().find(|&bower| contenders.contains(bower));
        bower.or(contenders.iter().next_back()).expect("the card led is a contender if no trump is")
    }

    fn witness_trick(&self, winner: Seat, number: i64) -> Verdict {
        if self.tricks_played == 0 || !self.is_lead() {
            return Err(Broken::new(
                "no winner before the trick is full",
                format_args!("{winner} wins it"),
            ));
        }
        same("the trick's number", self.tricks_played, number)?;
        same("the trick's winner", self.turn, winner)
    }
}

/// Judges what an engine says about a trick's winner, a deal's score and the match's winners.
pub(crate) fn witness(event: &TableEvent, cards: &CardPlay, sheet: &ScoreSheet) -> Verdict {
    match *event {
        TableEvent::Won { seat, trick } => cards.witness_trick(seat, trick.into()),
        TableEvent::Scored { side, points, total } => {
            sheet.witness_score(side, points.into(), total.into())
        }
        TableEvent::Wins { side, shared } => sheet.witness_win(side, shared),
        _ => Ok(()),
    }
}
