//! The rules of Gin Rummy, stated a second time without the engine.

mod melding;
mod showdown;
mod told;

use super::rules::{DeadHand, FirstTurn, NextDealer, Rules};
use super::{Action, Call, Event, GinRummy, View, Way, wording};
use crate::refereeing::{BySeat, Counter, Due, Line, ScoreSheet};
use misdeal::{
    Card, CardSet, Deal, Rank, Referee, Seat, Seating, Seats, Setup, Suit, Turn, Verdict, Zone,
};
use showdown::Showdown;

const HAND_SIZE: usize = 10;
const STOCK_SIZE: usize = 31;
const NEVER_DRAWN: usize = 2;

pub(super) struct GinRummyReferee {
    rules: Rules,
    sheet: ScoreSheet,
    boxes: BySeat<i32>,
    hands: BySeat<CardSet>,
    /// With the top card last.
    stock: Vec<Card>,
    /// With the upcard last.
    discards: Vec<Card>,
    first_upcard: Option<Card>,
    on_turn: Seat,
    stage: Stage,
    /// Every event but the melds and lay-offs, which may be right in several ways.
    due: Due<Event>,
    /// From a knock until the next deal.
    showdown: Option<Showdown>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    FirstUpcardOffered,
    FirstUpcardDeclined,
    Drawing,
    Discarding { taken: Option<Card> },
    LastDiscardOffered,
    LastDiscardTaken(Card),
}

impl Referee<GinRummy> for GinRummyReferee {
    fn new(setup: &Setup) -> Self {
        let sheet = ScoreSheet::new(setup, Seating::numbered(2));
        let mut boxes = BySeat::default();
        for seat in sheet.seating.seats() {
            boxes[seat] = setup.start.for_side_of("boxes", seat);
        }
        GinRummyReferee {
            rules: Rules::read(&setup.rules),
            boxes,
            hands: BySeat::default(),
            stock: Vec::new(),
            discards: Vec::new(),
            first_upcard: None,
            on_turn: sheet.dealer,
            stage: Stage::FirstUpcardOffered,
            due: Due::new(),
            showdown: None,
            sheet,
        }
    }

    fn deal(&mut self, deal: &Deal) {
        self.due.clear();
        self.showdown = None;
        self.sheet.begin_deal();
        self.on_turn = self.opponent(self.sheet.dealer);
        self.stage = match self.rules.first_turn {
            FirstTurn::Offer => Stage::FirstUpcardOffered,
            FirstTurn::Ordinary => Stage::Drawing,
            FirstTurn::ExtraCard => Stage::Discarding { taken: None },
        };

        let has_extra_card = self.rules.first_turn == FirstTurn::ExtraCard;
        for seat in self.sheet.seating.seats() {
            let size = HAND_SIZE + usize::from(has_extra_card && seat == self.on_turn);
            self.hands[seat] = self.due.count_pile(deal, seat, size);
            self.due.note(Event::Dealt { seat, cards: deal.cards(seat).to_vec() });
        }
        let upcard = self.due.count_pile(deal, "upcard", usize::from(!has_extra_card));
        self.first_upcard = upcard.iter().next();
        if let Some(card) = self.first_upcard {
            self.due.note(Event::TurnedUp { card });
        }
        self.discards.clear();
        self.discards.extend(self.first_upcard);
        self.due.count_pile(deal, "stock", STOCK_SIZE);
        self.stock.clear();
        self.stock.extend(deal.cards("stock").iter().rev());
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        self.due.clear();
        match *action {
            Action::Pass => self.pass(seat),
            Action::Draw => self.draw(seat),
            Action::Take => self.take(seat),
            Action::Discard(card) => {
                self.discard(seat, card);
                self.end_turn(seat);
            }
            Action::Knock(card) => self.knock(seat, Some(card)),
            Action::BigGin => self.knock(seat, None),
        }
    }

