//! The rules of Hearts, stated a second time without the engine.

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
    target: i64,
    passing: bool,
    break_hearts: bool,
    queen_breaks_hearts: bool,
    points_on_first_trick: bool,
    jack_of_diamonds: bool,
    moon_subtracts: bool,
    ties_share: bool,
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
        let rules = &setup.rules;
        HeartsReferee {
            target: rules.number("target").into(),
            passing: rules.flag("passing"),
            break_hearts: rules.flag("break_hearts"),
            queen_breaks_hearts: rules.flag("queen_breaks_hearts"),
            points_on_first_trick: rules.flag("points_on_first_trick"),
            jack_of_diamonds: rules.flag("jack_of_diamonds"),
            moon_subtracts: rules.word("moon") == "subtract",
            ties_share: rules.word("ties") == "share",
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
            _ if !self.passing => None,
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
        if self.cards.tricks_played == 0 && !self.points_on_first_trick {
            return (cards - HEARTS.with(QUEEN_OF_SPADES)).or(cards);
        }
        if self.cards.is_lead() && !self.hearts_may_be_led() {
            return (cards - HEARTS).or(cards);
        }
        cards
    }

    fn hearts_may_be_led(&self) -> bool {
        !self.break_hearts
            || self.cards.has_been_played(Suit::Hearts)
            || (self.queen_breaks_hearts && self.cards.played.contains(QUEEN_OF_SPADES))
    }

    /// The points for the hearts and the queen that a seat has taken.
    fn penalty(&self, seat: Seat) -> i64 {
        let taken = self.cards.cards_won[seat];
        (taken & HEARTS).len() as i64 + if taken.contains(QUEEN_OF_SPADES) { 13 } else { 0 }
    }

    fn score_deal(&mut self) {
        let shooter = Seat::COMPASS.into_iter().find(|&seat| self.penalty(seat) == 26);
        for seat in Seat::COMPASS {
            let (for_shooter, for_others) = if self.moon_subtracts { (-26, 0) } else { (0, 26) };
            let mut points = match shooter {
                None => self.penalty(seat),
                Some(shooter) if shooter == seat => for_shooter,
                Some(_) => for_others,
            };
            if self.jack_of_diamonds && self.cards.cards_won[seat].contains(JACK_OF_DIAMONDS) {
                points -= 10;
            }
            self.sheet.award(seat, points);
        }
    }

    fn winners(&self) -> Option<Seats> {
        let lowest = self.sheet.lowest();
        let target_reached = self.sheet.any_total(|total| total >= self.target);
        (target_reached && (lowest.len() == 1 || self.ties_share)).then_some(lowest)
    }
}
