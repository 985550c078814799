//! The rules of Hearts, stated a second time without the engine.

use super::rules::{Moon, Rules, Ties};
use super::{Action, Event, Hearts};
use crate::refereeing::{self, BySeat, CardPlay, ScoreSheet, left_of};
use misdeal::{
    Card, CardSet, Deal, Rank, Referee, Seat, Seating, Seats, Setup, Suit, Turn, Verdict,
};

const TWO_OF_CLUBS: Card = Card::new(Rank::Two, Suit::Clubs);
const JACK_OF_DIAMONDS: Card = Card::new(Rank::Jack, Suit::Diamonds);
const QUEEN_OF_SPADES: Card = Card::new(Rank::Queen, Suit::Spades);
const HEARTS: CardSet = CardSet::suit(Suit::Hearts);

pub(super) struct HeartsReferee {
    rules: Rules,
    sheet: ScoreSheet,
    cards: CardPlay,
    /// The pass, until its cards arrive.
    pass: Option<Pass>,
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
            cards: CardPlay::new(Seating::COMPASS),
            pass: None,
        }
    }

    fn deal(&mut self, deal: &Deal) {
        self.sheet.begin_deal();
        self.cards.deal(deal);
        self.cards.turn = self.cards.owner(TWO_OF_CLUBS);
        self.pass = self.direction().map(|places_left| Pass {
            places_left,
            cards_chosen: 0,
            chosen: BySeat::default(),
        });
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        match *action {
            Action::Pass(card) => self.pass_card(seat, card),
            Action::Play(card) => {
                self.cards.play(seat, card);
                if self.cards.tricks_played == 13 {
                    self.score_deal();
                    self.sheet.end_deal(self.winners());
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
}

impl HeartsReferee {
    /// How many places to the left this deal's pass goes, if it has one.
    fn direction(&self) -> Option<usize> {
        let (left, across, right) = (1, 2, 3);
        match self.sheet.deal % 4 {
            _ if !self.rules.passing => None,
            1 => Some(left),
            2 => Some(right),
            3 => Some(across),
            _ => None,
        }
    }

    fn pass_card(&mut self, seat: Seat, card: Card) {
        let pass = self.pass.as_mut().expect("a pass is legal only until the cards arrive");
        self.cards.hands[seat].remove(card);
        pass.chosen[seat].insert(card);
        pass.cards_chosen += 1;
        if pass.cards_chosen == 12 {
            for giver in Seat::COMPASS {
                self.cards.hands[left_of(giver, pass.places_left)] |= pass.chosen[giver];
            }
            self.pass = None;
            self.cards.turn = self.cards.owner(TWO_OF_CLUBS);
        }
    }

    fn playable(&self, seat: Seat) -> CardSet {
        if self.cards.played.is_empty() {
            return CardSet::of(TWO_OF_CLUBS);
        }
        let cards = self.cards.following_suit(seat);
        if self.cards.tricks_played == 0 && !self.rules.points_on_first_trick {
            return (cards - HEARTS.with(QUEEN_OF_SPADES)).or(cards);
        }
        if self.cards.is_lead() && !self.hearts_may_be_led() {
            return (cards - HEARTS).or(cards);
        }
        cards
    }

    fn hearts_may_be_led(&self) -> bool {
        !self.rules.break_hearts
            || self.cards.has_been_played(Suit::Hearts)
            || (self.rules.queen_breaks_hearts && self.cards.played.contains(QUEEN_OF_SPADES))
    }

    /// The points for the hearts and the queen that a seat has taken.
    fn penalty(&self, seat: Seat) -> i64 {
        let taken = self.cards.cards_won[seat];
        (taken & HEARTS).len() as i64 + if taken.contains(QUEEN_OF_SPADES) { 13 } else { 0 }
    }

    fn score_deal(&mut self) {
        let shooter = Seat::COMPASS.into_iter().find(|&seat| self.penalty(seat) == 26);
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
