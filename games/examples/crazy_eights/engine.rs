//! The engine, which plays by the rules in `main.rs`.

use misdeal::{
    Card, CardSet, Deal, Draw, Game, Rank, Refusal, Seat, Seating, Seats, Setup, Status, Suit,
    Table,
};
use misdeal_games::draw::Phase::{Playing, Scoring};
use misdeal_games::draw::{DrawEvent, DrawGame, DrawTable, DrawView};
use serde::{Deserialize, Serialize};
use std::{fmt, rc::Rc};

pub type Events = Vec<DrawEvent<Named>>;
pub type View = (DrawView<5>, Option<Suit>);

/// A card to play, with a suit if it is an eight, or a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Action {
    Play(Card, Option<Suit>),
    Draw,
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Play(card, None) => write!(f, "play {card}"),
            Action::Play(card, Some(suit)) => write!(f, "play {card} {}", suit.name()),
            Action::Draw => f.write_str("draw"),
        }
    }
}

/// Each way to play these cards, and the draw.
pub fn actions_with(cards: impl Iterator<Item = Card>) -> impl Iterator<Item = Action> {
    let ways = |card: Card| {
        let suits = [None].into_iter().chain(Suit::ALL.map(Some));
        suits.filter(move |it| it.is_some() == is_wild(card)).map(move |it| Action::Play(card, it))
    };
    cards.flat_map(ways).chain([Action::Draw])
}

pub fn is_wild(card: Card) -> bool {
    card.rank() == Rank::Eight
}

fn points(card: &Card) -> i32 {
    match card.rank() {
        Rank::Eight => 50,
        Rank::Ace => 1,
        rank => (rank as i32 + 2).min(10),
    }
}

/// The one event that the table lacks.
#[derive(Clone, PartialEq)]
pub struct Named(pub Seat, pub Suit);

impl misdeal::Event for Named {
    fn seen_by(&self, _: Seat) -> Option<Named> {
        Some(self.clone())
    }

    fn cards(&self, _: &mut Vec<Card>) {}
}

impl fmt::Display for Named {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} names {}", self.0, self.1.name())
    }
}

/// The whole state of a match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Eights {
    pub(super) table: DrawTable<5>,
    pub(super) named: Option<Suit>,
    hand_size: usize,
    target: i32,
    /// So that the last action can be taken back. It is no part of the position.
    #[serde(skip)]
    pub(super) before: Option<Rc<Eights>>,
}

impl PartialEq for Eights {
    fn eq(&self, other: &Eights) -> bool {
        (&self.table, self.named, self.hand_size, self.target)
            == (&other.table, other.named, other.hand_size, other.target)
    }
}

impl Eights {
    fn fits(&self, card: Card) -> bool {
        let Some(top) = self.table.upcard() else { return false };
        is_wild(card)
            || card.rank() == top.rank()
            || card.suit() == self.named.unwrap_or(top.suit())
    }

    fn check(&self, seat: Seat, action: Action) -> Result<(), Refusal> {
        let Action::Play(card, suit) = action else {
            self.table.check_turn(seat, Playing)?;
            let can_play = self.table.distinct_cards(seat).any(|card| self.fits(card));
            return Refusal::unless(!can_play, "{seat} has a card to play");
        };
        self.table.check_cards(seat, Playing, &[card])?;
        Refusal::unless(
            suit.is_some() == is_wild(card),
            "an eight names a suit, and no other card",
        )?;
        Refusal::unless(self.fits(card), "{seat} must match the suit or the rank")
    }

    fn play(&mut self, seat: Seat, card: Card, suit: Option<Suit>, events: &mut Events) {
        self.table.play(seat, card, events);
        self.named = suit;
        events.extend(suit.map(|suit| DrawEvent::Own(Named(seat, suit))));
        if self.table.hands[seat].is_empty() {
            return self.table.begin_with(Scoring, seat);
        }
        if card.rank() == Rank::Ace {
            self.table.reverse(events);
        }
        self.table.pass_turn();
        if card.rank() == Rank::Two {
            self.table.draw_cards(self.table.turn, 2, events);
        }
        if matches!(card.rank(), Rank::Two | Rank::Queen) {
            self.table.skip(events);
        }
    }
}

impl Game for Eights {
    type Action = Action;
    type Event = DrawEvent<Named>;
    type View = View;

    fn new(Setup { rules, start, .. }: &Setup) -> Result<Eights, String> {
        let seating = Seating::numbered(rules.number("players") as usize);
        let table = DrawTable::new(seating, CardSet::FULL, start)?;
        let (hand_size, target) = (rules.number("hand_size") as usize, rules.number("target"));
        Ok(Eights { table, named: None, hand_size, target, before: None })
    }

    fn status(&self) -> Status {
        self.table.status()
    }

    fn draw(&self, draw: &mut Draw) {
        self.table.draw(draw, self.hand_size);
    }

    fn deal(&mut self, deal: &Deal, events: &mut Events) {
        self.table.deal(deal, Playing, events);
    }

    fn legal(&self, seat: Seat, actions: &mut Vec<Action>) {
        let all = actions_with(self.table.distinct_cards(seat));
        actions.extend(all.filter(|action| self.check(seat, *action).is_ok()));
    }

    fn apply(&mut self, seat: Seat, action: &Action, events: &mut Events) -> Result<(), Refusal> {
        self.check(seat, *action)?;
        self.before = Some(Eights { before: None, ..self.clone() }.into());
        if let Action::Play(card, suit) = *action {
            self.play(seat, card, suit, events);
        } else {
            self.table.draw_cards(seat, 1, events);
            self.table.pass_turn();
        }
        Ok(())
    }

    fn advance(&mut self, events: &mut Events) {
        let (out, held) = (self.table.turn, self.table.hands.0.iter().flatten().map(points).sum());
        self.table.score(|seat| if seat == out { held } else { 0 }, events);
        self.table.move_on((self.table.scores[out] >= self.target).then_some(out.into()), events);
        self.named = None;
    }

    fn view(&self, seat: Seat) -> View {
        (self.table.view(seat), self.named)
    }

    fn show(&self, table: &mut Table) {
        self.table.show(table);
        self.named.inspect(|suit| table.counter("suit", Seats::NONE, suit.name()));
    }

    fn seating(&self) -> Seating {
        self.table.seating
    }

    fn score(&self, seat: Seat) -> i64 {
        self.table.scores[seat].into()
    }
}

impl DrawGame<5> for Eights {
    fn table(&self) -> &DrawTable<5> {
        &self.table
    }

    fn table_mut(&mut self) -> &mut DrawTable<5> {
        &mut self.table
    }
}

/// Keeps a view up from the events that its seat is told.
pub fn update((view, named): &mut View, event: &DrawEvent<Named>) {
    view.update(event);
    match event {
        DrawEvent::Own(Named(_, suit)) => *named = Some(*suit),
        _ if event.ends_deal() || matches!(event, DrawEvent::Played { .. }) => *named = None,
        _ => {}
    }
}
