//! The course of a deal of Cribbage.

use super::phase::Phase;
use super::rules::Rules;
use super::{Action, Event, Pile, Reason, View, scoring};
use crate::saving::serialize_as_list;
use crate::table::{PerSeat, TableEvent, start};
use misdeal::{
    Card, CardSet, Deal, Draw, Game, Rank, Refusal, Seat, Seating, Seats, Setup, Status, Table,
    Turn, Zone,
};
use serde::Deserialize;

/// A match of Cribbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Cribbage {
    pub(super) rules: Rules,
    pub(super) phase: Phase,
    pub(super) deal: u32,
    pub(super) dealer: Seat,
    /// Who acts next, or once a count has ended, who played its last card.
    pub(super) turn: Seat,
    pub(super) scores: PerSeat<i32, 4>,
    pub(super) cards: Cards,
}

serialize_as_list!(Cribbage: rules, phase, deal, dealer, turn, scores, cards);

/// All that is cleared away after a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(super) struct Cards {
    pub stock: CardSet,
    pub hands: PerSeat<CardSet, 4>,
    pub discards: PerSeat<CardSet, 4>,
    /// With three players, the crib's fourth card.
    pub dealt_to_crib: CardSet,
    pub starter: Option<Card>,
    pub is_cut: bool,
    /// With those in the pile.
    pub played: PerSeat<CardSet, 4>,
    pub pile: Pile,
    pub said_go: Seats,
    /// How many hands have been shown. The crib is one more.
    pub shown: usize,
}

serialize_as_list!(
    Cards: stock, hands, discards, dealt_to_crib, starter, is_cut, played, pile, said_go, shown
);

impl Cards {
    const GATHERED: Cards = Cards {
        stock: CardSet::FULL,
        hands: PerSeat([CardSet::EMPTY; 4]),
        discards: PerSeat([CardSet::EMPTY; 4]),
        dealt_to_crib: CardSet::EMPTY,
        starter: None,
        is_cut: false,
        played: PerSeat([CardSet::EMPTY; 4]),
        pile: Pile::EMPTY,
        said_go: Seats::NONE,
        shown: 0,
    };

    pub fn crib(&self) -> CardSet {
        self.discards.0.into_iter().fold(self.dealt_to_crib, |crib, cards| crib | cards)
    }

    pub fn starter(&self) -> Card {
        self.starter.expect("each deal has a starter")
    }
}

#[inline]
fn seating(rules: &Rules) -> Seating {
    let seating = Seating::numbered(rules.players as usize);
    if rules.players == 4 && rules.partners { seating.in_teams(2) } else { seating }
}

impl Cribbage {
    /// Each seat once, from this one's left round to itself.
    #[inline]
    pub(super) fn round_from(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        let seating = self.seating();
        (1..=seating.count()).map(move |places| seating.left_of(seat, places))
    }

    /// The side that has reached the target, if one has.
    #[inline]
    pub(super) fn at_target(&self) -> Seats {
        self.seating().seats().filter(|seat| self.scores[*seat] >= self.rules.target).collect()
    }

    pub(super) fn is_crib_shown(&self) -> bool {
        self.cards.shown > self.seating().count()
    }

    #[inline]
    fn check(&self, seat: Seat, phase: Phase, card: Card) -> Result<(), Refusal> {
        Refusal::unless(self.phase == phase, self.phase.refusal())?;
        Refusal::unless(self.turn == seat, "it is not {seat}'s turn")?;
        Refusal::unless(self.cards.hands[seat].contains(card), "{seat} doesn't hold that card")
    }

    /// Reaching the target ends the deal at once, whatever was to come next.
    pub(super) fn peg<const N: usize>(
        &mut self,
        seat: Seat,
        points: [(Reason, i32); N],
        events: &mut Vec<Event>,
    ) {
        for (reason, points) in points.into_iter().filter(|(_, points)| *points > 0) {
            let total = self.scores[seat] + points;
            self.set_total(seat, total);
            events.push(Event::Pegged { seat, points, reason, total });
        }
        if self.scores[seat] >= self.rules.target {
            self.phase = Phase::Clearing;
        }
    }

    pub(super) fn set_total(&mut self, seat: Seat, total: i32) {
        self.seating().side_of(seat).iter().for_each(|seat| self.scores[seat] = total);
    }

    fn discard(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) {
        events.push(Event::Discarded { seat, card });
        self.cards.hands[seat].remove(card);
        self.cards.discards[seat].insert(card);
        match self.round_from(self.dealer).find(|seat| self.cards.hands[*seat].len() > 4) {
            Some(next) => self.turn = next,
            None => self.phase = Phase::Cutting,
        }
    }

