//! The rules of Cribbage, stated a second time without the engine.

mod counting;
mod told;

use super::rules::Rules;
use super::{Action, Cribbage, Event, Reason, View, wording};
use crate::refereeing::{self, BySeat, Counter, Due, Line, ScoreSheet};
use crate::table::TableEvent;
use counting::{pips, points_in_play, points_in_show};
use misdeal::{
    Card, CardSet, Deal, Rank, Referee, Seat, Seating, Seats, Setup, Turn, Verdict, Zone,
};

const HAND_SIZE: usize = 4;
const HIGHEST_COUNT: i32 = 31;

pub(super) struct CribbageReferee {
    rules: Rules,
    sheet: ScoreSheet,
    cards: Cards,
    /// The cards of the count in progress, latest last.
    pile: Vec<Card>,
    said_go: Seats,
    on_turn: Seat,
    due: Due<Event>,
}

/// The cards of one deal, and what has become of them.
#[derive(Default)]
struct Cards {
    hands: BySeat<CardSet>,
    discards: BySeat<CardSet>,
    /// The count in progress is among them.
    played: BySeat<CardSet>,
    dealt_to_crib: CardSet,
    starter: Option<Card>,
    is_cut: bool,
    stock: CardSet,
}

impl Referee<Cribbage> for CribbageReferee {
    fn new(setup: &Setup) -> Self {
        let rules = Rules::read(&setup.rules);
        let seating = match rules.players {
            4 if rules.partners => Seating::numbered(4).in_teams(2),
            players => Seating::numbered(players as usize),
        };
        CribbageReferee {
            rules,
            sheet: ScoreSheet::new(setup, seating),
            cards: Cards::default(),
            pile: Vec::new(),
            said_go: Seats::NONE,
            on_turn: seating.seat(0),
            due: Due::new(),
        }
    }

    fn deal(&mut self, deal: &Deal) {
        self.due.clear();
        self.sheet.begin_deal();
        let (to_each, to_crib) = match self.rules.players {
            2 => (6, 0),
            3 => (5, 1),
            _ => (5, 0),
        };
        for seat in self.sheet.seating.seats() {
            let cards = self.due.count_pile(deal, seat, to_each);
            self.cards.hands[seat] = cards;
            self.due.note(TableEvent::Dealt { seat, cards, face_down: false });
        }
        self.cards.dealt_to_crib = self.due.count_pile(deal, "crib", to_crib);
        let starter = self.due.count_pile(deal, "starter", 1);
        self.cards.starter = starter.iter().next();
        self.cards.stock =
            CardSet::FULL - self.all_of(&self.cards.hands) - self.cards.dealt_to_crib - starter;
        self.on_turn = self.left_of(self.sheet.dealer);
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        self.due.clear();
        match *action {
            Action::Discard(card) => self.discard(seat, card),
            Action::Play(card) => self.play(seat, card),
        }
    }

    fn turn(&self) -> Turn {
        self.sheet.between_deals().unwrap_or(Turn::of(self.on_turn))
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        match self.cards.is_cut {
            false => actions.extend(self.cards.hands[seat].iter().map(Action::Discard)),
            true => actions.extend(self.playable(seat).map(Action::Play)),
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        self.sheet.total(seat)
    }

    fn witness_all(&self, events: &[Event]) -> Verdict {
        self.due.witness(events)
    }

    fn witness_text(&self, event: &Event, reader: Seat, text: Option<&str>) -> Verdict {
        wording::witness(*event, Line { reader, text })
    }

    fn witness_zone(&self, zone: Zone, cards: &[Card]) -> Verdict {
        refereeing::witness_contents(
            zone,
            cards,
            || self.contents(zone),
            CardSet::FULL,
            &self.sheet,
        )
    }

    fn witness_counters(&self, counters: &[Counter]) -> Verdict {
        self.judge_counters(counters)
    }

    fn witness_view(&self, seat: Seat, view: &View) -> Verdict {
        self.judge_view(seat, view)
    }

    fn witness_refusal(&self, seat: Seat, action: &Action, reason: &str) -> Verdict {
        self.objections(seat, *action).witness(action, reason)
    }
}

impl CribbageReferee {
    fn left_of(&self, seat: Seat) -> Seat {
        self.sheet.seating.left_of(seat, 1)
    }

    /// Every seat, from this one's left round to itself.
    fn round_to(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let seating = self.sheet.seating;
        (1..=seating.count()).map(move |places| seating.left_of(seat, places))
    }

    fn all_of(&self, cards: &BySeat<CardSet>) -> CardSet {
        self.sheet.seating.seats().fold(CardSet::EMPTY, |all, seat| all | cards[seat])
    }

    fn starter(&self) -> Card {
        self.cards.starter.expect("a deal without a starter is reported before anybody discards")
    }

    fn count(&self) -> i32 {
        self.pile.iter().copied().map(pips).sum()
    }

