//! The referee.

use super::engine::{Action, Eights, Events, Named, View};
use misdeal::{Broken, Card, CardSet, Deal, Rank, Referee, Seat, Seating, Seats, Setup, Suit};
use misdeal::{Turn, Verdict, Zone, ensure, same};
use misdeal_games::draw::DrawEvent;
use std::fmt;

/// The rules in `main.rs` again, sharing no code with the engine.
pub struct Umpire {
    seating: Seating,
    hand_size: usize,
    target: i64,
    deal: u32,
    dealer: Seat,
    totals: Vec<i64>,
    winner: Option<Seat>,
    /// The deal in progress.
    round: Option<Round>,
    /// The events that the last deal or action calls for.
    due: Events,
}

struct Round {
    hands: Vec<CardSet>,
    /// With the top card first.
    stock: Vec<Card>,
    /// With the upcard last.
    pile: Vec<Card>,
    named: Option<Suit>,
    turn: Seat,
    goes_right: bool,
    /// A seat for each card that is yet to be drawn.
    owed: Vec<Seat>,
}

impl Round {
    fn upcard(&self) -> Card {
        self.pile[self.pile.len() - 1]
    }

    /// Every card of the pack that may go on the pile.
    fn matches(&self) -> CardSet {
        let suit = self.named.unwrap_or(self.upcard().suit());
        CardSet::suit(suit) | CardSet::rank(self.upcard().rank()) | CardSet::rank(Rank::Eight)
    }

    fn playable(&self, seat: Seat) -> CardSet {
        self.hands[seat.index()] & self.matches()
    }

    fn move_on(&mut self, seating: Seating) {
        let places = if self.goes_right { seating.count() - 1 } else { 1 };
        self.turn = seating.left_of(self.turn, places);
    }

    /// Hands out what is owed, as far as the stock goes. No more stays owed than a reshuffle can give.
    fn pay(&mut self, due: &mut Events) {
        while !self.owed.is_empty() && !self.stock.is_empty() {
            let (seat, card) = (self.owed.remove(0), self.stock.remove(0));
            self.hands[seat.index()].insert(card);
            due.push(DrawEvent::Drew { seat, card: Some(card) });
        }
        self.owed.truncate(self.pile.len() - 1);
    }
}

impl Umpire {
    fn go_out(&mut self, out: Seat) {
        let held = self.round.take().into_iter().flat_map(|round| round.hands).flatten();
        // From the two up to the ace.
        let values = [2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10, 1];
        let won: i32 = held.map(|card| values[card.rank() as usize]).sum();
        self.totals[out.index()] += i64::from(won);
        for seat in self.seating.seats() {
            let (points, total) = (if seat == out { won } else { 0 }, self.score(seat) as i32);
            self.due.push(DrawEvent::Scored { side: seat.into(), points, total });
        }
        if self.score(out) >= self.target {
            self.winner = Some(out);
            self.due.push(DrawEvent::Wins { side: out.into(), shared: false });
        } else {
            (self.deal, self.dealer) = (self.deal + 1, self.seating.left_of(self.dealer, 1));
            self.due.push(DrawEvent::NextDeal { deal: self.deal, dealer: self.dealer });
        }
    }

    fn hand(&self, seat: Seat) -> CardSet {
        self.round.as_ref().map_or(CardSet::EMPTY, |round| round.hands[seat.index()])
    }

    fn pile(&self) -> &[Card] {
        self.round.as_ref().map_or(&[], |round| &round.pile)
    }

    /// Between deals, that is the whole pack.
    fn stock(&self) -> CardSet {
        self.round.as_ref().map_or(CardSet::FULL, |round| round.stock.iter().copied().collect())
    }

    fn named(&self) -> Option<Suit> {
        self.round.as_ref()?.named
    }

