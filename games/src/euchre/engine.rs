//! The course of a deal of Euchre.

use super::rules::{LoneLead, Rules, ThrownIn};
use super::{Action, Bowers, Event, Making, View, scoring};
use crate::saving::serialize_as_list;
use crate::table::{Phase, TrickTable, partner};
use misdeal::{
    Card, CardSet, Deal, Draw, Game, Rank, Refusal, Seat, Seating, Seats, Setup, Status, Suit,
    Table, Zone,
};
use serde::Deserialize;

pub(super) const PACK: CardSet = CardSet::rank_and_up(Rank::Nine);

/// A match of Euchre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Euchre {
    pub(super) rules: Rules,
    pub(super) table: TrickTable<4>,
    /// Until the dealer takes it.
    pub(super) upcard: Option<Card>,
    pub(super) discard: Option<Card>,
    /// The passes before trumps were made.
    pub(super) passes: u8,
    pub(super) making: Option<Making>,
    pub(super) lone_defender: Option<Seat>,
}

serialize_as_list!(Euchre: rules, table, upcard, discard, passes, making, lone_defender);

/// What the seat on turn in the bidding is being asked.
#[derive(Clone, Copy, PartialEq)]
enum Question {
    Order,
    Call,
    Defend,
}

impl Euchre {
    /// Before trumps are made no card is played, so any order will do.
    #[inline]
    pub(super) fn order(&self) -> Bowers {
        Bowers(self.making.map_or(Suit::Clubs, |making| making.trumps))
    }

    fn question(&self) -> Question {
        match self.making {
            Some(_) => Question::Defend,
            None if self.passes < 4 => Question::Order,
            None => Question::Call,
        }
    }

    fn upcard_suit(&self) -> Suit {
        self.upcard.expect("the upcard lies on the table during the bidding").suit()
    }

    fn dealer_is_stuck(&self) -> bool {
        self.rules.stick_the_dealer && self.passes == 7 && self.making.is_none()
    }

    fn must_order_alone(&self, seat: Seat) -> bool {
        self.rules.partner_orders_alone
            && self.rules.going_alone
            && seat == partner(self.table.dealer)
    }

    fn check_alone(&self, alone: bool) -> Result<(), Refusal> {
        Refusal::unless(self.rules.going_alone || !alone, "nobody may go alone")
    }

    /// Whether the seat's hand allows it to make this suit trumps. A jack has its printed suit.
    fn holds_enough(&self, seat: Seat, suit: Suit) -> bool {
        let hand = self.table.hands[seat];
        let has_no_call = || (hand - CardSet::suit(self.upcard_suit())).is_empty();
        !self.rules.must_hold_trump
            || !(hand & CardSet::suit(suit)).is_empty()
            || (self.dealer_is_stuck() && has_no_call())
    }

    fn check_holds(&self, seat: Seat, suit: Suit) -> Result<(), Refusal> {
        Refusal::unless(self.holds_enough(seat, suit), "{seat} holds no card of that suit")
    }

    fn check_asked(&self, seat: Seat, question: Question) -> Result<(), Refusal> {
        self.table.check_turn(seat, Phase::Bidding)?;
        let reason = match self.question() {
            Question::Order => "in the first round {seat} may only order or pass",
            Question::Call => "in the second round {seat} is asked to call a suit",
            Question::Defend => "trumps are made, so {seat} may only defend alone or pass",
        };
        Refusal::unless(self.question() == question, reason)
    }

