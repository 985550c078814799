//! The course of a deal of Bridge.

use super::rules::{Form, Rules};
use super::scoring::{self, Sheet};
use super::vulnerability::VULNERABILITIES;
use super::{Action, Auction, Call, Event, View};
use crate::options::Words;
use crate::saving::serialize_as_list;
use crate::table::{PerSide, Phase, TrickTable, partner};
use misdeal::{
    Card, CardSet, Deal, Draw, Game, Refusal, Seat, Seating, Seats, Setup, Status, Suit, Table,
    Turn,
};
use serde::Deserialize;

/// A match of Bridge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Bridge {
    /// As they are [in force](in_force).
    pub(super) rules: Rules,
    pub(super) table: TrickTable<4>,
    pub(super) sheet: Sheet,
    /// What `start` puts in place of the first board's own vulnerability, until it is dealt.
    pub(super) next_vulnerable: Option<Seats>,
    /// Nobody, between deals.
    pub(super) vulnerable: Seats,
    pub(super) auction: Auction,
    /// Dummy's seat, once its hand is laid down.
    pub(super) dummy: Option<Seat>,
    /// Who was dealt honours, and their worth. They are noted before play scatters them.
    pub(super) honours: Option<(Seat, i32)>,
}

serialize_as_list!(Bridge: rules, table, sheet, next_vulnerable, vulnerable, auction, dummy, honours);

/// The options as the chosen form has them: `boards` is the number of its last deal, if it has one.
fn in_force(rules: Rules) -> Rules {
    match rules.scoring {
        Form::Rubber => Rules { boards: None, carry_part_scores: true, ..rules },
        Form::Chicago => Rules { boards: Some(4), ..rules },
        Form::Duplicate => Rules { honours: false, ..rules },
    }
}

impl Bridge {
    #[inline]
    pub(super) fn trumps(&self) -> Option<Suit> {
        self.auction.contract?.bid.strain.trumps()
    }

    /// Who may see this seat's hand.
    #[inline]
    pub(super) fn may_see_hand(&self, seat: Seat) -> Seats {
        if Some(seat) == self.dummy { Seats::EVERYBODY } else { seat.into() }
    }

    #[inline(always)]
    fn call(&mut self, seat: Seat, call: Call, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.table.check_turn(seat, Phase::Bidding)?;
        self.auction.check(seat, call)?;
        self.auction.call(seat, call);
        events.push(Event::Called { seat, call });
        if self.auction.is_over() {
            self.end_auction(events)
        } else {
            self.table.pass_turn()
        }
        Ok(())
    }

    fn end_auction(&mut self, events: &mut Vec<Event>) {
        let Some(contract) = self.auction.contract else {
            self.table.phase = Phase::Scoring;
            return events.push(Event::PassedOut);
        };
        events.push(Event::Contract(contract));
        if self.rules.honours {
            let claim =
                |seat| Some((seat, scoring::honours(self.table.hands[seat], contract.bid.strain)?));
            self.honours = Seat::COMPASS.into_iter().find_map(claim);
        }
        self.table.begin_with(Phase::Playing, self.table.left_of(contract.declarer));
    }

    #[inline(always)]
    fn play(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) -> Result<(), Refusal> {
        self.table.check_play(seat, card, self.trumps())?;
        self.table.play(seat, card, events);
        if self.dummy.is_none() {
            // That was the opening lead, and dummy plays next.
            let seat = self.table.turn;
            self.dummy = Some(seat);
            events.push(Event::Dummy { seat, cards: self.table.hands[seat] });
        }
        Ok(())
    }

    fn score_deal(&mut self, events: &mut Vec<Event>) {
        let (contract, before) = (self.auction.contract, self.sheet);
        let mut points = PerSide::default();
        if let Some(contract) = contract {
            let (tricks, vulnerable) = (self.table.side_tricks(contract.declarer), self.vulnerable);
            events.push(Event::Result { contract, tricks });
            points = self.sheet.enter(&self.rules, self.table.deal, contract, vulnerable, tricks);
        }
        if let Some((seat, honours)) = self.honours {
            events.push(Event::Honours { seat, points: honours });
            points[seat] += honours;
        }
        for (side, seat) in [(Seats::NS, Seat::N), (Seats::EW, Seat::E)] {
            let (games, part_score) = (self.sheet.games[seat], self.sheet.part_scores[seat]);
            if (games, part_score) != (before.games[seat], before.part_scores[seat]) {
                events.push(Event::BelowTheLine { side, games, part_score });
            }
        }
        self.table.score(|seat| points[seat], events);
        (self.vulnerable, self.auction, self.dummy, self.honours) = Default::default();
        if contract.is_none() && self.rules.scoring == Form::Chicago {
            self.table.deal_again(events);
        } else if self.sheet.games.0.contains(&2) || Some(self.table.deal) == self.rules.boards {
            self.table.end(self.table.highest(), events);
        } else {
            self.table.next_deal(events);
        }
    }
}

