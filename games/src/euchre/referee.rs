//! The rules of Euchre, stated a second time without the engine.

use super::rules::{LoneLead, Rules};
use super::{Action, Euchre, Event};
use crate::refereeing::{self, CardPlay, ScoreSheet, left_of, partner};
use misdeal::{Card, CardSet, Deal, Rank, Referee, Seat, Seating, Setup, Suit, Turn, Verdict};

pub(super) struct EuchreReferee {
    rules: Rules,
    sheet: ScoreSheet,
    cards: CardPlay,
    upcard: Option<Card>,
    stage: Stage,
}

#[derive(Clone, Copy)]
enum Stage {
    /// Four passes end the first round, and eight the second.
    Bidding {
        passes: usize,
    },
    /// A defender is asked whether it will defend alone.
    Asking {
        making: Making,
        defender: Seat,
    },
    Discarding(Making),
    Playing(Making),
}

/// How trumps were made.
#[derive(Clone, Copy)]
struct Making {
    maker: Seat,
    ordered: bool,
    alone: bool,
    defended_alone: bool,
}

impl Referee<Euchre> for EuchreReferee {
    fn new(setup: &Setup) -> Self {
        EuchreReferee {
            rules: Rules::read(&setup.rules),
            sheet: ScoreSheet::new(setup, Seating::PARTNERS),
            cards: CardPlay::new(Seating::PARTNERS),
            upcard: None,
            stage: Stage::Bidding { passes: 0 },
        }
    }

    fn deal(&mut self, deal: &Deal) {
        self.sheet.begin_deal();
        self.cards.deal(deal);
        self.upcard = deal.cards("upcard").first().copied();
        self.stage = Stage::Bidding { passes: 0 };
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        let making = |ordered, alone| Making { maker: seat, ordered, alone, defended_alone: false };
        match (self.stage, *action) {
            (Stage::Bidding { passes: 7 }, Action::Pass) => self.sheet.end_deal(None),
            (Stage::Bidding { passes }, Action::Pass) => {
                self.stage = Stage::Bidding { passes: passes + 1 }
            }
            (Stage::Bidding { .. }, Action::Order { alone }) => {
                self.make(self.upcard().suit(), making(true, alone))
            }
            (Stage::Bidding { .. }, Action::Call { suit, alone }) => {
                self.make(suit, making(false, alone))
            }
            (Stage::Asking { making, .. }, Action::Pass) if seat == left_of(making.maker, 1) => {
                self.stage = Stage::Asking { making, defender: partner(seat) };
            }
            (Stage::Asking { making, .. }, Action::Pass) => self.end_bidding(making),
            (Stage::Asking { making, .. }, Action::DefendAlone) => {
                self.sit_out(partner(seat));
                self.end_bidding(Making { defended_alone: true, ..making });
            }
            (Stage::Discarding(making), Action::Discard(card)) => {
                self.cards.hands[seat].remove(card);
                self.begin_play(making);
            }
            (Stage::Playing(making), Action::Play(card)) => {
                self.cards.play(seat, card);
                if self.cards.tricks_played == 5 {
                    self.score_deal(making);
                }
            }
            _ => unreachable!("the referee didn't list `{action}` as legal"),
        }
    }

    fn turn(&self) -> Turn {
        self.sheet.between_deals().unwrap_or(Turn::of(match self.stage {
            Stage::Bidding { passes } => left_of(self.sheet.dealer, 1 + passes),
            Stage::Asking { defender, .. } => defender,
            Stage::Discarding(_) => self.sheet.dealer,
            Stage::Playing(_) => self.cards.turn,
        }))
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        match self.stage {
            Stage::Bidding { passes: 0..4 } => {
                actions.extend([
                    Action::Pass,
                    Action::Order { alone: false },
                    Action::Order { alone: true },
                ]);
            }
            Stage::Bidding { .. } => {
                if !(self.rules.stick_the_dealer && seat == self.sheet.dealer) {
                    actions.push(Action::Pass);
                }
                for suit in Suit::ALL.into_iter().filter(|&suit| suit != self.upcard().suit()) {
                    actions.extend([false, true].map(|alone| Action::Call { suit, alone }));
                }
            }
            Stage::Asking { .. } => actions.extend([Action::Pass, Action::DefendAlone]),
            Stage::Discarding(_) => {
                actions.extend(self.cards.hand(seat).iter().map(Action::Discard))
            }
            Stage::Playing(_) => {
                actions.extend(self.cards.following_suit(seat).iter().map(Action::Play))
            }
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

impl EuchreReferee {
    fn upcard(&self) -> Card {
        self.upcard.expect("a deal of Euchre has an upcard")
    }

    fn sit_out(&mut self, seat: Seat) {
        self.cards.sitting_out = self.cards.sitting_out | seat;
    }

    fn make(&mut self, trumps: Suit, making: Making) {
        let same_colour = match trumps {
            Suit::Clubs => Suit::Spades,
            Suit::Spades => Suit::Clubs,
            Suit::Diamonds => Suit::Hearts,
            Suit::Hearts => Suit::Diamonds,
        };
        let (right_bower, left_bower) =
            (Card::new(Rank::Jack, trumps), Card::new(Rank::Jack, same_colour));
        self.cards.trumps = CardSet::suit(trumps).with(left_bower);
        self.cards.bowers = Some([right_bower, left_bower]);

        if making.alone {
            self.sit_out(partner(making.maker));
        }
        if making.alone && self.rules.defend_alone {
            self.stage = Stage::Asking { making, defender: left_of(making.maker, 1) };
        } else {
            self.end_bidding(making);
        }
    }

    fn end_bidding(&mut self, making: Making) {
        let (dealer, upcard) = (self.sheet.dealer, self.upcard());
        if making.ordered && !self.cards.sitting_out.contains(dealer) {
            self.cards.hands[dealer].insert(upcard);
            self.stage = Stage::Discarding(making);
        } else {
            self.begin_play(making);
        }
    }

    fn begin_play(&mut self, making: Making) {
        let before_leader = if making.alone && self.rules.lone_lead == LoneLead::MakerLeft {
            making.maker
        } else {
            self.sheet.dealer
        };
        self.cards.turn = self.cards.active_left_of(before_leader);
        self.stage = Stage::Playing(making);
    }

    fn score_deal(&mut self, making: Making) {
        let (makers, defenders) = (making.maker, left_of(making.maker, 1));
        let (side, points) =
            match self.cards.tricks_won[makers] + self.cards.tricks_won[partner(makers)] {
                5 if making.alone => (makers, 4),
                5 => (makers, 2),
                3 | 4 => (makers, 1),
                _ if making.defended_alone => (defenders, 4),
                _ => (defenders, 2),
            };
        self.sheet.award(side, points);
        let has_won = self.sheet.total(side) >= self.rules.target.into();
        self.sheet.end_deal(has_won.then(|| self.sheet.seating.side_of(side)));
    }
}
