//! The course of a deal of Hearts.

use super::rules::{OpeningLead, Pass, Rules};
use super::scoring::{self, HEARTS, POINT_CARDS};
use super::{Action, Event, View};
use crate::saving::serialize_as_list;
use crate::table::{PerSeat, Phase, TrickTable};
use misdeal::{
    Card, CardSet, Deal, Draw, Game, Rank, Refusal, Seat, Seating, Seats, Setup, Status, Suit,
    Table, Zone,
};
use serde::Deserialize;
use std::mem;

pub(super) const NO_TRUMPS: Option<Suit> = None;
pub(super) const TWO_OF_CLUBS: Card = Card::new(Rank::Two, Suit::Clubs);

/// A match of Hearts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Hearts {
    pub(super) rules: Rules,
    pub(super) table: TrickTable<4>,
    /// The cards that each seat has laid aside, until they arrive.
    pub(super) passed: PerSeat<CardSet, 4>,
    /// Whether a card that allows heart leads has been played in this deal.
    pub(super) broken: bool,
}

serialize_as_list!(Hearts: rules, table, passed, broken);

impl Hearts {
    /// Who gets this seat's cards in this deal: the seat itself, if there is no pass.
    pub(super) fn receiver(&self, seat: Seat) -> Seat {
        let cycle = self.rules.pass_cycle.words();
        let places_left = match cycle[(self.table.deal as usize - 1) % cycle.len()] {
            _ if !self.rules.passing => 0,
            Pass::Left => 1,
            Pass::Right => 3,
            Pass::Across => 2,
            Pass::Hold => 0,
        };
        Seating::COMPASS.left_of(seat, places_left)
    }

    /// Takes out what may go to the first trick only for want of anything else.
    #[inline]
    fn fit_for_first_trick(&self, cards: CardSet) -> CardSet {
        match self.table.completed {
            0 if self.opens_with_the_two() => cards & CardSet::of(TWO_OF_CLUBS),
            0 if !self.rules.points_on_first_trick => (cards - POINT_CARDS).or(cards),
            _ => cards,
        }
    }

    #[inline]
    fn opens_with_the_two(&self) -> bool {
        self.table.trick.is_empty() && self.rules.opening_lead == OpeningLead::TwoOfClubs
    }

    /// Takes out the hearts, if they would be led unbroken from a hand with another lead.
    #[inline]
    fn without_early_hearts(&self, cards: CardSet) -> CardSet {
        let barred = self.table.trick.is_empty() && self.rules.break_hearts && !self.broken;
        let other_leads = cards - if self.rules.queen_must_be_led { HEARTS } else { POINT_CARDS };
        if barred && !other_leads.is_empty() { cards - HEARTS } else { cards }
    }

    #[inline(always)]
    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Pass(card) => self.table.check_card(seat, Phase::Passing, card),
            Action::Play(card) => {
                self.table.check_play(seat, card, NO_TRUMPS)?;
                let cards = self.fit_for_first_trick(self.table.playable(seat, NO_TRUMPS));
                let reason = if self.opens_with_the_two() {
                    "{seat} must lead the two of clubs"
                } else {
                    "{seat} may not play a heart or the queen of spades on the first trick"
                };
                Refusal::unless(cards.contains(card), reason)?;
                Refusal::unless(
                    self.without_early_hearts(cards).contains(card),
                    "{seat} may not lead a heart until hearts are broken",
                )
            }
        }
    }

    fn pass(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) {
        self.table.hands[seat].remove(card);
        self.passed[seat].insert(card);
        events.push(Event::Passed { seat, to: self.receiver(seat), card });
        if self.passed[seat].len() < 3 {
            return;
        }
        if seat != self.table.dealer {
            return self.table.pass_turn();
        }
        for giver in Seat::COMPASS {
            let (seat, cards) = (self.receiver(giver), mem::take(&mut self.passed[giver]));
            self.table.hands[seat] |= cards;
            events.push(Event::Received { seat, cards });
        }
        self.begin_play();
    }

    fn begin_play(&mut self) {
        if self.rules.opening_lead == OpeningLead::DealerLeft {
            return self.table.begin(Phase::Playing);
        }
        let holder =
            Seat::COMPASS.into_iter().find(|seat| self.table.hands[*seat].contains(TWO_OF_CLUBS));
        self.table.begin_with(Phase::Playing, holder.expect("the whole pack is dealt"));
    }

    #[inline]
    fn play(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) {
        let breakers = if self.rules.queen_breaks_hearts { POINT_CARDS } else { HEARTS };
        self.broken |= breakers.contains(card);
        self.table.play(seat, card, events);
    }

    fn score_deal(&mut self, events: &mut Vec<Event>) {
        let taken = self.table.taken;
        events.extend(scoring::shooter(&taken).map(|seat| Event::ShotTheMoon { seat }));
        self.table.score(|seat| scoring::points(&self.rules, &taken, seat), events);
        self.broken = false;
        self.table.move_on(scoring::winners(&self.rules, &self.table), events);
    }
}

impl Game for Hearts {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(setup: &Setup) -> Result<Hearts, String> {
        let rules = Rules::read(&setup.rules);
        let table = TrickTable::new(Seating::COMPASS, CardSet::FULL, &setup.start)?;
        if scoring::winners(&rules, &table).is_some() {
            return Err("with these `scores` the match is already over".into());
        }
        Ok(Hearts { rules, table, passed: PerSeat::default(), broken: false })
    }

    #[inline]
    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        self.table.draw(draw, 13);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Event>) {
        self.table.deal_hands(deal, events);
        if self.receiver(Seat::N) == Seat::N {
            self.begin_play()
        } else {
            self.table.begin(Phase::Passing)
        }
    }

    #[inline(always)]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if self.table.is_turn(seat, Phase::Passing) {
            actions.extend(self.table.hands[seat].iter().map(Action::Pass));
        } else {
            let cards = self.fit_for_first_trick(self.table.playable(seat, NO_TRUMPS));
            actions.extend(self.without_early_hearts(cards).iter().map(Action::Play));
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
            Action::Pass(card) => self.pass(seat, card, events),
            Action::Play(card) => self.play(seat, card, events),
        }
        Ok(())
    }

    #[inline]
    fn advance(&mut self, events: &mut Vec<Event>) {
        match self.table.phase {
            Phase::Collecting => self.table.collect(NO_TRUMPS, events),
            _ => self.score_deal(events),
        }
    }

    #[inline]
    fn view(&self, seat: Seat) -> View {
        View { table: self.table.view(seat), passed: self.passed[seat] }
    }

    #[inline(always)]
    fn show(&self, table: &mut Table) {
        self.table.show(table);
        for seat in Seat::COMPASS {
            table.cards(Zone::private("pass", seat), self.passed[seat]);
        }
        table.counter("broken", Seats::NONE, self.broken);
    }

    #[inline]
    fn score(&self, seat: Seat) -> i64 {
        self.table.scores[seat].into()
    }
}
