//! A `Game` round an engine that shuffles for itself, and scores and redeals in one call.

use super::high_card::HighCard;
use misdeal::{Card, CardSet, Deal, Draw, Game, NoEvent, Rank, Refusal, Seat, Seating, Setup};
use misdeal::{Law, Situation, Spec, Status, Suit, Table, Turn, Zone, same};
use std::fmt;

const SEATING: Seating = Seating::numbered(2);

fn our_cards(cards: &[u8]) -> Vec<Card> {
    let card = |number: usize| Card::new(Rank::ALL[number / 4], Suit::ALL[number % 4]);
    cards.iter().map(|number| card(usize::from(*number))).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play(Card);

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "play {}", self.0)
    }
}

/// There is no engine until the harness has handed over a seed.
#[derive(Clone, Debug, PartialEq)]
pub struct Wrapper(Option<HighCard>);

impl Game for Wrapper {
    type Action = Play;
    type Event = NoEvent;
    type View = ();

    fn new(_: &Setup) -> Result<Wrapper, String> {
        Ok(Wrapper(None))
    }

    fn status(&self) -> Status {
        let Some(engine) = &self.0 else { return Status::new("seeding", Turn::Chance) };
        let leader = SEATING.seat(usize::from(engine.scores[1] > engine.scores[0]));
        match engine.turn() {
            Some(player) => Status::new("playing", Turn::of(SEATING.seat(player))),
            None => Status::new("over", Turn::Over(leader.into())),
        }
    }

    fn draw(&self, draw: &mut Draw) {
        draw.seed();
    }

    fn deal(&mut self, deal: &Deal, _: &mut Vec<NoEvent>) {
        self.0 = Some(HighCard::new(deal.seed()));
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Play>) {
        let hand = self.0.iter().flat_map(|engine| our_cards(&engine.hands[seat.index()]));
        actions.extend(hand.map(Play));
    }

    fn apply(&mut self, seat: Seat, play: &Play, _: &mut Vec<NoEvent>) -> Result<(), Refusal> {
        let engine = self.0.as_mut().ok_or("the match has not begun")?;
        Ok(engine.play(seat.index(), play.0.rank() as u8 * 4 + play.0.suit() as u8)?)
    }

    fn view(&self, _: Seat) {}

    fn show(&self, table: &mut Table) {
        let Some(engine) = &self.0 else {
            return table.cards(Zone::hidden("stock"), CardSet::FULL);
        };
        table.cards(Zone::hidden("stock"), &our_cards(&engine.stock));
        table.cards(Zone::open("table"), &our_cards(&engine.laid));
        for seat in SEATING.seats() {
            table.cards(Zone::private("hand", seat), &our_cards(&engine.hands[seat.index()]));
        }
    }

    fn seating(&self) -> Seating {
        SEATING
    }

    fn score(&self, seat: Seat) -> i64 {
        self.0.as_ref().map_or(0, |engine| engine.scores[seat.index()].into())
    }
}

impl Wrapper {
    fn deals(&self) -> u8 {
        self.0.as_ref().map_or(0, |engine| engine.deals)
    }

    fn points(&self) -> i64 {
        SEATING.seats().map(|seat| self.score(seat)).sum()
    }
}

pub fn spec() -> Spec<Wrapper> {
    Spec::new("high_card")
        .phase("seeding", &["playing"])
        .phase("playing", &["over"])
        .actions(CardSet::FULL.iter().map(Play))
        // To the harness the whole match is one deal. Three of the engine's always decide it.
        .deal_budget(|_| 3 * 6)
        .equality()
        .law(Law::each_step("three-points-a-deal", |before: &Wrapper, after| {
            let redealt = before.deals() > 0 && after.deals() > before.deals();
            let ended = after.status().phase == "over";
            same("points", if redealt || ended { 3 } else { 0 }, after.points() - before.points())
        }))
        .situation(Situation::when("third-deal", |game: &Wrapper| game.deals() == 3))
}
