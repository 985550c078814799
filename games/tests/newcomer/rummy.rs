//! A small Rummy with two packs, whose melds are sampled. The guide to draw games quotes it.
//!
//! A meld is three or more cards of a rank. One deal decides: the fewest cards left win.

use misdeal::{Card, CardSet, Deal, Draw, Game, Refusal, Rng, Seat, Seating, Setup, Situation};
use misdeal::{Spec, Status, Table};
use misdeal_games::draw::Phase::{Dealing, Discarding, Drawing, Over, Scoring};
use misdeal_games::draw::{self, DrawEvent, DrawGame, DrawTable, DrawView};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    Draw,
    Take,
    Meld(Vec<Card>),
    LayOff(Card),
    Discard(Card),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Draw => f.write_str("draw"),
            Action::Take => f.write_str("take"),
            Action::Meld(cards) => {
                f.write_str("meld")?;
                cards.iter().try_for_each(|card| write!(f, " {card}"))
            }
            Action::LayOff(card) => write!(f, "lay off {card}"),
            Action::Discard(card) => write!(f, "discard {card}"),
        }
    }
}

/// Sorted, so that any order of the same cards is one action.
fn meld(mut cards: Vec<Card>) -> Action {
    cards.sort();
    Action::Meld(cards)
}

fn parse_meld(text: &str) -> Option<Action> {
    let cards = text.strip_prefix("meld ")?.split(' ').map(|card| card.parse().ok());
    cards.collect::<Option<_>>().map(meld)
}

fn any_meld(rng: &mut Rng) -> Action {
    let pack = Vec::from_iter(CardSet::FULL);
    meld((0..rng.between(1, 5)).map(|_| *rng.pick(&pack)).collect())
}

/// Some cards of each rank in the hand, which may be too few, and now and then a stray one.
pub fn likely_melds(game: &Rummy, seat: Seat, rng: &mut Rng, actions: &mut Vec<Action>) {
    let hand = &game.table.hands[seat];
    for first in game.table.distinct_cards(seat) {
        let belongs = |it: &Card| rng.below(20) < if it.rank() == first.rank() { 17 } else { 1 };
        let cards: Vec<Card> = hand.iter().copied().filter(belongs).collect();
        actions.extend((!cards.is_empty()).then(|| meld(cards)));
    }
}

fn simple_actions(cards: impl Iterator<Item = Card>) -> impl Iterator<Item = Action> {
    let ways = cards.flat_map(|card| [Action::LayOff(card), Action::Discard(card)]);
    [Action::Draw, Action::Take].into_iter().chain(ways)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rummy {
    pub table: DrawTable<2>,
}

impl Rummy {
    fn meld_for(&self, card: Card) -> Option<usize> {
        self.table.melds.iter().position(|meld| meld.cards[0].rank() == card.rank())
    }

    pub fn check(&self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::Draw | Action::Take => self.table.check_turn(seat, Drawing),
            Action::Meld(ref cards) => {
                self.table.check_cards(seat, Discarding, cards)?;
                let is_set = cards.iter().all(|card| card.rank() == cards[0].rank());
                Refusal::unless(is_set && cards.len() >= 3, "a meld is three or more of a rank")
            }
            Action::LayOff(card) => {
                self.table.check_cards(seat, Discarding, &[card])?;
                Refusal::unless(self.meld_for(card).is_some(), "no meld has that rank")
            }
            Action::Discard(card) => self.table.check_cards(seat, Discarding, &[card]),
        }
    }
}

impl Game for Rummy {
    type Action = Action;
    type Event = DrawEvent;
    type View = DrawView<2>;

    fn new(setup: &Setup) -> Result<Rummy, String> {
        let two_packs = CardSet::FULL.iter().chain(CardSet::FULL);
        Ok(Rummy { table: DrawTable::new(Seating::numbered(2), two_packs, &setup.start)? })
    }

    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        self.table.draw(draw, 10);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Vec<DrawEvent>) {
        self.table.deal(deal, Drawing, events);
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        let all = simple_actions(self.table.distinct_cards(seat));
        actions.extend(all.filter(|action| self.check(seat, action).is_ok()));
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        events: &mut Vec<DrawEvent>,
    ) -> Result<(), Refusal> {
        self.check(seat, action)?;
        match *action {
            Action::Draw => self.table.draw_cards(seat, 1, events),
            Action::Take => _ = self.table.take_upcard(seat, events),
            Action::Meld(ref cards) => self.table.meld(seat, cards, events),
            Action::LayOff(card) => {
                self.table.lay_off(seat, card, self.meld_for(card).unwrap(), events)
            }
            Action::Discard(card) => self.table.discard(seat, card, events),
        }
        let ends_turn = matches!(action, Action::Discard(_));
        if self.table.hands[seat].is_empty() || (ends_turn && self.table.stock.is_empty()) {
            self.table.begin_with(Scoring, seat);
        } else if ends_turn {
            self.table.begin_with(Drawing, self.table.next_after(seat));
        } else {
            self.table.begin_with(Discarding, seat);
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Vec<DrawEvent>) {
        let hands = self.table.hands.clone();
        self.table.score(|seat| hands[seat].len() as i32, events);
        self.table.move_on(Some(self.table.lowest()), events);
    }

    fn view(&self, seat: Seat) -> DrawView<2> {
        self.table.view(seat)
    }

    fn show(&self, table: &mut Table) {
        self.table.show(table);
    }

    fn seating(&self) -> Seating {
        self.table.seating
    }

    fn score(&self, seat: Seat) -> i64 {
        self.table.scores[seat].into()
    }
}

impl DrawGame<2> for Rummy {
    fn table(&self) -> &DrawTable<2> {
        &self.table
    }

    fn table_mut(&mut self) -> &mut DrawTable<2> {
        &mut self.table
    }
}

pub fn spec() -> Spec<Rummy> {
    let phases: &[(_, &[_])] = &[
        (Dealing, &[Drawing]),
        (Drawing, &[Discarding]),
        (Discarding, &[Drawing, Scoring]),
        (Scoring, &[Over]),
    ];
    draw::spec::<Rummy, 2>("rummy", phases)
        .actions(simple_actions(CardSet::FULL.iter()))
        .parsed_actions(parse_meld, any_meld)
        .sampled_actions(likely_melds, |game, seat, action| game.check(seat, action).is_ok())
        .finishing("random", 1)
        .client(DrawView::update)
        .situation(Situation::when("copies-melded", |game: &Rummy| {
            game.table.melds.iter().any(|meld| meld.cards.windows(2).any(|it| it[0] == it[1]))
        }))
        .situation(Situation::after("laid-off", |_: &Rummy, event| {
            matches!(event, DrawEvent::LaidOff { .. })
        }))
}