    #[inline(always)]
    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Pass => {
                self.table.check_turn(seat, Phase::Bidding)?;
                Refusal::unless(
                    !self.dealer_is_stuck(),
                    "{seat} is the dealer, and must call a suit",
                )
            }
            Action::Order { alone } => {
                self.check_asked(seat, Question::Order)?;
                self.check_alone(alone)?;
                Refusal::unless(
                    alone || !self.must_order_alone(seat),
                    "{seat} is the dealer's partner, and may order only alone",
                )?;
                self.check_holds(seat, self.upcard_suit())
            }
            Action::Call { suit, alone } => {
                self.check_asked(seat, Question::Call)?;
                self.check_alone(alone)?;
                Refusal::unless(
                    suit != self.upcard_suit(),
                    "{seat} may not call the suit that was turned down",
                )?;
                self.check_holds(seat, suit)
            }
            Action::DefendAlone => self.check_asked(seat, Question::Defend),
            Action::Discard(card) => self.table.check_card(seat, Phase::Discarding, card),
            Action::Play(card) => self.table.check_play(seat, card, self.order()),
        }
    }

    fn legal_bids(&self, seat: Seat, actions: &mut Vec<Action>) {
        if !self.dealer_is_stuck() {
            actions.push(Action::Pass);
        }
        match self.question() {
            Question::Order if !self.holds_enough(seat, self.upcard_suit()) => {}
            Question::Order if self.must_order_alone(seat) => {
                actions.push(Action::Order { alone: true })
            }
            Question::Order => {
                actions.push(Action::Order { alone: false });
                actions.extend(self.rules.going_alone.then_some(Action::Order { alone: true }));
            }
            Question::Call => {
                let others = Suit::ALL.into_iter().filter(|suit| *suit != self.upcard_suit());
                for suit in others.filter(|suit| self.holds_enough(seat, *suit)) {
                    let call = |alone| Action::Call { suit, alone };
                    actions.push(call(false));
                    actions.extend(self.rules.going_alone.then_some(call(true)));
                }
            }
            Question::Defend => actions.push(Action::DefendAlone),
        }
    }

    fn pass(&mut self, seat: Seat, events: &mut Vec<Event>) {
        events.push(Event::Passed { seat });
        self.table.pass_turn();
        match self.making {
            // Both defenders have declined.
            Some(making) if self.table.turn == making.maker => self.end_bidding(events),
            Some(_) => {}
            None if self.passes == 7 => self.table.phase = Phase::Scoring,
            None => self.passes += 1,
        }
    }

    fn make(&mut self, making: Making, events: &mut Vec<Event>) {
        events.push(Event::Made(making));
        self.making = Some(making);
        if making.alone {
            self.table.active = self.table.active - partner(making.maker);
        }
        if making.alone && self.rules.defend_alone {
            self.table.pass_turn()
        } else {
            self.end_bidding(events)
        }
    }

    fn defend_alone(&mut self, seat: Seat, events: &mut Vec<Event>) {
        events.push(Event::DefendsAlone { seat });
        self.lone_defender = Some(seat);
        self.table.active = self.table.active - partner(seat);
        self.end_bidding(events);
    }

    fn end_bidding(&mut self, events: &mut Vec<Event>) {
        let ordered = self.making.is_some_and(|making| making.ordered);
        let dealer_plays = self.table.active.contains(self.table.dealer);
        if ordered && (dealer_plays || self.rules.idle_dealer_discards) {
            self.pick_up(events)
        } else {
            self.begin_play()
        }
    }

    pub(super) fn pick_up(&mut self, events: &mut Vec<Event>) {
        let (seat, card) =
            (self.table.dealer, self.upcard.take().expect("an ordered upcard lies on the table"));
        events.push(Event::PickedUp { seat, card });
        self.table.hands[seat].insert(card);
        self.table.begin_with(Phase::Discarding, seat);
    }

    fn discard(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) {
        events.push(Event::Discarded { seat, card });
        self.table.hands[seat].remove(card);
        self.discard = Some(card);
        self.begin_play();
    }

    fn begin_play(&mut self) {
        match (self.making, self.rules.lone_lead) {
            (Some(Making { maker, alone: true, .. }), LoneLead::MakerLeft) => {
                self.table.begin_with(Phase::Playing, self.table.left_of(maker));
            }
            _ => self.table.begin(Phase::Playing),
        }
    }

    fn score_deal(&mut self, events: &mut Vec<Event>) {
        let Euchre { table, making, lone_defender, .. } = *self;
        self.table.score(|seat| scoring::points(&table, making, lone_defender, seat), events);
        self.table.stock |= self.upcard.take().into_iter().chain(self.discard.take()).collect();
        (self.passes, self.making, self.lone_defender) = (0, None, None);
        if making.is_none() && self.rules.thrown_in == ThrownIn::SameDealer {
            self.table.deal_again(events);
        } else {
            self.table.move_on(scoring::winners(&self.rules, &self.table), events);
        }
    }
}

impl Game for Euchre {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(setup: &Setup) -> Result<Euchre, String> {
        let rules = Rules::read(&setup.rules);
        let table = TrickTable::new(Seating::PARTNERS, PACK, &setup.start)?;
        if scoring::winners(&rules, &table).is_some() {
            return Err("with these `scores` the match is already over".into());
        }
        Ok(Euchre {
            rules,
            table,
            upcard: None,
            discard: None,
            passes: 0,
            making: None,
            lone_defender: None,
        })
    }

    #[inline]
    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        self.table.draw(draw, 5).to("upcard", 1);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Event>) {
        self.table.deal_hands(deal, events);
        self.upcard = self.table.turn_up(deal);
        events.extend(self.upcard.map(|card| Event::TurnedUp { card }));
        self.table.begin(Phase::Bidding);
    }

    #[inline(always)]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if self.table.is_turn(seat, Phase::Bidding) {
            self.legal_bids(seat, actions);
        } else if self.table.is_turn(seat, Phase::Discarding) {
            actions.extend(self.table.hands[seat].iter().map(Action::Discard));
        } else {
            actions.extend(self.table.playable(seat, self.order()).iter().map(Action::Play));
        }
    }

    #[inline(always)]
    fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(seat, *action)?;
        match *action {
            Action::Pass => self.pass(seat, events),
            Action::Order { alone } => {
                self.make(
                    Making { maker: seat, trumps: self.upcard_suit(), ordered: true, alone },
                    events,
                );
            }
            Action::Call { suit, alone } => {
                self.make(Making { maker: seat, trumps: suit, ordered: false, alone }, events);
            }
            Action::DefendAlone => self.defend_alone(seat, events),
            Action::Discard(card) => self.discard(seat, card, events),
            Action::Play(card) => self.table.play(seat, card, events),
        }
        Ok(())
    }

    #[inline]
    fn advance(&mut self, events: &mut Vec<Event>) {
        match self.table.phase {
            Phase::Collecting => self.table.collect(self.order(), events),
            _ => self.score_deal(events),
        }
    }

    #[inline]
    fn view(&self, seat: Seat) -> View {
        let Euchre { upcard, making, lone_defender, .. } = *self;
        let discard = self.discard.filter(|_| seat == self.table.dealer);
        View { table: self.table.view(seat), upcard, discard, making, lone_defender }
    }

    #[inline(always)]
    fn show(&self, table: &mut Table) {
        self.table.show(table);
        table.cards(Zone::open("upcard"), self.upcard);
        table.cards(Zone::hidden("discard").seen_by(self.table.dealer.into()), self.discard);
        if let Some(making) = self.making {
            table.counter("trumps", Seats::NONE, making.trumps.name());
            table.counter("maker", Seats::NONE, making.maker);
            table.counter("sitting out", Seats::NONE, Seating::PARTNERS.all() - self.table.active);
        }
        if self.table.phase == Phase::Scoring {
            table.counter("outcome", Seats::NONE, scoring::outcome(&self.table, self.making));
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