    fn fits(&self, card: Card) -> bool {
        self.count() + pips(card) <= HIGHEST_COUNT
    }

    fn playable(&self, seat: Seat) -> impl Iterator<Item = Card> {
        self.cards.hands[seat].iter().filter(|&card| self.fits(card))
    }

    fn holds_cards(&self, seat: Seat) -> bool {
        !self.cards.hands[seat].is_empty()
    }

    fn points_needed(&self, seat: Seat) -> i64 {
        i64::from(self.rules.target) - self.sheet.total(seat)
    }

    fn has_won(&self, seat: Seat) -> bool {
        self.points_needed(seat) <= 0
    }

    fn peg(&mut self, seat: Seat, reason: Reason, points: i32) {
        if points > 0 {
            self.sheet.award(seat, points.into());
            let total = self.sheet.total(seat) as i32;
            self.due.note(Event::Pegged { seat, points, reason, total });
        }
    }

    fn discard(&mut self, seat: Seat, card: Card) {
        self.cards.hands[seat].remove(card);
        self.cards.discards[seat].insert(card);
        self.due.note(Event::Discarded { seat, card });
        if self.cards.hands[seat].len() == HAND_SIZE {
            self.on_turn = self.left_of(seat);
            if seat == self.sheet.dealer {
                self.cut();
            }
        }
    }

    fn cut(&mut self) {
        let (dealer, card) = (self.sheet.dealer, self.starter());
        self.cards.is_cut = true;
        self.due.note(Event::Cut { card });
        let is_barred = !self.rules.win_by_heels && self.points_needed(dealer) <= 2;
        if card.rank() == Rank::Jack && self.rules.heels && !is_barred {
            self.peg(dealer, Reason::Heels, 2);
        }
        if self.has_won(dealer) {
            self.end_match(dealer);
        }
    }

    fn play(&mut self, seat: Seat, card: Card) {
        self.cards.hands[seat].remove(card);
        self.cards.played[seat].insert(card);
        self.pile.push(card);
        self.due.note(TableEvent::Played { seat, card });
        for (reason, points) in points_in_play(&self.pile) {
            self.peg(seat, reason, points);
        }
        if self.has_won(seat) {
            self.end_match(seat);
        } else if self.count() == HIGHEST_COUNT {
            self.end_count(seat);
        } else {
            self.pass_turn(seat);
        }
    }

    fn pass_turn(&mut self, last_player: Seat) {
        for seat in self.round_to(last_player) {
            if self.playable(seat).next().is_some() {
                self.on_turn = seat;
                return;
            }
            if self.holds_cards(seat) && !self.said_go.contains(seat) {
                self.said_go = self.said_go | seat;
                self.due.note(Event::Go { seat });
            }
        }
        self.end_count(last_player);
    }

    fn end_count(&mut self, last_player: Seat) {
        if self.count() < HIGHEST_COUNT || self.rules.go_after_thirty_one {
            self.peg(last_player, Reason::Go, 1);
        }
        self.clear_pile();
        self.due.note(Event::CountEnds);
        if self.has_won(last_player) {
            return self.end_match(last_player);
        }
        match self.round_to(last_player).find(|&seat| self.holds_cards(seat)) {
            Some(leader) => self.on_turn = leader,
            None => self.show(),
        }
    }

    fn show(&mut self) {
        let dealer = self.sheet.dealer;
        for seat in self.round_to(dealer) {
            let cards = self.cards.played[seat];
            self.due.note(Event::Shown { seat, cards });
            self.peg_shown(seat, cards, true);
            if self.has_won(seat) {
                return self.end_match(seat);
            }
        }
        let cards = self.all_of(&self.cards.discards) | self.cards.dealt_to_crib;
        self.due.note(Event::CribShown { seat: dealer, cards });
        self.peg_shown(dealer, cards, self.rules.four_card_crib_flush);
        match self.has_won(dealer) {
            true => self.end_match(dealer),
            false => self.pass_deal(),
        }
    }

    fn peg_shown(&mut self, seat: Seat, hand: CardSet, four_make_a_flush: bool) {
        for (reason, points) in points_in_show(hand, self.starter(), four_make_a_flush) {
            self.peg(seat, reason, points);
        }
    }

    fn pass_deal(&mut self) {
        let dealer = self.left_of(self.sheet.dealer);
        self.sheet.pass_deal_to(dealer);
        self.due.note(TableEvent::NextDeal { deal: self.sheet.deal as u32, dealer });
        self.gather_cards();
    }

    fn end_match(&mut self, winner: Seat) {
        let side = self.sheet.seating.side_of(winner);
        self.sheet.end_match(side);
        self.due.note(TableEvent::Wins { side, shared: false });
        self.gather_cards();
    }

    fn clear_pile(&mut self) {
        self.pile.clear();
        self.said_go = Seats::NONE;
    }

    fn gather_cards(&mut self) {
        self.cards = Cards::default();
        self.clear_pile();
    }
}
