//! A small Rummy with two packs, whose melds are sampled: `cargo run --example rummy -- run`
//!
//! A meld is three or more cards of a rank. One deal decides: the fewest cards left win.

use misdeal::{Card, CardSet, Deal, Draw, Game, Refusal, Rng, Seat, Seating, Setup, Situation};
use misdeal::{Rank, Referee, Spec, Status, Table, Turn};
use misdeal_games::draw::Phase::{Dealing, Discarding, Drawing, Over, Scoring};
use misdeal_games::draw::{self, DrawEvent, DrawGame, DrawTable, DrawView};
use serde::{Deserialize, Serialize};
use std::fmt;

/// What a seat can do.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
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

/// The whole state of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rummy {
    table: DrawTable<2>,
}

impl Rummy {
    fn meld_for(&self, card: Card) -> Option<usize> {
        self.table.melds.iter().position(|meld| meld.cards[0].rank() == card.rank())
    }

    /// Refuses what the rules bar.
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
            self.seating().seats().for_each(|seat| self.table.reveal(seat, events));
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

/// The rules again, sharing no code with the engine.
#[derive(Default)]
pub struct Umpire {
    hands: [Vec<Card>; 2],
    stock: Vec<Card>,
    pile: Vec<Card>,
    melded: Vec<Rank>,
    /// Once the cards are dealt.
    turn: Option<usize>,
    has_drawn: bool,
}

impl Umpire {
    fn is_over(&self) -> bool {
        let is_spent = self.stock.is_empty() && !self.has_drawn;
        self.turn.is_some() && (is_spent || self.hands.iter().any(Vec::is_empty))
    }
}

/// What is left of a hand without these cards, if it has them all.
fn without(hand: &[Card], cards: &[Card]) -> Option<Vec<Card>> {
    cards.iter().try_fold(hand.to_vec(), |mut left, card| {
        left.remove(left.iter().position(|it| it == card)?);
        Some(left)
    })
}

impl Referee<Rummy> for Umpire {
    fn new(_: &Setup) -> Umpire {
        Umpire::default()
    }

    fn deal(&mut self, deal: &Deal) {
        self.hands = [0, 1].map(|seat| deal.cards(Seat::numbered(seat)).into());
        (self.stock, self.pile) = (deal.cards("stock").into(), deal.cards("upcard").into());
        self.turn = Some(1);
    }

    fn allows(&self, seat: Seat, action: &Action) -> Option<bool> {
        let may_lay =
            |it: &[Card]| self.has_drawn && without(&self.hands[seat.index()], it).is_some();
        Some(match action {
            Action::Draw | Action::Take => !self.has_drawn,
            Action::Meld(it) => {
                may_lay(it) && it.len() > 2 && it.windows(2).all(|it| it[0].rank() == it[1].rank())
            }
            Action::LayOff(card) => may_lay(&[*card]) && self.melded.contains(&card.rank()),
            Action::Discard(card) => may_lay(&[*card]),
        })
    }

    fn act(&mut self, seat: Seat, action: &Action) {
        let hand = &mut self.hands[seat.index()];
        self.has_drawn = !matches!(action, Action::Discard(_));
        match action {
            Action::Draw => hand.push(self.stock.remove(0)),
            Action::Take => hand.extend(self.pile.pop()),
            Action::Meld(cards) => {
                self.melded.push(cards[0].rank());
                *hand = without(hand, cards).unwrap_or_default();
            }
            Action::LayOff(card) => *hand = without(hand, &[*card]).unwrap_or_default(),
            Action::Discard(card) => {
                *hand = without(hand, &[*card]).unwrap_or_default();
                self.pile.push(*card);
                self.turn = Some(1 - seat.index());
            }
        }
    }

    fn turn(&self) -> Turn {
        let seats = Seating::numbered(2).seats();
        let fewest = seats.clone().map(|seat| self.score(seat)).min();
        match self.turn {
            None => Turn::Chance,
            _ if self.is_over() => {
                Turn::Over(seats.filter(|it| Some(self.score(*it)) == fewest).collect())
            }
            Some(turn) => Turn::of(Seat::numbered(turn)),
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        if self.is_over() { self.hands[seat.index()].len() as i64 } else { 0 }
    }
}

/// All that the harness knows about the game.
pub fn spec() -> Spec<Rummy> {
    let one_over = misdeal::Bug::new("one-point-over", "referee-scores");
    unrefereed().referee::<Umpire>().bugs([one_over.advance(|game: &mut Rummy, events| {
        game.table.scores.0[0] += 1;
        game.advance(events);
    })])
}

/// Without the referee, only `apply` holds the judge of samples to anything.
pub fn unrefereed() -> Spec<Rummy> {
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
        .lowest_wins()
        .client(DrawView::update)
        .situation(Situation::when("copies-melded", |game: &Rummy| {
            game.table.melds.iter().any(|meld| meld.cards.windows(2).any(|it| it[0] == it[1]))
        }))
        .situation(Situation::after("laid-off", |_: &Rummy, event| {
            matches!(event, DrawEvent::LaidOff { .. })
        }))
}

fn main() -> std::process::ExitCode {
    misdeal::cli::main(vec![spec().into()])
}
