//! The course of a deal of Gin Rummy.

use super::melds::{deadwood, knocking_cards};
use super::rules::{DeadHand, FirstTurn, NextDealer, Rules};
use super::scoring::{self, Showdown};
use super::{Action, Call, Event, View, Way};
use crate::ace_low::{self, place};
use crate::draw::{DrawTable, Phase};
use crate::saving::serialize_as_list;
use crate::table::PerSeat;
use misdeal::{
    Card, CardSet, Deal, Draw, Game, Refusal, Seat, Seating, Seats, Setup, Status, Table,
};
use serde::Deserialize;

pub(super) const SEATING: Seating = Seating::numbered(2);
/// The last cards of the stock, which are never drawn.
pub(super) const WALL: usize = 2;

/// A match of Gin Rummy.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct GinRummy {
    pub(super) rules: Rules,
    pub(super) table: DrawTable<2>,
    pub(super) boxes: PerSeat<i32, 2>,
    pub(super) first_upcard: Option<Card>,
    /// Both seats have declined the first upcard, and the first draw is yet to be made.
    pub(super) is_declined: bool,
    /// The upcard that the seat on turn has just taken.
    pub(super) taken: Option<Card>,
    pub(super) knock: Option<Knock>,
}

serialize_as_list!(GinRummy: rules, table, boxes, first_upcard, is_declined, taken, knock);

/// Who ended the deal, with that seat's cards and then the other's, as they were shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Knock {
    pub seat: Seat,
    pub hands: [CardSet; 2],
}

serialize_as_list!(Knock: seat, hands);

pub(super) fn other(seat: Seat) -> Seat {
    SEATING.left_of(seat, 1)
}

impl GinRummy {
    pub(super) fn hand(&self, seat: Seat) -> CardSet {
        self.table.hands[seat].iter().copied().collect()
    }

    /// Once the cards are laid out: the knocker's deadwood, and the defender's.
    pub(super) fn deadwood_left(&self, knock: Knock) -> [i32; 2] {
        [knock.seat, other(knock.seat)].map(|seat| ace_low::sum(self.hand(seat)))
    }

    pub(super) fn knock_limit(&self) -> i32 {
        scoring::knock_limit(&self.rules, self.first_upcard)
    }

    /// The card that can't be discarded, if this one was taken.
    fn barred(&self, taken: Option<Card>) -> CardSet {
        taken.filter(|_| !self.rules.discard_taken).into_iter().collect()
    }

    /// Whether the seat on turn has taken the last discard, which is only for going out with.
    fn must_knock(&self) -> bool {
        self.taken.is_some() && self.table.stock.len() <= WALL
    }

    fn has_big_gin(&self, hand: CardSet) -> bool {
        self.rules.big_gin && deadwood(hand) == 0
    }

    fn could_knock_with_upcard(&self, seat: Seat) -> bool {
        let upcard = self.table.upcard();
        let hand = self.hand(seat) | upcard.into_iter().collect();
        let cards = knocking_cards(hand, self.knock_limit()) - self.barred(upcard);
        !cards.is_empty() || self.has_big_gin(hand)
    }

