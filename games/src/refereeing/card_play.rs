//! The referee's record of the cards of a deal.

use super::due::Due;
use super::seats::BySeat;
use crate::table::TableEvent;
use misdeal::{Broken, Card, CardSet, Deal, Rank, Seat, Seating, Seats, Suit, Verdict, same};

/// The cards of one deal, and what has become of them. It is kept until the next deal.
pub(crate) struct CardPlay {
    pub(super) seating: Seating,
    pub(super) pack: CardSet,
    /// The cards that were dealt to nobody, and not turned up.
    pub(super) stock: CardSet,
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
    pub(super) lead: Option<Card>,
    pub(super) trick: CardSet,
}

impl CardPlay {
    /// A table at which nothing has been dealt.
    pub(crate) fn new(seating: Seating, pack: CardSet) -> CardPlay {
        CardPlay {
            seating,
            pack,
            stock: pack,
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

    /// Forgets the last deal, and takes up this one, which must give each seat `hand_size` cards.
    pub(crate) fn deal(
        &mut self,
        deal: &Deal,
        hand_size: usize,
        face_down: Seats,
        due: &mut Due<impl From<TableEvent>>,
    ) {
        *self = CardPlay::new(self.seating, self.pack);
        for seat in self.seating.seats() {
            let cards = due.count_pile(deal, seat, hand_size);
            self.hands[seat] = cards;
            self.stock -= cards;
            due.note(TableEvent::Dealt { seat, cards, face_down: face_down.contains(seat) });
        }
    }

    /// Takes the deal's upcard from the stock. There must be one unless the hands use the whole pack.
    pub(crate) fn turn_up<E>(&mut self, deal: &Deal, due: &mut Due<E>) -> Option<Card> {
        let upcard = due.count_pile(deal, "upcard", self.stock.len().min(1));
        self.stock -= upcard;
        upcard.iter().next()
    }

    /// The cards that a seat still holds.
    pub(crate) fn hand(&self, seat: Seat) -> CardSet {
        self.hands[seat] - self.played
    }

    /// The seat that holds this card, or has played it.
    pub(crate) fn owner(&self, card: Card) -> Option<Seat> {
        self.seating.seats().find(|&seat| self.hands[seat].contains(card))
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
    pub(crate) fn play(&mut self, seat: Seat, card: Card, due: &mut Due<impl From<TableEvent>>) {
        due.note(TableEvent::Played { seat, card });
        if self.is_lead() {
            (self.leader, self.lead) = (seat, Some(card));
        }
        self.played.insert(card);
        self.trick.insert(card);
        self.turn = self.active_left_of(seat);
        if self.turn == self.leader {
            let winner = self.owner(self.winning_card()).expect("a card is played from a hand");
            self.tricks_played += 1;
            self.tricks_won[winner] += 1;
            self.cards_won[winner] |= self.trick;
            (self.turn, self.lead, self.trick) = (winner, None, CardSet::EMPTY);
            due.note(TableEvent::Won { seat: winner, trick: self.tricks_played as u8 });
        }
    }

    /// The suit whose ace is a trump.
    pub(crate) fn trump_suit(&self) -> Option<Suit> {
        Suit::ALL.into_iter().find(|&suit| self.trumps.contains(Card::new(Rank::Ace, suit)))
    }

    /// The card that a seat has played to the open trick.
    pub(super) fn card_in_trick(&self, seat: Seat) -> Option<Card> {
        (self.trick & self.hands[seat]).iter().next()
    }

    pub(super) fn name_of_suit_led(&self) -> Option<Suit> {
        let lead = self.lead?;
        if self.trumps.contains(lead) { self.trump_suit() } else { Some(lead.suit()) }
    }

    /// Every card that would follow the lead. A trump belongs to no suit but trumps.
    pub(super) fn suit_led(&self) -> CardSet {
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

    pub(super) fn witness_trick(&self, winner: Seat, number: i64) -> Verdict {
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