    fn goes_right(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.goes_right)
    }

    /// Every reason for refusing this action that is true.
    fn objections(&self, seat: Seat, action: Action) -> Vec<String> {
        let (name, mut reasons) = (seat.name(), Vec::new());
        let mut object = |is_true: bool, reason: String| reasons.extend(is_true.then_some(reason));
        let (turn, round) = (self.turn(), self.round.as_ref());
        object(self.winner.is_some(), "the match is over".into());
        let awaited = if round.is_some() { "reshuffle" } else { "deal" };
        object(turn == Turn::Chance, format!("{name} must wait for the {awaited}"));
        object(turn != Turn::of(seat), format!("it is not {name}'s turn"));
        if let Action::Play(card, suit) = action {
            object(!self.hand(seat).contains(card), format!("{name} doesn't hold that"));
            let is_misnamed = suit.is_some() != (card.rank() == Rank::Eight);
            object(is_misnamed, "an eight names a suit, and no other card".into());
            let is_misfit = round.is_some_and(|round| !round.matches().contains(card));
            object(is_misfit, format!("{name} must match the suit or the rank"));
        } else {
            let can_play = round.is_some_and(|round| !round.playable(seat).is_empty());
            object(can_play, format!("{name} has a card to play"));
        }
        reasons
    }
}

/// As `same`, for values that print only with `{:?}`.
fn agree<T: PartialEq + fmt::Debug>(what: &str, due: T, found: T) -> Verdict {
    match due == found {
        true => Ok(()),
        false => Err(Broken::new(format!("{what}: {due:?}"), format!("{found:?}")).kind(what)),
    }
}

impl Referee<Eights> for Umpire {
    fn new(Setup { rules, start, .. }: &Setup) -> Umpire {
        let seating = Seating::numbered(rules.number("players") as usize);
        let deal = start.maybe_number("deal").unwrap_or(1) as u32;
        Umpire {
            seating,
            hand_size: rules.number("hand_size") as usize,
            target: rules.number("target").into(),
            deal,
            dealer: start.seat("dealer").unwrap_or(seating.seat(deal as usize - 1)),
            totals: seating.seats().map(|seat| start.for_side_of("scores", seat).into()).collect(),
            winner: None,
            round: None,
            due: Vec::new(),
        }
    }

    fn deal(&mut self, deal: &Deal) {
        self.due.clear();
        let stock = deal.cards("stock").to_vec();
        if let Some(round) = &mut self.round {
            self.due.push(DrawEvent::Reshuffled { count: round.pile.len() - 1 });
            (round.stock, round.pile) = (stock, vec![round.upcard()]);
            return round.pay(&mut self.due);
        }
        for seat in self.seating.seats() {
            self.due.push(DrawEvent::Dealt { seat, cards: deal.cards(seat).into() });
        }
        let upcard = deal.cards("upcard")[0];
        self.due.push(DrawEvent::TurnedUp { card: upcard });
        self.round = Some(Round {
            hands: self.seating.seats().map(|seat| deal.set(seat)).collect(),
            stock,
            pile: vec![upcard],
            named: None,
            turn: self.seating.left_of(self.dealer, 1),
            goes_right: false,
            owed: Vec::new(),
        });
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        self.due.clear();
        let round = self.round.as_mut().expect("a seat acts only during a deal");
        let Action::Play(card, named) = *action else {
            round.owed.push(seat);
            round.pay(&mut self.due);
            return round.move_on(self.seating);
        };
        round.hands[seat.index()].remove(card);
        round.pile.push(card);
        round.named = named;
        self.due.push(DrawEvent::Played { seat, card });
        self.due.extend(named.map(|suit| DrawEvent::Own(Named(seat, suit))));
        if round.hands[seat.index()].is_empty() {
            return self.go_out(seat);
        }
        if card.rank() == Rank::Ace {
            round.goes_right = !round.goes_right;
            self.due.push(DrawEvent::Reversed);
        }
        round.move_on(self.seating);
        if let Rank::Two | Rank::Queen = card.rank() {
            let penalty = if card.rank() == Rank::Two { 2 } else { 0 };
            round.owed = vec![round.turn; penalty];
            round.pay(&mut self.due);
            self.due.push(DrawEvent::Skipped { seat: round.turn });
            round.move_on(self.seating);
        }
    }

