//! The rules of Bridge, stated a second time without the engine.

use super::rules::{Form, Rules};
use super::{Action, Bid, Bridge, Event, Strain};
use crate::refereeing::{self, ByPartnership, CardPlay, ScoreSheet, left_of, partner, same_side};
use misdeal::{CardSet, Deal, Rank, Referee, Seat, Seating, Seats, Setup, Turn, Value, Verdict};

pub(super) struct BridgeReferee {
    rules: Rules,
    sheet: ScoreSheet,
    games: ByPartnership<i64>,
    part_scores: ByPartnership<i64>,
    /// Who is vulnerable on the first board, if `start` says.
    vulnerable_at_start: Option<Seats>,
    /// Who is vulnerable on the deal in progress.
    vulnerable: Seats,
    auction: Auction,
    cards: CardPlay,
}

#[derive(Default)]
struct Auction {
    calls_made: usize,
    passes_in_a_row: usize,
    /// For each side and strain, the seat that bid it first.
    first_to_name: ByPartnership<[Option<Seat>; 5]>,
    /// What would be played if everybody passed from here on.
    contract: Option<Contract>,
}

#[derive(Clone, Copy)]
struct Contract {
    bid: Bid,
    declarer: Seat,
    risk: Risk,
}

#[derive(Clone, Copy, PartialEq)]
enum Risk {
    Undoubled,
    Doubled,
    Redoubled,
}

impl Referee<Bridge> for BridgeReferee {
    fn new(setup: &Setup) -> Self {
        BridgeReferee {
            rules: Rules::read(&setup.rules),
            sheet: ScoreSheet::new(setup, Seating::PARTNERS),
            games: ByPartnership::at_start(setup, "games"),
            part_scores: ByPartnership::at_start(setup, "part_scores"),
            vulnerable_at_start: setup.start.get("vulnerable").map(|value| match value {
                Value::Word("none") => Seats::NONE,
                Value::Word("NS") => Seats::NS,
                Value::Word("EW") => Seats::EW,
                Value::Word("both") => Seats::NS | Seats::EW,
                other => unreachable!("the referee knows no vulnerability `{other}`"),
            }),
            vulnerable: Seats::NONE,
            auction: Auction::default(),
            cards: CardPlay::new(Seating::PARTNERS),
        }
    }

    fn deal(&mut self, deal: &Deal) {
        self.sheet.begin_deal();
        self.vulnerable = self.vulnerable_at_start.take().unwrap_or(self.vulnerable_by_form());
        self.auction = Auction::default();
        self.cards.deal(deal);
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        if let Action::Play(card) = *action {
            self.cards.play(seat, card);
            if let (13, Some(contract)) = (self.cards.tricks_played, self.auction.contract) {
                self.score_contract(contract);
                self.score_honours(contract.bid.strain);
                self.end_deal();
            }
            return;
        }
        self.auction.call(seat, *action);
        match self.auction.contract {
            _ if !self.auction.is_over() => {}
            Some(contract) => {
                self.cards.trumps =
                    contract.bid.strain.trumps().map_or(CardSet::EMPTY, CardSet::suit);
                self.cards.turn = left_of(contract.declarer, 1);
            }
            None if self.rules.scoring == Form::Chicago => self.sheet.redeal(),
            None => self.end_deal(),
        }
    }

    fn turn(&self) -> Turn {
        let seat = self.cards.turn;
        match (self.sheet.between_deals(), self.auction.contract) {
            (Some(turn), _) => turn,
            _ if !self.auction.is_over() => {
                Turn::of(left_of(self.sheet.dealer, self.auction.calls_made))
            }
            (_, Some(Contract { declarer, .. })) if seat == partner(declarer) => {
                Turn::Seat { seat, chooser: declarer }
            }
            _ => Turn::of(seat),
        }
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if self.auction.is_over() {
            actions.extend(self.cards.following_suit(seat).iter().map(Action::Play));
        } else {
            self.auction.legal(seat, actions);
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        self.sheet.total(seat)
    }

    fn witness(&self, event: &Event) -> Verdict {
        match event {
            Event::Table(event) => refereeing::witness(event, &self.cards, &self.sheet),
            _ => Ok(()),
        }
    }
}

impl Auction {
    fn is_over(&self) -> bool {
        self.calls_made >= 4 && self.passes_in_a_row >= 3
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        actions.push(Action::Pass);
        let Some(contract) = self.contract else {
            return actions.extend_from_slice(&Action::BIDS);
        };
        match (contract.risk, same_side(seat, contract.declarer)) {
            (Risk::Undoubled, false) => actions.push(Action::Double),
            (Risk::Doubled, true) => actions.push(Action::Redouble),
            _ => {}
        }
        let height = |bid: Bid| (bid.level, bid.strain as u8);
        let too_low = Bid::ALL.partition_point(|&bid| height(bid) <= height(contract.bid));
        actions.extend_from_slice(&Action::BIDS[too_low..]);
    }

    fn call(&mut self, seat: Seat, call: Action) {
        self.calls_made += 1;
        self.passes_in_a_row = if call == Action::Pass { self.passes_in_a_row + 1 } else { 0 };
        match (call, &mut self.contract) {
            (Action::Bid(bid), _) => {
                let declarer = *self.first_to_name[seat][bid.strain as usize].get_or_insert(seat);
                self.contract = Some(Contract { bid, declarer, risk: Risk::Undoubled });
            }
            (Action::Double, Some(contract)) => contract.risk = Risk::Doubled,
            (Action::Redouble, Some(contract)) => contract.risk = Risk::Redoubled,
            _ => {}
        }
    }
}

impl BridgeReferee {
    fn vulnerable_by_form(&self) -> Seats {
        let both = Seats::NS | Seats::EW;
        match self.rules.scoring {
            Form::Rubber => {
                Seat::COMPASS.into_iter().filter(|&seat| self.games[seat] > 0).collect()
            }
            Form::Chicago => match self.sheet.deal {
                1 => Seats::NONE,
                2 | 3 => Seats::of(self.sheet.dealer) | partner(self.sheet.dealer),
                _ => both,
            },
            Form::Duplicate => match (self.sheet.deal - 1) % 16 + 1 {
                1 | 8 | 11 | 14 => Seats::NONE,
                2 | 5 | 12 | 15 => Seats::NS,
                3 | 6 | 9 | 16 => Seats::EW,
                _ => both,
            },
        }
    }

