//! The course of a deal of Spades.

use super::pack::{SPADES, Trumps, pack};
use super::rules::Rules;
use super::scoring::{self, SeatResult, SideResult};
use super::{Action, Event, View};
use crate::saving::serialize_as_list;
use crate::table::{PerSeat, PerSide, Phase, TrickTable, partner};
use misdeal::{
    Card, CardSet, Deal, Draw, Game, Refusal, Seat, Seating, Seats, Setup, Status, Table,
};
use serde::Deserialize;

/// Above this, bags can cost a side all that it wins, so only a near floor is sure to end a match.
pub(super) const MILD_PENALTY: i32 = 200;
const NEAR: i32 = 1_000;

/// A match of Spades.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Spades {
    pub(super) rules: Rules,
    pub(super) table: TrickTable<4>,
    pub(super) bags: PerSide<i32>,
    pub(super) bids: PerSeat<Option<u8>, 4>,
    /// The seats whose nil is blind.
    pub(super) blind: Seats,
    /// The seats that have yet to say `blind` or `look`.
    pub(super) face_down: Seats,
    /// Whether a spade has been played in this deal.
    pub(super) broken: bool,
}

serialize_as_list!(Spades: rules, table, bags, bids, blind, face_down, broken);

impl Spades {
    fn may_bid_blind(&self, seat: Seat) -> bool {
        let behind = self.table.scores[self.table.left_of(seat)] - self.table.scores[seat];
        self.rules.blind_nil && self.rules.blind_nil_behind.is_none_or(|least| behind >= least)
    }

    /// Nil is 0, so a seat that must bid more can't bid nil, blind or not.
    #[inline(always)]
    fn lowest_bid(&self, seat: Seat) -> u8 {
        match self.bids[partner(seat)] {
            Some(partners) if self.rules.must_bid_minimum => {
                (self.rules.min_contract as u8).saturating_sub(partners)
            }
            _ => 0,
        }
    }

    #[inline(always)]
    fn check_minimum(&self, seat: Seat, tricks: u8) -> Result<(), Refusal> {
        Refusal::unless(
            tricks >= self.lowest_bid(seat),
            "{seat} must bring the side's bids up to the minimum",
        )
    }

    fn highest_bid(&self, seat: Seat) -> u8 {
        match self.bids[partner(seat)] {
            Some(partners) if self.rules.cap_bids => 13 - partners,
            _ => 13,
        }
    }

    /// Takes out the spades, if they would be led unbroken from a hand with anything else.
    #[inline]
    fn without_early_spades(&self, cards: CardSet) -> CardSet {
        let barred = self.table.trick.is_empty() && self.rules.break_spades && !self.broken;
        if barred { (cards - SPADES).or(cards) } else { cards }
    }

    #[inline(always)]
    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Look | Action::Blind => {
                self.table.check_turn(seat, Phase::Bidding)?;
                Refusal::unless(self.face_down.contains(seat), "{seat} has no blind nil on offer")?;
                if action == Action::Blind { self.check_minimum(seat, 0) } else { Ok(()) }
            }
            Action::Bid(tricks) => {
                self.table.check_turn(seat, Phase::Bidding)?;
                Refusal::unless(
                    !self.face_down.contains(seat),
                    "{seat} must first say `blind` or `look`",
                )?;
                self.check_minimum(seat, tricks)?;
                Refusal::unless(
                    tricks <= self.highest_bid(seat),
                    "{seat} may not take the bidding past 13 tricks",
                )
            }
            Action::Play(card) => {
                self.table.check_play(seat, card, Trumps)?;
                let allowed = self.without_early_spades(self.table.hands[seat]);
                Refusal::unless(
                    allowed.contains(card),
                    "{seat} may not lead a spade until one has been played",
                )
            }
        }
    }

    fn pick_up(&mut self, seat: Seat, events: &mut Vec<Event>) {
        self.face_down = self.face_down - seat;
        events.push(Event::PickedUp { seat, cards: self.table.hands[seat] });
    }

    fn bid(&mut self, seat: Seat, tricks: u8) {
        self.bids[seat] = Some(tricks);
        if seat == self.table.dealer {
            self.table.begin(Phase::Playing)
        } else {
            self.table.pass_turn()
        }
    }

    #[inline]
    fn play(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) {
        self.broken |= SPADES.contains(card);
        self.table.play(seat, card, events);
    }

    /// The result of this seat's side, once the last trick is in.
    pub(super) fn result(&self, seat: Seat) -> SideResult {
        let seats = [seat, partner(seat)].map(|seat| SeatResult {
            bid: self.bids[seat].unwrap_or(0).into(),
            blind: self.blind.contains(seat),
            tricks: self.table.tricks[seat].into(),
        });
        scoring::result(&self.rules, seats, self.bags[seat])
    }

    fn score_deal(&mut self, events: &mut Vec<Event>) {
        let results = PerSide::from_fn(|seat| self.result(seat));
        for (side, seat) in [(Seats::NS, Seat::N), (Seats::EW, Seat::E)] {
            let SideResult { bags: taken, carried, .. } = results[seat];
            self.bags[seat] = carried;
            if taken != 0 {
                events.push(Event::Bags { side, taken, carried });
            }
        }
        self.table.score(|seat| results[seat].points, events);
        (self.bids, self.blind, self.broken) = Default::default();
        self.table.move_on(scoring::winners(&self.rules, &self.table), events);
    }
}

