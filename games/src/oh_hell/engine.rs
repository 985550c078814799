//! The course of a deal of Oh Hell.

use super::rules::{MOST_PLAYERS, Rules, Trumps};
use super::{Action, Event, View, scoring};
use crate::saving::serialize_as_list;
use crate::table::{PerSeat, Phase, TrickTable};
use misdeal::{
    Card, CardSet, Deal, Draw, Game, Refusal, Seat, Seating, Seats, Setup, Status, Suit, Table,
    Zone,
};
use serde::{Deserialize, Deserializer};
use std::mem;

const ROTATION: [Option<Suit>; 5] =
    [Some(Suit::Spades), Some(Suit::Hearts), Some(Suit::Diamonds), Some(Suit::Clubs), None];

/// A match of Oh Hell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OhHell {
    /// With `max_cards` filled in.
    pub(super) rules: Rules,
    pub(super) table: TrickTable<MOST_PLAYERS>,
    pub(super) hand_size: u8,
    pub(super) upcard: Option<Card>,
    pub(super) bids: PerSeat<Option<u8>, MOST_PLAYERS>,
}

serialize_as_list!(OhHell: rules, table, hand_size, upcard, bids);

impl<'de> Deserialize<'de> for OhHell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<OhHell, D::Error> {
        let (rules, table, hand_size, upcard, bids) = Deserialize::deserialize(deserializer)?;
        let mut game = OhHell { rules, table, hand_size, upcard, bids };
        // The seating says how many `players` there are, so that option is not saved.
        game.rules.players = game.table.seating.count() as i32;
        Ok(game)
    }
}

impl OhHell {
    #[inline]
    pub(super) fn trumps(&self) -> Option<Suit> {
        match self.rules.trumps {
            Trumps::Upcard => self.upcard.map(Card::suit),
            Trumps::Rotate if matches!(self.table.phase, Phase::Dealing | Phase::Over) => None,
            Trumps::Rotate => ROTATION[(self.table.deal as usize - 1) % ROTATION.len()],
            Trumps::None => None,
        }
    }

    /// The bid that the hook forbids this seat.
    pub(super) fn hooked_bid(&self, seat: Seat) -> Option<u8> {
        if !self.rules.hook || seat != self.table.dealer {
            return None;
        }
        self.hand_size.checked_sub(self.bids.0.iter().flatten().sum())
    }

    #[inline(always)]
    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Bid(tricks) => {
                self.table.check_turn(seat, Phase::Bidding)?;
                Refusal::unless(
                    tricks <= self.hand_size,
                    "{seat} may not bid more tricks than there are",
                )?;
                let hooked = self.hooked_bid(seat) == Some(tricks);
                Refusal::unless(
                    !hooked,
                    "{seat} is the dealer, and may not make the bids add up to the hand size",
                )
            }
            Action::Play(card) => self.table.check_play(seat, card, self.trumps()),
        }
    }

    fn bid(&mut self, seat: Seat, tricks: u8, events: &mut Vec<Event>) {
        events.push(Event::Bid { seat, tricks });
        self.bids[seat] = Some(tricks);
        if seat == self.table.dealer {
            self.table.begin(Phase::Playing)
        } else {
            self.table.pass_turn()
        }
    }

    fn score_deal(&mut self, events: &mut Vec<Event>) {
        let (bids, tricks) = (mem::take(&mut self.bids), self.table.tricks);
        self.table.score(
            |seat| scoring::points(&self.rules, bids[seat].unwrap_or(0), tricks[seat]),
            events,
        );
        self.table.stock |= self.upcard.take().into_iter().collect();
        if self.table.deal >= scoring::deals(&self.rules) {
            self.table.end(self.table.highest(), events);
        } else {
            self.table.next_deal(events);
            self.hand_size = scoring::hand_size(&self.rules, self.table.deal);
        }
    }
}

impl Game for OhHell {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(setup: &Setup) -> Result<OhHell, String> {
        let mut rules = Rules::read(&setup.rules);
        let players = rules.players;
        if !(3..=MOST_PLAYERS as i32).contains(&players) {
            return Err(format!("there are 3 to {MOST_PLAYERS} `players`"));
        }
        let most = 52 / players;
        let max_cards = rules.max_cards.unwrap_or(most.min(10));
        if !(1..=most).contains(&max_cards) {
            return Err(format!(
                "`max_cards` can't be {max_cards}: {players} players can have 1 to {most} cards each"
            ));
        }
        rules.max_cards = Some(max_cards);
        let table =
            TrickTable::new(Seating::numbered(players as usize), CardSet::FULL, &setup.start)?;
        if table.deal > scoring::deals(&rules) {
            return Err(format!(
                "there is no `deal` {}: the schedule ends with deal {}",
                table.deal,
                scoring::deals(&rules)
            ));
        }
        Ok(OhHell {
            rules,
            table,
            hand_size: scoring::hand_size(&rules, table.deal),
            upcard: None,
            bids: PerSeat::default(),
        })
    }

    #[inline]
    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        let hand_size = usize::from(self.hand_size);
        self.table.draw(draw, hand_size);
        if self.rules.trumps == Trumps::Upcard && hand_size * self.table.seating.count() < 52 {
            draw.to("upcard", 1);
        }
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Event>) {
        self.table.deal_hands(deal, events);
        self.upcard = self.table.turn_up(deal);
        self.table.begin(Phase::Bidding);
        events.push(match (self.upcard, self.trumps()) {
            (None, Some(suit)) => Event::Trumps { suit },
            (card, _) => Event::TurnedUp { card },
        });
    }

    #[inline(always)]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if self.table.is_turn(seat, Phase::Bidding) {
            let hooked = self.hooked_bid(seat);
            actions.extend(
                (0..=self.hand_size).filter(|tricks| Some(*tricks) != hooked).map(Action::Bid),
            );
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
        self.check(seat, *action)?;
        match *action {
            Action::Bid(tricks) => self.bid(seat, tricks, events),
            Action::Play(card) => self.table.play(seat, card, events),
        }
        Ok(())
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
            seating: self.table.seating,
            upcard: self.upcard,
            trumps: self.trumps(),
            bids: self.bids,
        }
    }

    #[inline(always)]
    fn show(&self, table: &mut Table) {
        self.table.show(table);
        table.cards(Zone::open("upcard"), self.upcard);
        table.counter("hand size", Seats::NONE, self.hand_size);
        table.counter("trumps", Seats::NONE, self.trumps().map_or("none", Suit::name));
        for (seat, bid) in self.table.seating.seats().zip(self.bids.0) {
            if let Some(tricks) = bid {
                table.counter("bid", seat, tricks);
            }
        }
    }

    fn seating(&self) -> Seating {
        self.table.seating
    }

    #[inline]
    fn score(&self, seat: Seat) -> i64 {
        self.table.scores[seat].into()
    }
}