    fn check_discard(&self, seat: Seat, card: Card) -> Result<(), Refusal> {
        self.table.check_cards(seat, Phase::Discarding, &[card])?;
        Refusal::unless(!self.barred(self.taken).contains(card), "{seat} has just taken that card")
    }

    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let table = &self.table;
        match (action, table.phase) {
            (Action::Pass | Action::Take, Phase::Opening) | (Action::Pass, Phase::Choosing) => {
                table.check_turn(seat, table.phase)
            }
            (Action::Take, Phase::Choosing) => {
                table.check_turn(seat, Phase::Choosing)?;
                let may_take = self.could_knock_with_upcard(seat);
                Refusal::unless(may_take, "{seat} may take the last discard only to knock")
            }
            (Action::Pass, _) => table.check_turn(seat, Phase::Opening),
            (Action::Draw, _) => table.check_turn(seat, Phase::Drawing),
            (Action::Take, _) => {
                table.check_turn(seat, Phase::Drawing)?;
                Refusal::unless(!self.is_declined, "{seat} has declined that card")
            }
            (Action::Discard(card), _) => {
                self.check_discard(seat, card)?;
                Refusal::unless(
                    !self.must_knock(),
                    "{seat} may take the last discard only to knock",
                )
            }
            (Action::Knock(card), _) => {
                self.check_discard(seat, card)?;
                let kept = deadwood(self.hand(seat) - CardSet::of(card));
                Refusal::unless(kept <= self.knock_limit(), "{seat} has too much deadwood")
            }
            (Action::BigGin, _) => {
                table.check_turn(seat, Phase::Discarding)?;
                Refusal::unless(self.rules.big_gin, "big gin is not played")?;
                Refusal::unless(self.has_big_gin(self.hand(seat)), "{seat} has too much deadwood")
            }
        }
    }

    fn pass(&mut self, seat: Seat, events: &mut Vec<Event>) {
        events.push(Call::Passed { seat }.into());
        self.table.pass_turn();
        if self.table.phase == Phase::Choosing {
            self.table.phase = Phase::Scoring;
        } else if seat == self.table.dealer {
            (self.table.phase, self.is_declined) = (Phase::Drawing, true);
        }
    }

    pub(super) fn discard(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) {
        self.table.discard(seat, card, events);
        self.taken = None;
        let next = match self.table.stock.len() > WALL {
            true => Phase::Drawing,
            false if self.rules.take_last_discard => Phase::Choosing,
            false => Phase::Scoring,
        };
        self.table.begin_with(next, other(seat));
    }

    fn knock(&mut self, seat: Seat, card: Option<Card>, events: &mut Vec<Event>) {
        let hands = self.turn_hands_up(seat, card, events);
        self.lay_out(seat, &Showdown::all(&self.rules, hands)[0], events);
    }

    /// Gives the knocker's cards, and the defender's.
    pub(super) fn turn_hands_up(
        &mut self,
        seat: Seat,
        discard: Option<Card>,
        events: &mut Vec<Event>,
    ) -> [CardSet; 2] {
        events.push(Call::Knocked { seat, card: discard }.into());
        discard.into_iter().for_each(|card| self.table.discard(seat, card, events));
        let hands = [seat, other(seat)].map(|seat| {
            self.table.reveal(seat, events);
            self.hand(seat)
        });
        (self.knock, self.taken) = (Some(Knock { seat, hands }), None);
        self.table.phase = Phase::Scoring;
        hands
    }

    /// Only the deadwood stays in the hands.
    pub(super) fn lay_out(&mut self, knocker: Seat, showdown: &Showdown, events: &mut Vec<Event>) {
        let seats = [knocker, other(knocker)];
        for (seat, arrangement) in seats.into_iter().zip([showdown.knocker, showdown.defender]) {
            for meld in arrangement.made() {
                let mut cards = Vec::from_iter(meld);
                cards.sort_by_key(|card| (place(*card), card.suit()));
                self.table.meld(seat, &cards, events);
            }
        }
        for (card, meld) in &showdown.lay_offs {
            self.table.lay_off(other(knocker), *card, *meld, events);
        }
        for (seat, points) in seats.into_iter().zip(showdown.deadwood()) {
            events.push(Call::Deadwood { seat, points }.into());
        }
    }

    fn score_knock(&mut self, knock: Knock, deadwood: [i32; 2], events: &mut Vec<Event>) {
        let (rules, is_big_gin) = (self.rules, knock.hands[0].len() == 11);
        let (by, won) =
            scoring::deal_points(&rules, deadwood, is_big_gin, self.first_upcard.take());
        let seat = if by == Way::Undercut { other(knock.seat) } else { knock.seat };
        events.push(Call::Won { seat, points: won, by }.into());
        self.boxes[seat] += 1;
        let mut points = PerSeat([0; 2]);
        points[seat] = won;
        let is_over = self.table.scores[seat] + won >= rules.target;
        if is_over {
            self.add_bonuses(seat, &mut points, events);
        }
        self.table.score(|seat| points[seat], events);
        match rules.next_dealer {
            _ if is_over => self.table.move_on(Some(seat.into()), events),
            NextDealer::Alternate => self.table.move_on(None, events),
            NextDealer::Winner => self.table.next_deal(seat, events),
            NextDealer::Loser => self.table.next_deal(other(seat), events),
        }
    }

    fn add_bonuses(&self, winner: Seat, gains: &mut PerSeat<i32, 2>, events: &mut Vec<Event>) {
        let points = scoring::game_bonus(&self.rules, self.table.scores[other(winner)]);
        events.extend((points > 0).then(|| Call::GameBonus { seat: winner, points }.into()));
        gains[winner] += points;
        for seat in [winner, other(winner)] {
            let points = self.boxes[seat] * self.rules.box_bonus;
            events.extend((points > 0).then(|| Call::BoxBonus { seat, points }.into()));
            gains[seat] += points;
        }
    }

    fn throw_in(&mut self, events: &mut Vec<Event>) {
        events.push(Call::DeadHand.into());
        self.first_upcard = None;
        match self.rules.dead_hand {
            DeadHand::SameDealer => self.table.next_deal(self.table.dealer, events),
            DeadHand::NextDealer => self.table.move_on(None, events),
        }
    }

    /// Where the knocker has two ways to the least deadwood, the defender may be able to lay off more on
    /// one than on the other. An engine that arranges melds for its players may choose either.
    pub(super) fn leeway(&self, _after: &GinRummy, totals: &[i64]) -> Option<GinRummy> {
        let knock = self.knock?;
        let scored = |showdown: &Showdown| {
            let mut game = GinRummy { knock: None, ..self.clone() };
            game.score_knock(knock, showdown.deadwood(), &mut Vec::new());
            game
        };
        let fits = |game: &GinRummy| game.table.scores.0.map(i64::from) == totals;
        Showdown::all(&self.rules, knock.hands).iter().map(scored).find(fits)
    }
}

