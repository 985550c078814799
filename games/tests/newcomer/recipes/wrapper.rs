//! One wrapper that follows any of the recipes. Each type of `Game` costs build time, so options
//! say which.

use super::client::{Event, Lay, View};
use super::engine::Engine;
use misdeal::{Card, CardSet, Deal, Draw, Game, Refusal, Seat, Seating, Seats, Setup};
use misdeal::{Status, Table, Turn, Zone};
use serde::{Deserialize, Serialize};

pub const SEATING: Seating = Seating::numbered(2);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dealing {
    GivenHands,
    SeedEachDeal,
    Redeals,
    Overwritten,
}

pub const DEALINGS: [Dealing; 4] =
    [Dealing::GivenHands, Dealing::SeedEachDeal, Dealing::Redeals, Dealing::Overwritten];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Quirk {
    None,
    AtOnce,
    NoList,
    NoPile,
    NoClone,
    /// The four above.
    All,
    OneDeal,
    /// Refuses a `start`, and any target but 5.
    Refuses,
}

pub const QUIRKS: [Quirk; 8] = {
    use Quirk::*;
    [None, AtOnce, NoList, NoPile, NoClone, All, OneDeal, Refuses]
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Step {
    Seed(u64),
    Hands([CardSet; 2]),
    Lay(usize, Card),
    Gather,
}

/// A reference is given its follower's options too, and pays them no heed.
#[derive(Debug, Serialize, Deserialize)]
pub struct Wrapper<const IS_REFERENCE: bool = false> {
    pub engine: Engine,
    dealing: Dealing,
    quirk: Quirk,
    opening: Engine,
    steps: Vec<Step>,
}

impl<const IS_REFERENCE: bool> Clone for Wrapper<IS_REFERENCE> {
    fn clone(&self) -> Self {
        if self.has(Quirk::NoClone) {
            return self.replayed(&self.steps);
        }
        let (engine, opening) = (self.engine.clone(), self.opening.clone());
        Wrapper { engine, opening, steps: self.steps.clone(), ..*self }
    }
}

/// The steps that led to a state are no part of it.
impl<const IS_REFERENCE: bool> PartialEq for Wrapper<IS_REFERENCE> {
    fn eq(&self, other: &Self) -> bool {
        self.engine == other.engine
    }
}

impl<const IS_REFERENCE: bool> Wrapper<IS_REFERENCE> {
    fn has(&self, quirk: Quirk) -> bool {
        self.quirk == quirk || self.quirk == Quirk::All
    }

    fn replayed(&self, steps: &[Step]) -> Self {
        let (engine, opening) = (self.opening.clone(), self.opening.clone());
        let mut copy = Wrapper { engine, opening, steps: Vec::new(), ..*self };
        steps.iter().for_each(|step| _ = copy.take(*step).expect("it was taken once"));
        copy
    }

    fn take(&mut self, step: Step) -> Result<Option<[Card; 2]>, Refusal> {
        let (engine, mut shown) = (&mut self.engine, None);
        match step {
            Step::Seed(seed) => {
                engine.generator = seed;
                engine.shuffle();
            }
            Step::Hands(hands) => {
                engine.hands = hands;
                engine.stock = (CardSet::FULL - hands[0] - hands[1]).iter().collect();
            }
            Step::Lay(player, card) => shown = engine.lay(player, card)?,
            Step::Gather => engine.gather(),
        }
        // The engine has redealt. Its hands go back, and the harness deals others.
        if self.dealing == Dealing::Overwritten && shown.is_some() && engine.dead.is_empty() {
            engine.gather();
        }
        self.steps.push(step);
        Ok(shown)
    }

    fn asks_for_a_seed(&self) -> bool {
        matches!(self.dealing, Dealing::SeedEachDeal | Dealing::Redeals)
    }

    fn tell_hands(&self, events: &mut Vec<Event>) {
        let hands = SEATING.seats().zip(self.engine.hands).filter(|(_, hand)| hand.len() == 3);
        events.extend(hands.map(|(seat, hand)| Event::Dealt(seat, hand)));
    }

    pub fn undo(&mut self) {
        *self = self.replayed(&self.steps[..self.steps.len() - 1]);
    }

    pub fn put(&mut self, zone: Zone, cards: &[Card]) {
        match (zone.name, zone.owner.map(Seat::index)) {
            ("hand", Some(player)) => self.engine.hands[player] = cards.iter().copied().collect(),
            (_, Some(player)) => self.engine.laid[player] = cards.first().copied(),
            (_, None) => self.engine.stock = cards.into(),
        }
    }
}

impl<const IS_REFERENCE: bool> Game for Wrapper<IS_REFERENCE> {
    type Action = Lay;
    type Event = Event;
    type View = View;

    fn new(setup: &Setup) -> Result<Self, String> {
        let number = |name| if IS_REFERENCE { 0 } else { setup.rules.number(name) as usize };
        let (dealing, quirk) = (DEALINGS[number("dealing")], QUIRKS[number("quirk")]);
        let target = setup.rules.number("target");
        if quirk == Quirk::Refuses && (target != 5 || setup.start.get("scores").is_some()) {
            return Err("it plays only whole matches to 5".into());
        }
        let engine = Engine {
            target: if quirk == Quirk::OneDeal { 0 } else { target },
            at_once: matches!(quirk, Quirk::AtOnce | Quirk::All),
            redeals: matches!(dealing, Dealing::Redeals | Dealing::Overwritten),
            stock: CardSet::FULL.iter().collect(),
            scores: [0, 1].map(|player| setup.start.for_side_of("scores", SEATING.seat(player))),
            ..Engine::default()
        };
        Ok(Wrapper { opening: engine.clone(), engine, dealing, quirk, steps: Vec::new() })
    }

    fn status(&self) -> Status {
        let Engine { scores, dead, is_over, at_once, .. } = self.engine;
        let on_turn: Seats = SEATING.seats().filter(|it| self.engine.may_lay(it.index())).collect();
        match on_turn.first() {
            Some(_) if at_once => Status::new("playing", Turn::Any(on_turn)),
            Some(seat) => Status::new("playing", Turn::of(seat)),
            None if is_over => {
                let is_ahead = |seat: &Seat| scores[seat.index()] >= scores[1 - seat.index()];
                Status::new("over", Turn::Over(SEATING.seats().filter(is_ahead).collect()))
            }
            None if dead.is_empty() => Status::new("dealing", Turn::Chance),
            None => Status::new("gathering", Turn::Table),
        }
    }

    fn draw(&self, draw: &mut Draw) {
        if self.asks_for_a_seed() {
            return draw.seed();
        }
        draw.pool(CardSet::FULL).to(SEATING.seat(0), 3).to(SEATING.seat(1), 3);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<Event>) {
        let step = match self.asks_for_a_seed() {
            true => Step::Seed(deal.seed()),
            false => Step::Hands([0, 1].map(|player| deal.set(SEATING.seat(player)))),
        };
        self.take(step).expect("only a card is ever refused");
        self.tell_hands(events);
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Lay>) {
        if self.has(Quirk::NoList) {
            let is_taken = |lay: &Lay| self.clone().apply(seat, lay, &mut Vec::new()).is_ok();
            return actions.extend(CardSet::FULL.iter().map(Lay).filter(is_taken));
        }
        actions.extend(self.engine.hands[seat.index()].iter().map(Lay));
    }

    fn apply(&mut self, seat: Seat, lay: &Lay, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let shown = self.take(Step::Lay(seat.index(), lay.0))?;
        events.push(Event::Laid(seat, lay.0));
        if let Some(both) = shown {
            events.push(Event::Shown(both));
            self.tell_hands(events);
        }
        Ok(())
    }

    fn advance(&mut self, _: &mut Vec<Event>) {
        self.take(Step::Gather).expect("only a card is ever refused");
    }

    fn view(&self, seat: Seat) -> View {
        let Engine { hands, laid, scores, .. } = self.engine;
        View { hand: hands[seat.index()], cards_laid: laid.iter().flatten().count(), scores }
    }

    fn show(&self, table: &mut Table) {
        let Engine { hands, laid, dead, ref stock, .. } = self.engine;
        for seat in SEATING.seats() {
            table.cards(Zone::private("hand", seat), hands[seat.index()]);
            table.cards(Zone::private("laid", seat), laid[seat.index()]);
        }
        if self.has(Quirk::NoPile) {
            let rest = CardSet::FULL - hands[0] - hands[1] - laid.into_iter().flatten().collect();
            return table.cards(Zone::hidden("rest"), rest);
        }
        table.cards(Zone::open("dead"), dead);
        table.cards(Zone::hidden("stock"), stock);
    }

    fn seating(&self) -> Seating {
        SEATING
    }

    fn score(&self, seat: Seat) -> i64 {
        self.engine.scores[seat.index()].into()
    }
}