    fn cut(&mut self, events: &mut Vec<Event>) {
        let (card, Rules { heels, win_by_heels, target, .. }) = (self.cards.starter(), self.rules);
        events.push(Event::Cut { card });
        self.cards.is_cut = true;
        (self.phase, self.turn) = (Phase::Playing, self.seating().left_of(self.dealer, 1));
        let would_win = self.scores[self.dealer] + 2 >= target;
        if card.rank() == Rank::Jack && heels && (win_by_heels || !would_win) {
            self.peg(self.dealer, [(Reason::Heels, 2)], events);
        }
    }

    pub(super) fn play(&mut self, seat: Seat, card: Card, events: &mut Vec<Event>) {
        events.push(TableEvent::Played { seat, card }.into());
        self.cards.hands[seat].remove(card);
        self.cards.played[seat].insert(card);
        self.cards.pile = self.cards.pile.with(card);
        self.peg(seat, scoring::for_play(&self.cards.pile), events);
        match self.phase {
            Phase::Clearing => {}
            _ if self.cards.pile.count() == 31 => self.phase = Phase::Collecting,
            _ => self.pass_turn(events),
        }
    }

    /// The turn goes to the next seat that can play, which may be the same one again.
    fn pass_turn(&mut self, events: &mut Vec<Event>) {
        for seat in self.round_from(self.turn) {
            let Cards { hands, pile, said_go, .. } = &mut self.cards;
            if !pile.playable(hands[seat]).is_empty() {
                self.turn = seat;
                return;
            } else if !hands[seat].is_empty() && !said_go.contains(seat) {
                events.push(Event::Go { seat });
                *said_go = *said_go | seat;
            }
        }
        self.phase = Phase::Collecting;
    }

    fn end_count(&mut self, events: &mut Vec<Event>) {
        let last = self.turn;
        let has_go = self.cards.pile.count() != 31 || self.rules.go_after_thirty_one;
        (self.cards.pile, self.cards.said_go) = (Pile::EMPTY, Seats::NONE);
        match self.round_from(last).find(|seat| !self.cards.hands[*seat].is_empty()) {
            Some(leader) => (self.phase, self.turn) = (Phase::Playing, leader),
            None => self.phase = Phase::Showing,
        }
        self.peg(last, [(Reason::Go, has_go.into())], events);
        events.push(Event::CountEnds);
    }

    /// The hands from the dealer's left, and then the crib.
    pub(super) fn show_next(&mut self, events: &mut Vec<Event>) {
        let (next, starter) =
            (self.round_from(self.dealer).nth(self.cards.shown), self.cards.starter());
        self.cards.shown += 1;
        if let Some(seat) = next {
            let cards = self.cards.played[seat];
            events.push(Event::Shown { seat, cards });
            self.peg(seat, scoring::for_show(cards, starter, true), events);
        } else {
            let (seat, cards) = (self.dealer, self.cards.crib());
            events.push(Event::CribShown { seat, cards });
            self.phase = Phase::Clearing;
            let four_flush = self.rules.four_card_crib_flush;
            self.peg(seat, scoring::for_show(cards, starter, four_flush), events);
        }
    }

    pub(super) fn clear_away(&mut self, events: &mut Vec<Event>) {
        let side = self.at_target();
        if side.is_empty() {
            (self.deal, self.dealer) = (self.deal + 1, self.seating().left_of(self.dealer, 1));
            events.push(TableEvent::NextDeal { deal: self.deal, dealer: self.dealer }.into());
        } else {
            events.push(TableEvent::Wins { side, shared: false }.into());
        }
        self.phase = if side.is_empty() { Phase::Dealing } else { Phase::Over };
        (self.cards, self.turn) = (Cards::GATHERED, self.dealer);
    }

    /// For the `secrets` probe: makes a zone that some seat can't see hold these cards.
    pub(super) fn put(&mut self, zone: Zone, cards: &[Card]) {
        let set = cards.iter().copied().collect();
        match (zone.name, zone.owner) {
            ("hand", Some(seat)) => self.cards.hands[seat] = set,
            ("discards", Some(seat)) => self.cards.discards[seat] = set,
            ("crib", _) => self.cards.dealt_to_crib = set,
            ("starter", _) => self.cards.starter = cards.first().copied(),
            _ => self.cards.stock = set,
        }
    }
}

impl Game for Cribbage {
    type Action = Action;
    type Event = Event;
    type View = View;