impl Game for Spades {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(setup: &Setup) -> Result<Spades, String> {
        let rules = Rules::read(&setup.rules);
        if rules.bag_penalty > MILD_PENALTY
            && (rules.target > NEAR || rules.floor.is_none_or(|floor| floor < -NEAR))
        {
            return Err(format!(
                "a `bag_penalty` over {MILD_PENALTY} needs a target and a floor within {NEAR} of 0, or a match may never end"
            ));
        }
        let table = TrickTable::new(Seating::PARTNERS, pack(&rules), &setup.start)?;
        if scoring::winners(&rules, &table).is_some() {
            return Err("with these `scores` the match is already over".into());
        }
        let bags = PerSide::read(&setup.start, "bags");
        if bags.0.iter().any(|bags| !(0..=9).contains(bags)) {
            return Err("a side carries 0 to 9 `bags`".into());
        }
        Ok(Spades {
            rules,
            table,
            bags,
            bids: PerSeat::default(),
            blind: Seats::NONE,
            face_down: Seats::NONE,
            broken: false,
        })
    }

    #[inline]
    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        self.table.draw(draw, 13);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Event>) {
        self.face_down =
            Seat::COMPASS.into_iter().filter(|seat| self.may_bid_blind(*seat)).collect();
        self.table.deal_face_down(deal, self.face_down, events);
        self.table.begin(Phase::Bidding);
    }

    #[inline(always)]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if !self.table.is_turn(seat, Phase::Bidding) {
            actions.extend(
                self.without_early_spades(self.table.playable(seat, Trumps))
                    .iter()
                    .map(Action::Play),
            );
        } else if self.face_down.contains(seat) {
            actions.push(Action::Look);
            actions.extend((self.lowest_bid(seat) == 0).then_some(Action::Blind));
        } else {
            actions.extend((self.lowest_bid(seat)..=self.highest_bid(seat)).map(Action::Bid));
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
            Action::Look => {
                events.push(Event::Looked { seat });
                self.pick_up(seat, events);
            }
            Action::Blind => {
                events.push(Event::BidBlind { seat });
                self.blind = self.blind | seat;
                self.pick_up(seat, events);
                self.bid(seat, 0);
            }
            Action::Bid(tricks) => {
                events.push(Event::Bid { seat, tricks });
                self.bid(seat, tricks);
            }
            Action::Play(card) => self.play(seat, card, events),
        }
        Ok(())
    }

    #[inline]
    fn advance(&mut self, events: &mut Vec<Event>) {
        if self.table.phase == Phase::Collecting {
            self.table.collect(Trumps, events)
        } else {
            self.score_deal(events)
        }
    }

    #[inline]
    fn view(&self, seat: Seat) -> View {
        let mut table = self.table.view(seat);
        if self.face_down.contains(seat) {
            table.hand = CardSet::EMPTY;
        }
        View {
            table,
            bids: self.bids,
            blind: self.blind,
            bags: self.bags,
            jokers: self.rules.jokers,
        }
    }

    #[inline(always)]
    fn show(&self, table: &mut Table) {
        self.table.show_hands_to(table, |seat| Seats::of(seat) - self.face_down);
        table.counter("bags", Seats::NS, self.bags[Seat::N]);
        table.counter("bags", Seats::EW, self.bags[Seat::E]);
        for seat in Seat::COMPASS {
            match self.bids[seat] {
                Some(_) if self.blind.contains(seat) => table.counter("bid", seat, "blind nil"),
                Some(tricks) => table.counter("bid", seat, tricks),
                None => {}
            }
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