    fn score_contract(&mut self, contract: Contract) {
        let Contract { bid, declarer, .. } = contract;
        let vulnerable = self.vulnerable.contains(declarer);
        let taken = self.cards.tricks_won[declarer] + self.cards.tricks_won[partner(declarer)];
        let needed = 6 + i64::from(bid.level);
        if taken < needed {
            let penalty =
                (1..=needed - taken).map(|nth| contract.undertrick(nth, vulnerable)).sum();
            return self.sheet.award(left_of(declarer, 1), penalty);
        }
        let points = contract.trick_points()
            + (taken - needed) * contract.overtrick(vulnerable)
            + contract.slam_bonus(vulnerable)
            + contract.doubled_bonus()
            + self.count_toward_game(declarer, contract.trick_points(), vulnerable);
        self.sheet.award(declarer, points);
    }

    /// Enters trick points below the line, and gives the bonus for the part-score, game or rubber.
    fn count_toward_game(&mut self, declarer: Seat, trick_points: i64, vulnerable: bool) -> i64 {
        self.part_scores[declarer] += trick_points;
        let game = self.part_scores[declarer] >= 100;
        if game {
            self.games[declarer] += 1;
        }
        if game || self.rules.scoring == Form::Duplicate {
            self.part_scores = ByPartnership::default();
        }
        match self.rules.scoring {
            Form::Rubber if self.games[declarer] < 2 => 0,
            Form::Rubber if self.games[left_of(declarer, 1)] == 0 => 700,
            Form::Rubber => 500,
            Form::Chicago | Form::Duplicate if game && vulnerable => 500,
            Form::Chicago | Form::Duplicate if game => 300,
            Form::Chicago if self.sheet.deal == 4 => 100,
            Form::Chicago => 0,
            Form::Duplicate => 50,
        }
    }

    fn score_honours(&mut self, strain: Strain) {
        if !self.rules.honours || self.rules.scoring == Form::Duplicate {
            return;
        }
        let honours = match strain {
            Strain::NoTrumps => CardSet::rank(Rank::Ace),
            _ => self.cards.trumps & CardSet::rank_and_up(Rank::Ten),
        };
        for seat in Seat::COMPASS {
            match (strain, (self.cards.hands[seat] & honours).len()) {
                (Strain::NoTrumps, 4) | (_, 5) => self.sheet.award(seat, 150),
                (_, 4) => self.sheet.award(seat, 100),
                _ => {}
            }
        }
    }

    fn end_deal(&mut self) {
        let over = match self.rules.scoring {
            Form::Rubber => self.games[Seat::N] == 2 || self.games[Seat::E] == 2,
            Form::Chicago => self.sheet.deal == 4,
            Form::Duplicate => Some(self.sheet.deal) == self.rules.boards.map(i64::from),
        };
        self.sheet.end_deal(over.then(|| self.sheet.highest()));
    }
}

/// The scoring table of the Laws.
impl Contract {
    /// An undoubled trick, other than the first at no trumps.
    fn trick_value(self) -> i64 {
        match self.bid.strain {
            Strain::Clubs | Strain::Diamonds => 20,
            Strain::Hearts | Strain::Spades | Strain::NoTrumps => 30,
        }
    }

    fn trick_points(self) -> i64 {
        let first = if self.bid.strain == Strain::NoTrumps { 40 } else { self.trick_value() };
        let undoubled = first + (i64::from(self.bid.level) - 1) * self.trick_value();
        match self.risk {
            Risk::Undoubled => undoubled,
            Risk::Doubled => 2 * undoubled,
            Risk::Redoubled => 4 * undoubled,
        }
    }

    fn overtrick(self, vulnerable: bool) -> i64 {
        match (self.risk, vulnerable) {
            (Risk::Undoubled, _) => self.trick_value(),
            (Risk::Doubled, false) => 100,
            (Risk::Doubled, true) | (Risk::Redoubled, false) => 200,
            (Risk::Redoubled, true) => 400,
        }
    }

    /// The penalty for one undertrick, counted from 1.
    fn undertrick(self, nth: i64, vulnerable: bool) -> i64 {
        let doubled = match (nth, vulnerable) {
            (1, false) => 100,
            (2 | 3, false) | (1, true) => 200,
            _ => 300,
        };
        match (self.risk, vulnerable) {
            (Risk::Undoubled, false) => 50,
            (Risk::Undoubled, true) => 100,
            (Risk::Doubled, _) => doubled,
            (Risk::Redoubled, _) => 2 * doubled,
        }
    }

    fn slam_bonus(self, vulnerable: bool) -> i64 {
        match (self.bid.level, vulnerable) {
            (6, false) => 500,
            (6, true) => 750,
            (7, false) => 1000,
            (7, true) => 1500,
            _ => 0,
        }
    }

    fn doubled_bonus(self) -> i64 {
        match self.risk {
            Risk::Undoubled => 0,
            Risk::Doubled => 50,
            Risk::Redoubled => 100,
        }
    }
}