    fn new(setup: &Setup) -> Result<Cribbage, String> {
        let (rules, phase, cards) = (Rules::read(&setup.rules), Phase::Dealing, Cards::GATHERED);
        let (deal, dealer, scores) = start::read(seating(&rules), &setup.start)?;
        let game = Cribbage { rules, phase, deal, dealer, turn: dealer, scores, cards };
        match game.at_target().is_empty() {
            true => Ok(game),
            false => Err("with these `scores` the match is already over".into()),
        }
    }

    #[inline]
    fn status(&self) -> Status {
        let turn = match self.phase {
            Phase::Dealing => Turn::Chance,
            Phase::Discarding | Phase::Playing => Turn::of(self.turn),
            Phase::Cutting | Phase::Collecting | Phase::Showing | Phase::Clearing => Turn::Table,
            Phase::Over => Turn::Over(self.at_target()),
        };
        Status::new(self.phase.name(), turn)
    }

    fn draw(&self, draw: &mut Draw) {
        let hand_size = if self.rules.players == 2 { 6 } else { 5 };
        self.seating().seats().fold(draw.pool(CardSet::FULL), |it, seat| it.to(seat, hand_size));
        if self.rules.players == 3 {
            draw.to("crib", 1);
        }
        draw.to("starter", 1);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Event>) {
        for seat in self.seating().seats() {
            let cards = deal.set(seat);
            self.cards.hands[seat] = cards;
            events.push(TableEvent::Dealt { seat, cards, face_down: false }.into());
        }
        self.cards.dealt_to_crib = deal.set("crib");
        self.cards.starter = deal.cards("starter").first().copied();
        self.cards.stock = deal.rest().iter().copied().collect();
        (self.phase, self.turn) = (Phase::Discarding, self.seating().left_of(self.dealer, 1));
    }

    #[inline]
    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        let hand = if seat == self.turn { self.cards.hands[seat] } else { CardSet::EMPTY };
        match self.phase {
            Phase::Discarding => actions.extend(hand.iter().map(Action::Discard)),
            Phase::Playing => {
                actions.extend(self.cards.pile.playable(hand).iter().map(Action::Play))
            }
            _ => {}
        }
    }

    #[inline]
    fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match *action {
            Action::Discard(card) => {
                self.check(seat, Phase::Discarding, card)?;
                self.discard(seat, card, events);
            }
            Action::Play(card) => {
                self.check(seat, Phase::Playing, card)?;
                let fits = !self.cards.pile.playable(CardSet::of(card)).is_empty();
                Refusal::unless(fits, "that card would take the count past 31")?;
                self.play(seat, card, events);
            }
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Cutting => self.cut(events),
            Phase::Collecting => self.end_count(events),
            Phase::Showing => self.show_next(events),
            _ => self.clear_away(events),
        }
    }

    #[inline]
    fn view(&self, seat: Seat) -> View {
        let Cribbage { deal, dealer, scores, ref cards, .. } = *self;
        View {
            seat,
            seating: self.seating(),
            deal,
            dealer,
            hand: cards.hands[seat],
            crib: if self.is_crib_shown() { cards.crib() } else { cards.discards[seat] },
            starter: cards.starter.filter(|_| cards.is_cut),
            played: cards.played,
            pile: cards.pile,
            said_go: cards.said_go,
            scores,
            winners: if self.phase == Phase::Over { self.at_target() } else { Seats::NONE },
        }
    }

    #[inline(always)]
    fn show(&self, table: &mut Table) {
        let (cards, pile) = (&self.cards, self.cards.pile.set());
        table.counter("deal", Seats::NONE, self.deal);
        table.counter("dealer", Seats::NONE, self.dealer);
        if cards.is_cut {
            table.counter("count", Seats::NONE, cards.pile.count());
        }
        for seat in self.seating().seats() {
            table.cards(Zone::private("hand", seat), cards.hands[seat]);
            table.cards(Zone::open("played").of(seat), cards.played[seat] - pile);
            if !self.is_crib_shown() {
                table.cards(Zone::private("discards", seat), cards.discards[seat]);
            }
        }
        match self.is_crib_shown() {
            true => table.cards(Zone::open("crib"), cards.crib()),
            false => table.cards(Zone::hidden("crib"), cards.dealt_to_crib),
        }
        let viewers = if cards.is_cut { Seats::EVERYBODY } else { Seats::NONE };
        table.cards(Zone::open("starter").seen_by(viewers), cards.starter);
        table.cards(Zone::open("pile"), cards.pile.cards());
        table.cards(Zone::hidden("stock"), cards.stock);
    }

    #[inline]
    fn seating(&self) -> Seating {
        seating(&self.rules)
    }

    #[inline]
    fn score(&self, seat: Seat) -> i64 {
        self.scores[seat].into()
    }
}