impl Game for Bridge {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(setup: &Setup) -> Result<Bridge, String> {
        let (rules, start) = (in_force(Rules::read(&setup.rules)), &setup.start);
        let name = rules.scoring.word();
        let foreign_keys: &[&str] = match rules.scoring {
            Form::Rubber => &["vulnerable"],
            Form::Chicago => &["games", "vulnerable"],
            Form::Duplicate => &["games", "part_scores"],
        };
        if let Some(key) = foreign_keys.iter().find(|key| start.get(key).is_some()) {
            return Err(format!("`{key}` has no place in the start of a {name} match"));
        }
        if !rules.carry_part_scores && start.get("part_scores").is_some() {
            return Err(
                "`part_scores` has no place in the start of a match that carries none".into()
            );
        }
        let table = TrickTable::new(Seating::PARTNERS, CardSet::FULL, start)?;
        if let Some(last) = rules.boards.filter(|last| table.deal > *last) {
            return Err(format!(
                "there is no `deal` {}: this {name} match ends with deal {last}",
                table.deal
            ));
        }
        let sheet = Sheet {
            games: PerSide::read(start, "games"),
            part_scores: PerSide::read(start, "part_scores"),
        };
        for (key, numbers, most) in
            [("games", sheet.games, 1), ("part_scores", sheet.part_scores, 99)]
        {
            if numbers.0.iter().any(|number| !(0..=most).contains(number)) {
                return Err(format!("`{key}` are from 0 to {most}"));
            }
        }
        let word = start.get("vulnerable").map(|_| start.word("vulnerable"));
        Ok(Bridge {
            rules,
            table,
            sheet,
            next_vulnerable: VULNERABILITIES
                .iter()
                .find(|(known, _)| Some(*known) == word)
                .map(|(_, seats)| *seats),
            vulnerable: Seats::NONE,
            auction: Auction::default(),
            dummy: None,
            honours: None,
        })
    }

    #[inline]
    fn status(&self) -> Status {
        let mut status = self.table.status();
        if let Some(dummy) = self.dummy.filter(|dummy| self.table.is_turn(*dummy, Phase::Playing)) {
            status.turn = Turn::Seat { seat: dummy, chooser: partner(dummy) };
        }
        status
    }

    fn draw(&self, draw: &mut Draw) {
        self.table.draw(draw, 13);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Event>) {
        let (number, dealer) = (self.table.deal, self.table.dealer);
        let usual = scoring::vulnerable(self.rules.scoring, number, dealer, &self.sheet);
        self.vulnerable = self.next_vulnerable.take().unwrap_or(usual);
        events.push(Event::Board { number, dealer, vulnerable: self.vulnerable });
        self.table.deal_hands(deal, events);
        self.table.begin_with(Phase::Bidding, dealer);
    }

    #[inline(always)]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if self.table.is_turn(seat, Phase::Bidding) {
            self.auction.legal(seat, actions);
        } else {
            actions.extend(self.table.playable(seat, self.trumps()).iter().map(Action::Play));
        }
    }

    #[inline(always)]
    fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let call = match *action {
            Action::Play(card) => return self.play(seat, card, events),
            Action::Pass => Call::Pass,
            Action::Double => Call::Double,
            Action::Redouble => Call::Redouble,
            Action::Bid(bid) => Call::Bid(bid),
        };
        self.call(seat, call, events)
    }

    #[inline]
    fn advance(&mut self, events: &mut Vec<Event>) {
        match self.table.phase {
            Phase::Collecting => self.table.collect(self.trumps(), events),
            _ => self.score_deal(events),
        }
    }

    #[inline]
    fn view(&self, seat: Seat) -> View {
        View {
            table: self.table.view(seat),
            vulnerable: self.vulnerable,
            auction: self.auction,
            dummy: self.dummy.map(|dummy| (dummy, self.table.hands[dummy])),
            games: self.sheet.games,
            part_scores: self.sheet.part_scores,
        }
    }

    #[inline(always)]
    fn show(&self, table: &mut Table) {
        self.table.show_hands_to(table, |seat| self.may_see_hand(seat));
        table.counter("vulnerable", Seats::NONE, self.vulnerable);
        if let Some(contract) = self.auction.contract {
            table.counter("contract", Seats::NONE, contract);
        }
        if let Some(dummy) = self.dummy {
            table.counter("role", dummy, "dummy");
        }
        for (side, seat) in [(Seats::NS, Seat::N), (Seats::EW, Seat::E)] {
            table.counter("games", side, self.sheet.games[seat]);
            table.counter("part-score", side, self.sheet.part_scores[seat]);
        }
    }

    fn seating(&self) -> Seating {
        Seating::PARTNERS
    }

    #[inline]
    fn score(&self, seat: Seat) -> i64 {
        self.table.scores[seat].into()
    }
}
