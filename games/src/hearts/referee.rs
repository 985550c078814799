//! The rules of Hearts, stated a second time without the engine.

mod told;

use super::rules::{self, Moon, OpeningLead, Rules, Ties};
use super::{Action, Event, Hearts, View, wording};
use crate::refereeing::{
    self, BySeat, CardPlay, Contents, Counter, Due, Line, ScoreSheet, left_of,
};
use misdeal::{
    Card, CardSet, Deal, Rank, Referee, Seat, Seating, Seats, Setup, Suit, Turn, Verdict, Zone,
};

const TWO_OF_CLUBS: Card = Card::new(Rank::Two, Suit::Clubs);
const JACK_OF_DIAMONDS: Card = Card::new(Rank::Jack, Suit::Diamonds);
const QUEEN_OF_SPADES: Card = Card::new(Rank::Queen, Suit::Spades);
const HEARTS: CardSet = CardSet::suit(Suit::Hearts);
const POINT_CARDS: CardSet = HEARTS.with(QUEEN_OF_SPADES);

pub(super) struct HeartsReferee {
    rules: Rules,
    sheet: ScoreSheet,
    cards: CardPlay,
    /// The pass, until its cards arrive.
    pass: Option<Pass>,
    due: Due<Event>,
}

struct Pass {
    places_left: usize,
    cards_chosen: usize,
    chosen: BySeat<CardSet>,
}

impl Referee<Hearts> for HeartsReferee {
    fn new(setup: &Setup) -> Self {
        HeartsReferee {
            rules: Rules::read(&setup.rules),
            sheet: ScoreSheet::new(setup, Seating::COMPASS),
            cards: CardPlay::new(Seating::COMPASS, CardSet::FULL),
            pass: None,
            due: Due::new(),
        }
    }

    fn deal(&mut self, deal: &Deal) {
        self.due.clear();
        self.sheet.begin_deal();
        self.cards.deal(deal, 13, Seats::NONE, &mut self.due);
        self.find_opening_leader();
        self.pass = self.direction().map(|places_left| Pass {
            places_left,
            cards_chosen: 0,
            chosen: BySeat::default(),
        });
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        self.due.clear();
        match *action {
            Action::Pass(card) => self.pass_card(seat, card),
            Action::Play(card) => {
                self.cards.play(seat, card, &mut self.due);
                if self.cards.tricks_played == 13 {
                    self.score_deal();
                    self.sheet.end_deal(self.winners(), &mut self.due);
                }
            }
        }
    }