impl Game for GinRummy {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(setup: &Setup) -> Result<GinRummy, String> {
        let rules = Rules::read(&setup.rules);
        let table = DrawTable::new(SEATING, CardSet::FULL, &setup.start)?;
        if table.top_score() >= rules.target {
            return Err("with these `scores` the match is already over".into());
        }
        Ok(GinRummy {
            rules,
            table,
            boxes: PerSeat::from_fn(SEATING, |seat| setup.start.for_side_of("boxes", seat)),
            first_upcard: None,
            is_declined: false,
            taken: None,
            knock: None,
        })
    }

    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        if self.rules.first_turn != FirstTurn::ExtraCard {
            return self.table.draw(draw, 10);
        }
        let size = |seat| if seat == self.table.dealer { 10 } else { 11 };
        let pool = draw.pool(&self.table.stock);
        SEATING.seats().fold(pool, |draw, seat| draw.to(seat, size(seat))).to("stock", 31);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Event>) {
        let first = match self.rules.first_turn {
            FirstTurn::Offer => Phase::Opening,
            FirstTurn::Ordinary => Phase::Drawing,
            FirstTurn::ExtraCard => Phase::Discarding,
        };
        self.table.deal(deal, first, events);
        self.first_upcard = self.table.upcard();
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        if !self.table.is_turn(seat, Phase::Discarding) {
            let ways = [Action::Pass, Action::Draw, Action::Take];
            return actions.extend(ways.into_iter().filter(|it| self.check(seat, *it).is_ok()));
        }
        let (hand, barred) = (self.hand(seat), self.barred(self.taken));
        if !self.must_knock() {
            actions.extend((hand - barred).iter().map(Action::Discard));
        }
        let knocking = knocking_cards(hand, self.knock_limit());
        actions.extend((knocking - barred).iter().map(Action::Knock));
        actions.extend(self.has_big_gin(hand).then_some(Action::BigGin));
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(seat, *action)?;
        match *action {
            Action::Pass => self.pass(seat, events),
            Action::Draw => {
                self.table.draw_cards(seat, 1, events);
                (self.table.phase, self.is_declined) = (Phase::Discarding, false);
            }
            Action::Take => {
                self.taken = self.table.take_upcard(seat, events);
                self.table.phase = Phase::Discarding;
            }
            Action::Discard(card) => self.discard(seat, card, events),
            Action::Knock(card) => self.knock(seat, Some(card), events),
            Action::BigGin => self.knock(seat, None, events),
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        let Some(knock) = self.knock.take() else { return self.throw_in(events) };
        self.score_knock(knock, self.deadwood_left(knock), events);
    }

    fn view(&self, seat: Seat) -> View {
        let GinRummy { boxes, first_upcard, taken, .. } = *self;
        View { table: self.table.view(seat), boxes, first_upcard, taken }
    }

    fn show(&self, table: &mut Table) {
        self.table.show(table);
        table.counter("knock limit", Seats::NONE, self.knock_limit());
        SEATING.seats().for_each(|seat| table.counter("boxes", seat, self.boxes[seat]));
    }

    fn seating(&self) -> Seating {
        SEATING
    }

    fn score(&self, seat: Seat) -> i64 {
        self.table.scores[seat].into()
    }
}