    fn turn(&self) -> Turn {
        match (&self.round, self.winner) {
            (_, Some(winner)) => Turn::Over(winner.into()),
            (Some(round), _) if round.owed.is_empty() => Turn::of(round.turn),
            _ => Turn::Chance,
        }
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        for card in self.round.iter().flat_map(|round| round.playable(seat)) {
            match card.rank() {
                Rank::Eight => actions.extend(Suit::ALL.map(|suit| Action::Play(card, Some(suit)))),
                _ => actions.push(Action::Play(card, None)),
            }
        }
        if actions.is_empty() {
            actions.push(Action::Draw);
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        self.totals[seat.index()]
    }

    fn witness_all(&self, events: &[DrawEvent<Named>]) -> Verdict {
        for event in events {
            if let DrawEvent::Dealt { cards, .. } = event {
                same("the cards in a new hand", self.hand_size, cards.len())?;
            }
        }
        if events == self.due {
            return Ok(());
        }
        let lines =
            |events: &[_]| Vec::from_iter(events.iter().map(DrawEvent::to_string)).join("; ");
        Err(Broken::new(lines(&self.due), lines(events)))
    }

    fn witness_text(&self, event: &DrawEvent<Named>, reader: Seat, text: Option<&str>) -> Verdict {
        let line = match *event {
            DrawEvent::Drew { seat, .. } if seat != reader => format!("{seat} draws a card"),
            DrawEvent::Own(Named(seat, suit)) => format!("{seat} names {}", suit.name()),
            // The other lines are worded by the `DrawTable`, and not by this game.
            _ => return ensure(text.is_some(), "a line for every seat", || "none"),
        };
        agree("the line", Some(&*line), text)
    }

    fn witness_zone(&self, zone: Zone, cards: &[Card]) -> Verdict {
        let (pile, everybody) = (self.pile().iter().rev().copied(), self.seating.all());
        let (due, viewers) = match (zone.name, zone.owner) {
            ("hand", Some(seat)) => (self.hand(seat), seat.into()),
            ("upcard", None) => (pile.take(1).collect(), everybody),
            ("discards", None) => (pile.skip(1).collect(), everybody),
            ("stock", None) => (self.stock(), Seats::NONE),
            _ => return Err(Broken::new("only the zones that the rules know", zone)),
        };
        same(zone.name, due, cards.iter().copied().collect())?;
        same("the zone's viewers", viewers, zone.viewers)
    }

    fn witness_counters(&self, counters: &[(&'static str, Seats, String)]) -> Verdict {
        let mut due = vec![("deal", self.deal.to_string()), ("dealer", self.dealer.to_string())];
        due.extend(self.goes_right().then(|| ("reversed", "true".into())));
        due.extend(self.named().map(|suit| ("suit", suit.name().into())));
        let due = Vec::from_iter(due.into_iter().map(|(name, value)| (name, Seats::NONE, value)));
        agree("the counters", &due[..], counters)
    }

    fn witness_view(&self, seat: Seat, (view, named): &View) -> Verdict {
        agree("the hand", &Vec::from_iter(self.hand(seat)), &view.hand)?;
        agree("the suit named", self.named(), *named)?;
        agree("the discards", self.pile(), &view.discards)?;
        agree("the stock's size", self.stock().len(), view.stock_size)?;
        agree("play is reversed", self.goes_right(), view.is_reversed)?;
        agree("the deal", (seat, self.deal, self.dealer), (view.seat, view.deal, view.dealer))?;
        agree("the winners", Seats::from_iter(self.winner), view.winners)?;
        agree("the melds", &[][..], &view.melds)?;
        self.seating.seats().try_for_each(|seat| {
            agree("a hand's size", self.hand(seat).len(), view.hand_sizes[seat])?;
            agree("a hand that is face up", &None, &view.revealed[seat])?;
            agree("a total", self.score(seat), view.scores[seat].into())
        })
    }

    fn witness_refusal(&self, seat: Seat, action: &Action, reason: &str) -> Verdict {
        let reasons = self.objections(seat, *action);
        if reasons.iter().any(|true_reason| true_reason == reason) {
            return Ok(());
        }
        Err(Broken::new(format!("`{seat} {action}` is refused with one of {reasons:?}"), reason))
    }
}