    fn turn(&self) -> Turn {
        match (self.sheet.between_deals(), &self.pass) {
            (Some(turn), _) => turn,
            (None, Some(pass)) => Turn::of(left_of(self.sheet.dealer, 1 + pass.cards_chosen / 3)),
            (None, None) => Turn::of(self.cards.turn),
        }
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if self.pass.is_some() {
            actions.extend(self.cards.hand(seat).iter().map(Action::Pass));
        } else {
            actions.extend(self.playable(seat).iter().map(Action::Play));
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

    fn witness_all(&self, events: &[Event]) -> Verdict {
        self.due.witness(events)
    }

    fn witness_text(&self, event: &Event, reader: Seat, text: Option<&str>) -> Verdict {
        wording::witness(*event, Line { reader, text })
    }

    fn witness_zone(&self, zone: Zone, cards: &[Card]) -> Verdict {
        let special = match (zone.name, zone.owner) {
            ("pass", Some(seat)) => {
                let chosen = self.pass.as_ref().map_or(CardSet::EMPTY, |pass| pass.chosen[seat]);
                Some(Contents::private(chosen, seat))
            }
            _ => None,
        };
        refereeing::witness_zone(zone, cards, special, &self.cards, &self.sheet)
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

impl HeartsReferee {
    /// How many places to the left this deal's pass goes, if it has one.
    fn direction(&self) -> Option<usize> {
        let cycle = self.rules.pass_cycle.words();
        match cycle[(self.sheet.deal as usize - 1) % cycle.len()] {
            _ if !self.rules.passing => None,
            rules::Pass::Left => Some(1),
            rules::Pass::Across => Some(2),
            rules::Pass::Right => Some(3),
            rules::Pass::Hold => None,
        }
    }

    fn pass_card(&mut self, seat: Seat, card: Card) {
        let pass = self.pass.as_mut().expect("a pass is legal only until the cards arrive");
        self.cards.hands[seat].remove(card);
        pass.chosen[seat].insert(card);
        pass.cards_chosen += 1;
        self.due.note(Event::Passed { seat, to: left_of(seat, pass.places_left), card });
        if pass.cards_chosen == 12 {
            for giver in Seat::COMPASS {
                let (seat, cards) = (left_of(giver, pass.places_left), pass.chosen[giver]);
                self.cards.hands[seat] |= cards;
                self.due.note(Event::Received { seat, cards });
            }
            self.pass = None;
            self.find_opening_leader();
        }
    }

    fn find_opening_leader(&mut self) {
        let dealers_left = left_of(self.sheet.dealer, 1);
        self.cards.turn = match self.rules.opening_lead {
            // Nobody holds it only after a misdeal, which `witness_all` reports.
            OpeningLead::TwoOfClubs => self.cards.owner(TWO_OF_CLUBS).unwrap_or(dealers_left),
            OpeningLead::DealerLeft => dealers_left,
        };
    }

    fn playable(&self, seat: Seat) -> CardSet {
        if self.cards.played.is_empty() && self.rules.opening_lead == OpeningLead::TwoOfClubs {
            return CardSet::of(TWO_OF_CLUBS);
        }
        let mut cards = self.cards.following_suit(seat);
        if self.cards.tricks_played == 0 && !self.rules.points_on_first_trick {
            cards = (cards - POINT_CARDS).or(cards);
        }
        let is_excused = !self.rules.queen_must_be_led && (cards - POINT_CARDS).is_empty();
        if self.cards.is_lead() && !self.hearts_may_be_led() && !is_excused {
            cards = (cards - HEARTS).or(cards);
        }
        cards
    }

    fn hearts_may_be_led(&self) -> bool {
        !self.rules.break_hearts || self.are_hearts_broken()
    }

    fn are_hearts_broken(&self) -> bool {
        self.cards.has_been_played(Suit::Hearts)
            || (self.rules.queen_breaks_hearts && self.cards.played.contains(QUEEN_OF_SPADES))
    }

    /// The points for the hearts and the queen that a seat has taken.
    fn penalty(&self, seat: Seat) -> i64 {
        let taken = self.cards.cards_won[seat];
        (taken & HEARTS).len() as i64 + if taken.contains(QUEEN_OF_SPADES) { 13 } else { 0 }
    }

    fn score_deal(&mut self) {
        let shooter = Seat::COMPASS.into_iter().find(|&seat| self.penalty(seat) == 26);
        if let Some(seat) = shooter {
            self.due.note(Event::ShotTheMoon { seat });
        }
        for seat in Seat::COMPASS {
            let (for_shooter, for_others) = match self.rules.moon {
                Moon::Add => (0, 26),
                Moon::Subtract => (-26, 0),
            };
            let mut points = match shooter {
                None => self.penalty(seat),
                Some(shooter) if shooter == seat => for_shooter,
                Some(_) => for_others,
            };
            if self.rules.jack_of_diamonds && self.cards.cards_won[seat].contains(JACK_OF_DIAMONDS)
            {
                points -= 10;
            }
            self.sheet.award(seat, points);
        }
    }

    fn winners(&self) -> Option<Seats> {
        let lowest = self.sheet.lowest();
        let target_reached = self.sheet.any_total(|total| total >= self.rules.target.into());
        (target_reached && (lowest.len() == 1 || self.rules.ties == Ties::Share)).then_some(lowest)
    }
}