    fn turn(&self) -> Turn {
        self.sheet.between_deals().unwrap_or(Turn::of(self.on_turn))
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        let hand = self.hands[seat];
        match self.stage {
            Stage::FirstUpcardOffered => actions.extend([Action::Pass, Action::Take]),
            Stage::FirstUpcardDeclined => actions.push(Action::Draw),
            Stage::Drawing => actions.extend([Action::Draw, Action::Take]),
            Stage::Discarding { taken } => {
                actions.extend((hand - self.must_keep(taken)).iter().map(Action::Discard));
                actions.extend(self.ways_out(hand, taken));
            }
            Stage::LastDiscardOffered => {
                actions.push(Action::Pass);
                actions.extend(self.could_go_out_with_upcard(seat).then_some(Action::Take));
            }
            Stage::LastDiscardTaken(card) => actions.extend(self.ways_out(hand, Some(card))),
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        self.sheet.total(seat)
    }

    fn witness_all(&self, events: &[Event]) -> Verdict {
        match &self.showdown {
            Some(showdown) => showdown.witness(events, &self.due),
            None => self.due.witness(events),
        }
    }

    fn witness_text(&self, event: &Event, reader: Seat, text: Option<&str>) -> Verdict {
        wording::witness(event, Line { reader, text })
    }

    fn witness_zone(&self, zone: Zone, cards: &[Card]) -> Verdict {
        self.judge_zone(zone, cards)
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

impl GinRummyReferee {
    fn opponent(&self, seat: Seat) -> Seat {
        self.sheet.seating.left_of(seat, 1)
    }

    fn knock_limit(&self) -> i32 {
        match self.sheet.during_deal(self.first_upcard).filter(|_| self.rules.oklahoma) {
            Some(card) if card.rank() == Rank::Ace => 0,
            Some(card) => melding::value(card),
            None => self.rules.knock_limit,
        }
    }

    /// The card just taken, unless it may be laid away again.
    fn must_keep(&self, taken: Option<Card>) -> CardSet {
        CardSet::from_iter(taken.filter(|_| !self.rules.discard_taken))
    }

    /// The actions that end the deal from a hand of eleven.
    fn ways_out(&self, hand: CardSet, taken: Option<Card>) -> impl Iterator<Item = Action> {
        let knocks = melding::discards_within(hand, self.knock_limit()) - self.must_keep(taken);
        let has_big_gin = self.rules.big_gin && melding::is_all_melds(hand);
        knocks.iter().map(Action::Knock).chain(has_big_gin.then_some(Action::BigGin))
    }

    fn could_go_out_with_upcard(&self, seat: Seat) -> bool {
        let ways_out = |&card| self.ways_out(self.hands[seat].with(card), Some(card));
        self.discards.last().map(ways_out).is_some_and(|mut ways| ways.next().is_some())
    }

    fn pass(&mut self, seat: Seat) {
        self.due.note(Call::Passed { seat });
        self.on_turn = self.opponent(seat);
        if self.stage == Stage::LastDiscardOffered {
            self.end_dead_hand();
        } else if seat == self.sheet.dealer {
            self.stage = Stage::FirstUpcardDeclined;
        }
    }

    fn draw(&mut self, seat: Seat) {
        let card = self.stock.pop().expect("the hand is dead before the stock is empty");
        self.hands[seat].insert(card);
        self.due.note(Event::Drew { seat, card: Some(card) });
        self.stage = Stage::Discarding { taken: None };
    }

    fn take(&mut self, seat: Seat) {
        let card = self.discards.pop().expect("a turn that may begin with `take` has an upcard");
        self.hands[seat].insert(card);
        self.due.note(Event::Took { seat, card });
        self.stage = match self.stage {
            Stage::LastDiscardOffered => Stage::LastDiscardTaken(card),
            _ => Stage::Discarding { taken: Some(card) },
        };
    }

    fn discard(&mut self, seat: Seat, card: Card) {
        self.hands[seat].remove(card);
        self.discards.push(card);
        self.due.note(Event::Discarded { seat, card });
    }

    fn end_turn(&mut self, seat: Seat) {
        self.on_turn = self.opponent(seat);
        if self.stock.len() > NEVER_DRAWN {
            self.stage = Stage::Drawing;
        } else if self.rules.take_last_discard {
            self.stage = Stage::LastDiscardOffered;
        } else {
            self.end_dead_hand();
        }
    }

    fn end_dead_hand(&mut self) {
        self.due.note(Call::DeadHand);
        self.pass_deal_to(match self.rules.dead_hand {
            DeadHand::SameDealer => self.sheet.dealer,
            DeadHand::NextDealer => self.opponent(self.sheet.dealer),
        });
    }

    /// Big gin is a knock with no discard.
    fn knock(&mut self, knocker: Seat, discard: Option<Card>) {
        let defender = self.opponent(knocker);
        self.due.note(Call::Knocked { seat: knocker, card: discard });
        if let Some(card) = discard {
            self.discard(knocker, card);
        }
        for seat in [knocker, defender] {
            self.due.note(Event::Revealed { seat, cards: self.hands[seat].iter().collect() });
        }

        let showdown = Showdown::new(knocker, defender, self.hands, self.rules.laying_off);
        for seat in [knocker, defender] {
            self.due.note(Call::Deadwood { seat, points: showdown.deadwood[seat] });
        }
        let lead = showdown.deadwood[defender] - showdown.deadwood[knocker];
        let (winner, points, way) = if discard.is_none() {
            (knocker, lead + self.rules.big_gin_bonus, Way::BigGin)
        } else if showdown.deadwood[knocker] == 0 {
            (knocker, lead + self.rules.gin_bonus, Way::Gin)
        } else if lead < 0 || (lead == 0 && self.rules.ties_undercut) {
            (defender, -lead + self.rules.undercut_bonus, Way::Undercut)
        } else {
            (knocker, lead, Way::Knock)
        };
        self.showdown = Some(showdown);
        self.score_deal(winner, if self.counts_double() { 2 * points } else { points }, way);
    }

    fn counts_double(&self) -> bool {
        self.rules.spades_double && self.first_upcard.map(Card::suit) == Some(Suit::Spades)
    }

    fn score_deal(&mut self, winner: Seat, points: i32, by: Way) {
        self.due.note(Call::Won { seat: winner, points, by });
        self.boxes[winner] += 1;
        let mut gains = BySeat::default();
        gains[winner] = points;
        let wins_match = self.sheet.total(winner) + i64::from(points) >= self.rules.target.into();
        if wins_match {
            self.add_final_bonuses(winner, &mut gains);
        }
        for seat in self.sheet.seating.seats() {
            self.sheet.award(seat, gains[seat].into());
            let total = self.sheet.total(seat) as i32;
            self.due.note(Event::Scored { side: Seats::of(seat), points: gains[seat], total });
        }

        if wins_match {
            self.sheet.end_match(Seats::of(winner));
            self.due.note(Event::Wins { side: Seats::of(winner), shared: false });
        } else {
            self.pass_deal_to(match self.rules.next_dealer {
                NextDealer::Alternate => self.opponent(self.sheet.dealer),
                NextDealer::Winner => winner,
                NextDealer::Loser => self.opponent(winner),
            });
        }
    }

    fn add_final_bonuses(&mut self, winner: Seat, gains: &mut BySeat<i32>) {
        let loser = self.opponent(winner);
        let is_shutout = self.rules.shutout && self.sheet.total(loser) == 0;
        let points = self.rules.game_bonus * if is_shutout { 2 } else { 1 };
        if points > 0 {
            gains[winner] += points;
            self.due.note(Call::GameBonus { seat: winner, points });
        }
        for seat in [winner, loser] {
            let points = self.rules.box_bonus * self.boxes[seat];
            if points > 0 {
                gains[seat] += points;
                self.due.note(Call::BoxBonus { seat, points });
            }
        }
    }

    fn pass_deal_to(&mut self, dealer: Seat) {
        self.sheet.pass_deal_to(dealer);
        self.due.note(Event::NextDeal { deal: self.sheet.deal as u32, dealer });
    }
}
